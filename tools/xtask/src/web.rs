//! Showing that Emscripten gives the same bits, and passes the same C tests, under Node.

use crate::cmake::{Tree, define};
use crate::emscripten::Emscripten;
use crate::platforms::{self, DIGEST};
use crate::process::{Run, cargo, command};
use crate::toolchain::{self, EMSCRIPTEN};
use crate::{cross, exports};
use anyhow::Result;
use std::process::Command;

/// Emscripten ships its C library built for unoptimised programs, and its C++ library built without
/// exceptions, which the tests throw only themselves. Any other kind would take it minutes to build.
const QUICK_LINK: [&str; 6] = [
    "-O0",
    "-nostdlibxx",
    "-lc++-noexcept",
    "-lc++abi",
    "-lunwind",
    "-lexceptions.js",
];

pub fn test() -> Result<()> {
    let emscripten = Emscripten::install()?;
    let prepare = |mut command: Command| {
        emscripten.expose_to(&mut command);
        toolchain::prepare(&mut command, EMSCRIPTEN).map(|()| command)
    };

    let tree = Tree::new(EMSCRIPTEN)?;
    prepare(tree.configure())?
        .args(emscripten.cmake_options())
        .arg(define("CMAKE_EXE_LINKER_FLAGS", QUICK_LINK.join(" ")))
        .arg(define(
            "SEEDED_MAZE_CARGO_TARGET_DIR",
            toolchain::target_folder(),
        ))
        .run()?;
    prepare(tree.build())?.run()?;
    prepare(tree.test())?.run()?;
    exports::check_archive(&tree.folder.join("libseeded_maze.a"))?;

    // With the archive's profile, the core is built already.
    prepare(cargo())?
        .arg("rustc")
        .args(DIGEST)
        .args(["--bin", "digest", "--profile", "static"])
        .args(["--target", EMSCRIPTEN, "--"])
        .args(QUICK_LINK.map(|option| format!("-Clink-arg={option}")))
        .arg("-Clink-arg=-sALLOW_MEMORY_GROWTH")
        .run()?;
    let program = cross::output_folder(EMSCRIPTEN, "static").join("digest.js");
    let digest = command(emscripten.node()).arg(program).read()?;
    platforms::compare("Emscripten under Node", &digest)
}
