//! The `fill` command.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use seeded_maze::{Coord, Layout, Level, Pin};

use crate::console::wrong_call;
use crate::files;
use crate::input::{self, Input};

#[derive(Args)]
pub struct Fill {
    /// A recipe, a level or any other saved maze, as JSON; - is standard input
    file: PathBuf,
    /// A kit, or a recipe that has one, as JSON; - is standard input
    #[arg(long)]
    kit: PathBuf,
    /// Any text; it need not be the layout's seed
    #[arg(long)]
    seed: OsString,
    /// Put a module in a cell, with 0 to 3 clockwise quarter-turns or any that fits; may be repeated
    #[arg(long = "pin", value_name = "X,Y[,TURN]=ID", value_parser = pin)]
    pins: Vec<Pinned>,
}

#[derive(Clone)]
struct Pinned {
    cell: Coord,
    turn: Option<u32>,
    module: String,
}

/// The id comes last, so that it may hold any character.
fn pin(text: &str) -> Result<Pinned, &'static str> {
    let parse = || {
        let (place, module) = text.split_once('=')?;
        let mut numbers = place.splitn(3, ',').map(str::trim);
        Some(Pinned {
            cell: Coord::new(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?),
            turn: numbers.next().map(str::parse).transpose().ok()?,
            module: module.to_owned(),
        })
    };
    parse().ok_or("expected X,Y=ID or X,Y,TURN=ID, such as 2,0=vault")
}

impl Fill {
    pub fn run(self) -> Result<String> {
        if files::is_standard_input(&self.file) && files::is_standard_input(&self.kit) {
            return Err(wrong_call(
                "the layout and the kit cannot both be standard input",
            ));
        }
        let (file, seed) = (self.file, None);
        let layout = Input { file, seed }.read_as(unfilled)?;
        let kit = input::kit(&self.kit)?;
        let pins = self
            .pins
            .iter()
            .map(|pinned| Pin::new(pinned.cell, &pinned.module).turn(pinned.turn));
        let maze = kit.fill_pinned(&layout, self.seed.as_encoded_bytes(), &Vec::from_iter(pins))?;
        Ok(maze.to_json()?)
    }
}

/// The maze itself, even of a recipe that has a kit of its own.
fn unfilled(level: Level) -> Result<Layout> {
    if let Some(layout) = level.layout() {
        return Ok(layout.clone());
    }
    ensure!(
        level.modules().is_empty(),
        "it is already built from modules: give the maze that they fill"
    );
    Ok(level.to_layout()?)
}
