//! The playground: one static page that runs the C library as WebAssembly.

mod typescript;

use crate::cross::{self, Library};
use crate::process::{Run, cargo, command};
use crate::toolchain::{self, WASM};
use crate::{declarations, files, install, notices};
use anyhow::Result;
use fs_err as fs;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

const SCREENSHOT: &str = "docs/images/playground.png";

/// Builds the site, and serves it on localhost until it is interrupted.
pub fn serve() -> Result<()> {
    build()?;
    script("serve")?.run()
}

/// Writes the site to dist/playground.
pub fn build() -> Result<()> {
    install_packages()?;
    write_bindings()?;
    build_library()?;
    script("build")?.run()?;

    let site = files::dist()?.join("playground");
    files::copy(files::root().join("LICENSE"), site.join("LICENSE.txt"))?;
    fs::write(site.join("THIRD-PARTY-NOTICES.txt"), third_party_notices()?)?;
    println!("wrote {}", site.display());
    Ok(())
}

/// Tests the built site in Chromium, with the command line as the judge.
pub fn test() -> Result<()> {
    build()?;
    cargo()
        .args(["build", "--locked", "--package", "seeded-maze-cli"])
        .run()?;
    let command_line = files::target().join(format!("debug/seeded-maze{EXE_SUFFIX}"));
    browser_script("test")?
        .env("SEEDED_MAZE", command_line)
        .run()
}

/// Retakes the manual's picture.
pub fn screenshot() -> Result<()> {
    build()?;
    install::apt(&["pngquant"], &["pngquant"])?;
    let picture = files::scratch("playground")?.join("playground.png");
    browser_script("screenshot")?
        .env("SCREENSHOT", &picture)
        .run()?;
    command("pngquant")
        .args(["--force", "--strip", "--speed", "1"])
        .args(["--output", SCREENSHOT])
        .arg(picture)
        .run()
}

/// Prettier, the type checker and ESLint. None of them needs the library built.
pub fn lint() -> Result<()> {
    install_packages()?;
    write_bindings()?;
    script("lint")?.run()
}

pub fn format() -> Result<()> {
    install_packages()?;
    script("format")?.run()
}

fn folder() -> PathBuf {
    files::root().join("tools/playground")
}

fn npm() -> Result<Command> {
    install::apt(&["node", "npm"], &["nodejs", "npm"])?;
    let mut npm = command(which::which("npm")?);
    npm.current_dir(folder());
    Ok(npm)
}

/// One of the scripts in package.json.
fn script(name: &str) -> Result<Command> {
    let mut npm = npm()?;
    npm.args(["run", "--silent", name]);
    Ok(npm)
}

fn browser_script(name: &str) -> Result<Command> {
    install::apt(&["chromium"], &["chromium", "fonts-inter"])?;
    let mut script = script(name)?;
    script.env("CHROMIUM", which::which("chromium")?);
    Ok(script)
}

/// Installs what the lock file names, unless that is what was last installed.
fn install_packages() -> Result<()> {
    let wanted = fs::read(folder().join("package-lock.json"))?;
    let installed = folder().join("node_modules/.installed-lock");
    if !fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        npm()?.args(["ci", "--no-audit", "--no-fund"]).run()?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

fn write_bindings() -> Result<()> {
    let generated = folder().join("generated");
    fs::create_dir_all(&generated)?;
    let module = typescript::module(&declarations::current()?)?;
    Ok(fs::write(generated.join("seeded_maze.ts"), module)?)
}

fn build_library() -> Result<()> {
    let library = Library::C;
    toolchain::command_for(WASM, "cargo")?
        .args(["rustc", "--locked", "--lib", "--crate-type", "cdylib"])
        .args(["--package", library.package, "--features", library.features])
        .args(["--profile", library.profile, "--target", WASM])
        .run()?;
    let built = cross::output_folder(WASM, library.profile).join(format!("{}.wasm", library.name));
    files::copy(built, folder().join("generated/seeded_maze.wasm"))
}

fn third_party_notices() -> Result<String> {
    let three = fs::read_to_string(folder().join("node_modules/three/LICENSE"))?;
    let (crates, rule) = (notices::text(&Library::C)?, "=".repeat(80));
    Ok(format!(
        "{crates}\n{rule}\nThe page's scripts contain three.js\nLicence: MIT\n\n{three}"
    ))
}

#[test]
fn the_lock_file_names_no_registry() -> Result<()> {
    let lock = fs::read_to_string(folder().join("package-lock.json"))?;
    assert!(!lock.contains("\"resolved\""));
    Ok(())
}
