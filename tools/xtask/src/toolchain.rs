//! Compilers and linkers for other machines.

use crate::files;
use crate::install::{self, Tools};
use crate::process::{Run, command};
use anyhow::{Context, Result};
use fs_err as fs;
use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LINUX_X64: &str = "x86_64-unknown-linux-gnu";
pub const LINUX_ARM64: &str = "aarch64-unknown-linux-gnu";
pub const WINDOWS_GNU: &str = "x86_64-pc-windows-gnu";
pub const WINDOWS_MSVC: &str = "x86_64-pc-windows-msvc";
pub const MACOS_ARM64: &str = "aarch64-apple-darwin";
pub const MACOS_X64: &str = "x86_64-apple-darwin";
pub const IOS: &str = "aarch64-apple-ios";
pub const ANDROID: &str = "aarch64-linux-android";
pub const WASM: &str = "wasm32-unknown-unknown";
pub const EMSCRIPTEN: &str = "wasm32-unknown-emscripten";

/// The Rust that releases are built with, and that stands in where rustup has not installed a target.
const PINNED_RUST: &str = "1.94.0";
/// It must know the linker options that Rust passes, so raise it together with [`PINNED_RUST`].
const PINNED_ZIGBUILD: [&str; 2] = ["cargo-zigbuild==0.22.1", "ziglang==0.15.2"];
const CONDA_TARGETS: [&str; 6] = [LINUX_X64, LINUX_ARM64, MACOS_ARM64, MACOS_X64, IOS, WASM];
/// The newest Rust that conda-forge has for all of [`EARLIER_CONDA_TARGETS`].
const EARLIER_RUST: &str = "1.93.1";
const EARLIER_CONDA_TARGETS: [&str; 3] = [EMSCRIPTEN, ANDROID, WINDOWS_MSVC];
const ANDROID_API_LEVEL: u32 = 23;

/// This machine's Rust target.
pub fn host() -> Result<String> {
    let tuple = command("rustc").args(["--print", "host-tuple"]).read()?;
    Ok(tuple.trim().to_owned())
}

/// The target folder that all cross builds share.
pub fn target_folder() -> PathBuf {
    files::target().join("cross")
}

/// A command for `cargo`, or for a program that calls it, that can build for this Rust target.
pub fn command_for(target: &str, program: &str) -> Result<Command> {
    let mut command = command(program);
    prepare(&mut command, target)?;
    Ok(command)
}

/// Gives a command the path and the variables with which `cargo` can build for this Rust target.
pub fn prepare(command: &mut Command, target: &str) -> Result<()> {
    if target == WINDOWS_GNU {
        let packages = ["gcc-mingw-w64-x86-64-win32", "g++-mingw-w64-x86-64-win32"];
        install::apt(
            &["x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-g++"],
            &packages,
        )?;
    }
    if !standard_library(&mut self::command("rustc"), target)?.exists() {
        let rust = conda_rust(target).with_context(|| {
            format!("Rust cannot build for {target}: try `rustup target add {target}`")
        })?;
        rust.expose_to(command);
    }
    command.env("CARGO_TARGET_DIR", target_folder());
    Ok(())
}

/// `cargo`, with unstable options and the standard library's source. Those options change from one
/// version to the next, so it is always the pinned Rust.
pub fn unstable_cargo() -> Result<Command> {
    let ask = |question: &str| command("rustc").arg(question).read();
    let source = Path::new(ask("--print=sysroot")?.trim()).join("lib/rustlib/src/rust/library");
    let is_pinned = ask("--version")?.starts_with(&format!("rustc {PINNED_RUST} "));
    let mut cargo = command("cargo");
    if !(is_pinned && source.exists()) {
        pinned_conda_rust()?.expose_to(&mut cargo);
    }
    cargo.env("CARGO_TARGET_DIR", target_folder());
    cargo.env("RUSTC_BOOTSTRAP", "1");
    Ok(cargo)
}

/// The variable that sets one of cargo's options, such as `linker`, for one target.
pub fn cargo_variable(target: &str, option: &str) -> String {
    format!("CARGO_TARGET_{target}_{option}")
        .to_uppercase()
        .replace('-', "_")
}

/// `cargo-zigbuild`, which links for macOS without its SDK and for an older glibc than the host's.
pub fn zigbuild() -> Result<Tools> {
    install::pip(&PINNED_ZIGBUILD)
}

/// The Android NDK's folder, if the environment names one.
pub fn android_ndk() -> Option<PathBuf> {
    env::var_os("ANDROID_NDK_HOME").map(PathBuf::from)
}

