//! Merges straight walls into the longest stretches that a chunk holds.

use std::hint::select_unpredictable;

use super::chunks::Region;
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Corner, Joint, Side, Sides, fill_joints};

/// One end of a [`Stretch`].
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub corner: Corner,
    /// The walls that meet there.
    pub arms: Sides,
}

/// A corner's number along a grid line, with its arms in the low four bits: one word to select.
#[derive(Clone, Copy, Debug, Default)]
struct Mark(u32);

impl Mark {
    #[inline]
    fn new(along: i32, arms: Sides) -> Self {
        Self((along as u32) << 4 | u32::from(arms.bits()))
    }
}

/// A straight piece of wall, which leads east or south along a grid line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stretch {
    line: i32,
    from: Mark,
    to: Mark,
}

impl Stretch {
    #[inline(always)]
    pub fn ends(&self, heading: Side) -> [End; 2] {
        let end = |Mark(bits)| {
            let (line, along) = (self.line, (bits >> 4) as i32);
            let corner = match heading {
                Side::East => Corner { x: along, y: line },
                _ => Corner { x: line, y: along },
            };
            let arms = Sides::from_low_bits(bits as u8);
            End { corner, arms }
        };
        [end(self.from), end(self.to)]
    }
}

/// What happens where four walls meet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Crossings {
    /// The north-south wall stops at each face of the other, so that their tops do not overlap.
    Split,
    /// Both walls pass through.
    Merged,
}

/// Finds stretches a row of corners at a time. Its memory serves every chunk in turn.
///
/// Every candidate is written, and a false one is written over: a maze would mispredict any branch.
pub(super) struct Scanner {
    joints: Vec<Joint>,
    /// For each column, where its latest north-south stretch began.
    starts: Vec<Mark>,
    found: Vec<Stretch>,
}

impl Scanner {
    /// Takes the most cells that a region has from west to east.
    pub fn new(width: usize) -> Result<Self> {
        Ok(Self {
            joints: memory::filled(Joint::default(), width + 1)?,
            starts: memory::filled(Mark::default(), width + 1)?,
            found: memory::filled(Stretch::default(), width + 1)?,
        })
    }

    /// Lends the stretches that a region holds, in batches that share the heading given with them.
    pub fn scan(
        &mut self,
        region: &Region<'_>,
        crossings: Crossings,
        visit: &mut dyn FnMut(&[Stretch], Side),
    ) {
        let [_, south_rim] = region.reaches_far_rim();
        for y in region.ys.start..=region.ys.end {
            let first = Corner {
                x: region.xs.start,
                y,
            };
            fill_joints(
                region.grid,
                region.layer,
                first,
                &mut self.joints[..=region.xs.len()],
            );
            if y < region.ys.end || south_rim {
                visit(self.eastward(region, y), Side::East);
            }
            visit(self.southward(region, y, crossings), Side::South);
        }
    }

    fn eastward(&mut self, region: &Region<'_>, line: i32) -> &[Stretch] {
        let (xs, found, mut count) = (&region.xs, &mut self.found[..], 0);
        let mut from = Mark::new(xs.start, self.joints[0].arms());
        for (x, joint) in (xs.start + 1..).zip(&self.joints[1..=xs.len()]) {
            let arms = joint.arms();
            let to = Mark::new(x, arms);
            found[count] = Stretch { line, from, to };
            let arrives = arms.contains(Side::West);
            count += usize::from(arrives & (!arms.contains(Side::East) | (x == xs.end)));
            from = select_unpredictable(arrives, from, to);
        }
        &found[..count]
    }

    fn southward(&mut self, region: &Region<'_>, y: i32, crossings: Crossings) -> &[Stretch] {
        let [east_rim, _] = region.reaches_far_rim();
        let columns = region.xs.len() + usize::from(east_rim);
        // Sets of arms, with a bit for each of the sixteen.
        const WITH_NORTH: u32 = 0xaaaa;
        const WITH_SOUTH: u32 = 0xf0f0;
        let arriving = WITH_NORTH * u32::from(y != region.ys.start);
        let yielding = u32::from(crossings == Crossings::Split) << Sides::ALL.bits();
        let passing = arriving & (WITH_SOUTH * u32::from(y != region.ys.end)) & !yielding;
        let ending = arriving & !passing;

        let (found, mut count) = (&mut self.found[..], 0);
        let corners = (region.xs.start..).zip(&self.joints[..columns]);
        for ((line, joint), start) in corners.zip(&mut self.starts) {
            let is_among = |sets: u32| sets >> joint.arms().bits() & 1 == 1;
            let (from, to) = (*start, Mark::new(y, joint.arms()));
            found[count] = Stretch { line, from, to };
            count += usize::from(is_among(ending));
            *start = select_unpredictable(is_among(passing), from, to);
        }
        &found[..count]
    }
}
