//! Carries a strike on to the neighbours and the counts.

use super::offers::NONE;
use super::state::{Cause, Conflict, Event, Solver};
use crate::grid::Side;

impl Solver<'_> {
    /// Draws the consequences of each new strike, and checks that the counts can still be met.
    pub fn follow(&mut self) -> Result<(), Conflict> {
        self.follow_strikes()?;
        self.balance().map_err(Conflict::Count)
    }

    pub fn follow_strikes(&mut self) -> Result<(), Conflict> {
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
