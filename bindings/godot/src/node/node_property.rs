//! A property that names one of the game's nodes.

use godot::meta::ClassId;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::property::{Export, Var};

use super::scene::Weak;

/// It reads as `null` once the game has freed the node.
pub struct NodeProperty<T>(Option<Weak<T>>);

impl<T: GodotClass> NodeProperty<T> {
    pub fn get(&self) -> Option<Gd<T>> {
        self.0?.get()
    }
}

impl<T> Default for NodeProperty<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: GodotClass> GodotConvert for NodeProperty<T> {
    type Via = Option<Gd<T>>;

    fn godot_shape() -> GodotShape {
        Self::Via::godot_shape()
    }
}

impl<T: GodotClass> Var for NodeProperty<T> {
    type PubType = Self::Via;

    fn var_get(field: &Self) -> Self::Via {
        field.get()
    }

    fn var_set(field: &mut Self, node: Self::Via) {
        field.0 = node.as_ref().map(Weak::of);
    }

    fn var_pub_get(field: &Self) -> Self::Via {
        field.get()
    }

    fn var_pub_set(field: &mut Self, node: Self::Via) {
        Self::var_set(field, node);
    }
}

impl<T: Inherits<Node>> Export for NodeProperty<T> {
    fn as_node_class() -> Option<ClassId> {
        Some(T::class_id())
    }
}
