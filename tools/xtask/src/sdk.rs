//! The C SDKs: for each platform, what `cmake --install` would put in a prefix.

use crate::cmake::{Tree, define};
use crate::cross::{Builds, Library, Platform};
use crate::process::Run;
use crate::version::VERSION;
use crate::{archive, exports, files, notices};
use anyhow::Result;
use std::path::PathBuf;

pub fn package(builds: &Builds) -> Result<()> {
    notices::check()?;
    for platform in builds.platforms() {
        let name = format!("seeded-maze-sdk-{VERSION}-{platform}");
        let stage = files::scratch(&format!("sdk-{platform}"))?;
        let prefix = stage.join(&name);

        let tree = Tree::new(&format!("sdk-{platform}"))?;
        files::make_empty(&tree.folder)?;
        // `find_package` refuses a package that was made for another size.
        let pointer_bytes = if platform == Platform::Web { "4" } else { "8" };
        tree.configure()
            .arg(define(
                "SEEDED_MAZE_PREBUILT_DIR",
                libraries(builds, platform)?,
            ))
            .arg(define("SEEDED_MAZE_RUST_TARGET", platform.targets()[0]))
            .args(["-DSEEDED_MAZE_TESTS=OFF", "-DCMAKE_INSTALL_LIBDIR=lib"])
            .arg(define("CMAKE_SIZEOF_VOID_P", pointer_bytes))
            .run()?;
        tree.build().run()?;
        tree.install(&prefix)?;

        match platform {
            Platform::WindowsX64 => archive::zip(&stage, &files::dist()?.join(name + ".zip"))?,
            _ => archive::tar_gz(&stage, &files::dist()?.join(name + ".tar.gz"))?,
        }
    }
    Ok(())
}

/// Builds a platform's libraries and returns the folder that holds them.
fn libraries(builds: &Builds, platform: Platform) -> Result<PathBuf> {
    let archive = builds.archive(&Library::C, platform)?;
    let library = builds.library(&Library::C, platform)?;
    // A macOS file holds two libraries, which the checks cannot read.
    if platform != Platform::Macos {
        exports::check_archive(&archive)?;
        if library != archive {
            exports::check_library(&library)?;
        }
    }
    Ok(archive.with_file_name(""))
}
