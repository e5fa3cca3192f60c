//! Maps of the Tiled editor. Only a tile layer's ids are read, so its tilesets need not be at hand.

mod json;
mod layer;
mod tmx;

pub use json::{is_map as is_json_map, read as read_json};
pub use tmx::{TILESET, read as read_tmx, tileset, write};
