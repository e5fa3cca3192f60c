//! The sloped polygon of each straight flight.
//!
//! The sweep ends a doorway at each mouth of a flight, on the core of the flight's cell. Those vertices
//! move to the edges of the slope, and its polygon joins them.

use super::NavMesh;
use super::vertices::VertexRow;
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::build::geometry::Space;
use crate::build::well::Ramp;
use crate::grid::{Flight, Grid, Side};

/// Counter-clockwise: which end of the slope, and whether on the right of someone who walks down it.
const CORNERS: [(usize, bool); 4] = [(0, false), (0, true), (1, true), (1, false)];

/// A corner of a slope, in the order in which the sweep meets them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Awaited {
    layer: i32,
    row: i32,
    line: usize,
    flight: usize,
    corner: usize,
}

pub(super) struct Ramps {
    /// By layer, each with the vertices that it has so far.
    flights: Vec<(Flight, [u32; 4])>,
    /// The next is last.
    awaited: Vec<Awaited>,
}

impl Ramps {
    pub fn new(grid: &Grid) -> Result<Self> {
        let flights = grid.connectors().iter().filter_map(|it| grid.flight(it));
        let mut flights = memory::collect(flights.map(|flight| (flight, [0; 4])))?;
        flights.sort_unstable_by_key(|(it, _)| (grid.size().index(it.top), it.side.index()));
        let mut awaited = Vec::new();
        for (number, (flight, _)) in flights.iter().enumerate() {
            let mouths = [
                (flight.top, flight.side),
                (flight.bottom(), flight.side.opposite()),
            ];
            for (corner, (end, is_right)) in CORNERS.into_iter().enumerate() {
                let (outside, inwards) = mouths[end];
                let cell = outside.step(inwards);
                let sides = inwards.opposite() | flight.side.turned(if is_right { 1 } else { 3 });
                awaited.try_push(Awaited {
                    layer: cell.layer,
                    row: 2 * cell.y + 1 + i32::from(sides.contains(Side::South)),
                    line: 2 * cell.x as usize + 1 + usize::from(sides.contains(Side::East)),
                    flight: number,
                    corner,
                })?;
            }
        }
        awaited.sort_unstable_by(|a, b| b.cmp(a));
        Ok(Self { flights, awaited })
    }

    /// Takes its corners from the vertices that the sweep has just added.
    pub fn note(&mut self, layer: i32, row: i32, vertices: &VertexRow) {
        while let Some(it) = self.awaited.pop_if(|it| (it.layer, it.row) == (layer, row)) {
            self.flights[it.flight].1[it.corner] = vertices.first_on(it.line);
        }
    }

    /// Adds the flights that stand on a layer that has been swept. `core` is half their width.
    pub fn add(&self, mesh: &mut NavMesh, space: &Space, core: f64, layer: i32) {
        let [first, end] = [layer - 1, layer]
            .map(|top| self.flights.partition_point(|(it, _)| it.top.layer < top));
        for &(flight, vertices) in &self.flights[first..end] {
            let ramp = Ramp::new(space, flight);
            for ((end, is_right), vertex) in CORNERS.into_iter().zip(vertices) {
                mesh.vertices[vertex as usize] =
                    ramp.edge(end, if is_right { core } else { -core });
            }
            let first = mesh.indices.len();
            mesh.indices.extend(vertices);
            mesh.close_polygon(first, layer);
        }
    }
}
