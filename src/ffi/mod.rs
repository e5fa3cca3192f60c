//! seeded-maze: deterministic mazes and levels for games.
//!
//! These rules hold for every function, and are not repeated:
//!
//! - A call that can fail returns `SMZ_OK` or an `SMZ_ERROR_` status, and fills `error` unless it
//!   is NULL. On failure its `out` handle is NULL, and there is nothing to free.
//! - Results are opaque handles. None borrows from its inputs, and only an `SmzRecipe` and those that
//!   say so ever change, so any thread may read them and free them, in any order.
//!   Each `_free` accepts NULL.
//! - "Lends" means that the handle owns the memory: the pointer is valid until that is freed, and
//!   you never free it. Lending never allocates. `count` may be NULL. An empty array is NULL.
//! - A `_copy` function returns the whole count. Call it with a NULL buffer to learn the size.
//! - A call that has no status returns 0 or NULL when its handle is NULL.
//! - Fill an option struct with its `_init` before you change a field, or pass NULL for the defaults.
//! - A string is a pointer and a length in bytes, with no terminator. NULL with length 0 is empty.
//!   `SMZ_TEXT("literal")` gives both.
//! - Any other pointer must be valid for what its type and count say, until the call returns.
//!
//! docs/tutorial.md goes from a recipe to a walkable level, and docs/glossary.md defines the terms.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

// This layer converts and forwards, and holds no maze logic. Its doc comments become the header.
// Every export asks the above of its caller, and reaches their memory only through `pointers`.
mod c_types;
pub mod options;
mod pointers;

pub mod allocator;
pub mod bytes;
pub mod check;
pub mod colliders;
pub mod composition;
#[cfg(feature = "json")]
pub mod composition_json;
pub mod coverage;
pub mod curves;
pub mod door_places;
pub mod doors;
pub mod draw;
pub mod edit;
pub mod endless;
pub mod figures;
pub mod geometry;
pub mod grid;
#[cfg(feature = "json")]
pub mod json;
pub mod kit;
pub mod layout;
pub mod level;
#[cfg(feature = "json")]
pub mod level_json;
pub mod lightmap;
pub mod mesh;
pub mod module;
pub mod navigation;
pub mod navmesh;
pub mod obstacles;
pub mod pathfinder;
#[cfg(feature = "pictures")]
pub mod pictures;
pub mod pieces;
pub mod port_places;
#[cfg(feature = "json")]
pub mod prefab;
pub mod raster;
pub mod recipe;
pub mod recipe_shape;
pub mod rooms;
pub mod scene;
pub mod sight;
pub mod spots;
pub mod stack;
pub mod stairwells;
pub mod status;
pub mod tiles;
pub mod version;
pub mod visibility;
pub mod vision;
pub mod waypoints;
