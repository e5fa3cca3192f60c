//! Driving the project's CMake build.

use crate::files;
use crate::install::{self, Tools};
use crate::process::{Run, command};
use anyhow::Result;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// One CMake build tree.
pub struct Tree {
    pub folder: PathBuf,
    tools: Vec<Tools>,
}

impl Tree {
    /// The tree of this name in the target folder. CMake and Ninja come from pip if they are missing.
    pub fn new(name: &str) -> Result<Self> {
        let mut tools = Vec::new();
        for (program, package) in [("cmake", "cmake==3.31.6"), ("ninja", "ninja==1.13.0")] {
            if !install::on_path(program) {
                tools.push(install::pip(&[package])?);
            }
        }
        Ok(Self {
            folder: files::target().join("cmake").join(name),
            tools,
        })
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self
            .tools
            .iter()
            .fold(command(program), |mut command, tools| {
                tools.expose_to(&mut command);
                command
            });
        command.env("CMAKE_GENERATOR", "Ninja");
        command
    }

    /// `cmake`, set to configure this tree.
    pub fn configure(&self) -> Command {
        self.configure_from(".")
    }

    /// The same, for the project in another folder of the repository.
    pub fn configure_from(&self, source: &str) -> Command {
        let mut cmake = self.command("cmake");
        cmake
            .args(["--log-level=WARNING", "-S", source, "-B"])
            .arg(&self.folder);
        cmake
    }

    /// `cmake`, set to build this tree.
    pub fn build(&self) -> Command {
        let mut cmake = self.command("cmake");
        cmake.arg("--build").arg(&self.folder);
        cmake
    }

    /// `ctest`, set to run this tree's tests.
    pub fn test(&self) -> Command {
        let mut ctest = self.command("ctest");
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        ctest
            .arg("--test-dir")
            .arg(&self.folder)
            .arg(format!("-j{jobs}"));
        ctest.args(["--output-on-failure", "--no-tests=error"]);
        ctest
    }

    /// Installs what has been built.
    pub fn install(&self, prefix: &Path) -> Result<()> {
        self.command("cmake")
            .arg("--install")
            .arg(&self.folder)
            .arg("--prefix")
            .arg(prefix)
            .run()
    }
}

/// The argument that sets a CMake cache variable.
pub fn define(variable: &str, value: impl AsRef<OsStr>) -> String {
    // CMake would read a Windows path's backslashes as escapes.
    format!(
        "-D{variable}={}",
        value.as_ref().to_string_lossy().replace('\\', "/")
    )
}

/// The argument that lets every tree for this machine, and the demo, share cargo's builds.
pub fn shared_cargo_folder() -> String {
    define("SEEDED_MAZE_CARGO_TARGET_DIR", files::target())
}