/// The NDK's linker for ARM64.
pub fn android_linker() -> Result<PathBuf> {
    let ndk = android_ndk().context("set ANDROID_NDK_HOME to build for Android")?;
    let host = if cfg!(target_os = "macos") {
        "darwin"
    } else {
        env::consts::OS
    };
    let bin = ndk.join(format!("toolchains/llvm/prebuilt/{host}-x86_64/bin"));
    let linker = format!("{ANDROID}{ANDROID_API_LEVEL}-clang");
    which::which_in(&linker, Some(&bin), &bin)
        .with_context(|| format!("there is no {linker} in {}", bin.display()))
}

fn standard_library(rustc: &mut Command, target: &str) -> Result<PathBuf> {
    Ok(rustc
        .args(["--print", "target-libdir", "--target", target])
        .read()?
        .trim()
        .into())
}

/// An earlier Rust, such as 1.88, for this machine.
pub fn old_rust(version: &str) -> Result<Tools> {
    install_conda_rust(version, &[], &[])
}

fn pinned_conda_rust() -> Result<Tools> {
    install_conda_rust(PINNED_RUST, &CONDA_TARGETS, &["rust-src"])
}

/// A Rust for this machine and these targets.
fn install_conda_rust(version: &str, targets: &[&str], extras: &[&str]) -> Result<Tools> {
    let prefix = install::cached(&format!("conda-rust-{version}"), |prefix| {
        let host = &*host()?;
        let libraries =
            (targets.iter().chain([&host])).map(|target| format!("rust-std-{target}={version}"));
        let others = (extras.iter().chain(&["rust"])).map(|name| format!("{name}={version}"));
        let packages: BTreeSet<_> = libraries.chain(others).collect();
        // Its dependencies are a second C toolchain, which would shadow the system's.
        let mut arguments = vec!["--no-deps"];
        arguments.extend(packages.iter().map(String::as_str));
        install::micromamba(prefix, &arguments)
    })?;
    Ok(Tools {
        bin: prefix.join("bin"),
        prefix,
    })
}

fn conda_rust(target: &str) -> Result<Tools> {
    let rust = if EARLIER_CONDA_TARGETS.contains(&target) {
        install_conda_rust(EARLIER_RUST, &EARLIER_CONDA_TARGETS, &[])?
    } else {
        pinned_conda_rust()?
    };
    let libraries = standard_library(&mut rust.command("rustc"), target)?;
    if target == WINDOWS_GNU {
        // The build's folder is inside the toolchain, so that the two are removed together.
        install::cached(
            &format!("conda-rust-{PINNED_RUST}/std-{target}"),
            |folder| build_standard_library(&rust, target, folder, &libraries),
        )?;
    }
    anyhow::ensure!(
        libraries.exists(),
        "conda-forge has no standard library for it"
    );
    Ok(rust)
}

/// Compiles a standard library that conda-forge lacks, once, and adds it to the toolchain.
fn build_standard_library(rust: &Tools, target: &str, work: &Path, libraries: &Path) -> Result<()> {
    fs::create_dir_all(work.join("src"))?;
    fs::write(
        work.join("Cargo.toml"),
        "[package]\nname = 'empty'\nedition = '2024'\n[workspace]\n",
    )?;
    fs::write(work.join("src/lib.rs"), "")?;
    rust.command("cargo")
        .current_dir(work)
        .env("RUSTC_BOOTSTRAP", "1")
        // Without bitcode the standard library could not take part in link-time optimisation.
        .env(cargo_variable(target, "rustflags"), "-Cembed-bitcode=yes")
        .args([
            "build",
            "--release",
            "-Zbuild-std",
            "--target-dir",
            "built",
            "--target",
            target,
        ])
        .run()?;
    let built = work.join("built").join(target).join("release/deps");
    for file in files::below(&built)? {
        if file
            .extension()
            .is_some_and(|extension| extension == "rlib" || extension == "rmeta")
        {
            files::copy(built.join(&file), libraries.join(&file))?;
        }
    }
    Ok(fs::remove_dir_all(work.join("built"))?)
}

#[test]
fn the_release_workflow_takes_the_pinned_rust() -> Result<()> {
    let workflow = fs::read_to_string(files::root().join(".github/workflows/release.yml"))?;
    assert!(workflow.contains(&format!("\n  RUSTUP_TOOLCHAIN: {PINNED_RUST}\n")));
    Ok(())
}
