//! The navigation mesh.

use super::curves::{SmzCurveOptions, curved};
use super::geometry::{SmzConfig, SmzVec3};
use super::grid::{SmzCellRef, SmzGrid};
use super::options::{self, Options, flag};
use super::pointers::{Handle, copy_out, free, handle, lend, mirror, mirrored, peek};
use super::status::{SmzError, answer, create, guard};
use crate::base::error::{Result, ensure};
use crate::build::navmesh::{NavGate, NavLink, NavLinkPath, NavMesh, NavMeshOptions, NavPolygon};

/// The agent that a navigation mesh is built for, and how the mesh is cut up.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNavMeshOptions {
    /// Set by `smz_nav_mesh_options_init`.
    pub struct_size: u32,
    /// The clearance from walls, holes and stairs in world units, 0 or more. Default 0.5.
    pub agent_radius: f32,
    /// 1 gives each drop a link. With 0, agents go round the holes. Default 1.
    pub allow_drops: u32,
    /// The most vertices that a polygon may have, 3 or more. Detour takes 6. Default 0, which is no limit.
    pub max_polygon_vertices: u32,
    /// The width of a chunk in cells, for `smz_nav_mesh_build_chunk`. Default 0, which gives each layer one.
    pub chunk_size: i32,
    /// With 1, a chunk's positions count from its own north-west cell: see `smz_nav_mesh_origin`. Default 0.
    pub local_origin: u32,
}

impl Options for SmzNavMeshOptions {
    type Core = NavMeshOptions;
    const INIT: &str = "smz_nav_mesh_options_init";

    fn from_core(options: &NavMeshOptions) -> Self {
        Self {
            struct_size: 0,
            agent_radius: options.agent_radius,
            allow_drops: options.allow_drops.into(),
            max_polygon_vertices: options.max_polygon_vertices.unwrap_or(0),
            chunk_size: options.chunk_size,
            local_origin: options.local_origin.into(),
        }
    }

    fn to_core(&self) -> Result<NavMeshOptions> {
        Ok(NavMeshOptions {
            agent_radius: self.agent_radius,
            allow_drops: flag("allow_drops", self.allow_drops)?,
            max_polygon_vertices: (self.max_polygon_vertices != 0)
                .then_some(self.max_polygon_vertices),
            chunk_size: self.chunk_size,
            local_origin: flag("local_origin", self.local_origin)?,
        })
    }
}

/// A flat, convex polygon: a range of `smz_nav_mesh_indices`. Its first three vertices are never
/// collinear.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNavPolygon {
    /// Where its indices begin.
    pub first_index: u32,
    /// How many it has: 4 or more, or with `max_polygon_vertices`, 3 or more.
    pub index_count: u32,
    /// The layer whose floor it lies on.
    pub layer: i32,
}
mirror!(
    SmzNavPolygon = NavPolygon {
        first_index,
        index_count,
        layer
    }
);

/// An off-mesh link: a connector, as two points on a navigation mesh.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNavLink {
    /// Its upper end.
    pub from: SmzVec3,
    /// Its lower end.
    pub to: SmzVec3,
    /// An `SMZ_CONNECTOR_` kind.
    pub kind: u32,
    /// 1 if it also leads upwards, or 0 for a drop.
    pub two_way: u32,
}
mirror!(
    SmzNavLink = NavLink {
        from,
        to,
        kind,
        two_way
    }
);

/// A navigation mesh: convex polygons that cover where an agent's centre may go.
///
/// Polygons that touch share a whole edge and its two vertices, so a side may be several collinear
/// edges. Seen from above, they have the winding order of the frame's front faces.
pub struct SmzNavMesh;

impl Handle for SmzNavMesh {
    type Core = NavMesh;
}

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_options_init(options: *mut SmzNavMeshOptions, size: usize) {
    options::init(options, size);
}

/// Builds the mesh for walls that curve as `curves` says, or for straight walls if that is NULL.
///
/// An agent that is too wide for a corridor, a door, a stair or the way round a stair or a hole gives
/// `SMZ_ERROR_DOES_NOT_FIT`. A slanted connector with no stairwell is refused. The mesh is not cut into
/// chunks, whatever the chunk size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_build(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzNavMeshOptions,
    out: *mut *mut SmzNavMesh,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        NavMesh::new(
            handle(grid, "grid")?,
            &options::options(config)?,
            curved(curves)?.as_ref(),
            &options::options(options)?,
        )
    })
}

