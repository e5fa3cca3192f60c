//! The navigation mesh.

use super::curves::{SmzCurveOptions, curved};
use super::geometry::{SmzConfig, SmzVec3};
use super::grid::SmzGrid;
use super::options::{self, Options, flag};
use super::pointers::{Handle, free, handle, lend, mirror, peek};
use super::status::{SmzError, create};
use crate::base::error::Result;
use crate::build::navmesh::{NavLink, NavLinkPath, NavMesh, NavMeshOptions, NavPolygon};

/// The agent that a navigation mesh is built for.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNavMeshOptions {
    /// Set by `smz_nav_mesh_options_init`.
    pub struct_size: u32,
    /// The clearance from walls, holes and stairs in world units, 0 or more. Default 0.5.
    pub agent_radius: f32,
    /// 1 gives each drop a link. With 0, agents go round the holes. Default 1.
    pub allow_drops: u32,
}

impl Options for SmzNavMeshOptions {
    type Core = NavMeshOptions;
    const INIT: &str = "smz_nav_mesh_options_init";

    fn from_core(options: &NavMeshOptions) -> Self {
        Self {
            struct_size: 0,
            agent_radius: options.agent_radius,
            allow_drops: options.allow_drops.into(),
        }
    }

    fn to_core(&self) -> Result<NavMeshOptions> {
        Ok(NavMeshOptions {
            agent_radius: self.agent_radius,
            allow_drops: flag("allow_drops", self.allow_drops)?,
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
    /// How many it has: 4 or more.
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
/// An agent that is too wide for a corridor, a stair or the way round a stair or a hole gives
/// `SMZ_ERROR_DOES_NOT_FIT`. A connector that is not vertical is refused.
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

/// Frees a navigation mesh, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_nav_mesh_free(mesh: *mut SmzNavMesh) {
    free(mesh);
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
