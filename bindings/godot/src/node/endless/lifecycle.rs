//! What the node does in each frame, and how chunks enter and leave the tree.

use std::sync::Arc;

use godot::classes::notify::Node3DNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::{Coord, Endless, MeshOptions, Recipe, Streamer};

use super::SeededMazeEndless3D;
use super::chunk::{NewChunk, SeededMazeChunk3D};
use super::regions::Region;
use super::stream::{Loaded, Step, Stream};
use crate::answer::{Answer, Refusal, refusal};
use crate::convert::{AsCore, narrow, set_from_untyped};
use crate::data::{
    Holder, SeededMazeEndless, SeededMazeLevelModule, SeededMazeRecipe, level_edits,
};
use crate::node::assembly::discard;
use crate::node::budget::Budget;
use crate::node::lending::Lend;
use crate::node::lifecycle::warn_in_game;
use crate::node::merging::fit_map;
use crate::node::order::Shown;
use crate::node::scene::{Weak, add_holder};

const MOST_CHUNK_SIZE: i64 = 128;
/// The editor shows no more than this many chunks, and this many cells, each way.
const PREVIEW: [i32; 2] = [4, 64];

#[derive(Default)]
pub struct State {
    pub stream: Option<Stream>,
    /// With its edits, which outlive a change of any setting but the recipe and the seed.
    endless: Option<Arc<Endless>>,
    /// Whether the stream or the failure is that of the present settings.
    is_current: bool,
    /// Whether the node is further up the stack, as it is in a handler of its signals.
    is_working: bool,
    pub holder: Option<Weak<Node3D>>,
    failure: Option<String>,
    stair_warning: Option<String>,
    finest_navigation_detail: Option<f32>,
    fragile_navigation: Option<String>,
    watched: Option<Gd<SeededMazeRecipe>>,
    pub watched_resources: Vec<Gd<Resource>>,
}

/// How much is done, beyond the chunks at the target's feet.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Nothing,
    Budget,
    Everything,
}

#[godot_api]
impl INode3D for SeededMazeEndless3D {
    // These still arrive when a script on the node has a `_process` of its own.
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => {
                self.base_mut().set_process_internal(true);
                self.base_mut()
                    .set_physics_process_internal(!is_editor_hint());
                self.holder();
                self.fit_navigation_map();
            }
            Node3DNotification::INTERNAL_PHYSICS_PROCESS => self.work(Effort::Nothing),
            Node3DNotification::INTERNAL_PROCESS => {
                if !is_editor_hint() {
                    self.shift_if_far();
                }
                self.work(Effort::Budget);
            }
            Node3DNotification::PREDELETE if self.put_off_free_if_lent() => {
                self.state.stream = None
            }
            _ => {}
        }
    }

    fn on_set(&mut self, name: StringName, value: Variant) -> bool {
        name == "props" && set_from_untyped(&name, &value, |it| self.set_props(it))
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.get_warnings()
    }
}

#[godot_api(secondary)]
impl SeededMazeEndless3D {
    /// Loads all that is in reach of the [member target] now, whatever the [member frame_budget]:
    /// behind a loading screen, say. It does nothing in a handler of a chunk's signals.
    #[func]
    fn finish_loading(&mut self) {
        self.work(Effort::Everything);
    }

    /// Returns whether chunks are on their way, as of the latest frame.
    #[func]
    fn is_loading(&self) -> bool {
        !self.state.is_current || self.state.stream.as_ref().is_some_and(Stream::is_busy)
    }

    /// Returns the chunks that are loaded, row by row.
    #[func]
    fn get_chunks(&self) -> Array<Gd<SeededMazeChunk3D>> {
        let chunks = self.loaded_chunks().into_iter();
        chunks
            .filter_map(|it| self.loaded(it)?.node.get())
            .collect()
    }

    /// Returns the chunk that holds a cell, or `null` if it is not loaded.
    #[func]
    fn get_chunk_at(&self, cell: Vector3i) -> Option<Gd<SeededMazeChunk3D>> {
        let chunk = self.state.stream.as_ref()?.chunk_of(cell.core().coord());
        self.loaded(chunk)?.node.get()
    }

    /// Returns the level as data, with the edits so far, for windows to find paths in or to draw.
    #[func]
    fn get_endless(&mut self) -> Answer<Gd<SeededMazeEndless>> {
        self.endless().map(SeededMazeEndless::wrap)
    }

