//! A layer as solid and open tiles, for tile maps and grid pathfinding.

use crate::base::error::{Result, ensure};
use crate::base::memory;
use crate::grid::{Cell, CellRef, Corner, Grid, Joint, Rock, Side};

/// One layer as `2 * width + 1` by `2 * height + 1` tiles.
///
/// Cell `(x, y)` is tile `(2x + 1, 2y + 1)`. The tiles between cells are their walls, and a corner
/// is solid if any wall meets it. A flight of stairs is a dead end on each of its floors.
///
/// ```
/// let tiles = seeded_maze::Layout::generate(21, 11, "level-1")?.grid().tiles(0)?;
/// assert_eq!((tiles.width(), tiles.height()), (43, 23));
/// assert!(tiles.is_solid(0, 0) && !tiles.is_solid(1, 1));
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    width: i32,
    height: i32,
    values: Vec<u8>,
}

impl Tiles {
    /// Tiles from west to east.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Tiles from north to south.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// 1 for each solid tile and 0 for each open one, row-major.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// Whether a tile is solid. All is open outside the raster.
    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.values[(y * self.width + x) as usize] == 1
    }
}

impl Grid {
    /// One layer as solid and open tiles.
    pub fn tiles(&self, layer: i32) -> Result<Tiles> {
        let size = self.size();
        let last = size.layers() - 1;
        ensure!(
            (0..=last).contains(&layer),
            OutsideGrid,
            "the layer must be from 0 to {last}, but is {layer}"
        );
        let (width, height) = (2 * size.width() + 1, 2 * size.height() + 1);
        let mut values = memory::filled(0, width as usize * height as usize)?;
        for y in 0..=size.height() {
            for x in 0..=size.width() {
                let arms = Joint::at(self, Rock::Solid, layer, Corner { x, y }).arms();
                let cell = self.cell(CellRef::new(x, y, layer));
                let solid = cell.is_some_and(Cell::is_rock);
                let mut set = |dx: i32, dy: i32, walled: bool| {
                    values[((2 * y + dy) * width + 2 * x + dx) as usize] = u8::from(walled | solid);
                };
                set(0, 0, !arms.is_empty());
                if x < size.width() {
                    set(1, 0, arms.contains(Side::East));
                }
                if y < size.height() {
                    set(0, 1, arms.contains(Side::South));
                }
                if cell.is_some() {
                    set(1, 1, false);
                }
            }
        }
        Ok(Tiles {
            width,
            height,
            values,
        })
    }
}

/// The cells that touch a tile. A cell's own tile gives that cell four times.
pub(super) fn cells_around(grid: &Grid, layer: i32, column: i32, row: i32) -> [Option<Cell>; 4] {
    [(1, 1), (0, 1), (1, 0), (0, 0)]
        .map(|(dx, dy)| grid.cell(CellRef::new((column - dx) >> 1, (row - dy) >> 1, layer)))
}
