//! Formatters and linters, for each language in the repository.

use crate::process::{Run, cargo, command};
use crate::{files, godot, install, playground, raylib, unity};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::process::Command;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Language {
    Rust,
    /// C and C++
    C,
    Cmake,
    /// C#
    Csharp,
    Gdscript,
    Shell,
    Javascript,
    /// The playground
    Typescript,
    /// GitHub workflows
    Workflow,
}

impl Language {
    fn lint(self) -> Result<()> {
        match self {
            Self::Rust => rust(),
            Self::C => c(),
            Self::Cmake => gersemi("--check")?.run(),
            Self::Csharp => unity::lint(),
            Self::Gdscript => godot::lint(),
            Self::Shell => shell(),
            Self::Javascript => javascript(),
            Self::Typescript => playground::lint(),
            Self::Workflow => install::conda(&["actionlint=1.7"])?
                .command("actionlint")
                .run(),
        }
    }
}

/// Lints every language given, so that one run shows all that is wrong.
pub fn run(languages: &[Language]) -> Result<()> {
    let mut failed = Vec::new();
    for language in languages {
        if let Err(error) = language.lint() {
            eprintln!("error: {error:#}");
            failed.push(language);
        }
    }
    ensure!(failed.is_empty(), "linting failed for {failed:?}");
    Ok(())
}

/// Formats the Rust, C, C++, CMake, GDScript and TypeScript files.
pub fn format() -> Result<()> {
    for manifest in workspaces()? {
        cargo()
            .args(["fmt", "--all", "--manifest-path", &manifest])
            .run()?;
    }
    clang_format(&["-i"])?.run()?;
    godot::format()?;
    playground::format()?;
    gersemi("--in-place")?.run()
}

/// The manifest of each cargo workspace: those with a lock file of their own.
fn workspaces() -> Result<Vec<String>> {
    let locks = sources(&["*Cargo.lock"])?;
    Ok(locks
        .iter()
        .map(|lock| lock.replace("Cargo.lock", "Cargo.toml"))
        .collect())
}

fn rust() -> Result<()> {
    for manifest in workspaces()? {
        let manifest = ["--manifest-path", &manifest];
        cargo()
            .args(["fmt", "--all", "--check"])
            .args(manifest)
            .run()?;
        cargo()
            .env("CARGO_TARGET_DIR", files::target())
            // Nothing is linked, so libFuzzer's C++ need not be compiled.
            .env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a")
            .args(["clippy", "--locked", "--workspace", "--all-targets"])
            .args(manifest)
            .args(["--", "-Dwarnings"])
            .run()?;
    }
    // The Rust library alone, and each smaller C library that CMake's options give.
    for features in ["", "ffi-core", "ffi-core,json", "ffi-core,pictures"] {
        cargo()
            .args(["clippy", "--locked", "--no-default-features"])
            .args(["--features", features, "--", "-Dwarnings"])
            .run()?;
    }
    cargo()
        .env("RUSTDOCFLAGS", "-Dwarnings")
        .args(["doc", "--locked", "--no-deps"])
        .run()
}

fn clang_format(options: &[&str]) -> Result<Command> {
    // The C header is generated, and so is its released copy.
    let sources = sources(&["*.c", "*.h", "*.cpp", "*.hpp", ":!*seeded_maze.h"])?;
    let mut clang_format = install::pip(&["clang-format==21.1.8"])?.command("clang-format");
    clang_format.args(options).args(sources);
    Ok(clang_format)
}

fn c() -> Result<()> {
    clang_format(&["--dry-run", "--Werror"])?.run()?;
    unity::install_recast()?;
    let tools = install::pip(&["clang-tidy==21.1.6"])?;
    for (pattern, standard) in [("*.c", "-std=c99"), ("*.cpp", "-std=c++17")] {
        tools
            .command("clang-tidy")
            .arg("--quiet")
            .args(sources(&[pattern])?)
            .args(["--", "-Iinclude", "-fno-exceptions", "-fno-rtti", standard])
            .args(["-isystem", "/usr/include/recastnavigation"])
            .args(raylib::include_options()?)
            .run()?;
    }
    Ok(())
}

fn gersemi(mode: &str) -> Result<Command> {
    let mut gersemi = install::pip(&["gersemi==0.25.4"])?.command("gersemi");
    gersemi
        .arg(mode)
        .args(sources(&["*CMakeLists.txt", "*.cmake"])?);
    Ok(gersemi)
}

fn shell() -> Result<()> {
    install::apt(&["shellcheck"], &["shellcheck"])?;
    command("shellcheck")
        .args(sources(&["*.sh", ".ci/run"])?)
        .run()
}

fn javascript() -> Result<()> {
    let tools = install::npm(&["eslint@9.39.1", "@eslint/js@9.39.1"])?;
    let mut eslint = tools.command("eslint");
    // Lets the configuration find its rules in the cache.
    eslint.env("NODE_PATH", tools.prefix.join("node_modules"));
    eslint.args(["--max-warnings", "0", "--config", "tools/eslint.config.cjs"]);
    let scripts = sources(&["*.js", "*.mjs", "*.cjs", ":!tools/playground"])?;
    eslint.args(scripts).run()
}

/// The project's own files that match these git pathspecs, relative to the root.
fn sources(patterns: &[&str]) -> Result<Vec<String>> {
    let listing = command("git")
        .args([
            "ls-files",
            "-z",
            "--cached",
            "--others",
            "--exclude-standard",
            "--",
        ])
        .args(patterns)
        .read()?;
    let present = listing
        .split_terminator('\0')
        .filter(|path| files::root().join(path).exists());
    Ok(present.map(String::from).collect())
}
