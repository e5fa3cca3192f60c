//! The Unity package: generating, testing, measuring and packing it.

mod dotnet;
mod folder;
mod meta;
mod package;
mod raw_layer;
mod tests;

use anyhow::Result;

pub use dotnet::{lint, listing};
pub use package::package;
pub use tests::{bench, test};

/// Writes the raw C# layer from the header, and a `.meta` for each file that lacks one.
pub fn generate() -> Result<()> {
    raw_layer::write()?;
    meta::write_missing(&folder::path(""))
}
