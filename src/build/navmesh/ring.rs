//! The four polygons that lead round a stair or a hole.
//!
//! Between straight walls, a ring's outer corners are those of its cell's core, and doorways end on
//! them. Between curved walls a doorway is narrower than a ring's side, so each corner of the core
//! becomes three vertices: the ring's corner, between the ends of the two doorways beside it.

use super::NavMesh;
use super::inset::Inset;
use crate::build::geometry::{Space, Vec3};
use crate::build::well;
use crate::grid::{CellRef, Grid};

/// That a ring adds to the lattice's.
pub(super) const MOST_VERTICES: u64 = 12;

pub(super) struct Rings<'a> {
    pub grid: &'a Grid,
    pub space: &'a Space,
    pub inset: &'a Inset,
}

impl Rings<'_> {
    pub fn vertices_per_corner(&self) -> u8 {
        if self.inset.is_curved() { 3 } else { 1 }
    }

    /// Adds a cell's ring. `corners` has the first vertex at the north-west, north-east, south-west
    /// and south-east of its core.
    pub fn add(&self, mesh: &mut NavMesh, cell: CellRef, corners: [u32; 4]) {
        const SIGNS: [[f64; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
        let Inset {
            core,
            ring_outside: outside,
            radius,
            ..
        } = *self.inset;
        let inside = well::ring_start(self.grid, self.space, cell) + radius;
        let inner = mesh.vertices.len() as u32;
        for (first, [east, south]) in corners.into_iter().zip(SIGNS) {
            let at = |x: f64, y: f64| self.position(cell, east * x, south * y);
            mesh.vertices.push(at(inside, inside));
            if self.inset.is_curved() {
                let mut from_west = [at(outside, core), at(outside, outside), at(core, outside)];
                if east > 0.0 {
                    from_west.reverse();
                }
                mesh.vertices[first as usize..][..3].copy_from_slice(&from_west);
            }
        }
        // The west, south, east and north sides: each end's corner, and its vertex at the doorway.
        for [(start, start_door), (end, end_door)] in [
            [(0, 0), (2, 0)],
            [(2, 2), (3, 0)],
            [(3, 2), (1, 2)],
            [(1, 0), (0, 2)],
        ] {
            let first = mesh.indices.len();
            mesh.indices
                .extend([inner + end as u32, inner + start as u32]);
            let (start, end) = (corners[start], corners[end]);
            match self.inset.is_curved() {
                true => {
                    mesh.indices
                        .extend([start + 1, start + start_door, end + end_door, end + 1])
                }
                false => mesh.indices.extend([start, end]),
            }
            mesh.close_polygon(first, cell.layer);
        }
    }

    fn position(&self, cell: CellRef, east: f64, south: f64) -> Vec3 {
        let space = self.space;
        space.frame.vector(
            space.east(cell.x.into()) + east,
            space.floor(cell.layer),
            space.south(cell.y.into()) + south,
        )
    }
}
