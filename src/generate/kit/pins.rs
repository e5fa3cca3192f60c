//! Cells whose modules the caller chooses.

use super::rulebook::Rulebook;
use super::wording::Opens;
use crate::base::error::{Quoted, Result, ensure, error};
use crate::base::memory;
use crate::base::spelling::nearest;
use crate::generate::composition::Named;
use crate::grid::{Coord, Grid};

/// A cell whose module the caller chooses. It counts towards the module's minimum and maximum counts,
/// and overrides its places and weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pin<'a> {
    /// The cell of the layout.
    pub cell: Coord,
    /// The module's id.
    pub module: &'a str,
    /// One of the module's turns, or `None` for any that fits.
    pub turn: Option<u32>,
}

impl<'a> Pin<'a> {
    /// Pins the module with this id, in any turn that fits.
    pub fn new(cell: Coord, module: &'a str) -> Self {
        Self {
            cell,
            module,
            turn: None,
        }
    }

    /// Sets its clockwise quarter-turns, or `None` for any that fits.
    #[must_use]
    pub fn turn(self, turn: Option<u32>) -> Self {
        Self { turn, ..self }
    }
}

/// A pin, as a rule and a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pinned {
    pub rule: usize,
    pub turn: Option<u32>,
}

pub(super) fn pins_by_cell(
    kit: &Rulebook,
    layout: &Grid,
    pins: &[Pin],
) -> Result<Vec<Option<Pinned>>> {
    let mut by_cell = memory::filled(None, layout.cells().len())?;
    for &Pin { cell, module, turn } in pins {
        let index = layout.size().locate("the pinned cell", cell)?;
        let found = kit.rules.binary_search_by(|rule| {
            let id = kit.id(rule);
            id.encode_utf16().cmp(module.encode_utf16())
        });
        let module = Named(module);
        let rule = found.map_err(|_| {
            let nearest = Quoted(nearest(module.0, kit.rules.iter().map(|rule| kit.id(rule))));
            error!(
                InvalidArgument,
                "{module} is pinned to cell {cell}, but is not in the kit; the nearest is {nearest}"
            )
        })?;
        ensure!(
            by_cell[index].is_none(),
            InvalidArgument,
            "cell {cell} is pinned twice"
        );
        let openings = layout.cells()[index].openings();
        ensure!(
            kit.rules[rule].fits(openings),
            DoesNotFit,
            "{module} does not fit cell {cell}, where it is pinned, which {}",
            Opens(openings)
        );
        if let Some(turn) = turn {
            let mut pieces = kit.rules[rule].pieces(openings);
            ensure!(
                pieces.any(|piece| kit.catalog.pieces[piece as usize].turn == turn),
                DoesNotFit,
                "{module} is pinned at turn {turn}, which it may not take or which does not fit cell {cell}, which {}",
                Opens(openings)
            );
        }
        by_cell[index] = Some(Pinned { rule, turn });
    }
    Ok(by_cell)
}
