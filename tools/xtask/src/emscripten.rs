//! Emscripten, and the web builds that engines take in.

use crate::cmake::define;
use crate::install::{self, Tools};
use crate::toolchain::{self, EMSCRIPTEN, cargo_variable};
use anyhow::{Result, ensure};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const VERSION: &str = "4.0.9";

/// conda-forge's Emscripten.
pub struct Emscripten(Tools);

impl Emscripten {
    pub fn install() -> Result<Self> {
        let prefix = install::conda(&[&format!("emscripten={VERSION}")])?.prefix;
        // Its `bin` has a linker too, which would shadow the system's.
        let bin = prefix.join(format!("lib/emscripten-{VERSION}"));
        Ok(Self(Tools { prefix, bin }))
    }

    /// Puts `emcc` on a command's path.
    pub fn expose_to(&self, command: &mut Command) {
        self.0.expose_to(command);
    }

    pub fn node(&self) -> PathBuf {
        self.0.prefix.join("bin/node")
    }

    /// What `emcmake` adds to a call of `cmake`.
    pub fn cmake_options(&self) -> [String; 2] {
        let toolchain = self.0.bin.join("cmake/Modules/Platform/Emscripten.cmake");
        [
            define("CMAKE_TOOLCHAIN_FILE", toolchain),
            define("CMAKE_CROSSCOMPILING_EMULATOR", self.node()),
        ]
    }
}

/// `cargo rustc` for an archive that an old Emscripten can link, in any exception mode.
pub fn plain_archive_rustc() -> Result<Command> {
    rustc_without_exceptions(&["-Ctarget-cpu=mvp"])
}

/// Fails if an archive asks for an exception mode, or for a feature that an old linker refuses.
pub fn check_plain(archive: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(&fs::read(archive)?).into_owned();
    for mark in [
        "__cpp_exception",
        "__cxa_find_matching_catch",
        "bulk-memory-opt",
        "call-indirect-overlong",
        "reference-types",
    ] {
        ensure!(!text.contains(mark), "{} needs {mark}", archive.display());
    }
    Ok(())
}

/// `cargo rustc` for a module that an engine loads.
pub fn side_module_rustc() -> Result<Command> {
    let mut cargo = rustc_without_exceptions(&[
        "-Clink-arg=-sSIDE_MODULE=2",
        // The engine brings the C library.
        "-Zlink-native-libraries=no",
        "-Zdefault-visibility=hidden",
    ])?;
    Emscripten::install()?.expose_to(&mut cargo);
    // The one that comes with Emscripten is too old to optimise what Rust writes.
    let binaryen = install::conda(&["binaryen=121"])?;
    cargo.env("EM_BINARYEN_ROOT", binaryen.prefix);
    Ok(cargo)
}

/// The standard library is compiled too, since the one that Rust ships uses exceptions.
fn rustc_without_exceptions(flags: &[&str]) -> Result<Command> {
    let no_exceptions = [
        "-Cpanic=abort",
        "-Zemscripten-wasm-eh=false",
        "-Cllvm-args=-enable-emscripten-cxx-exceptions=0",
    ];
    let flags = [&no_exceptions, flags].concat().join(" ");
    let mut cargo = toolchain::unstable_cargo()?;
    cargo
        .env(cargo_variable(EMSCRIPTEN, "rustflags"), flags)
        .args(["rustc", "--target", EMSCRIPTEN])
        .args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features="]);
    Ok(cargo)
}
