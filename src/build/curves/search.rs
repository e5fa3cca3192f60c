//! Searches outwards from a point for the nearest piece of curve.

use super::distance::{Point, between};
use super::index::{Edge, Index, Piece, corner_units};
use super::pyramid::{Block, MOST_LEVELS};
use crate::build::geometry::Space;
use crate::grid::{Corner, GridSize};

/// Within this many cells, looking at every edge is quicker than the pyramid.
const SCAN_RADIUS: f64 = 2.0;

/// Calls `measure` with each piece that may be nearer to `target` than the nearest so far.
/// `measure` returns the square of the shortest distance that it has seen.
pub(super) fn search(
    index: &Index,
    space: &Space,
    layer: i32,
    target: Point,
    measure: impl FnMut(Piece) -> f64,
) {
    let [x, y] = corner_units(space, target);
    let home = index.nearest_cell([x, y]);
    let mut search = Search {
        index,
        size: space.size,
        layer,
        target,
        origin: [space.east(-0.5), space.south(-0.5)],
        cell_size: space.cell_size,
        reach: index.reach * space.cell_size,
        home,
        best: f64::INFINITY,
        measure,
    };

    // Outside rooms, the answer is on or next to the target's own cell.
    let within_home = [x - f64::from(home.x), y - f64::from(home.y)];
    search.sides_of_home(within_home);
    search.edges_leaving_home(within_home);
    let to_any_other_edge = search.cell_size - search.reach;
    if search.best <= to_any_other_edge * to_any_other_edge {
        return;
    }

    let radius = search.best.sqrt() / space.cell_size + index.reach;
    if radius < SCAN_RADIUS {
        let corner = |shift: f64| Corner {
            x: ((x + shift) as i32).clamp(0, space.size.width()),
            y: ((y + shift) as i32).clamp(0, space.size.height()),
        };
        search.rectangle(corner(-radius), corner(radius));
    } else {
        search.pyramid();
    }
}

struct Search<'a, Measure> {
    index: &'a Index,
    size: GridSize,
    layer: i32,
    target: Point,
    /// The grid's north-west corner. It and the lengths are in world units.
    origin: Point,
    cell_size: f64,
    reach: f64,
    /// The north-west corner of the cell that is nearest to the target.
    home: Corner,
    /// The square of the shortest distance so far.
    best: f64,
    measure: Measure,
}

/// Along each axis, 0 if a point within a cell is nearer to the cell's start, or 1 if to its end.
#[inline]
fn nearer_ends(within: Point) -> [i32; 2] {
    within.map(|at| i32::from(at > 0.5))
}

impl<Measure: FnMut(Piece) -> f64> Search<'_, Measure> {
    /// Takes the nearest side first, so that the others can mostly be skipped.
    #[inline]
    fn sides_of_home(&mut self, within: Point) {
        let (home, [near_x, near_y]) = (self.home, nearer_ends(within));
        let west_or_east_first = (within[0] - 0.5).abs() > (within[1] - 0.5).abs();
        for [east, south] in [[near_x, near_y], [1 - near_x, 1 - near_y]] {
            for leads_south in [west_or_east_first, !west_or_east_first] {
                let x = home.x + east * i32::from(leads_south);
                let y = home.y + south * i32::from(!leads_south);
                self.edge(Edge::new(x, y, leads_south));
            }
        }
    }

    /// The two edges that lead away from each corner of the home cell, the nearest corner first.
    #[inline]
    fn edges_leaving_home(&mut self, within: Point) {
        let [near_x, near_y] = nearer_ends(within);
        for rank in 0..4 {
            let (east, south) = (near_x ^ (rank % 2), near_y ^ (rank / 2));
            let (x, y) = (self.home.x + east, self.home.y + south);
            if self.may_hold_nearer(Corner { x, y }, [0, 0]) {
                self.edge_if_on_grid(Edge::new(x + east - 1, y, false));
                self.edge_if_on_grid(Edge::new(x, y + south - 1, true));
            } else if rank == 0 {
                // The other corners are farther still.
                break;
            }
        }
    }

    /// The edges that lead east and south from a rectangle of corners.
    fn rectangle(&mut self, first: Corner, last: Corner) {
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                for edge in Edge::both_from(Corner { x, y }) {
                    self.edge(edge);
                }
            }
        }
    }

    /// Goes down through the blocks that have walls, the nearest quarter of each first.
    fn pyramid(&mut self) {
        let pyramid = &self.index.pyramid;
        let mut stack = [Block::default(); 4 * MOST_LEVELS];
        stack[0] = pyramid.top();
        let mut waiting = 1;
        while waiting > 0 {
            waiting -= 1;
            let block = stack[waiting];
            let (first, side) = (block.north_west(), block.side());
            let width = side.min(self.size.width() - first.x);
            let height = side.min(self.size.height() - first.y);
            let is_worth_a_look = width >= 0
                && height >= 0
                && pyramid.has_wall(self.layer, block)
                && self.may_hold_nearer(first, [width, height]);
            if is_worth_a_look && block.level == 0 {
                let (x, y) = (
                    first.x + width.min(side - 1),
                    first.y + height.min(side - 1),
                );
                self.rectangle(first, Corner { x, y });
            } else if is_worth_a_look {
                stack[waiting..][..4].copy_from_slice(&block.quarters_towards(self.home));
                waiting += 4;
            }
        }
    }

    #[inline]
    fn edge_if_on_grid(&mut self, edge: Edge) {
        let Corner { x, y } = edge.corner;
        if (0..=self.size.width()).contains(&x) && (0..=self.size.height()).contains(&y) {
            self.edge(edge);
        }
    }

    #[inline]
    fn edge(&mut self, edge: Edge) {
        let extent = [i32::from(!edge.leads_south), i32::from(edge.leads_south)];
        if self.may_hold_nearer(edge.corner, extent)
            && let Some(piece) = self.index.piece(self.layer, edge)
        {
            self.best = (self.measure)(piece);
        }
    }

    /// Whether a wall in a rectangle, `extent` cells east and south of `first`, could beat the best.
    ///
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
        east * east + south * south < self.best
    }
}
