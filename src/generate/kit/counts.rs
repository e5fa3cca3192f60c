//! Keeps the least and most counts within reach.
//!
//! Every cell has one live offer pencilled in, so that the counts hold, whatever the doors. When
//! a strike upsets them, cells pass modules along a chain, as in bipartite matching. If no chain
//! exists, no filling does.

use super::offers::NONE;
use super::state::{Cause, Conflict, Event, Imbalance, Solver};
use crate::base::error::Result;

/// Marks the rule that a search for a chain starts from.
const ROOT: u32 = NONE - 1;

impl Solver<'_> {
    /// The rule that is pencilled in a cell, or [`NONE`] before the first is.
    pub fn held(&self, cell: u32) -> u32 {
        let offer = self.counts.pencilled[cell as usize] as usize;
        self.offers.all.get(offer).map_or(NONE, |offer| offer.rule)
    }

    /// Pencils in the live offer that upsets the counts least.
    pub fn pencil_in(&mut self, cell: u32) {
        let held = self.held(cell);
        let live = self
            .offers
            .of_cell(cell)
            .filter(|&offer| self.is_live(offer));
        let best = live.min_by_key(|&offer| {
            let number = self.offers.all[offer].rule;
            let rule = &self.kit.rules[number as usize];
            let tally = self.counts.tallies[number as usize];
            (number != held, tally >= rule.least, tally >= rule.most)
        });
        if let Some(best) = best {
            self.pencil(best as u32);
        }
    }

    fn pencil(&mut self, number: u32) {
        let offer = &self.offers.all[number as usize];
        let (from, to) = (self.held(offer.cell) as usize, offer.rule as usize);
        let (counts, rules) = (&mut self.counts, &self.kit.rules);
        counts.pencilled[offer.cell as usize] = number;
        counts.tallies[to] += 1;
        if let Some(tally) = counts.tallies.get_mut(from) {
            *tally -= 1;
            counts.may_be_upset |= *tally < rules[from].least;
        }
        counts.may_be_upset |= counts.tallies[to] > rules[to].most;
    }

    /// Looks at a cell that has lost an offer. If that brings a module to its most count, no
    /// other cell may take it.
    pub fn review(&mut self, cell: u32) -> Result<(), Conflict> {
        if !self.is_live(self.counts.pencilled[cell as usize] as usize) {
            self.pencil_in(cell);
        }
        let held = self.held(cell);
        let rule = &self.kit.rules[held as usize];
        if !rule.is_limited() || self.counts.settled[cell as usize] != NONE {
            return Ok(());
        }
        let own = self.offers.of_rule(cell, held);
        if own.filter(|&offer| self.is_live(offer)).count() < self.live_in_cell(cell) {
            return Ok(());
        }
        self.events.push(Event::Settled(cell));
        self.counts.settled[cell as usize] = held;
        self.counts.settled_tallies[held as usize] += 1;
        if self.counts.settled_tallies[held as usize] == rule.most {
            for other in self.offers.cells_of(held as usize) {
                self.steps += 1;
                if self.counts.settled[other as usize] == NONE {
                    for offer in self.offers.of_rule(other, held) {
                        self.strike(offer, Cause::Full)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Brings every tally within its counts, or finds one that cannot be.
    pub fn balance(&mut self) -> Result<(), Imbalance> {
        if self.counts.may_be_upset {
            for (number, rule) in (0..).zip(&self.kit.rules) {
                while !(rule.least..=rule.most).contains(&self.counts.tallies[number as usize]) {
                    if self.steps > self.most_steps() {
                        // The search ends with this choice, so the tallies no longer matter.
                        return Ok(());
                    }
                    self.pass_along(Imbalance {
                        rule: number,
                        too_many: self.counts.tallies[number as usize] > rule.most,
                    })?;
                }
            }
            self.counts.may_be_upset = false;
        }
        Ok(())
    }

    /// Whether an offer would carry a chain on: out of the rules that it has reached if they have
    /// too many cells, and into them if they have too few.
    pub fn leads_on(&self, offer: usize, too_many: bool) -> bool {
        let offer = &self.offers.all[offer];
        self.counts.has_reached(self.held(offer.cell)) == too_many
            && self.counts.has_reached(offer.rule) != too_many
    }

    /// Moves a tally one nearer to its counts, and no other out of its own.
    fn pass_along(&mut self, imbalance: Imbalance) -> Result<(), Imbalance> {
        let (cells, too_many) = (self.counts.pencilled.len() as u32, imbalance.too_many);
        self.counts.links.fill(NONE);
        self.counts.links[imbalance.rule as usize] = ROOT;
        self.steps += self.counts.links.len() as u64 / 8;
        let mut fruitless = 0;
        while fruitless < cells {
            let cell = self.counts.cursor;
            self.counts.cursor = (cell + 1) % cells;
            fruitless += 1;
            for offer in self.offers.of_cell(cell) {
                self.steps += 1;
                if !self.is_live(offer) || !self.leads_on(offer, too_many) {
                    continue;
                }
                let [reached, _] = self.ends_of_link(offer as u32, too_many);
                self.counts.links[reached] = offer as u32;
                fruitless = 0;
                let (rule, tally) = (&self.kit.rules[reached], self.counts.tallies[reached]);
                if (too_many && tally < rule.most) || (!too_many && tally > rule.least) {
                    self.shift_chain(reached, too_many);
                    return Ok(());
                }
            }
        }
        Err(imbalance)
    }

    /// The rule that a link leads to, and the one that it comes from.
    fn ends_of_link(&self, offer: u32, too_many: bool) -> [usize; 2] {
        let offer = &self.offers.all[offer as usize];
        let (held, offered) = (self.held(offer.cell) as usize, offer.rule as usize);
        if too_many {
            [offered, held]
        } else {
            [held, offered]
        }
    }

    fn shift_chain(&mut self, mut rule: usize, too_many: bool) {
        while self.counts.links[rule] != ROOT {
            let link = self.counts.links[rule];
            [_, rule] = self.ends_of_link(link, too_many);
            self.pencil(link);
        }
    }
}
