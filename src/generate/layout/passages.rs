//! A layout's passages, at four bytes each.

use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Cell, Coord, GridSize, Side, Sides};

/// An open wall between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Passage {
    /// The cell that it was carved from.
    pub from: Coord,
    /// The neighbour that it was carved into.
    pub to: Coord,
    /// The side of `from` that it opens.
    pub direction: Side,
}

impl Passage {
    pub(crate) fn new(from: Coord, direction: Side) -> Self {
        Self {
            from,
            to: from.step(direction),
            direction,
        }
    }
}

/// Numbers the cells of a grid that has a border: a row above, a row below, and one column that
/// serves the east of each row and the west of the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bordered {
    pub stride: u32,
}

impl Bordered {
    pub fn new(size: GridSize) -> Self {
        Self {
            stride: size.width() as u32 + 1,
        }
    }

    pub fn index(self, at: Coord) -> u32 {
        (at.y as u32 + 1) * self.stride + at.x as u32
    }

    /// A passage in one word.
    #[inline]
    pub fn pack(index: u32, side_index: usize) -> u32 {
        index << 2 | side_index as u32
    }

    /// The cell to the west or the north of a passage, by its index in the grid, and its open side.
    #[inline]
    fn owner(self, packed: u32) -> (usize, Side) {
        let side = packed as usize % 4;
        let index = (packed >> 2) - [self.stride, 0, 0, 1][side];
        let row = index / self.stride - 1;
        (
            (index - self.stride - row) as usize,
            [Side::South, Side::East][side % 2],
        )
    }

    fn unpack(self, packed: u32) -> Passage {
        let index = packed >> 2;
        let from = Coord::new(
            (index % self.stride) as i32,
            (index / self.stride) as i32 - 1,
        );
        Passage::new(from, Side::ALL[packed as usize % 4])
    }
}

#[derive(Clone, Debug)]
pub(super) struct Passages {
    size: GridSize,
    /// Those that have an order of their own, packed.
    ordered: Vec<u32>,
    /// The others, as each cell's east and south openings. It may be empty if there is none.
    others: Vec<Sides>,
    other_count: usize,
}

impl Passages {
    /// Exactly these packed passages.
    pub fn packed(size: GridSize, ordered: Vec<u32>) -> Self {
        Self {
            size,
            ordered,
            others: Vec::new(),
            other_count: 0,
        }
    }

    /// Exactly these passages, which are known to lie inside.
    pub fn listed(size: GridSize, passages: &[Passage]) -> Result<Self> {
        let bordered = Bordered::new(size);
        let pack = |passage: &Passage| {
            Bordered::pack(bordered.index(passage.from), passage.direction.index())
        };
        Ok(Self::packed(
            size,
            memory::collect(passages.iter().map(pack))?,
        ))
    }

    /// The openings of `cells`: first those that keep their place in the order, then the others.
    pub fn matching(mut self, cells: &[Cell]) -> Result<Self> {
        let (size, bordered) = (self.size, Bordered::new(self.size));
        let mut others = memory::with_capacity(cells.len())?;
        others.extend(
            cells
                .iter()
                .map(|cell| cell.openings() & (Side::East | Side::South)),
        );
        for (at, side) in size.rim() {
            others[size.index(at)].set(side, false);
        }
        self.ordered.retain(|&packed| {
            let (owner, side) = bordered.owner(packed);
            others[owner].set(side, false);
            cells[owner].openings().contains(side)
        });
        let other_count = others.iter().map(|sides| sides.len()).sum();
        Ok(Self {
            others,
            other_count,
            ..self
        })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            ordered: memory::copied(&self.ordered)?,
            others: memory::copied(&self.others)?,
            ..*self
        })
    }

    pub fn count(&self) -> usize {
        self.ordered.len() + self.other_count
    }

    pub fn iter(&self) -> impl Iterator<Item = Passage> {
        let bordered = Bordered::new(self.size);
        let ordered = self
            .ordered
            .iter()
            .map(move |&packed| bordered.unpack(packed));
        let others = self.size.coords().zip(&self.others);
        ordered.chain(
            others.flat_map(|(from, sides)| sides.iter().map(move |side| Passage::new(from, side))),
        )
    }
}