    /// Makes edits as [method SeededMazeEndless.edited] does, in chunks that are loaded or not.
    /// Those near an edit are replaced over the next frames. If one is refused, it returns `false`
    /// and nothing changes. A new recipe or seed forgets all edits.
    #[func]
    fn edit(&mut self, edits: AnyArray) -> Answer<bool> {
        let edits = level_edits(&edits)?;
        let edited = Arc::new(self.endless()?.edited(&edits)?);
        self.state.endless = Some(edited.clone());
        if let Some(stream) = &mut self.state.stream
            && self.state.is_current
        {
            let cells: Vec<_> = edits.iter().map(|it| it.cell()).collect();
            stream.edit(edited, &cells);
        }
        Ok(true)
    }

    /// Returns the recipe's seed, unless it has none or [member override_seed] is on, and otherwise
    /// [member seed].
    #[func]
    pub(super) fn get_seed_in_use(&self) -> Answer<String> {
        let seed = self.recipe_in_use()?.seed.unwrap_or_default();
        Ok(String::from_utf8_lossy(&seed).into_owned())
    }

    /// Returns the warnings that the editor shows beside the node, such as why there is no maze.
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        let state = &self.state;
        let failure = state
            .failure
            .as_ref()
            .map(|it| format!("There is no maze: {it}"));
        let all = [
            &failure,
            &state.stair_warning,
            &self.unseen_walls(),
            &state.fragile_navigation,
        ];
        all.into_iter().flatten().map(GString::from).collect()
    }

    #[func]
    fn _recipe_changed(&mut self) {
        self.changed("recipe");
    }

    #[func]
    fn _resource_changed(&mut self) {
        self.changed("props");
    }
}

impl SeededMazeEndless3D {
    pub(super) fn changed(&mut self, property: &str) {
        self.state.is_current = false;
        if ["recipe", "recipe_file", "seed", "override_seed"].contains(&property) {
            self.state.endless = None;
        }
        if self.state.watched != self.recipe {
            let listener = self.base().callable("_recipe_changed");
            if let Some(mut old) = std::mem::replace(&mut self.state.watched, self.recipe.clone()) {
                old.disconnect("changed", &listener);
            }
            if let Some(new) = &mut self.state.watched {
                new.connect("changed", &listener);
            }
        }
    }

    fn recipe_in_use(&self) -> Answer<Recipe> {
        Ok(self.seeded(self.given_recipe()?.unwrap_or_default()))
    }

    pub(super) fn endless(&mut self) -> Answer<Arc<Endless>> {
        let endless = match self.state.endless.take() {
            Some(endless) => endless,
            None => Endless::new(&self.recipe_in_use()?)?.into(),
        };
        Ok(self.state.endless.insert(endless).clone())
    }

    pub(super) fn checked_chunk_size(&self) -> Answer<i32> {
        match self.chunk_size {
            size @ 2..=MOST_CHUNK_SIZE => Ok(size as i32),
            size => Err(refusal!(
                "chunk_size must be from 2 to {MOST_CHUNK_SIZE}, but is {size}"
            )),
        }
    }

    /// The stream, unless a change of settings has outdated it.
    pub(super) fn current_stream(&self) -> Option<&Stream> {
        self.state.stream.as_ref().filter(|_| self.state.is_current)
    }

    fn loaded(&self, chunk: Coord) -> Option<&Loaded> {
        self.state.stream.as_ref()?.loaded.get(&chunk)
    }

    fn loaded_chunks(&self) -> Vec<Coord> {
        let chunks = self.state.stream.iter().flat_map(|it| it.loaded.keys());
        let mut chunks: Vec<_> = chunks.copied().collect();
        chunks.sort_by_key(|it| (it.y, it.x));
        chunks
    }

    fn holder(&mut self) -> Gd<Node3D> {
        let holder = self.state.holder.and_then(Weak::get);
        let holder = holder.unwrap_or_else(|| add_holder(&mut self.base_mut()));
        self.state.holder = Some(Weak::of(&holder));
        holder
    }

    fn work(&mut self, effort: Effort) {
        if std::mem::replace(&mut self.state.is_working, true) {
            return;
        }
        if let Err(refusal) = self.take_steps(effort) {
            self.fail(refusal);
        }
        self.state.is_working = false;
    }

    /// Any signal may change any setting, so each step looks at them afresh.
    fn take_steps(&mut self, effort: Effort) -> Answer<()> {
        let mut budget = Budget::start(self.frame_budget);
        if !self.state.is_current {
            self.start_afresh()?;
        }
        while self.state.is_current
            && !self.base().is_queued_for_deletion()
            && let Some(around) = self.target_cell()
            && let Some(stream) = &mut self.state.stream
        {
            let must =
                effort == Effort::Everything || !is_editor_hint() && stream.lacks_ground_at(around);
            let has_time = budget.allows_step();
            if !(must || effort == Effort::Budget && has_time) {
                break;
            }
            match stream.step(around, self.threaded, must)? {
                Step::Idle => break,
                Step::Worked => {}
                Step::Made(new) => self.load(*new),
                Step::Far(chunk) => self.unload(chunk),
            }
        }
        Ok(())
    }

