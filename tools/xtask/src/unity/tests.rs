//! Running the C# tests and the benchmark, on .NET and on Mono.

use super::folder::path;
use super::{dotnet, meta, package, raw_layer, recast, recipe};
use crate::cross::{self, Platform};
use crate::process::{Run, command};
use crate::{abi, c_compiler, declarations, files, install};
use anyhow::{Context, Result};
use clap::ValueEnum;
use fs_err as fs;
use serde_json::Value;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROGRAM: &str = "SeededMaze.Tests";

#[derive(Clone, Copy)]
enum Runtime {
    DotNet,
    Mono,
}

impl Runtime {
    const ALL: [Self; 2] = [Self::DotNet, Self::Mono];

    /// The test program, in a folder of its own with these native libraries.
    fn program(self, libraries: &[&Path]) -> Result<Command> {
        let (mut program, framework, extension) = match self {
            Self::DotNet => (dotnet::dotnet()?, "net8.0", "dll"),
            Self::Mono => (command("mono"), "net48", "exe"),
        };
        let folder = files::scratch(&format!("unity-{framework}"))?;
        files::copy(dotnet::output_folder(PROGRAM, framework), &folder)?;
        for library in libraries {
            files::copy(
                library,
                folder.join(library.file_name().context("no name")?),
            )?;
        }
        program.arg(folder.join(format!("{PROGRAM}.{extension}")));
        Ok(program)
    }
}

/// Builds all the C#, and the core and its tests once more against Mono's own class libraries.
fn build() -> Result<()> {
    install::apt(&["mono"], &["mono-runtime"])?;
    let mono = fs::canonicalize(which::which("mono")?)?;
    let prefix = mono.ancestors().nth(2).context("mono is in no bin/")?;
    dotnet::build(&[format!(
        "MonoLibraries={}",
        prefix.join("lib/mono/4.5").display()
    )])
}

/// Compiles a C file from the tests into a shared library.
fn c_library(source: &str, name: &str, linked: &[&Path]) -> Result<PathBuf> {
    let library = files::scratch("unity-c")?.join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
    c_compiler::command(&path("DotNet~/Tests").join(source), &library)?
        .args(["-shared", "-fPIC"])
        .args(linked)
        .run()?;
    Ok(library)
}

pub fn test() -> Result<()> {
    let library = cross::host_library()?;
    raw_layer::check(&library)?;
    recipe::check()?;
    meta::check(&path(""))?;
    build()?;

    let inputs = files::scratch("unity-inputs")?;
    fs::write(
        inputs.join("layouts.txt"),
        abi::layouts(&declarations::current()?)?,
    )?;
    fs::write(inputs.join("seed-vectors.txt"), seed_vectors()?)?;
    let old_library = c_library("old_library.c", "seeded_maze", &[])?;
    for runtime in Runtime::ALL {
        let mut tests = runtime.program(&[&library])?;
        // glibc then overwrites what is freed, so that reading it gives wrong answers.
        tests.env("MALLOC_PERTURB_", "165");
        tests.arg("test").arg(files::root()).arg(&inputs).run()?;
        runtime.program(&[&old_library])?.arg("old-library").run()?;
    }
    dotnet::program("SeededMaze.Web")?.run()?;
    let mut bakes = Runtime::DotNet.program(&[&library])?;
    bakes.arg("bake").arg(files::root());
    bakes.arg(recast::build()?).run()?;

    // Packing does not look inside a library, so this machine's stands in for every platform's.
    let platforms = Platform::value_variants().iter().copied();
    let supported = platforms.filter(|platform| package::supports(*platform));
    let libraries: Vec<_> = supported
        .map(|platform| (platform, library.clone()))
        .collect();
    package::pack(&libraries, &inputs)
}

/// Times generation from C# and from C, by turns in one process.
pub fn bench() -> Result<()> {
    let library = cross::host_library()?;
    build()?;
    let from_c = c_library("from_c.c", "from_c", &[&library])?;
    for runtime in Runtime::ALL {
        // Both callers load the one file, so that they run the very same code.
        let mut bench = runtime.program(&[&from_c])?;
        let folder = library.parent().context("no folder")?;
        bench.env("LD_LIBRARY_PATH", folder).arg("bench").run()?;
    }
    Ok(())
}

/// The seed vectors as `name=value` words, a vector to a line, since Mono has no JSON reader.
fn seed_vectors() -> Result<String> {
    let vectors = fs::read_to_string(files::root().join("tests/fixtures/seed-vectors.json"))?;
    let mut text = String::new();
    for vector in serde_json::from_str::<Vec<serde_json::Map<String, Value>>>(&vectors)? {
        for (name, value) in vector {
            let value = match value.as_str() {
                Some(seed) if name == "seed" => {
                    seed.bytes().map(|byte| format!("%{byte:02x}")).collect()
                }
                _ => value.to_string().replace('"', ""),
            };
            write!(text, "{name}={value} ")?;
        }
        text += "\n";
    }
    Ok(text)
}
