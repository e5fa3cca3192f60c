use std::collections::BTreeMap;

use godot::classes::{BoxShape3D, CollisionShape3D, ConcavePolygonShape3D, Shape3D, StaticBody3D};
use godot::prelude::*;
use seeded_maze::{ColliderPart, Colliders, Vec3};

use super::shape_owners::ShapeOwners;
use crate::convert::{AsGodot, all};

/// Freeing a body takes time in the square of its shapes.
const SHAPES_PER_BODY: usize = 64;

/// What bodies collide with, from [method SeededMazeGrid.build_colliders].
///
/// Straight walls, solid cells, floors and ceilings are merged boxes. Curved walls and stairs are
/// triangles. Stairs are ramps, which a [CharacterBody3D] climbs with no code for steps.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeColliders {
    pub colliders: Colliders,
}

#[godot_api]
impl SeededMazeColliders {
    /// Returns the boxes.
    #[func]
    fn get_boxes(&self) -> Array<Aabb> {
        all(self.colliders.boxes())
    }

    /// Returns the triangles, for [method ConcavePolygonShape3D.set_faces].
    #[func]
    fn get_faces(&self) -> PackedVector3Array {
        let parts = self.colliders.parts().iter();
        parts
            .flat_map(|part| faces(&self.colliders, part))
            .collect()
    }

    /// Returns new bodies, whose names start with their kind and layer, as `Wall0` or `Floor1`. Add
    /// them to a scene, or free them. They can be saved only if they are made [param with_nodes]
    /// for their shapes, which is several times slower.
    #[func]
    fn create_bodies(&self, #[opt(default = false)] with_nodes: bool) -> Array<Gd<StaticBody3D>> {
        let holder = match with_nodes {
            true => Holder::Node,
            false => Holder::Body,
        };
        let (mut maker, parts) = (BodyMaker::new(holder), self.colliders.parts().iter());
        parts
            .flat_map(|part| maker.bodies(&self.colliders, part, ""))
            .collect()
    }
}

fn faces(colliders: &Colliders, part: &ColliderPart) -> impl Iterator<Item = Vector3> {
    let positions = &colliders.positions()[part.vertex_range()];
    let indices = colliders.indices()[part.index_range()].iter();
    indices.map(|&index| positions[index as usize].godot())
}

pub struct BodyMaker {
    pub holder: Holder,
    /// Thousands of walls come in a few dozen sizes.
    by_size: BTreeMap<[u32; 3], Gd<Shape3D>>,
    owners: ShapeOwners,
}

impl BodyMaker {
    pub fn new(holder: Holder) -> Self {
        Self {
            holder,
            by_size: BTreeMap::new(),
            owners: ShapeOwners::new(),
        }
    }

    /// The bodies of one part, whose names end with `suffix`.
    pub fn bodies(
        &mut self,
        colliders: &Colliders,
        part: &ColliderPart,
        suffix: &str,
    ) -> Vec<Gd<StaticBody3D>> {
        let key = |size: Vec3| [size.x, size.y, size.z].map(f32::to_bits);
        let boxes = colliders.boxes()[part.box_range()].iter();
        for solid in boxes.clone() {
            let shape = self.by_size.entry(key(solid.size));
            shape.or_insert_with(|| box_shape(solid.size.godot()));
        }
        let triangles = (part.index_count > 0).then(|| concave_shape(colliders, part));
        let at = |origin| Transform3D {
            origin,
            ..Transform3D::IDENTITY
        };
        let shapes: Vec<_> = boxes
            .map(|solid| (&self.by_size[&key(solid.size)], at(solid.center.godot())))
            .chain(triangles.iter().map(|shape| (shape, Transform3D::IDENTITY)))
            .collect();
        let kind = GString::from(part.kind.name()).capitalize();
        let body = |(number, shapes)| {
            let mut body = match self.holder {
                Holder::Body => self.owners.body(shapes),
                Holder::Node => body_of_nodes(shapes),
            };
            body.set_name(&format!("{kind}{}Body{number}{suffix}", part.layer));
            body
        };
        let groups = shapes.chunks(SHAPES_PER_BODY).enumerate();
        groups.map(body).collect()
    }
}

fn box_shape(size: Vector3) -> Gd<Shape3D> {
    let mut shape = BoxShape3D::new_gd();
    shape.set_size(size);
    shape.upcast()
}

fn concave_shape(colliders: &Colliders, part: &ColliderPart) -> Gd<Shape3D> {
    let mut shape = ConcavePolygonShape3D::new_gd();
    shape.set_faces(&faces(colliders, part).collect());
    shape.upcast()
}

/// What holds a body's shapes.
#[derive(Clone, Copy)]
pub enum Holder {
    /// The body itself, which is quick, but is not saved with a scene.
    Body,
    /// A child node for each.
    Node,
}

fn body_of_nodes(shapes: &[(&Gd<Shape3D>, Transform3D)]) -> Gd<StaticBody3D> {
    let mut body = StaticBody3D::new_alloc();
    for (number, &(shape, place)) in shapes.iter().enumerate() {
        let mut node = CollisionShape3D::new_alloc();
        node.set_name(&format!("Shape{number}"));
        node.set_shape(shape);
        node.set_transform(place);
        body.add_child(&node);
    }
    body
}
