//! The order in which the seed gives cells to a module that has a count.

use super::classes::Classes;
use super::rulebook::Rulebook;
use crate::base::error::{Result, ensure};
use crate::base::memory::{self, TryPush};
use crate::base::seed::Key;
use crate::generate::composition::Named;

/// Sorts a module's cells: the pinned ones, then the higher words, then row-major.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing(u64);

impl Standing {
    const CELL_BITS: u32 = 31;
    const PAST_THE_LAST: Self = Self(u64::MAX);

    pub fn new(cell: u32, is_pinned: bool, word: u32) -> Self {
        Self(u64::from(!is_pinned) << 63 | u64::from(!word) << Self::CELL_BITS | u64::from(cell))
    }

    pub fn cell(self) -> u32 {
        (self.0 % (1 << Self::CELL_BITS)) as u32
    }

    pub fn word(self) -> u32 {
        !((self.0 >> Self::CELL_BITS) as u32)
    }
}

/// Only the head of each module's order is stored. The rest is drawn again if it is needed.
pub(super) struct Standings<'a> {
    kit: &'a Rulebook,
    classes: &'a Classes,
    key: &'a Key,
    heads: Vec<Vec<Standing>>,
    /// One module's cells, in no order.
    drawn: Vec<Standing>,
}

impl<'a> Standings<'a> {
    /// Refuses a count that the pins or the lack of cells rule out.
    pub fn new(kit: &'a Rulebook, classes: &'a Classes, key: &'a Key) -> Result<Self> {
        let mut tallies = memory::filled((0, 0), kit.rules.len())?;
        for class in &classes.all {
            for candidate in classes.candidates(class) {
                let (fitting, pinned) = &mut tallies[candidate.rule as usize];
                *fitting += class.size;
                *pinned += class.pin.map_or(0, |_| class.size);
            }
        }
        for (rule, (fitting, pinned)) in kit.rules.iter().zip(tallies) {
            let (module, min, max) = (Named(kit.id(rule)), rule.min, rule.max);
            ensure!(
                pinned <= max,
                DoesNotFit,
                "{module} has a maximum count of {max}, but is pinned to {pinned} of the cells"
            );
            ensure!(
                fitting >= min,
                DoesNotFit,
                "{module} has a minimum count of {min}, but fits {fitting} of the cells"
            );
        }
        Ok(Self {
            kit,
            classes,
            key,
            heads: memory::collect(kit.rules.iter().map(|_| Vec::new()))?,
            drawn: Vec::new(),
        })
    }

    /// The first standing that is past a rule's maximum count.
    pub fn cutoff(&mut self, rule: usize) -> Result<Standing> {
        let max = self.kit.rules[rule].max as usize;
        if max < self.classes.cell_count() {
            self.draw(rule)?;
            if max < self.drawn.len() {
                return Ok(*self.drawn.select_nth_unstable(max).1);
            }
        }
        Ok(Standing::PAST_THE_LAST)
    }

    /// The cell at a place in a rule's order, which must be that long.
    pub fn at(&mut self, rule: usize, place: usize, steps: &mut u64) -> Result<Standing> {
        if place >= self.heads[rule].len() {
            self.draw(rule)?;
            *steps += self.classes.cell_count() as u64;
            let length = self.usual_head(rule).max(4 * place).min(self.drawn.len());
            self.drawn.select_nth_unstable(length - 1);
            self.drawn[..length].sort_unstable();
            self.heads[rule] = memory::copied(&self.drawn[..length])?;
        }
        Ok(self.heads[rule][place])
    }

    /// Frees the head of a rule that has met its minimum count, if it grew long.
    pub fn trim(&mut self, rule: usize) {
        if self.heads[rule].len() > self.usual_head(rule) {
            self.heads[rule] = Vec::new();
        }
    }

    fn usual_head(&self, rule: usize) -> usize {
        2 * self.kit.rules[rule].min as usize + 32
    }

    fn draw(&mut self, rule: usize) -> Result<()> {
        let classes = self.classes;
        let fits = |class| classes.candidate(class, rule as u32).is_some();
        let fits = memory::collect(classes.all.iter().map(fits))?;
        let mut words = self.kit.words(&self.kit.rules[rule], self.key);
        self.drawn.clear();
        for cell in 0..classes.cell_count() as u32 {
            let word = words.word();
            if fits[classes.number_of(cell)] {
                let is_pinned = classes.of(cell).pin.is_some();
                self.drawn.try_push(Standing::new(cell, is_pinned, word))?;
            }
        }
        Ok(())
    }
}
