//! Composition where the caller chooses every cell's module.

use super::{Catalog, ComposedMaze, Module, Named, assemble, composed_size, ensure_connected};
use crate::base::error::{Error, Result, ensure, error};
use crate::base::memory;
use crate::generate::layout::Layout;
use crate::grid::{Coord, Grid, GridSize, Side};

/// The module that the caller puts in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The cell of the layout.
    pub cell: Coord,
    /// The module's index.
    pub module: usize,
}

const UNSET: u32 = u32::MAX;

impl Layout {
    /// Stamps a module into each cell, and opens its ports where the cell has no wall.
    ///
    /// `placements` names each cell once, in any order. The modules that it uses must all be of
    /// one size, and each is checked once. An open side needs ports, and a neighbour whose ports
    /// have the very same offsets and types. Nothing is chosen, turned or repaired.
    ///
    /// ```
    /// use seeded_maze::{Coord, Layout, Module, Placement};
    ///
    /// let cross = Module::from_rows("cross", &["#+#", "+.+", "#+#"], |_| None)?;
    /// let cells = (0..25).map(|index| Coord::new(index % 5, index / 5));
    /// let placements: Vec<_> = cells.map(|cell| Placement { cell, module: 0 }).collect();
    /// let maze = Layout::generate(5, 5, "level-1")?.compose(&[cross], &placements)?;
    /// assert_eq!((maze.width(), maze.reachable_tiles(), maze.joins().len()), (15, 125, 24));
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn compose(&self, modules: &[Module], placements: &[Placement]) -> Result<ComposedMaze> {
        compose(self.grid(), modules, placements).map_err(refusal)
    }
}

/// Gives a refusal to compose the prefix that they all have.
pub(crate) fn refusal(error: Error) -> Error {
    error.within("composeMazeModules")
}

/// Checks the size of the first placement's module, and that of the result, before anything else.
pub(crate) fn ensure_room(
    cells: GridSize,
    (cell, id): (Coord, &str),
    footprint: Result<GridSize>,
) -> Result<GridSize> {
    footprint
        .and_then(|footprint| composed_size(cells, footprint).map(|_| footprint))
        .map_err(|error| located(error, cell, id))
}

fn located(error: Error, cell: Coord, id: &str) -> Error {
    error.within(format_args!("cell {cell}, {}", Named(id)))
}

pub(crate) fn compose(
    layout: &Grid,
    modules: &[Module],
    placements: &[Placement],
) -> Result<ComposedMaze> {
    let cells = layout.size();
    let first = placements.first();
    let first = first.ok_or_else(|| vacancy(Coord::default(), cells, 0))?;
    let module = module_of(first, modules)?;
    let footprint = ensure_room(cells, (first.cell, &module.id), module.size())?;

    let mut choices = modules_by_cell(cells, modules, placements)?;
    let mut catalog = Catalog::new(footprint);
    let mut pieces = memory::filled(UNSET, modules.len())?;
    for (index, choice) in choices.iter_mut().enumerate() {
        let number = *choice as usize;
        if pieces[number] == UNSET {
            pieces[number] = catalog.pieces.len() as u32;
            let module = &modules[number];
            catalog
                .add(module, number, 0, "")
                .map_err(|error| located(error, cells.position(index).coord(), &module.id))?;
        }
        *choice = pieces[number];
    }
    catalog.number_doors()?;
    ensure_ports_match(layout, &catalog, &choices)?;
    ensure_connected(layout)?;
    assemble(layout, &catalog, &choices)
}

pub(crate) fn module_of<'a>(placement: &Placement, modules: &'a [Module]) -> Result<&'a Module> {
    modules.get(placement.module).ok_or_else(|| {
        error!(
            InvalidArgument,
            "cell {} is given module number {}, but the number of modules is {}",
            placement.cell,
            placement.module,
            modules.len()
        )
    })
}

fn modules_by_cell(
    cells: GridSize,
    modules: &[Module],
    placements: &[Placement],
) -> Result<Vec<u32>> {
    let mut choices = memory::filled(UNSET, cells.cell_count())?;
    for placement in placements {
        let (cell, id) = (placement.cell, &module_of(placement, modules)?.id);
        let index = cells.index_of(cell).ok_or_else(|| {
            error!(
                OutsideGrid,
                "{} is placed in cell {cell}, outside the {cells} layout",
                Named(id)
            )
        })?;
        ensure!(
            choices[index] == UNSET,
            InvalidArgument,
            "cell {cell} must have one placement, but has {} and {}",
            Named(&modules[choices[index] as usize].id),
            Named(id)
        );
        choices[index] = placement.module as u32;
    }
    match choices.iter().position(|&choice| choice == UNSET) {
        None => Ok(choices),
        Some(index) => Err(vacancy(
            cells.position(index).coord(),
            cells,
            placements.len(),
        )),
    }
}

fn vacancy(cell: Coord, cells: GridSize, given: usize) -> Error {
    error!(
        InvalidArgument,
        "cell {cell} has no placement: a {cells} layout needs {}, but has {given}",
        cells.cell_count()
    )
}

fn ensure_ports_match(layout: &Grid, catalog: &Catalog, choices: &[u32]) -> Result<()> {
    let cells = layout.size();
    let piece = |index: usize| &catalog.pieces[choices[index] as usize];
    for (index, cell) in layout.cells().iter().enumerate() {
        if let Some(side) = (cell.openings() & !piece(index).ported).iter().next() {
            let error = error!(
                InvalidArgument,
                "the cell is open to the {side}, so the module must have a port there, but has none"
            );
            let id = catalog.text(piece(index).id);
            return Err(located(error, cells.position(index).coord(), id));
        }
    }
    for index in 0..choices.len() {
        let ways = layout.ways(index);
        for (side, step) in [(Side::East, 1), (Side::South, cells.width() as usize)] {
            // A closed side is compared too, since no processor can predict a maze's walls.
            let (near, far) = (piece(index), piece((index + step).min(choices.len() - 1)));
            let differ = near.doors[side.index()] != far.doors[side.opposite().index()];
            ensure!(
                !(differ & ways.contains(side)),
                InvalidArgument,
                "cells {} and {} must have ports of the same offsets and types between them, but {}",
                cells.position(index),
                cells.position(index + step),
                catalog.mismatch(near, side, far)
            );
        }
    }
    Ok(())
}
