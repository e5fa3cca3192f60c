//! The cells that may still have an unvisited neighbour, oldest first.

use crate::base::error::Result;
use crate::base::seed::Words;

/// A retired slot. No cell has this index, which is in the border.
const VACANT: u32 = 0;
/// Slots that are closed up together.
const GROUP: usize = 8;

/// How much of the list's memory is in use. The last slot is never vacant.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub slots: usize,
    pub vacant: usize,
}

/// The list, in memory that is borrowed for a batch of steps so that no step has to grow it.
pub(super) struct ActiveList<'a> {
    cells: &'a mut [u32],
    pub extent: Extent,
    pub newest: u32,
}

impl<'a> ActiveList<'a> {
    pub fn with_room(cells: &'a mut Vec<u32>, extent: Extent, pushes: usize) -> Result<Self> {
        let needed = extent.slots + pushes + GROUP;
        if cells.len() < needed {
            cells.try_reserve(needed + pushes - cells.len())?;
            cells.resize(needed + pushes, VACANT);
        }
        Ok(Self {
            newest: cells[extent.slots - 1],
            cells,
            extent,
        })
    }

    /// A random slot that is not vacant, and its cell.
    #[inline]
    pub fn pick(&self, words: &mut Words) -> (usize, u32) {
        loop {
            let slot = words.below(self.extent.slots as u32) as usize;
            if self.cells[slot] != VACANT {
                return (slot, self.cells[slot]);
            }
        }
    }

    #[inline]
    pub fn is_last(&self, slot: usize) -> bool {
        slot + 1 == self.extent.slots
    }

    #[inline]
    pub fn push(&mut self, cell: u32) {
        self.cells[self.extent.slots] = cell;
        self.extent.slots += 1;
        self.newest = cell;
    }

    /// Retires the last slot. While any cell is unvisited, an older one is occupied.
    #[inline]
    pub fn retire_newest(&mut self) {
        self.extent.slots -= 1;
        while self.cells[self.extent.slots - 1] == VACANT {
            self.extent.slots -= 1;
            self.extent.vacant -= 1;
        }
        self.newest = self.cells[self.extent.slots - 1];
        self.close_up_if_sparse();
    }

    /// Retires any slot but the last.
    #[inline]
    pub fn retire(&mut self, slot: usize) {
        self.cells[slot] = VACANT;
        self.extent.vacant += 1;
        self.close_up_if_sparse();
    }

    #[inline]
    fn close_up_if_sparse(&mut self) {
        let Extent { slots, vacant } = self.extent;
        if 8 * vacant > slots {
            close_up(self.cells, slots);
            self.extent = Extent {
                slots: slots - vacant,
                vacant: 0,
            };
        }
    }
}

/// Moves the occupied ones of the first `slots` slots to the front, in order.
#[cold]
fn close_up(cells: &mut [u32], slots: usize) {
    cells[slots..][..GROUP].fill(VACANT);
    let mut kept = 0;
    for start in (0..slots).step_by(GROUP) {
        // Reading a whole group first keeps its reads from waiting on its writes.
        let mut group = [VACANT; GROUP];
        group.copy_from_slice(&cells[start..][..GROUP]);
        let (to, mut count) = (&mut cells[kept..][..GROUP], 0);
        for cell in group {
            to[count % GROUP] = cell;
            count += usize::from(cell != VACANT);
        }
        kept += count;
    }
}
