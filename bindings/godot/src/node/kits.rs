//! What the node tells of its kit: its coverage, and its scenes.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;

use godot::prelude::*;
use seeded_maze::{Coverage, KitSource};

use super::SeededMaze3D;
use super::lending::Lend;
use crate::answer::Answer;
use crate::data::{SeededMazeLevelModule, module_scenes};

/// Keeps the coverage, which may fill hundreds of seeds, from being worked out for nothing.
#[derive(Default)]
pub struct KitReport {
    /// Until the next change, since the inspector asks several times a second.
    pub text: OnceCell<GString>,
    /// The last recipe without its seed, and its verdict.
    last: RefCell<(String, String)>,
}

impl SeededMaze3D {
    pub(super) fn coverage_text(&self) -> &GString {
        self.state.kit_report.text.get_or_init(|| {
            let text = self.describe_kit().unwrap_or_else(|refusal| refusal.0);
            GString::from(text.trim())
        })
    }

    fn describe_kit(&self) -> Answer<String> {
        let mut recipe = self.recipe_in_use()?;
        let Some(KitSource::Loaded(kit)) = &recipe.kit else {
            return Ok(String::new());
        };
        // A resource has kept only the warning of the JSON that it was read from.
        let own_kit = self.kit.as_ref().filter(|_| !self.has_recipe());
        let warning = own_kit.map(|kit| String::from(&kit.bind().warning));
        let warning = warning.or_else(|| self.recipe.as_ref()?.bind().kept_kit_warning());
        let warning = warning.unwrap_or_else(|| kit.warning().unwrap_or_default().to_owned());

        recipe.seed = None;
        let (json, mut last) = (recipe.to_json()?, self.state.kit_report.last.borrow_mut());
        if last.0 != json {
            let Coverage { fills, message, .. } = recipe.coverage()?;
            *last = (json, format!("{}: {message}", fills.name()));
        }
        Ok(format!("{}\n{warning}", last.1))
    }

    pub(super) fn unused_kit(&self) -> Option<String> {
        let level = &self.state.built.as_ref()?.shown.level;
        let is_unused = self.kit.is_some() && self.has_recipe() && level.modules().is_empty();
        let advice = "The node's kit is not used, since it has a recipe. Give the recipe the kit.";
        is_unused.then(|| advice.to_owned())
    }

    /// Rooms that bring their own floors have no way through them but one that they bring too.
    pub(super) fn unbuilt_connector(&self) -> Option<String> {
        let built = self.state.built.as_ref();
        let level = &built.filter(|_| !self.collision_enabled)?.shown.level;
        if self.meshes_enabled || level.modules().iter().all(|it| it.scene.length == 0) {
            return None;
        }
        let grid = level.grid();
        let own = grid.stairwells().iter().filter(|it| it.custom);
        let own: HashSet<_> = own.map(|it| it.connector).collect();
        let mut connectors = (0..).zip(grid.connectors());
        let (_, unbuilt) = connectors.find(|(number, _)| !own.contains(number))?;
        Some(format!(
            "Nothing builds the {} at tile {}: meshes and collision are off, and the rooms there \
             do not bring one. Add a pair of rooms that do, or allow fewer connectors.",
            unbuilt.kind.name(),
            unbuilt.from
        ))
    }

    /// Emits `module_placed` for each new scene, and returns whether the level is still the same one,
    /// since a handler may replace it.
    pub(super) fn announce_modules(&mut self) -> bool {
        let Some(built) = &mut self.state.built else {
            return true;
        };
        let (level, root) = (
            built.shown.level.clone(),
            built.root.instance_id_unchecked(),
        );
        let unannounced = std::mem::take(&mut built.unannounced);
        for (node, index) in
            module_scenes(unannounced.iter().filter_map(|it| it.get()).map(Gd::upcast))
        {
            if node.is_instance_valid() {
                let module = SeededMazeLevelModule::of(&level, index);
                self.lend()
                    .emit_signal("module_placed", vslice![node, module]);
            }
            if (self.state.built.as_ref())
                .is_none_or(|built| built.root.instance_id_unchecked() != root)
            {
                return false;
            }
        }
        true
    }
}
