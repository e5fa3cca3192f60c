//! The benchmarks, and the size of what they measure.

use crate::cross;
use crate::process::{Run, cargo};
use anyhow::Result;
use fs_err as fs;

pub fn run(arguments: &[String]) -> Result<()> {
    let size = fs::metadata(cross::host_library()?)?.len();
    for (program, arguments) in [("time", arguments), ("memory", &[])] {
        cargo()
            .args(["run", "--release", "--quiet", "--bin", program])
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
