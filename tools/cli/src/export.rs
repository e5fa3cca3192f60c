//! The `export` command.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};
use seeded_maze::{Mesh, MeshOptions, SvgOptions};

use crate::console::{remark, wrong_call};
use crate::files;
use crate::input::Input;
use crate::options::{Curving, Dimensions, Ends};

#[derive(Args)]
#[command(after_help = "Walls are straight unless an option of the curves is given.")]
pub struct Export {
    #[command(flatten)]
    input: Input,
    /// The file to write, which ends in .svg or .glb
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
    /// The size of a cell in pixels
    #[arg(long, value_name = "N", default_value_t = SvgOptions::default().cell_pixels)]
    cell_pixels: i32,
}

#[derive(Args)]
#[command(next_help_heading = "glTF")]
struct Model {
    /// Give each layer a ceiling
    #[arg(long)]
    ceilings: bool,
    /// From one layer's floor to the next [default: the wall's height plus its thickness]
    #[arg(long, value_name = "X")]
    layer_height: Option<f32>,
    /// Cells on a side of each part, or 0 for whole layers
    #[arg(long, value_name = "N", default_value_t = MeshOptions::default().chunk_size)]
    chunk_size: i32,
    /// How often a texture repeats in one world unit
    #[arg(long, value_name = "X", default_value_t = MeshOptions::default().uv_scale)]
    uv_scale: f32,
    /// Refuse stairs that are too small for a character this tall [default: a third of the wall's height]
    #[arg(long, value_name = "X")]
    walker_height: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Glb,
}

impl Format {
    fn of(output: &Path) -> Result<Self> {
        let ending = output.extension().unwrap_or_default();
        match ending.to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("glb") => Ok(Self::Glb),
            _ => Err(wrong_call(&format!(
                "the output must end in .svg or .glb, but is {}",
                output.display()
            ))),
        }
    }

    /// Goes by the heading that the option has in the help.
    fn uses(self, option: &Arg) -> bool {
        match (option.get_help_heading(), option.get_id().as_str()) {
            (Some("glTF"), _) | (_, "wall_height") => self == Self::Glb,
            (Some("SVG" | "Route"), _) => self == Self::Svg,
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
        };
        files::replace(&self.output, &contents)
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
            .cell_pixels(self.plan.cell_pixels);
        Ok(self.input.level()?.to_svg(&options)?)
    }

    fn glb(&self) -> Result<Vec<u8>> {
        let config = self
            .dimensions
            .config()
            .layer_height(self.model.layer_height);
        let options = MeshOptions::default()
            .ceilings(self.model.ceilings)
            .chunk_size(self.model.chunk_size)
            .uv_scale(self.model.uv_scale)
            .walker_height(self.model.walker_height);
        let (curves, level) = (self.curving.options()?, self.input.level()?);
        Ok(Mesh::new(level.grid(), &config, curves.as_ref(), &options)?.to_glb()?)
    }
}
