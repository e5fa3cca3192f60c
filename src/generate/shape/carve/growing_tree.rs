//! The Growing Tree algorithm for any outline: corridors grow from the newest cell or from any.

use super::Straightness;
use super::canvas::{Canvas, FRESH};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::seed::{Key, Stream};

pub(super) fn carve(
    canvas: &mut Canvas,
    key: &Key,
    bias: i32,
    straightness: &mut Straightness,
) -> Result<()> {
    let (mut words, mut picks) = (key.words(Stream::Carving), key.words(Stream::Picks));
    let threshold = ((bias as u64) << 32) / 1000;
    // Each holds every cell that may still grow. A cell that cannot is dropped when it is met.
    let mut by_age: Vec<u32> = memory::with_capacity(canvas.len())?;
    let mut in_any_order: Vec<u32> = memory::with_capacity(canvas.len())?;

    let middle = canvas.index(canvas.size.middle());
    for root in [middle].into_iter().chain(0..canvas.len()) {
        if !canvas.has(root, FRESH) {
            continue;
        }
        canvas.visit(root);
        by_age.clear();
        in_any_order.clear();
        by_age.push(root as u32);
        in_any_order.push(root as u32);

        while !by_age.is_empty() && !in_any_order.is_empty() {
            let word = words.word();
            let (slot, list) = match u64::from(word) < threshold {
                true => (by_age.len() - 1, &mut by_age),
                false => (
                    picks.below(in_any_order.len() as u32) as usize,
                    &mut in_any_order,
                ),
            };
            let here = list[slot] as usize;
            let choices = canvas.sides_to(here, FRESH);
            if choices.is_empty() {
                list.swap_remove(slot);
                continue;
            }
            let heading = canvas.heading(here);
            let side = match straightness.insists() && choices.contains(heading) {
                true => heading,
                false => choices.choose(word),
            };
            let there = canvas.open(here, side);
            canvas.visit(there);
            canvas.set_heading(there, side);
            by_age.push(there as u32);
            in_any_order.push(there as u32);
        }
    }
    Ok(())
}
