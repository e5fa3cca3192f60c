//! Which piece of curve follows each edge of the grid.
//!
//! A curve never strays far from its grid edges, so the grid itself is the spatial index.

use super::distance::Point;
use super::pyramid::Pyramid;
use crate::base::error::Result;
use crate::base::memory;
use crate::build::geometry::Space;
use crate::grid::{Corner, GridSize};

/// The grid edge that leads east or south from a corner.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub corner: Corner,
    pub leads_south: bool,
}

impl Edge {
    #[inline]
    pub fn new(x: i32, y: i32, leads_south: bool) -> Self {
        let corner = Corner { x, y };
        Self {
            corner,
            leads_south,
        }
    }

    /// The edge that leads east from a corner, and the one that leads south.
    #[inline]
    pub fn both_from(Corner { x, y }: Corner) -> [Self; 2] {
        [Self::new(x, y, false), Self::new(x, y, true)]
    }
}

/// The part of a wall that follows one edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Piece {
    pub wall: u32,
    pub first_point: u32,
}

impl Piece {
    const NONE: Self = Self {
        wall: u32::MAX,
        first_point: 0,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Index {
    size: GridSize,
    /// Those east and south of each corner, row-major, layer after layer.
    pieces: Vec<[Piece; 2]>,
    pub pyramid: Pyramid,
    /// How far a piece can lie from its edge, in cells.
    pub reach: f64,
}

impl Index {
    pub fn bytes(size: GridSize) -> u64 {
        corner_count(size) * (size_of::<[Piece; 2]>() as u64 + 1)
    }

    pub fn new(size: GridSize, reach: f64) -> Result<Self> {
        Ok(Self {
            size,
            pieces: memory::filled([Piece::NONE; 2], corner_count(size) as usize)?,
            pyramid: Pyramid::new(size)?,
            reach,
        })
    }

    #[inline]
    pub fn insert(&mut self, layer: i32, [from, to]: [Corner; 2], piece: Piece) {
        let edge = Edge::new(from.x.min(to.x), from.y.min(to.y), from.x == to.x);
        let slot = self.slot(layer, edge.corner);
        self.pieces[slot][usize::from(edge.leads_south)] = piece;
        self.pyramid.mark(layer, edge.corner);
    }

    /// The piece along an edge, if it has a wall.
    #[inline]
    pub fn piece(&self, layer: i32, edge: Edge) -> Option<Piece> {
        let piece = self.pieces[self.slot(layer, edge.corner)][usize::from(edge.leads_south)];
        (piece.wall != Piece::NONE.wall).then_some(piece)
    }

    /// The north-west corner of the cell that is nearest to a point in [`corner_units`].
    #[inline]
    pub fn nearest_cell(&self, [x, y]: Point) -> Corner {
        Corner {
            x: (x as i32).clamp(0, self.size.width() - 1),
            y: (y as i32).clamp(0, self.size.height() - 1),
        }
    }

    /// What the four sides of the cell nearest to `target` hold. An open side has point 0 and no wall.
    #[inline]
    pub fn sides(&self, space: &Space, layer: i32, target: Point) -> [Piece; 4] {
        let slot = self.slot(layer, self.nearest_cell(corner_units(space, target)));
        let [north, west] = self.pieces[slot];
        let [_, east] = self.pieces[slot + 1];
        let [south, _] = self.pieces[slot + self.size.width() as usize + 1];
        [north, west, east, south]
    }

    #[inline]
    fn slot(&self, layer: i32, Corner { x, y }: Corner) -> usize {
        ((layer * (self.size.height() + 1) + y) * (self.size.width() + 1) + x) as usize
    }
}

fn corner_count(size: GridSize) -> u64 {
    (size.width() as u64 + 1) * (size.height() as u64 + 1) * size.layers() as u64
}

/// A point in cells from the grid's north-west corner.
#[inline]
pub(crate) fn corner_units(space: &Space, [east, south]: Point) -> Point {
    let middle = space.size.middle();
    [
        east / space.cell_size + (f64::from(middle.x) + 0.5),
        south / space.cell_size + (f64::from(middle.y) + 0.5),
    ]
}
