//! Open rectangles, cleared out of a carved maze.
//!
//! The grid is cut into plots, and each room gets one to itself. So rooms spread over the maze,
//! and whether they fit depends on the sizes alone, never on the luck of the seed.

use super::LayoutOptions;
use crate::base::error::{Result, ensure};
use crate::base::memory;
use crate::base::seed::{Key, Stream, Words};
use crate::grid::{Area, CellRef, GridSize};

/// A rectangle of cells with no wall inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Room {
    /// Its westernmost column.
    pub x: i32,
    /// Its northernmost row.
    pub y: i32,
    /// Cells from west to east.
    pub width: i32,
    /// Cells from north to south.
    pub height: i32,
}

impl Room {
    pub(crate) fn of(area: Area) -> Self {
        Self {
            x: area.x,
            y: area.y,
            width: area.width,
            height: area.height,
        }
    }

    pub(crate) fn on_layer(self, layer: i32) -> Area {
        Area::new(CellRef::new(self.x, self.y, layer), self.width, self.height)
    }
}

fn plot_count(size: GridSize, plot_side: i32) -> i32 {
    (size.width() / plot_side) * (size.height() / plot_side)
}

pub(crate) fn ensure_space(size: GridSize, options: &LayoutOptions) -> Result<()> {
    let (wanted, least) = (options.rooms, options.room_min_size);
    let (fit, width, height) = (plot_count(size, least), size.width(), size.height());
    ensure!(
        wanted <= fit,
        DoesNotFit,
        "only {fit} of {wanted} rooms fit in {width} x {height} cells when each is at least {least} x {least}"
    );
    Ok(())
}

/// Where the rooms are, which are known to fit.
pub(crate) fn place(size: GridSize, key: &Key, options: &LayoutOptions) -> Result<Vec<Room>> {
    if options.rooms == 0 {
        return Ok(Vec::new());
    }
    let words = &mut key.words(Stream::Rooms);
    let mut plot_side = options.room_min_size;
    while plot_count(size, plot_side + 1) >= options.rooms {
        plot_side += 1;
    }
    let (columns, rows) = (size.width() / plot_side, size.height() / plot_side);
    let mut rooms = memory::with_capacity(options.rooms as usize)?;
    for plot in 0..columns * rows {
        let (plots_left, rooms_left) =
            (columns * rows - plot, options.rooms as usize - rooms.len());
        if (words.below(plots_left as u32) as usize) < rooms_left {
            let (x, width) = span(words, size.width(), plot % columns, columns, options);
            let (y, height) = span(words, size.height(), plot / columns, rows, options);
            rooms.push(Room {
                x,
                y,
                width,
                height,
            });
        }
    }
    Ok(rooms)
}

/// A room's start and length along one axis, in plot `plot` of the `plots` that share `cells`.
fn span(
    words: &mut Words,
    cells: i32,
    plot: i32,
    plots: i32,
    options: &LayoutOptions,
) -> (i32, i32) {
    let least = options.room_min_size;
    let start = plot * cells / plots;
    let plot_length = (plot + 1) * cells / plots - start;
    // Where a cell can be spared, it keeps this room from touching the next.
    let space = plot_length - i32::from(plot + 1 < plots && plot_length > least);
    let length = least + words.below((space.min(options.room_max_size) - least + 1) as u32) as i32;
    (
        start + words.below((space - length + 1) as u32) as i32,
        length,
    )
}
