//! Results as JSON, and content read back from it.
//!
//! Every allocation here can fail with an error. That is why the syntax is our own: JSON crates
//! abort when their buffer for escapes, or their box for an error, cannot be had.

mod check;
mod composed;
mod curves;
mod format;
mod geometry;
mod grid;
mod kind;
mod kit;
mod layout;
mod legend;
mod length;
mod level;
mod module;
mod parse;
mod path;
mod placements;
mod read;
mod recipe;
mod recompose;
mod reports;
mod rooms;
mod scan;
mod spelling;
mod spots;
mod stack;
pub(crate) mod write;

pub use kind::JsonKind;
