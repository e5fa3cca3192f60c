//! Endless levels, their windows, and the streaming of their chunks.

use super::edit::{SmzEdit, edits_of};
use super::grid::{SmzCoord, SmzGrid};
use super::level::SmzLevel;
use super::pointers::{Handle, free, handle, handle_mut, mirrored, peek, write_optional};
use super::recipe::SmzRecipe;
use super::status::{SmzError, answer, create, guard};
use crate::generate::endless::Endless;
use crate::grid::{Coord, Grid, Window};
use crate::scene::Streamer;

/// A level without a size. Each window of it depends only on the recipe and the window's place, on
/// any thread and in any order.
pub struct SmzEndless;

impl Handle for SmzEndless {
    type Core = Endless;
}

/// Where a grid lies in an endless level.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzWindow {
    /// The endless level's column that is the grid's column 0.
    pub x: i64,
    /// The endless level's row that is the grid's row 0.
    pub y: i64,
    /// Cells on each side that only tell what lies round it. Geometry is built for the rest, which
    /// is its core.
    pub margin: i32,
    /// Zero.
    pub reserved: u32,
}

/// Makes an endless level from a copy of a recipe that has no size. A key that needs a size or an
/// end, such as `goal` or `locks`, is refused by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_endless_create(
    recipe: *const SmzRecipe,
    out: *mut *mut SmzEndless,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || Endless::new(handle(recipe, "recipe")?))
}

/// Makes a copy with more edits, made in order. Their cells are the endless level's, not a window's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_endless_edit(
    endless: *const SmzEndless,
    edits: *const SmzEdit,
    edit_count: usize,
    out: *mut *mut SmzEndless,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(endless, "endless")?.edited(&edits_of(edits, edit_count)?)
    })
}

/// Frees an endless level. Its windows live on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_endless_free(endless: *mut SmzEndless) {
    free(endless);
}

/// Makes a level of one rectangle on all floors, from its north-western cell at `x`, `y`. With a
/// kit, cells are tiles. It has no goal, and openings on its rim are no exits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_endless_window(
    endless: *const SmzEndless,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(endless, "endless")?.window(Coord::new(x, y), width, height)
    })
}

/// Makes the window whose core is the square of `size` cells from cell `x * size`, `y * size`, with
/// the margin that it needs for its geometry to meet its neighbours'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_endless_chunk(
    endless: *const SmzEndless,
    x: i32,
    y: i32,
    size: i32,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(endless, "endless")?.chunk(Coord::new(x, y), size)
    })
}

/// Gives 1 and writes the grid's place if it is a window of an endless level, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_window(grid: *const SmzGrid, out: *mut SmzWindow) -> u32 {
    let window = peek(grid).and_then(Grid::window);
    window.map_or(0, |Window { x, y, margin }| {
        let reserved = 0;
        write_optional(
            out,
            SmzWindow {
                x,
                y,
                margin,
                reserved,
            },
        );
        1
    })
}

/// Decides which chunks of an endless level to load and to drop. It builds nothing itself. It
/// changes, so one thread at a time may use it.
pub struct SmzStreamer;

impl Handle for SmzStreamer {
    type Core = Streamer;
}

/// Makes a streamer for chunks of `chunk_size` cells. It wants all of which any cell is within
/// `radius` cells, which is at most `SMZ_MAX_STREAMED_RADIUS` chunks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_streamer_create(
    chunk_size: i32,
    radius: i32,
    out: *mut *mut SmzStreamer,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || Streamer::new(chunk_size, radius))
}

/// Frees a streamer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_streamer_free(streamer: *mut SmzStreamer) {
    free(streamer);
}

/// A streamer's answer.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNextChunk {
    /// 1 if there is such a chunk, and otherwise 0.
    pub found: u32,
    /// Its column and row among the chunks.
    pub chunk: SmzCoord,
}

fn next_chunk(chunk: Option<Coord>) -> SmzNextChunk {
    SmzNextChunk {
        found: chunk.is_some().into(),
        chunk: mirrored(chunk.unwrap_or_default()),
    }
}

/// Writes the nearest chunk to cell `x`, `y` that should be loaded and is not. From now on it counts
/// as loaded. Call it as often in a frame as you have time for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_streamer_next_to_load(
    streamer: *mut SmzStreamer,
    x: i32,
    y: i32,
    out: *mut SmzNextChunk,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let streamer = handle_mut(streamer, "streamer")?;
        streamer.next_to_load(Coord::new(x, y)).map(next_chunk)
    })
}

/// Writes the farthest loaded chunk from cell `x`, `y`, if it is half a chunk past the radius. From
/// now on it counts as dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_streamer_next_to_drop(
    streamer: *mut SmzStreamer,
    x: i32,
    y: i32,
    out: *mut SmzNextChunk,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let streamer = handle_mut(streamer, "streamer")?;
        Ok(next_chunk(streamer.next_to_drop(Coord::new(x, y))))
    })
}

/// Counts the chunk in column `x` and row `y` as not loaded, so that it is given again: after an
/// edit, say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_streamer_forget(
    streamer: *mut SmzStreamer,
    x: i32,
    y: i32,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        handle_mut(streamer, "streamer")?.forget(Coord::new(x, y));
        Ok(())
    })
}
