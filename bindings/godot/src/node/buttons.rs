//! The inspector's buttons, which can be undone.

use godot::classes::{EditorInterface, EditorUndoRedoManager};
use godot::init::is_editor_hint;
use godot::prelude::*;

use super::SeededMaze3D;
use super::lending::Lend;
use super::lifecycle::random_seed;

impl SeededMaze3D {
    pub(super) fn press_new_seed(&mut self) {
        let Some(mut history) = begin_action("New Maze Seed") else {
            return;
        };
        let this = self.to_gd();
        if self.has_recipe() {
            history.add_do_property(&this, "override_seed", &true.to_variant());
        }
        history.add_do_property(&this, "seed", &random_seed().to_variant());
        history.add_undo_property(&this, "seed", &self.seed.to_variant());
        history.add_undo_property(&this, "override_seed", &self.override_seed.to_variant());
        self.commit(history);
    }

    pub(super) fn press_make_recipe(&mut self) {
        let recipe = match self.to_recipe() {
            Ok(recipe) => recipe,
            Err(refusal) => return refusal.report(),
        };
        let Some(mut history) = begin_action("Make Maze Recipe") else {
            return;
        };
        let this = self.to_gd();
        history.add_do_property(&this, "recipe", &recipe.to_variant());
        history.add_undo_property(&this, "recipe", &self.recipe.to_variant());
        self.commit(history);
    }

    pub(super) fn press_bake(&mut self) {
        let this = self.to_gd().upcast::<Node>();
        let scene = this.get_owner().unwrap_or(this.clone());
        let mut baked = match self.bake() {
            Ok(baked) => baked,
            Err(refusal) => return refusal.report(),
        };
        let Some(mut history) = begin_action("Bake Maze") else {
            return baked.free();
        };
        // The root of a scene can have no sibling.
        let parent = this.get_parent().filter(|_| this != scene);
        if parent.is_none() {
            baked.set_transform(Transform3D::IDENTITY);
        }
        let parent = parent.unwrap_or(this.clone());

        history.add_do_method(&parent, "add_child", vslice![baked, true]);
        history.add_do_property(&baked, "owner", &scene.to_variant());
        for node in baked.find_children("*").iter_shared() {
            if node.get_owner() == Some(baked.clone().upcast()) {
                history.add_do_property(&node, "owner", &scene.to_variant());
            }
        }
        history.add_do_reference(&baked);
        history.add_undo_method(&parent, "remove_child", vslice![baked]);
        history.add_do_property(&this, "auto_generate", &false.to_variant());
        history.add_undo_property(&this, "auto_generate", &self.auto_generate.to_variant());
        self.commit(history);
    }

    fn commit(&mut self, mut history: Gd<EditorUndoRedoManager>) {
        // The action calls this node's setters, which need the borrow back.
        let _lent = self.lend();
        history.commit_action();
    }
}

/// Starts a step in the editor's history. A running game has none.
fn begin_action(name: &str) -> Option<Gd<EditorUndoRedoManager>> {
    let mut history =
        is_editor_hint().then(|| EditorInterface::singleton().get_editor_undo_redo())??;
    history.create_action(name);
    Some(history)
}
