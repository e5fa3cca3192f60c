//! Building a library for the platforms that the packages ship to.

use crate::process::{Run, cargo};
use crate::toolchain::{self, *};
use crate::{emscripten, files};
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use fat_macho::FatWriter;
use fs_err as fs;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

const OLDEST_GLIBC: &str = "2.17";

/// The most that the stripped C library may take.
pub const MAX_LIBRARY_BYTES: u64 = 3 << 20;

/// A platform that the packages ship to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Platform {
    /// Linux on x86-64, from glibc 2.17
    LinuxX64,
    /// Linux on ARM64, from glibc 2.17
    LinuxArm64,
    /// Windows on x86-64: with MSVC when built on Windows, else with MinGW
    WindowsX64,
    /// macOS: one universal file for Apple silicon and Intel
    Macos,
    /// iOS on ARM64: a static archive
    Ios,
    /// Android on ARM64, with 16 KB pages; needs ANDROID_NDK_HOME
    AndroidArm64,
    /// WebAssembly with Emscripten, without threads
    Web,
}

impl Platform {
    /// The Rust targets whose builds make up this platform's file.
    pub fn targets(self) -> &'static [&'static str] {
        match self {
            Self::LinuxX64 => &[LINUX_X64],
            Self::LinuxArm64 => &[LINUX_ARM64],
            Self::WindowsX64 if cfg!(windows) => &[WINDOWS_MSVC],
            Self::WindowsX64 => &[WINDOWS_GNU],
            Self::Macos => &[MACOS_ARM64, MACOS_X64],
            Self::Ios => &[IOS],
            Self::AndroidArm64 => &[ANDROID],
            Self::Web => &[EMSCRIPTEN],
        }
    }

    /// Whether a library is only a static archive here.
    pub fn links_statically(self, library: &Library) -> bool {
        self == Self::Ios || self == Self::Web && library.web != WebForm::SideModule
    }

    /// The name of the file that an engine loads or links.
    pub fn file_name(self, library: &Library) -> String {
        let name = library.name;
        match self {
            Self::LinuxX64 | Self::LinuxArm64 | Self::AndroidArm64 => format!("lib{name}.so"),
            Self::WindowsX64 => format!("{name}.dll"),
            Self::Macos => format!("lib{name}.dylib"),
            Self::Web if !self.links_statically(library) => format!("{name}.wasm"),
            Self::Ios | Self::Web => self.archive_name(name),
        }
    }

    fn archive_name(self, name: &str) -> String {
        if self.targets() == [WINDOWS_MSVC] {
            format!("{name}.lib")
        } else {
            format!("lib{name}.a")
        }
    }

    /// The folder that holds this platform's finished libraries.
    fn folder(self) -> PathBuf {
        files::target().join("libraries").join(self.to_string())
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(
            self.to_possible_value()
                .expect("no platform is hidden")
                .get_name(),
        )
    }
}

/// What a library is on the web.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WebForm {
    /// An archive whose panics unwind, as WebAssembly exceptions.
    Archive,
    /// An archive for an engine that has its own Emscripten and exception mode. Panics abort.
    PlainArchive,
    /// A module that an engine loads as it starts. Panics abort.
    SideModule,
}

/// One way to build one of the workspace's libraries.
#[derive(Clone, Copy)]
pub struct Library {
    /// Tells this library's files from those of every other `Library`.
    pub label: &'static str,
    /// The cargo package.
    pub package: &'static str,
    /// The package's `[lib]` name.
    pub name: &'static str,
    /// Cargo features, separated by commas.
    pub features: &'static str,
    /// The cargo profile of the shared library.
    pub profile: &'static str,
    /// The most that the shared library may take for each processor.
    pub max_bytes: Option<u64>,
    pub web: WebForm,
}

impl Library {
    /// The C library.
    pub const C: Self = Self {
        label: "c",
        package: "seeded-maze-c",
        name: "seeded_maze",
        features: "",
        profile: "release",
        max_bytes: None,
        web: WebForm::Archive,
    };
}

/// Which platforms to package, and where their libraries come from.
#[derive(Args, Default)]
pub struct Builds {
    /// Only these platforms; by default all, and Android if ANDROID_NDK_HOME is set
    #[arg(long = "platform", value_name = "PLATFORM", value_delimiter = ',')]
    platforms: Vec<Platform>,
    /// Build nothing: take the libraries that other machines left in target/libraries
    #[arg(long)]
    prebuilt: bool,
    /// Build the Godot addon as the tests do: in less time, and larger
    #[arg(long)]
    pub quick: bool,
}

impl Builds {
    /// Builds for this machine alone.
    pub fn here(quick: bool) -> Self {
        let platform = match std::env::consts::OS {
            "windows" => Platform::WindowsX64,
            "macos" => Platform::Macos,
            _ => Platform::LinuxX64,
        };
        Self {
            platforms: vec![platform],
            prebuilt: false,
            quick,
        }
    }

    /// The platforms that a package should hold, if it supports them.
    pub fn platforms(&self) -> Vec<Platform> {
        if !self.platforms.is_empty() {
            return self.platforms.clone();
        }
        let android = self.prebuilt || android_ndk().is_some();
        let all = Platform::value_variants().iter().copied();
        all.filter(|platform| android || *platform != Platform::AndroidArm64)
            .collect()
    }

    /// Builds the file that an engine needs: a shared library, or else a static archive.
    pub fn library(&self, library: &Library, platform: Platform) -> Result<PathBuf> {
        if platform.links_statically(library) {
            return self.archive(library, platform);
        }
        self.build(library, platform, "cdylib", &platform.file_name(library))
    }

