//! Deterministic mazes and levels for games: a seed gives the same level on every machine, for good.
//!
//! ```
//! use seeded_maze::{Level, Recipe, Route};
//!
//! let level = Level::generate(&Recipe::new("level-1").width(21).height(11).rooms(3))?;
//! let way_out = level.grid().solution(&Route::default())?;
//! println!("level {} takes {} steps", level.fingerprint(), way_out.len() - 1);
//! # Ok::<(), seeded_maze::Error>(())
//! ```
//!
//! A [`Recipe`] says what a game wants, a [`Level`] is what the library makes of it, and a
//! [`Scene`] is that level as meshes, colliders and spawn points. A level lends a [`Grid`], which is
//! what pathfinding and pictures take. [`Layout`] and [`Stack`] are the short ways to a plain maze.
//! Results never change once made, and bad input is an [`Error`], never a panic.

mod base;
mod build;
mod files;
mod generate;
mod grid;
mod query;
mod scene;

#[cfg(feature = "ffi-core")]
#[doc(hidden)]
pub mod ffi;

pub use base::error::{Error, ErrorKind, Result};
pub use base::limits;
pub use base::seed::{draw, draw_below};
pub use base::version::{SEED_CONTRACT_VERSION, VERSION};
pub use build::curves::{
    CurveOptions, CurvedWall, Curves, NearestWall, Wobble, distance_to_wall, min_distance_to_walls,
};
pub use build::doors::DoorPlace;
pub use build::geometry::{Config, Frame, Geometry, RailNode, Space, Vec3, WorldBox};
pub use build::mesh::{
    Chunks, ColliderPart, Colliders, Lightmap, LightmapOptions, Mesh, MeshOptions, Surface,
    SurfaceKind, Tangent, Uv,
};
pub use build::mesh::{Piece, PieceBatch, PieceKind, PieceVariant, Pieces, Quaternion};
pub use build::navmesh::{NavGate, NavLink, NavLinkPath, NavMesh, NavMeshOptions, NavPolygon};
pub use build::prefab::{MarkerRole, ModuleMarker};
pub use build::tiles::{
    TileConnector, TileDoor, TileOptions, TilePolygon, TileRect, TileShapes, Tiles, Vec2,
};
pub use build::well::StairSize;
pub use files::json::JsonKind;
pub use files::pictures::{SvgOptions, TextOptions};
pub use generate::composition::{
    Anchor, ComposedAnchor, ComposedMaze, ComposedPort, Join, Module, PlacedModule, Placement,
    Port, PortStatus, Provenance, Symbol, Text,
};
pub use generate::coverage::{Coverage, Fills};
pub use generate::edit::{Edit, WallEdit};
pub use generate::endless::Endless;
pub use generate::fingerprint::Fingerprint;
pub use generate::kit::{Gap, GapReason, Kit, KitModule, KitOptions, Pin, Places, Turns};
pub use generate::layout::{Connection, Layout, LayoutOptions, Passage, Room};
pub use generate::level::{Level, LevelAnchor, LevelModule, LevelPort, LevelRoom, RasterKind};
pub use generate::recipe::{
    Algorithm, ConnectorKinds, Endpoint, FixedRoom, KeyKind, KitSource, Mask, Recipe, RecipeKey,
    RecipePin, Setting, Stairs,
};
pub use generate::stack::{Stack, StackOptions};
pub use grid::search::{Jumps, Step};
pub use grid::{
    Area, Cell, CellRef, Connector, ConnectorKind, Coord, Door, DoorKey, DoorKind, DoorTry, Grid,
    GridSize, Obstacles, Side, Sides, Stairwell, Window, Zones,
};
pub use query::check::{Check, Verdict, WalkEvent, WalkEventKind, Walkthrough};
pub use query::navigation::{
    Bounds, DeadEnd, Farthest, Field, FieldOptions, Figures, Route, SeedMatch, SeedSearch,
};
pub use query::pathfinder::{
    Hit, HitKind, PathMark, PathMarkKind, PathOptions, PathQuery, Pathfinder,
};
pub use query::rooms::{Doorway, Region, RegionLink, RoomGraph};
pub use query::solvability::Solvability;
pub use query::spots::{MountOptions, ScatterOptions, Spot, SpotFilter};
pub use query::vision::{Explored, FieldOfView, ViewOptions, Visibility};
pub use scene::{Marker, MarkerKind, PortPlace, Scene, SceneOptions, Streamer};
