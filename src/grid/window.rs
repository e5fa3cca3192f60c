//! Where a grid lies in an endless level.

use super::{Area, CellRef, Door, Grid, GridSize};
use crate::base::error::{Result, ensure, ensure_in_range};
use crate::base::seed::mix;

/// The place of a grid that is a window of an endless level. Openings on its rim are no exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// The endless level's column that is the grid's column 0.
    pub x: i64,
    /// The endless level's row that is the grid's row 0.
    pub y: i64,
    /// Cells on each side that only tell what lies round it. Geometry is built for the rest, which
    /// is its core.
    pub margin: i32,
}

impl Window {
    /// The farthest that a window may begin from the endless level's origin, margin included.
    const REACH: u64 = 1 << 32;

    /// A layer's cells in a grid of this size, less the margin.
    pub(crate) fn core(self, size: GridSize, layer: i32) -> Area {
        let margin = self.margin;
        let [width, height] = [size.width(), size.height()].map(|it| it - 2 * margin);
        Area::new(CellRef::new(margin, margin, layer), width, height)
    }

    /// The endless level's column and row of one of its cells.
    pub(crate) fn place(self, cell: CellRef) -> [i64; 2] {
        [self.x + i64::from(cell.x), self.y + i64::from(cell.y)]
    }

    /// Random bits that depend on a key, and on where one of its cells lies in the endless level.
    pub(crate) fn hash(self, key: u64, cell: CellRef) -> u64 {
        let [x, y] = self.place(cell);
        let parts = [cell.layer.into(), x, y].into_iter();
        parts.fold(key, |bits, part| mix(bits.wrapping_add_signed(part)))
    }
}

impl Door {
    /// The cell whose chunk it belongs to: as for a wall, the one south or east of where it begins.
    pub(crate) fn home(self) -> CellRef {
        let first = self.ends()[0];
        CellRef::new(first.x, first.y, self.cell.layer)
    }
}

impl Grid {
    pub(crate) fn with_window(self, window: Option<Window>) -> Result<Self> {
        if let Some(Window { x, y, margin }) = window {
            let shorter = self.size.width().min(self.size.height());
            ensure_in_range("the margin", margin, 0..=(shorter - 1) / 2)?;
            ensure!(
                x.unsigned_abs().max(y.unsigned_abs()) <= Window::REACH,
                InvalidArgument,
                "the origin ({x}, {y}) must lie within {} cells of (0, 0)",
                Window::REACH
            );
        }
        Ok(Self { window, ..self })
    }

    pub(crate) fn with_flights_beyond(self, flights_beyond: bool) -> Self {
        Self {
            flights_beyond,
            ..self
        }
    }

    pub(crate) fn has_flights_beyond(&self) -> bool {
        self.flights_beyond
    }

    /// Whether its holes and floors are built as in a level with stairwells. All windows of an endless
    /// level agree on that, whether or not they show one.
    pub(crate) fn is_built_for_flights(&self) -> bool {
        self.flights_beyond || self.has_stairwells()
    }

    /// Its place, if it is a window of an endless level.
    pub fn window(&self) -> Option<Window> {
        self.window
    }

    /// Cells on each side that no geometry is built for.
    pub(crate) fn margin(&self) -> i32 {
        self.window.map_or(0, |window| window.margin)
    }

    /// Whether what stands in a cell is its own to build, rather than a neighbouring chunk's.
    pub(crate) fn owns(&self, cell: CellRef) -> bool {
        self.margin() == 0 || self.core(cell.layer).contains(cell)
    }

    /// How many of its doors are its own to build. A chunk lists those first.
    pub(crate) fn own_door_count(&self) -> usize {
        self.doors()
            .iter()
            .take_while(|it| self.owns(it.home()))
            .count()
    }

    /// A layer's cells, less the margin if it is a window.
    pub(crate) fn core(&self, layer: i32) -> Area {
        (self.window).map_or(self.size.area(layer), |it| it.core(self.size, layer))
    }
}
