//! Wall boxes, tiles and rail nodes.

use super::write::{ToJson, each, object, to_json, with};
use crate::base::error::Result;
use crate::base::output::Output;
use crate::build::geometry::{Frame, Geometry, RailNode, Vec3, WorldBox};
use crate::grid::Coord;

impl Geometry {
    /// The geometry as JSON, where `x` and `z` are its frame's two level axes, and `y` is up.
    pub fn to_json(&self) -> Result<String> {
        to_json(self)
    }
}

/// The shapes have no `y` but for heights, so Unreal's `y` and `z` change places.
pub(super) fn with_y_up(frame: Frame, vector: Vec3) -> Vec3 {
    match frame {
        Frame::Unreal => Vec3::new(vector.x, vector.z, vector.y),
        _ => vector,
    }
}

/// A node's id, which is `"x,y"`.
struct NodeId(Coord);

impl ToJson for NodeId {
    fn write(&self, out: &mut Output) -> Result<()> {
        write!(out, "\"{},{}\"", self.0.x, self.0.y)
    }
}

impl ToJson for Geometry {
    fn write(&self, out: &mut Output) -> Result<()> {
        // The least that a wall, and that a node with its ceiling, can take.
        out.reserve(57 * self.walls().len() as u64 + 160 * self.nodes().len() as u64)?;
        let upright =
            |world: &WorldBox| [world.center, world.size].map(|v| with_y_up(self.frame(), v));
        let walls = each(self.walls(), |out, wall| {
            let [center, size] = upright(wall);
            object(
                out,
                &[
                    ("x", &center.x),
                    ("z", &center.z),
                    ("width", &size.x),
                    ("height", &size.y),
                    ("depth", &size.z),
                    ("rotation", &0),
                ],
            )
        });
        let floor = with(|out| {
            let [center, size] = upright(&self.floor());
            object(
                out,
                &[
                    ("x", &center.x),
                    ("z", &center.z),
                    ("width", &size.x),
                    ("depth", &size.z),
                ],
            )
        });
        let ceilings = each(
            self.ceilings().iter().zip(self.nodes()),
            |out, (tile, node)| {
                let [center, size] = upright(tile);
                object(
                    out,
                    &[
                        ("nodeId", &NodeId(node.coord)),
                        ("x", &center.x),
                        ("y", &center.y),
                        ("z", &center.z),
                        ("width", &size.x),
                        ("depth", &size.z),
                    ],
                )
            },
        );
        object(
            out,
            &[
                ("walls", &walls),
                ("floor", &floor),
                ("ceilings", &ceilings),
                (
                    "railNodes",
                    &each(self.nodes(), |out, node| self.write_node(out, node)),
                ),
                ("centerNodeId", &self.node_id(self.center_node())),
                ("exitNodeIds", &self.node_ids(self.exit_nodes())),
            ],
        )
    }
}

impl Geometry {
    fn node_id(&self, id: u32) -> NodeId {
        NodeId(self.nodes()[id as usize].coord)
    }

    fn node_ids(&self, ids: &[u32]) -> impl ToJson {
        each(ids, |out, &id| self.node_id(id).write(out))
    }

    fn write_node(&self, out: &mut Output, node: &RailNode) -> Result<()> {
        let position = with_y_up(self.frame(), node.position);
        object(
            out,
            &[
                ("id", &NodeId(node.coord)),
                ("gridX", &node.coord.x),
                ("gridY", &node.coord.y),
                ("worldX", &position.x),
                ("worldZ", &position.z),
                ("connections", &self.node_ids(node.connections())),
                ("isCenter", &node.cell.is_center()),
                ("isExit", &node.cell.is_exit()),
            ],
        )
    }
}
