//! Copies of a layout with some walls opened or closed.

use super::Layout;
use crate::base::error::Result;
use crate::base::memory;
use crate::generate::edit::WallEdit;
use crate::grid::{Cell, Walls, set_wall};

impl Layout {
    /// A copy with the edits made in order, such as for a wall that breaks.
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
        let edited = Walls {
            size,
            cells: &cells,
        };
        let exits = self.grid.walls().exits_after(edited, self.grid.goals())?;
        let exits = memory::collect(exits.iter().map(|exit| exit.coord()))?;
        let passages = self.passages.try_clone()?.matching(&cells)?;
        let rooms = memory::copied(&self.rooms)?;
        Self::assemble(size, cells, self.center(), exits, rooms, passages)
    }
}
