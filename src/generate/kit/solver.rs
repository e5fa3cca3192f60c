//! Finds the filling that the seed contract asks for: the first, in the seed's order of preference.
//!
//! Each choice strikes out the offers that it rules out, through doors and counts. Where that
//! leaves a cell empty or a count unreachable, the solver goes back and learns why. It strikes
//! only what no filling could hold, so how it searches never shows in the result.

use super::obstacle::{Obstacle, Verdict};
use super::offers::{NONE, Offers};
use super::rulebook::Rulebook;
use super::state::{Cause, Choice, Conflict, Progress, Solver};
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Grid, Side};

/// A piece for each cell. `order` lists the cells as they get to choose.
pub(super) fn solve(
    kit: &Rulebook,
    layout: &Grid,
    offers: &Offers,
    order: &[u32],
) -> Result<Vec<u32>> {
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

impl Solver<'_> {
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
}
