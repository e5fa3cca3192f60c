//! Where a floor ends: at the grid's rim and at hollow rock, under the outer face of the wall there.

use std::ops::Range;

use super::ribbon::Ribbon;
use super::shapes::Flat;
use crate::base::error::Result;
use crate::base::memory::TryPush;
use crate::build::curves::Run;
use crate::grid::{CellRef, Corner, Grid, Rock};

/// A point that is this near to a corner, in cells, is that corner.
const NEGLIGIBLE: f64 = 1e-6;

/// Which cells have floor under them.
#[derive(Clone, Copy)]
pub(super) struct Extent<'a> {
    pub grid: &'a Grid,
    pub rock: Rock,
    pub has_margin: bool,
}

impl Extent<'_> {
    pub fn covers(self, at: CellRef) -> bool {
        let cell = self.grid.cell(at);
        cell.is_some_and(|cell| self.rock == Rock::Solid || !cell.is_rock())
    }

    /// Whether a floor beside this cell reaches half of the way across it.
    pub fn is_margin(self, at: CellRef) -> bool {
        self.has_margin && self.grid.cell(at).is_none()
    }

    /// Whether a floor beside this cell ends with the wall between them.
    pub fn is_void(self, at: CellRef) -> bool {
        !self.covers(at) && !self.is_margin(at)
    }

    /// Whether every floor is one rectangle, whatever its walls do.
    pub fn is_plain(self) -> bool {
        self.has_margin && self.rock == Rock::Solid
    }
}

/// A layer, and two corners with the void on the right of the way between them.
type Edge = (i32, [Corner; 2]);

/// The outer faces of the curved walls at which floors end, cut at the grid's corners.
#[derive(Default)]
pub(super) struct Outline {
    /// Each edge, and its points between its corners.
    edges: Vec<(Edge, Range<usize>)>,
    points: Vec<Flat>,
    /// Where the face passes each corner that does not stay put.
    corners: Vec<((i32, Corner), Flat)>,
    /// The face that is being cut: each point, and how many edges along its run it is.
    face: Vec<(f64, Flat)>,
}

impl Outline {
    /// Takes a run, and the ribbon that was just laid along it.
    pub fn add(&mut self, extent: Extent<'_>, run: &Run<'_>, ribbon: &Ribbon) -> Result<()> {
        for face in 0..2 {
            self.face.clear();
            for edge in 0..run.edge_count() {
                let is_straight = run.square[edge] && run.square[(edge + 1) % run.square.len()];
                if is_straight || !extent.is_void(run.cells_beside(edge)[face]) {
                    continue;
                }
                if self.face.is_empty() {
                    (ribbon.progress(run, face)).try_for_each(|it| self.face.try_push(it))?;
                }
                self.add_edge(run, edge, face == 0)?;
            }
        }
        Ok(())
    }

    fn add_edge(&mut self, run: &Run<'_>, edge: usize, is_left: bool) -> Result<()> {
        let (mut ends, first) = (run.edge(edge), self.points.len());
        for (index, corner) in (edge..).zip(ends) {
            let is_end = !run.closed && (index == 0 || index == run.edge_count());
            if !is_end && !run.square[index % run.square.len()] {
                // A closed run may start just past its first corner, so it passes that one last.
                let index = if index == 0 { run.edge_count() } else { index };
                let place = self.place_at(index as f64);
                self.corners.try_push(((run.layer, corner), place))?;
            }
        }
        let [from, to] =
            [NEGLIGIBLE, 1.0 - NEGLIGIBLE].map(|it| self.count_before(edge as f64 + it));
        (self.face[from..to].iter()).try_for_each(|&(_, place)| self.points.try_push(place))?;
        if is_left {
            ends.reverse();
            self.points[first..].reverse();
        }
        self.edges
            .try_push(((run.layer, ends), first..self.points.len()))
    }

    fn count_before(&self, progress: f64) -> usize {
        self.face.partition_point(|point| point.0 < progress)
    }

    fn place_at(&self, progress: f64) -> Flat {
        let next = self.count_before(progress);
        let (start, from) = self.face[next.saturating_sub(1)];
        match self.face.get(next) {
            Some(&(end, to)) if end > start => {
                from + (to - from) * ((progress - start) / (end - start))
            }
            _ => from,
        }
    }

    /// Call this once all runs are added.
    pub fn sort(&mut self) {
        self.edges.sort_unstable_by_key(|edge| edge.0);
        self.corners.sort_unstable_by_key(|corner| corner.0);
    }

    /// Where a corner has moved to, if it has.
    pub fn corner(&self, layer: i32, corner: Corner) -> Option<Flat> {
        let slot = self
            .corners
            .binary_search_by_key(&(layer, corner), |it| it.0);
        Some(self.corners[slot.ok()?].1)
    }

    /// The points between two corners, if a curved wall with the void on its right joins them.
    pub fn between(&self, layer: i32, ends: [Corner; 2]) -> Option<&[Flat]> {
        let slot = self.edges.binary_search_by_key(&(layer, ends), |it| it.0);
        Some(&self.points[self.edges[slot.ok()?].1.clone()])
    }
}
