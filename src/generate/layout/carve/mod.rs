//! The Growing Tree algorithm, as the seed contract defines it.

mod active;
mod marks;

use super::passages::{Bordered, Passages};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::seed::{Key, Stream, Words};
use crate::grid::{Cell, GridSize};
use active::{ActiveList, Extent};
use marks::{Marks, Moves};

/// Steps between two refills of the random words.
const BATCH: usize = 128;

/// The cells and the passages of a perfect maze.
pub(super) fn carve(size: GridSize, key: &Key, bias: i32) -> Result<(Vec<Cell>, Passages)> {
    let bordered = Bordered::new(size);
    let mut marks = marks::unvisited(size)?;
    let mut active = memory::copied(&[bordered.index(size.middle())])?;
    Marks::new(&mut marks, bordered).visit(active[0]);
    let mut carver = Carver {
        moves: Moves::new(bordered),
        steps: key.words(Stream::Carving),
        picks: key.words(Stream::Picks),
        threshold: ((bias as u64) << 32) / 1000,
        extent: Extent {
            slots: 1,
            vacant: 0,
        },
        words: [[0; 4]; BATCH],
        carved: [0; BATCH],
    };
    let total = size.cell_count() - 1;
    let mut passages = memory::with_capacity(total)?;
    while passages.len() < total {
        let list = ActiveList::with_room(&mut active, carver.extent, BATCH)?;
        let (marks, wanted) = (Marks::new(&mut marks, bordered), total - passages.len());
        passages.extend_from_slice(carver.batch(list, marks, wanted));
    }
    Ok((
        marks::cells(size, &marks)?,
        Passages::packed(size, passages),
    ))
}

/// What lasts from one batch of steps to the next.
struct Carver {
    moves: Moves,
    steps: Words,
    picks: Words,
    /// A word below this takes the newest cell.
    threshold: u64,
    extent: Extent,
    words: [[u8; 4]; BATCH],
    carved: [u32; BATCH],
}

impl Carver {
    /// Takes a batch of steps, or as many as carve `wanted` passages, and gives those passages packed.
    #[inline(never)]
    fn batch(&mut self, mut list: ActiveList, mut marks: Marks, wanted: usize) -> &[u32] {
        self.steps.fill(&mut self.words);
        let mut count = 0;
        for step in 0..BATCH {
            let word = u32::from_le_bytes(self.words[step]);
            let mut cell = list.newest;
            if u64::from(word) >= self.threshold {
                let slot;
                (slot, cell) = list.pick(&mut self.picks);
                if marks.is_enclosed(cell) && !list.is_last(slot) {
                    list.retire(slot);
                    continue;
                }
            }
            if marks.is_enclosed(cell) {
                list.retire_newest();
                continue;
            }
            let (next, side) = marks.carve_from(cell, word, &self.moves);
            list.push(next);
            self.carved[count % BATCH] = Bordered::pack(cell, side);
            count += 1;
            if count == wanted {
                break;
            }
        }
        self.extent = list.extent;
        &self.carved[..count]
    }
}
