//! The commands, and what each one prints.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use seeded_maze::{Curves, Geometry, Grid, Recipe, RoomGraph, Route};

use crate::check::Check;
use crate::console;
use crate::endless::EndlessWindow;
use crate::export::Export;
use crate::fill::Fill;
use crate::generate::{FromFlags, FromRecipe};
use crate::import::Import;
use crate::input::{self, Input};
use crate::options::{Curving, Drawing, Ends, World};
use crate::path::Path;
use crate::search::Search;
use crate::spots::{Mounts, Scatter};
use crate::view::View;

const NAME: &str = "seeded-maze";

/// Generate levels, preview seeds, check content files, and import and export maps.
///
/// Results go to standard output, as JSON unless a command says otherwise. The exit code is 1 when
/// the input is refused, and 2 for a wrong call.
#[derive(Parser)]
#[command(name = NAME, version)]
pub enum Command {
    /// Generate a level from a recipe, and draw it or print its JSON
    Level(FromRecipe),
    /// Generate one window of an endless level, and draw it or print its JSON
    Endless(EndlessWindow),
    /// Generate a plain maze from flags, and draw it or print its JSON
    Generate(FromFlags),
    /// Draw a level as text
    Draw {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        drawing: Drawing,
    },
    /// Draw a field of view: the cells that are seen from a cell
    View(View),
    /// Read a map from another tool, and print it as a level's JSON
    Import(Import),
    /// Write a level as an SVG plan, a glTF model, or a map in PNG, Tiled's TMX or block text
    Export(Export),
    /// Report whether a level with doors and keys can be finished, and any way to get trapped
    Check(Check),
    /// List the cells of a way to the goal that fetches the keys, and the order of the locks
    Walkthrough(Along),
    /// List each cell's zone, numbered as the player opens them
    Zones(Input),
    /// Measure a level: solution length, decisions, dead ends, junctions and loops
    Stats(Along),
    /// List rooms, corridors and doorways, and measure the level with each room as one place
    Rooms(Input),
    /// List the cells of the shortest path from the start to the goal
    Solution(Along),
    /// List or draw the points of a taut path that a character can walk
    Path(Path),
    /// List a level's dead ends, deepest first
    DeadEnds(Along),
    /// Report what can be reached from the start; exits with 0 whatever the report says
    Solvable(Input),
    /// Print 16 hex digits that identify a level
    Fingerprint(Input),
    /// Find seeds whose mazes have the solution length, dead ends or loops that you want
    Search(Search),
    /// List the wall boxes, floor, ceilings and waypoints of a level of one floor
    Geometry {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        world: World,
    },
    /// List a level's walls as smooth polylines
    Curves {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        world: World,
        #[command(flatten)]
        curving: Curving,
    },
    /// List seeded spots on a level's floor, for chests or monsters
    Scatter(Scatter),
    /// List spots on the faces of a level's walls, for torches
    Mounts(Mounts),
    /// Join the modules of {"layout": ..., "placements": [...]}, or of a recipe that has a kit
    Compose(Input),
    /// Choose a module from a kit for each cell of a maze, and join them
    Fill(Fill),
    /// Say whether a recipe's kit fills every seed, or list the cell shapes that a kit lacks; exits with 0 whatever it finds
    Coverage {
        /// A kit, or a recipe that has one, as JSON; - is standard input
        file: PathBuf,
    },
    /// Print the JSON Schema of recipes, which gives editors completion and tooltips
    Schema,
    /// Print a script that gives your shell tab completion
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

/// A level, and the route that it is measured along.
#[derive(Args)]
pub struct Along {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    ends: Ends,
}

impl Along {
    fn report(&self, write: fn(&Grid, &Route) -> seeded_maze::Result<String>) -> Result<String> {
        Ok(write(self.input.level()?.grid(), &self.ends.route())?)
    }
}

pub fn run(call: &ArgMatches) -> Result<()> {
    let result = match Command::from_arg_matches(call)? {
        Command::Level(level) => level.run()?,
        Command::Endless(window) => window.run()?,
        Command::Generate(generate) => generate.run()?,
        Command::Draw { input, drawing } => input.level()?.grid().to_text(&drawing.options())?,
        Command::View(view) => return view.run(),
        Command::Import(import) => import.run()?,
        Command::Export(export) => return export.run(call.subcommand().map_or(call, |it| it.1)),
        Command::Check(check) => return check.run(),
        Command::Walkthrough(along) => {
            along.report(|grid, route| grid.walkthrough(route)?.to_json())?
        }
        Command::Zones(input) => input.level()?.grid().zones()?.to_json()?,
        Command::Stats(along) => along.report(|grid, route| grid.figures(route)?.to_json())?,
        Command::Solution(along) => {
            along.report(|grid, route| grid.path_to_json(&grid.solution(route)?))?
        }
        Command::Path(path) => return path.run(),
        Command::DeadEnds(along) => {
            along.report(|grid, route| grid.dead_ends_to_json(&grid.dead_ends(route)?))?
        }
        Command::Rooms(input) => RoomGraph::new(&input.level()?)?.to_json()?,
        Command::Solvable(input) => input.level()?.grid().solvability()?.to_json()?,
        Command::Fingerprint(input) => input.level()?.fingerprint().to_string(),
        Command::Search(search) => search.run()?,
        Command::Geometry { input, world } => {
            let layout = input.read_as(|level| Ok(level.to_layout()?))?;
            Geometry::new(&layout, &world.config())?.to_json()?
        }
        Command::Curves {
            input,
            world,
            curving,
        } => {
            let options = curving.options()?.unwrap_or_default();
            Curves::new(input.level()?.grid(), &world.config(), &options)?.to_json()?
        }
        Command::Scatter(scatter) => scatter.run()?,
        Command::Mounts(mounts) => mounts.run()?,
        Command::Compose(input) => input.read_as(|level| {
            let maze = level.composed();
            let wanted = "expected placements, or a plain recipe of one floor that has a kit of format 1 and no edits";
            Ok(maze.context(wanted)?.to_json()?)
        })?,
        Command::Fill(fill) => fill.run()?,
        Command::Coverage { file } => input::coverage(&file)?,
        Command::Schema => Recipe::json_schema()?,
        Command::Completions { shell } => completions(shell)?,
    };
    console::print(&result)
}

fn completions(shell: Shell) -> Result<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), NAME, &mut script);
    Ok(String::from_utf8(script)?)
}
