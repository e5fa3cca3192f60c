//! Which square blocks of a grid have any wall, so that a search can skip open ground and solid rock.

use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Corner, GridSize};

/// A block of level 0 is `1 << SMALLEST_BITS` corners on a side. Each further level doubles that.
const SMALLEST_BITS: u32 = 2;
/// Enough for the longest side, which is a composed maze's.
pub(super) const MOST_LEVELS: usize = 20;

/// A square of corners: the one in column `x` and row `y` of its level.
#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    pub level: usize,
    x: i32,
    y: i32,
}

impl Block {
    /// How many corners it has on a side.
    pub fn side(self) -> i32 {
        1 << (SMALLEST_BITS + self.level as u32)
    }

    pub fn north_west(self) -> Corner {
        Corner {
            x: self.x * self.side(),
            y: self.y * self.side(),
        }
    }

    /// Its four quarters, from the farthest from `corner` to the nearest.
    pub fn quarters_towards(self, corner: Corner) -> [Self; 4] {
        let (first, half) = (self.north_west(), self.side() / 2);
        let near_x = i32::from(corner.x >= first.x + half);
        let near_y = i32::from(corner.y >= first.y + half);
        let (far_x, far_y) = (1 - near_x, 1 - near_y);
        let quarter = |x, y| Self {
            level: self.level - 1,
            x: 2 * self.x + x,
            y: 2 * self.y + y,
        };
        [
            quarter(far_x, far_y),
            quarter(near_x, far_y),
            quarter(far_x, near_y),
            quarter(near_x, near_y),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Level {
    first_block: usize,
    columns: i32,
    rows: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pyramid {
    levels: Vec<Level>,
    /// Whether each block has a wall, level after level within each layer.
    occupied: Vec<bool>,
    blocks_per_layer: usize,
}

impl Pyramid {
    pub fn new(size: GridSize) -> Result<Self> {
        let mut levels = memory::with_capacity(MOST_LEVELS)?;
        let mut blocks_per_layer = 0;
        for bits in SMALLEST_BITS.. {
            let (columns, rows) = ((size.width() >> bits) + 1, (size.height() >> bits) + 1);
            levels.push(Level {
                first_block: blocks_per_layer,
                columns,
                rows,
            });
            blocks_per_layer += (columns * rows) as usize;
            if columns * rows == 1 {
                break;
            }
        }
        Ok(Self {
            levels,
            occupied: memory::filled(false, blocks_per_layer * size.layers() as usize)?,
            blocks_per_layer,
        })
    }

    /// Notes, on level 0 only, that a wall leads east or south from a corner.
    #[inline]
    pub fn mark(&mut self, layer: i32, corner: Corner) {
        let (x, y) = (corner.x >> SMALLEST_BITS, corner.y >> SMALLEST_BITS);
        let slot = self.slot(layer, Block { level: 0, x, y });
        self.occupied[slot] = true;
    }

    /// Fills the upper levels of a layer whose walls are all marked.
    pub fn finish(&mut self, layer: i32) {
        for level in 0..self.levels.len() - 1 {
            let Level { columns, rows, .. } = self.levels[level];
            for y in 0..rows {
                for x in 0..columns {
                    let parent = Block {
                        level: level + 1,
                        x: x / 2,
                        y: y / 2,
                    };
                    let slot = self.slot(layer, parent);
                    self.occupied[slot] |= self.has_wall(layer, Block { level, x, y });
                }
            }
        }
    }

    /// The one block that covers the whole grid.
    pub fn top(&self) -> Block {
        let level = self.levels.len() - 1;
        Block { level, x: 0, y: 0 }
    }

    /// Takes a block that starts inside the grid.
    #[inline]
    pub fn has_wall(&self, layer: i32, block: Block) -> bool {
        self.occupied[self.slot(layer, block)]
    }

    #[inline]
    fn slot(&self, layer: i32, Block { level, x, y }: Block) -> usize {
        let level = self.levels[level];
        layer as usize * self.blocks_per_layer
            + level.first_block
            + (y * level.columns + x) as usize
    }
}
