//! Doors that stand in openings, and the keys that open them.

use std::fmt;

use super::{CellRef, Grid, Side, Sides, saved};
use crate::base::error::{Result, ensure, error};
use crate::base::limits::MAX_CELLS;
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;

/// What it takes to pass a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
#[non_exhaustive]
pub enum DoorKind {
    /// Anyone opens it, from either side.
    Plain = 0,
    /// Its key opens it, from either side.
    Locked = 1,
    /// It looks like a wall. Whoever finds it opens it, from either side.
    Secret = 2,
    /// It is first opened from its own cell, and then stays open.
    Shortcut = 3,
    /// It is passed only from its own cell.
    OneWay = 4,
}

impl DoorKind {
    pub(crate) const ALL: [Self; 5] = [
        Self::Plain,
        Self::Locked,
        Self::Secret,
        Self::Shortcut,
        Self::OneWay,
    ];

    pub(crate) const NAMES: [&str; 5] = ["plain", "locked", "secret", "shortcut", "oneWay"];

    /// `"plain"`, `"locked"`, `"secret"`, `"shortcut"` or `"oneWay"`.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl fmt::Display for DoorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A door. It stands in an opening and changes no wall: whether it is shut is the game's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Door {
    /// Its own cell, or the northern or western one of several.
    pub cell: CellRef,
    /// The side of that cell on which it stands.
    pub side: Side,
    /// The cells that it spans, counted east or south.
    pub width: i32,
    /// What it takes to pass.
    pub kind: DoorKind,
    /// The `id` of the keys that open it if it is locked, and otherwise 0.
    pub key: u32,
}

impl Door {
    /// One that is a cell wide.
    pub(crate) const fn new(cell: CellRef, side: Side, kind: DoorKind) -> Self {
        Self {
            cell,
            side,
            width: 1,
            kind,
            key: 0,
        }
    }

    /// The door that a caller names by its number.
    pub(crate) fn numbered(doors: &[Self], number: usize) -> Result<Self> {
        let count = doors.len();
        doors.get(number).copied().ok_or_else(|| {
            error!(
                InvalidArgument,
                "there is no door {number}: the level has {count}, numbered from 0"
            )
        })
    }

    /// Whether a player in the cell `from`, who holds these keys, can open it. Of that cell, only
    /// the side of the door that it is on matters. A key that lasts is used before a small one.
    ///
    /// Nothing changes: drop the key that is spent, and open the door in the game's
    /// [`Obstacles`](super::Obstacles).
    pub fn try_open(
        &self,
        from: impl Into<CellRef>,
        held: impl IntoIterator<Item = DoorKey>,
    ) -> DoorTry {
        let from = from.into();
        match self.kind {
            DoorKind::Shortcut | DoorKind::OneWay if self.is_behind(from) => DoorTry::Refused,
            DoorKind::Locked => {
                let fitting = (held.into_iter().enumerate()).filter(|(_, key)| key.id == self.key);
                match fitting.min_by_key(|(_, key)| key.consumed) {
                    None => DoorTry::Refused,
                    Some((place, key)) if key.consumed => DoorTry::Spends(place),
                    Some(_) => DoorTry::Opens,
                }
            }
            _ => DoorTry::Opens,
        }
    }

    /// Whether a cell lies past the line that the door stands on.
    fn is_behind(&self, cell: CellRef) -> bool {
        match self.side {
            Side::North => cell.y < self.cell.y,
            Side::East => cell.x > self.cell.x,
            Side::South => cell.y > self.cell.y,
            Side::West => cell.x < self.cell.x,
        }
    }

    /// The cells on its own side, from north or west.
    pub(crate) fn cells(self) -> impl Iterator<Item = CellRef> {
        let along = self.along();
        std::iter::successors(Some(self.cell), move |at| Some(at.step(along)))
            .take(self.width as usize)
    }
}

/// A key, which the player picks up on entering its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct DoorKey {
    /// Where it lies.
    pub cell: CellRef,
    /// It opens the locked doors whose `key` is this.
    pub id: u32,
    /// Whether it is a small key, which the first door that it opens uses up.
    pub consumed: bool,
    /// Keys are lent to C, which may compare or hash their bytes.
    pub(crate) reserved: [u8; 3],
}

