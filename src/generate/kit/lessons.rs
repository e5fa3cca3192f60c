//! What conflicts have taught: sets of facts that no filling has together.

use std::ops::Range;

use super::board::{Board, Cause, Conflict, Fact};
use super::rulebook::NONE;
use crate::base::error::Result;
use crate::base::limits::ensure_result_fits;
use crate::base::memory::{self, TryPush};

/// What remembering a fact costs, which keeps the lessons near a byte for each step.
const STEPS_TO_REMEMBER: u64 = 8;

/// While some facts hold elsewhere, one cell must not make some others true.
struct Lesson {
    given: Range<usize>,
    /// Rising, so any about its module come last.
    own: Range<usize>,
    /// The lesson before this one for the same cell, or [`NONE`].
    earlier: u32,
}

/// All of it stays empty until the first conflict, which most fills never have.
#[derive(Default)]
pub(super) struct Lessons {
    all: Vec<Lesson>,
    /// What the lessons' ranges refer to.
    facts: Vec<Fact>,
    /// Each cell's latest lesson, or [`NONE`].
    latest: Vec<u32>,
    /// The lessons about modules that hold for the cell last recalled. It has room for all.
    recalled: Vec<u32>,
}

impl Lessons {
    /// Remembers that `facts`, which are rising, cannot all hold, for when a cell next chooses.
    pub fn add(&mut self, board: &mut Board, cell: u32, facts: &[Fact]) -> Result<()> {
        if self.latest.is_empty() {
            self.latest = memory::filled(NONE, board.classes.cell_count())?;
        }
        let is_own = |fact: &&Fact| match **fact {
            Fact::Struck(offer) => board.offers.all[offer as usize].cell == cell,
            Fact::Kept { cell: kept, .. } => kept == cell,
            Fact::Closed(_) => false,
        };
        let start = self.facts.len();
        let bytes = (start + facts.len()) as u64 * size_of::<Fact>() as u64;
        ensure_result_fits("the kit's search", bytes)?;
        self.facts.try_reserve(facts.len())?;
        self.facts.extend(facts.iter().filter(is_own));
        let middle = self.facts.len();
        self.facts.extend(facts.iter().filter(|fact| !is_own(fact)));
        board.steps += STEPS_TO_REMEMBER * (facts.len() as u64 + 8);
        let number = self.all.len();
        self.recalled.clear();
        self.recalled.try_reserve(number + 1)?;
        self.all.try_push(Lesson {
            given: middle..self.facts.len(),
            own: start..middle,
            earlier: std::mem::replace(&mut self.latest[cell as usize], number as u32),
        })
    }

    pub fn given(&self, lesson: u32) -> &[Fact] {
        &self.facts[self.all[lesson as usize].given.clone()]
    }

    /// Goes through a cell's lessons that hold, and keeps those about modules for
    /// [`Self::against`]. With `strikes`, it strikes out the offers that they rule out whole.
    pub fn recall(&mut self, board: &mut Board, cell: u32, strikes: bool) -> Result<(), Conflict> {
        self.recalled.clear();
        let mut number = *self.latest.get(cell as usize).unwrap_or(&NONE);
        while let Some(lesson) = self.all.get(number as usize) {
            let given = &self.facts[lesson.given.clone()];
            let unmet = given.iter().position(|&fact| !holds(board, fact));
            board.steps += 1 + unmet.unwrap_or(given.len()) as u64;
            let own = &self.facts[lesson.own.clone()];
            if unmet.is_none() {
                if matches!(own.last(), Some(Fact::Kept { .. })) {
                    self.recalled.push(number);
                }
                for offer in board.offers.of_cell(cell).filter(|_| strikes) {
                    let is_ruled_out = |&fact: &Fact| match fact {
                        Fact::Kept { set, .. } => board.is_within(offer, set),
                        _ => fact != Fact::Struck(offer as u32),
                    };
                    if board.is_live(offer) && own.iter().all(is_ruled_out) {
                        board.strike(offer, Cause::Lesson(number))?;
                    }
                }
            }
            number = lesson.earlier;
        }
        Ok(())
    }

    /// A lesson that keeps the cell last recalled from taking a rule by an offer.
    pub fn against(&self, board: &Board, rule: u32, offer: usize) -> Option<u32> {
        self.recalled.iter().copied().find(|&lesson| {
            let own = &self.facts[self.all[lesson as usize].own.clone()];
            own.iter().rev().all(|&fact| match fact {
                Fact::Kept { set, .. } => board.is_in(rule, set),
                _ => fact != Fact::Struck(offer as u32),
            })
        })
    }
}

fn holds(board: &Board, fact: Fact) -> bool {
    match fact {
        Fact::Struck(offer) => !board.is_live(offer as usize),
        Fact::Kept { cell, set } => {
            board.is_in(board.kept[cell as usize], set) || board.is_confined(cell, set)
        }
        // Pools come and go, so a lesson has their reasons instead.
        Fact::Closed(_) => false,
    }
}
