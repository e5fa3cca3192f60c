//! The four sides of a cell, one at a time and as a set.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use crate::base::error::{Error, Result, error};

/// One side of a cell. Its value is its bit in a wall mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u32)]
pub enum Side {
    /// Towards smaller y.
    North = 1,
    /// Towards larger x.
    East = 2,
    /// Towards larger y.
    South = 4,
    /// Towards smaller x.
    West = 8,
}

impl Side {
    /// Side order, which settles every tie in the library.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const NAMES: [&str; 4] = ["north", "east", "south", "west"];

    /// Its place in [`Side::ALL`].
    pub const fn index(self) -> usize {
        (self as u32).trailing_zeros() as usize
    }

    /// The side that this one faces after some clockwise quarter-turns.
    #[must_use]
    pub const fn turned(self, quarter_turns: usize) -> Self {
        Self::ALL[(self.index() + quarter_turns % 4) % 4]
    }

    /// The side across the cell.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change in x and y of one step this way.
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self.index()]
    }

    /// `"north"`, `"east"`, `"south"` or `"west"`.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

impl TryFrom<u32> for Side {
    type Error = Error;

    fn try_from(bit: u32) -> Result<Self> {
        let side = Self::ALL.into_iter().find(|&side| side as u32 == bit);
        side.ok_or_else(|| {
            error!(
                InvalidArgument,
                "a side must be 1 (north), 2 (east), 4 (south) or 8 (west), but is {bit}"
            )
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of sides, such as a cell's walls.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Sides(u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);
    /// Every side.
    pub const ALL: Self = Self(15);

    /// The sides in the low four bits.
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    /// As a mask: north 1, east 2, south 4, west 8.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `side` is in the set.
    pub const fn contains(self, side: Side) -> bool {
        self.0 & side as u8 != 0
    }

    /// How many sides are in the set.
    pub const fn len(self) -> usize {
        // A table in nibbles, as baseline x86-64 has no instruction that counts bits.
        (0x4332_3221_3221_2110_u64 >> (4 * self.0) & 15) as usize
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The sides, in side order.
    pub fn iter(self) -> impl Iterator<Item = Side> + Clone {
        Side::ALL
            .into_iter()
            .filter(move |&side| self.contains(side))
    }

    /// Takes out the first side. Unlike [`Self::iter`], it has no branch that the maze decides.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Side> {
        let first = Side::ALL.get(self.0.trailing_zeros() as usize).copied();
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    /// Puts `side` in or takes it out.
    pub fn set(&mut self, side: Side, present: bool) {
        self.0 = self.0 & !(side as u8) | (side as u8 * u8::from(present));
    }
}

impl TryFrom<u32> for Sides {
    type Error = Error;

    fn try_from(mask: u32) -> Result<Self> {
        match mask {
            0..=15 => Ok(Self(mask as u8)),
            _ => Err(error!(
                InvalidArgument,
                "a mask of sides must be from 0 to 15, but is {mask}"
            )),
        }
    }
}

impl From<Side> for Sides {
    fn from(side: Side) -> Self {
        Self(side as u8)
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Sides>> BitOr<T> for Sides {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Sides>> BitOr<T> for Side {
    type Output = Sides;

    fn bitor(self, other: T) -> Sides {
        Sides::from(self) | other
    }
}

impl BitAnd for Sides {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Sides {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_low_bits(!self.0)
    }
}

impl fmt::Debug for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
