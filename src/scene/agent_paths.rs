//! Waypoints through connectors, for agents that steer at one point after another.

use crate::base::error::{Result, error};
use crate::base::memory::{self, TryPush};
use crate::build::geometry::{Config, Space, Vec3};
use crate::build::navmesh::{NavMesh, NavMeshOptions};
use crate::build::well::StairSize;
use crate::grid::{Connector, Grid};

/// The share of a stair's spare width that a path takes up. The rest keeps it off the floor's edge.
const OUTWARD_SHARE: f32 = 0.9;

impl NavMesh {
    /// For each of [`NavMesh::links`], the index of its connector, and waypoints from the link's upper
    /// end to its lower. The arguments are those that the mesh was built with.
    ///
    /// Unlike [`Grid::connector_path`], they allow for an agent that turns to its next waypoint a
    /// little early. They keep to the outside of a stair, so that it clears the column. None is in
    /// the air over a hole, where it would fall before it arrived.
    pub fn agent_paths(
        &self,
        grid: &Grid,
        config: &Config,
        options: &NavMeshOptions,
    ) -> Result<Vec<(usize, Vec<Vec3>)>> {
        let space = Space::new(grid.size(), config)?;
        let stair = space.stair_size();
        // Links are in the order of their connectors, but not every connector has one.
        let connectors = grid.connectors().iter().enumerate();
        let mut connectors = connectors.filter(|(_, it)| grid.flight(it).is_none());
        memory::try_collect(self.links().iter().map(|link| {
            let top = space.world_to_cell(link.from)?;
            let (index, connector) = connectors
                .find(|(_, connector)| (connector.kind, connector.from) == (link.kind, top))
                .ok_or_else(|| error!(InvalidArgument, "the grid has no {} at {top}", link.kind))?;
            let plumb = Plumb::new(&space, connector)?;
            let mut points = memory::copied(&[link.from])?;
            for pair in grid.connector_path(config, index)?[1..].windows(2) {
                if plumb.offset(pair[0]) != plumb.offset(pair[1]) {
                    points.try_push(plumb.outwards(pair[0], &stair, options.agent_radius))?;
                }
            }
            points.try_push(link.to)?;
            Ok((index, points))
        }))
    }
}

/// The upright line through the middle of a connector's cells, in any frame.
struct Plumb([[f32; 3]; 2]);

impl Plumb {
    fn new(space: &Space, connector: &Connector) -> Result<Self> {
        let middle = |cell| space.cell_to_world(cell).map(axes);
        Ok(Self([middle(connector.from)?, middle(connector.to)?]))
    }

    /// The level way from the line to a point.
    fn offset(&self, point: Vec3) -> [f32; 3] {
        let [top, bottom] = self.0;
        [0, 1, 2].map(|axis| match top[axis] == bottom[axis] {
            true => axes(point)[axis] - top[axis],
            false => 0.0,
        })
    }

    /// Moves a point that is on the centre line of a flight towards its outer edge.
    fn outwards(&self, point: Vec3, stair: &StairSize, radius: f32) -> Vec3 {
        let centre_line = 1.5 * stair.ring_width - stair.width / 2.0;
        let spare = (stair.width / 2.0 - radius).clamp(0.0, stair.width / 4.0);
        let [x, y, z] = self.offset(point).map(|offset| {
            match (offset.abs() - centre_line).abs() < stair.width / 16.0 {
                true => (OUTWARD_SHARE * spare).copysign(offset),
                false => 0.0,
            }
        });
        Vec3 {
            x: point.x + x,
            y: point.y + y,
            z: point.z + z,
        }
    }
}

fn axes(point: Vec3) -> [f32; 3] {
    [point.x, point.y, point.z]
}
