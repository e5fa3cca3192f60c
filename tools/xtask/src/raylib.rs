//! The first-person example: built as a user's CMake would, and played by a person or its autopilot.

use crate::cmake::{Tree, define, shared_cargo_folder};
use crate::process::{Run, command};
use crate::{files, install, unstable};
use anyhow::{Result, ensure};
use fs_err as fs;
use std::collections::HashSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The flames, the ghost and the minimap have up to 6000 colours without any lit stone.
const MIN_COLOURS: usize = 10_000;

/// The example's own two floors, and a recipe with small keys. Three locks bar each one's way.
const GAMES: [&[&str]; 2] = [&[], &["examples/recipes/vaults.json"]];
const DEEDS: &str = "took 3 keys and opened 3 doors";

#[derive(clap::Args)]
pub struct Play {
    /// A recipe's file; by default the example's own
    recipe: Option<PathBuf>,
    /// A seed in place of the recipe's
    seed: Option<String>,
    /// Let the autopilot play under Xvfb, and draw docs/images/raylib.png
    #[arg(long)]
    screenshot: bool,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let recipe = self.recipe.map(fs::canonicalize).transpose()?;
        let game = build()?;
        if !self.screenshot {
            let mut player = command(&game[0]);
            return player.args(&game[1..]).args(recipe).args(self.seed).run();
        }
        let picture = files::root().join("docs/images/raylib.png");
        let mut autopilot = autopilot(&game, &picture)?;
        autopilot.args(recipe).args(self.seed).run()?;
        install::apt(&["pngquant"], &["pngquant"])?;
        let mut shrink = command("pngquant");
        shrink.args(["--force", "--ext", ".png"]).arg(picture).run()
    }
}

pub fn test() -> Result<()> {
    let game = build()?;
    for arguments in GAMES {
        // For this extension, raylib writes four bytes for each pixel and nothing else.
        let picture = files::scratch("raylib")?.join("picture.raw");
        let report = autopilot(&game, &picture)?.args(arguments).read()?;
        print!("{report}");
        ensure!(report.contains(DEEDS), "expected that it {DEEDS}");
        ensure!(!report.contains("WARNING"), "raylib's log is not clean");
        let pixels = fs::read(picture)?;
        let colours = pixels.chunks(4).collect::<HashSet<_>>().len();
        ensure!(
            colours >= MIN_COLOURS,
            "the picture is blank: it has {colours} colours"
        );
    }
    Ok(())
}

/// The compiler's options that find `raylib.h`.
pub fn include_options() -> Result<Vec<String>> {
    let option = |prefix: PathBuf| format!("-isystem{}/root/usr/include", prefix.display());
    Ok(Vec::from_iter(unpacked()?.map(option)))
}

/// Where raylib was fetched to. Anywhere but on Debian, it is the user's to install.
fn unpacked() -> Result<Option<PathBuf>> {
    unstable::is_available().then(unstable::prefix).transpose()
}

/// Returns the words that start the game.
fn build() -> Result<Vec<PathBuf>> {
    let (tree, unpacked) = (Tree::new("raylib")?, unpacked()?);
    let mut configure = tree.configure_from("examples/raylib");
    configure
        .arg("-DCMAKE_BUILD_TYPE=RelWithDebInfo")
        .arg("-DCMAKE_DISABLE_FIND_PACKAGE_SeededMaze=ON")
        .arg(shared_cargo_folder());
    if let Some(prefix) = &unpacked {
        let package = prefix.join("root/usr/lib/x86_64-linux-gnu/cmake/raylib");
        configure
            .arg(define("raylib_DIR", package))
            .arg("-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Werror")
            // It calls a newer glibc than the linker sees.
            .arg("-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined");
    }
    configure.run()?;
    tree.build().run()?;
    let launcher = unpacked.map(|prefix| prefix.join("run"));
    let program = tree.folder.join(format!("dungeon{EXE_SUFFIX}"));
    Ok(launcher.into_iter().chain([program]).collect())
}

fn autopilot(game: &[PathBuf], picture: &Path) -> Result<Command> {
    let mut xvfb = install::xvfb()?;
    // raylib would rather have Wayland, and finds none in an empty folder.
    xvfb.env("XDG_RUNTIME_DIR", files::scratch("raylib-runtime")?);
    xvfb.args(game).arg("--autopilot").arg(picture);
    Ok(xvfb)
}
