//! Merges straight walls into the longest stretches that a chunk holds.
//!
//! Every candidate is written, and a false one is written over: a maze would mispredict any branch.

use std::hint::select_unpredictable;

use super::chunks::Region;
use super::stretches::{Mark, Stretch};
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Corner, Joint, Rock, Side, Sides, fill_joints};

/// What happens where four walls meet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Crossings {
    /// The north-south wall stops at each face of the other, so that their tops do not overlap.
    Split,
    /// Both walls pass through.
    Merged,
}

/// Some of the sixteen ways in which walls can meet at a corner, as one bit for each.
#[derive(Clone, Copy)]
struct JointKinds(u32);

impl JointKinds {
    const NONE: Self = Self(0);
    const WITH_NORTH_ARM: Self = Self(0xaaaa);
    const WITH_SOUTH_ARM: Self = Self(0xf0f0);
    const CROSSING: Self = Self(0x8000);

    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    fn contains(self, arms: Sides) -> bool {
        self.0 >> arms.bits() & 1 == 1
    }
}

/// Finds stretches a row of corners at a time. Its memory serves every chunk in turn.
pub(super) struct Scanner {
    rock: Rock,
    /// The current row.
    joints: Vec<Joint>,
    /// For each column, where its latest north-south stretch began.
    starts: Vec<Mark>,
    found: Vec<Stretch>,
}

impl Scanner {
    /// Takes the width of the widest region, in cells.
    pub fn new(rock: Rock, width: usize) -> Result<Self> {
        Ok(Self {
            rock,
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
        mut visit: impl FnMut(&[Stretch], Side),
    ) {
        let [_, owns_south_border] = region.reaches_far_rim();
        let x = region.xs.start;
        for y in region.ys.start..=region.ys.end {
            let row = &mut self.joints[..=region.xs.len()];
            fill_joints(region.grid, self.rock, region.layer, Corner { x, y }, row);
            if y < region.ys.end || owns_south_border {
                visit(self.along_row(region, y), Side::East);
            }
            visit(self.ending_at_row(region, y, crossings), Side::South);
        }
    }

    /// The east-west stretches in the current row.
    fn along_row(&mut self, region: &Region<'_>, y: i32) -> &[Stretch] {
        let (xs, found, mut count) = (&region.xs, &mut self.found[..], 0);
        let mut start = Mark::new(xs.start, self.joints[0].arms());
        for (x, joint) in (xs.start + 1..).zip(&self.joints[1..=xs.len()]) {
            let arms = joint.arms();
            let here = Mark::new(x, arms);
            let arrives = arms.contains(Side::West);
            let stops = !arms.contains(Side::East) | (x == xs.end);
            found[count] = Stretch::new(y, start, here);
            count += usize::from(arrives & stops);
            start = select_unpredictable(arrives, start, here);
        }
        &found[..count]
    }

    /// The north-south stretches whose southern end is in the current row.
    fn ending_at_row(&mut self, region: &Region<'_>, y: i32, crossings: Crossings) -> &[Stretch] {
        let arriving = JointKinds::WITH_NORTH_ARM.only_if(y != region.ys.start);
        let leaving = JointKinds::WITH_SOUTH_ARM.only_if(y != region.ys.end);
        let interrupted = JointKinds::CROSSING.only_if(crossings == Crossings::Split);
        let passing = arriving.and(leaving).except(interrupted);
        let ending = arriving.except(passing);

        let [owns_east_border, _] = region.reaches_far_rim();
        let joints = &self.joints[..region.xs.len() + usize::from(owns_east_border)];
        let (found, mut count) = (&mut self.found[..], 0);
        for ((x, joint), start) in (region.xs.start..).zip(joints).zip(&mut self.starts) {
            let arms = joint.arms();
            let here = Mark::new(y, arms);
            found[count] = Stretch::new(x, *start, here);
            count += usize::from(ending.contains(arms));
            *start = select_unpredictable(passing.contains(arms), *start, here);
        }
        &found[..count]
    }
}
