//! What each cell is set aside for, before any is carved.

use super::islands;
use crate::base::error::{Result, ensure};
use crate::base::memory;
use crate::generate::plan::Plan;
use crate::grid::{Area, CellRef, GridSize, Side};

/// Rock of the mask, or a cell that a flight of stairs takes.
pub(super) const ROCK: u8 = 1;
pub(super) const ROOM: u8 = 2;
/// In a room that has walls, so that no corridor is carved through it.
pub(super) const WALLED: u8 = 4;
pub(super) const DOORWAY: u8 = 8;
pub(super) const EXIT: u8 = 16;
/// A connector starts or ends here, or the recipe says that one will.
pub(super) const CONNECTOR: u8 = 32;
/// The start or the goal.
pub(super) const END: u8 = 64;
pub(super) const NO_CORRIDOR: u8 = ROCK | WALLED;
pub(super) const ANYTHING: u8 = u8::MAX;

/// Those flags, for each cell of a level.
pub(crate) struct Ground {
    pub(super) size: GridSize,
    pub(super) flags: Vec<u8>,
}

/// What lies round an area.
pub(super) struct Surroundings {
    /// How many separate stretches of corridor touch its sides. With one, the corridors stay
    /// joined when the area is taken out of them.
    pub stretches: i32,
    pub has_room: bool,
}

impl Ground {
    /// The mask's floors, each in one piece and each with a cell above the next.
    pub fn from_mask(plan: &Plan<'_>) -> Result<Self> {
        let (size, count) = (plan.size, plan.size.cells_per_layer());
        let mut flags = memory::with_capacity(size.cell_count())?;
        let Some(mask) = &plan.recipe.mask else {
            flags.resize(size.cell_count(), 0);
            return Ok(Self { size, flags });
        };
        flags.extend(mask.rock().iter().map(|&rock| ROCK * u8::from(rock)));
        for (layer, floor) in (0..).zip(flags.chunks_exact_mut(count)) {
            islands::join_or_refuse(plan, layer, floor)?;
        }
        while flags.len() < size.cell_count() {
            flags.extend_from_within(..count);
        }
        let ground = Self { size, flags };
        for upper in 0..mask.size().layers() - 1 {
            let mut columns = ground.floor(upper).iter().zip(ground.floor(upper + 1));
            ensure!(
                columns.any(|(above, below)| above | below == 0),
                DoesNotFit,
                "layers {upper} and {} of the mask share no floor cell for a stair",
                upper + 1
            );
        }
        Ok(ground)
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            size: self.size,
            flags: memory::copied(&self.flags)?,
        })
    }

    pub(super) fn floor(&self, layer: i32) -> &[u8] {
        let count = self.size.cells_per_layer();
        &self.flags[layer as usize * count..][..count]
    }

    /// Whether a cell has any of these flags. Outside the grid is rock.
    pub(super) fn has(&self, at: CellRef, any_of: u8) -> bool {
        (self.size.index_of(at)).map_or(ROCK, |index| self.flags[index]) & any_of != 0
    }

    pub(super) fn mark(&mut self, at: CellRef, flags: u8) {
        self.flags[self.size.index(at)] |= flags;
    }

    pub(super) fn mark_area(&mut self, area: Area, flags: u8) {
        area.cells().for_each(|at| self.mark(at, flags));
    }

    /// A cell that has any of these flags, in an area that is known to be inside. It is the last
    /// in its row, so that a search can skip past it.
    pub(super) fn obstacle(&self, area: Area, any_of: u8) -> Option<CellRef> {
        (area.y..area.y + area.height).find_map(|y| {
            let first = self.size.index(CellRef::new(area.x, y, area.layer));
            let mut row = self.flags[first..][..area.width as usize].iter();
            let last = row.rposition(|flags| flags & any_of != 0)?;
            Some(CellRef::new(area.x + last as i32, y, area.layer))
        })
    }

    pub(super) fn surroundings(&self, area: Area) -> Surroundings {
        let is_corridor = |at| !self.has(at, NO_CORRIDOR);
        let (mut stretches, mut has_room, mut has_corridor) = (0, false, false);
        for (inside, side) in area.edge() {
            // The cell before this one, going clockwise, and at a corner the one before that.
            let (outside, back) = (inside.step(side), side.turned(3));
            let before = [outside.step(back), inside.step(back)];
            let follows_on =
                is_corridor(before[0]) && (area.contains(before[1]) || is_corridor(before[1]));
            stretches += i32::from(is_corridor(outside) && !follows_on);
            has_corridor |= is_corridor(outside);
            has_room |= self.has(outside, ROOM) || self.has(before[0], ROOM);
        }
        Surroundings {
            // A whole ring has no beginning.
            stretches: stretches.max(has_corridor.into()),
            has_room,
        }
    }

    /// How many doorways a room has space for on each of a chessboard's two colours of cell. No
    /// two of one colour are side by side.
    pub(super) fn space_for_doorways(&self, room: Area) -> [i32; 2] {
        let opens =
            |at: CellRef, side| !room.contains(at.step(side)) && !self.has(at.step(side), ROCK);
        let mut counts = [0; 2];
        for (at, side) in room.edge() {
            let first = Side::ALL.into_iter().find(|&side| opens(at, side));
            counts[colour(at)] += i32::from(first == Some(side));
        }
        counts
    }

    /// The floor cell of a layer that is nearest to its middle.
    pub(super) fn center(&self, layer: i32) -> CellRef {
        let center = (self.size).nearest_to_middle(|at| !self.has(at.on_layer(layer), ROCK));
        center.unwrap_or_default().on_layer(layer)
    }
}

/// A cell's colour on a chessboard.
pub(super) fn colour(at: CellRef) -> usize {
    (at.x + at.y) as usize % 2
}
