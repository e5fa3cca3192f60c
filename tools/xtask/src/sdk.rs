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
        tree.configure()
            .arg(define(
                "SEEDED_MAZE_PREBUILT_DIR",
                libraries(builds, platform)?,
            ))
            .arg(define("SEEDED_MAZE_RUST_TARGET", platform.targets()[0]))
            .args(["-DSEEDED_MAZE_TESTS=OFF", "-DCMAKE_INSTALL_LIBDIR=lib"])
            .arg("-DCMAKE_SIZEOF_VOID_P=8")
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
    let library = builds.library(&Library::C, platform)?;
    if !matches!(platform, Platform::Macos | Platform::Ios) {
        exports::check_library(&library)?;
    }
    Ok(builds.archive(&Library::C, platform)?.with_file_name(""))
}
