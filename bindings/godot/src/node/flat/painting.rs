//! Showing a floor: on the game's tile map, or in plain colours.

use godot::classes::canvas_item::TextureFilter;
use godot::classes::image::Format;
use godot::classes::tile_set::TileShape;
use godot::classes::{Image, ImageTexture, Sprite2D, TileMapLayer, TileSet};
use godot::prelude::*;
use seeded_maze::{Tiles, draw_below};

use super::plane::Plane;
use super::terrain::Terrain;
use super::{NO_TILE, SeededMaze2D};
use crate::answer::{Answer, refusal};
use crate::convert::narrow;
use crate::node::scene::Weak;

/// What shows through the plain floor, and how much. The first that a tile has counts.
const TINTS: [(u8, Color, f64); 5] = [
    (Tiles::DOWN, Color::from_rgb(0.85, 0.45, 0.2), 0.8),
    (Tiles::HOLE, Color::BLACK, 0.7),
    (Tiles::UP, Color::from_rgb(0.4, 0.65, 0.9), 0.8),
    (Tiles::GOAL, Color::from_rgb(0.3, 0.8, 0.45), 0.7),
    (Tiles::ROOM, Color::WHITE, 0.08),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub source: i32,
    pub coords: Vector2i,
    pub alternative: i32,
}

enum Brush {
    Plain(Option<Tile>),
    Terrain(Terrain),
}

pub struct Palette {
    wall: Brush,
    floor: Brush,
    /// The first whose mark a tile has replaces the floor's.
    marked: Vec<(u8, Tile)>,
    salt: u32,
}

/// What the node has put on a map.
#[derive(Default)]
pub struct Painted {
    map: Option<Weak<TileMapLayer>>,
    width: usize,
    /// Row-major.
    tiles: Vec<Option<Tile>>,
}

impl Painted {
    pub fn erase(&mut self) {
        self.set(std::iter::repeat(None));
        *self = Self::default();
    }

    /// Until it is erased, it must be given tiles of the same size.
    pub fn paint(&mut self, map: Weak<TileMapLayer>, palette: &Palette, tiles: &Tiles) {
        if self.map.is_some_and(|it| it.id() != map.id()) {
            self.erase();
        }
        (self.map, self.width) = (Some(map), tiles.width() as usize);
        self.tiles.resize(tiles.values().len(), None);
        let masks = tiles.masks().enumerate();
        self.set(masks.map(|(index, mask)| palette.tile(tiles, index, mask)));
    }

    /// Sets those that differ. A tile that the game has put there is the game's.
    fn set(&mut self, wanted: impl Iterator<Item = Option<Tile>>) {
        let Some(mut map) = self.map.and_then(Weak::get) else {
            return;
        };
        for (index, (painted, wanted)) in self.tiles.iter_mut().zip(wanted).enumerate() {
            if *painted == wanted {
                continue;
            }
            let place = Vector2i::new((index % self.width) as i32, (index / self.width) as i32);
            let source = map.get_cell_source_id(place);
            let present = (source != -1).then(|| Tile {
                source,
                coords: map.get_cell_atlas_coords(place),
                alternative: map.get_cell_alternative_tile(place),
            });
            let is_ours = present.is_none() || present == *painted;
            *painted = wanted.filter(|_| is_ours);
            match wanted {
                _ if !is_ours => {}
                Some(tile) => (map.set_cell_ex(place).source_id(tile.source))
                    .atlas_coords(tile.coords)
                    .alternative_tile(tile.alternative)
                    .done(),
                None => map.erase_cell(place),
            }
        }
    }
}

impl Palette {
    fn tile(&self, tiles: &Tiles, index: usize, mask: u8) -> Option<Tile> {
        let marked = (self.marked.iter()).find(|it| it.0 & tiles.marks()[index] != 0);
        let brush = match tiles.values()[index] {
            1 => &self.wall,
            _ => &self.floor,
        };
        marked.map(|it| it.1).or_else(|| match brush {
            Brush::Plain(tile) => *tile,
            Brush::Terrain(terrain) => Some(terrain.tile(mask, self.luck(index))),
        })
    }

    /// From 0 to under 1. A draw for each tile would cost more than painting it.
    fn luck(&self, index: usize) -> f32 {
        let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x9e37_79b1);
        (stir(stir(stir(index as u32 ^ self.salt))) >> 8) as f32 / (1 << 24) as f32
    }
}

impl SeededMaze2D {
    pub(super) fn palette(&self, tile_set: &Gd<TileSet>) -> Answer<Palette> {
        if tile_set.get_tile_shape() != TileShape::SQUARE {
            return Err(refusal!("the tile set's tile_shape must be square"));
        }
        let source = narrow("source_id", self.source_id)?;
        let plain = |name: &str, coords: Vector2i| {
            if coords == NO_TILE {
                return Ok(None);
            }
            let atlas = tile_set
                .has_source(source)
                .then(|| tile_set.get_source(source));
            match atlas.flatten().is_some_and(|it| it.has_tile(coords)) {
                true => Ok(Some(Tile {
                    source,
                    coords,
                    alternative: 0,
                })),
                false => Err(refusal!(
                    "{name} is {coords}, but source {source} of the tile set has no such tile"
                )),
            }
        };
        let brush = |terrain, name, coords| match terrain {
            -1 => plain(name, coords).map(Brush::Plain),
            _ => Terrain::new(tile_set, self.terrain_set, terrain).map(Brush::Terrain),
        };
        let mut marked = Vec::new();
        for (mark, name, coords) in [
            (Tiles::DOWN, "down_tile", self.down_tile),
            (Tiles::HOLE, "hole_tile", self.hole_tile),
            (Tiles::UP, "up_tile", self.up_tile),
            (Tiles::ROOM, "room_tile", self.room_tile),
        ] {
            marked.extend(plain(name, coords)?.map(|tile| (mark, tile)));
        }
        Ok(Palette {
            wall: brush(self.wall_terrain, "wall_tile", self.wall_tile)?,
            floor: brush(self.floor_terrain, "floor_tile", self.floor_tile)?,
            marked,
            salt: draw_below(self.get_seed_in_use()?, "tiles", 0, u32::MAX)?,
        })
    }

    pub(super) fn plain_picture(&self, tiles: &Tiles, plane: &Plane) -> Gd<Sprite2D> {
        let color = |(&solid, &marks): (&u8, &u8)| match TINTS.iter().find(|it| it.0 & marks != 0) {
            _ if solid == 1 => self.wall_color,
            Some(&(_, tint, share)) => self.floor_color.lerp(tint, share),
            None => self.floor_color,
        };
        let colors = tiles.values().iter().zip(tiles.marks()).map(color);
        let bytes = Vec::from_iter(colors.flat_map(|it| [it.r8(), it.g8(), it.b8(), it.a8()]));
        let image = Image::create_from_data(
            tiles.width(),
            tiles.height(),
            false,
            Format::RGBA8,
            &bytes.into(),
        );
        let mut sprite = sheet("Plain", plane);
        sprite.set_texture(
            image
                .and_then(|it| ImageTexture::create_from_image(&it))
                .as_ref(),
        );
        sprite.set_texture_filter(TextureFilter::NEAREST);
        sprite.set_z_index(-1);
        sprite
    }
}

/// A sprite with a pixel for each tile.
pub fn sheet(name: &str, plane: &Plane) -> Gd<Sprite2D> {
    let mut sprite = Sprite2D::new_alloc();
    sprite.set_name(name);
    sprite.set_centered(false);
    sprite.set_scale(plane.tile_size);
    sprite
}
