//! Flow fields: the way to the nearest target from every cell at once.

use crate::base::error::{Result, ensure};
use crate::grid::search::{Jumps, Search, Step, Travel};
use crate::grid::{CellRef, Grid, GridSize};

/// A flow field: each cell's distance to the nearest target, and its next step towards it.
///
/// One search serves any number of agents. It describes travel *to* the targets, so it never
/// leads up a drop. Make it once, and [`fill`](Field::fill) it whenever the targets move.
///
/// ```
/// use seeded_maze::{Coord, Field, Jumps, Layout};
///
/// let maze = Layout::generate(21, 11, "level-1")?;
/// let mut field = Field::new(maze.grid())?;
/// field.fill(maze.grid(), &[Coord::new(0, 0).into()], Jumps::Allowed)?;
/// assert_eq!(field.next_step(Coord::new(1, 0)), Some(Coord::new(0, 0).into()));
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    size: GridSize,
    search: Search,
}

impl Field {
    /// A flow field for grids of this one's size, with no target yet.
    pub fn new(grid: &Grid) -> Result<Self> {
        Ok(Self {
            size: grid.size(),
            search: Search::new(grid.cells().len())?,
        })
    }

    /// Points the field at new targets, without allocating. On an error it is unchanged.
    ///
    /// `grid` may be any grid of the field's size, such as an edited copy of the first.
    pub fn fill(&mut self, grid: &Grid, targets: &[CellRef], jumps: Jumps) -> Result<()> {
        let (size, given) = (self.size, grid.size());
        ensure!(
            size == given,
            InvalidArgument,
            "the field is for a {size} grid, but this one is {given}"
        );
        for &target in targets {
            grid.locate_walkable("the target", target)?;
        }
        self.search
            .restart(targets.iter().map(|&target| size.index(target)));
        self.search.spread(grid, Travel::Inwards(jumps));
        Ok(())
    }

    /// The size of the grids that it works with.
    pub fn size(&self) -> GridSize {
        self.size
    }

    /// Every cell's step, in the order of [`Grid::cells`].
    pub fn steps(&self) -> &[Step] {
        self.search.steps()
    }

    /// Steps to the nearest target, or `None` from a cell that is outside, solid or has no path.
    pub fn distance(&self, from: impl Into<CellRef>) -> Option<u32> {
        self.search.distance(self.size.index_of(from)?)
    }

    /// The cell to go to next; at a target, the target itself. It is `None` wherever
    /// [`Field::distance`] is `None`.
    pub fn next_step(&self, from: impl Into<CellRef>) -> Option<CellRef> {
        self.size
            .cell_at(self.steps()[self.size.index_of(from)?].next as usize)
    }
}
