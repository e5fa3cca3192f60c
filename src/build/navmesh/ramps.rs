//! The sloped polygon of each straight flight.
//!
//! The sweep ends a doorway at each mouth of a flight, on the core of the flight's cell. Those vertices
//! move to the edges of the slope, and its polygon joins them.

use std::ops::Range;

use super::NavMesh;
use super::vertices::VertexRow;
use super::window::Window;
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::build::geometry::{Space, Vec3};
use crate::build::well::Ramp;
use crate::grid::{Flight, Grid, Side};

/// A vertex of a slope, in the order in which the sweep meets them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Awaited {
    layer: i32,
    row: i32,
    line: usize,
    corner: usize,
}

/// One side of the doorway of one cell at a flight's mouth.
struct SlopeCorner {
    position: Vec3,
    /// The sweep meets only those in its window.
    vertex: Option<u32>,
}

pub(super) struct Ramps {
    /// Those whose foot the window owns, by layer, each with its part of `corners`.
    flights: Vec<(Flight, Range<usize>)>,
    /// Counter-clockwise round each flight.
    corners: Vec<SlopeCorner>,
    /// The next is last.
    awaited: Vec<Awaited>,
}

impl Ramps {
    /// `core` is half a doorway's width.
    pub fn new(
        grid: &Grid,
        space: &Space,
        core: f64,
        window: &Window,
        connectors: &[usize],
    ) -> Result<Self> {
        let flights = connectors.iter().filter_map(|&it| grid.flight(it));
        let mut flights = memory::collect(flights.map(|flight| (flight, 0..0)))?;
        flights.order_by_key(|(it, _)| (grid.size().index(it.top), it.side.index()));
        let (mut corners, mut awaited) = (Vec::new(), Vec::new());
        for (flight, range) in &mut flights {
            let ([left, right], first) = (flight.beside, corners.len());
            let (ramp, first_awaited, mut on_top) = (Ramp::new(space, *flight), awaited.len(), 0);
            let sides = (-left..=right).flat_map(|lane| [(lane, false), (lane, true)]);
            let top = sides.clone().map(|side| (0, side));
            for (end, (lane, is_right)) in top.chain(sides.rev().map(|side| (1, side))) {
                let cell = flight.place([1, flight.length][end], lane);
                let cell = cell.coord().on_layer(cell.layer + end as i32);
                let outwards = [flight.side.opposite(), flight.side][end];
                if !grid.is_walkable(cell.step(outwards)) {
                    continue;
                }
                let sides = outwards | flight.side.turned(if is_right { 1 } else { 3 });
                let line = window.line(2 * cell.x + 1 + i32::from(sides.contains(Side::East)));
                if let Some(line) = line.filter(|_| window.holds(cell)) {
                    awaited.try_push(Awaited {
                        layer: cell.layer,
                        row: 2 * cell.y + 1 + i32::from(sides.contains(Side::South)),
                        line,
                        corner: corners.len(),
                    })?;
                }
                let aside = if is_right { core } else { -core };
                corners.try_push(SlopeCorner {
                    position: ramp.edge(end, f64::from(lane) * space.cell_size + aside),
                    vertex: None,
                })?;
                on_top += usize::from(end == 0);
            }
            // A polygon must start with three vertices that make a corner.
            corners[first..].rotate_left(on_top - 2);
            *range = first..corners.len();
            let rotated =
                |corner: usize| (corner - first + range.len() - (on_top - 2)) % range.len();
            (awaited[first_awaited..].iter_mut())
                .for_each(|it| it.corner = first + rotated(it.corner));
        }
        flights.retain(|(flight, _)| window.owns(flight.bottom()));
        awaited.order();
        awaited.reverse();
        Ok(Self {
            flights,
            corners,
            awaited,
        })
    }

    /// Takes its corners from the vertices that the sweep has just added.
    pub fn note(&mut self, mesh: &mut NavMesh, layer: i32, row: i32, vertices: &VertexRow) {
        while let Some(it) = self.awaited.pop_if(|it| (it.layer, it.row) == (layer, row)) {
            let (corner, vertex) = (&mut self.corners[it.corner], vertices.first_on(it.line));
            corner.vertex = Some(vertex);
            mesh.vertices[vertex as usize] = corner.position;
        }
    }

    /// Adds the flights that stand on a layer that has been swept.
    pub fn add(&self, mesh: &mut NavMesh, layer: i32) -> Result<()> {
        let [first, end] = [layer - 1, layer]
            .map(|top| self.flights.partition_point(|(it, _)| it.top.layer < top));
        for (_, corners) in &self.flights[first..end] {
            let first = mesh.indices.len();
            for corner in &self.corners[corners.clone()] {
                let added = mesh.vertices.len() as u32;
                mesh.indices.try_push(corner.vertex.unwrap_or(added))?;
                if corner.vertex.is_none() {
                    mesh.vertices.try_push(corner.position)?;
                }
            }
            mesh.close_polygon(first, layer);
        }
        Ok(())
    }
}
