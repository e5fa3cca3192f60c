//! Which limited module each cell is pencilled in for.

use super::rulebook::NONE;
use crate::base::error::Result;
use crate::base::memory;

pub(super) struct Seats {
    /// For each cell, a rule, or [`NONE`] for any that has no maximum count.
    rules: Vec<u32>,
    /// For each rule, how many cells it has.
    tallies: Vec<u32>,
    /// The cells of each rule that can still move form a ring. This is one of them and their number.
    rings: Vec<(u32, u32)>,
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Seats {
    pub fn new(cells: usize, rules: usize) -> Result<Self> {
        Ok(Self {
            rules: memory::filled(NONE, cells)?,
            tallies: memory::filled(0, rules)?,
            rings: memory::filled((NONE, 0), rules)?,
            next: memory::filled(NONE, cells)?,
            previous: memory::filled(NONE, cells)?,
        })
    }

    pub fn rule_of(&self, cell: u32) -> u32 {
        self.rules[cell as usize]
    }

    pub fn tally(&self, rule: u32) -> u32 {
        self.tallies[rule as usize]
    }

    /// How many of a rule's cells can move.
    pub fn movable(&self, rule: u32) -> u32 {
        self.rings[rule as usize].1
    }

    /// One of those cells. It stays the same until [`Self::pass`], so that a search goes on
    /// where the last one succeeded.
    pub fn front(&self, rule: u32) -> u32 {
        self.rings[rule as usize].0
    }

    pub fn pass(&mut self, rule: u32) {
        let (front, _) = &mut self.rings[rule as usize];
        *front = self.next[*front as usize];
    }

    /// Moves a cell that is not fixed, and gives the rule that it had.
    pub fn seat(&mut self, cell: u32, rule: u32) -> u32 {
        self.fix(cell);
        let left = std::mem::replace(&mut self.rules[cell as usize], rule);
        for (rule, change) in [(left, -1), (rule, 1)] {
            if let Some(tally) = self.tallies.get_mut(rule as usize) {
                *tally = tally.wrapping_add_signed(change);
            }
        }
        self.unfix(cell);
        left
    }

    /// Takes a cell out of its rule's ring, and leaves it in the tally.
    pub fn fix(&mut self, cell: u32) {
        let cell = cell as usize;
        if let Some((front, size)) = self.rings.get_mut(self.rules[cell] as usize) {
            let (previous, next) = (self.previous[cell], self.next[cell]);
            self.next[previous as usize] = next;
            self.previous[next as usize] = previous;
            *size -= 1;
            if *front as usize == cell {
                *front = next;
            }
        }
    }

    pub fn unfix(&mut self, cell: u32) {
        if let Some((front, size)) = self.rings.get_mut(self.rules[cell as usize] as usize) {
            if *size == 0 {
                (*front, self.previous[cell as usize]) = (cell, cell);
            }
            let last = std::mem::replace(&mut self.previous[*front as usize], cell);
            self.previous[cell as usize] = last;
            self.next[last as usize] = cell;
            self.next[cell as usize] = *front;
            *size += 1;
        }
    }
}
