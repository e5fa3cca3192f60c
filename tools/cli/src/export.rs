//! The `export` command.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};
use seeded_maze::{MeshOptions, RasterKind, SvgOptions};

use crate::console::{remark, wrong_call};
use crate::files;
use crate::input::Input;
use crate::maps::{Map, blocks, picture, tiled};
use crate::options::{Curving, Dimensions, Ends};

#[derive(Args)]
#[command(after_help = "Walls are straight unless an option of the curves is given.")]
pub struct Export {
    #[command(flatten)]
    input: Input,
    /// The file to write, which ends in .svg, .glb, .png, .tmx or .txt
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    dimensions: Dimensions,
    #[command(flatten)]
    curving: Curving,
    #[command(flatten)]
    plan: Plan,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    model: Model,
    #[command(flatten)]
    tiling: Tiling,
}

#[derive(Args)]
#[command(next_help_heading = "SVG")]
struct Plan {
    /// Leave the solution out
    #[arg(long)]
    no_solution: bool,
    /// Leave out captions, and the ids of modules and anchors
    #[arg(long)]
    no_labels: bool,
    /// Pixels on a side of a cell, or in a PNG of a tile [default: 24, or 1 in a PNG]
    #[arg(long, value_name = "N")]
    cell_pixels: Option<i32>,
}

#[derive(Args)]
#[command(next_help_heading = "glTF")]
struct Model {
    /// Give each layer a ceiling
    #[arg(long)]
    ceilings: bool,
    /// Whether the floor reaches beyond the outer walls [default: false with a mask, sparseness or keys]
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    floor_margin: Option<bool>,
    /// From one layer's floor to the next [default: the wall's height plus its thickness]
    #[arg(long, value_name = "X")]
    layer_height: Option<f32>,
    /// Narrow each door to this, with a frame [default: from wall to wall]
    #[arg(long, value_name = "X")]
    door_width: Option<f32>,
    /// Lower each door to this, with a frame [default: the wall's height]
    #[arg(long, value_name = "X")]
    door_height: Option<f32>,
    /// Cells on a side of each part, or 0 for whole layers
    #[arg(long, value_name = "N", default_value_t = MeshOptions::default().chunk_size)]
    chunk_size: i32,
    /// How often a texture repeats in one world unit
    #[arg(long, value_name = "X", default_value_t = MeshOptions::default().uv_scale)]
    uv_scale: f32,
    /// Refuse stairs that are too small for a character this tall [default: a third of the wall's height]
    #[arg(long, value_name = "X")]
    walker_height: Option<f32>,
    /// Refuse stairs that are too narrow for a character of this radius [default: no check]
    #[arg(long, value_name = "X")]
    walker_radius: Option<f32>,
}

#[derive(Args)]
#[command(next_help_heading = "Maps")]
struct Tiling {
    /// The floor to write, from 0 at the top [default: 0]
    #[arg(long, value_name = "N")]
    layer: Option<i32>,
    /// Write one tile for each cell, if all walls are rock; otherwise walls get tiles of their own, for import --thin
    #[arg(long)]
    tiles: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Glb,
    Png,
    Tmx,
    Blocks,
}

impl Format {
    fn of(output: &Path) -> Result<Self> {
        let ending = output.extension().unwrap_or_default();
        match ending.to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("glb") => Ok(Self::Glb),
            Some("png") => Ok(Self::Png),
            Some("tmx") => Ok(Self::Tmx),
            Some("txt") => Ok(Self::Blocks),
            _ => Err(wrong_call(&format!(
                "the output must end in .svg, .glb, .png, .tmx or .txt, but is {}",
                output.display()
            ))),
        }
    }

    /// Goes by the heading that the option has in the help.
    fn uses(self, option: &Arg) -> bool {
        let is_map = !matches!(self, Self::Svg | Self::Glb);
        match (option.get_help_heading(), option.get_id().as_str()) {
            (Some("glTF"), _) | (_, "wall_height") => self == Self::Glb,
            (_, "cell_pixels") => matches!(self, Self::Svg | Self::Png),
            (Some("SVG" | "Route"), _) => self == Self::Svg,
            (Some("Geometry" | "Curves"), _) => !is_map,
            (Some("Maps"), _) => is_map,
            _ => true,
        }
    }
}

impl Export {
    /// `given` tells the options that were typed from those that have their defaults.
    pub fn run(self, given: &ArgMatches) -> Result<()> {
        let format = Format::of(&self.output)?;
        self.warn_of_unused_options(format, given);
        let contents = match format {
            Format::Svg => self.svg()?.into_bytes(),
            Format::Glb => self.glb()?,
            Format::Png => self.png()?,
            Format::Tmx => tiled::write(&self.map()?).into_bytes(),
            Format::Blocks => blocks::write(&self.map()?),
        };
        files::replace(&self.output, &contents)?;
        // One that is there may have been repainted.
        let tileset = self.output.with_file_name(tiled::TILESET);
        if format == Format::Tmx && !tileset.exists() {
            files::replace(&tileset, &tiled::tileset()?)?;
        }
        Ok(())
    }

    /// Not an error, since a script may give every format the same options.
    fn warn_of_unused_options(&self, format: Format, given: &ArgMatches) {
        for option in Self::augment_args(Command::new("export")).get_arguments() {
            let source = given.value_source(option.get_id().as_str());
            if source == Some(ValueSource::CommandLine) && !format.uses(option) {
                let (name, output) = (option.get_long().unwrap_or_default(), self.output.display());
                remark(format_args!("warning: --{name} has no effect on {output}"));
            }
        }
    }

    fn svg(&self) -> Result<String> {
        let options = SvgOptions::default()
            .config(self.dimensions.config())
            .curves(self.curving.options()?)
            .solution(!self.plan.no_solution)
            .route(self.ends.route())
            .labels(!self.plan.no_labels)
            .cell_pixels(
                self.plan
                    .cell_pixels
                    .unwrap_or(SvgOptions::default().cell_pixels),
            );
        Ok(self.input.level()?.to_svg(&options)?)
    }

    fn png(&self) -> Result<Vec<u8>> {
        let scale = self.plan.cell_pixels.unwrap_or(1);
        ensure!(
            (1..=1000).contains(&scale),
            "cell pixels must be from 1 to 1000, but is {scale}"
        );
        picture::write(&self.map()?, scale as usize)
    }

    fn map(&self) -> Result<Map> {
        let level = self.input.level()?;
        let layers = level.grid().size().layers();
        if layers > 1 && self.tiling.layer.is_none() {
            remark(format_args!(
                "warning: a map holds only the top floor of {layers}; --layer chooses another"
            ));
        }
        let kind = if self.tiling.tiles {
            RasterKind::Tiles
        } else {
            RasterKind::ThinWalls
        };
        Map::of_floor(level.grid(), kind, self.tiling.layer.unwrap_or(0))
    }

    fn glb(&self) -> Result<Vec<u8>> {
        let config = self
            .dimensions
            .config()
            .layer_height(self.model.layer_height)
            .door_width(self.model.door_width)
            .door_height(self.model.door_height);
        let options = MeshOptions::default()
            .ceilings(self.model.ceilings)
            .floor_margin(self.model.floor_margin)
            .chunk_size(self.model.chunk_size)
            .uv_scale(self.model.uv_scale)
            .walker_height(self.model.walker_height)
            .walker_radius(self.model.walker_radius);
        let (curves, level) = (self.curving.options()?, self.input.level()?);
        Ok(level.grid().to_glb(&config, curves.as_ref(), &options)?)
    }
}
