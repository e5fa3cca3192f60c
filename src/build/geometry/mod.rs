//! A layout in the world: a box for each wall, floor and ceiling quads, and a graph of rail nodes.

mod frame;
mod length;
mod placement;
mod space;

pub use frame::{Frame, Vec3, WorldBox};
pub(crate) use length::{Rounded, leading_place};
pub use space::{Config, Space};

use crate::base::error::Result;
use crate::base::limits::ensure_result_fits;
use crate::base::memory;
use crate::generate::layout::Layout;
use crate::grid::{Cell, Coord, Side};

/// A cell's centre, as a node of the graph that things move along. Its id is its cell's index.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct RailNode {
    /// Where it is, on the floor.
    pub position: Vec3,
    /// Its place in the grid.
    pub coord: Coord,
    pub(crate) connections: [u32; 4],
    pub(crate) connection_count: u16,
    /// Its walls, and whether it is the centre or an exit.
    pub cell: Cell,
}

impl RailNode {
    /// The ids of the nodes one step away, in side order.
    pub fn connections(&self) -> &[u32] {
        &self.connections[..self.connection_count.into()]
    }
}

/// A layout as plain boxes and nodes.
#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    frame: Frame,
    walls: Vec<WorldBox>,
    floor: WorldBox,
    ceilings: Vec<WorldBox>,
    nodes: Vec<RailNode>,
    center_node: u32,
    exit_nodes: Vec<u32>,
}

impl Geometry {
    /// Builds the geometry of a layout.
    pub fn new(layout: &Layout, config: &Config) -> Result<Self> {
        let size = layout.grid().size();
        let space = Space::new(size, config)?;
        let wall_count = count_walls(layout);
        let boxes = (wall_count + size.cell_count()) as u64 * size_of::<WorldBox>() as u64;
        ensure_result_fits(
            "the geometry",
            boxes + size.cell_count() as u64 * size_of::<RailNode>() as u64,
        )?;
        let id = |at: &Coord| size.index(*at) as u32;
        Ok(Self {
            frame: config.frame,
            walls: walls(layout, &space, wall_count)?,
            floor: floor(&space),
            ceilings: ceilings(&space)?,
            nodes: nodes(layout, &space)?,
            center_node: id(&layout.center()),
            exit_nodes: memory::collect(layout.exits().iter().map(id))?,
        })
    }

    /// The frame that it is in.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// One box for each wall, a cell plus a wall thickness long. They come row-major: a cell's
    /// north and west walls, then its south on the last row and its east on the last column.
    pub fn walls(&self) -> &[WorldBox] {
        &self.walls
    }

    /// One quad under the whole maze, with half a cell of margin all round.
    pub fn floor(&self) -> WorldBox {
        self.floor
    }

    /// One quad over each cell, at the wall height, by node id.
    pub fn ceilings(&self) -> &[WorldBox] {
        &self.ceilings
    }

    /// One node for each cell, by id.
    pub fn nodes(&self) -> &[RailNode] {
        &self.nodes
    }

    /// The id of the centre's node.
    pub fn center_node(&self) -> u32 {
        self.center_node
    }

    /// The ids of the exits' nodes.
    pub fn exit_nodes(&self) -> &[u32] {
        &self.exit_nodes
    }

    /// The nodes one step from a node, in side order. An unknown id has none.
    pub fn node_connections(&self, id: u32) -> impl Iterator<Item = &RailNode> {
        let ids = self
            .nodes
            .get(id as usize)
            .map_or(&[][..], RailNode::connections);
        ids.iter().map(|&id| &self.nodes[id as usize])
    }
}

fn count_walls(layout: &Layout) -> usize {
    let size = layout.grid().size();
    let faces: usize = layout.cells().iter().map(|cell| cell.walls().len()).sum();
    let outer = size
        .rim()
        .filter(|&(at, side)| layout.cells()[size.index(at)].walls().contains(side));
    (faces + outer.count()) / 2
}

