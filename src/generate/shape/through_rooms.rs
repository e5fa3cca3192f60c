//! Makes the way through a level lead through its rooms, not past them.
//!
//! Carving joins all of a floor's corridors, so a room's second doorway would only be a short cut.
//! Instead, the corridor between two doorways that are joined anyway is walled up halfway.

use super::draft::Draft;
use super::ground::WALLED;
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::seed::Stream;
use crate::base::sets::Sets;
use crate::grid::{Side, set_wall};

const NOBODY: u32 = u32::MAX;

/// An opening between the corridor that is nearest to one doorway and that of another.
struct Border {
    cell: usize,
    side: Side,
    rooms: [usize; 2],
}

impl Draft<'_> {
    pub fn lead_through_rooms(&mut self) -> Result<()> {
        if self.blueprint.doorways.is_empty() {
            return Ok(());
        }
        let mut joined = Sets::new(self.blueprint.rooms.len())?;
        let mut borders = self.borders(&mut joined)?;
        (self.plan.seed.key().words(Stream::ThroughRooms)).shuffle(&mut borders);
        for Border { cell, side, rooms } in borders {
            if !joined.join(rooms[0], rooms[1]) {
                let size = self.plan.size;
                set_wall(size, &mut self.cells, size.position(cell), side, true);
            }
        }
        Ok(())
    }

    /// Spreads along the corridors from all doorways at once, but those that are meant as loops.
    /// Rooms whose doorways meet with no corridor between are joined.
    fn borders(&self, joined: &mut Sets) -> Result<Vec<Border>> {
        let (size, blueprint) = (self.plan.size, &self.blueprint);
        let is_walled = |index: usize| blueprint.ground.flags[index] & WALLED != 0;
        let room_of = |doorway: u32| blueprint.doorways[doorway as usize].room;
        let mut nearest = memory::filled(NOBODY, size.cell_count())?;
        // Each cell, and the sides by which it may lead on.
        let mut queue = memory::with_capacity(size.cell_count())?;
        for (number, doorway) in (0..).zip(&blueprint.doorways).filter(|(_, it)| !it.is_loop) {
            let [inside, outside] =
                [doorway.inside, doorway.inside.step(doorway.side)].map(|it| size.index(it));
            nearest[inside] = number;
            if nearest[outside] != NOBODY {
                joined.join(doorway.room, room_of(nearest[outside]));
            } else if !is_walled(outside) {
                nearest[outside] = number;
                queue.push((outside as u32, self.cells[outside].openings()));
            }
        }

        let (mut borders, mut position) = (Vec::new(), 0);
        while let Some(&(here, mut sides)) = queue.get(position) {
            let cell = here as usize;
            while let Some(side) = sides.pop() {
                let there = size.index_beside(cell, side);
                if is_walled(there) {
                    continue;
                }
                if nearest[there] == NOBODY {
                    nearest[there] = nearest[cell];
                    let onwards = self.cells[there].walls() | side.opposite();
                    queue.push((there as u32, !onwards));
                } else if there > cell {
                    let rooms = [nearest[cell], nearest[there]].map(room_of);
                    borders.try_push(Border { cell, side, rooms })?;
                }
            }
            position += 1;
        }
        Ok(borders)
    }
}
