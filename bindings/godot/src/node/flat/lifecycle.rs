//! When the 2D node builds, and what it keeps meanwhile.

use std::sync::Arc;

use godot::classes::TileMapLayer;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::{DoorPlace, Level, Recipe};

use super::SeededMaze2D;
use super::door_nodes::{SeededMazeDoor2D, SeededMazeKey2D};
use super::floor::{Floor, group};
use super::fog::Fog;
use super::navigation::Navigation;
use super::painting::{Painted, Palette};
use super::plane::{Plane, world_of};
use super::props::PlacedProps;
use crate::answer::{Answer, Refusal, refusal};
use crate::convert::{item, narrow, set_from_untyped};
use crate::data::{Markers, SeededMazeLevel, bare_scene, level_edits, tile_options};
use crate::node::doors::{PlacedDoor, PlacedKey};
use crate::node::lending::Lend;
use crate::node::lifecycle::random_seed;
use crate::node::scene::{Weak, add_holder};
use crate::node::settings::watch;

/// Cells on a side, without a recipe.
const PLAIN_SIZE: i32 = 11;
/// A tile map takes hundreds of bytes for each, and aborts if memory runs out.
const MOST_TILES: usize = 1 << 22;
/// The fog and the plain floor are textures.
const MOST_TILES_IN_A_ROW: i32 = 1 << 14;

#[derive(Default)]
pub struct State {
    /// Whether the latest build began after the latest change.
    is_current: bool,
    /// Whether the latest build's signal is still to be emitted.
    is_unannounced: bool,
    /// Why there is no maze.
    failure: Option<String>,
    holder: Option<Weak<Node2D>>,
    /// The recipe and the props, whose changes the node is told of.
    watched: Vec<Gd<Resource>>,
    painted: Painted,
    pub built: Option<Built>,
    pub tile_map: Option<Weak<TileMapLayer>>,
    /// Whether the player has been off the stairs since taking one.
    pub is_off_stairs: bool,
    /// It outlives a rebuild of the same level.
    pub fog: Option<Fog>,
}

pub struct Built {
    pub level: Arc<Level>,
    pub plane: Plane,
    pub markers: Markers,
    pub door_places: Vec<DoorPlace>,
    pub root: Weak<Node2D>,
    pub floors: Vec<Floor>,
    /// By number. An exit into rock has none.
    pub doors: Vec<Option<PlacedDoor<SeededMazeDoor2D>>>,
    pub keys: Vec<PlacedKey<SeededMazeKey2D>>,
    pub props: PlacedProps,
    /// `None` without a tile set.
    palette: Option<Palette>,
    navigation: Option<Navigation>,
}

