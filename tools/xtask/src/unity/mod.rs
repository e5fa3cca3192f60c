//! The Unity package: generating, testing, measuring and packing it.

mod csharp;
mod dotnet;
mod folder;
mod meta;
mod package;
mod raw_layer;
mod recast;
mod recipe;
mod recipe_fields;
mod recipe_keys;
mod recipe_properties;
mod tests;

use anyhow::Result;

pub use dotnet::{lint, listing};
pub use package::package;
pub use recast::install_recast;
pub use tests::{bench, test};

/// Writes the C# that follows from the recipe and the header, and a `.meta` for each file that
/// lacks one.
pub fn generate() -> Result<()> {
    recipe::write()?;
    raw_layer::write()?;
    meta::write_missing(&folder::path(""))
}
