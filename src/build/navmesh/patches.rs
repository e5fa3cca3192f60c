//! A layer as `(2w + 1) x (2h + 1)` patches of unequal size, each wholly in the mesh or wholly out.
//!
//! A patch with odd column and row is the core of a cell. One with both even surrounds a corner, and
//! the rest lie across an edge.

use super::gates::Marks;
use super::window::Window;
use crate::base::error::Result;
use crate::base::memory;
use crate::build::well;
use crate::grid::{Cell, CellRef, Corner, Grid, Joint, Rock, Side, fill_joints};

/// Neighbours in a row share a polygon if they are of the same kind.
pub(super) type Patch = u8;

pub(super) const CLOSED: Patch = 0;
const OPEN: Patch = 1;
/// A core that a corridor runs through from north to south, and that none runs across.
const THROUGH: Patch = 2;
/// Across a door. This and the next never share a polygon with other kinds, in a column either.
pub(super) const GATE: Patch = 4;
/// A flag on an open patch that lies outside the chunk.
pub(super) const HALO: Patch = 8;

/// Reads a layer's rows of patches, from north to south.
pub(super) struct Patches<'a> {
    grid: &'a Grid,
    window: &'a Window,
    pub doors: Marks,
    /// Of the corners north and south of the row of cells that was last read.
    north: Vec<Joint>,
    south: Vec<Joint>,
    /// The row's patches, and then one that is closed.
    patches: Vec<Patch>,
}

impl<'a> Patches<'a> {
    pub fn new(grid: &'a Grid, window: &'a Window) -> Result<Self> {
        let corners = window.xs.len() + 1;
        Ok(Self {
            grid,
            window,
            doors: Marks::default(),
            north: memory::filled(Joint::default(), corners)?,
            south: memory::filled(Joint::default(), corners)?,
            patches: memory::filled(CLOSED, 2 * corners)?,
        })
    }

    /// The next row. The one past the last is all closed.
    ///
    /// `wells` gains the x, within the window, of each cell whose core is left out for a stair or a hole.
    pub fn row(&mut self, layer: i32, row: i32, wells: &mut Vec<i32>) -> &[Patch] {
        if row > 2 * self.window.ys.end {
            self.patches.fill(CLOSED);
        } else {
            self.read(layer, row, wells);
            self.doors.apply(row, &mut self.patches);
            self.flag_halo(layer, row);
        }
        &self.patches
    }

    /// A cell has the patches to its north and west, and at the grid's rim those beyond it.
    fn flag_halo(&mut self, layer: i32, row: i32) {
        let (window, size) = (self.window, self.grid.size());
        if window.chunk.is_some() {
            for (x, pair) in (window.xs.start..).zip(self.patches.chunks_exact_mut(2)) {
                let (x, y) = (x.min(size.width() - 1), (row / 2).min(size.height() - 1));
                if !window.owns(CellRef::new(x, y, layer)) {
                    (pair.iter_mut()).for_each(|it| *it |= HALO * u8::from(*it != CLOSED));
                }
            }
        }
    }

    fn read(&mut self, layer: i32, row: i32, wells: &mut Vec<i32>) {
        let (grid, size) = (self.grid, self.grid.size());
        let (first, width) = (
            CellRef::new(self.window.xs.start, row / 2, layer),
            self.window.xs.len(),
        );
        if row == self.window.rows().start || row % 2 == 1 {
            std::mem::swap(&mut self.north, &mut self.south);
            let y = (row + 1) / 2;
            // Hollow or not, rock has the same walls towards the floor.
            fill_joints(
                grid,
                Rock::Solid,
                layer,
                Corner { x: first.x, y },
                &mut self.south,
            );
        }
        let y = first.y.min(size.height() - 1);
        let cells = &grid.cells()[size.index(CellRef { y, ..first })..][..width];
        let (north, south) = (&self.north[..=width], &self.south[..=width]);
        let (last, pairs) = (2 * width, self.patches.chunks_exact_mut(2));
        let lacks = |joint: Joint, arm: Side| !joint.arms().contains(arm);
        // The corners of a connector's cell count as posts, which keeps its doorways apart.
        let is_bare = |joint: Joint| joint.arms().is_empty() & !joint.is_square();
        if row % 2 == 0 {
            for ((pair, &joint), cell) in pairs.zip(south).zip(cells) {
                pair[0] = OPEN * u8::from(is_bare(joint));
                pair[1] = OPEN * u8::from(lacks(joint, Side::East) & !cell.is_solid());
            }
            self.patches[last] = OPEN * u8::from(is_bare(south[width]));
            for (x, is_open) in stairwell_edges(grid, first, width, Side::North) {
                self.patches[2 * x + 1] = OPEN * u8::from(is_open & lacks(south[x], Side::East));
            }
            return;
        }
        let mut connectors = false;
        for (x, (pair, cell)) in pairs.zip(cells).enumerate() {
            let [west, east] = [north[x], north[x + 1]];
            let through = lacks(west, Side::East)
                & lacks(south[x], Side::East)
                & !(lacks(west, Side::South) & lacks(east, Side::South))
                & !(is_bare(west) | is_bare(east) | is_bare(south[x]) | is_bare(south[x + 1]));
            pair[0] = OPEN * u8::from(lacks(west, Side::South) & !cell.is_solid());
            pair[1] = if through { THROUGH } else { OPEN } * u8::from(!cell.is_solid());
            connectors |= cell.has_connector();
        }
        self.patches[last] = OPEN * u8::from(lacks(north[width], Side::South));
        for (x, is_open) in stairwell_edges(grid, first, width, Side::West) {
            self.patches[2 * x] = OPEN * u8::from(is_open & lacks(north[x], Side::South));
        }
        for (x, cell) in (0..).zip(if connectors { cells } else { &[] }) {
            if cell.has_connector() && well::is_taken(grid, CellRef::new(first.x + x, y, layer)) {
                self.patches[2 * x as usize + 1] = CLOSED;
                wells.push(x);
            }
        }
    }
}

/// The x of each cell of a row that has a stairwell on either hand of one side, and whether the mesh
/// may cross there, as it does only between a flight and the floor.
fn stairwell_edges(
    grid: &Grid,
    first: CellRef,
    width: usize,
    side: Side,
) -> impl Iterator<Item = (usize, bool)> {
    let has_stairwell = |y: i32| {
        let start = grid.size().index_of(CellRef { y, ..first });
        let row = start.map(|it| &grid.cells()[it - usize::from(first.x > 0)..it + width]);
        row.is_some_and(Cell::any_is_stairwell)
    };
    let is_near = grid.has_stairwells() && (has_stairwell(first.y) || has_stairwell(first.y - 1));
    let width = width * usize::from(is_near);
    (0..width).filter_map(move |x| {
        let at = CellRef::new(first.x + x as i32, first.y, first.layer);
        let hands = [at, at.step(side)];
        let (_, filling) = hands
            .into_iter()
            .find_map(|it| grid.stairwell_through(it))?;
        let has_floor = hands.into_iter().any(|it| grid.is_walkable(it));
        Some((x, has_floor && filling.flight().is_some()))
    })
}