#[godot_api]
impl INode2D for SeededMaze2D {
    // This still arrives when a script on the node has an `_enter_tree` of its own.
    fn on_notification(&mut self, what: Notification) {
        match what {
            Notification::ENTER_TREE => {
                self.base_mut()
                    .set_physics_process_internal(!is_editor_hint());
                self.holder();
                self.repaint();
                self._catch_up();
            }
            // Only now are the doors' scenes ready.
            Notification::POST_ENTER_TREE => self._show_state(),
            Notification::EXIT_TREE => self.state.painted.erase(),
            Notification::EDITOR_PRE_SAVE => {
                self.state.painted.erase();
                // Until its next update, a map would save an entry for each erased tile.
                if let Some(mut map) = self.state.tile_map.and_then(Weak::get) {
                    map.update_internals();
                }
            }
            Notification::EDITOR_POST_SAVE => self.repaint(),
            Notification::INTERNAL_PHYSICS_PROCESS => {
                self.serve_player().unwrap_or_else(Refusal::report);
                self.update_fog().unwrap_or_else(Refusal::report);
            }
            Notification::PREDELETE if self.put_off_free_if_lent() => {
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

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.get_warnings()
    }
}

#[godot_api(secondary)]
impl SeededMaze2D {
    /// Returns the warnings that the editor shows beside the node.
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        let warning = |failure: &String| GString::from(&format!("There is no maze: {failure}"));
        self.state.failure.iter().map(warning).collect()
    }

    /// Builds the maze from the present settings, at once. On an error, the node is left empty.
    #[func]
    pub(super) fn generate(&mut self) {
        self.clear();
        self.watch();
        if let Err(refusal) = self.build() {
            self.state.failure = Some(refusal.0.clone());
            // In the editor, the configuration warning says it without filling the log.
            if !is_editor_hint() {
                refusal.report();
            }
        }
        self.state.is_unannounced = true;
        self.base_mut().call_deferred("_announce", &[]);
        self.base_mut().update_configuration_warnings();
    }

    /// Removes the maze and its tiles until [method generate] is called or a property changes.
    #[func]
    fn clear(&mut self) {
        (self.state.is_current, self.state.is_unannounced) = (true, false);
        self.state.failure = None;
        self.state.painted.erase();
        if let Some(mut root) = self.state.built.take().and_then(|it| it.root.get()) {
            // Not freed at once: this may be a call from one of its own nodes.
            let mut holder = self.holder();
            let _lent = self.lend();
            holder.remove_child(&root);
            root.queue_free();
        }
    }

    /// Sets [member seed] to a random one, and turns [member override_seed] on.
    #[func]
    pub(super) fn new_seed(&mut self) {
        self.override_seed = true;
        self.set_seed(random_seed());
    }

    /// Returns the seed that the maze is made from: the recipe's, unless it has none or
    /// [member override_seed] is on, and otherwise [member seed].
    #[func]
    pub(super) fn get_seed_in_use(&self) -> Answer<String> {
        let seed = self.recipe_in_use()?.seed.unwrap_or_default();
        Ok(String::from_utf8_lossy(&seed).into_owned())
    }

    /// Changes walls and rock, as [method SeededMaze3D.edit] does.
    #[func]
    fn edit(&mut self, edits: AnyArray) -> Answer<bool> {
        let level = self.latest_level()?;
        let edited = level.edited(&level_edits(&edits)?)?.into();
        self.play.note_edit(&level, &edited);
        self.set_custom_level(Some(SeededMazeLevel::wrap(edited)));
        Ok(true)
    }

    #[func]
    fn _resource_changed(&mut self) {
        self.changed("recipe");
    }

    #[func]
    fn _catch_up(&mut self) {
        if self.state.is_current || !self.base().is_inside_tree() {
            return;
        }
        if self.auto_generate {
            self.generate();
        } else if is_editor_hint() {
            self.clear();
        }
    }

    /// Says nothing of a build that is about to be replaced, so that no one awaits a stale maze.
    #[func]
    fn _announce(&mut self) {
        let will_rebuild = self.auto_generate && !self.state.is_current;
        if !std::mem::take(&mut self.state.is_unannounced) || will_rebuild {
            return;
        }
        match self.state.failure.clone() {
            None => self.lend().emit_signal("generated", &[]),
            Some(why) => self.lend().emit_signal("generation_failed", vslice![why]),
        };
    }
}

impl SeededMaze2D {
    /// Arranges one rebuild for all the changes of this frame.
    pub(super) fn changed(&mut self, _property: &str) {
        self.state.is_current = false;
        if self.base().is_inside_tree() {
            // By name, so that Godot drops the call if the node is freed first.
            self.base_mut().call_deferred("_catch_up", &[]);
        }
    }

    fn watch(&mut self) {
        let listener = self.base().callable("_resource_changed");
        let props = self.props.iter_shared().flatten().map(Gd::upcast);
        let all = props.chain(self.recipe.clone().map(Gd::upcast));
        watch(&listener, &mut self.state.watched, all);
    }

    fn holder(&mut self) -> Gd<Node2D> {
        let holder = self.state.holder.and_then(Weak::get);
        let holder = holder.unwrap_or_else(|| add_holder(&mut self.base_mut()));
        self.state.holder = Some(Weak::of(&holder));
        holder
    }

    fn recipe_in_use(&self) -> Answer<Recipe> {
        let plain = || Recipe::default().width(PLAIN_SIZE).height(PLAIN_SIZE);
        Ok(self.seeded(self.given_recipe()?.unwrap_or_else(plain)))
    }

    fn latest_level(&self) -> Answer<Arc<Level>> {
        match &self.custom_level {
            Some(level) => Ok(level.bind().level.clone()),
            None => Ok(Level::generate(&self.recipe_in_use()?)?.into()),
        }
    }

