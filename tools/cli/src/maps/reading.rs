//! The options of `import`, which say what a map's file leaves open.

use std::num::NonZeroU16;

use clap::Args;
use seeded_maze::{Bounds, CellRef, RasterKind};

use crate::values;

#[derive(Args, Default)]
pub struct Reading {
    /// Read (2w + 1) x (2h + 1) tiles as w x h cells with thin walls, which is how export writes them
    #[arg(long)]
    pub thin: bool,
    /// Swap wall and floor
    #[arg(long)]
    pub invert: bool,
    /// The cell where the player starts [default: the map's S, or the floor nearest to its middle]
    #[arg(long, value_name = "X,Y[,LAYER]", value_parser = values::cell)]
    pub start: Option<CellRef>,
    /// A cell to get to; may be repeated [default: each G of the map, or its exits]
    #[arg(long = "goal", value_name = "X,Y[,LAYER]", value_parser = values::cell)]
    pub goals: Vec<CellRef>,
    /// Pixels on a side of one tile [default: 1]
    #[arg(long, value_name = "N", help_heading = "PNG")]
    pub cell_pixels: Option<NonZeroU16>,
    /// The characters that are wall; all others are floor [default: #█, or @OTW in a Moving AI map]
    #[arg(long, value_name = "CHARS", help_heading = "Text")]
    pub wall_chars: Option<String>,
    /// Characters from one cell to the next [default: 1 in block text, and a drawing's own spacing]
    #[arg(long, value_name = "N", help_heading = "Text")]
    pub cell_chars: Option<NonZeroU16>,
    /// The tile layer that holds the walls [default: the only one, or one named for walls or collision]
    #[arg(long, value_name = "NAME", help_heading = "Tiled")]
    pub wall_layer: Option<String>,
    /// The global tile ids that are wall, such as 1,7..12 [default: every tile of the layer]
    #[arg(long, value_name = "IDS", help_heading = "Tiled", value_delimiter = ',', value_parser = values::bounds)]
    pub wall_tiles: Vec<Bounds>,
}

impl Reading {
    pub fn kind(&self) -> RasterKind {
        match self.thin {
            true => RasterKind::ThinWalls,
            false => RasterKind::Tiles,
        }
    }
}
