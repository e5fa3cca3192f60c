//! Giving a body its shapes, with the engine's methods called directly.
//!
//! The `godot` crate checks every object again in each call, which for a level's thousands of boxes
//! is a fifth of the whole build.

#![expect(unsafe_code)]

use std::ptr::{from_mut, from_ref, null_mut};

use godot::classes::{Shape3D, StaticBody3D};
use godot::prelude::*;
use godot::sys::{self, GDExtensionMethodBindPtr, interface_fn};

/// Methods of `CollisionObject3D`.
pub struct ShapeOwners {
    create: GDExtensionMethodBindPtr,
    set_transform: GDExtensionMethodBindPtr,
    add_shape: GDExtensionMethodBindPtr,
}

impl ShapeOwners {
    pub fn new() -> Self {
        let class = StringName::from("CollisionObject3D");
        // A hash stands for a signature, which every later Godot 4 still serves.
        let method = |name: &str, hash| {
            let name = StringName::from(name);
            // SAFETY: both names outlive the call.
            let method = unsafe {
                interface_fn!(classdb_get_method_bind)(class.string_sys(), name.string_sys(), hash)
            };
            assert!(!method.is_null(), "the engine lacks {class}.{name}");
            method
        };
        Self {
            create: method("create_shape_owner", 3429307534),
            set_transform: method("shape_owner_set_transform", 3616898986),
            add_shape: method("shape_owner_add_shape", 2566676345),
        }
    }

    /// Makes a body with these shapes, each of which has an owner of its own.
    pub fn body(&self, shapes: &[(&Gd<Shape3D>, Transform3D)]) -> Gd<StaticBody3D> {
        let body = StaticBody3D::new_alloc();
        let object = body.obj_sys();
        for (shape, place) in shapes {
            let (shape, mut owner) = (shape.obj_sys(), 0_i64);
            // SAFETY: no script knows of the body, and each shape is held by a reference. The
            // arguments are as the hashes say: an integer has 64 bits, and an object is its pointer.
            unsafe {
                let call = interface_fn!(object_method_bind_ptrcall);
                let result = from_mut(&mut owner).cast();
                call(self.create, object, [argument(&object)].as_ptr(), result);
                let arguments = [argument(&owner), argument(place)];
                call(self.set_transform, object, arguments.as_ptr(), null_mut());
                let arguments = [argument(&owner), argument(&shape)];
                call(self.add_shape, object, arguments.as_ptr(), null_mut());
            }
        }
        body
    }
}

fn argument<T>(value: &T) -> sys::GDExtensionConstTypePtr {
    from_ref(value).cast()
}
