//! The data API: the core's results as Godot classes.

mod colliders;
mod composed;
mod connector;
mod curves;
mod edit;
mod figures;
mod geometry;
mod grid;
mod kit;
mod layout;
mod level;
mod library;
mod markers;
mod mesh;
mod module;
mod module_parts;
mod navigation;
mod recipe;
mod rooms;
mod scenes;
mod search;
mod stack;

pub use colliders::{Holder, static_bodies};
pub use composed::SeededMazeComposed;
pub use connector::connector_kind;
pub use grid::SeededMazeGrid;
pub use kit::SeededMazeKit;
pub use layout::SeededMazeLayout;
pub use level::SeededMazeLevel;
pub use markers::Markers;
pub use mesh::array_mesh;
pub use navigation::Navigation;
pub use recipe::{SeededMazeRecipe, keys_help, load_kit, read_recipe};
pub use rooms::SeededMazeRoomGraph;
pub use scenes::placed_scenes;
pub use stack::SeededMazeStack;
