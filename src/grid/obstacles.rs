//! What stands in the way while a game is played: shut doors, and blocked cells and openings.

use super::saved::Format;
use super::{CellRef, Door, DoorKind, Grid, GridSize, Side, Sides};
use crate::base::error::{Result, ensure};
use crate::base::memory::{self, TryPush};

/// After the header: a bit for each door, lowest first, and then a little-endian `u32` for each
/// cell that is blocked or has a blocked opening: its index times 32, plus its [`Marks::SAVED`].
const FORMAT: Format = Format {
    tag: *b"SMZO",
    version: 1,
    name: "obstacles",
};

/// What is in the way in one cell and round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks(u16);

impl Marks {
    // Where each set of sides begins.
    const OPENINGS: u32 = 0;
    const DOORS: u32 = 8;
    const NEIGHBOURS: u32 = 12;

    const BLOCKED: u16 = 16;
    /// The cell and its openings, from which the rest follows.
    const SAVED: u16 = 31;

    fn sides(self, set: u32) -> Sides {
        Sides::from_low_bits((self.0 >> set) as u8)
    }

    fn set(&mut self, bit: u16, on: bool) {
        self.0 = self.0 & !bit | (bit * u16::from(on));
    }
}

/// The game's state beside a level that never changes: which doors are shut, and which cells and
/// openings are blocked. Paths, flow fields and sight take it.
///
/// A change takes constant time, allocates nothing and rebuilds nothing. It works with any grid
/// that has the same size and doors, such as an edited copy.
///
/// ```
/// use seeded_maze::{Coord, Jumps, Layout, Obstacles};
///
/// let corridor = Layout::from_wall_masks(3, 1, &[13, 5, 7])?;
/// let (grid, west, east) = (corridor.grid(), Coord::new(0, 0), Coord::new(2, 0));
/// let mut obstacles = Obstacles::new(grid)?;
/// obstacles.set_cell(Coord::new(1, 0), true)?;
/// assert!(grid.shortest_path_with(west, east, Jumps::Allowed, Some(&obstacles)).is_err());
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacles {
    size: GridSize,
    marks: Vec<Marks>,
    doors: Vec<Door>,
    doors_hash: u64,
}

impl Obstacles {
    /// The state in which a game starts: locked, secret and shortcut doors are shut, plain and
    /// one-way doors are open, and nothing is blocked.
    pub fn new(grid: &Grid) -> Result<Self> {
        let mut obstacles = Self {
            size: grid.size(),
            marks: memory::filled(Marks::default(), grid.cells().len())?,
            doors: memory::copied(grid.doors())?,
            doors_hash: grid.doors_hash,
        };
        for (number, door) in grid.doors().iter().enumerate() {
            let is_open = matches!(door.kind, DoorKind::Plain | DoorKind::OneWay);
            obstacles.set_door(number, !is_open)?;
        }
        Ok(obstacles)
    }

    /// A copy for another grid, such as an edited level whose doors have other numbers.
    ///
    /// What is blocked keeps its place, if the grid has that place. A door is open or shut like the
    /// one that stood in its place, and otherwise as in [`Obstacles::new`].
    pub fn copy_for(&self, grid: &Grid) -> Result<Self> {
        let mut copy = Self::new(grid)?;
        for (number, door) in self.doors.iter().enumerate() {
            if let Some(same) = door.cells().find_map(|at| grid.door_at(at, door.side)) {
                copy.set_door(same, self.is_door_shut(number))?;
            }
        }
        for (index, marks) in self.blocked() {
            let at = self.size.position(index);
            if copy.size.index_of(at).is_some() {
                copy.block(at, marks)?;
            }
        }
        Ok(copy)
    }

    /// Shuts or opens a door, by its place in [`Grid::doors`]. It asks for no key: that is for
    /// the game. An open one-way door is still passed only one way.
    pub fn set_door(&mut self, door: usize, shut: bool) -> Result<()> {
        let door = Door::numbered(&self.doors, door)?;
        for at in door.cells() {
            self.mark_both_sides(at, door.side, Marks::DOORS, shut);
        }
        Ok(())
    }

    /// Blocks or clears a cell. Nothing enters a blocked cell or sees through it, but whoever stands
    /// in it can leave it, see out and be seen.
    pub fn set_cell(&mut self, cell: impl Into<CellRef>, blocked: bool) -> Result<()> {
        let at = cell.into();
        self.marks[self.size.locate("the cell", at)?].set(Marks::BLOCKED, blocked);
        for side in Side::ALL {
            self.mark(at.step(side), side.opposite(), Marks::NEIGHBOURS, blocked);
        }
        Ok(())
    }

    /// Blocks or clears one side of a cell, in both directions. A door there keeps its own state.
    pub fn set_opening(
        &mut self,
        cell: impl Into<CellRef>,
        side: Side,
        blocked: bool,
    ) -> Result<()> {
        let at = cell.into();
        self.size.locate("the cell", at)?;
        self.mark_both_sides(at, side, Marks::OPENINGS, blocked);
        Ok(())
    }

    /// Whether a door is shut. One that does not exist is not.
    pub fn is_door_shut(&self, door: usize) -> bool {
        let is_shut = |door: &Door| self.has_shut_door(door.cell, door.side);
        self.doors.get(door).is_some_and(is_shut)
    }

    /// Whether a cell is blocked. One outside the grid is not.
    pub fn is_cell_blocked(&self, cell: impl Into<CellRef>) -> bool {
        self.at(cell.into()).0 & Marks::BLOCKED != 0
    }

