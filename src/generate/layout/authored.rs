//! Layouts whose walls the caller gives.

use super::{Layout, Passage, Passages, Room};
use crate::base::error::{Result, ensure};
use crate::base::memory;
use crate::grid::{Cell, Coord, GridSize, Sides, Walls};

/// What a file may say beside the walls. Whatever is missing is worked out from them.
#[derive(Default)]
pub(crate) struct Annotations {
    pub center: Option<Coord>,
    pub exits: Option<Vec<Coord>>,
    pub passages: Option<Vec<Passage>>,
    pub rooms: Vec<Room>,
}

impl Layout {
    /// Builds a layout from one wall mask for each cell, row-major: north 1, east 2, south 4, west 8.
    ///
    /// Any size will do, and so will loops and unreachable parts, but neighbours must agree on the
    /// wall between them. Each cell with an open outer wall is an exit.
    pub fn from_wall_masks(width: i32, height: i32, masks: &[u8]) -> Result<Self> {
        Self::from_annotated_masks(width, height, masks, Annotations::default())
    }

    pub(crate) fn from_annotated_masks(
        width: i32,
        height: i32,
        masks: &[u8],
        given: Annotations,
    ) -> Result<Self> {
        let size = GridSize::new(width, height, 1)?;
        let cells = cells_of(size, masks)?;
        let walls = Walls {
            size,
            cells: &cells,
        };
        walls.ensure_reciprocal()?;

        let center = given.center.unwrap_or(size.middle());
        size.locate("the centre", center)?;
        let exits = match given.exits {
            Some(exits) => exits,
            None => memory::collect(walls.open_rim_cells()?.iter().map(|exit| exit.coord()))?,
        };
        for &exit in &exits {
            size.locate("the exit", exit)?;
        }
        let passages = match given.passages {
            Some(passages) => {
                passages
                    .iter()
                    .try_for_each(|passage| ensure_passage(size, passage))?;
                Passages::listed(size, &passages)?
            }
            None => Passages::packed(size, Vec::new()).matching(&cells)?,
        };
        Self::assemble(size, cells, center, exits, given.rooms, passages)
    }
}

fn cells_of(size: GridSize, masks: &[u8]) -> Result<Vec<Cell>> {
    let (expected, count) = (size.cell_count(), masks.len());
    ensure!(
        count == expected,
        InvalidArgument,
        "a {size} layout needs {expected} wall masks, but {count} were given"
    );
    memory::try_collect(masks.iter().enumerate().map(|(index, &mask)| {
        let walls = Sides::try_from(u32::from(mask));
        walls
            .map(Cell::new)
            .map_err(|error| error.within(format_args!("cell {}", size.position(index))))
    }))
}

fn ensure_passage(
    size: GridSize,
    &Passage {
        from,
        to,
        direction,
    }: &Passage,
) -> Result<()> {
    size.locate("the passage from", from)?;
    size.locate("the passage to", to)?;
    ensure!(
        from.step(direction) == to,
        InvalidArgument,
        "a passage {direction} from {from} cannot lead to {to}"
    );
    Ok(())
}
