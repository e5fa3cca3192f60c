//! Meshes and their chunks.

use super::curves::{SmzCurveOptions, curved};
use super::geometry::{SmzBox, SmzConfig, SmzVec3};
use super::grid::{SmzCellRef, SmzGrid, SmzWallEdit, cell_ref, wall_edits};
use super::options::{self, Options, choice, choice_number, flag};
use super::pointers::{Handle, free, handle, lend, mirror, peek, slice};
use super::status::{SmzError, answer, create};
use crate::base::error::Result;
use crate::build::curves::CurveOptions;
use crate::build::geometry::Config;
use crate::build::mesh::{Chunks, Mesh, MeshOptions, Surface, SurfaceKind, Tangent, Uv};
use crate::grid::Grid;

/// Walls, and solid cells.
pub const SMZ_SURFACE_WALL: u32 = 0;
/// A floor, with the rest of its slab where there is a layer below.
pub const SMZ_SURFACE_FLOOR: u32 = 1;
/// A ceiling, which looks down.
pub const SMZ_SURFACE_CEILING: u32 = 2;
/// Stairs. They belong to the layer that they stand on.
pub const SMZ_SURFACE_STAIR: u32 = 3;
/// What narrows and lowers the opening of a door, and the post of one that ends in the open.
pub const SMZ_SURFACE_DOOR_FRAME: u32 = 4;
/// A shut door, which only `smz_mesh_build_door` gives.
pub const SMZ_SURFACE_DOOR: u32 = 5;

const _: () = assert!(
    SMZ_SURFACE_WALL == SurfaceKind::Wall as u32
        && SMZ_SURFACE_FLOOR == SurfaceKind::Floor as u32
        && SMZ_SURFACE_CEILING == SurfaceKind::Ceiling as u32
        && SMZ_SURFACE_STAIR == SurfaceKind::Stair as u32
        && SMZ_SURFACE_DOOR_FRAME == SurfaceKind::DoorFrame as u32
        && SMZ_SURFACE_DOOR == SurfaceKind::Door as u32
);

/// What goes into a mesh or into colliders.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzMeshOptions {
    /// Set by `smz_mesh_options_init`.
    pub struct_size: u32,
    /// The width of each chunk in cells, 0 or more. Default 0, which gives each layer one chunk.
    pub chunk_size: i32,
    /// 1 gives each layer a ceiling. Default 0.
    pub ceilings: u32,
    /// How often a texture repeats in one world unit, above 0. Default 1.
    pub uv_scale: f32,
    /// Stairs are refused unless they have this much headroom, in world units, and a third of it in
    /// width. It does not change their shape. Default 0, which means a third of the wall height.
    pub walker_height: f32,
    /// Stairs are refused unless they are wider than twice this, in world units. It does not change
    /// their shape. Default 0, which is not checked.
    pub walker_radius: f32,
    /// An `SMZ_CHOICE_`: whether floors reach half a cell past the grid's rim, rather than end with the
    /// outer wall. By default they do, unless the level has a mask, sparseness or keys.
    pub floor_margin: u32,
}

impl Options for SmzMeshOptions {
    type Core = MeshOptions;
    const INIT: &str = "smz_mesh_options_init";

    fn from_core(options: &MeshOptions) -> Self {
        Self {
            struct_size: 0,
            chunk_size: options.chunk_size,
            ceilings: options.ceilings.into(),
            uv_scale: options.uv_scale,
            walker_height: options.walker_height.unwrap_or(0.0),
            walker_radius: options.walker_radius.unwrap_or(0.0),
            floor_margin: choice_number(options.floor_margin),
        }
    }

    fn to_core(&self) -> Result<MeshOptions> {
        Ok(MeshOptions {
            chunk_size: self.chunk_size,
            ceilings: flag("ceilings", self.ceilings)?,
            uv_scale: self.uv_scale,
            walker_height: (self.walker_height != 0.0).then_some(self.walker_height),
            walker_radius: (self.walker_radius != 0.0).then_some(self.walker_radius),
            floor_margin: choice("floor_margin", self.floor_margin)?,
        })
    }
}

