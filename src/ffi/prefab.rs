//! Prefabs: a module from the markers in a room that an artist has built in your engine.

use super::bytes::{SmzBytes, create_bytes};
use super::c_types::c_char;
use super::geometry::{SmzConfig, SmzVec3};
use super::grid::convert_each;
use super::options::options;
use super::pointers::{slice, text};
use super::status::SmzError;
use crate::build::prefab::{MarkerRole, ModuleMarker};
use crate::generate::composition::Module;

/// Where nothing can walk. It fills each tile whose middle it covers, and is a thin wall where it
/// only stands between two middles.
pub const SMZ_ROLE_BLOCK: u32 = 0;
/// The middle of a doorway in the module's edge. It takes the whole number of tiles that is nearest
/// to its width, and always faces out.
pub const SMZ_ROLE_PORT: u32 = 1;
/// An anchor on the nearest open tile. With a width and a depth, it is one on each open tile whose
/// middle it covers.
pub const SMZ_ROLE_ANCHOR: u32 = 2;

const _: () = assert!(
    SMZ_ROLE_BLOCK == MarkerRole::Block as u32
        && SMZ_ROLE_PORT == MarkerRole::Port as u32
        && SMZ_ROLE_ANCHOR == MarkerRole::Anchor as u32
);

/// A node or component that an artist has put in a room.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzModuleMarker {
    /// UTF-8: what a refusal calls it. If it is empty, its index is used.
    pub name: *const c_char,
    /// Bytes in `name`.
    pub name_length: usize,
    /// UTF-8: a port's type, or an anchor's kind. A block has none.
    pub kind: *const c_char,
    /// Bytes in `kind`.
    pub kind_length: usize,
    /// Its `SMZ_ROLE_`.
    pub role: u32,
    /// Its middle, from the middle of the module's floor. Its height is not read.
    pub position: SmzVec3,
    /// The way that it looks. An anchor takes the nearest side, or none if this is zero.
    pub facing: SmzVec3,
    /// Its size from its left to its right, in world units.
    pub width: f32,
    /// Its size along `facing`, or from north to south if that is zero. A port has none.
    pub depth: f32,
    /// Padding, which is not read.
    pub reserved: u32,
}

/// Measures a room whose floor is `width` by `depth` world units, and writes it as a module for the
/// `modules` of a kit of format 2. All the floor is open, but for the blocks and what they cut off
/// from the ports.
///
/// Of `config`, it reads the frame, and the cell size, which is that of one tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_module_markers_to_json(
    id: *const c_char,
    id_length: usize,
    width: f32,
    depth: f32,
    markers: *const SmzModuleMarker,
    marker_count: usize,
    config: *const SmzConfig,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || {
        let markers = slice(markers, marker_count, "markers")?;
        let markers = convert_each(markers, "marker", |marker| {
            Ok(ModuleMarker {
                role: marker.role.try_into()?,
                name: text(marker.name, marker.name_length, "name")?,
                kind: text(marker.kind, marker.kind_length, "kind")?,
                position: marker.position.to_core(),
                facing: marker.facing.to_core(),
                width: marker.width,
                depth: marker.depth,
            })
        })?;
        let id = text(id, id_length, "id")?;
        Module::from_markers(id, [width, depth], &markers, &options(config)?)?.to_json()
    })
}
