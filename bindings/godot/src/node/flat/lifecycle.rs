//! When the 2D node builds, and what it keeps meanwhile.

use std::sync::Arc;

use godot::classes::TileMapLayer;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::{Level, Recipe};

use super::SeededMaze2D;
use super::building::Built;
use super::fog::Fog;
use super::painting::Painted;
use super::tile_map::TileSetKey;
use crate::answer::{Answer, Refusal};
use crate::convert::{item, set_from_untyped};
use crate::data::{SeededMazeLevel, level_edits};
use crate::node::lending::Lend;
use crate::node::lifecycle::{random_seed, warn_in_game};
use crate::node::scene::{Weak, add_holder};
use crate::node::settings::watch;

/// Cells on a side, without a recipe.
const PLAIN_SIZE: i32 = 11;

#[derive(Default)]
pub struct State {
    /// Whether the latest build began after the latest change.
    is_current: bool,
    /// Whether nothing but edits has changed since then.
    has_same_settings: bool,
    /// Whether the latest build's signal is still to be emitted.
    is_unannounced: bool,
    /// Why there is no maze.
    failure: Option<String>,
    holder: Option<Weak<Node2D>>,
    /// The recipe and the props, whose changes the node is told of.
    watched: Vec<Gd<Resource>>,
    pub painted: Painted,
    pub built: Option<Built>,
    pub tile_map: Option<Weak<TileMapLayer>>,
    pub tile_set: TileSetKey,
    /// Whether the player has been off the stairs since taking one.
    pub is_off_stairs: bool,
    /// It outlives a rebuild of the same level.
    pub fog: Option<Fog>,
}

#[godot_api]
impl INode2D for SeededMaze2D {
    // This still arrives when a script on the node has an `_enter_tree` of its own.
    fn on_notification(&mut self, what: Notification) {
        match what {
            Notification::ENTER_TREE => {
                self.base_mut().set_physics_process_internal(true);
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
                self.follow_map();
                if !is_editor_hint() {
                    self.serve_player().unwrap_or_else(Refusal::report);
                    self.follow_secret_doors();
                    self.update_fog().unwrap_or_else(Refusal::report);
                }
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
        let failure = self.state.failure.iter().map(warning);
        (failure.chain(self.unused_tiles().map(GString::from))).collect()
    }

    /// Builds the maze from the present settings, at once. On an error, the node is left empty.
    #[func]
    pub(super) fn generate(&mut self) {
        self.clear();
        self.watch();
        self.unused_tiles().inspect(|it| warn_in_game(it));
        let outcome = self.build();
        self.finish(outcome);
    }

    /// Removes the maze and its tiles until [method generate] is called or a property changes.
    #[func]
    fn clear(&mut self) {
        (self.state.is_current, self.state.is_unannounced) = (true, false);
        (self.state.has_same_settings, self.state.tile_set) = (true, self.tile_set_key());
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

    /// Changes walls and rock, as [method SeededMaze3D.edit] does. Only the tiles that change are
    /// set, and the props, doors and keys that stay where they are keep their nodes.
    #[func]
    fn edit(&mut self, edits: AnyArray) -> Answer<bool> {
        let level = self.latest_level()?;
        let edited = level.edited(&level_edits(&edits)?)?.into();
        self.play.note_edit(&level, &edited);
        self.custom_level = Some(SeededMazeLevel::wrap(edited));
        self.schedule();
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
        if self.auto_generate && self.built_as_set().is_some() {
            self.state.is_current = true;
            let outcome = self.amend();
            self.finish(outcome);
        } else if self.auto_generate {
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
    pub(super) fn changed(&mut self, _property: &str) {
        self.state.has_same_settings = false;
        self.schedule();
    }

    /// Arranges one rebuild for all the changes of this frame.
    fn schedule(&mut self) {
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

    pub(super) fn holder(&mut self) -> Gd<Node2D> {
        let holder = self.state.holder.and_then(Weak::get);
        let holder = holder.unwrap_or_else(|| add_holder(&mut self.base_mut()));
        self.state.holder = Some(Weak::of(&holder));
        holder
    }

    fn recipe_in_use(&self) -> Answer<Recipe> {
        let plain = || Recipe::default().width(PLAIN_SIZE).height(PLAIN_SIZE);
        Ok(self.seeded(self.given_recipe()?.unwrap_or_else(plain)))
    }

    /// What is built, unless a setting has changed since.
    fn built_as_set(&self) -> Option<&Built> {
        (self.state.built.as_ref()).filter(|_| self.state.has_same_settings)
    }

    pub(super) fn latest_level(&self) -> Answer<Arc<Level>> {
        match (&self.custom_level, self.built_as_set()) {
            (Some(level), _) => Ok(level.bind().level.clone()),
            (None, Some(built)) => Ok(built.level.clone()),
            (None, None) => Ok(Level::generate(&self.recipe_in_use()?)?.into()),
        }
    }

    fn finish(&mut self, outcome: Answer<()>) {
        if let Err(refusal) = outcome {
            self.clear();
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
        self.state.painted.erase();
        self.show_looks();
        self.show_navigation();
        if let Some(fog) = &mut self.state.fog {
            fog.forget_picture();
        }
        let floors = self.state.built.iter().flat_map(|it| &it.floors);
        let nodes = Vec::from_iter(floors.map(|it| it.nodes));
        let shown = self.layer;
        let _lent = self.lend();
        for (layer, nodes) in (0..).zip(nodes) {
            nodes.show(layer == shown);
        }
    }
}
