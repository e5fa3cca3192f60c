//! Two dimensions: a layer as tiles of any width, and the shapes that a 2D engine needs round them.

use super::colliders::SmzTiles;
use super::grid::{SmzArea, SmzCellRef, SmzCoord};
use super::level::SmzLevel;
use super::options::{self, Options};
use super::pointers::{Handle, copy_out, free, handle, lend, mirror, mirrored, peek, read};
use super::status::{SmzError, answer, create};
use crate::base::error::Result;
use crate::build::tiles::{
    TileConnector, TileDoor, TileOptions, TilePolygon, TileRect, TileShapes, Tiles, Vec2,
};
use crate::grid::Coord;

/// The mark of a room's floor.
pub const SMZ_TILE_MARK_ROOM: u8 = 1;
/// An opening in which a door stands. If walls take no tiles, it is on the door's own side.
pub const SMZ_TILE_MARK_DOOR: u8 = 2;
/// A key's cell.
pub const SMZ_TILE_MARK_KEY: u8 = 4;
/// A stair or a jump that leads up.
pub const SMZ_TILE_MARK_UP: u8 = 8;
/// A stair that leads down.
pub const SMZ_TILE_MARK_DOWN: u8 = 16;
/// A drop or a jump that leads down.
pub const SMZ_TILE_MARK_HOLE: u8 = 32;
/// The start's cell.
pub const SMZ_TILE_MARK_START: u8 = 64;
/// Each goal's cell.
pub const SMZ_TILE_MARK_GOAL: u8 = 128;

const _: () = assert!(
    SMZ_TILE_MARK_ROOM == Tiles::ROOM
        && SMZ_TILE_MARK_DOOR == Tiles::DOOR
        && SMZ_TILE_MARK_KEY == Tiles::KEY
        && SMZ_TILE_MARK_UP == Tiles::UP
        && SMZ_TILE_MARK_DOWN == Tiles::DOWN
        && SMZ_TILE_MARK_HOLE == Tiles::HOLE
        && SMZ_TILE_MARK_START == Tiles::START
        && SMZ_TILE_MARK_GOAL == Tiles::GOAL
);

/// How a level's cells become tiles.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzTileOptions {
    /// Set by `smz_tile_options_init`.
    pub struct_size: u32,
    /// Tiles across a cell, from 1 to 64. Default 1.
    pub corridor_width: i32,
    /// Tiles across a wall, from 0 to 64. With 0 only rock is solid, and other walls are thin.
    /// Default -1, which is 0 for a level that has modules, or no wall between two floor cells, as
    /// an imported tile map. For any other it is 1.
    pub wall_width: i32,
}

impl Options for SmzTileOptions {
    type Core = TileOptions;
    const INIT: &str = "smz_tile_options_init";

    fn from_core(options: &TileOptions) -> Self {
        Self {
            struct_size: 0,
            corridor_width: options.corridor_width,
            wall_width: options.wall_width.unwrap_or(-1),
        }
    }

    fn to_core(&self) -> Result<TileOptions> {
        Ok(TileOptions {
            corridor_width: self.corridor_width,
            wall_width: Some(self.wall_width).filter(|&it| it != -1),
        })
    }
}

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_options_init(options: *mut SmzTileOptions, size: usize) {
    options::init(options, size);
}

/// Builds the tiles of one layer, with corridors and walls as wide as `options` say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tiles_from_level(
    level: *const SmzLevel,
    layer: i32,
    options: *const SmzTileOptions,
    out: *mut *mut SmzTiles,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(level, "level")?.tiles(layer, &options::options(options)?)
    })
}

/// Tiles across a wall: what the options said, or else what suits the level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tiles_wall_width(tiles: *const SmzTiles) -> i32 {
    peek(tiles).map_or(0, Tiles::wall_width)
}

/// Lends the `SMZ_TILE_MARK_` bits of each tile, row-major. A solid tile has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tiles_marks(tiles: *const SmzTiles, count: *mut usize) -> *const u8 {
    lend(peek(tiles).map(Tiles::marks), count)
}

/// Copies for each tile which of its neighbours are solid if it is, or open if it is. All is open
/// outside.
///
/// North is 1, east 2, south 4 and west 8, which is all that a set of 16 tiles needs. North-east is
/// 16, south-east 32, south-west 64 and north-west 128, each only if both sides beside it count
/// too, so there are 47 masks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tiles_copy_masks(
    tiles: *const SmzTiles,
    buffer: *mut u8,
    capacity: usize,
) -> usize {
    peek(tiles).map_or(0, |tiles| {
        copy_out(tiles.masks(), buffer, capacity);
        tiles.values().len()
    })
}

/// Gives the square of tiles that a cell has, without its walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tiles_cell_to_tiles(
    tiles: *const SmzTiles,
    cell: *const SmzCoord,
    out: *mut SmzArea,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let (tiles, SmzCoord { x, y }) = (handle(tiles, "tiles")?, read(cell, "cell")?);
        tiles.cell_to_tiles(Coord::new(x, y)).map(mirrored)
    })
}

