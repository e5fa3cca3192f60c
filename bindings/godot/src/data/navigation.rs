//! The core's navigation mesh as Godot's.
//!
//! A link of Godot's is straight, and a spiral stair winds. So each link becomes a chain of them
//! along its path, with a small polygon, a stepping stone, at each bend for them to join on.

use std::collections::HashMap;

use godot::classes::{NavigationLink3D, NavigationMesh, NavigationRegion3D};
use godot::prelude::*;
use seeded_maze::{Config, ConnectorKind, Coord, Grid, Jumps, NavMesh, NavMeshOptions};

use crate::convert::all;

/// Just over the 0.25 within which a navigation map may take two vertices for one.
const STONE_SIDE: f32 = 0.26;

/// A navigation mesh, with the way through each connector that may be used. It holds nothing of the
/// engine's, so any thread can make it.
pub struct Navigation {
    vertices: Vec<Vector3>,
    indices: Vec<u32>,
    /// Where each polygon's indices end.
    ends: Vec<usize>,
    chains: Vec<Chain>,
    /// The minimum distance between vertices that the map must keep apart.
    pub finest_detail: f32,
}

struct Chain {
    connector: usize,
    kind: ConnectorKind,
    two_way: bool,
    points: Vec<Vector3>,
}

impl Navigation {
    /// Takes what `mesh` was built from.
    pub fn new(
        mesh: &NavMesh,
        grid: &Grid,
        config: &Config,
        options: &NavMeshOptions,
        jumps: Jumps,
    ) -> Self {
        let mut navigation = Self {
            vertices: all(mesh.vertices()),
            indices: Vec::new(),
            ends: Vec::new(),
            chains: Vec::new(),
            // Polygons on the two sides of a wall.
            finest_detail: config.wall_thickness + 2.0 * options.agent_radius,
        };
        for polygon in mesh.polygons() {
            navigation.add_polygon(mesh.indices_of(polygon));
        }
        let mut stones = Stones::default();
        for (link, path) in mesh.links().iter().zip(mesh.link_paths()) {
            if link.kind == ConnectorKind::Jump && jumps == Jumps::Forbidden {
                continue;
            }
            let (connector, first) = (path.connector as usize, path.first_point as usize);
            let path = &mesh.link_points()[first..][..path.point_count as usize];
            let column = grid.connectors()[connector].from.coord();
            let (mut points, last): (Vec<_>, _) = (all(path), path.len() - 1);
            for bend in &mut points[1..last] {
                *bend = stones.at(column, *bend);
            }
            points.dedup();
            navigation.chains.push(Chain {
                connector,
                kind: link.kind,
                two_way: link.is_two_way(),
                points,
            });
        }
        for stone in stones.all {
            navigation.add_stone(stone);
        }
        navigation
    }

    fn add_polygon(&mut self, indices: &[u32]) {
        for (&from, &to) in indices.iter().zip(indices.iter().cycle().skip(1)) {
            let edge = self.vertices[from as usize].distance_to(self.vertices[to as usize]);
            self.finest_detail = self.finest_detail.min(edge);
        }
        self.indices.extend(indices);
        self.ends.push(self.indices.len());
    }

    fn add_stone(&mut self, middle: Vector3) {
        let first = self.vertices.len() as u32;
        let clockwise = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let corners = clockwise.map(|(x, z)| middle + Vector3::new(x, 0.0, z) * STONE_SIDE);
        self.vertices.extend(corners);
        self.add_polygon(&[0, 1, 2, 3].map(|corner| first + corner));
    }

    /// A region, with its links as children.
    pub fn region(&self, layers: u32) -> Gd<NavigationRegion3D> {
        let mut region = NavigationRegion3D::new_alloc();
        region.set_name("Navigation");
        region.set_navigation_layers(layers);
        // The polygons share their edges already, and a search for near misses is quadratic.
        region.set_use_edge_connections(false);
        region.set_navigation_mesh(&self.navigation_mesh());
        for chain in &self.chains {
            let kind = GString::from(chain.kind.name()).capitalize();
            for (number, ends) in chain.points.windows(2).enumerate() {
                let mut link = NavigationLink3D::new_alloc();
                link.set_name(&format!("{kind}{}Link{number}", chain.connector));
                link.set_start_position(ends[0]);
                link.set_end_position(ends[1]);
                link.set_bidirectional(chain.two_way);
                link.set_navigation_layers(layers);
                link.set_meta("connector_kind", &(chain.kind as i64).to_variant());
                region.add_child(&link);
            }
        }
        region
    }

    fn navigation_mesh(&self) -> Gd<NavigationMesh> {
        let mut result = NavigationMesh::new_gd();
        result.set_vertices(&self.vertices.as_slice().into());
        let mut start = 0;
        for &end in &self.ends {
            result.add_polygon(&all(&self.indices[start..end]));
            start = end;
        }
        result
    }
}

#[derive(Default)]
struct Stones {
    all: Vec<Vector3>,
    by_column: HashMap<Coord, Vec<Vector3>>,
}

impl Stones {
    /// The stone for a bend: a new one, unless it would overlap another, as where a fall ends on a
    /// stair.
    fn at(&mut self, column: Coord, bend: Vector3) -> Vector3 {
        let column = self.by_column.entry(column).or_default();
        let overlaps = |stone: &&Vector3| stone.distance_to(bend) < 1.5 * STONE_SIDE;
        column.iter().find(overlaps).copied().unwrap_or_else(|| {
            column.push(bend);
            self.all.push(bend);
            bend
        })
    }
}
