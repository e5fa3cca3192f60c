//! Layouts: one floor of a maze, generated or authored.

use super::c_types::c_char;
use super::grid::{SmzCell, SmzCoord, SmzGrid, SmzWallEdit, wall_edits};
use super::options::{self, Options, flag};
use super::pointers::{
    Handle, bytes, copy_out, free, handle, lend, lend_handle, mirror, mirrored, peek, slice,
    write_optional,
};
use super::status::{SmzError, create};
use crate::base::error::Result;
use crate::generate::layout::{Connection, Layout, LayoutOptions, Passage, Room};
use crate::grid::{Coord, Sides};

/// One floor of a maze.
pub struct SmzLayout;

impl Handle for SmzLayout {
    type Core = Layout;
}

/// How a layout is generated. The same options are needed to get a seed's maze again.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzLayoutOptions {
    /// Set by `smz_layout_options_init`.
    pub struct_size: u32,
    /// How often the growing tree carves on from its newest cell, in thousandths: 0 gives short,
    /// branching corridors and 1000 long, winding ones. Default 700.
    pub bias: i32,
    /// 1 leaves an even width or height even. Default 0: it grows by one.
    pub exact_size: u32,
    /// The `SMZ_SIDE_` bits of the sides that get an exit, or 0 for none. Default `SMZ_SIDES_ALL`.
    pub exits: u32,
    /// The share of dead ends that is opened into loops, in thousandths, 0 to 1000. Default 0.
    pub braid: i32,
    /// How many rectangular rooms there are, from 0. Default 0.
    pub rooms: i32,
    /// The minimum width and height of a room, in cells, from 2. Default 3.
    pub room_min_size: i32,
    /// The maximum width and height of a room, in cells, from `room_min_size`. Default 5.
    pub room_max_size: i32,
}

impl Options for SmzLayoutOptions {
    type Core = LayoutOptions;
    const INIT: &str = "smz_layout_options_init";

    fn from_core(options: &LayoutOptions) -> Self {
        Self {
            struct_size: 0,
            bias: options.bias,
            exact_size: options.exact_size.into(),
            exits: options.exits.bits().into(),
            braid: options.braid,
            rooms: options.rooms,
            room_min_size: options.room_min_size,
            room_max_size: options.room_max_size,
        }
    }

    fn to_core(&self) -> Result<LayoutOptions> {
        Ok(LayoutOptions {
            bias: self.bias,
            exact_size: flag("exact_size", self.exact_size)?,
            exits: Sides::try_from(self.exits).map_err(|error| error.within("exits"))?,
            braid: self.braid,
            rooms: self.rooms,
            room_min_size: self.room_min_size,
            room_max_size: self.room_max_size,
        })
    }
}

/// An open wall between two cells.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzPassage {
    /// The cell that it was carved from.
    pub from: SmzCoord,
    /// The neighbour that it was carved into.
    pub to: SmzCoord,
    /// The `SMZ_SIDE_` of `from` that it opens.
    pub direction: u32,
}
mirror!(
    SmzPassage = Passage {
        from,
        to,
        direction
    }
);

/// One step through an open side.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzConnection {
    /// Where the step ends. Through an exit, that is outside the grid.
    pub to: SmzCoord,
    /// The `SMZ_SIDE_` that it leaves by.
    pub direction: u32,
}
mirror!(SmzConnection = Connection { to, direction });

/// A rectangle of cells with no wall inside it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzRoom {
    /// Its westernmost column.
    pub x: i32,
    /// Its northernmost row.
    pub y: i32,
    /// Cells from west to east.
    pub width: i32,
    /// Cells from north to south.
    pub height: i32,
}
mirror!(
    SmzRoom = Room {
        x,
        y,
        width,
        height
    }
);

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_options_init(options: *mut SmzLayoutOptions, size: usize) {
    options::init(options, size);
}

/// Generates a maze. By default it is perfect, with every cell reachable and no loop, and has an
/// exit on each side.
///
/// `width` and `height` are from 2 to `SMZ_MAX_SIDE`, and an even one grows by one. With
/// `exact_size` they are from 3. `seed` is any `seed_length` bytes, and gives the same maze on every
/// machine and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_generate(
    width: i32,
    height: i32,
    seed: *const c_char,
    seed_length: usize,
    options: *const SmzLayoutOptions,
    out: *mut *mut SmzLayout,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        Layout::generate_with(
            width,
            height,
            bytes(seed, seed_length, "seed")?,
            &options::options(options)?,
        )
    })
}