/// Gives the cell that a tile belongs to. For a tile of a wall or an opening it is the nearest, and
/// of two as near, the one to the east or the south.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tiles_tile_to_cell(
    tiles: *const SmzTiles,
    tile: *const SmzCoord,
    out: *mut SmzCellRef,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let (tiles, SmzCoord { x, y }) = (handle(tiles, "tiles")?, read(tile, "tile")?);
        tiles.tile_to_cell(Coord::new(x, y)).map(mirrored)
    })
}

/// A point, in tiles from the north-western corner of the first.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzVec2 {
    /// To the east.
    pub x: f32,
    /// To the south.
    pub y: f32,
}
mirror!(SmzVec2 = Vec2 { x, y });

/// A rectangle, in tiles from the north-western corner of the first.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzTileRect {
    /// Its western edge.
    pub x: f32,
    /// Its northern edge.
    pub y: f32,
    /// From west to east.
    pub width: f32,
    /// From north to south.
    pub height: f32,
}
mirror!(
    SmzTileRect = TileRect {
        x,
        y,
        width,
        height
    }
);

/// A closed loop: a range of `smz_tile_shapes_points`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzTilePolygon {
    /// Where its points begin.
    pub first_point: u32,
    /// How many it has, 4 or more.
    pub point_count: u32,
    /// The index in `smz_grid_doors` of the door that a navigation polygon lies in, or else -1.
    pub door: i32,
}
mirror!(
    SmzTilePolygon = TilePolygon {
        first_point,
        point_count,
        door
    }
);

/// A door among tiles.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzTileDoor {
    /// Its index in `smz_grid_doors`.
    pub door: u32,
    /// What it fills while it is shut.
    pub rect: SmzTileRect,
    /// A point on the edge of the navigation polygons on its own side. A link from here can replace
    /// the door's polygons, as it must for a one-way door.
    pub from: SmzVec2,
    /// The point across from it, on the far side.
    pub to: SmzVec2,
}
mirror!(
    SmzTileDoor = TileDoor {
        door,
        rect,
        from,
        to
    }
);

/// A stair or a hole by which a layer of tiles can be left.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzTileConnector {
    /// Its index in `smz_grid_connectors`.
    pub connector: u32,
    /// The floor that it takes: its stairwell, or else the cell at this end.
    pub rect: SmzTileRect,
    /// The cell at its other end.
    pub to: SmzCellRef,
}
mirror!(
    SmzTileConnector = TileConnector {
        connector,
        rect,
        to
    }
);

/// One layer's collision, light occluders and navigation, which agree with its tiles. The unit is a
/// tile: tile (x, y) reaches from (x, y) to (x + 1, y + 1).
pub struct SmzTileShapes;

impl Handle for SmzTileShapes {
    type Core = TileShapes;
}

/// Builds the shapes of one layer, for an agent whose radius in tiles is under half a corridor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_build(
    level: *const SmzLevel,
    layer: i32,
    options: *const SmzTileOptions,
    agent_radius: f32,
    out: *mut *mut SmzTileShapes,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let (level, options) = (handle(level, "level")?, options::options(options)?);
        TileShapes::new(level, layer, &options, agent_radius)
    })
}

/// Frees shapes, and all that they lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_free(shapes: *mut SmzTileShapes) {
    free(shapes);
}

/// Lends merged rectangles that cover each solid tile once, to collide with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_blocks(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzTileRect {
    lend(peek(shapes).map(TileShapes::blocks), count)
}

/// If walls take no tiles, lends those that no rock shows: between two floor cells, and along the
/// map's edge. They are an eighth of a tile thick. Collide with them, and draw them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_thin_walls(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzTileRect {
    lend(peek(shapes).map(TileShapes::thin_walls), count)
}

/// Lends the edges of all that is solid, thin walls included, to cast shadows from. Solid is on
/// their right: on a map they go clockwise round it, and anticlockwise round floor that it encloses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_outlines(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzTilePolygon {
    lend(peek(shapes).map(TileShapes::outlines), count)
}

/// Lends convex polygons, clockwise on a map, that cover where the agent's centre may go. Those that
/// touch share a whole edge. Without a door's own, nothing leads through it. Stairs and holes count
/// as floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_polygons(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzTilePolygon {
    lend(peek(shapes).map(TileShapes::polygons), count)
}

/// Lends the points of the outlines and the polygons.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_points(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzVec2 {
    lend(peek(shapes).map(TileShapes::points), count)
}

/// Lends the doors on this layer, in order. The other shapes leave them open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_doors(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzTileDoor {
    lend(peek(shapes).map(TileShapes::doors), count)
}

/// Lends the stairs and holes that lead from this layer, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_tile_shapes_connectors(
    shapes: *const SmzTileShapes,
    count: *mut usize,
) -> *const SmzTileConnector {
    lend(peek(shapes).map(TileShapes::connectors), count)
}
