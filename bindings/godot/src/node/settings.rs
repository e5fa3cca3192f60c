//! The settings that the nodes share, under the same names.

use godot::prelude::*;

/// Has a listener told of changes to some resources, in place of those that were `watched`.
pub fn watch(
    listener: &Callable,
    watched: &mut Vec<Gd<Resource>>,
    resources: impl Iterator<Item = Gd<Resource>>,
) {
    for mut old in watched.drain(..) {
        old.disconnect("changed", listener);
    }
    for mut new in resources {
        if !new.is_connected("changed", listener) {
            new.connect("changed", listener);
            watched.push(new);
        }
    }
}

/// Where every node's recipe and seed come from.
macro_rules! recipe_settings {
    ($class:ident) => {
        mod shared_recipe {
            use seeded_maze::Recipe;
            use $crate::answer::Answer;
            use $crate::data::{load_kit, read_recipe};

            impl super::$class {
                pub(in crate::node) fn given_recipe(&self) -> Answer<Option<Recipe>> {
                    match &self.recipe {
                        Some(recipe) => recipe.bind().with_kit_loaded().map(Some),
                        None if self.recipe_file.is_empty() => Ok(None),
                        None => load_kit(read_recipe(&self.recipe_file)?).map(Some),
                    }
                }

                pub(in crate::node) fn seeded(&self, recipe: Recipe) -> Recipe {
                    match recipe.seed.is_none() || self.override_seed {
                        true => recipe.seed(String::from(&self.seed)),
                        false => recipe,
                    }
                }
            }
        }
    };
}

/// A class of an extension cannot inherit another's properties, so each node has its own.
macro_rules! shared_settings {
    ($class:ident) => {
        $crate::node::settings::recipe_settings!($class);

        mod shared {
            use godot::prelude::*;
            use seeded_maze::{MeshOptions, NavMeshOptions, SceneOptions, SurfaceKind};
            use $crate::answer::Answer;
            use $crate::convert::{jumps, narrow};
            use $crate::data::{BodyMaker, Holder, LoadedScenes};
            use $crate::node::order::Plan;
            use $crate::node::pieces::{KnownArt, PieceOrder};
            use $crate::node::props::PropOrder;
            use $crate::node::scene::{Builder, or_plain, to_world};
            use $crate::optional::Options;
            use $crate::options::{SeededMazeConfig, SeededMazeCurveOptions};

            impl super::$class {
                pub(in crate::node) fn dimensions(&self) -> SeededMazeConfig {
                    SeededMazeConfig {
                        cell_size: self.cell_size,
                        wall_height: self.wall_height,
                        wall_thickness: self.wall_thickness,
                        layer_height: self.layer_height,
                        hollow_rock: self.hollow_rock,
                        door_width: self.door_width,
                        door_height: self.door_height,
                    }
                }

                pub(in crate::node) fn curves(&self) -> Answer<SeededMazeCurveOptions> {
                    Ok(SeededMazeCurveOptions {
                        smoothing: self.smoothing,
                        wobble_amplitude: self.wobble_amplitude,
                        wobble_wavelength: self.wobble_wavelength,
                        wobble_seed: (&self.get_seed_in_use()?).into(),
                    })
                }

                pub(in crate::node) fn plan(&self, mesh: MeshOptions) -> Answer<Plan> {
                    let mesh = mesh
                        .ceilings(self.ceilings)
                        .uv_scale(self.uv_scale)
                        .walker_height(Some(self.walker_height));
                    let navigation = NavMeshOptions::default()
                        .agent_radius(self.agent_radius)
                        .allow_drops(self.allow_drops);
                    let curves = self.curved.then(|| self.curves()?.to_core());
                    let options = SceneOptions::default()
                        .config(self.dimensions().to_core()?)
                        .curves(curves.transpose()?)
                        .mesh(mesh)
                        .navigation(navigation)
                        .with_mesh(self.meshes_enabled && self.pieces.is_none())
                        .with_colliders(self.collision_enabled)
                        .with_nav_mesh(self.navigation_enabled);
                    let is_drawn = self.meshes_enabled;
                    let pieces = self.pieces.as_ref().filter(|_| is_drawn || !self.curved);
                    let pieces =
                        pieces.map(|it| PieceOrder::new(it, self.get_seed_in_use()?, is_drawn));
                    Ok(Plan {
                        options,
                        pieces: pieces.transpose()?,
                        is_editable: false,
                        props: PropOrder::new(&self.props, || self.get_seed_in_use())?,
                        jumps: jumps(self.allow_jumps),
                        walker_radius: (self.walker_radius != 0.0).then_some(self.walker_radius),
                    })
                }

                pub(in crate::node) fn unseen_walls(&self) -> Option<String> {
                    self.pieces.as_ref()?.bind().unseen_walls()
                }

                pub(in crate::node) fn builder(&self, holder: Holder) -> Answer<Builder> {
                    let materials = [
                        (SurfaceKind::Wall, &self.wall_material, [0.78, 0.73, 0.65]),
                        (SurfaceKind::Floor, &self.floor_material, [0.33, 0.37, 0.42]),
                        (
                            SurfaceKind::Ceiling,
                            &self.ceiling_material,
                            [0.6, 0.6, 0.62],
                        ),
                        (SurfaceKind::Stair, &self.stair_material, [0.85, 0.55, 0.3]),
                    ];
                    let materials =
                        materials.map(|(kind, own, color)| (kind, or_plain(own, color)));
                    let frames = self.door_frame_material.clone();
                    let frames = frames.map(|it| (SurfaceKind::DoorFrame, it));
                    Ok(Builder {
                        materials: materials.into_iter().chain(frames).collect(),
                        bodies: BodyMaker::new(holder),
                        plain: Default::default(),
                        space: None,
                        collision_layer: narrow("collision_layer", self.collision_layer)?,
                        collision_mask: narrow("collision_mask", self.collision_mask)?,
                        navigation_layers: narrow("navigation_layers", self.navigation_layers)?,
                        scenes: LoadedScenes::default(),
                        art: KnownArt::default(),
                    })
                }

                pub(in crate::node) fn watch_resources(&mut self) {
                    let listener = self.base().callable("_resource_changed");
                    let props = self
                        .props
                        .iter_shared()
                        .flatten()
                        .map(Gd::upcast::<Resource>);
                    let variants = self.pieces.iter().flat_map(|it| it.bind().entries());
                    let pieces = variants.flatten().map(Gd::upcast);
                    let all = props
                        .chain(pieces)
                        .chain(self.pieces.clone().map(Gd::upcast));
                    $crate::node::settings::watch(
                        &listener,
                        &mut self.state.watched_resources,
                        all,
                    );
                }

                pub(in crate::node) fn to_world(&self) -> Transform3D {
                    to_world(&self.base())
                }
            }
        }
    };
}

pub(super) use {recipe_settings, shared_settings};
