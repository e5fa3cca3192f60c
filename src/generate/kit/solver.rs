//! Finds the filling that the seed contract asks for: the first, in the seed's order of preference.
//!
//! Each choice strikes out the offers that it rules out, through doors and counts. Where that
//! leaves a cell empty or a count unreachable, the solver goes back and learns why. It strikes
//! only what no filling could hold, so how it searches never shows in the result.

use super::Kit;
use super::counts::{Counts, Imbalance};
use super::learning::Lessons;
use super::obstacle::{Obstacle, Verdict};
use super::offers::{NONE, Offers};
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
    rule: usize,
    /// How many cells it has been given.
    given: u32,
    /// The place in the list of cells.
    place: usize,
}

pub(super) struct Choice {
    pub cell: u32,
    pub events_before: usize,
    pub progress: Progress,
}

pub(super) struct Solver<'a> {
    pub kit: &'a Kit,
    pub layout: &'a Grid,
    pub offers: &'a Offers,
    /// `None` while an offer is live.
    pub causes: Vec<Option<Cause>>,
    live_in_cell: Vec<u32>,
    live_at_doorway: Vec<u32>,
    /// What has happened, in order. It has room for every event, as `choices` has for every cell.
    pub events: Vec<Event>,
    /// How many events have had their consequences drawn.
    followed: usize,
    pub choices: Vec<Choice>,
    pub counts: Counts,
    pub lessons: Lessons,
    pub steps: u64,
}

/// A piece for each cell. `order` lists the cells as they get to choose.
pub(super) fn solve(kit: &Kit, layout: &Grid, offers: &Offers, order: &[u32]) -> Result<Vec<u32>> {
    let mut solver = Solver::new(kit, layout, offers)?;
    if let Err(conflict) = solver.start() {
        return Err(Obstacle::of(&solver, conflict).refusal(&solver, Verdict::Plain));
    }
    let mut progress = Progress::default();
    let mut obstacle = Obstacle::Unknown;
    loop {
        match solver.advance(&mut progress, order) {
            Ok(true) => {}
            Ok(false) => break,
            Err(conflict) => {
                obstacle = Obstacle::of(&solver, conflict).or(obstacle);
                match solver.go_back(conflict)? {
                    Some(earlier) => progress = earlier,
                    None => return Err(obstacle.refusal(&solver, Verdict::Proven)),
                }
            }
        }
        if solver.steps > solver.most_steps() {
            return Err(obstacle.refusal(&solver, Verdict::GaveUp));
        }
    }
    let chosen = solver.counts.pencilled.iter();
    memory::collect(chosen.map(|&offer| offers.all[offer as usize].piece))
}

impl<'a> Solver<'a> {
    fn new(kit: &'a Kit, layout: &'a Grid, offers: &'a Offers) -> Result<Self> {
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

    /// Draws the consequences of the layout, the pins and the counts alone.
    fn start(&mut self) -> Result<(), Conflict> {
        let cells = 0..self.layout.cells().len() as u32;
        cells.clone().for_each(|cell| self.pencil_in(cell));
        for (number, offer) in self.offers.all.iter().enumerate() {
            for (side, doorway) in Side::ALL.into_iter().zip(offer.doorways) {
                if doorway != NONE && self.live_at_doorway[doorway as usize ^ 1] == 0 {
                    self.strike(number, Cause::Door(side))?;
                }
            }
        }
        self.follow_strikes()?;
        cells.into_iter().try_for_each(|cell| self.review(cell))?;
        self.follow()?;
        for cause in self.causes.iter_mut().flatten() {
            *cause = Cause::Given;
        }
        Ok(())
    }

    /// Makes the next choice, and says whether there was one to make.
    fn advance(&mut self, progress: &mut Progress, order: &[u32]) -> Result<bool, Conflict> {
        self.steps += 1;
        let (cell, offers) = match self.kit.rules.get(progress.rule) {
            Some(rule) => match self.offers.best_cell(progress.rule, progress.place) {
                Some(cell) if progress.given < rule.least => {
                    (cell, self.offers.of_rule(cell, progress.rule as u32))
                }
                _ => {
                    *progress = Progress {
                        rule: progress.rule + 1,
                        ..Progress::default()
                    };
                    return Ok(true);
                }
            },
            None => match order.get(progress.place) {
                Some(&cell) => (cell, self.offers.of_cell(cell)),
                None => return Ok(false),
            },
        };
        self.apply_lessons(cell)?;
        let live = offers.filter(|&offer| self.is_live(offer));
        if let Some(best) = live.min_by_key(|&offer| self.offers.all[offer].rank) {
            if self.live_in_cell[cell as usize] > 1 {
                self.choose(cell, best, *progress)?;
            }
            progress.given += 1;
        }
        progress.place += 1;
        Ok(true)
    }

    fn choose(&mut self, cell: u32, chosen: usize, progress: Progress) -> Result<(), Conflict> {
        self.choices.push(Choice {
            cell,
            events_before: self.events.len(),
            progress,
        });
        for offer in self.offers.of_cell(cell).filter(|&offer| offer != chosen) {
            self.strike(offer, Cause::Choice)?;
        }
        self.follow()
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

    /// Draws the consequences of each new strike, and checks that the counts can still be met.
    pub fn follow(&mut self) -> Result<(), Conflict> {
        self.follow_strikes()?;
        self.balance().map_err(Conflict::Count)
    }

    fn follow_strikes(&mut self) -> Result<(), Conflict> {
        while let Some(&event) = self.events.get(self.followed) {
            self.followed += 1;
            let Event::Struck(struck) = event else {
                continue;
            };
            let struck = &self.offers.all[struck as usize];
            for (side, doorway) in Side::ALL.into_iter().zip(struck.doorways) {
                let live = |doorway: u32| self.live_at_doorway[doorway as usize];
                if doorway != NONE && live(doorway) == 0 && live(doorway ^ 1) > 0 {
                    for offer in self.offers.facing(side, doorway) {
                        self.strike(offer, Cause::Door(side.opposite()))?;
                    }
                }
            }
            self.review(struck.cell)?;
        }
        Ok(())
    }
}
