//! The nodes that stand for doors and keys.

use std::f32::consts::FRAC_PI_2;

use godot::classes::StaticBody2D;
use godot::prelude::*;
use seeded_maze::{Door, DoorKind, MarkerKind, TileDoor};

use super::SeededMaze2D;
use super::building::Built;
use super::changes::Changes;
use super::floor::{add_shape, corners, rectangle, rectangles};
use crate::answer::Answer;
use crate::convert::{narrow, or_minus_one};
use crate::data::key_id;
use crate::node::doors::{PlacedDoor, PlacedKey, by_id, color_by_id, color_of};
use crate::node::scene::{Weak, instantiate_as};

/// A plain key's bow, shank and teeth, in sixteenths of a tile from its middle.
const KEY_PARTS: [[f32; 4]; 6] = [
    [-6.0, -3.0, 5.0, 1.5],
    [-6.0, 1.5, 5.0, 1.5],
    [-6.0, -3.0, 1.5, 6.0],
    [-2.5, -3.0, 1.5, 6.0],
    [-1.0, -0.75, 7.0, 1.5],
    [3.0, 0.0, 2.0, 3.0],
];

/// A door that a [SeededMaze2D] has placed. A ray that hits a shut door has this as its collider.
///
/// Its origin is the middle of the opening, and -Y leads out of its own cell. Your scene for the
/// door is its child `Look`, and so reads these properties from `get_parent()`.
///
/// If the root of that scene has a method `_set_open(open: bool, at_once: bool)`, it is called at
/// each change, and with `at_once` when the door is placed or restored. Otherwise the scene is
/// hidden and disabled while the door is open. To open it, call [method SeededMaze2D.open_door].
#[derive(GodotClass)]
#[class(tool, init, base = StaticBody2D)]
pub struct SeededMazeDoor2D {
    /// Its index in [method SeededMaze2D.get_doors] and [method SeededMazeGrid.get_doors].
    #[var(no_set)]
    number: i64,
    /// [constant SeededMaze.DOOR_LOCKED] or the like.
    #[var(no_set)]
    kind: i64,
    /// The [member SeededMazeKey2D.id] that opens it, or -1 if it is not locked.
    #[var(no_set)]
    key_id: i64,
    /// The width and the depth of its opening.
    #[var(no_set)]
    size: Vector2,
    /// The colour of its key, or else of its kind.
    #[var(no_set)]
    color: Color,
    base: Base<StaticBody2D>,
}

/// A key that a [SeededMaze2D] has placed. Its scene is hidden and disabled once it is taken.
///
/// Your scene for the key is its child `Look`, and so reads these properties from `get_parent()`.
/// To pick it up, call [method SeededMaze2D.take_key], or set [member SeededMaze2D.player].
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct SeededMazeKey2D {
    /// Its index in [method SeededMaze2D.get_keys] and [method SeededMazeGrid.get_keys].
    #[var(no_set)]
    number: i64,
    /// It opens the doors whose [member SeededMazeDoor2D.key_id] is this.
    #[var(no_set)]
    id: i64,
    /// One of [member SeededMaze2D.key_colors].
    #[var(no_set)]
    color: Color,
    base: Base<Node2D>,
}

impl SeededMaze2D {
    /// Keeps the nodes of the doors that had the same numbers `before`.
    pub(super) fn place_doors(
        &self,
        built: &mut Built,
        before: &[Door],
        changes: &mut Changes,
    ) -> Answer<()> {
        let doors = built.level.grid().doors();
        let mut old = std::mem::replace(&mut built.doors, vec![None; doors.len()]);
        for place in built.floors.iter().flat_map(|it| it.shapes.doors()) {
            let (number, door) = (place.door as usize, &doors[place.door as usize]);
            let kept = (old.get_mut(number)).and_then(|it| it.take_if(|_| before[number] == *door));
            built.doors[number] = match kept {
                Some(kept) => Some(kept),
                None => Some(self.place_door(built, door, place, changes)?),
            };
        }
        (old.into_iter().flatten()).for_each(|it| changes.remove(it.body));
        Ok(())
    }

