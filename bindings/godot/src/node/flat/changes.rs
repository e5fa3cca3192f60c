//! Nodes that are to enter and leave the level. That runs the game's scripts, which may ask about the
//! maze, so it waits until the node knows all of them.

use godot::prelude::*;

use crate::node::scene::Weak;

#[derive(Default)]
pub struct Changes {
    /// Each with its parent.
    added: Vec<(Weak<Node>, Gd<Node>)>,
    removed: Vec<Weak<Node>>,
}

impl Changes {
    pub fn add(&mut self, parent: Weak<Node>, node: &Gd<impl Inherits<Node>>) {
        self.added.push((parent, node.clone().upcast()));
    }

    pub fn remove(&mut self, node: Weak<impl Inherits<Node>>) {
        (self.removed).extend(node.get().map(|it| Weak::of(&it.upcast())));
    }

    pub fn empty(&mut self, parent: Weak<Node>) {
        let children = parent.get().map(|it| it.get_children()).unwrap_or_default();
        (self.removed).extend(children.iter_shared().map(|it| Weak::of(&it)));
    }

    /// What the game has taken out of the level, as into a backpack, is the game's.
    pub fn apply(mut self, root: Weak<Node2D>) {
        for mut node in self.removed.drain(..).filter_map(Weak::get) {
            if root.get().is_some_and(|it| it.is_ancestor_of(&node))
                && let Some(mut parent) = node.get_parent()
            {
                parent.remove_child(&node);
                node.queue_free();
            }
        }
        for (parent, node) in self.added.drain(..) {
            match parent.get() {
                Some(mut parent) => parent.add_child(&node),
                None => node.free(),
            }
        }
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        self.added.drain(..).for_each(|(_, node)| node.free());
    }
}
