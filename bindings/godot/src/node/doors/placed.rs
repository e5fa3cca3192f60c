//! Setting the nodes of doors and keys to the game's state, in two dimensions or three.

use godot::classes::StaticBody3D;
use godot::classes::node::ProcessMode;
use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::DoorKind;

use crate::answer::refusal;
use crate::node::scene::Weak;

const SET_OPEN: &str = "_set_open";

/// The nodes that follow one door.
pub struct PlacedDoor<Body = StaticBody3D> {
    pub body: Weak<Body>,
    /// `None` if it stays as it is.
    pub look: Option<Weak<Node>>,
    /// Its navigation region, or a one-way door's link.
    pub gate: Option<Weak<Node>>,
    /// Its light occluder.
    pub shadow: Option<Weak<Node>>,
    pub collision_layer: u32,
}

pub struct PlacedKey<Key = Node3D> {
    pub node: Weak<Key>,
    pub look: Weak<Node>,
}

impl Clone for PlacedKey {
    fn clone(&self) -> Self {
        *self
    }
}

impl Copy for PlacedKey {}

impl<Body> Clone for PlacedDoor<Body> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Body> Copy for PlacedDoor<Body> {}

impl<Body: Inherits<Node>> PlacedDoor<Body> {
    pub fn new(body: &Gd<Body>, kind: DoorKind, look: &Gd<Node>, collision_layer: u32) -> Self {
        // Open is how a one-way door usually is, and it must still be seen.
        let follows = kind != DoorKind::OneWay || look.has_method(SET_OPEN);
        Self {
            body: Weak::of(body),
            look: follows.then(|| Weak::of(look)),
            gate: None,
            shadow: None,
            collision_layer,
        }
    }

    /// This may run the game's own script.
    pub fn show(self, open: bool, at_once: bool) {
        // Unlike disabling a shape, this is allowed in an area's `body_entered`.
        if let Some(body) = self.body.get() {
            let layer = if open { 0 } else { self.collision_layer };
            body.upcast::<Node>()
                .set("collision_layer", &layer.to_variant());
        }
        for (node, property, value) in [
            (self.gate, "enabled", open),
            (self.shadow, "visible", !open),
        ] {
            if let Some(mut node) = node.and_then(Weak::get) {
                node.set(property, &value.to_variant());
            }
        }
        let Some(mut look) = self.look.and_then(Weak::get) else {
            return;
        };
        if !look.has_method(SET_OPEN) {
            set_present(Weak::of(&look), !open);
        } else if look.is_node_ready()
            && !is_editor_hint()
            && look.try_call(SET_OPEN, vslice![open, at_once]).is_err()
        {
            refusal!("a door's scene must declare {SET_OPEN}(open: bool, at_once: bool)").report();
        }
    }
}

/// Disabling a node takes its colliders out of the world, which must wait for physics to finish.
pub fn set_present(node: Weak<Node>, present: bool) {
    let Some(mut node) = node.get() else { return };
    let mode = match present {
        true => ProcessMode::INHERIT,
        false => ProcessMode::DISABLED,
    };
    node.set("visible", &present.to_variant());
    match node.is_inside_tree() {
        true => node.set_deferred("process_mode", &mode.to_variant()),
        false => node.set_process_mode(mode),
    }
}
