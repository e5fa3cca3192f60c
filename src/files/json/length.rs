//! How long a layout's or a stack's JSON is sure to be, so that too much is refused before the work.

use crate::base::error::{Result, ensure};
use crate::base::limits::MAX_JSON_BYTES;
use crate::generate::layout::Layout;
use crate::generate::stack::StackOptions;

impl StackOptions {
    /// Refuses a size whose JSON, as a stack or with one layer as a layout, is sure to pass
    /// [`MAX_JSON_BYTES`]. It generates nothing, so call it first to be refused at once.
    pub fn ensure_json_fits(&self, width: i32, height: i32, layers: i32) -> Result<()> {
        let size = self.checked_size(width, height, layers)?;
        // Each layer is connected, and so has at least the passages of a tree.
        let bytes = least_bytes_of(size.cell_count(), size.cell_count() - layers as usize);
        ensure!(
            bytes <= MAX_JSON_BYTES as u64,
            LimitExceeded,
            "the JSON of a {size} maze would take at least {bytes} bytes, past the limit of {MAX_JSON_BYTES}: a level's document takes about a byte a cell"
        );
        Ok(())
    }
}

/// The fewest bytes that a layout's cells and passages can take.
pub(super) fn least_bytes(layout: &Layout) -> u64 {
    least_bytes_of(layout.cells().len(), layout.passage_count())
}

fn least_bytes_of(cells: usize, passages: usize) -> u64 {
    120 * cells as u64 + 60 * passages as u64
}
