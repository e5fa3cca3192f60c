//! Lines across a curved wall that never cross each other within it.
//!
//! Along a straight run, ribs are square to the grid line. Round a turn they fan out from the centre
//! of the cell inside it, which no wall reaches. So faces that pass the ribs in order cannot overlap.

use crate::build::curves::Run;
use crate::build::geometry::Space;
use crate::build::mesh::shapes::Flat;
use crate::build::mesh::straight::corner_place;

/// Where a point lies among the ribs of an edge.
#[derive(Clone, Copy)]
pub(super) struct Bearing {
    /// Which rib it is on: 0 at the edge's start and 1 at its end, and so on beyond them.
    pub progress: f64,
    /// How far it is from the run's grid line, along either axis.
    pub deviation: f64,
}

pub(super) struct Rib {
    /// Where it crosses the grid line.
    pub origin: Flat,
    /// A unit vector, to the right of the run.
    pub across: Flat,
    /// How far it leads each way before it is half a cell from the grid line.
    pub reach: f64,
}

/// The ribs from the middle of one edge to the middle of the next.
#[derive(Clone, Copy)]
pub(super) struct Fan {
    pub corner: Flat,
    /// The directions of the two edges. The end of a run has its only one twice.
    pub arriving: Flat,
    pub leaving: Flat,
    cell_size: f64,
}

impl Fan {
    /// Takes the number of the edge that leaves the corner, or the edge count for a run's end.
    fn new(space: &Space, run: &Run<'_>, index: usize) -> Self {
        let last = run.edge_count() - 1;
        let (before, after) = match (index, run.closed) {
            (0, false) => (0, 0),
            (_, false) if index > last => (last, last),
            (_, true) if index == 0 || index > last => (last, 0),
            _ => (index - 1, index),
        };
        let direction = |edge| {
            let [from, to] = run.edge(edge);
            Flat::new((to.x - from.x).into(), (to.y - from.y).into())
        };
        let corner = run.corners.get(index).unwrap_or(&run.corners[0]);
        Self {
            corner: corner_place(space, *corner),
            arriving: direction(before),
            leaving: direction(after),
            cell_size: space.cell_size,
        }
    }

    pub fn turns(&self) -> bool {
        self.arriving != self.leaving
    }

    fn hub(&self) -> Flat {
        self.corner + (self.leaving - self.arriving) * (self.cell_size / 2.0)
    }

    /// Its progress is 0 at the corner.
    #[inline]
    fn bearing(&self, point: Flat) -> Bearing {
        let from_hub = point - self.hub();
        if !self.turns() {
            return Bearing {
                progress: from_hub.dot(self.leaving) / self.cell_size,
                deviation: from_hub.dot(self.leaving.right()).abs(),
            };
        }
        let to_arriving_edge = -from_hub.dot(self.leaving);
        let to_leaving_edge = from_hub.dot(self.arriving);
        Bearing {
            progress: 0.5 * (to_leaving_edge - to_arriving_edge)
                / (to_leaving_edge + to_arriving_edge),
            deviation: (to_arriving_edge.max(to_leaving_edge) - self.cell_size / 2.0).abs(),
        }
    }

    /// Takes a progress from -0.5 to 0.5.
    fn rib(&self, progress: f64) -> Rib {
        if !self.turns() {
            return Rib {
                origin: self.corner + self.leaving * (progress * self.cell_size),
                across: self.leaving.right(),
                reach: self.cell_size / 2.0,
            };
        }
        let outwards = self.arriving * (0.5 + progress) - self.leaving * (0.5 - progress);
        let to_the_right = -self.arriving.right().dot(self.leaving);
        let from_hub = outwards * (self.cell_size / (1.0 + 2.0 * progress.abs()));
        let reach = from_hub.length();
        Rib {
            origin: self.hub() + from_hub,
            across: from_hub * (to_the_right / reach),
            reach,
        }
    }
}

/// The ribs of one edge of a run.
#[derive(Clone, Copy)]
pub(super) struct Ribs {
    pub edge: usize,
    pub start: Fan,
    pub end: Fan,
}

impl Ribs {
    pub fn new(space: &Space, run: &Run<'_>, edge: usize) -> Self {
        Self {
            edge,
            start: Fan::new(space, run, edge),
            end: Fan::new(space, run, edge + 1),
        }
    }

    #[inline]
    pub fn bearing(&self, point: Flat) -> Bearing {
        let ahead = (point - self.start.corner).dot(self.start.leaving);
        if 2.0 * ahead < self.start.cell_size {
            return self.start.bearing(point);
        }
        let bearing = self.end.bearing(point);
        Bearing {
            progress: 1.0 + bearing.progress,
            ..bearing
        }
    }

    /// Takes a progress from 0 to 1.
    pub fn rib(&self, progress: f64) -> Rib {
        match progress < 0.5 {
            true => self.start.rib(progress),
            false => self.end.rib(progress - 1.0),
        }
    }

    /// How far to either side of its grid line the wall may reach at this progress, given whether the
    /// run starts and ends at a junction. It shares the corners of a junction with the other walls.
    #[inline]
    pub fn room(&self, run: &Run<'_>, junctions: [bool; 2], progress: f64) -> f64 {
        let from_start = self.edge as f64 + progress;
        let from_end = run.edge_count() as f64 - from_start;
        let room = |is_junction, cells: f64| if is_junction { cells } else { f64::INFINITY };
        room(junctions[0], from_start).min(room(junctions[1], from_end)) * self.start.cell_size
    }
}
