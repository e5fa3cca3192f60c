//! Finds the pieces of curve near a point.
//!
//! A curve never strays far from its grid edges, so the grid is the index: each edge knows where its
//! points are. A pyramid of occupied blocks lets a search skip open ground and solid rock.

use super::distance::{Point, between};
use crate::base::error::Result;
use crate::base::memory;
use crate::build::geometry::Space;
use crate::grid::Corner;
use crate::grid::GridSize;

/// A block of the pyramid's lowest level is `1 << BLOCK_BITS` corners on a side.
const BLOCK_BITS: u32 = 2;
/// Enough for the longest side, which is a composed maze's.
const MOST_LEVELS: usize = 20;

/// The grid edge that leads east (axis 0) or south (axis 1) from a corner.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub corner: Corner,
    pub axis: usize,
}

/// The part of a wall that follows one edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Piece {
    pub wall: u32,
    pub first_point: u32,
}

const NO_WALL: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Level {
    first_block: usize,
    columns: i32,
    rows: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Index {
    size: GridSize,
    /// Two for each corner, row-major, layer after layer.
    pieces: Vec<[Piece; 2]>,
    levels: Vec<Level>,
    /// Whether each block has a wall, level after level within each layer.
    occupied: Vec<bool>,
    blocks_per_layer: usize,
    /// How far a piece can lie from its edge, in cells.
    reach: f64,
}

impl Index {
    pub fn bytes(size: GridSize) -> u64 {
        corner_count(size) * (size_of::<[Piece; 2]>() as u64 + 1)
    }

    pub fn new(size: GridSize, reach: f64) -> Result<Self> {
        let mut levels = memory::with_capacity(MOST_LEVELS)?;
        let mut blocks_per_layer = 0;
        for bits in BLOCK_BITS.. {
            let (columns, rows) = ((size.width() >> bits) + 1, (size.height() >> bits) + 1);
            levels.push(Level {
                first_block: blocks_per_layer,
                columns,
                rows,
            });
            blocks_per_layer += (columns * rows) as usize;
            if columns * rows == 1 {
                break;
            }
        }
        let empty = Piece {
            wall: NO_WALL,
            first_point: 0,
        };
        Ok(Self {
            size,
            pieces: memory::filled([empty; 2], corner_count(size) as usize)?,
            levels,
            occupied: memory::filled(false, blocks_per_layer * size.layers() as usize)?,
            blocks_per_layer,
            reach,
        })
    }

    pub fn reach(&self) -> f64 {
        self.reach
    }

    #[inline]
    pub fn insert(&mut self, layer: i32, [from, to]: [Corner; 2], piece: Piece) {
        let (x, y) = (from.x.min(to.x), from.y.min(to.y));
        let slot = self.slot(layer, Corner { x, y });
        self.pieces[slot][usize::from(from.x == to.x)] = piece;
        let block = self.block(layer, 0, x >> BLOCK_BITS, y >> BLOCK_BITS);
        self.occupied[block] = true;
    }

    /// Builds the pyramid of a layer whose pieces are all in.
    pub fn finish(&mut self, layer: i32) {
        for level in 1..self.levels.len() {
            let Level { columns, rows, .. } = self.levels[level - 1];
            for y in 0..rows {
                for x in 0..columns {
                    let parent = self.block(layer, level, x / 2, y / 2);
                    self.occupied[parent] |= self.occupied[self.block(layer, level - 1, x, y)];
                }
            }
        }
    }

    /// The piece along an edge of the grid.
    #[inline]
    pub fn piece(&self, layer: i32, edge: Edge) -> Option<Piece> {
        let piece = self.pieces[self.slot(layer, edge.corner)][edge.axis];
        (piece.wall != NO_WALL).then_some(piece)
    }

    /// The north-west corner of the cell that is nearest to a point in corner units.
    #[inline]
    fn home(&self, [x, y]: Point) -> Corner {
        Corner {
            x: (x as i32).clamp(0, self.size.width() - 1),
            y: (y as i32).clamp(0, self.size.height() - 1),
        }
    }

    /// What the four sides of the cell nearest to `target` hold. An open side has point 0 and no wall.
    #[inline]
    pub fn sides(&self, space: &Space, layer: i32, target: Point) -> [Piece; 4] {
        let slot = self.slot(layer, self.home(corner_units(space, target)));
        let below = slot + self.size.width() as usize + 1;
        [(slot, 0), (slot, 1), (slot + 1, 1), (below, 0)]
            .map(|(slot, axis)| self.pieces[slot][axis])
    }

    /// Calls `measure` with each piece that may be nearer to `target` than the nearest so far.
    /// It returns the square of that least distance.
    pub fn search(
        &self,
        space: &Space,
        layer: i32,
        target: Point,
        measure: &mut impl FnMut(Piece) -> f64,
    ) {
        let [x, y] = corner_units(space, target);
        let (width, height) = (self.size.width(), self.size.height());
        let home = self.home([x, y]);
        let mut search = Search {
            index: self,
            layer,
            target,
            origin: [space.east(-0.5), space.south(-0.5)],
            cell_size: space.cell_size,
            reach: self.reach * space.cell_size,
            home,
            least: f64::INFINITY,
            measure,
        };
        search.round_home([x - f64::from(home.x), y - f64::from(home.y)]);
        let next_ring = search.cell_size - search.reach;
        if search.least <= next_ring * next_ring {
            return;
        }
        let radius = search.least.sqrt() / space.cell_size + self.reach;
        if radius < 2.0 {
            let corner = |shift: f64| Corner {
                x: ((x + shift) as i32).clamp(0, width),
                y: ((y + shift) as i32).clamp(0, height),
            };
            search.corners(corner(-radius), corner(radius));
        } else {
            search.pyramid();
        }
    }

    #[inline]
    fn slot(&self, layer: i32, Corner { x, y }: Corner) -> usize {
        ((layer * (self.size.height() + 1) + y) * (self.size.width() + 1) + x) as usize
    }

    #[inline]
    fn block(&self, layer: i32, level: usize, x: i32, y: i32) -> usize {
        let level = self.levels[level];
        layer as usize * self.blocks_per_layer
            + level.first_block
            + (y * level.columns + x) as usize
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

struct Search<'a, Measure> {
    index: &'a Index,
    layer: i32,
    target: Point,
    /// The grid's north-west corner. It and the lengths are in world units.
    origin: Point,
    cell_size: f64,
    reach: f64,
    /// The north-west corner of the cell that is nearest to the target.
    home: Corner,
    least: f64,
    measure: &'a mut Measure,
}

impl<Measure: FnMut(Piece) -> f64> Search<'_, Measure> {
    /// The home cell's sides, and the edges that lead away from its corners, the nearest first.
    /// Outside rooms, they hold the answer. `within` is the target's place in that cell.
    #[inline]
    fn round_home(&mut self, within: Point) {
        let (home, size) = (self.home, self.index.size);
        let near = within.map(|at| i32::from(at > 0.5));
        let first = usize::from((within[0] - 0.5).abs() > (within[1] - 0.5).abs());
        for far in 0..2 {
            for axis in [first, 1 - first] {
                let offset = near[1 - axis] ^ far;
                let corner = Corner {
                    x: home.x + offset * axis as i32,
                    y: home.y + offset * (1 - axis as i32),
                };
                self.edge(Edge { corner, axis });
            }
        }
        for far in 0..4 {
            let (east, south) = (near[0] ^ (far & 1), near[1] ^ (far >> 1));
            let (x, y) = (home.x + east, home.y + south);
            if self.may_hold_nearer(Corner { x, y }, [0, 0]) {
                for (x, y, axis) in [(x + east - 1, y, 0), (x, y + south - 1, 1)] {
                    if (0..=size.width()).contains(&x) && (0..=size.height()).contains(&y) {
                        let corner = Corner { x, y };
                        self.edge(Edge { corner, axis });
                    }
                }
            } else if far == 0 {
                break;
            }
        }
    }

    /// The edges of a rectangle of corners.
    fn corners(&mut self, first: Corner, last: Corner) {
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let corner = Corner { x, y };
                (0..2).for_each(|axis| self.edge(Edge { corner, axis }));
            }
        }
    }

    #[inline]
    fn edge(&mut self, edge: Edge) {
        let extent = [1 - edge.axis as i32, edge.axis as i32];
        if self.may_hold_nearer(edge.corner, extent)
            && let Some(piece) = self.index.piece(self.layer, edge)
        {
            self.least = (self.measure)(piece);
        }
    }

    /// Goes down through the occupied blocks, the nearest quarter of each first.
    fn pyramid(&mut self) {
        let Index { levels, size, .. } = self.index;
        let mut waiting = [(0, 0, 0); 4 * MOST_LEVELS];
        waiting[0].0 = levels.len() - 1;
        let mut count = 1;
        while count > 0 {
            count -= 1;
            let (level, x, y) = waiting[count];
            let side = 1 << (BLOCK_BITS + level as u32);
            let first = Corner {
                x: x * side,
                y: y * side,
            };
            let extent = [
                side.min(size.width() - first.x),
                side.min(size.height() - first.y),
            ];
            if extent[0] < 0
                || extent[1] < 0
                || !self.index.occupied[self.index.block(self.layer, level, x, y)]
                || !self.may_hold_nearer(first, extent)
            {
                continue;
            }
            if level == 0 {
                let last = Corner {
                    x: first.x + extent[0].min(side - 1),
                    y: first.y + extent[1].min(side - 1),
                };
                self.corners(first, last);
                continue;
            }
            let near_x = i32::from(self.home.x >= first.x + side / 2);
            let near_y = i32::from(self.home.y >= first.y + side / 2);
            for (far_x, far_y) in [(1, 1), (0, 1), (1, 0), (0, 0)] {
                waiting[count] = (
                    level - 1,
                    2 * x + (near_x ^ far_x),
                    2 * y + (near_y ^ far_y),
                );
                count += 1;
            }
        }
    }

    /// The bound is worked out as a distance is, from a box that holds the nearest point. Rounding
    /// keeps their order, so nothing is skipped that a full scan would prefer.
    #[inline]
    fn may_hold_nearer(&self, first: Corner, extent: [i32; 2]) -> bool {
        let [east, south] = [(0, first.x), (1, first.y)].map(|(axis, corner)| {
            let start = self.origin[axis] + f64::from(corner) * self.cell_size;
            let end = start + f64::from(extent[axis]) * self.cell_size;
            let at = self.target[axis];
            at - between(at, start - self.reach, end + self.reach)
        });
        east * east + south * south < self.least
    }
}
