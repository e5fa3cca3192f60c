//! The fuzz targets in tools/fuzz.

use crate::process::{Run, cargo, command};
use crate::{files, install};
use anyhow::Result;
use clap::ValueEnum;
use fs_err as fs;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, ValueEnum)]
pub enum Target {
    /// Every JSON reader
    Json,
    /// Recipes, and the levels that they give
    Recipe,
    /// Level documents
    Level,
    /// Rasters of each kind
    Raster,
    /// The command line's map readers
    Maps,
    /// Explicit composition
    Composition,
    /// Kits and their fills
    Kits,
    /// Sequences of C calls
    Calls,
}

const FOLDER: &str = "tools/fuzz";
const MOST_JSON_BYTES: usize = 8 << 10;

/// Runs a target until it finds a fault, or the time is up. Its corpus is kept for the next run.
pub fn run(target: Target, seconds: u32) -> Result<()> {
    let name = target.to_possible_value().expect("no variant is hidden");
    let corpus = files::root()
        .join(FOLDER)
        .join("corpus")
        .join(name.get_name());
    fs::create_dir_all(&corpus)?;
    let most_bytes = match target {
        Target::Json => seed_json(&corpus).map(|()| MOST_JSON_BYTES)?,
        Target::Recipe | Target::Level | Target::Maps => {
            copy_seeds(name.get_name(), &corpus).map(|()| 1024)?
        }
        _ => 256,
    };
    install_nightly()?;
    if !install::on_path("cargo-fuzz") {
        cargo().args(["install", "--locked", "cargo-fuzz"]).run()?;
    }
    nightly("cargo")
        .args([
            "fuzz",
            "run",
            "--fuzz-dir",
            FOLDER,
            "--sanitizer",
            "address",
        ])
        .args(["--no-trace-compares", "--codegen-units", "4"])
        .args([name.get_name(), "--"])
        .args(["-timeout=60", "-len_control=0", "-print_final_stats=1"])
        .arg(format!("-max_len={most_bytes}"))
        .arg(format!("-max_total_time={seconds}"))
        .run()
}

/// Only nightly Rust has sanitizers.
fn nightly(program: &str) -> Command {
    let mut rustup = command("rustup");
    rustup.args(["run", "nightly", program]);
    rustup
}

fn install_nightly() -> Result<()> {
    if nightly("rustc").arg("--version").output()?.status.success() {
        return Ok(());
    }
    command("rustup")
        .args(["toolchain", "install", "nightly", "--profile", "minimal"])
        .run()
}

fn copy_seeds(target: &str, corpus: &Path) -> Result<()> {
    for seed in fs::read_dir(files::root().join(FOLDER).join("seeds").join(target))? {
        let seed = seed?;
        fs::copy(seed.path(), corpus.join(seed.file_name()))?;
    }
    Ok(())
}

/// Writes each small document in the fixtures and the example kit to a file of its own.
fn seed_json(corpus: &Path) -> Result<()> {
    let read = |path: &str| -> Result<Value> {
        Ok(serde_json::from_slice(&fs::read(
            files::root().join(path),
        )?)?)
    };
    let kit = read("examples/kits/dungeon.json")?;
    let mut documents = vec![kit.clone()];
    for module in kit["modules"].as_array().into_iter().flatten() {
        documents.push(json!({"legend": kit["legend"], "modules": [module]}));
    }
    for fixture in ["compose", "layered", "layouts"] {
        let cases = read(&format!("tests/fixtures/{fixture}.json"))?;
        for case in cases.as_array().into_iter().flatten() {
            let placements = &case["placements"];
            documents.push(json!({"layout": case["layout"], "placements": placements}));
            documents.extend([placements, &placements[0]["module"]].map(Value::clone));
            documents.extend(["layout", "layered", "composed"].map(|key| case[key].clone()));
        }
    }
    let texts = documents.iter().map(Value::to_string);
    for (number, text) in texts
        .filter(|text| text.len() <= MOST_JSON_BYTES)
        .enumerate()
    {
        fs::write(corpus.join(format!("fixture-{number}.json")), text)?;
    }
    Ok(())
}
