//! The Godot addon: its package, its tests in the engine, its demo and its benchmark.

mod addon;
#[cfg(test)]
mod coverage;
mod engine;
mod export;

use crate::cross::Builds;
use crate::process::{Run, command};
use crate::version::VERSION;
use crate::{files, install};
use addon::source;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use engine::Project;
use fs_err::File;
use std::path::Path;
use std::process::Command;
use zip::ZipArchive;

const DEMO_SCENE: &str = "res://addons/seeded_maze/demo/demo.tscn";

/// What to do with the addon in the engine.
#[derive(Clone, Copy, ValueEnum)]
pub enum Action {
    /// Play the demo
    Demo,
    /// Open the demo in the editor
    Editor,
    /// Export the demo with the release template, and play it with no window
    Export,
    /// Time a navigable 101 x 101 scene, beside box nodes that Godot bakes, a door, streaming and culling
    Bench,
    /// Draw docs/images/godot.png, godot-endless.png and room-scenes.png, under Xvfb
    Screenshot,
    /// Draw the example recipes into docs/images/gallery, under Xvfb
    Gallery,
}

impl Action {
    pub fn run(self) -> Result<()> {
        // Times are those of the library that ships.
        let project = project("demo", &Builds::here(!matches!(self, Self::Bench)))?;
        let godot = || anyhow::Ok(project.open_with(command(engine::find()?)));
        match self {
            Self::Demo => godot()?.run(),
            Self::Editor => godot()?.args(["--editor", DEMO_SCENE]).run(),
            Self::Export => report(&export::play(project)?),
            Self::Bench => {
                for script in [
                    "tools/bench.gd",
                    "tools/bench_doors.gd",
                    "tools/bench_endless.gd",
                    "tools/bench_terrain.gd",
                ] {
                    print!("{}", project.run_headless(&["-s", script])?);
                }
                draw(&project, "tools/bench_culling.gd", &[])?;
                // Last, since it fails if a target is missed.
                print!("{}", project.run_headless(&["-s", "tools/bench_edits.gd"])?);
                Ok(())
            }
            Self::Screenshot => {
                draw(&project, "tools/screenshot.gd", &["docs/images/godot.png"])?;
                draw(
                    &project,
                    "tools/crypt_screenshot.gd",
                    &["docs/images/pieces.png"],
                )?;
                draw(
                    &project,
                    "tools/endless_screenshot.gd",
                    &["docs/images/godot-endless.png"],
                )?;
                draw(
                    &project,
                    "tools/top_down_screenshot.gd",
                    &["docs/images/godot-2d.png"],
                )?;
                draw(
                    &project,
                    "tools/keep_screenshot.gd",
                    &["docs/images/room-scenes.png"],
                )
            }
            Self::Gallery => {
                let folders = ["examples/recipes", "docs/images/gallery"];
                draw(&project, "tools/gallery.gd", &folders)
            }
        }
    }
}

/// Runs a script that needs a screen, and gives it paths in the repository.
fn draw(project: &Project, script: &str, paths: &[&str]) -> Result<()> {
    let mut xvfb = install::xvfb()?;
    xvfb.arg(engine::find()?);
    project
        .open_with(xvfb)
        .args(["--audio-driver", "Dummy", "--fixed-fps", "60"])
        .args(["-s", script, "--"])
        .args(paths.iter().map(|path| files::root().join(path)))
        .run()
}

/// A copy of one of the projects in `bindings/godot`, with the addon unzipped into it as a user would.
fn project(name: &str, builds: &Builds) -> Result<Project> {
    let zip = addon::zip(&files::scratch("godot-zip")?, builds)?;
    let folder = files::scratch(&format!("godot-{name}"))?;
    ZipArchive::new(File::open(zip)?)?.extract(&folder)?;
    files::copy(source().join(name), &folder)?;
    Project::new(folder)
}

pub fn package(builds: &Builds) -> Result<()> {
    if !addon::is_wanted(builds) {
        println!("the Godot addon ships to none of these platforms");
        return Ok(());
    }
    addon::zip(&files::dist()?, builds).map(drop)
}

/// The tests' project, with the files that they share with the core's tests.
fn test_project() -> Result<Project> {
    let project = project("tests", &Builds::here(true))?;
    for (shared, copy) in [
        ("tests/fixtures", "fixtures"),
        ("examples/kits", "fixtures"),
        ("tests/released", "released"),
    ] {
        files::copy(files::root().join(shared), project.folder.join(copy))?;
    }
    Ok(project)
}

/// The addon's classes and their members, one fact to a line.
pub fn listing() -> Result<String> {
    let log = test_project()?.run_headless(&["-s", "release/list.gd"])?;
    let facts = log.lines().filter_map(|line| line.strip_prefix("fact: "));
    Ok(facts.collect::<Vec<_>>().join("\n"))
}

/// Saves documents, scenes and a kit resource as a user of this version would, into a folder.
pub fn save_samples(folder: &Path) -> Result<()> {
    let project = test_project()?;
    // Where the tests will find them, since a scene names its kit by its path.
    let inside = format!("released/{VERSION}");
    project.run_headless(&["-s", "release/save.gd", "--", &format!("res://{inside}")])?;
    files::copy(project.folder.join(inside), folder)
}

pub fn test() -> Result<()> {
    let project = test_project()?;
    // With a fixed frame rate, physics runs as fast as it can.
    let game = ["--fixed-fps", "60", "-s", "harness/run_in_game.gd"];
    let editor = ["--editor", "--", "--run-tests"];
    run_tests(&project, &game)?;
    run_tests(&project, &editor)?;
    // No thread can start with such a stack, so the addon works as it does in an engine with none.
    let mut threadless = project.open_with(command(engine::find()?));
    threadless.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let threaded = [&game[..], &["--", "thread"]].concat();
    report(&engine::log_of(threadless, &threaded)?)?;
    let jolt = "[physics]\n3d/physics_engine=\"Jolt Physics\"\n";
    fs_err::write(project.folder.join("override.cfg"), jolt)?;
    run_tests(&project, &[&game[..], &["--", "agents::"]].concat())?;
    report(&export::play(self::project("demo", &Builds::here(true))?)?)
}

fn run_tests(project: &Project, arguments: &[&str]) -> Result<()> {
    report(&project.run_headless(arguments)?)
}

fn report(log: &str) -> Result<()> {
    let results = log.lines().filter(|line| line.starts_with("test "));
    results.for_each(|line| println!("{line}"));
    ensure!(
        log.contains("\ntest result: ok."),
        "{log}\nthe tests failed, or did not end"
    );
    Ok(())
}

fn gdtoolkit(program: &str) -> Result<Command> {
    let mut tool = install::pip(&["gdtoolkit==4.5.0"])?.command(program);
    // The linter looks for its settings in the current folder.
    tool.current_dir(source()).args(["addon", "demo", "tests"]);
    Ok(tool)
}

pub fn lint() -> Result<()> {
    gdtoolkit("gdformat")?.arg("--check").run()?;
    gdtoolkit("gdlint")?.run()
}

pub fn format() -> Result<()> {
    gdtoolkit("gdformat")?.run()
}
