//! When the node builds, and what it keeps meanwhile.

use godot::builtin::math::ApproxEq;
use godot::classes::RandomNumberGenerator;
use godot::classes::notify::Node3DNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use seeded_maze::Obstacles;

use super::SeededMaze3D;
use super::baking::{add_lightmap_uvs, add_occluders};
use super::building::{Built, Work};
use super::kits::KitReport;
use super::lending::Lend;
use super::merging::fit_map;
use super::scene::add_holder;
use crate::answer::{Answer, Refusal, warn};
use crate::convert::set_from_untyped;
use crate::data::{Holder, SeededMazePathfinder, SeededMazeRecipe, make_settled_local};

#[derive(Default)]
pub struct State {
    /// Whether the latest build began after the latest change.
    pub is_current: bool,
    is_scheduled: bool,
    /// Whether the latest build's signal is still to be emitted.
    is_unannounced: bool,
    pub work: Work,
    holder: Option<Gd<Node3D>>,
    pub built: Option<Built>,
    /// Why there is no maze.
    failure: Option<String>,
    /// The recipe whose changes the node is told of.
    watched: Option<Gd<SeededMazeRecipe>>,
    /// That recipe's seed when it last changed.
    watched_seed: Variant,
    pub watched_resources: Vec<Gd<Resource>>,
    pub kit_report: KitReport,
    pub pathfinder: Option<Gd<SeededMazePathfinder>>,
    /// Why the navigation mesh may not hold together.
    fragile_navigation: Option<String>,
}

#[godot_api]
impl INode3D for SeededMaze3D {
    // This still arrives when a script on the node has an `_enter_tree` of its own.
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => {
                self.base_mut()
                    .set_physics_process_internal(!is_editor_hint());
                self.set_culling_before_draw(true);
                self.move_pathfinder();
                self.holder();
                self.fit_navigation_map();
                self.catch_up();
            }
            Node3DNotification::EXIT_TREE => self.set_culling_before_draw(false),
            Node3DNotification::TRANSFORM_CHANGED => self.move_pathfinder(),
            // Only now are the doors' scenes ready.
            Node3DNotification::POST_ENTER_TREE => self._show_state(),
            Node3DNotification::INTERNAL_PHYSICS_PROCESS => {
                self.serve_player().unwrap_or_else(Refusal::report);
            }
            Node3DNotification::PREDELETE if self.put_off_free_if_lent() => {
                (self.state.built, self.state.is_unannounced) = (None, false);
            }
            _ => {}
        }
    }

    fn on_set(&mut self, name: StringName, value: Variant) -> bool {
        match name.to_string().as_str() {
            "locked_door_scenes" => {
                set_from_untyped(&name, &value, |it| self.set_locked_door_scenes(it))
            }
            "key_scenes" => set_from_untyped(&name, &value, |it| self.set_key_scenes(it)),
            "props" => set_from_untyped(&name, &value, |it| self.set_props(it)),
            _ => false,
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        self.hide_if_unused(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.get_warnings()
    }
}

#[godot_api(secondary)]
impl SeededMaze3D {
    /// Returns the warnings that the editor shows beside the node, such as of stairs that are too
    /// narrow for [member walker_radius].
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        let scale = self.base().get_scale();
        let is_uneven = !scale.approx_eq(&Vector3::splat(scale.x)) && self.collision_enabled;
        let uneven = "Physics needs a uniform scale. Change the maze's dimensions instead.";
        let failure = self.state.failure.iter();
        let warnings = failure.map(|failure| format!("There is no maze: {failure}"));
        let warnings = warnings.chain(is_uneven.then(|| uneven.to_owned()));
        let stairs = self
            .state
            .built
            .as_ref()
            .and_then(|it| it.shown.stair_warning.clone());
        let warnings = warnings
            .chain(stairs)
            .chain(self.unused_kit())
            .chain(self.unbuilt_connector())
            .chain(self.unseen_walls())
            .chain(self.crowded_lights())
            .chain(self.state.fragile_navigation.clone());
        warnings.map(|warning| GString::from(&warning)).collect()
    }

    /// Builds the maze from the present settings, at once unless [member threaded] is on. On an
    /// error, the node is left empty.
    #[func]
    pub(super) fn generate(&mut self) {
        self.state.is_current = true;
        self.watch_resources();
        self.begin_build();
    }

    /// Removes the maze until [method generate] is called or a property changes.
    #[func]
    fn clear(&mut self) {
        self.state.is_current = true;
        self.forget_outcome();
        self.abandon_build();
        self.remove_level();
    }

    /// Returns whether a [member threaded] generation is under way.
    #[func]
    pub(super) fn is_generating(&self) -> bool {
        self.state.work.is_under_way()
    }

    /// Sets [member seed] to a random one. With a recipe, it also turns [member override_seed] on.
    #[func]
    fn new_seed(&mut self) {
        self.override_seed |= self.has_recipe();
        self.set_seed(random_seed());
    }

    /// Returns the maze as ordinary nodes that need no addon, outside the tree and ready for
    /// [method PackedScene.pack]. Add them to a scene, or free them.
    #[func]
    pub(super) fn bake(&mut self) -> Answer<Gd<Node3D>> {
        let product = self.order()?.make()?;
        let lightmap = self.lightmap(&product)?;
        let occluding = self.occluding_mesh(&product)?;
        let at_the_start = Obstacles::new(product.shown.level.grid())?;
        let mut builder = self.builder(Holder::Node)?;
        let mut assembly = self.assembly(product, None)?;
        while self.make_part(&mut assembly, &mut builder)? {}
        add_lightmap_uvs(&assembly.product, &assembly.placed, lightmap.as_ref());
        occluding.inspect(|mesh| add_occluders(mesh, &assembly.placed));
        let (mut root, placed, _) = assembly.finish();
        for (door, open) in placed.with_states(&at_the_start) {
            door.show(open, true);
        }
        root.set_name("BakedMaze");
        root.set_transform(self.base().get_transform());
        make_settled_local(&root);
        for mut node in unowned_below(&root) {
            node.set_owner(&root);
        }
        Ok(root)
    }

    #[func]
    fn _recipe_changed(&mut self) {
        let seed = self.recipe.as_ref().map(|it| it.get("seed"));
        let seed = seed.unwrap_or_default();
        let is_reseeded = !seed.is_nil() && seed != self.state.watched_seed;
        self.state.watched_seed = seed;
        self.changed(if is_reseeded { "recipe.seed" } else { "recipe" });
    }

    #[func]
    fn _run_scheduled(&mut self) {
        self.state.is_scheduled = false;
        self.catch_up();
    }

    /// Says nothing of a build that is about to be replaced, so that no one awaits a stale maze.
    #[func]
    fn _announce(&mut self) {
        let will_rebuild = self.auto_generate && !self.state.is_current && self.state.is_scheduled;
        if !std::mem::take(&mut self.state.is_unannounced) || will_rebuild || self.is_generating() {
            return;
        }
        if !self.announce_modules() {
            return;
        }
        match self.state.failure.clone() {
            None => self.lend().emit_signal("generated", &[]),
            Some(message) => self
                .lend()
                .emit_signal("generation_failed", vslice![message]),
        };
    }
}

