//! Disjoint sets of numbers: which things are joined so far.

use crate::base::error::Result;
use crate::base::memory;

/// For each number its parent, or at a set's root, minus the set's size.
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    /// Each of `0..count` alone.
    pub fn new(count: usize) -> Result<Self> {
        memory::filled(-1, count).map(Self)
    }

    /// The number that stands for a member's set.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[member]) {
            if self.0[parent] >= 0 {
                self.0[member] = self.0[parent];
            }
            member = parent;
        }
        member
    }

    /// Joins the sets of two members, and returns whether they were apart.
    #[inline]
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first == second {
            return false;
        }
        let (larger, smaller) = match self.0[first] <= self.0[second] {
            true => (first, second),
            false => (second, first),
        };
        self.0[larger] += self.0[smaller];
        self.0[smaller] = larger as i32;
        true
    }
}
