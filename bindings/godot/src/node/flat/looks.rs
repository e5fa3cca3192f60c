//! What is seen of the floor that is shown: its tiles, thin walls and shadows. They are those of a level
//! in which each shut secret door is a wall, so that nothing gives one away.

use godot::classes::occluder_polygon_2d::CullMode;
use godot::classes::{LightOccluder2D, OccluderPolygon2D, TileSet};
use godot::prelude::*;
use seeded_maze::{CellRef, Door, DoorKind, Edit, Side, TileShapes, Tiles};

use super::SeededMaze2D;
use super::building::Built;
use super::changes::Changes;
use super::floor::rectangles;
use super::painting::Palette;
use crate::answer::{Answer, Refusal};
use crate::convert::narrow;
use crate::node::scene::Weak;

pub struct Looks {
    group: Weak<Node>,
    /// `None` without a tile set.
    palette: Option<Palette>,
    /// `None` without occluders.
    light_mask: Option<u32>,
    /// The doors that are shown as walls.
    hidden: Vec<Door>,
    /// The tiles that are shown.
    tiles: Option<Tiles>,
}

impl Looks {
    /// Takes points that have solid on their right. Light falls on the wall, and stops at its far side.
    pub fn occluder(&self, points: &PackedVector2Array) -> Option<Gd<LightOccluder2D>> {
        let mask = self.light_mask?;
        let mut polygon = OccluderPolygon2D::new_gd();
        polygon.set_polygon(points);
        polygon.set_cull_mode(CullMode::COUNTER_CLOCKWISE);
        let mut occluder = LightOccluder2D::new_alloc();
        occluder.set_occluder_polygon(&polygon);
        occluder.set_occluder_light_mask(mask.cast_signed());
        // A distance field would take a loop round floor for solid.
        occluder.set_as_sdf_collision(false);
        // The editor would shade the same.
        occluder.set_self_modulate(Color::TRANSPARENT_BLACK);
        Some(occluder)
    }
}

impl SeededMaze2D {
    pub(super) fn looks(&self, group: Weak<Node>, tile_set: Option<&Gd<TileSet>>) -> Answer<Looks> {
        let light_mask = narrow("occluder_light_mask", self.occluder_light_mask)?;
        Ok(Looks {
            group,
            palette: tile_set.map(|it| self.palette(it)).transpose()?,
            light_mask: self.occluders_enabled.then_some(light_mask),
            hidden: Vec::new(),
            tiles: None,
        })
    }

    pub(super) fn looks_like_wall(&self, door: &Door) -> bool {
        door.kind == DoorKind::Secret && self.secret_door_scene.is_none()
    }

    pub(super) fn follow_secret_doors(&mut self) {
        if (self.built()).is_ok_and(|built| built.looks.hidden != self.hidden_doors(built)) {
            self.show_looks();
        }
    }

    pub(super) fn show_looks(&mut self) {
        let Ok(built) = self.built() else { return };
        let hidden = self.hidden_doors(built);
        let disguise = (!hidden.is_empty()).then(|| walled_up(built, self.layer as i32, &hidden));
        let disguise = disguise.and_then(|it| it.map_err(Refusal::report).ok());
        let floor = &built.floors[self.layer as usize];
        let (tiles, shapes) = match &disguise {
            Some((tiles, shapes)) => (tiles.clone(), shapes),
            None => (floor.tiles.clone(), &floor.shapes),
        };
        self.look_nodes(built, &tiles, shapes).apply(built.root);
        if let Some(Built { looks, .. }) = &mut self.state.built {
            (looks.hidden, looks.tiles) = (hidden, Some(tiles));
        }
        self.repaint();
    }

    /// Sets only the tiles that differ from those that it has painted.
    pub(super) fn repaint(&mut self) {
        if let (Some(Built { looks, .. }), Some(map)) = (&self.state.built, self.state.tile_map)
            && let (Some(palette), Some(tiles)) = (&looks.palette, &looks.tiles)
        {
            self.state.painted.paint(map, palette, tiles);
        }
    }

    fn hidden_doors(&self, built: &Built) -> Vec<Door> {
        let is_shut = |door: usize| {
            let obstacles = self.play.obstacles.as_ref();
            obstacles.is_some_and(|it| it.bind().state.get().obstacles.is_door_shut(door))
        };
        let places = built.floors[self.layer as usize].shapes.doors().iter();
        let numbers = places.map(|it| it.door as usize);
        let doors = numbers.map(|it| (it, built.level.grid().doors()[it]));
        let hidden = doors.filter(|(number, door)| self.looks_like_wall(door) && is_shut(*number));
        hidden.map(|(_, door)| door).collect()
    }

    fn look_nodes(&self, built: &Built, tiles: &Tiles, shapes: &TileShapes) -> Changes {
        let (Built { looks, plane, .. }, mut changes) = (built, Changes::default());
        changes.empty(looks.group);
        if looks.palette.is_none() {
            changes.add(looks.group, &self.plain_picture(tiles, plane));
        }
        let thin_walls = shapes.thin_walls().iter().map(|&it| plane.rect(it));
        let mut thin_walls = rectangles(thin_walls, self.wall_color);
        thin_walls.set_name("ThinWalls");
        changes.add(looks.group, &thin_walls);
        let outlines = shapes.outlines().iter();
        for occluder in outlines.map_while(|it| looks.occluder(&plane.points(shapes.points_of(it))))
        {
            changes.add(looks.group, &occluder);
        }
        changes
    }
}

fn walled_up(built: &Built, layer: i32, doors: &[Door]) -> Answer<(Tiles, TileShapes)> {
    let close = |door: &Door| {
        let (CellRef { x, y, .. }, side) = (door.cell, door.side);
        let east = i32::from(matches!(side, Side::North | Side::South));
        let cell = move |step| CellRef::new(x + step * east, y + step * (1 - east), layer);
        (0..door.width).map(move |step| Edit::Close(cell(step), side))
    };
    let level = (built.level).edited(&Vec::from_iter(doors.iter().flat_map(close)))?;
    let shapes = TileShapes::new(&level, layer, &built.widths, 0.0)?;
    Ok((level.tiles(layer, &built.widths)?, shapes))
}
