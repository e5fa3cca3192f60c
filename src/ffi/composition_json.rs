//! JSON for modules, composed mazes and kits.

use super::bytes::{SmzBytes, create_bytes};
use super::c_types::c_char;
use super::composition::{SmzComposedMaze, SmzPlacement, placement};
use super::kit::SmzKit;
use super::layout::SmzLayout;
use super::module::{OwnedModule, SmzModule, copy_modules};
use super::pointers::{bytes, free, handle, read, slice};
use super::status::{SmzError, create};
use crate::base::memory;
use crate::generate::composition::{ComposedMaze, Module, Placement, refusal};
use crate::generate::kit::Kit;

/// Reads a module, given as `cells` or drawn as `rows`. Its rules are checked when it is used.
///
/// `*out` and all that it points to belong to the library until `smz_module_free`. Copy the struct
/// into an array to compose it, and do not change it in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_module_from_json(
    json: *const c_char,
    json_length: usize,
    out: *mut *mut SmzModule,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        OwnedModule::new(Module::from_json(bytes(json, json_length, "json")?)?)
    })
}

/// Frees a module from `smz_module_from_json`, and no other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_module_free(module: *mut SmzModule) {
    free(module);
}

/// Writes a module, with its `cells`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_module_to_json(
    module: *const SmzModule,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || {
        copy_modules(&[read(module, "module")?])?[0].to_json()
    })
}

/// Writes an array of placements, each of which holds its whole module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_placements_to_json(
    modules: *const SmzModule,
    module_count: usize,
    placements: *const SmzPlacement,
    placement_count: usize,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || {
        let placements = slice(placements, placement_count, "placements")?;
        Placement::list_to_json(
            &copy_modules(slice(modules, module_count, "modules")?)?,
            &memory::collect(placements.iter().map(placement))?,
        )
    })
}

/// Composes such an array, or an object that has one as its `placements`, as
/// `smz_layout_compose` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_compose_json(
    layout: *const SmzLayout,
    json: *const c_char,
    json_length: usize,
    out: *mut *mut SmzComposedMaze,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let json = bytes(json, json_length, "json").map_err(refusal)?;
        handle(layout, "layout")
            .map_err(refusal)?
            .compose_json(json)
    })
}

/// Composes a document that has a `layout` and its `placements`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_from_placements_json(
    json: *const c_char,
    json_length: usize,
    out: *mut *mut SmzComposedMaze,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        ComposedMaze::from_placements_json(bytes(json, json_length, "json").map_err(refusal)?)
    })
}

/// Reads a composed maze, and checks it as composition does. Unless a kit filled it, each
/// placement's `module` is then its own index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_from_json(
    json: *const c_char,
    json_length: usize,
    out: *mut *mut SmzComposedMaze,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        ComposedMaze::from_json(bytes(json, json_length, "json")?)
    })
}

/// Writes a whole composed maze, at about 150 bytes for each open tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_to_json(
    maze: *const SmzComposedMaze,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || handle(maze, "maze")?.to_json())
}

/// Reads a kit, whose modules may be drawn as rows of text. A key that looks like a typo for a
/// known one is refused, so that a misspelt rule cannot silently change the dungeon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_kit_from_json(
    json: *const c_char,
    json_length: usize,
    out: *mut *mut SmzKit,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        Kit::from_json(bytes(json, json_length, "json")?)
    })
}

/// Writes a kit, with each module's `cells` and all of its rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_kit_to_json(
    kit: *const SmzKit,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || handle(kit, "kit")?.to_json())
}

/// Writes the shapes that a kit does not cover, as an array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_kit_gaps_to_json(
    kit: *const SmzKit,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    create_bytes(out, error, || handle(kit, "kit")?.gaps_to_json())
}
