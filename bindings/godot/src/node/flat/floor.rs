//! The nodes of one floor, and its bodies.

use std::collections::HashMap;

use godot::classes::{Polygon2D, RectangleShape2D, StaticBody2D};
use godot::prelude::*;
use seeded_maze::{TileShapes, Tiles};

use super::SeededMaze2D;
use super::building::Built;
use super::changes::Changes;
use super::plane::Plane;
use crate::answer::{Answer, refusal};
use crate::convert::narrow;
use crate::node::doors::set_present;
use crate::node::scene::Weak;

/// Each shape that a body gains costs as much as all that it has.
const SHAPES_PER_BODY: usize = 64;

pub struct Floor {
    pub tiles: Tiles,
    pub shapes: TileShapes,
    pub nodes: FloorNodes,
}

#[derive(Clone, Copy)]
pub struct FloorNodes {
    root: Weak<Node>,
    collision: Weak<Node>,
    pub doors: Weak<Node>,
    pub keys: Weak<Node>,
    pub props: Weak<Node>,
}

impl FloorNodes {
    fn new(level: Weak<Node2D>, layer: usize) -> Self {
        let mut root = group(&format!("Floor{layer}"));
        level
            .get()
            .into_iter()
            .for_each(|mut it| it.add_child(&root));
        Self {
            collision: add_group(&mut root, "Collision"),
            doors: add_group(&mut root, "Doors"),
            keys: add_group(&mut root, "Keys"),
            props: add_group(&mut root, "Props"),
            root: Weak::of(&root.upcast()),
        }
    }

    pub fn show(self, is_shown: bool) {
        set_present(self.root, is_shown);
    }
}

impl SeededMaze2D {
    /// Makes a floor, or changes the one that is there. Returns `false` if there was no need.
    pub(super) fn update_floor(
        &self,
        built: &mut Built,
        layer: usize,
        changes: &mut Changes,
    ) -> Answer<bool> {
        let (level, widths, plane) = (&built.level, &built.widths, &built.plane);
        let radius = if self.navigation_enabled {
            self.agent_radius
        } else {
            0.0
        };
        let tiles = level.tiles(layer as i32, widths)?;
        let shapes = TileShapes::new(level, layer as i32, widths, plane.in_tiles(radius)).map_err(
            |error| refusal!("counting in tiles of {} pixels, {error}", plane.tile_size),
        )?;
        let nodes = match built.floors.get(layer) {
            Some(old) if old.tiles == tiles && old.shapes == shapes => return Ok(false),
            Some(old) => old.nodes,
            None => FloorNodes::new(built.root, layer),
        };
        changes.empty(nodes.collision);
        if self.collision_enabled {
            self.make_bodies(&shapes, plane, |body| changes.add(nodes.collision, body))?;
        }
        let floor = Floor {
            tiles,
            shapes,
            nodes,
        };
        match built.floors.get_mut(layer) {
            Some(old) => *old = floor,
            None => built.floors.push(floor),
        }
        Ok(true)
    }

    fn make_bodies(
        &self,
        shapes: &TileShapes,
        plane: &Plane,
        mut add: impl FnMut(&Gd<StaticBody2D>),
    ) -> Answer<()> {
        let layer = narrow("collision_layer", self.collision_layer)?;
        let mask = narrow("collision_mask", self.collision_mask)?;
        let mut by_size = HashMap::new();
        for rects in [shapes.blocks(), shapes.thin_walls()]
            .concat()
            .chunks(SHAPES_PER_BODY)
        {
            let mut body = StaticBody2D::new_alloc();
            body.set_collision_layer(layer);
            body.set_collision_mask(mask);
            for rect in rects.iter().map(|&it| plane.rect(it)) {
                let shape = by_size.entry(rect.size.to_array().map(f32::to_bits));
                add_shape(
                    &mut body,
                    shape.or_insert_with(|| rectangle(rect.size)),
                    rect.center(),
                );
            }
            add(&body);
        }
        Ok(())
    }
}

pub fn group(name: &str) -> Gd<Node2D> {
    let mut group = Node2D::new_alloc();
    group.set_name(name);
    group
}

pub fn add_group(parent: &mut Gd<Node2D>, name: &str) -> Weak<Node> {
    let group = group(name);
    parent.add_child(&group);
    Weak::of(&group.upcast())
}

pub fn corners(rect: Rect2) -> [Vector2; 4] {
    let (first, last) = (rect.position, rect.end());
    [
        first,
        Vector2::new(last.x, first.y),
        last,
        Vector2::new(first.x, last.y),
    ]
}

/// One node that draws them all.
pub fn rectangles(rects: impl IntoIterator<Item = Rect2>, color: Color) -> Gd<Polygon2D> {
    let points: PackedVector2Array = rects.into_iter().flat_map(corners).collect();
    let quad = |first| PackedInt32Array::from_iter(first..first + 4).to_variant();
    let quads: VarArray = (0..points.len() as i32).step_by(4).map(quad).collect();
    let mut look = Polygon2D::new_alloc();
    look.set_polygon(&points);
    look.set_polygons(&quads);
    look.set_color(color);
    look
}

pub fn rectangle(size: Vector2) -> Gd<RectangleShape2D> {
    let mut shape = RectangleShape2D::new_gd();
    shape.set_size(size);
    shape
}

/// Returns the shape's owner.
pub fn add_shape(
    body: &mut Gd<StaticBody2D>,
    shape: &Gd<RectangleShape2D>,
    middle: Vector2,
) -> u32 {
    let itself = body.clone().upcast::<Object>();
    let owner = body.create_shape_owner(&itself);
    body.shape_owner_set_transform(owner, Transform2D::from_angle_origin(0.0, middle));
    body.shape_owner_add_shape(owner, shape);
    owner
}
