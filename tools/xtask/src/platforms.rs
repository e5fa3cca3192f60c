//! Showing that other platforms give the same bits, and pass the same C tests.

use crate::c_tests::{PROGRAMS_LABEL, PROGRAMS_TARGET};
use crate::cmake::{Tree, define};
use crate::cross::Library;
use crate::process::{Run, cargo, command};
use crate::toolchain::{self, ANDROID, LINUX_ARM64, WINDOWS_GNU, WINDOWS_MSVC};
use crate::{cross, exports, files, install};
use anyhow::{Result, ensure};
use fs_err as fs;
use std::process::Command;

pub const DIGEST: [&str; 3] = ["--locked", "--package", "seeded-maze-digest"];
const EXPECTED: &str = "tools/digest/expected.txt";

/// A platform whose programs run here under an emulator.
struct Emulated {
    name: &'static str,
    target: &'static str,
    cmake_system: &'static str,
    /// What its `gcc` and `g++` start with.
    compiler_prefix: &'static str,
    launcher: &'static [&'static str],
    program_link_flags: &'static str,
    program_suffix: &'static str,
    library: &'static str,
    /// Without it the digest and the C library share one optimised build of the core.
    needs_lto: bool,
}

const ARM64: Emulated = Emulated {
    name: "Linux ARM64 under QEMU",
    target: LINUX_ARM64,
    cmake_system: "Linux",
    compiler_prefix: "aarch64-linux-gnu",
    launcher: &["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
    program_link_flags: "",
    program_suffix: "",
    library: "libseeded_maze.so",
    needs_lto: false,
};

const WINDOWS: Emulated = Emulated {
    name: "Windows x64 under Wine",
    target: WINDOWS_GNU,
    cmake_system: "Windows",
    compiler_prefix: "x86_64-w64-mingw32",
    launcher: &["wine"],
    // Wine would not find MinGW's own DLLs.
    program_link_flags: "-static",
    program_suffix: ".exe",
    library: "seeded_maze.dll",
    // It drops an unused import of bcryptprimitives.dll, which Wine 8 lacks.
    needs_lto: true,
};

pub fn test() -> Result<()> {
    install::apt(
        &["aarch64-linux-gnu-g++", "qemu-aarch64", "wine"],
        &["g++-aarch64-linux-gnu", "qemu-user", "wine", "wine64"],
    )?;
    // The first start sets Wine up, which tests running side by side would race to do.
    with_wine_settings(&mut command("wineboot"))?.run()?;

    for platform in [ARM64, WINDOWS] {
        compare(platform.name, &platform.digest()?)?;
        platform.run_c_tests()?;
    }
    check_archive(WINDOWS_MSVC, "seeded_maze.lib")?;
    check_archive(ANDROID, "libseeded_maze.a")?;
    digest_here()
}

/// Checks the digest on this machine, unoptimised and optimised.
pub fn digest_here() -> Result<()> {
    // With the target named, the optimised core is the one that the C library was built from.
    let optimised = ["--release", "--target", &toolchain::host()?];
    for (profile, options) in [("dev", &[][..]), ("release", &optimised)] {
        let digest = cargo().arg("run").args(DIGEST).args(options).read()?;
        compare(&format!("this machine, {profile} profile"), &digest)?;
    }
    Ok(())
}

/// Fails unless a platform printed the expected digest.
pub fn compare(platform: &str, actual: &str) -> Result<()> {
    let expected = fs::read_to_string(files::root().join(EXPECTED))?;
    let marked = actual.lines().map(|line| {
        let differs = !expected.lines().any(|expected| expected == line);
        format!("{line}{}\n", if differs { "  <- differs" } else { "" })
    });
    ensure!(
        actual.lines().eq(expected.lines()),
        "{platform} does not give {EXPECTED}, but:\n{}",
        marked.collect::<String>()
    );
    println!("{platform}: {}", actual.lines().last().unwrap_or_default());
    Ok(())
}

/// Builds the static library for a target that nothing here can link for. Optimising it would show
/// no more.
fn check_archive(target: &str, file: &str) -> Result<()> {
    toolchain::command_for(target, "cargo")?
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .args(["rustc", "--locked", "--package", Library::C.package])
        .args(["--lib", "--crate-type", "staticlib", "--target", target])
        .run()?;
    exports::check_archive(&cross::output_folder(target, "dev").join(file))
}

fn with_wine_settings(command: &mut Command) -> Result<&mut Command> {
    fs::create_dir_all(files::cache()?)?;
    command
        .env("WINEPREFIX", files::cache()?.join("wine"))
        .env("WINEDEBUG", "-all");
    // Without this Wine offers to download Mono and Gecko.
    Ok(command.env("WINEDLLOVERRIDES", "mscoree,mshtml="))
}

impl Emulated {
    fn compiler(&self, name: &str) -> String {
        format!("{}-{name}", self.compiler_prefix)
    }

    fn prepare(&self, mut command: Command) -> Result<Command> {
        toolchain::prepare(&mut command, self.target)?;
        command.env("CARGO_PROFILE_RELEASE_LTO", self.needs_lto.to_string());
        Ok(command)
    }

    fn digest(&self) -> Result<String> {
        self.prepare(cargo())?
            .arg("rustc")
            .args(DIGEST)
            .args(["--bin", "digest", "--release", "--target", self.target])
            .args(["--", &format!("-Clinker={}", self.compiler("gcc"))])
            .run()?;
        let program = format!("digest{}", self.program_suffix);
        with_wine_settings(&mut command(self.launcher[0]))?
            .args(&self.launcher[1..])
            .arg(cross::output_folder(self.target, "release").join(program))
            .read()
    }

    /// Cross-builds with CMake, as a user would, and runs the test programs.
    fn run_c_tests(&self) -> Result<()> {
        let tree = Tree::new(self.target)?;
        self.prepare(tree.configure())?
            .arg(define("CMAKE_SYSTEM_NAME", self.cmake_system))
            .arg(define("CMAKE_C_COMPILER", self.compiler("gcc")))
            .arg(define("CMAKE_CXX_COMPILER", self.compiler("g++")))
            .arg(define("CMAKE_EXE_LINKER_FLAGS", self.program_link_flags))
            .arg(define(
                "CMAKE_CROSSCOMPILING_EMULATOR",
                self.launcher.join(";"),
            ))
            .arg(define("SEEDED_MAZE_RUST_TARGET", self.target))
            .arg(define(
                "SEEDED_MAZE_CARGO_TARGET_DIR",
                toolchain::target_folder(),
            ))
            .run()?;
        self.prepare(tree.build())?.args(PROGRAMS_TARGET).run()?;
        with_wine_settings(&mut tree.test())?
            .args(PROGRAMS_LABEL)
            .run()?;
        exports::check_library(&tree.folder.join(self.library))
    }
}
