//! Sets of small numbers that the solver empties often.

use crate::base::error::Result;
use crate::base::memory;

/// Never allocates once it is made, and takes as long to empty as it took to fill.
pub(super) struct Marks {
    is_marked: Vec<bool>,
    listed: Vec<u32>,
}

impl Marks {
    /// For the numbers below `count`.
    pub fn new(count: usize) -> Result<Self> {
        Ok(Self {
            is_marked: memory::filled(false, count)?,
            listed: memory::with_capacity(count)?,
        })
    }

    /// Says whether the number is new.
    pub fn insert(&mut self, number: u32) -> bool {
        let is_new = !std::mem::replace(&mut self.is_marked[number as usize], true);
        if is_new {
            self.listed.push(number);
        }
        is_new
    }

    /// False for a number that is out of range.
    pub fn contains(&self, number: u32) -> bool {
        self.is_marked.get(number as usize) == Some(&true)
    }

    /// In the order of insertion.
    pub fn listed(&self) -> &[u32] {
        &self.listed
    }

    pub fn pop(&mut self) -> Option<u32> {
        let number = self.listed.pop()?;
        self.is_marked[number as usize] = false;
        Some(number)
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