/// The triangles of one kind in one chunk: ranges of a mesh's arrays.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzSurface {
    /// An `SMZ_SURFACE_` kind. Give each a material.
    pub kind: u32,
    /// The layer that it is on.
    pub layer: i32,
    /// Its chunk. Chunks are numbered row-major, layer after layer.
    pub chunk: u32,
    /// Where its positions, normals, tangents and UVs start.
    pub first_vertex: u32,
    /// How many of each it has. Past 65,535 it needs 32-bit indices.
    pub vertex_count: u32,
    /// Where its indices start. They count from its own first vertex.
    pub first_index: u32,
    /// Three for each triangle.
    pub index_count: u32,
    /// Its axis-aligned bounding box.
    pub bounds: SmzBox,
}
mirror!(
    SmzSurface = Surface {
        kind,
        layer,
        chunk,
        first_vertex,
        vertex_count,
        first_index,
        index_count,
        bounds
    }
);

/// The unit direction in which a texture's U grows, along the axes of the frame.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzTangent {
    /// Its X component.
    pub x: f32,
    /// Its Y component.
    pub y: f32,
    /// Its Z component.
    pub z: f32,
    /// 1 or -1: the bitangent is `cross(normal, tangent) * w`.
    pub w: f32,
}
mirror!(SmzTangent = Tangent { x, y, z, w });

/// Texture coordinates: distances in the world, times `uv_scale`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzUv {
    /// Grows to the right of whoever looks at a wall.
    pub u: f32,
    /// Grows down a wall, or up it in Unity's frame.
    pub v: f32,
}
mirror!(SmzUv = Uv { u, v });

/// Walls, floors, ceilings and stairs as vertex buffers, in the conventions of the config's frame.
pub struct SmzMesh;

impl Handle for SmzMesh {
    type Core = Mesh;
}

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_options_init(options: *mut SmzMeshOptions, size: usize) {
    options::init(options, size);
}

/// Converts what meshes and colliders are built from, and builds with it.
pub(super) unsafe fn build<T>(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzMeshOptions,
    make: impl FnOnce(&Grid, &Config, Option<&CurveOptions>, &MeshOptions) -> Result<T>,
) -> Result<T> {
    make(
        handle(grid, "grid")?,
        &options::options(config)?,
        curved(curves)?.as_ref(),
        &options::options(options)?,
    )
}

/// Builds every chunk. Walls are straight if `curves` is NULL.
///
/// A stair that is too small for the walker gives `SMZ_ERROR_DOES_NOT_FIT`, and a connector that is
/// not vertical gives `SMZ_ERROR_INVALID_ARGUMENT`. The message names the cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_build(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzMeshOptions,
    out: *mut *mut SmzMesh,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        build(grid, config, curves, options, Mesh::new)
    })
}

/// Builds one chunk alone. It is identical to that chunk of the whole mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_build_chunk(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzMeshOptions,
    chunk: u32,
    out: *mut *mut SmzMesh,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        build(
            grid,
            config,
            curves,
            options,
            |grid, config, curves, options| Mesh::chunk(grid, config, curves, options, chunk),
        )
    })
}

/// Builds some chunks, which are listed in ascending order. A curved wall that runs through several
/// is shaped only once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_build_chunks(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzMeshOptions,
    chunks: *const u32,
    chunk_count: usize,
    out: *mut *mut SmzMesh,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let chunks = slice(chunks, chunk_count, "chunks")?;
        build(
            grid,
            config,
            curves,
            options,
            |grid, config, curves, options| Mesh::chunks(grid, config, curves, options, chunks),
        )
    })
}

/// Builds one of `smz_grid_doors`, shut: one surface, which fills the `bounds` of its place. Its texture
/// lies as a straight wall's does, and a secret door's kind is `SMZ_SURFACE_WALL`, so that nothing
/// tells it from one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_build_door(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    options: *const SmzMeshOptions,
    door: usize,
    out: *mut *mut SmzMesh,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let (config, options) = (options::options(config)?, options::options(options)?);
        Mesh::door(handle(grid, "grid")?, &config, &options, door)
    })
}

