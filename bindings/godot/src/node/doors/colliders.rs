//! What stops a body at a door.

use godot::classes::{Area3D, BoxShape3D, CollisionShape3D, PhysicsBody3D, StaticBody3D};
use godot::prelude::*;

use crate::node::scene::Weak;

const SHEET_THICKNESS: f32 = 0.02;
/// More than a body moves in a frame.
const PORCH_DEPTH: f32 = 1.0;

/// Adds a box that stands on the floor, with its middle at `z`.
pub fn add_box(parent: &mut Node3D, size: Vector3, z: f32) {
    let mut shape = BoxShape3D::new_gd();
    shape.set_size(size);
    let mut node = CollisionShape3D::new_alloc();
    node.set_name("Shape");
    node.set_shape(&shape);
    node.set_position(Vector3::new(0.0, size.y / 2.0, z));
    parent.add_child(&node);
}

/// A sheet across a door that lets a body pass while it touches a porch on the +Z side. One-sided
/// triangles would not do: Godot Physics stops a character at their backs too.
pub fn one_way_sheet(size: Vector3, layer: u32) -> Gd<StaticBody3D> {
    let deep = |z| Vector3 { z, ..size };
    let mut sheet = StaticBody3D::new_alloc();
    sheet.set_name("OneWay");
    sheet.set_collision_layer(layer);
    sheet.set_collision_mask(0);
    add_box(&mut sheet, deep(SHEET_THICKNESS), -SHEET_THICKNESS);

    let mut porch = Area3D::new_alloc();
    porch.set_collision_layer(0);
    porch.set_collision_mask(u32::MAX);
    add_box(
        &mut porch,
        deep(PORCH_DEPTH),
        PORCH_DEPTH / 2.0 + SHEET_THICKNESS,
    );
    let weak = Weak::of(&sheet);
    for (signal, may_pass) in [("body_entered", true), ("body_exited", false)] {
        let listener = move |arguments: &[&Variant]| {
            let body = arguments[0].try_to::<Gd<PhysicsBody3D>>();
            match (weak.get(), body) {
                (Some(mut sheet), Ok(body)) if may_pass => {
                    sheet.add_collision_exception_with(&body)
                }
                (Some(mut sheet), Ok(body)) => sheet.remove_collision_exception_with(&body),
                _ => {}
            }
        };
        // The level may be built on one thread and played on another, where there are threads.
        #[cfg(not(target_family = "wasm"))]
        let listener = Callable::from_sync_fn(signal, listener);
        #[cfg(target_family = "wasm")]
        let listener = Callable::from_fn(signal, listener);
        porch.connect(signal, &listener);
    }
    sheet.add_child(&porch);
    sheet
}
