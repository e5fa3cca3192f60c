//! Deterministic mazes and levels for games: a seed gives the same level on every machine, for good.
//!
//! ```
//! use seeded_maze::{Layout, Route};
//!
//! let maze = Layout::generate(21, 11, "level-1")?;
//! let way_out = maze.grid().solution(&Route::default())?;
//! println!("maze {} takes {} steps", maze.fingerprint(), way_out.len() - 1);
//! # Ok::<(), seeded_maze::Error>(())
//! ```
//!
//! A [`Layout`] is one floor, and a [`Stack`] is several. Each lends a [`Grid`], which is what paths,
//! meshes and pictures are made from. Results never change once made, and bad input is an
//! [`Error`], never a panic.

mod base;
mod build;
mod files;
mod generate;
mod grid;
mod query;

#[cfg(feature = "ffi")]
#[doc(hidden)]
pub mod ffi;

pub use base::error::{Error, ErrorKind, Result};
pub use base::limits;
pub use base::seed::{draw, draw_below};
pub use base::version::{SEED_CONTRACT_VERSION, VERSION};
pub use build::curves::{
    CurveOptions, CurvedWall, Curves, NearestWall, Wobble, distance_to_wall, min_distance_to_walls,
};
pub use build::geometry::{Config, Frame, Geometry, RailNode, Space, Vec3, WorldBox};
pub use build::mesh::{
    Chunks, ColliderPart, Colliders, Mesh, MeshOptions, Surface, SurfaceKind, Tangent, Tiles, Uv,
};
pub use build::navmesh::{NavLink, NavMesh, NavMeshOptions, NavPolygon};
pub use build::well::StairSize;
pub use files::json::JsonKind;
pub use files::pictures::{SvgOptions, TextOptions};
pub use generate::composition::{
    Anchor, ComposedAnchor, ComposedMaze, ComposedPort, Join, Module, PlacedModule, Placement,
    Port, PortStatus, Provenance, Symbol, Text,
};
pub use generate::fingerprint::Fingerprint;
pub use generate::kit::{Gap, GapReason, Kit, KitModule, Pin, Places, Turns};
pub use generate::layout::{Connection, Layout, LayoutOptions, Passage, Room, WallEdit};
pub use generate::stack::{Solvability, Stack, StackOptions};
pub use grid::search::{Jumps, Step};
pub use grid::{Cell, CellRef, Connector, ConnectorKind, Coord, Grid, GridSize, Side, Sides};
pub use query::navigation::{
    Bounds, DeadEnd, Farthest, Field, Figures, Route, SeedMatch, SeedSearch,
};
