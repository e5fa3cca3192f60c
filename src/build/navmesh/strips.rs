//! Runs of open patches in a row, and how they differ from those in the row above.

use std::mem::{replace, swap, take};

use super::patches::{CLOSED, Patch};
use super::sieve::Sieve;
use super::vertices::VertexRow;
use crate::base::error::Result;
use crate::base::memory;

/// Some patches side by side, between two north-south lines. Line `n` is west of patch `n`.
#[derive(Clone, Copy, Default)]
pub(super) struct Strip {
    pub west: usize,
    pub east: usize,
}

impl Strip {
    /// The core of the cell in column `x`.
    pub fn core(x: i32) -> Self {
        let west = 2 * x as usize + 1;
        let east = west + 1;
        Self { west, east }
    }
}

/// No strip ends at line 0, which is west of every patch.
const NO_STRIP: usize = 0;

/// The strips on both sides of an east-west line.
pub(super) struct Strips {
    /// Each row's strips, as a western and an eastern line in turn.
    above: Sieve<usize>,
    below: Sieve<usize>,
    /// For each line, the eastern end of the strip below that starts there and has no match yet.
    unmatched: Vec<usize>,
    /// The strips above that have no match below, and those below that have none above.
    pub ending: Sieve<Strip>,
    pub beginning: Sieve<Strip>,
}

impl Strips {
    pub fn new(lines: usize) -> Result<Self> {
        Ok(Self {
            above: Sieve::new(2 * lines)?,
            below: Sieve::new(2 * lines)?,
            unmatched: memory::filled(NO_STRIP, lines)?,
            ending: Sieve::new(lines)?,
            beginning: Sieve::new(lines)?,
        })
    }

    /// Moves one line south, to just above this row.
    pub fn advance(&mut self, row: &[Patch]) {
        swap(&mut self.above, &mut self.below);
        let mut previous = CLOSED;
        let ends = row.iter().enumerate().map(|(line, &patch)| {
            let west = replace(&mut previous, patch);
            let open_sides = usize::from(west != CLOSED) + usize::from(patch != CLOSED);
            (line, open_sides * usize::from(west != patch))
        });
        self.below.refill(ends);
    }

    /// Lists the lines at which two strips of the row below touch.
    pub fn find_contacts(&self, contacts: &mut Sieve<usize>) {
        let gaps = self.below.items().get(1..).unwrap_or_default();
        let gaps = gaps.chunks_exact(2);
        contacts.refill(gaps.map(|gap| (gap[0], usize::from(gap[0] == gap[1]))));
    }

    /// Fills `ending` and `beginning`, and asks for a vertex at both ends of each strip in them.
    pub fn compare_rows(&mut self, vertices: &mut VertexRow) {
        let (unmatched, wanted) = (self.unmatched.as_mut_slice(), vertices.wanted());
        let mut keep_if = |strip: Strip, differs: bool| {
            wanted[strip.west] |= u8::from(differs);
            wanted[strip.east] |= u8::from(differs);
            (strip, usize::from(differs))
        };
        for strip in strips(&self.below) {
            unmatched[strip.west] = strip.east;
        }
        self.ending.refill(strips(&self.above).map(|strip| {
            let ends = unmatched[strip.west] != strip.east;
            // A match becomes `NO_STRIP`, without a branch.
            unmatched[strip.west] *= usize::from(ends);
            keep_if(strip, ends)
        }));
        self.beginning.refill(strips(&self.below).map(|strip| {
            let begins = take(&mut unmatched[strip.west]) != NO_STRIP;
            keep_if(strip, begins)
        }));
    }
}

fn strips(ends: &Sieve<usize>) -> impl Iterator<Item = Strip> {
    ends.items().chunks_exact(2).map(|pair| Strip {
        west: pair[0],
        east: pair[1],
    })
}
