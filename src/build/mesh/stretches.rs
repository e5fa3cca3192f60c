//! A straight piece of wall, any number of cells long.

use crate::grid::{Corner, Side, Sides};

/// One end of a [`Stretch`].
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub corner: Corner,
    /// The walls that meet there.
    pub arms: Sides,
}

/// An [`End`] on a known grid line, packed into one word so that it can be chosen without a branch.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark(u32);

impl Mark {
    const ARM_BITS: u32 = 4;

    /// Takes the corner's x on an east-west line, or its y on a north-south one.
    #[inline]
    pub fn new(along: i32, arms: Sides) -> Self {
        Self((along as u32) << Self::ARM_BITS | u32::from(arms.bits()))
    }

    #[inline(always)]
    fn unpack(self, line: i32, heading: Side) -> End {
        let along = (self.0 >> Self::ARM_BITS) as i32;
        End {
            corner: match heading {
                Side::East => Corner { x: along, y: line },
                _ => Corner { x: line, y: along },
            },
            arms: Sides::from_low_bits(self.0 as u8),
        }
    }
}

/// It leads east or south along a grid line. Which of the two is known to whoever holds it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stretch {
    line: i32,
    from: Mark,
    to: Mark,
}

impl Stretch {
    #[inline]
    pub fn new(line: i32, from: Mark, to: Mark) -> Self {
        Self { line, from, to }
    }

    #[inline(always)]
    pub fn ends(&self, heading: Side) -> [End; 2] {
        [
            self.from.unpack(self.line, heading),
            self.to.unpack(self.line, heading),
        ]
    }
}