impl SeededMaze3D {
    pub(super) fn holder(&mut self) -> Gd<Node3D> {
        if let Some(holder) = self
            .state
            .holder
            .as_ref()
            .filter(|it| it.is_instance_valid())
        {
            return holder.clone();
        }
        let holder: Gd<Node3D> = add_holder(&mut self.base_mut());
        self.state.holder = Some(holder.clone());
        holder
    }

    pub(super) fn changed(&mut self, property: &str) {
        if self.state.watched != self.recipe || property == "recipe_file" {
            self.watch_recipe();
            self.base_mut().notify_property_list_changed();
        }
        // A scene that is loading sets its hidden properties too.
        if self.base().is_inside_tree()
            && let Some(reason) = self.why_unused(property)
        {
            warn_in_game(&reason);
        }
        self.state.work.note_setting();
        self.schedule();
    }

    pub(super) fn note_edit(&mut self) {
        self.state.work.note_edit();
        self.schedule();
    }

    fn watch_recipe(&mut self) {
        let listener = self.base().callable("_recipe_changed");
        if let Some(mut old) = self.state.watched.take() {
            old.disconnect("changed", &listener);
        }
        if let Some(mut new) = self.recipe.clone() {
            new.connect("changed", &listener);
            self.state.watched_seed = new.get("seed");
            self.state.watched = Some(new);
        }
    }

    /// The map belongs to the world, so this is done again in each one that the node enters.
    pub(super) fn fit_navigation_map(&mut self) {
        let built = self.state.built.as_ref();
        let detail = built.and_then(|built| built.shown.finest_navigation_detail);
        self.state.fragile_navigation = detail.and_then(|detail| fit_map(&self.base(), detail));
        if let Some(warning) = &self.state.fragile_navigation {
            warn_in_game(warning);
        }
    }

    /// Arranges one rebuild for all the changes of this frame.
    fn schedule(&mut self) {
        self.state.is_current = false;
        self.state.kit_report.text.take();
        if self.base().is_inside_tree() && !self.state.is_scheduled {
            self.state.is_scheduled = true;
            // By name, so that Godot drops the call if the node is freed first.
            self.base_mut().call_deferred("_run_scheduled", &[]);
        }
    }

    fn catch_up(&mut self) {
        if self.state.is_current || !self.base().is_inside_tree() {
            return;
        }
        if self.auto_generate {
            self.generate();
        } else if is_editor_hint() {
            self.clear();
            self.base_mut().update_configuration_warnings();
        }
    }

    pub(super) fn forget_outcome(&mut self) {
        self.state.is_unannounced = false;
        self.state.failure = None;
        self.state.kit_report.text.take();
        self.state.fragile_navigation = None;
    }

    /// Tells of a build that has ended.
    pub(super) fn conclude(&mut self, outcome: Answer<()>) {
        if let Err(refusal) = outcome {
            self.fail(refusal);
        }
        self.state.is_unannounced = true;
        self.base_mut().call_deferred("_announce", &[]);
        self.base_mut().update_configuration_warnings();
    }

    fn fail(&mut self, refusal: Refusal) {
        self.forget_outcome();
        self.remove_level();
        self.state.failure = Some(refusal.0.clone());
        // In the editor, the configuration warning says it without filling the log.
        if !is_editor_hint() {
            refusal.report();
        }
    }
}

/// The editor has the inspector and the configuration warnings instead.
pub fn warn_in_game(message: &str) {
    if !is_editor_hint() {
        warn(message);
    }
}

pub fn random_seed() -> GString {
    GString::from(&format!("{:08x}", RandomNumberGenerator::new_gd().randi()))
}

/// The nodes that the addon made. Those inside a kit's scenes have their owners already.
fn unowned_below(root: &Gd<Node3D>) -> Vec<Gd<Node>> {
    let nodes = root.find_children_ex("*").owned(false).done();
    let nodes = nodes.iter_shared();
    nodes.filter(|node| node.get_owner().is_none()).collect()
}
