//! Keeping what has been released: each interface, and the files that a release wrote.

mod calls;
mod command_line;
mod rust;
mod rust_types;
mod snapshot;

use crate::{abi, godot, unity};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use rust::Features;

/// An interface that programs are written against.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Interface {
    /// The C header, exports and struct layouts
    C,
    /// The crate, with and without its default features, built with the minimum Rust
    Rust,
    /// Commands, flags and what they print
    CommandLine,
    /// The C# core and the Unity layer
    Csharp,
    /// The Godot addon's classes
    Gdscript,
}

impl Interface {
    fn check(self) -> Result<()> {
        match self {
            Self::C => abi::test(),
            Self::Rust => {
                snapshot::check("rust", &rust::listing(Features::None)?)?;
                snapshot::check("rust", &rust::listing(Features::Default)?)?;
                rust::check_minimum()
            }
            Self::CommandLine => {
                let program = command_line::build()?;
                snapshot::check("command-line", &command_line::listing(&program)?)?;
                let releases = snapshot::releases()?;
                releases
                    .iter()
                    .try_for_each(|release| calls::check(&program, release))
            }
            Self::Csharp => snapshot::check("csharp", &unity::listing()?),
            Self::Gdscript => snapshot::check("gdscript", &godot::listing()?),
        }
    }
}

/// Checks every interface given, so that one run shows all that is broken.
pub fn check(interfaces: &[Interface]) -> Result<()> {
    let mut failed = Vec::new();
    for interface in interfaces {
        match interface.check() {
            Ok(()) => println!("{interface:?}: the release is kept"),
            Err(error) => {
                eprintln!("error: {error:#}");
                failed.push(interface);
            }
        }
    }
    ensure!(failed.is_empty(), "the check failed for {failed:?}");
    Ok(())
}

/// Records every interface as released, with files that this version writes.
pub fn record() -> Result<()> {
    let release = snapshot::new_release()?;
    abi::snapshot()?;
    snapshot::write("rust", &rust::listing(Features::None)?)?;
    snapshot::write("csharp", &unity::listing()?)?;
    snapshot::write("gdscript", &godot::listing()?)?;
    let program = command_line::build()?;
    snapshot::write("command-line", &command_line::listing(&program)?)?;
    godot::save_samples(&release)?;
    calls::record(&program, &release)
}