/// Frees a mesh, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_free(mesh: *mut SmzMesh) {
    free(mesh);
}

/// Lends the surfaces that have any triangles, by chunk and then by kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_surfaces(
    mesh: *const SmzMesh,
    count: *mut usize,
) -> *const SmzSurface {
    lend(peek(mesh).map(Mesh::surfaces), count)
}

/// Lends the vertex positions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_positions(
    mesh: *const SmzMesh,
    count: *mut usize,
) -> *const SmzVec3 {
    lend(peek(mesh).map(Mesh::positions), count)
}

/// Lends a unit normal for each vertex.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_normals(
    mesh: *const SmzMesh,
    count: *mut usize,
) -> *const SmzVec3 {
    lend(peek(mesh).map(Mesh::normals), count)
}

/// Lends a tangent for each vertex.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_tangents(
    mesh: *const SmzMesh,
    count: *mut usize,
) -> *const SmzTangent {
    lend(peek(mesh).map(Mesh::tangents), count)
}

/// Lends texture coordinates for each vertex.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_uvs(mesh: *const SmzMesh, count: *mut usize) -> *const SmzUv {
    lend(peek(mesh).map(Mesh::uvs), count)
}

/// Lends three indices for each triangle, counted from the first vertex of their surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_mesh_indices(mesh: *const SmzMesh, count: *mut usize) -> *const u32 {
    lend(peek(mesh).map(Mesh::indices), count)
}

unsafe fn chunks(grid: *const SmzGrid, options: *const SmzMeshOptions) -> Result<Chunks> {
    Chunks::new(
        handle(grid, "grid")?.size(),
        options::options(options)?.chunk_size,
    )
}

/// Writes how many chunks a grid has, on all of its layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_chunk_count(
    grid: *const SmzGrid,
    options: *const SmzMeshOptions,
    out: *mut u32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || Ok(chunks(grid, options)?.count()))
}

/// Writes the chunk that holds a cell, with its north and west walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_cell_to_chunk(
    grid: *const SmzGrid,
    options: *const SmzMeshOptions,
    cell: *const SmzCellRef,
    out: *mut u32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        chunks(grid, options)?.of_cell(cell_ref(cell, "cell")?)
    })
}

/// The chunks that some edits change.
pub struct SmzDirtyChunks;

impl Handle for SmzDirtyChunks {
    type Core = Vec<u32>;
}

/// Finds the chunks to rebuild, given the edited grid and the edits that made it. Every other
/// chunk is unchanged, in a mesh and in colliders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_dirty_chunks_find(
    grid: *const SmzGrid,
    curves: *const SmzCurveOptions,
    options: *const SmzMeshOptions,
    edits: *const SmzWallEdit,
    edit_count: usize,
    out: *mut *mut SmzDirtyChunks,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(grid, "grid")?.dirty_chunks(
            curved(curves)?.as_ref(),
            &options::options(options)?,
            &wall_edits(edits, edit_count)?,
        )
    })
}

/// Finds the chunks in which a grid differs from an earlier one. Every other is the same in
/// `smz_mesh_build_chunks` and `smz_colliders_build_chunks`. All differ, unless any number of edits
/// could have made `grid` from `before`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_dirty_chunks_find_since(
    grid: *const SmzGrid,
    before: *const SmzGrid,
    config: *const SmzConfig,
    curves: *const SmzCurveOptions,
    options: *const SmzMeshOptions,
    out: *mut *mut SmzDirtyChunks,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let before = handle(before, "before")?;
        build(
            grid,
            config,
            curves,
            options,
            |grid, config, curves, options| grid.changed_chunks(before, config, curves, options),
        )
    })
}

/// Frees the list, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_dirty_chunks_free(chunks: *mut SmzDirtyChunks) {
    free(chunks);
}

/// Lends the chunks' numbers, in ascending order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_dirty_chunks_items(
    chunks: *const SmzDirtyChunks,
    count: *mut usize,
) -> *const u32 {
    lend(peek(chunks).map(Vec::as_slice), count)
}
