//! Recursive division: a wall parts each rectangle in two, and gets one gap.
//!
//! Where rock or rooms cut a wall or its halves, it gets as many gaps as join them. So the walls
//! are pierced from the last to the first, each after those within its halves.

use std::hint::select_unpredictable as select;

use super::canvas::{Canvas, EAST, FREE, SOUTH};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::seed::{Key, Stream};
use crate::base::sets::Sets;
use crate::grid::Coord;

/// Two cells or more.
#[derive(Clone, Copy, Default)]
struct Rectangle {
    corner: u32,
    width: u16,
    height: u16,
}

/// The wall on one side of a line of cells.
struct Wall {
    first: u32,
    /// From one of those cells to the next.
    step: u32,
    length: u32,
    gap: u32,
    side: usize,
}

pub(super) fn carve(canvas: &mut Canvas, key: &Key, is_rectangle: bool) -> Result<()> {
    let (size, stride) = (canvas.size, canvas.stride() as u32);
    // Dividing down to single cells takes one wall fewer than there are cells, and a word for each.
    let count = size.cell_count() - 1;
    let mut words = memory::filled([0; 4], count)?;
    key.words(Stream::Division).fill(&mut words);
    let mut rectangles = memory::filled(Rectangle::default(), count + 2)?;
    rectangles[0] = Rectangle {
        corner: canvas.index(Coord::default()) as u32,
        width: size.width() as u16,
        height: size.height() as u16,
    };

    let mut end = 1;
    for (number, &word) in words.iter().enumerate() {
        let (wall, halves) = rectangles[number].divide(word, stride);
        for half in halves {
            // A single cell is written over, which is cheaper than a branch that the seed decides.
            rectangles[end] = half;
            end += usize::from(half.width | half.height != 1);
        }
        if is_rectangle {
            canvas.open(wall.cell(wall.gap), wall.side);
        }
    }
    if !is_rectangle {
        let mut joined = Sets::new(canvas.len())?;
        for (rectangle, &word) in rectangles.iter().zip(&words).rev() {
            rectangle.divide(word, stride).0.pierce(canvas, &mut joined);
        }
    }
    Ok(())
}

impl Rectangle {
    /// The wall across its longer side, and its two halves. The word's lowest bit settles a tie,
    /// its high half places the wall, and its low half the gap.
    #[inline]
    fn divide(self, word: [u8; 4], stride: u32) -> (Wall, [Self; 2]) {
        let word = u32::from_le_bytes(word);
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        let is_upright = width + (word & 1) > height;
        let (span, length) = select(is_upright, (width, height), (height, width));
        let (across, step) = select(is_upright, (1, stride), (stride, 1));
        let near = 1 + (((word >> 16) * (span - 1)) >> 16);
        let half = |corner: u32, span: u32| Self {
            corner,
            width: select(is_upright, span, length) as u16,
            height: select(is_upright, length, span) as u16,
        };
        let far_corner = self.corner + near * across;
        let wall = Wall {
            first: far_corner - across,
            step,
            length,
            gap: ((word & 0xfffe) * length) >> 16,
            side: select(is_upright, EAST, SOUTH),
        };
        (
            wall,
            [half(self.corner, near), half(far_corner, span - near)],
        )
    }
}

impl Wall {
    #[inline]
    fn cell(&self, along: u32) -> usize {
        (self.first + along * self.step) as usize
    }

    /// Opens it wherever that joins anything, from its gap on and round again.
    fn pierce(&self, canvas: &mut Canvas, joined: &mut Sets) {
        for here in (self.gap..self.length)
            .chain(0..self.gap)
            .map(|it| self.cell(it))
        {
            let there = canvas.step(here, self.side);
            if canvas.has(here, FREE) && canvas.has(there, FREE) && joined.join(here, there) {
                canvas.open(here, self.side);
            }
        }
    }
}
