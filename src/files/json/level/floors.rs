//! A level's `floors`: rows of text in which a cell is its wall mask in hex, or `#` for rock.

use crate::base::error::{Result, ensure, error};
use crate::base::limits::{MAX_CELLS, MAX_COMPOSED_CELLS};
use crate::base::output::Output;
use crate::files::json::read::{FromJson, Value};
use crate::files::json::write::array;
use crate::grid::{Cell, Grid, GridSize, Sides};

pub(super) struct Floors {
    pub size: GridSize,
    pub cells: Vec<Cell>,
}

impl FromJson for Floors {
    fn read(value: Value<'_>) -> Result<Self> {
        let (mut cells, mut width, mut height) = (Vec::new(), None, None);
        let layers = value.items(&mut |layer, floor| {
            let rows = floor.items(&mut |y, row| {
                let row = row.text()?;
                // What is too large is refused at the first row that shows it.
                checked_size(
                    [row.len().max(1), y + 1, layer + 1],
                    cells.len() + row.len(),
                )?;
                let length = read_row(row, &mut cells)?;
                let first = *width.get_or_insert(length);
                ensure!(
                    length == first,
                    InvalidArgument,
                    "row {y} has {length} cells, but the first row has {first}"
                );
                Ok(())
            })?;
            let first = *height.get_or_insert(rows);
            ensure!(
                rows == first,
                InvalidArgument,
                "floor {layer} has {rows} rows, but floor 0 has {first}"
            );
            Ok(())
        })?;
        let size = checked_size(
            [width.unwrap_or(0), height.unwrap_or(0), layers],
            cells.len(),
        )?;
        Ok(Self { size, cells })
    }
}

/// Floors that a composed maze could have filled have no limit on a side.
fn checked_size(counts: [usize; 3], cell_count: usize) -> Result<GridSize> {
    // The limit on a document's bytes keeps each count within `i32`.
    let [width, height, layers] = counts.map(|count| count as i32);
    match cell_count <= MAX_COMPOSED_CELLS {
        true => GridSize::with_any_sides(width, height, layers),
        false => GridSize::new(width, height, layers),
    }
}

/// Adds a row's cells, and returns how many it has.
fn read_row(row: &str, cells: &mut Vec<Cell>) -> Result<usize> {
    ensure!(
        cells.len() + row.len() <= MAX_CELLS,
        LimitExceeded,
        "the floors run past the limit of {MAX_CELLS} cells"
    );
    cells.try_reserve(row.len())?;
    for (x, symbol) in row.chars().enumerate() {
        cells.push(match symbol.to_digit(16) {
            Some(mask) => Cell::new(Sides::from_low_bits(mask as u8)),
            None if symbol == '#' => Cell::ROCK,
            None => {
                return Err(error!(
                    InvalidJson,
                    "a cell is a hex digit for its walls or '#' for rock, but cell {x} is {symbol:?}"
                ));
            }
        });
    }
    Ok(row.len())
}

pub(super) fn write_floors(out: &mut Output, grid: &Grid) -> Result<()> {
    let size = grid.size();
    out.reserve(size.cell_count() as u64)?;
    array(out, 0..size.layers(), |out, layer| {
        let rows = grid.layer_cells(layer).chunks_exact(size.width() as usize);
        array(out, rows, write_row)
    })
}

fn write_row(out: &mut Output, row: &[Cell]) -> Result<()> {
    out.push("\"")?;
    for &cell in row {
        out.push_bytes(&[match cell.is_solid() {
            true => b'#',
            false => b"0123456789abcdef"[usize::from(cell.walls().bits())],
        }])?;
    }
    out.push("\"")
}
