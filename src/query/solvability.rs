//! Whether a level can be played through.

use crate::base::error::Result;
use crate::base::memory;
use crate::generate::stack::Stack;
use crate::grid::Grid;
use crate::grid::search::{Jumps, Search, Travel};

/// What can be reached from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solvability {
    /// Whether a goal is reachable, and no layer is wholly unreachable.
    pub solvable: bool,
    /// Steps from the start to the nearest goal, if one is reachable.
    pub path_length: Option<u32>,
    /// Reachable cells on each layer.
    pub reachable_per_layer: Vec<u32>,
    /// All cells on each layer, but for rock.
    pub total_per_layer: Vec<u32>,
    /// The layers where no cell is reachable.
    pub unreachable_layers: Vec<u32>,
}

impl Grid {
    /// Searches from the start, never up a drop. An unsolvable level is a report, not an error.
    pub fn solvability(&self) -> Result<Solvability> {
        let size = self.size();
        let start = [size.index(self.start())];
        let search = Search::from_cells(self, start, Travel::Outwards(Jumps::Allowed))?;
        let reachable_per_layer = count_per_layer(self, search.steps(), |step| step.is_reached())?;
        let unreachable_layers = memory::collect(
            (0..size.layers() as u32).filter(|&layer| reachable_per_layer[layer as usize] == 0),
        )?;
        let goals = self.goals().iter();
        let path_length = (goals.filter_map(|&goal| search.distance(size.index(goal)))).min();
        Ok(Solvability {
            solvable: path_length.is_some() && unreachable_layers.is_empty(),
            path_length,
            reachable_per_layer,
            total_per_layer: count_per_layer(self, self.cells(), |cell| !cell.is_solid())?,
            unreachable_layers,
        })
    }
}

impl Stack {
    /// [`Grid::solvability`] of its grid.
    pub fn solvability(&self) -> Result<Solvability> {
        self.grid().solvability()
    }
}

fn count_per_layer<T>(grid: &Grid, by_cell: &[T], counts: impl Fn(&T) -> bool) -> Result<Vec<u32>> {
    let layers = by_cell.chunks_exact(grid.size().cells_per_layer());
    memory::collect(layers.map(|layer| layer.iter().map(|it| u32::from(counts(it))).sum()))
}
