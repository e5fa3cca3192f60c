//! What can be seen: fields of view, explored cells, and the parts of a level that must be drawn.

mod cone;
mod explored;
mod field_of_view;
mod parts;
mod portals;
mod sweep;
mod thick;
mod visibility;

pub use explored::Explored;
pub use field_of_view::{FieldOfView, ViewOptions};
pub use visibility::Visibility;

use crate::base::error::{Result, ensure};
use crate::grid::{Grid, GridSize};

/// Refuses a grid of another size than the one that `what` was made for.
fn ensure_same_size(what: &str, size: GridSize, grid: &Grid) -> Result<()> {
    let given = grid.size();
    ensure!(
        size == given,
        InvalidArgument,
        "{what} for a {size} grid, but this one is {given}"
    );
    Ok(())
}
