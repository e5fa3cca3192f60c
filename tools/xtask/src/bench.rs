//! The benchmarks, and the size of what they measure.

use crate::process::{Run, cargo};
use crate::{cross, unity};
use anyhow::Result;
use fs_err as fs;

pub fn run(arguments: &[String]) -> Result<()> {
    let has_paths = arguments.is_empty() || arguments.iter().any(|it| it == "paths");
    if has_paths {
        unity::install_recast()?;
    }
    let library = cross::host_library()?;
    let size = fs::metadata(&library)?.len();
    for (program, arguments) in [("time", arguments), ("memory", &[])] {
        cargo()
            .env("SEEDED_MAZE_LIBRARY", &library)
            .args(["run", "--release", "--quiet", "--bin", program])
            .args(has_paths.then_some("--features=pathfinders"))
            .args(["--manifest-path", "tools/bench/Cargo.toml", "--"])
            .args(arguments)
            .run()?;
    }
    println!(
        "\nStripped shared library: {} KiB (limit: {} KiB)",
        size.div_ceil(1024),
        cross::MAX_LIBRARY_BYTES / 1024
    );
    Ok(())
}
