//! Carves each part of a floor's corridors into a perfect maze, with one of four algorithms.

mod canvas;
mod division;
mod growing_tree;
mod kruskal;
mod wilson;

use super::ground::NO_CORRIDOR;
use super::parts::Parts;
use crate::base::error::Result;
use crate::base::seed::{Key, Stream, Words};
use crate::generate::layout::carve_rectangle;
use crate::generate::plan::Plan;
use crate::generate::recipe::Algorithm;
use crate::grid::Cell;
use canvas::Canvas;

/// Adds one floor to `cells`, which has room for it. Cells of walled rooms keep all four walls.
pub(super) fn carve(plan: &Plan<'_>, floor: &[u8], key: &Key, cells: &mut Vec<Cell>) -> Result<()> {
    let (recipe, size) = (plan.recipe, plan.floor_size());
    let is_rectangle = floor.iter().fold(0, |all, flags| all | flags) & NO_CORRIDOR == 0;
    if is_rectangle && recipe.algorithm == Algorithm::GrowingTree && recipe.straightness == 0 {
        cells.extend_from_slice(&carve_rectangle(size, key, recipe.bias)?);
        return Ok(());
    }
    if is_rectangle && recipe.algorithm == Algorithm::Division {
        return division::carve_rectangle(size, key, cells);
    }

    let mut canvas = Canvas::new(size, floor)?;
    let straightness = &mut Straightness {
        thousandths: recipe.straightness as u32,
        words: key.words(Stream::Straightness),
    };
    match recipe.algorithm {
        Algorithm::GrowingTree => growing_tree::carve(&mut canvas, key, recipe.bias, straightness)?,
        Algorithm::Kruskal => kruskal::carve(&mut canvas, key, straightness)?,
        Algorithm::Division => division::carve(&mut canvas, key)?,
        Algorithm::Wilson => {
            let parts = Parts::of(floor, size.width() as usize, NO_CORRIDOR)?;
            if !wilson::carve(&mut canvas, key, &parts, plan.size.layers(), straightness) {
                canvas = Canvas::new(size, floor)?;
                kruskal::carve(&mut canvas, key, straightness)?;
            }
        }
    }
    canvas.add_to(cells, floor);
    Ok(())
}

/// Decides whether a corridor that could go straight on does so.
struct Straightness {
    thousandths: u32,
    words: Words,
}

impl Straightness {
    #[inline]
    fn insists(&mut self) -> bool {
        self.thousandths > 0 && self.words.below(1000) < self.thousandths
    }
}
