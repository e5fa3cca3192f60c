//! What the solver knows at one point of its search, and how to take it back.

use std::ops::Range;

use super::offers::{NONE, Offers};
use super::rulebook::Rulebook;
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Grid, Side};

/// Steps that a fill may spend on going back and on counts: a base, and more for each offer.
const BASE_STEPS: u64 = 1 << 25;
const STEPS_PER_OFFER: u64 = 256;

/// Why an offer was struck out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// It was, before anything was chosen.
    Given,
    /// Its cell chose another.
    Choice,
    /// The neighbour on that side has no such door left.
    Door(Side),
    /// Its module has reached its most count.
    Full,
    /// The lesson with this index rules it out.
    Lesson(u32),
}

#[derive(Clone, Copy)]
pub(super) enum Event {
    Struck(u32),
    /// This cell was left with one module, which has a most count.
    Settled(u32),
}

#[derive(Clone, Copy)]
pub(super) enum Conflict {
    /// This offer was its cell's last.
    Emptied(usize),
    Count(Imbalance),
}

/// How far the choosing has come: first each least count is met, then every cell is filled.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// The rule whose least count is being met, or the number of rules after that.
    pub rule: usize,
    /// How many cells it has been given.
    pub given: u32,
    /// The place in the list of cells.
    pub place: usize,
}

pub(super) struct Choice {
    pub cell: u32,
    pub events_before: usize,
    pub progress: Progress,
}

pub(super) struct Solver<'a> {
    pub kit: &'a Rulebook,
    pub layout: &'a Grid,
    pub offers: &'a Offers,
    /// `None` while an offer is live.
    pub causes: Vec<Option<Cause>>,
    pub live_in_cell: Vec<u32>,
    pub live_at_doorway: Vec<u32>,
    /// What has happened, in order. It has room for every event, as `choices` has for every cell.
    pub events: Vec<Event>,
    /// How many events have had their consequences drawn.
    pub followed: usize,
    pub choices: Vec<Choice>,
    pub counts: Counts,
    pub lessons: Lessons,
    pub steps: u64,
}

pub(super) struct Counts {
    /// An offer for each cell.
    pub pencilled: Vec<u32>,
    /// For each rule, the cells in which it is pencilled.
    pub tallies: Vec<u32>,
    pub may_be_upset: bool,
    /// For each cell, the limited rule that is the only one left to it, or [`NONE`].
    pub settled: Vec<u32>,
    /// For each rule, the cells that are settled on it.
    pub settled_tallies: Vec<u32>,
    /// For each rule that the search for a chain has reached, the offer that took it there.
    pub links: Vec<u32>,
    /// The search goes on where the last stopped, so that it does not pass the same cells each time.
    pub cursor: u32,
}

/// A rule that is pencilled in too many cells, or in too few.
#[derive(Clone, Copy)]
pub(super) struct Imbalance {
    pub rule: u32,
    pub too_many: bool,
}

impl Counts {
    pub fn new(cells: usize, rules: usize) -> Result<Self> {
        Ok(Self {
            pencilled: memory::filled(NONE, cells)?,
            tallies: memory::filled(0, rules)?,
            may_be_upset: true,
            settled: memory::filled(NONE, cells)?,
            settled_tallies: memory::filled(0, rules)?,
            links: memory::filled(NONE, rules)?,
            cursor: 0,
        })
    }

    /// Whether the last search for a chain came to a rule.
    pub fn has_reached(&self, rule: u32) -> bool {
        self.links[rule as usize] != NONE
    }
}

/// Whenever some offers are all struck out, some others, of one cell, can be too.
pub(super) struct Lesson {
    pub given: Range<usize>,
    pub ruled_out: Range<usize>,
    /// The lesson before this one for the same cell, or [`NONE`].
    pub earlier: u32,
}

/// All of it stays empty until the first conflict, which most fills never have.
#[derive(Default)]
pub(super) struct Lessons {
    pub all: Vec<Lesson>,
    /// The offers that the lessons' ranges refer to.
    pub offers: Vec<u32>,
    /// Each cell's latest lesson, or [`NONE`].
    pub latest: Vec<u32>,
    /// Whether each offer's strike has a part in the conflict at hand.
    pub is_blamed: Vec<bool>,
    /// Those that have been blamed for it. It has room for every offer.
    pub blamed: Vec<u32>,
}

impl<'a> Solver<'a> {
    pub fn new(kit: &'a Rulebook, layout: &'a Grid, offers: &'a Offers) -> Result<Self> {
        let cells = layout.cells().len();
        let mut solver = Self {
            kit,
            layout,
            offers,
            causes: memory::filled(None, offers.all.len())?,
            live_in_cell: memory::filled(0, cells)?,
            live_at_doorway: memory::filled(0, offers.doorway_count())?,
            events: memory::with_capacity(offers.all.len() + cells)?,
            followed: 0,
            choices: memory::with_capacity(cells)?,
            counts: Counts::new(cells, kit.rules.len())?,
            lessons: Lessons::default(),
            steps: 0,
        };
        (0..offers.all.len()).for_each(|offer| solver.count_live(offer, 1));
        Ok(solver)
    }

    pub fn most_steps(&self) -> u64 {
        BASE_STEPS + STEPS_PER_OFFER * self.offers.all.len() as u64
    }

    pub fn is_live(&self, offer: usize) -> bool {
        self.causes[offer].is_none()
    }

    pub fn live_in_cell(&self, cell: u32) -> usize {
        self.live_in_cell[cell as usize] as usize
    }

    /// Strikes out an offer, if it is live.
    pub fn strike(&mut self, offer: usize, cause: Cause) -> Result<(), Conflict> {
        if self.is_live(offer) {
            self.causes[offer] = Some(cause);
            self.events.push(Event::Struck(offer as u32));
            self.count_live(offer, -1);
            if self.live_in_cell(self.offers.all[offer].cell) == 0 {
                return Err(Conflict::Emptied(offer));
            }
        }
        Ok(())
    }

    /// Takes back the latest event.
    pub fn undo(&mut self) {
        match self.events.pop() {
            Some(Event::Struck(offer)) => {
                self.causes[offer as usize] = None;
                self.count_live(offer as usize, 1);
            }
            Some(Event::Settled(cell)) => self.unsettle(cell),
            None => {}
        }
        self.followed = self.followed.min(self.events.len());
    }

    fn count_live(&mut self, offer: usize, change: i32) {
        let offer = &self.offers.all[offer];
        let live = &mut self.live_in_cell[offer.cell as usize];
        *live = live.wrapping_add_signed(change);
        for doorway in offer.doorways {
            if let Some(live) = self.live_at_doorway.get_mut(doorway as usize) {
                *live = live.wrapping_add_signed(change);
            }
        }
    }

    pub fn unsettle(&mut self, cell: u32) {
        let rule = std::mem::replace(&mut self.counts.settled[cell as usize], NONE);
        self.counts.settled_tallies[rule as usize] -= 1;
    }
}
