//! The C and C++ tests on this machine: as they are, under valgrind, and with sanitizers.

use crate::cmake::{Tree, define, shared_cargo_folder};
use crate::cross::{MAX_LIBRARY_BYTES, build_shared_library, check_size, host_library_name};
use crate::process::{Run, cargo};
use crate::toolchain::{LINUX_X64, cargo_variable};
use crate::{exports, files, header, install, notices, unity};
use anyhow::Result;
use std::path::Path;

/// The CMake target that builds every test program, and the ctest label that runs them.
pub const PROGRAMS_TARGET: [&str; 2] = ["--target", "seeded_maze_test_programs"];
pub const PROGRAMS_LABEL: [&str; 2] = ["--label-regex", "^program$"];

/// Runs every test against the optimised libraries, and checks the header against them.
pub fn all() -> Result<()> {
    header::check()?;
    notices::check()?;
    let tree = build()?;
    tree.test().run()?;
    let library = tree.folder.join(host_library_name());
    check_size(&library, MAX_LIBRARY_BYTES)?;
    exports::check_library(&library)?;
    exports::check_tested()
}

/// Builds the libraries and the tests, as a user's CMake would.
pub fn build() -> Result<Tree> {
    build_for(&[])
}

/// The same tree, with its tests set to run through this command. Changing that compiles nothing.
fn build_for(launcher: &[&str]) -> Result<Tree> {
    let tree = Tree::new("host")?;
    let mut configure = tree.configure();
    if cfg!(unix) && !install::on_path("pkg-config") {
        let pkgconf = install::pip(&["pkgconf==2.4.3.post2"])?
            .prefix
            .join("pkgconf/.bin/pkgconf");
        configure.arg(define("PKG_CONFIG_EXECUTABLE", pkgconf));
    }
    configure.arg(with_detour()?).arg(shared_cargo_folder());
    configure.arg(define("SEEDED_MAZE_TEST_LAUNCHER", launcher.join(";")));
    configure.arg("-DCMAKE_BUILD_TYPE=RelWithDebInfo").run()?;
    tree.build().run()?;
    Ok(tree)
}

/// Runs one test program against an unoptimised library, which is quick to rebuild.
pub fn only(name: &str) -> Result<()> {
    let mut cargo = cargo();
    build_shared_library(cargo.args(["rustc"]))?;
    let tree = Tree::new("only")?;
    tree.configure()
        .args(against(&files::target().join("debug")))
        .arg(with_detour()?)
        .run()?;
    tree.build().args(["--target", name]).run()?;
    tree.test()
        .args(["--verbose", "--tests-regex", &format!("^{name}$")])
        .run()
}

/// Runs the test programs under valgrind, against the optimised library.
pub fn valgrind() -> Result<()> {
    install::apt(&["valgrind"], &["valgrind"])?;
    let launcher = [
        "valgrind",
        "--quiet",
        "--error-exitcode=1",
        "--leak-check=full",
        "--errors-for-leak-kinds=all",
        "--show-leak-kinds=all",
    ];
    build_for(&launcher)?
        .test()
        .env("RELOAD_ROUNDS", "10")
        .args(PROGRAMS_LABEL)
        .run()
}

/// Runs the test programs with the address and undefined-behaviour sanitizers. The library is
/// instrumented too, and keeps Rust's checks for overflow and for the misuse of pointers.
pub fn sanitizers() -> Result<()> {
    let mut cargo = cargo();
    // Rust's sanitizers are unstable; this lets the project's own compiler use them.
    cargo.env("RUSTC_BOOTSTRAP", "1");
    cargo.env(
        cargo_variable(LINUX_X64, "rustflags"),
        "-Zsanitizer=address -Zexternal-clangrt",
    );
    build_shared_library(cargo.args(["rustc", "--profile", "sanitize", "--target", LINUX_X64]))?;

    let flags = "-g -fsanitize=address,undefined -fno-sanitize-recover=all";
    let tree = Tree::new("sanitizers")?;
    tree.configure()
        .args(against(&files::target().join(LINUX_X64).join("sanitize")))
        .args([
            define("CMAKE_C_FLAGS", flags),
            define("CMAKE_CXX_FLAGS", flags),
        ])
        .run()?;
    tree.build().args(PROGRAMS_TARGET).run()?;
    tree.test().args(PROGRAMS_LABEL).run()
}

/// The CMake option that runs the Detour example on Linux, where Debian has a package of Detour.
fn with_detour() -> Result<String> {
    let is_linux = cfg!(target_os = "linux");
    if is_linux {
        unity::install_recast()?;
    }
    Ok(define("SEEDED_MAZE_TEST_DETOUR", is_linux.to_string()))
}

/// The CMake options that test the shared library in this folder.
fn against(folder: &Path) -> [String; 2] {
    [
        define("SEEDED_MAZE_PREBUILT_DIR", folder),
        define("SEEDED_MAZE_INSTALL", "OFF"),
    ]
}
