//! Maps from other tools: a floor as a byte for each tile or cell, row-major from the north-west.

use super::grid::{SmzCellRef, SmzGrid};
use super::level::SmzLevel;
use super::pointers::{copy_out, handle, read_optional, slice};
use super::status::{SmzError, create, guard};
use crate::base::error::{Result, ensure, error};
use crate::base::memory;
use crate::generate::level::{Level, RasterKind};

/// A byte for each cell: 0 for floor, and anything else for rock. Walls stand round the rock, and
/// along the map's edge.
pub const SMZ_RASTER_TILES: u32 = 0;
/// `2 * width + 1` by `2 * height + 1` bytes: 0 for open, and anything else for solid. Cell (x, y)
/// is at (2x + 1, 2y + 1), with its walls beside it and corners between those.
pub const SMZ_RASTER_THIN_WALLS: u32 = 1;
/// A byte for each cell: its `SMZ_WALL_` bits, or `SMZ_MASK_ROCK`.
pub const SMZ_RASTER_WALL_MASKS: u32 = 2;

/// Rock, among wall masks.
pub const SMZ_MASK_ROCK: u8 = 16;

const _: () = assert!(SMZ_MASK_ROCK == RasterKind::ROCK);

fn raster_kind(kind: u32) -> Result<RasterKind> {
    match kind {
        SMZ_RASTER_TILES => Ok(RasterKind::Tiles),
        SMZ_RASTER_THIN_WALLS => Ok(RasterKind::ThinWalls),
        SMZ_RASTER_WALL_MASKS => Ok(RasterKind::WallMasks),
        _ => Err(error!(
            InvalidArgument,
            "kind must be 0 (tiles), 1 (thin walls) or 2 (wall masks), but is {kind}"
        )),
    }
}

/// Makes a level of one floor from `width * height` bytes of an `SMZ_RASTER_` kind. Its parts need
/// not be joined. A cell that opens off the map or into rock is an exit.
///
/// `start` and `goals` count in cells. With a NULL `start`, it is the floor cell nearest to the
/// middle. With no goals, they are the exits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_from_raster(
    kind: u32,
    width: i32,
    height: i32,
    values: *const u8,
    value_count: usize,
    start: *const SmzCellRef,
    goals: *const SmzCellRef,
    goal_count: usize,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let goals = slice(goals, goal_count, "goals")?.iter();
        Level::from_raster(
            raster_kind(kind)?,
            width,
            height,
            slice(values, value_count, "values")?,
            read_optional(start).map(Into::into),
            &memory::collect(goals.map(|&goal| goal.into()))?,
        )
    })
}

/// Writes one floor as a raster of an `SMZ_RASTER_` kind, in which solid is 1. `capacity` must be
/// at least the grid's `width * height`, or for thin walls `(2 * width + 1) * (2 * height + 1)`.
///
/// `smz_level_from_raster` gives back the same walls and rock, except that tiles shut the exits.
/// Tiles are refused if a wall stands between two floor cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_to_raster(
    grid: *const SmzGrid,
    kind: u32,
    layer: i32,
    values: *mut u8,
    capacity: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        ensure!(!values.is_null(), InvalidArgument, "values is NULL");
        let raster = handle(grid, "grid")?.to_raster(raster_kind(kind)?, layer)?;
        ensure!(
            raster.len() <= capacity,
            InvalidArgument,
            "the raster has {} values, but capacity is {capacity}",
            raster.len()
        );
        copy_out(raster.into_iter(), values, capacity);
        Ok(())
    })
}
