//! The grid while it is carved: a byte for each cell, with a border so that no step tests for the rim.
//!
//! The low four bits are the sides that have an unvisited neighbour. The high four are the sides that
//! were carved out of the cell.

use crate::base::error::Result;
use crate::base::memory;
use crate::generate::layout::passages::Bordered;
use crate::grid::{Cell, Coord, GridSize, Side, Sides};

/// A word modulo this gives it modulo 1, 2, 3 and 4 alike.
const RESIDUES: usize = 12;

/// For each residue of a word and each set of unvisited sides, the index of the side to carve.
const CHOICES: [[u8; 16]; RESIDUES] = {
    let mut choices = [[0; 16]; RESIDUES];
    let mut unvisited = 1;
    while unvisited < 16 {
        let (mut residue, mut side) = (0, 0);
        while residue < RESIDUES {
            if unvisited >> side & 1 == 1 {
                choices[residue][unvisited] = side;
                residue += 1;
            }
            side = (side + 1) % 4;
        }
        unvisited += 1;
    }
    choices
};

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Move {
    offset: i32,
    carved_bit: u8,
    side: u8,
}

/// [`CHOICES`], worked out for one grid's width.
pub(super) struct Moves([[Move; 16]; RESIDUES]);

impl Moves {
    pub fn new(bordered: Bordered) -> Self {
        let mut by_side = [Move::default(); 4];
        for side in Side::ALL {
            let (x, y) = side.offset();
            by_side[side.index()] = Move {
                offset: y * bordered.stride as i32 + x,
                carved_bit: (side as u8) << 4,
                side: side.index() as u8,
            };
        }
        let mut moves = [[Move::default(); 16]; RESIDUES];
        for (entry, &side) in moves
            .as_flattened_mut()
            .iter_mut()
            .zip(CHOICES.as_flattened())
        {
            *entry = by_side[usize::from(side % 4)];
        }
        Self(moves)
    }
}

pub(super) struct Marks<'a> {
    bytes: &'a mut [u8],
    stride: usize,
}

impl<'a> Marks<'a> {
    pub fn new(bytes: &'a mut [u8], bordered: Bordered) -> Self {
        Self {
            bytes,
            stride: bordered.stride as usize,
        }
    }

    /// Whether all of a cell's neighbours are visited.
    #[inline]
    pub fn is_enclosed(&self, cell: u32) -> bool {
        self.bytes[cell as usize] & 15 == 0
    }

    /// Carves to the unvisited neighbour that `word` chooses. Gives it, and the index of its side.
    #[inline(always)]
    pub fn carve_from(&mut self, cell: u32, word: u32, moves: &Moves) -> (u32, usize) {
        let mark = &mut self.bytes[cell as usize];
        let chosen = moves.0[word as usize % RESIDUES][usize::from(*mark & 15)];
        *mark |= chosen.carved_bit;
        let next = cell.wrapping_add_signed(chosen.offset);
        self.visit(next);
        (next, chosen.side.into())
    }

    /// Tells a cell's neighbours that it is visited.
    #[inline(always)]
    pub fn visit(&mut self, cell: u32) {
        let (cell, stride) = (cell as usize, self.stride);
        self.bytes[cell + stride] &= !(Side::North as u8);
        self.bytes[cell - 1] &= !(Side::East as u8);
        self.bytes[cell - stride] &= !(Side::South as u8);
        self.bytes[cell + 1] &= !(Side::West as u8);
    }
}

/// The bytes of a grid where nothing is visited.
pub(super) fn unvisited(size: GridSize) -> Result<Vec<u8>> {
    let bordered = Bordered::new(size);
    let mut bytes = memory::filled(
        Sides::ALL.bits(),
        bordered.stride as usize * (size.height() as usize + 2),
    )?;
    size.rim()
        .for_each(|(at, side)| bytes[bordered.index(at) as usize] &= !(side as u8));
    Ok(bytes)
}

/// The walls that the carving left.
pub(super) fn cells(size: GridSize, bytes: &[u8]) -> Result<Vec<Cell>> {
    let bordered = Bordered::new(size);
    let (width, stride) = (size.width() as usize, bordered.stride as usize);
    let mut cells = memory::with_capacity(size.cell_count())?;
    for y in 0..size.height() {
        let start = bordered.index(Coord::new(0, y)) as usize;
        let starts = [start, start - stride, start + 1, start + stride, start - 1];
        let [own, north, east, south, west] = starts.map(|start| &bytes[start..][..width]);
        cells.extend((0..width).map(|x| {
            // What a neighbour carved towards this cell, shifted onto the opposite side's bit.
            let carved_in =
                north[x] >> 6 & 1 | east[x] >> 6 & 2 | south[x] >> 2 & 4 | west[x] >> 2 & 8;
            Cell::new(!Sides::from_low_bits(own[x] >> 4 | carved_in))
        }));
    }
    Ok(cells)
}