/// Builds one chunk alone, at a cost that follows its size. Chunks are numbered as a mesh's are.
///
/// Together they cover just what the whole mesh does, and where two touch, both have the same edges.
/// A link belongs to the chunk of its upper end, and a flight to the one at its foot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_build_chunk(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzNavMeshOptions,
    chunk: u32,
    out: *mut *mut SmzNavMesh,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        NavMesh::chunk(
            handle(grid, "grid")?,
            &options::options(config)?,
            curved(curves)?.as_ref(),
            &options::options(options)?,
            chunk,
        )
    })
}

/// Frees a navigation mesh, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_free(mesh: *mut SmzNavMesh) {
    free(mesh);
}

/// Writes the cell in the middle of whose floor its positions are 0: the grid's origin, unless it is a
/// chunk with a local one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_origin(
    mesh: *const SmzNavMesh,
    out: *mut SmzCellRef,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || Ok(mirrored(handle(mesh, "mesh")?.origin())))
}

/// Lends the vertices, each on the floor of its layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_vertices(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const SmzVec3 {
    lend(peek(mesh).map(NavMesh::vertices), count)
}

/// Lends indices into the vertices, polygon after polygon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_indices(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const u32 {
    lend(peek(mesh).map(NavMesh::indices), count)
}

/// Lends the polygons, layer after layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_polygons(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const SmzNavPolygon {
    lend(peek(mesh).map(NavMesh::polygons), count)
}

/// The neighbour of an edge that no other polygon has.
pub const SMZ_NO_NEIGHBOR: u32 = 0xFFFF_FFFF;

const _: () = assert!(SMZ_NO_NEIGHBOR == NavMesh::NO_NEIGHBOR);

/// Writes, for each of `smz_nav_mesh_indices`, the polygon across the edge from that vertex to its
/// polygon's next, or `SMZ_NO_NEIGHBOR`. A `capacity` below the count of those indices is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_find_neighbors(
    mesh: *const SmzNavMesh,
    neighbors: *mut u32,
    capacity: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let mesh = handle(mesh, "mesh")?;
        let count = mesh.indices().len();
        ensure!(
            capacity >= count,
            InvalidArgument,
            "the capacity must be at least the {count} indices, but is {capacity}"
        );
        ensure!(
            count == 0 || !neighbors.is_null(),
            InvalidArgument,
            "neighbors is NULL"
        );
        copy_out(mesh.neighbors()?.into_iter(), neighbors, count);
        Ok(())
    })
}

/// A polygon that lies in a door. With all of a door's gates left out, nothing leads through it.
///
/// A door has one, or several if it is wide and something cuts it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNavGate {
    /// The door's index in `smz_grid_doors`.
    pub door: u32,
    /// The index of the polygon.
    pub polygon: u32,
    /// A point on the edge of the floor on the door's own side. A link from here can replace the polygon.
    pub from: SmzVec3,
    /// The point across from it, on the far side.
    pub to: SmzVec3,
    /// 1 if it may also be passed from `to` to `from`, or 0 for a one-way door.
    pub two_way: u32,
}
mirror!(
    SmzNavGate = NavGate {
        door,
        polygon,
        from,
        to,
        two_way
    }
);

/// Lends the polygons that lie in doors, in the order of the polygons.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_gates(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const SmzNavGate {
    lend(peek(mesh).map(NavMesh::gates), count)
}

/// Lends one link for each of `smz_grid_connectors`, in the same order. Straight flights are
/// polygons, and have none. Drops are left out if
/// `allow_drops` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_links(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const SmzNavLink {
    lend(peek(mesh).map(NavMesh::links), count)
}

/// The way along one link: a range of `smz_nav_mesh_link_points`, from its upper end to its lower.
/// It suits an agent that steers at one point after another, and turns a little early.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNavLinkPath {
    /// The index of the link's connector.
    pub connector: u32,
    /// Where its points begin.
    pub first_point: u32,
    /// How many it has: 2 or more.
    pub point_count: u32,
}
mirror!(
    SmzNavLinkPath = NavLinkPath {
        connector,
        first_point,
        point_count
    }
);

/// Lends the way along each of `smz_nav_mesh_links`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_link_paths(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const SmzNavLinkPath {
    lend(peek(mesh).map(NavMesh::link_paths), count)
}

/// Lends the points of those ways, link after link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_link_points(
    mesh: *const SmzNavMesh,
    count: *mut usize,
) -> *const SmzVec3 {
    lend(peek(mesh).map(NavMesh::link_points), count)
}
