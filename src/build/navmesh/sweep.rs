//! Covers a layer's open patches with rectangles, in one pass from north to south.
//!
//! Each row of patches falls into strips. A strip with the same ends as one in the row above
//! lengthens that one's rectangle, so a straight corridor is one polygon whichever way it runs.
//! A rectangle's outline takes in every corner of a neighbour that lies on it.

use super::NavMesh;
use super::inset::Inset;
use super::outlines::Outlines;
use super::patches::Patches;
use super::ramps::Ramps;
use super::ring::Rings;
use super::sieve::Sieve;
use super::strips::{Strip, Strips};
use super::vertices::VertexRow;
use crate::base::error::Result;
use crate::base::memory;
use crate::build::geometry::Space;
use crate::grid::{CellRef, Grid};

pub(super) struct Sweep<'a> {
    patches: Patches<'a>,
    strips: Strips,
    vertices: VertexRow,
    outlines: Outlines,
    rings: Rings<'a>,
    ramps: Ramps,
    /// In the current row of cells: the lines where a side passage leaves a north-south corridor,
    /// and the x of each cell that has a ring. Both need vertices north and south of the row's cores.
    side_passages: Sieve<usize>,
    ringed_cells: Vec<i32>,
}

impl<'a> Sweep<'a> {
    pub fn new(grid: &'a Grid, space: &'a Space, inset: &'a Inset) -> Result<Self> {
        let width = grid.size().width() as usize;
        let lines = 2 * width + 2;
        Ok(Self {
            patches: Patches::new(grid)?,
            strips: Strips::new(lines)?,
            vertices: VertexRow::new(space, inset.core, lines)?,
            outlines: Outlines::new(lines, grid.size().cells_per_layer())?,
            rings: Rings { grid, space, inset },
            ramps: Ramps::new(grid)?,
            side_passages: Sieve::new(lines)?,
            ringed_cells: memory::with_capacity(width)?,
        })
    }

    /// Adds a layer to a mesh that has room for it, one line at a time: the one north of `row`.
    pub fn cover(&mut self, layer: i32, mesh: &mut NavMesh) {
        self.outlines.begin_layer();
        for row in 0..2 * self.rings.space.size.height() + 2 {
            let is_row_of_cores = row % 2 == 1;
            let patches = self.patches.row(layer, row, &mut self.ringed_cells);
            self.strips.advance(patches);
            if is_row_of_cores {
                self.strips.find_contacts(&mut self.side_passages);
            }
            self.add_vertices(mesh, layer, row);
            self.end_rectangles(mesh, layer);
            if !is_row_of_cores {
                self.end_row_of_cells(mesh, layer, row / 2 - 1);
            }
            self.begin_outlines();
        }
        let Rings { space, inset, .. } = self.rings;
        self.ramps.add(mesh, space, inset.core, layer);
    }

    fn add_vertices(&mut self, mesh: &mut NavMesh, layer: i32, row: i32) {
        self.strips.compare_rows(&mut self.vertices);
        let wanted = self.vertices.wanted();
        for core in self.ringed_cells.iter().map(|&x| Strip::core(x)) {
            wanted[core.west] = self.rings.vertices_per_corner();
            wanted[core.east] = self.rings.vertices_per_corner();
        }
        self.vertices.add_to(mesh, layer, row);
        self.ramps.note(layer, row, &self.vertices);
        for &line in self.side_passages.items() {
            self.outlines.add_side_vertex(line, &self.vertices);
        }
    }

    fn end_rectangles(&mut self, mesh: &mut NavMesh, layer: i32) {
        for &strip in self.strips.ending.items() {
            self.outlines
                .end_rectangle(strip, &self.vertices, mesh, layer);
        }
    }

    fn end_row_of_cells(&mut self, mesh: &mut NavMesh, layer: i32, y: i32) {
        self.side_passages.clear();
        for x in self.ringed_cells.drain(..) {
            let corners = self.outlines.ring_corners(Strip::core(x), &self.vertices);
            self.rings.add(mesh, CellRef::new(x, y, layer), corners);
        }
    }

    fn begin_outlines(&mut self) {
        for &x in &self.ringed_cells {
            self.outlines.begin_ring(Strip::core(x), &self.vertices);
        }
        for &strip in self.strips.beginning.items() {
            self.outlines.begin_rectangle(strip, &self.vertices);
        }
    }
}