impl DoorKey {
    /// A key that lies in this cell.
    pub const fn new(cell: CellRef, id: u32, consumed: bool) -> Self {
        Self {
            cell,
            id,
            consumed,
            reserved: [0; 3],
        }
    }
}

/// What comes of [`Door::try_open`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DoorTry {
    /// It stays shut.
    Refused,
    /// It opens, and the player keeps every key.
    Opens,
    /// It opens, and uses up the small key at this place among those held.
    Spends(usize),
}

/// One side of one cell on which a door stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DoorSide {
    pub cell: u32,
    pub side: Side,
    pub door: u32,
}

impl Grid {
    /// Adds doors and keys. It refuses a door that stands in no opening or in another door, and a
    /// key that lies on no floor.
    pub(crate) fn with_doors(mut self, doors: Vec<Door>, keys: Vec<DoorKey>) -> Result<Self> {
        for (name, count) in [("doors", doors.len()), ("keys", keys.len())] {
            ensure!(
                count <= MAX_CELLS,
                LimitExceeded,
                "{count} {name} are past the limit of {MAX_CELLS}"
            );
        }
        for (number, key) in keys.iter().enumerate() {
            (self.locate_walkable("its cell", key.cell))
                .map_err(|error| error.within(format_args!("key {number}")))?;
        }
        let mut sides = memory::with_capacity(2 * doors.len())?;
        for (number, &door) in (0..).zip(&doors) {
            (self.list_sides(number, door, &mut sides))
                .map_err(|error| error.within(format_args!("door {number}")))?;
            // More sides than the grid has means that doors overlap, however wide they claim to be.
            if sides.len() > 4 * self.cells.len() {
                break;
            }
        }
        sides.order();
        let overlap =
            (sides.windows(2)).find(|it| (it[0].cell, it[0].side) == (it[1].cell, it[1].side));
        if let Some([first, second]) = overlap {
            return Err(error!(
                InvalidArgument,
                "doors {} and {} both stand to the {} of cell {}",
                first.door,
                second.door,
                first.side,
                self.size.position(first.cell as usize)
            ));
        }
        (self.one_way, self.doors_hash) = (self.one_way_sides(&doors)?, saved::doors_hash(&doors));
        (self.doors, self.keys, self.door_sides) = (doors, keys, sides);
        Ok(self)
    }

    fn one_way_sides(&self, doors: &[Door]) -> Result<Vec<[Sides; 2]>> {
        let mut barred = Vec::new();
        for door in doors.iter().filter(|door| door.kind == DoorKind::OneWay) {
            if barred.is_empty() {
                barred = memory::filled([Sides::NONE; 2], self.cells.len())?;
            }
            for at in door.cells() {
                barred[self.size.index(at)][1].set(door.side, true);
                if let Some(beyond) = self.size.index_of(at.step(door.side)) {
                    barred[beyond][0].set(door.side.opposite(), true);
                }
            }
        }
        Ok(barred)
    }

    fn list_sides(&self, number: u32, door: Door, sides: &mut Vec<DoorSide>) -> Result<()> {
        let Door { side, width, .. } = door;
        ensure!(
            width >= 1,
            InvalidArgument,
            "its width must be at least 1, but is {width}"
        );
        for at in door.cells() {
            let index = self.locate_walkable("its cell", at)?;
            ensure!(
                self.cells[index].openings().contains(side),
                InvalidArgument,
                "a door stands in an opening, but cell {at} has a wall to the {side}"
            );
            for (at, side) in [(at, side), (at.step(side), side.opposite())] {
                if self.is_walkable(at) {
                    let (cell, door) = (self.size.index(at) as u32, number);
                    sides.try_push(DoorSide { cell, side, door })?;
                }
            }
        }
        Ok(())
    }

    /// The doors. A door's place in this list is its number everywhere.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// The keys to its locked doors.
    pub fn keys(&self) -> &[DoorKey] {
        &self.keys
    }

    /// The number of the door on one side of a cell, from whichever side of the door it is asked.
    pub fn door_at(&self, cell: impl Into<CellRef>, side: Side) -> Option<usize> {
        let cell = self.size.index_of(cell)? as u32;
        let found = (self.door_sides).binary_search_by_key(&(cell, side), |it| (it.cell, it.side));
        found.ok().map(|at| self.door_sides[at].door as usize)
    }
}
