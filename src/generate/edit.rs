//! Changes to a finished maze.

use crate::grid::{CellRef, Side};

/// A change to one wall, which the cell behind it shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WallEdit {
    /// A cell beside the wall.
    pub cell: CellRef,
    /// The side of that cell where the wall is.
    pub side: Side,
    /// Whether the way is open afterwards.
    pub open: bool,
}

impl WallEdit {
    /// Opens the way if `open`, and closes it if not.
    pub fn new(cell: impl Into<CellRef>, side: Side, open: bool) -> Self {
        Self {
            cell: cell.into(),
            side,
            open,
        }
    }

    /// Takes a wall out.
    pub fn open(cell: impl Into<CellRef>, side: Side) -> Self {
        Self::new(cell, side, true)
    }

    /// Puts a wall in.
    pub fn close(cell: impl Into<CellRef>, side: Side) -> Self {
        Self::new(cell, side, false)
    }
}

/// A change to a level. With a kit, its cell is a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// Takes out the wall on one side of a cell. Neither side of it may be rock.
    Open(CellRef, Side),
    /// Puts a wall there.
    Close(CellRef, Side),
    /// Turns rock into a floor cell with four walls, which later edits can open.
    Dig(CellRef),
    /// Turns a cell into rock.
    Fill(CellRef),
}

impl Edit {
    /// The cell that it names.
    pub const fn cell(self) -> CellRef {
        match self {
            Self::Open(cell, _) | Self::Close(cell, _) | Self::Dig(cell) | Self::Fill(cell) => cell,
        }
    }
}

impl From<WallEdit> for Edit {
    fn from(WallEdit { cell, side, open }: WallEdit) -> Self {
        match open {
            true => Self::Open(cell, side),
            false => Self::Close(cell, side),
        }
    }
}
