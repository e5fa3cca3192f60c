//! Copies of a layout with some walls opened or closed.

use super::Layout;
use super::authored::{open_rim_cells, outer_openings};
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Cell, CellRef, Coord, Side, set_wall};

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

impl Layout {
    /// A copy with the edits made in order, for doors and for walls that break.
    ///
    /// Exits and passages follow the walls: those that remain keep their order, and new ones come
    /// after them. The centre and the rooms stay as they are.
    pub fn edited(&self, edits: &[WallEdit]) -> Result<Self> {
        for edit in edits {
            self.grid.size().locate("the edited cell", edit.cell)?;
        }
        self.edited_on_any_layer(edits)
    }

    /// Takes edits whose cells are known to be inside, and ignores their layers.
    pub(crate) fn edited_on_any_layer(&self, edits: &[WallEdit]) -> Result<Self> {
        let size = self.grid.size();
        let mut cells = memory::collect(self.cells().iter().map(|cell| Cell::new(cell.walls())))?;
        for edit in edits {
            set_wall(size, &mut cells, edit.cell.coord(), edit.side, !edit.open);
        }
        let exits = self.exits_after_edit(&cells)?;
        let passages = self.passages.try_clone()?.matching(&cells)?;
        Self::assemble(
            size,
            cells,
            self.center(),
            exits,
            memory::copied(&self.rooms)?,
            passages,
        )
    }

    fn exits_after_edit(&self, edited: &[Cell]) -> Result<Vec<Coord>> {
        let size = self.grid.size();
        let opens_out =
            |cells: &[Cell], at: Coord| outer_openings(size, cells, at).next().is_some();
        let was_sealed = |&at: &Coord| !opens_out(self.cells(), at);
        let kept = self
            .exits
            .iter()
            .copied()
            .filter(|at| opens_out(edited, *at) || was_sealed(at));
        let is_new = |at: &Coord| was_sealed(at) && !self.cells()[size.index(*at)].is_exit();
        memory::collect(kept.chain(open_rim_cells(size, edited)?.into_iter().filter(is_new)))
    }
}
