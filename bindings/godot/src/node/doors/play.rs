//! The game's state, which the 2D node keeps as the 3D one does.

use std::sync::Arc;

use godot::prelude::*;
use seeded_maze::{Level, Obstacles};

use super::progress::Progress;
use crate::answer::Answer;
use crate::data::SeededMazeObstacles;

/// The game's state, which outlives a rebuild of the same level.
#[derive(Default)]
pub struct Play {
    /// Always the same object, so that a script can keep it.
    pub obstacles: Option<Gd<SeededMazeObstacles>>,
    pub progress: Progress,
    /// What edits have made of the level that the obstacles are for.
    edited: Vec<Arc<Level>>,
    /// The doors that the player has tried, and has not yet stepped back from.
    pub tried: Vec<usize>,
}

impl Play {
    /// Whether play goes on in a level, rather than starting afresh.
    pub fn continues_in(&self, level: &Arc<Level>) -> bool {
        let is_same = |other: &Arc<Level>| {
            Arc::ptr_eq(other, level) || other.fingerprint() == level.fingerprint()
        };
        let present = self
            .obstacles
            .as_ref()
            .map(|it| it.bind().state.get().level.clone());
        self.edited.iter().rev().chain(&present).any(is_same)
    }

    pub fn note_edit(&mut self, before: &Arc<Level>, after: &Arc<Level>) {
        if self.continues_in(before) {
            self.edited.push(after.clone());
        }
    }

    /// Carries the state over to a level that is about to be shown, or else starts afresh.
    pub fn begin(&mut self, level: &Arc<Level>, node: &Gd<Object>) -> Answer<()> {
        let obstacles = match &self.obstacles {
            Some(old) if self.continues_in(level) => {
                old.bind().read(|it| it.copy_for(level.grid()))?
            }
            _ => {
                self.progress = Progress::default();
                self.edited.clear();
                Obstacles::new(level.grid())?
            }
        };
        // On a thread, a later edit may still be in the making.
        let built = self.edited.iter().position(|it| Arc::ptr_eq(it, level));
        self.edited.drain(..built.map_or(0, |at| at + 1));
        self.set_obstacles(obstacles, level, node);
        Ok(())
    }

    /// They tell the node's `_door_changed` and `_show_state` of each change.
    pub fn set_obstacles(&mut self, obstacles: Obstacles, level: &Arc<Level>, node: &Gd<Object>) {
        if let Some(kept) = &self.obstacles {
            return kept.bind().replace(obstacles, level);
        }
        let mut new = SeededMazeObstacles::wrap(obstacles, level);
        new.connect("door_changed", &node.callable("_door_changed"));
        new.connect("restored", &node.callable("_show_state"));
        self.obstacles = Some(new);
    }
}
