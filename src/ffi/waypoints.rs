//! Waypoints: a path of cells as a line in the world that a character can walk.

use super::geometry::{SmzConfig, SmzVec3};
use super::grid::{SmzCellRef, SmzGrid, convert_each};
use super::options::options;
use super::pointers::{Handle, free, handle, lend, peek, slice};
use super::status::{SmzError, create};
use crate::build::geometry::Vec3;

/// The line that a character's feet follow along a path.
pub struct SmzWaypoints;

impl Handle for SmzWaypoints {
    type Core = Vec<Vec3>;
}

/// Finds the line along `cells`, such as `smz_path_cells` lends, or an agent's cell and the next in
/// a flow field. A cell that is not one step from the one before gives `SMZ_ERROR_UNREACHABLE`.
///
/// It starts and ends at `smz_grid_standing_place`. It runs through the middle of each cell, round
/// any stair or hole by the walkway, and through each connector that the path takes. Only a fall or
/// a jump is a vertical segment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_waypoints_find(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    cells: *const SmzCellRef,
    cell_count: usize,
    out: *mut *mut SmzWaypoints,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let cells = slice(cells, cell_count, "cells")?;
        let path = convert_each(cells, "cell", |&cell| Ok(cell.into()))?;
        handle(grid, "grid")?.waypoints(&options(config)?, &path)
    })
}

/// Frees waypoints, and all that they lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_waypoints_free(waypoints: *mut SmzWaypoints) {
    free(waypoints);
}

/// Lends the points, in walking order. No point repeats the one before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_waypoints_points(
    waypoints: *const SmzWaypoints,
    count: *mut usize,
) -> *const SmzVec3 {
    lend(peek(waypoints).map(Vec::as_slice), count)
}