fn walls(layout: &Layout, space: &Space, count: usize) -> Result<Vec<WorldBox>> {
    let Space {
        frame,
        wall_height,
        wall_thickness,
        ..
    } = *space;
    let length = space.cell_size + wall_thickness;
    let along_x = frame.extent(length, wall_height, wall_thickness);
    let along_y = frame.extent(wall_thickness, wall_height, length);
    // Every wall is written, and a missing one is written over: there is no branch to mispredict.
    let mut walls = memory::filled(WorldBox::default(), count + 1)?;
    let mut kept = 0;
    for (y, row) in (0..).zip(layout.cells().chunks_exact(layout.width() as usize)) {
        for (x, cell) in (0..).zip(row) {
            let mut add = |side: Side, size: Vec3| {
                let (dx, dy) = side.offset();
                let east = space.east(f64::from(2 * x + dx) / 2.0);
                let south = space.south(f64::from(2 * y + dy) / 2.0);
                walls[kept] = WorldBox {
                    center: frame.vector(east, wall_height / 2.0, south),
                    size,
                };
                kept += usize::from(cell.walls().contains(side));
            };
            add(Side::North, along_x);
            add(Side::West, along_y);
            if y == layout.height() - 1 {
                add(Side::South, along_x);
            }
            if x == layout.width() - 1 {
                add(Side::East, along_y);
            }
        }
    }
    walls.truncate(count);
    Ok(walls)
}

fn floor(space: &Space) -> WorldBox {
    let (width, height) = (
        f64::from(space.size.width()),
        f64::from(space.size.height()),
    );
    WorldBox {
        center: space.frame.vector(
            space.east((width - 1.0) / 2.0),
            0.0,
            space.south((height - 1.0) / 2.0),
        ),
        size: space.frame.extent(
            (width + 1.0) * space.cell_size,
            0.0,
            (height + 1.0) * space.cell_size,
        ),
    }
}

/// One item for each cell, row-major, made from its place and its centre at height `up`.
fn per_cell<T>(space: &Space, up: f64, make: impl Fn(Coord, Vec3) -> T) -> Result<Vec<T>> {
    let mut items = memory::with_capacity(space.size.cell_count())?;
    for y in 0..space.size.height() {
        let south = space.south(y.into());
        items.extend((0..space.size.width()).map(|x| {
            make(
                Coord::new(x, y),
                space.frame.vector(space.east(x.into()), up, south),
            )
        }));
    }
    Ok(items)
}

fn ceilings(space: &Space) -> Result<Vec<WorldBox>> {
    let size = space.frame.extent(space.cell_size, 0.0, space.cell_size);
    per_cell(space, space.wall_height, |_, center| WorldBox {
        center,
        size,
    })
}

fn nodes(layout: &Layout, space: &Space) -> Result<Vec<RailNode>> {
    // For each set of ways: what to add to an id to get its neighbours', and which of those count.
    let neighbours: [([i32; 4], [u32; 4]); 16] = std::array::from_fn(|ways| {
        let (mut offsets, mut used) = ([0; 4], [0; 4]);
        for (slot, side) in crate::grid::Sides::from_low_bits(ways as u8)
            .iter()
            .enumerate()
        {
            let (x, y) = side.offset();
            (offsets[slot], used[slot]) = (y * layout.width() + x, u32::MAX);
        }
        (offsets, used)
    });
    per_cell(space, 0.0, |coord, position| {
        let id = space.size.index(coord);
        let ways = layout.grid().ways(id);
        let (offsets, used) = &neighbours[usize::from(ways.bits() & 15)];
        RailNode {
            position,
            coord,
            connections: std::array::from_fn(|slot| {
                (id as i32 + offsets[slot]) as u32 & used[slot]
            }),
            connection_count: ways.len() as u16,
            cell: layout.cells()[id],
        }
    })
}
