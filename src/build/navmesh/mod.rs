//! A navigation mesh made straight from the grid, with no baking.

mod inset;
mod link_paths;
mod links;
mod outlines;
mod patches;
mod ramps;
mod ring;
mod sieve;
mod strips;
mod sweep;
mod vertices;

pub use link_paths::NavLinkPath;
pub use links::NavLink;

use crate::base::error::Result;
use crate::base::limits::ensure_result_fits;
use crate::base::memory;
use crate::base::options::options;
use crate::build::curves::CurveOptions;
use crate::build::geometry::{Config, Frame, Space, Vec3};
use crate::grid::Grid;
use inset::Inset;
use sweep::Sweep;

options! {
    /// The agent that a navigation mesh is built for.
    pub struct NavMeshOptions {
        /// The clearance from walls, holes and stairs, 0 or more. The default is 0.5.
        agent_radius: f32 = 0.5,
        /// Whether drops get links, as they do by default. Without them, agents go round the holes.
        allow_drops: bool = true,
    }
}

/// A flat, convex polygon: a range of [`NavMesh::indices`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct NavPolygon {
    /// Where its indices begin.
    pub first_index: u32,
    /// How many it has: 4 or more.
    pub index_count: u32,
    /// The layer whose floor it lies on, or the lower one of a flight of stairs.
    pub layer: i32,
}

/// A navigation mesh: convex polygons that cover where an agent's centre may go.
///
/// Polygons that touch share a whole edge and its two vertices, so a side may be several collinear
/// edges. Seen from above, they have the winding order of the frame's front faces.
///
/// ```
/// use seeded_maze::{Config, Frame, NavMesh, NavMeshOptions, Stack};
///
/// let tower = Stack::generate(9, 9, 3, "tower")?;
/// let config = Config::default().frame(Frame::Godot);
/// let mesh = NavMesh::new(tower.grid(), &config, None, &NavMeshOptions::default())?;
/// assert_eq!(mesh.links().len(), tower.connectors().len());
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct NavMesh {
    frame: Frame,
    vertices: Vec<Vec3>,
    indices: Vec<u32>,
    polygons: Vec<NavPolygon>,
    links: Vec<NavLink>,
    link_paths: Vec<NavLinkPath>,
    link_points: Vec<Vec3>,
}

impl NavMesh {
    /// Builds the mesh for straight walls, or for walls that curve as `curves` says.
    ///
    /// It refuses an agent that is too wide for a corridor, a stair or the way round a stair or a
    /// hole, a flight that is too steep, and any other connector that is not vertical.
    pub fn new(
        grid: &Grid,
        config: &Config,
        curves: Option<&CurveOptions>,
        options: &NavMeshOptions,
    ) -> Result<Self> {
        let size = grid.size();
        let space = Space::new(size, config)?;
        let inset = Inset::new(&space, curves, options.agent_radius)?;
        // A vertex is a corner of a patch, and belongs to at most two rectangles.
        let lattice = 4 * (size.width() as u64 + 1) * (size.height() as u64 + 1);
        let rings = 2 * grid.connectors().len() as u64;
        let vertices = lattice * size.layers() as u64 + rings * ring::MOST_VERTICES;
        let (indices, polygons) = (2 * vertices, vertices / 2);
        ensure_result_fits(
            "the navigation mesh",
            vertices * size_of::<Vec3>() as u64
                + indices * size_of::<u32>() as u64
                + polygons * size_of::<NavPolygon>() as u64,
        )?;
        let links = links::for_connectors(grid, &space, &inset, options.allow_drops)?;
        let (link_paths, link_points) =
            link_paths::trace(grid, config, options.agent_radius, &links)?;
        let mut mesh = Self {
            frame: space.frame,
            links: memory::collect(links.iter().map(|&(_, link)| link))?,
            link_paths,
            link_points,
            vertices: memory::with_capacity(vertices as usize)?,
            indices: memory::with_capacity(indices as usize)?,
            polygons: memory::with_capacity(polygons as usize)?,
        };
        let mut sweep = Sweep::new(grid, &space, &inset)?;
        for layer in 0..size.layers() {
            sweep.cover(layer, &mut mesh);
        }
        debug_assert!(
            mesh.vertices.len() as u64 <= vertices && mesh.indices.len() as u64 <= indices
        );
        Ok(mesh)
    }

    /// Makes a polygon of the indices from `first` on, which go counter-clockwise on a map.
    #[inline]
    fn close_polygon(&mut self, first: usize, layer: i32) {
        let indices = &mut self.indices[first..];
        if self.frame.reverses_faces() {
            // The first three stay first. They make a corner, and Godot takes its normal from them.
            indices.swap(0, 2);
            indices[3..].reverse();
        }
        self.polygons.push(NavPolygon {
            first_index: first as u32,
            index_count: indices.len() as u32,
            layer,
        });
    }

    /// The frame that it is in.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The vertices, each on the floor of its layer.
    pub fn vertices(&self) -> &[Vec3] {
        &self.vertices
    }

    /// Indices into [`NavMesh::vertices`], polygon after polygon.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// The polygons, layer after layer.
    pub fn polygons(&self) -> &[NavPolygon] {
        &self.polygons
    }

    /// The indices of one of its polygons. The first three are never collinear.
    pub fn indices_of(&self, polygon: &NavPolygon) -> &[u32] {
        let from_first = self.indices.get(polygon.first_index as usize..);
        from_first
            .and_then(|indices| indices.get(..polygon.index_count as usize))
            .unwrap_or_default()
    }

    /// One link for each of [`Grid::connectors`], in the same order, less the straight flights, which
    /// are polygons, and the drops unless they are [allowed](NavMeshOptions::allow_drops).
    pub fn links(&self) -> &[NavLink] {
        &self.links
    }

    /// For each of [`NavMesh::links`], its connector and the way along it.
    pub fn link_paths(&self) -> &[NavLinkPath] {
        &self.link_paths
    }

    /// The points of those ways, link after link.
    pub fn link_points(&self) -> &[Vec3] {
        &self.link_points
    }
}
