//! The project's tasks: `cargo xtask --help` lists them.

mod abi;
mod archive;
mod bench;
mod c_compiler;
mod c_tests;
mod cmake;
mod cross;
mod declarations;
mod demo;
mod emscripten;
mod exports;
mod files;
mod fuzz;
mod gltf;
mod godot;
mod header;
mod install;
mod lint;
mod notices;
mod platforms;
mod playground;
mod process;
mod raylib;
mod released;
mod sdk;
mod toolchain;
mod unity;
mod unstable;
mod version;
mod web;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use process::Run;
use std::process::ExitCode;

/// Builds, tests and packages seeded-maze.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run tests; by default the Rust and C tests
    Test {
        #[arg(default_values = ["rust", "c", "abi"])]
        suites: Vec<Suite>,
        /// Run just this C or C++ program, such as test_layout, against an unoptimised library
        #[arg(long, value_name = "PROGRAM")]
        only: Option<String>,
    },
    /// Build the C demo against the shared library, and run it
    Demo {
        /// Cells on a side, or WIDTHxHEIGHT; - is the recipe's own
        #[arg(default_value = "-", allow_negative_numbers = true)]
        size: String,
        #[arg(default_value = "-")]
        seed: String,
    },
    /// Build the first-person example for raylib, and play it
    Play(raylib::Play),
    /// Build the playground, and serve it on localhost
    Playground {
        /// Only write the static site to dist/playground
        #[arg(long)]
        build: bool,
        /// Retake the manual's picture of it
        #[arg(long, conflicts_with = "build")]
        screenshot: bool,
    },
    /// Write include/seeded_maze.h from src/ffi, the recipe's schema, and the C# that follows from them
    Header,
    /// Write the third-party notices that CMake installs
    Notices,
    /// Check that what was released still works; by default every interface
    Released {
        interfaces: Vec<released::Interface>,
    },
    /// Record every interface as released, with files that this version writes
    RecordRelease,
    /// Format the Rust, C, C++, CMake, GDScript and TypeScript files
    Format,
    /// Run fuzz targets; by default all of them
    Fuzz {
        targets: Vec<fuzz::Target>,
        /// How long each one runs
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
    /// Try many seeds of each example recipe, and many random recipes
    Sweep {
        #[arg(long, default_value_t = 100_000)]
        seeds: u32,
    },
    /// Run the benchmarks
    Bench {
        /// Passed on to the benchmark program
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Time generation from C# beside the same call from C
    BenchUnity,
    /// Open the Godot addon's demo, time the addon, or take its screenshot
    Godot { action: godot::Action },
    /// Check formatting and run the linters; by default for every language
    Lint { languages: Vec<lint::Language> },
    /// Write packages to dist/; by default all of them
    Package {
        packages: Vec<Package>,
        #[command(flatten)]
        builds: cross::Builds,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// The Rust tests
    Rust,
    /// The C and C++ tests, the CMake package and the header
    C,
    /// That the released C interface is kept
    Abi,
    /// The C and C++ tests under valgrind
    Valgrind,
    /// The C and C++ tests with the address and undefined-behaviour sanitizers
    Sanitizers,
    /// Exported models against Khronos's glTF validator
    Gltf,
    /// Out of memory, limits, small stacks and threads
    Reliability,
    /// The digest of every seeded feature, on this machine
    Digest,
    /// The digest here, the digest and the C tests on ARM64 and Windows, and archives for MSVC and Android
    Platforms,
    /// The raylib example, played to its goal under Xvfb
    Raylib,
    /// The digest, the C tests and the CMake package with Emscripten, under Node
    Web,
    /// The C# API on .NET and Mono, and the Unity package
    Unity,
    /// The Godot addon, in the engine
    Godot,
    /// The playground, in Chromium
    Playground,
}

impl Suite {
    fn run(self) -> Result<()> {
        match self {
            Self::Rust => rust_tests(),
            Self::C => c_tests::all(),
            Self::Abi => abi::test(),
            Self::Valgrind => c_tests::valgrind(),
            Self::Sanitizers => c_tests::sanitizers(),
            Self::Gltf => gltf::test(),
            Self::Reliability => reliability_tests(),
            Self::Digest => platforms::digest_here(),
            Self::Platforms => platforms::test(),
            Self::Raylib => raylib::test(),
            Self::Web => web::test(),
            Self::Unity => unity::test(),
            Self::Godot => godot::test(),
            Self::Playground => playground::test(),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Package {
    /// A C SDK for each platform
    Sdk,
    /// The package for Unity's Package Manager
    Unity,
    /// The Godot addon
    Godot,
}

impl Package {
    fn write(self, builds: &cross::Builds) -> Result<()> {
        match self {
            Self::Sdk => sdk::package(builds),
            Self::Unity => unity::package(builds),
            Self::Godot => godot::package(builds),
        }
    }
}

/// The Godot crate is tested inside the engine instead.
fn rust_tests() -> Result<()> {
    process::cargo()
        .args(["test", "--locked", "--workspace", "--exclude", "*godot*"])
        .args(["--exclude", "seeded-maze-reliability"])
        .run()
}

/// These need optimised code, and keep the checks for overflow.
fn reliability_tests() -> Result<()> {
    process::cargo()
        .args(["test", "--locked", "--profile", "checked"])
        .args(["--package", "seeded-maze-reliability"])
        .run()
}

/// The tests that `test` runs on a sample, optimised and at full size.
fn sweep(seeds: u32) -> Result<()> {
    process::cargo()
        .env("SEEDED_MAZE_SEEDS", seeds.to_string())
        .env("SEEDED_MAZE_RECIPES", (seeds / 5).to_string())
        .args(["test", "--locked", "--profile", "checked"])
        .args(["--test", "it", "--", "shape::", "dungeon::"])
        .run()
}

/// The values chosen on the command line, or all of them when none was.
fn chosen_or_all<T: ValueEnum>(chosen: &[T]) -> &[T] {
    if chosen.is_empty() {
        T::value_variants()
    } else {
        chosen
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Test {
            only: Some(program),
            ..
        } => c_tests::only(&program),
        Task::Test { suites, .. } => suites.into_iter().try_for_each(Suite::run),
        Task::Demo { size, seed } => demo::run(&size, &seed),
        Task::Play(play) => play.run(),
        Task::Playground { build, screenshot } => match (build, screenshot) {
            (true, _) => playground::build(),
            (_, true) => playground::screenshot(),
            _ => playground::serve(),
        },
        Task::Header => header::write().and_then(|()| unity::generate()),
        Task::Notices => notices::write(),
        Task::Released { interfaces } => released::check(chosen_or_all(&interfaces)),
        Task::RecordRelease => released::record(),
        Task::Format => lint::format(),
        Task::Fuzz { targets, seconds } => chosen_or_all(&targets)
            .iter()
            .try_for_each(|&target| fuzz::run(target, seconds)),
        Task::Sweep { seeds } => sweep(seeds),
        Task::Bench { arguments } => bench::run(&arguments),
        Task::BenchUnity => unity::bench(),
        Task::Godot { action } => action.run(),
        Task::Lint { languages } => lint::run(chosen_or_all(&languages)),
        Task::Package { packages, builds } => chosen_or_all(&packages)
            .iter()
            .try_for_each(|package| package.write(&builds)),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
