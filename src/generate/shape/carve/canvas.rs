//! A floor that is being carved. It has a border, so that no step needs a check.

use crate::base::error::Result;
use crate::base::memory;
use crate::generate::shape::ground::{NO_CORRIDOR, ROCK};
use crate::grid::{Cell, Coord, GridSize, Sides};

/// A corridor may pass through the cell.
pub(super) const FREE: u8 = 16;
/// It is free, and not yet part of the maze.
pub(super) const FRESH: u8 = 32;
/// Above those two, a side that an algorithm notes for itself.
const HEADING_SHIFT: u8 = 6;

pub(super) const EAST: usize = 1;
pub(super) const SOUTH: usize = 2;

/// Sides are numbered in side order, and a cell's low four bits are its open ones.
pub(super) struct Canvas {
    pub size: GridSize,
    marks: Vec<u8>,
    steps: [isize; 4],
}

impl Canvas {
    pub fn new(size: GridSize, floor: &[u8]) -> Result<Self> {
        let (width, stride) = (size.width() as usize, size.width() as usize + 1);
        let mut marks = memory::filled(0, stride * (size.height() as usize + 2))?;
        for (row, marks) in
            (floor.chunks_exact(width)).zip(marks[stride..].chunks_exact_mut(stride))
        {
            for (flags, mark) in row.iter().zip(marks) {
                *mark = (FREE | FRESH) * u8::from(flags & NO_CORRIDOR == 0);
            }
        }
        let stride = stride as isize;
        let steps = [-stride, 1, stride, -1];
        Ok(Self { size, marks, steps })
    }

    /// One more than the highest index.
    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// From one row to the next.
    pub fn stride(&self) -> usize {
        self.size.width() as usize + 1
    }

    pub fn index(&self, at: Coord) -> usize {
        ((at.y + 1) * (self.size.width() + 1) + at.x) as usize
    }

    #[inline]
    pub fn step(&self, here: usize, side: usize) -> usize {
        here.wrapping_add_signed(self.steps[side % 4])
    }

    #[inline]
    pub fn has(&self, here: usize, flag: u8) -> bool {
        self.marks[here] & flag != 0
    }

    /// The sides beyond which a cell has the flag.
    #[inline]
    pub fn sides_to(&self, here: usize, flag: u8) -> Choices {
        let beyond = |side: usize| u8::from(self.has(self.step(here, side), flag)) << side;
        Choices(beyond(0) | beyond(1) | beyond(2) | beyond(3))
    }

    #[inline]
    pub fn visit(&mut self, here: usize) {
        self.marks[here] &= !FRESH;
    }

    /// Opens a wall, and gives the cell beyond it.
    #[inline]
    pub fn open(&mut self, here: usize, side: usize) -> usize {
        let there = self.step(here, side);
        self.marks[here] |= 1 << side;
        self.marks[there] |= 1 << ((side + 2) % 4);
        there
    }

    #[inline]
    pub fn heading(&self, here: usize) -> usize {
        usize::from(self.marks[here] >> HEADING_SHIFT)
    }

    #[inline]
    pub fn set_heading(&mut self, here: usize, side: usize) {
        let mark = &mut self.marks[here];
        *mark = *mark & ((1 << HEADING_SHIFT) - 1) | (side as u8) << HEADING_SHIFT;
    }

    pub fn add_to(&self, cells: &mut Vec<Cell>, floor: &[u8]) {
        let (width, stride) = (self.size.width() as usize, self.stride());
        for (row, marks) in
            (floor.chunks_exact(width)).zip(self.marks[stride..].chunks_exact(stride))
        {
            cells.extend(row.iter().zip(marks).map(|(flags, mark)| Cell {
                walls: Sides::from_low_bits(!mark),
                flags: Cell::SOLID * u8::from(flags & ROCK != 0),
            }));
        }
    }
}

/// A set of sides to choose from.
#[derive(Clone, Copy)]
pub(super) struct Choices(u8);

impl Choices {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, side: usize) -> bool {
        self.0 >> side & 1 == 1
    }

    /// The one that a word's low 16 bits choose. There must be one.
    #[inline]
    pub fn choose(self, word: u32) -> usize {
        /// For each set, its sides in order, in two bits each.
        const LISTS: [u8; 16] = [0, 0, 1, 4, 2, 8, 9, 36, 3, 12, 13, 52, 14, 56, 57, 228];
        let number = ((word & 0xffff) * Sides::from_low_bits(self.0).len() as u32) >> 16;
        usize::from(LISTS[usize::from(self.0 & 15)] >> (2 * number) & 3)
    }
}