    fn start_afresh(&mut self) -> Answer<()> {
        self.clear();
        self.state.is_current = true;
        self.watch_resources();
        let (size, radius) = (
            self.checked_chunk_size()?,
            narrow::<i32>("radius", self.radius)?,
        );
        // The editor must refuse what a game would, though it shows less.
        Streamer::new(size, radius)?;
        let radius = match is_editor_hint() {
            true => radius.min(PREVIEW[0] * size).min(PREVIEW[1]),
            false => radius,
        };
        let plan = self.plan(MeshOptions::default())?;
        self.space()?;
        let builder = self.builder(Holder::Body)?;
        self.state.stream = Some(Stream::new(self.endless()?, size, radius, plan, builder)?);
        Ok(())
    }

    fn clear(&mut self) {
        for chunk in self.loaded_chunks() {
            self.unload(chunk);
        }
        let state = &mut self.state;
        (state.stream, state.failure, state.stair_warning) = (None, None, None);
        (state.finest_navigation_detail, state.fragile_navigation) = (None, None);
        self.base_mut().update_configuration_warnings();
    }

    fn fail(&mut self, refusal: Refusal) {
        self.clear();
        let message = self.state.failure.insert(refusal.0.clone()).to_variant();
        // In the editor, the configuration warning says it without filling the log.
        if !is_editor_hint() {
            refusal.report();
        }
        self.base_mut().update_configuration_warnings();
        self.lend().emit_signal("generation_failed", &[message]);
    }

    fn load(&mut self, new: NewChunk) {
        let shown = &new.assembly.product.shown;
        let (chunk, level) = (new.chunk, shown.level.clone());
        self.note_warnings(shown);
        self.unload(chunk);
        let mut holder = self.holder();
        let Some(stream) = &mut self.state.stream else {
            return;
        };
        let (node, modules) = new.finish();
        let (weak, mut root) = (Weak::of(&node), node.upcast());
        let region = Region::detach(&mut root);
        let region_node = region.as_ref().and_then(|it| it.node.get());
        let loaded = Loaded {
            node: weak,
            level: level.clone(),
            region,
        };
        stream.place(&loaded, self.origin_cell.core());
        // The game's scenes may ask about the chunk as they enter the tree.
        stream.loaded.insert(chunk, loaded);

        let mut base = self.lend();
        region_node.inspect(|region| holder.add_child(region));
        holder.add_child(&root);
        for (scene, index) in modules {
            if scene.is_instance_valid() {
                let module = SeededMazeLevelModule::of(&level, index);
                base.emit_signal("module_placed", vslice![scene, module]);
            }
        }
        if root.is_instance_valid() {
            base.emit_signal("chunk_loaded", vslice![root]);
        }
    }

    fn unload(&mut self, chunk: Coord) {
        if let Some(node) = self.loaded(chunk).and_then(|it| it.node.get()) {
            self.lend().emit_signal("chunk_dropped", vslice![node]);
        }
        let stream = self.state.stream.as_mut();
        let Some(Loaded { node, region, .. }) = stream.and_then(|it| it.loaded.remove(&chunk))
        else {
            return;
        };
        let region = region.and_then(|it| it.node.get()).map(Gd::upcast::<Node>);
        let _lent = self.lend();
        let nodes = region.into_iter().chain(node.get().map(Gd::upcast));
        nodes.for_each(discard);
    }

    /// Each is given once, however many chunks have it.
    fn note_warnings(&mut self, shown: &Shown) {
        if let (None, Some(warning)) = (&self.state.stair_warning, &shown.stair_warning) {
            warn_in_game(warning);
            self.state.stair_warning = Some(warning.clone());
            self.base_mut().update_configuration_warnings();
        }
        let finest = self.state.finest_navigation_detail.unwrap_or(f32::INFINITY);
        if shown.finest_navigation_detail.is_some_and(|it| it < finest) {
            self.state.finest_navigation_detail = shown.finest_navigation_detail;
            self.fit_navigation_map();
        }
    }

    /// The map belongs to the world, so this is done again in each one that the node enters.
    fn fit_navigation_map(&mut self) {
        let detail = self.state.finest_navigation_detail;
        let warning = detail.and_then(|detail| fit_map(&self.base(), detail));
        if let (None, Some(warning)) = (&self.state.fragile_navigation, warning) {
            warn_in_game(&warning);
            self.state.fragile_navigation = Some(warning);
            self.base_mut().update_configuration_warnings();
        }
    }
}
