use godot::prelude::*;
use seeded_maze::Geometry;

use crate::answer::Answer;
use crate::convert::{AsGodot, all};

/// A layout as plain boxes and a graph of rail nodes, from [method SeededMazeLayout.build_geometry].
///
/// There is a rail node at the centre of each cell. Its id is the cell's row-major index.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeGeometry {
    pub geometry: Geometry,
}

#[godot_api]
impl SeededMazeGeometry {
    /// Returns the geometry as JSON.
    #[func]
    fn to_json(&self) -> Answer<String> {
        Ok(self.geometry.to_json()?)
    }

    /// Returns one box for each wall, row-major: a cell's north and west walls, then its south on
    /// the last row and its east on the last column.
    #[func]
    fn get_walls(&self) -> Array<Aabb> {
        all(self.geometry.walls())
    }

    /// Returns one flat slab under the whole maze, with half a cell of margin all round.
    #[func]
    fn get_floor(&self) -> Aabb {
        self.geometry.floor().godot()
    }

    /// Returns one flat slab over each cell, at the wall height, by node id.
    #[func]
    fn get_ceilings(&self) -> Array<Aabb> {
        all(self.geometry.ceilings())
    }

    /// Returns each node's position on the floor, by id.
    #[func]
    fn get_node_positions(&self) -> PackedVector3Array {
        all(self.geometry.nodes().iter().map(|node| &node.position))
    }

    /// Returns the ids of the nodes one step from a node, in side order. An unknown id has none.
    #[func]
    fn get_node_connections(&self, id: i64) -> PackedInt32Array {
        let nodes = self.geometry.nodes();
        let node = usize::try_from(id).ok().and_then(|id| nodes.get(id));
        all(node.into_iter().flat_map(|node| node.connections()))
    }

    /// Returns the id of the centre's node.
    #[func]
    fn get_center_node(&self) -> u32 {
        self.geometry.center_node()
    }

    /// Returns the ids of the exits' nodes.
    #[func]
    fn get_exit_nodes(&self) -> PackedInt32Array {
        all(self.geometry.exit_nodes())
    }
}
