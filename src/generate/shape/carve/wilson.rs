//! Wilson's algorithm: each cell walks at random until it meets the maze, and its way less any
//! loops becomes a corridor.

use super::Straightness;
use super::canvas::{Canvas, FREE, FRESH};
use crate::base::seed::{Key, Stream};
use crate::generate::shape::parts::Parts;

/// Returns `false` if the walks took too long. In a long, thin outline they would take the square
/// of its length, and an open floor needs a small part of what is allowed.
pub(super) fn carve(
    canvas: &mut Canvas,
    key: &Key,
    parts: &Parts,
    layers: i32,
    straightness: &mut Straightness,
) -> bool {
    let mut words = key.words(Stream::Wilson);
    let mut steps_left = 256 * canvas.size.cell_count() as u64 + (1 << 22) / layers as u64;
    for part in &parts.all {
        canvas.visit(canvas.index(canvas.size.position(part.first_cell).coord()));
    }
    for first in 0..canvas.len() {
        // Only the last way out of each cell is kept, which erases the loops.
        let (mut here, mut heading) = (first, None);
        while canvas.has(here, FRESH) {
            if steps_left == 0 {
                return false;
            }
            steps_left -= 1;
            let (choices, word) = (canvas.sides_to(here, FREE), words.word());
            // One step in eight is free, or a straight walk could miss the maze for ever.
            let goes_on = word >> 29 != 0 && straightness.insists();
            let ahead = heading.filter(|&side| goes_on && choices.contains(side));
            let side = ahead.unwrap_or_else(|| choices.choose(word));
            canvas.set_heading(here, side);
            (here, heading) = (canvas.step(here, side), Some(side));
        }
        let mut here = first;
        while canvas.has(here, FRESH) {
            canvas.visit(here);
            here = canvas.open(here, canvas.heading(here));
        }
    }
    true
}
