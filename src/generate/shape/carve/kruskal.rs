//! Kruskal's algorithm: walls open in random order, wherever that makes no loop.

use super::Straightness;
use super::canvas::{Canvas, EAST, FREE, SOUTH};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::seed::{Key, Stream};
use crate::base::sets::Sets;

pub(super) fn carve(canvas: &mut Canvas, key: &Key, straightness: &mut Straightness) -> Result<()> {
    let mut walls: Vec<u32> = memory::with_capacity(2 * canvas.size.cell_count())?;
    for here in (0..canvas.len()).filter(|&here| canvas.has(here, FREE)) {
        for side in [EAST, SOUTH] {
            if canvas.has(canvas.step(here, side), FREE) {
                walls.push((4 * here + side) as u32);
            }
        }
    }
    key.words(Stream::Kruskal).shuffle(&mut walls);

    let mut joined = Sets::new(canvas.len())?;
    for wall in walls {
        let (mut here, side) = (wall as usize / 4, wall as usize % 4);
        while joined.join(here, canvas.step(here, side)) {
            here = canvas.open(here, side);
            if !straightness.insists() || !canvas.has(canvas.step(here, side), FREE) {
                break;
            }
        }
    }
    Ok(())
}