    fn build(&mut self) -> Answer<()> {
        let (level, mut root) = (self.latest_level()?, group("Level"));
        let built = match self.fill(&mut root, &level) {
            Ok(built) => built,
            Err(refusal) => {
                root.free();
                return Err(refusal);
            }
        };
        let (grid, node) = (level.grid(), self.to_gd().upcast::<Node2D>());
        if !self.play.continues_in(&level) {
            (self.state.fog, self.state.is_off_stairs) = (None, false);
            if !is_editor_hint() {
                self.layer = grid.start().layer.into();
            }
        }
        self.layer = self.layer.clamp(0, built.floors.len() as i64 - 1);
        self.play.begin(&level, &node.clone().upcast())?;
        if let Some(map) = self.state.tile_map.and_then(Weak::get) {
            root.set_transform(world_of(&node).affine_inverse() * world_of(&map.upcast()));
        }
        // The game's scenes may ask about the maze as they enter the tree.
        self.state.built = Some(built);
        self.show_layer();
        let mut holder = self.holder();
        {
            let _lent = self.lend();
            holder.add_child(&root);
        }
        self._show_state();
        Ok(())
    }

    fn fill(&self, root: &mut Gd<Node2D>, level: &Arc<Level>) -> Answer<Built> {
        let map = self.state.tile_map.and_then(Weak::get);
        let tile_set = map.and_then(|it| it.get_tile_set());
        let palette = tile_set.as_ref().map(|it| self.palette(it)).transpose()?;
        let tile_size = tile_set.map_or(self.tile_size, |it| it.get_tile_size());
        if tile_size.x.min(tile_size.y) < 1 {
            return Err(refusal!("tile_size must be at least 1, but is {tile_size}"));
        }
        let options = tile_options(self.corridor_width, self.wall_width)?;
        let top = level.tiles(0, &options)?;
        if top.values().len() > MOST_TILES || top.width().max(top.height()) > MOST_TILES_IN_A_ROW {
            return Err(refusal!(
                "a floor may have {MOST_TILES} tiles, and {MOST_TILES_IN_A_ROW} in a row, but has {} x {}",
                top.width(),
                top.height()
            ));
        }
        let options = options.wall_width(Some(top.wall_width()));
        let plane = Plane::new(level, &top, tile_size.to_vector2())?;
        let layers = narrow("navigation_layers", self.navigation_layers)?;
        let scene = bare_scene(level, plane.config)?;
        let mut built = Built {
            level: level.clone(),
            plane,
            markers: Markers::from(&scene),
            door_places: scene.doors().to_vec(),
            root: Weak::of(root),
            floors: Vec::new(),
            doors: vec![None; level.grid().doors().len()],
            keys: Vec::new(),
            props: PlacedProps::default(),
            palette,
            navigation: self
                .navigation_enabled
                .then(|| Navigation::new(root, layers)),
        };
        for layer in 0..level.grid().size().layers() {
            let floor = self.build_floor(root, level, layer, &options, &plane)?;
            if built.palette.is_none() {
                self.draw_plainly(&floor, &plane);
            }
            self.place_doors(&floor, &mut built)?;
            built.floors.push(floor);
        }
        self.place_keys(&mut built)?;
        self.place_props(&mut built)?;
        Ok(built)
    }

    pub(super) fn change_layer(&mut self, layer: i64) -> Answer<()> {
        let Some(built) = &self.state.built else {
            self.layer = layer;
            return Ok(());
        };
        item("layer", &built.floors, layer)?;
        if std::mem::replace(&mut self.layer, layer) != layer {
            self.state.is_off_stairs = false;
            self.show_layer();
            self._show_state();
            self.lend().emit_signal("layer_changed", vslice![layer]);
        }
        Ok(())
    }

    pub(super) fn show_layer(&mut self) {
        self.repaint();
        if let Some(fog) = &mut self.state.fog {
            fog.forget_picture();
        }
        if let Some(built) = &mut self.state.built
            && let Some(navigation) = built.navigation
        {
            navigation.show(built, self.layer as usize);
        }
        let floors = self.state.built.iter().flat_map(|it| &it.floors);
        let nodes = Vec::from_iter(floors.map(|it| it.nodes));
        let shown = self.layer;
        let _lent = self.lend();
        for (layer, nodes) in (0..).zip(nodes) {
            nodes.show(layer == shown);
        }
    }

    fn repaint(&mut self) {
        self.state.painted.erase();
        if let (Some(built), Some(map)) = (&self.state.built, self.state.tile_map)
            && let Some(palette) = &built.palette
        {
            let tiles = &built.floors[self.layer as usize].tiles;
            self.state.painted = palette.paint(map, tiles);
        }
    }
}
