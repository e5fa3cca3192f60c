//! The `import` command.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::files;
use crate::maps::{self, Reading};

#[derive(Args)]
#[command(
    after_help = "Each tile, pixel or character becomes a cell of floor or rock, unless the walls are drawn as lines or --thin is given."
)]
pub struct Import {
    /// Drawn walls, block text, PNG, a Moving AI map, or Tiled's TMX or JSON; - is standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

impl Import {
    pub fn run(self) -> Result<String> {
        let level = files::read(&self.file, |bytes| maps::level(&bytes, &self.reading))?;
        Ok(level.to_json()?)
    }
}
