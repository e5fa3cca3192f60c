//! Goes back from a conflict to the latest choice that had a part in it, and remembers why.
//!
//! Without that, a clash in one corner would be retried under every choice made elsewhere since.

use super::offers::NONE;
use super::state::{Cause, Conflict, Event, Lesson, Progress, Solver};
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};

/// What remembering an offer costs, which keeps the lessons to a byte for each step.
const STEPS_TO_REMEMBER: u64 = 8;

impl Solver<'_> {
    /// Strikes out what the lessons for a cell rule out, before it chooses.
    pub fn apply_lessons(&mut self, cell: u32) -> Result<(), Conflict> {
        let latest = self.lessons.latest.get(cell as usize);
        let mut number = latest.copied().unwrap_or(NONE);
        while let Some(lesson) = self.lessons.all.get(number as usize) {
            let given = &self.lessons.offers[lesson.given.clone()];
            let live = given.iter().position(|&offer| self.is_live(offer as usize));
            self.steps += 1 + live.unwrap_or(given.len()) as u64;
            let (ruled_out, earlier) = (lesson.ruled_out.clone(), lesson.earlier);
            if live.is_none() {
                for entry in ruled_out {
                    self.strike(self.lessons.offers[entry] as usize, Cause::Lesson(number))?;
                }
            }
            number = earlier;
        }
        self.follow()
    }

    /// Undoes the latest choice to blame and all after it, or finds that none is, and so that
    /// there is no filling.
    pub fn go_back(&mut self, conflict: Conflict) -> Result<Option<Progress>> {
        if self.lessons.latest.is_empty() {
            self.lessons.latest = memory::filled(NONE, self.layout.cells().len())?;
            self.lessons.is_blamed = memory::filled(false, self.causes.len())?;
            self.lessons.blamed = memory::with_capacity(self.causes.len())?;
        }
        self.blame_conflict(conflict);
        while let Some(choice) = self.choices.pop() {
            let mut explained_rule = NONE;
            let mut is_to_blame = false;
            while let Some(&event) = self.events[choice.events_before..].last() {
                self.steps += 1;
                if let Event::Struck(offer) = event
                    && self.lessons.is_blamed[offer as usize]
                {
                    let is_chosen = self.causes[offer as usize] == Some(Cause::Choice);
                    self.lessons.is_blamed[offer as usize] = is_chosen;
                    is_to_blame |= is_chosen;
                    self.blame_causes(offer as usize, &mut explained_rule);
                }
                self.undo();
            }
            if is_to_blame {
                self.learn(choice.cell)?;
                return Ok(Some(choice.progress));
            }
        }
        Ok(None)
    }

    fn blame(&mut self, offer: usize) {
        self.steps += 1;
        let is_given = self.causes[offer] == Some(Cause::Given);
        if !is_given && !std::mem::replace(&mut self.lessons.is_blamed[offer], true) {
            self.lessons.blamed.push(offer as u32);
        }
    }

    fn blame_conflict(&mut self, conflict: Conflict) {
        match conflict {
            Conflict::Emptied(last) => {
                let offers = self.offers.of_cell(self.offers.all[last].cell);
                offers.for_each(|offer| self.blame(offer));
            }
            Conflict::Count(imbalance) => {
                for offer in 0..self.causes.len() {
                    if self.leads_on(offer, imbalance.too_many) {
                        self.blame(offer);
                    }
                }
            }
        }
    }

    /// Passes the blame for a strike on to the strikes that led to it.
    fn blame_causes(&mut self, struck: usize, explained_rule: &mut u32) {
        let offer = self.offers.all[struck];
        match self.causes[struck] {
            Some(Cause::Door(side)) => {
                let doors = self.offers.facing(side, offer.doorways[side.index()]);
                doors.for_each(|offer| self.blame(offer));
            }
            // All of a full module's strikes come together, and have the same causes.
            Some(Cause::Full) if *explained_rule != offer.rule => {
                *explained_rule = offer.rule;
                for cell in self.offers.cells_of(offer.rule as usize) {
                    if self.counts.settled[cell as usize] == offer.rule {
                        for other in self.offers.of_cell(cell) {
                            if self.offers.all[other].rule != offer.rule {
                                self.blame(other);
                            }
                        }
                    }
                }
            }
            Some(Cause::Lesson(number)) => {
                for entry in self.lessons.all[number as usize].given.clone() {
                    self.blame(self.lessons.offers[entry] as usize);
                }
            }
            _ => {}
        }
    }

    /// The blamed offers cannot all be struck out. Those that still are become the lesson's
    /// condition, and the cell must then take one of those that its choice had passed over.
    fn learn(&mut self, cell: u32) -> Result<()> {
        let (lessons, causes) = (&mut self.lessons, &self.causes);
        let start = lessons.offers.len();
        for offer in self.offers.of_cell(cell) {
            if !lessons.is_blamed[offer] {
                lessons.offers.try_push(offer as u32)?;
            }
        }
        let middle = lessons.offers.len();
        for offer in lessons.blamed.drain(..) {
            let is_blamed = std::mem::take(&mut lessons.is_blamed[offer as usize]);
            if is_blamed && causes[offer as usize].is_some() {
                lessons.offers.try_push(offer)?;
            }
        }
        let end = lessons.offers.len();
        self.steps += STEPS_TO_REMEMBER * (end - start + 8) as u64;
        let number = lessons.all.len() as u32;
        lessons.all.try_push(Lesson {
            given: middle..end,
            ruled_out: start..middle,
            earlier: std::mem::replace(&mut lessons.latest[cell as usize], number),
        })
    }
}