/// Builds a layout from `width * height` masks of `SMZ_WALL_` bits, row-major.
///
/// Any size from 1 x 1 is valid, and so are loops and unreachable parts, but neighbours must agree
/// on the wall between them. Each cell with an open outer wall is an exit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_from_wall_masks(
    width: i32,
    height: i32,
    masks: *const u8,
    mask_count: usize,
    out: *mut *mut SmzLayout,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        Layout::from_wall_masks(width, height, slice(masks, mask_count, "masks")?)
    })
}

/// Makes a copy with the edits made in order, for doors and for walls that break. Exits and
/// passages follow the walls; the centre and the rooms stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_edit(
    layout: *const SmzLayout,
    edits: *const SmzWallEdit,
    edit_count: usize,
    out: *mut *mut SmzLayout,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(layout, "layout")?.edited(&wall_edits(edits, edit_count)?)
    })
}

/// Frees a layout, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_free(layout: *mut SmzLayout) {
    free(layout);
}

/// Lends the grid, which pathfinding, meshes and pictures take.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_grid(layout: *const SmzLayout) -> *const SmzGrid {
    lend_handle(peek(layout).map(Layout::grid))
}

/// Cells from west to east.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_width(layout: *const SmzLayout) -> i32 {
    peek(layout).map_or(0, Layout::width)
}

/// Cells from north to south.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_height(layout: *const SmzLayout) -> i32 {
    peek(layout).map_or(0, Layout::height)
}

/// Lends every cell, row-major.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_cells(
    layout: *const SmzLayout,
    count: *mut usize,
) -> *const SmzCell {
    lend(peek(layout).map(Layout::cells), count)
}

/// Writes the cell where carving began, and where the solution starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_center(layout: *const SmzLayout, out: *mut SmzCoord) {
    write_optional(
        out,
        mirrored(peek(layout).map(Layout::center).unwrap_or_default()),
    );
}

/// Lends the cells that open to the outside. Generated ones come in the order north, east, south,
/// west.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_exits(
    layout: *const SmzLayout,
    count: *mut usize,
) -> *const SmzCoord {
    lend(peek(layout).map(Layout::exits), count)
}

/// Lends the rooms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_rooms(
    layout: *const SmzLayout,
    count: *mut usize,
) -> *const SmzRoom {
    lend(peek(layout).map(Layout::rooms), count)
}

/// Copies up to `capacity` wall masks, row-major, and returns how many there are. With the width
/// and the height, they are the compact way to save a layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_copy_wall_masks(
    layout: *const SmzLayout,
    buffer: *mut u8,
    capacity: usize,
) -> usize {
    peek(layout).map_or(0, |layout| {
        copy_out(layout.wall_masks(), buffer, capacity);
        layout.cells().len()
    })
}

/// Copies up to `capacity` passages, and returns how many there are. The carved ones come in
/// carving order, then any others row-major.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_copy_passages(
    layout: *const SmzLayout,
    buffer: *mut SmzPassage,
    capacity: usize,
) -> usize {
    peek(layout).map_or(0, |layout| {
        copy_out(layout.passages().map(mirrored), buffer, capacity);
        layout.passage_count()
    })
}

/// Copies up to `capacity` steps that can be taken from a cell, clockwise from north, and returns
/// how many there are: at most 4, and none from outside the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_copy_connections(
    layout: *const SmzLayout,
    x: i32,
    y: i32,
    buffer: *mut SmzConnection,
    capacity: usize,
) -> usize {
    peek(layout).map_or(0, |layout| {
        copy_out(
            layout.connections(Coord::new(x, y)).map(mirrored),
            buffer,
            capacity,
        );
        layout.connections(Coord::new(x, y)).count()
    })
}

/// A 64-bit hash of the size and the walls, the same on every machine and in every release, so that
/// two players can check that they have the same maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_fingerprint(layout: *const SmzLayout) -> u64 {
    peek(layout).map_or(0, |layout| layout.fingerprint().0)
}