    /// Builds a static archive.
    pub fn archive(&self, library: &Library, platform: Platform) -> Result<PathBuf> {
        let library = Library {
            profile: "static",
            max_bytes: None,
            ..*library
        };
        self.build(
            &library,
            platform,
            "staticlib",
            &platform.archive_name(library.name),
        )
    }

    fn build(
        &self,
        library: &Library,
        platform: Platform,
        kind: &str,
        file: &str,
    ) -> Result<PathBuf> {
        let finished = platform.folder().join(library.label).join(file);
        if self.prebuilt {
            ensure!(
                finished.exists(),
                "{} has not been built",
                finished.display()
            );
            return Ok(finished);
        }
        let flags = link_argument(platform, library, file).filter(|_| kind == "cdylib");
        let mut built = Vec::new();
        for target in platform.targets() {
            cargo_rustc(library, platform, target, kind)?
                .args(["--locked", "--lib", "--package", library.package])
                .args(["--features", library.features, "--profile", library.profile])
                .args(["--crate-type", kind, "--"])
                .args(&flags)
                .run()?;
            let slice = output_folder(target, library.profile).join(file);
            if let Some(max_bytes) = library.max_bytes {
                check_size(&slice, max_bytes)?;
            }
            built.push(slice);
        }
        files::copy(&built[0], &finished)?;
        if platform == Platform::WindowsX64 && kind == "cdylib" {
            let import = if cfg!(windows) {
                format!("{file}.lib")
            } else {
                format!("lib{file}.a")
            };
            files::copy(
                built[0].with_file_name(&import),
                finished.with_file_name(&import),
            )?;
        }
        if platform == Platform::Macos {
            let mut universal = FatWriter::new();
            for slice in built {
                universal.add(fs::read(slice)?)?;
            }
            universal.write_to_file(&finished)?;
        }
        Ok(finished)
    }
}

/// Fails if a file is larger than this.
pub fn check_size(file: &Path, max_bytes: u64) -> Result<()> {
    let size = fs::metadata(file)?.len();
    ensure!(
        size <= max_bytes,
        "{} has {size} bytes, and may have {max_bytes}",
        file.display()
    );
    Ok(())
}

/// Builds the optimised, stripped C library for this machine. It asks cargo for just what CMake
/// does, so that the demo and the tests share one build.
pub fn host_library() -> Result<PathBuf> {
    let host = toolchain::host()?;
    build_shared_library(cargo().args(["rustc", "--release", "--target", &host]))?;
    let folder = files::target().join(host).join("release");
    let library = folder.join(host_library_name());
    if cfg!(target_os = "linux") {
        // Programs that link it look for it by this name.
        fs::remove_file(folder.join(soname())).ok();
        fs::hard_link(&library, folder.join(soname()))?;
    }
    Ok(library)
}

/// Finishes a `cargo rustc` command so that it builds the shared C library, and runs it.
pub fn build_shared_library(cargo_rustc: &mut Command) -> Result<()> {
    cargo_rustc.args(["--locked", "--lib", "--package", Library::C.package]);
    cargo_rustc.args(["--crate-type", "cdylib", "--"]);
    if cfg!(target_os = "linux") {
        cargo_rustc.arg(format!("-Clink-arg=-Wl,-soname,{}", soname()));
    }
    cargo_rustc.run()
}

/// The file name of the shared C library on this machine.
pub fn host_library_name() -> String {
    format!("{DLL_PREFIX}seeded_maze{DLL_SUFFIX}")
}

/// The name that Linux programs record for the C library.
pub fn soname() -> String {
    format!("libseeded_maze.so.{}", env!("CARGO_PKG_VERSION_MAJOR"))
}

/// Where cargo leaves what it has cross-built.
pub fn output_folder(target: &str, profile: &str) -> PathBuf {
    target_folder()
        .join(target)
        .join(if profile == "dev" { "debug" } else { profile })
}

/// `cargo rustc` for one target, with the linker that suits it on this machine.
fn cargo_rustc(library: &Library, platform: Platform, target: &str, kind: &str) -> Result<Command> {
    match (platform, library.web) {
        (Platform::Web, WebForm::PlainArchive) => return emscripten::plain_archive_rustc(),
        (Platform::Web, WebForm::SideModule) => return emscripten::side_module_rustc(),
        _ => {}
    }
    let mut cargo = toolchain::command_for(target, "cargo")?;
    let zig_target = match platform {
        Platform::LinuxX64 | Platform::LinuxArm64 => Some(format!("{target}.{OLDEST_GLIBC}")),
        Platform::Macos if !cfg!(target_os = "macos") => Some(target.to_owned()),
        _ => None,
    };
    if let Some(zig_target) = zig_target {
        let mut zigbuild = zigbuild()?.command("cargo-zigbuild");
        toolchain::prepare(&mut zigbuild, target)?;
        zigbuild.args(["rustc", "--target", &zig_target]);
        return Ok(zigbuild);
    }
    if target == ANDROID {
        cargo.env(cargo_variable(target, "linker"), android_linker()?);
    }
    if target == WINDOWS_MSVC && kind == "cdylib" {
        // Players need not have the Visual C++ runtime.
        cargo.env(
            cargo_variable(target, "rustflags"),
            "-Ctarget-feature=+crt-static",
        );
    }
    cargo.args(["rustc", "--target", target]);
    Ok(cargo)
}

fn link_argument(platform: Platform, library: &Library, file: &str) -> Option<String> {
    let argument = match platform {
        Platform::LinuxX64 | Platform::LinuxArm64 if library.name == Library::C.name => {
            format!("-soname,{}", soname())
        }
        Platform::Macos => format!("-install_name,@rpath/{file}"),
        Platform::AndroidArm64 => format!("-soname,{file},-z,max-page-size=16384"),
        _ => return None,
    };
    Some(format!("-Clink-arg=-Wl,{argument}"))
}
