//! Shortest paths, and the cell with the longest of them.

use crate::base::error::{Result, ensure};
use crate::base::memory;
use crate::grid::search::{Jumps, Search, Travel};
use crate::grid::{CellRef, Grid};

/// The cell that takes the most steps to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Farthest {
    /// Where it is.
    pub cell: CellRef,
    /// Steps to it.
    pub distance: u32,
}

impl Grid {
    /// The cells of a shortest path, both ends included, across layers but never up a drop.
    ///
    /// Equal ends give that one cell. Any other end that has no path gives an error of its own kind:
    /// [`OutsideGrid`](crate::ErrorKind::OutsideGrid), [`SolidCell`](crate::ErrorKind::SolidCell)
    /// or [`Unreachable`](crate::ErrorKind::Unreachable).
    ///
    /// ```
    /// use seeded_maze::{Jumps, Layout};
    ///
    /// let maze = Layout::generate(21, 11, "level-1")?;
    /// let path = maze.grid().shortest_path(maze.center(), maze.exits()[0], Jumps::Allowed)?;
    /// assert_eq!(path[0].coord(), maze.center());
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn shortest_path(
        &self,
        from: impl Into<CellRef>,
        to: impl Into<CellRef>,
        jumps: Jumps,
    ) -> Result<Vec<CellRef>> {
        let (from, to) = (from.into(), to.into());
        let start = self.locate_walkable("the start", from)?;
        let goal = self.locate_walkable("the goal", to)?;
        if start == goal {
            return memory::copied(&[from]);
        }
        let mut search = Search::new(self.cells().len())?;
        search.add_source(start);
        search.spread_until(self, Travel::Outwards(jumps), Some(goal));
        ensure!(
            search.distance(goal).is_some(),
            Unreachable,
            "no path leads from {from} to {to}"
        );
        self.path_to(&search, goal)
    }

    /// The reachable cell that is the most steps from `from`. Of several, it is the first by layer, y and x.
    pub fn farthest_cell(&self, from: impl Into<CellRef>, jumps: Jumps) -> Result<Farthest> {
        let start = self.locate_walkable("the start", from.into())?;
        let search = Search::from_cells(self, [start], Travel::Outwards(jumps))?;
        let distance_of = |index: u32| search.steps()[index as usize].distance;
        let distance = search.reached().last().map_or(0, |&last| distance_of(last));
        let equally_far = search
            .reached()
            .iter()
            .rev()
            .take_while(|&&index| distance_of(index) == distance);
        let first = equally_far.min().map_or(start, |&index| index as usize);
        Ok(Farthest {
            cell: self.size().position(first),
            distance,
        })
    }

    /// The cells from a search's source to a cell that it reached.
    pub(super) fn path_to(&self, search: &Search, goal: usize) -> Result<Vec<CellRef>> {
        let mut path =
            memory::collect(search.trail(goal).map(|index| self.size().position(index)))?;
        path.reverse();
        Ok(path)
    }
}