    /// Whether [`Obstacles::set_opening`] blocked one side of a cell, from either side.
    pub fn is_opening_blocked(&self, cell: impl Into<CellRef>, side: Side) -> bool {
        self.at(cell.into()).sides(Marks::OPENINGS).contains(side)
    }

    /// Bytes for a saved game, which every later release reads on every platform. They name `grid`,
    /// the level as it now is.
    pub fn to_bytes(&self, grid: &Grid) -> Result<Vec<u8>> {
        self.ensure_fit(grid)?;
        FORMAT.write(grid, |bytes| {
            for first in (0..self.doors.len()).step_by(8) {
                let bits = (0..8).map(|bit| u8::from(self.is_door_shut(first + bit)) << bit);
                bytes.try_push(bits.sum())?;
            }
            for (index, marks) in self.blocked() {
                bytes.try_reserve(4)?;
                bytes.extend(((index as u32) << 5 | u32::from(marks.0)).to_le_bytes());
            }
            Ok(())
        })
    }

    /// Restores what [`Obstacles::to_bytes`] saved. It refuses damaged bytes, and those of a level
    /// with other walls, connectors or doors.
    pub fn from_bytes(grid: &Grid, bytes: &[u8]) -> Result<Self> {
        let content = FORMAT.read(grid, bytes)?;
        let parts = content.split_at_checked(grid.doors().len().div_ceil(8));
        let Some((doors, (cells, []))) = parts.map(|(doors, rest)| (doors, rest.as_chunks()))
        else {
            return Err(FORMAT.damaged());
        };
        let mut obstacles = Self::new(grid)?;
        for door in 0..grid.doors().len() {
            obstacles.set_door(door, doors[door / 8] >> (door % 8) & 1 == 1)?;
        }
        for entry in cells.iter().copied().map(u32::from_le_bytes) {
            let at = grid.size().cell_at(entry as usize >> 5);
            obstacles.block(at.ok_or_else(|| FORMAT.damaged())?, Marks(entry as u16))?;
        }
        Ok(obstacles)
    }

    /// Refuses a grid that these are not for, in constant time.
    pub(crate) fn ensure_fit(&self, grid: &Grid) -> Result<()> {
        self.ensure_size(grid.size())?;
        ensure!(
            self.doors_hash == grid.doors_hash,
            InvalidArgument,
            "the obstacles are for a level with other doors: make a copy of them for this one"
        );
        Ok(())
    }

    pub(crate) fn ensure_size(&self, given: GridSize) -> Result<()> {
        let size = self.size;
        ensure!(
            size == given,
            InvalidArgument,
            "the obstacles are for a {size} grid, but this one is {given}"
        );
        Ok(())
    }

    #[inline]
    pub(crate) fn is_blocked(&self, index: usize) -> bool {
        self.marks[index].0 & Marks::BLOCKED != 0
    }

    /// The sides of a cell that have a shut door or are blocked.
    #[inline]
    pub(crate) fn shut_sides(&self, index: usize) -> Sides {
        self.marks[index].sides(Marks::OPENINGS) | self.marks[index].sides(Marks::DOORS)
    }

    /// The sides by which a cell cannot be left: those that are shut, or have a blocked cell beyond.
    #[inline]
    pub(crate) fn barred_exits(&self, index: usize) -> Sides {
        self.shut_sides(index) | self.marks[index].sides(Marks::NEIGHBOURS)
    }

    /// The sides by which a cell cannot be entered.
    #[inline]
    pub(crate) fn barred_entries(&self, index: usize) -> Sides {
        self.shut_sides(index) | Sides::from_low_bits(15 * u8::from(self.is_blocked(index)))
    }

    /// Whether a shut door stands on one side of a cell, which may be outside the grid.
    pub(crate) fn has_shut_door(&self, cell: CellRef, side: Side) -> bool {
        self.at(cell).sides(Marks::DOORS).contains(side)
    }

    /// Whether sight stops at one side of a cell, which may be outside the grid. A blocked cell
    /// stops it on all four, unless it is one of `ends`.
    pub(crate) fn stops_sight(&self, cell: CellRef, side: Side, ends: [CellRef; 2]) -> bool {
        let both = [(cell, side), (cell.step(side), side.opposite())];
        both.into_iter().any(|(at, side)| {
            self.size.index_of(at).is_some_and(|index| {
                self.shut_sides(index).contains(side)
                    || self.is_blocked(index) && !ends.contains(&at)
            })
        })
    }

    fn at(&self, cell: CellRef) -> Marks {
        (self.size.index_of(cell)).map_or_else(Marks::default, |index| self.marks[index])
    }

    /// Each cell that is blocked or has a blocked opening.
    fn blocked(&self) -> impl Iterator<Item = (usize, Marks)> {
        let saved = self.marks.iter().map(|it| Marks(it.0 & Marks::SAVED));
        saved.enumerate().filter(|(_, marks)| marks.0 != 0)
    }

    fn block(&mut self, at: CellRef, marks: Marks) -> Result<()> {
        self.set_cell(at, marks.0 & Marks::BLOCKED != 0)?;
        (marks.sides(Marks::OPENINGS).iter()).try_for_each(|side| self.set_opening(at, side, true))
    }

    fn mark_both_sides(&mut self, at: CellRef, side: Side, set: u32, on: bool) {
        self.mark(at, side, set, on);
        self.mark(at.step(side), side.opposite(), set, on);
    }

    fn mark(&mut self, at: CellRef, side: Side, set: u32, on: bool) {
        if let Some(index) = self.size.index_of(at) {
            self.marks[index].set((side as u16) << set, on);
        }
    }
}
