//! Fields of view and explored cells.

use super::bytes::{SmzBytes, create_bytes};
use super::c_types::c_char;
use super::geometry::{SmzConfig, SmzVec3, vec3};
use super::grid::{SmzCellRef, SmzGrid, cell_ref};
use super::obstacles::SmzObstacles;
use super::options::{self, Options, flag};
use super::pointers::{
    self, Handle, free, handle, handle_mut, lend, mirrored, peek, read_optional, slice,
    write_optional,
};
use super::status::{SmzError, create, guard};
use crate::base::error::Result;
use crate::build::geometry::Vec3;
use crate::grid::CellRef;
use crate::query::vision::{Explored, FieldOfView, ViewOptions};

/// How far and how wide a field of view reaches.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzViewOptions {
    /// Set by `smz_view_options_init`.
    pub struct_size: u32,
    /// From the eye to the middle of the farthest cell that it sees, in cells. Default infinity.
    pub radius: f32,
    /// The whole width of the cone, in degrees. Default 360.
    pub angle: f32,
    /// The middle of a cone that is narrower than that, as a direction in the config's frame. Its
    /// length and its height do not matter.
    pub facing: SmzVec3,
    /// 1 gives walls, the posts at their ends and shut doors the config's wall thickness, as tiles
    /// have them. A cell is then only what lies between them. Default 0.
    pub thick_walls: u32,
}

impl Options for SmzViewOptions {
    type Core = ViewOptions;
    const INIT: &str = "smz_view_options_init";

    fn from_core(options: &ViewOptions) -> Self {
        Self {
            struct_size: 0,
            radius: options.radius,
            angle: options.angle,
            facing: mirrored(options.facing),
            thick_walls: options.thick_walls.into(),
        }
    }

    fn to_core(&self) -> Result<ViewOptions> {
        Ok(ViewOptions {
            radius: self.radius,
            angle: self.angle,
            facing: Vec3::new(self.facing.x, self.facing.y, self.facing.z),
            thick_walls: flag("thick_walls", self.thick_walls)?,
        })
    }
}

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_view_options_init(options: *mut SmzViewOptions, size: usize) {
    options::init(options, size);
}

/// A field of view: the cells that one eye sees on its layer, for fog of war and for guards.
///
/// Walls, rock and obstacles stop sight. Walls count as straight, and by default as thin. A line
/// that only touches the end of one is stopped too. Rock is seen where sight meets it. A look costs
/// what it sees, and allocates only if it needs more room than any before.
///
/// Unlike most handles, it changes. No other thread may use it during a look.
pub struct SmzFieldOfView;

impl Handle for SmzFieldOfView {
    type Core = FieldOfView;
}

/// Makes a field of view for grids of this one's size, which has seen nothing yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_field_of_view_create(
    grid: *const SmzGrid,
    out: *mut *mut SmzFieldOfView,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || FieldOfView::new(handle(grid, "grid")?))
}

/// Frees a field of view, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_field_of_view_free(view: *mut SmzFieldOfView) {
    free(view);
}

/// Sees the cells whose middles are in sight from the middle of `eye`. With no cone, one floor cell
/// sees another exactly when that one sees it. `obstacles` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_field_of_view_look_from_cell(
    view: *mut SmzFieldOfView,
    grid: *const SmzGrid,
    config: *const SmzConfig,
    eye: *const SmzCellRef,
    options: *const SmzViewOptions,
    obstacles: *const SmzObstacles,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let (config, options) = (options::options(config)?, options::options(options)?);
        let (grid, eye) = (handle(grid, "grid")?, cell_ref(eye, "eye")?);
        handle_mut(view, "view")?.look_from_cell(grid, &config, eye, &options, peek(obstacles))
    })
}

/// Sees the cells of which any part is in sight from a position. On a stair that has cells of its
/// own, it sees on both floors. `obstacles` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_field_of_view_look_from_point(
    view: *mut SmzFieldOfView,
    grid: *const SmzGrid,
    config: *const SmzConfig,
    eye: *const SmzVec3,
    options: *const SmzViewOptions,
    obstacles: *const SmzObstacles,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let (config, options) = (options::options(config)?, options::options(options)?);
        let (grid, eye) = (handle(grid, "grid")?, vec3(eye, "eye")?);
        handle_mut(view, "view")?.look_from_point(grid, &config, eye, &options, peek(obstacles))
    })
}

/// Lends the cells that the last look saw, each once, until the next look. The eye's own is among them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_field_of_view_cells(
    view: *const SmzFieldOfView,
    count: *mut usize,
) -> *const SmzCellRef {
    lend(peek(view).map(FieldOfView::cells), count)
}

/// Returns 1 if the last look saw a cell, and otherwise 0, in constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_field_of_view_contains(
    view: *const SmzFieldOfView,
    cell: *const SmzCellRef,
) -> u32 {
    let given = peek(view).zip(read_optional(cell));
    given.is_some_and(|(view, cell)| view.contains(cell)).into()
}

/// The cells that a player has seen so far, for fog of war and a minimap. It works with any grid of
/// its size, such as an edited copy.
///
/// Unlike most handles, it changes. No other thread may use it during `smz_explored_add`.
pub struct SmzExplored;

impl Handle for SmzExplored {
    type Core = Explored;
}

/// Makes a set of explored cells that has none of a grid's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_create(
    grid: *const SmzGrid,
    out: *mut *mut SmzExplored,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || Explored::new(handle(grid, "grid")?))
}

/// Frees a set of explored cells, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_free(explored: *mut SmzExplored) {
    free(explored);
}

/// Adds cells, such as those of a field of view, and writes how many were new to `added`, unless that
/// is NULL. It allocates nothing. If one is outside the grid, none is added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_add(
    explored: *mut SmzExplored,
    cells: *const SmzCellRef,
    cell_count: usize,
    added: *mut usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let cells = slice(cells.cast::<CellRef>(), cell_count, "cells")?;
        write_optional(added, handle_mut(explored, "explored")?.add(cells)?);
        Ok(())
    })
}

/// Returns 1 if a cell is explored, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_contains(
    explored: *const SmzExplored,
    cell: *const SmzCellRef,
) -> u32 {
    let given = peek(explored).zip(read_optional(cell));
    given.is_some_and(|(it, cell)| it.contains(cell)).into()
}

/// Lends a byte for each cell, in the order of `smz_grid_cells`: 255 if it is explored, and otherwise
/// 0. Each layer is thus a texture for fog of war. Adding cells does not move the array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_mask(
    explored: *const SmzExplored,
    count: *mut usize,
) -> *const u8 {
    lend(peek(explored).map(Explored::mask), count)
}

/// Makes bytes for a saved game, which every later release reads on every platform. They name
/// `grid`, the level as it now is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_to_bytes(
    explored: *const SmzExplored,
    grid: *const SmzGrid,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || {
        handle(explored, "explored")?.to_bytes(handle(grid, "grid")?)
    })
}

/// Restores what `smz_explored_to_bytes` saved. It refuses damaged bytes, and those of a level with
/// other walls, connectors or doors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_explored_from_bytes(
    grid: *const SmzGrid,
    bytes: *const c_char,
    length: usize,
    out: *mut *mut SmzExplored,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        Explored::from_bytes(
            handle(grid, "grid")?,
            pointers::bytes(bytes, length, "bytes")?,
        )
    })
}