    fn place_door(
        &self,
        built: &Built,
        door: &Door,
        place: &TileDoor,
        changes: &mut Changes,
    ) -> Answer<PlacedDoor<SeededMazeDoor2D>> {
        let collision_layer = narrow("collision_layer", self.collision_layer)?;
        let (rect, turns) = (built.plane.rect(place.rect), door.side.index());
        let size = match turns % 2 {
            0 => rect.size,
            _ => Vector2::new(rect.size.y, rect.size.x),
        };
        let transform = Transform2D::from_angle_origin(turns as f32 * FRAC_PI_2, rect.center());
        let color = match key_id(door) {
            Some(id) => color_by_id(&self.key_colors, id),
            None if door.kind == DoorKind::Secret => self.wall_color,
            None => color_of(door.kind),
        };
        let mut body = SeededMazeDoor2D::new_alloc();
        {
            let mut it = body.bind_mut();
            (it.number, it.kind) = (place.door.into(), door.kind as i64);
            (it.key_id, it.size, it.color) = (or_minus_one(key_id(door)), size, color);
        }
        changes.add(built.floors[door.cell.layer as usize].nodes.doors, &body);
        body.set_name(&format!("Door{}", place.door));
        body.set_collision_mask(0);
        body.set_transform(transform);
        add_shape(&mut body.clone().upcast(), &rectangle(size), Vector2::ZERO);

        let opening = Rect2::new(-size / 2.0, size);
        let mut look = match self.door_scene(door) {
            Some(scene) => instantiate_as::<Node2D>("a door's scene", &scene)?,
            None if self.looks_like_wall(door) => Node2D::new_alloc(),
            None => rectangles([opening], color).upcast(),
        };
        look.set_name("Look");
        body.add_child(&look);
        if door.kind == DoorKind::OneWay {
            body.add_child(&one_way_sheet(size, collision_layer));
        }
        let occluder = (!self.looks_like_wall(door)).then(|| corners(opening).into());
        let occluder = occluder.and_then(|it| built.looks.occluder(&it));
        occluder.iter().for_each(|it| body.add_child(it));
        Ok(PlacedDoor {
            shadow: occluder.map(|it| Weak::of(&it.upcast())),
            ..PlacedDoor::new(&body, door.kind, &look.upcast(), collision_layer)
        })
    }

    pub(super) fn place_keys(&self, built: &mut Built, changes: &mut Changes) -> Answer<()> {
        for (number, key) in (0..).zip(built.level.grid().keys()) {
            let color = color_by_id(&self.key_colors, key.id);
            let mut node = SeededMazeKey2D::new_alloc();
            {
                let mut it = node.bind_mut();
                (it.number, it.id, it.color) = (number, key.id.into(), color);
            }
            changes.add(built.floors[key.cell.layer as usize].nodes.keys, &node);
            node.set_name(&format!("Key{number}"));
            let place = built.markers.of_kind(MarkerKind::Key)[number as usize];
            node.set_position(built.plane.flatten(place.position));
            let mut look = match by_id(&self.key_scenes, key.id) {
                Some(scene) => instantiate_as::<Node2D>("a key's scene", &scene)?,
                None => plain_key(built.plane.tile_size / 16.0, color),
            };
            look.set_name("Look");
            node.add_child(&look);
            let (node, look) = (Weak::of(&node), Weak::of(&look.upcast()));
            built.keys.push(PlacedKey { node, look });
        }
        Ok(())
    }
}

/// Stops only what comes from -Y.
fn one_way_sheet(size: Vector2, collision_layer: u32) -> Gd<StaticBody2D> {
    let mut sheet = StaticBody2D::new_alloc();
    sheet.set_name("OneWay");
    sheet.set_collision_layer(collision_layer);
    sheet.set_collision_mask(0);
    let owner = add_shape(&mut sheet, &rectangle(size), Vector2::ZERO);
    sheet.shape_owner_set_one_way_collision(owner, true);
    sheet.shape_owner_set_one_way_collision_margin(owner, 1.0);
    sheet
}

fn plain_key(unit: Vector2, color: Color) -> Gd<Node2D> {
    let part = |[x, y, width, height]: [f32; 4]| {
        Rect2::new(
            Vector2::new(x, y) * unit,
            Vector2::new(width, height) * unit,
        )
    };
    rectangles(KEY_PARTS.map(part), color).upcast()
}
