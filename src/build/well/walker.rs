//! Whether a character fits on the stairs, and what would make it fit.

use std::fmt;

use super::Stair;
use crate::base::error::{Result, ensure};
use crate::build::curves::rounding_margin;
use crate::build::geometry::{Rounded, Space, leading_place};
use crate::grid::CellRef;

/// No walker is taken to be more than this many times as tall as wide.
const SLIMMEST: f64 = 3.0;
/// How many cell sizes are tried for a suggestion. They span more than two powers of ten.
const SIZES_TRIED: usize = 256;

/// An upright capsule.
#[derive(Clone, Copy)]
pub(crate) struct Walker {
    pub height: f64,
    pub radius: Option<f32>,
}

impl Walker {
    /// Refuses stairs that are too low or too narrow, naming the one that leads down from `cell`.
    pub fn ensure_fits(&self, space: &Space, cell: CellRef) -> Result<()> {
        let stair = Stair::new(space);
        stair.ensure_built(space, cell)?;
        ensure!(
            self.fits(space, &stair),
            DoesNotFit,
            "the stair at {cell} would be {} wide with {} of headroom, but {self}: {}",
            Rounded(stair.width),
            Rounded(stair.headroom),
            Advice {
                walker: self,
                space
            }
        );
        Ok(())
    }

    fn fits(&self, space: &Space, stair: &Stair) -> bool {
        stair.headroom >= self.height && self.fits_width(space, stair.width)
    }

    pub(super) fn fits_width(&self, space: &Space, width: f64) -> bool {
        // The navigation mesh's margin, so that a size that passes here passes there.
        let margin = rounding_margin(space) * space.cell_size;
        SLIMMEST * width >= self.height
            && (self.radius).is_none_or(|radius| 2.0 * f64::from(radius) + margin < width)
    }

    /// The next cell size of two significant digits whose stairs fit, with all else as it is.
    fn cell_size_that_fits(&self, space: &Space) -> Option<f64> {
        let mut size = space.cell_size;
        let sizes = std::iter::repeat_with(|| {
            // The nudges keep a size that was rounded down from being tried twice.
            let step = leading_place(size * 1.000_001) / 10.0;
            size = ((size / step + 0.001).floor() + 1.0) * step;
            f64::from(size as f32)
        });
        sizes.take(SIZES_TRIED).find(|&cell_size| {
            let larger = Space {
                cell_size,
                ..*space
            };
            let stair = Stair::new(&larger);
            stair.can_be_built() && self.fits(&larger, &stair)
        })
    }
}

/// Says what it needs.
impl fmt::Display for Walker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, mut width) = (Rounded(self.height), self.height / SLIMMEST);
        write!(f, "a walker height of {height}")?;
        if let Some(radius) = self.radius {
            write!(f, " with a radius of {radius:?}")?;
            width = width.max(2.0 * f64::from(radius));
        }
        write!(f, " needs {} by {height}", Rounded(width))
    }
}

/// Searches for a cell size only when a message is written.
struct Advice<'a> {
    walker: &'a Walker,
    space: &'a Space,
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { walker, space } = self;
        match walker.cell_size_that_fits(space) {
            Some(size) => write!(f, "use a cell size of {}", Rounded(size))?,
            None if walker.height > space.wall_height => f.write_str("use higher walls")?,
            None => f.write_str("use larger cells and higher walls")?,
        }
        f.write_str(", a smaller walker, or straight stairs by the recipe's stairLength")
    }
}
