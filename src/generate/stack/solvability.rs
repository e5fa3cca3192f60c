//! Whether a stack can be played through.

use super::Stack;
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::search::{Jumps, Search, Travel};

/// What can be reached from a stack's entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solvability {
    /// Whether the goal is reachable, and no layer is wholly unreachable.
    pub solvable: bool,
    /// Steps from the entry to the goal, if it is reachable.
    pub path_length: Option<u32>,
    /// Reachable cells on each layer.
    pub reachable_per_layer: Vec<u32>,
    /// All cells on each layer.
    pub total_per_layer: Vec<u32>,
    /// The layers where no cell is reachable.
    pub unreachable_layers: Vec<u32>,
}

impl Stack {
    /// Searches from the entry, never up a drop. An unsolvable stack is a report, not an error.
    pub fn solvability(&self) -> Result<Solvability> {
        let size = self.grid.size();
        let search = Search::from_cells(
            &self.grid,
            [size.index(self.entry())],
            Travel::Outwards(Jumps::Allowed),
        )?;
        let layers = search.steps().chunks_exact(size.cells_per_layer());
        let reachable_per_layer = memory::collect(
            layers.map(|steps| steps.iter().filter(|step| step.is_reached()).count() as u32),
        )?;
        let unreachable_layers = memory::collect(
            (0..size.layers() as u32).filter(|&layer| reachable_per_layer[layer as usize] == 0),
        )?;
        let path_length = search.distance(size.index(self.goal()));
        Ok(Solvability {
            solvable: path_length.is_some() && unreachable_layers.is_empty(),
            path_length,
            reachable_per_layer,
            total_per_layer: memory::collect(
                self.layers.iter().map(|layer| layer.cells().len() as u32),
            )?,
            unreachable_layers,
        })
    }
}
