//! The tarball that Unity's Package Manager installs.

use super::folder::path;
use super::meta;
use crate::cross::{Builds, Library, Platform, WebForm};
use crate::version::VERSION;
use crate::{archive, emscripten, exports, files, notices};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use serde_json::Value;
use std::path::{Path, PathBuf};

const WEB_LIBRARY: Library = Library {
    label: "unity",
    web: WebForm::PlainArchive,
    ..Library::C
};

/// Unity has no desktop player for Linux on ARM64.
pub fn supports(platform: Platform) -> bool {
    platform != Platform::LinuxArm64
}

/// Writes the package to dist/.
pub fn package(builds: &Builds) -> Result<()> {
    let mut libraries = Vec::new();
    for platform in builds.platforms() {
        if platform == Platform::Web {
            let archive = builds.library(&WEB_LIBRARY, platform)?;
            exports::check_archive(&archive)?;
            emscripten::check_plain(&archive)?;
            libraries.push((platform, archive));
        } else if supports(platform) {
            libraries.push((platform, builds.library(&Library::C, platform)?));
        }
    }
    pack(&libraries, &files::dist()?)
}

/// Writes a package that holds these native libraries into a folder.
pub fn pack(libraries: &[(Platform, PathBuf)], destination: &Path) -> Result<()> {
    let manifest: Value = serde_json::from_str(&fs::read_to_string(path("package.json"))?)?;
    let name = manifest["name"]
        .as_str()
        .context("package.json has no name")?;
    ensure!(
        manifest["version"] == VERSION,
        "package.json has version {}, but the library has {VERSION}",
        manifest["version"]
    );
    // A missing `.meta` must be committed, not made afresh here.
    meta::check(&path(""))?;

    let staging = files::scratch("unity-package")?;
    let package = staging.join("package");
    for entry in fs::read_dir(path(""))? {
        let entry = entry?;
        let name = entry.file_name();
        if name != "DotNet~" && !name.to_string_lossy().starts_with('.') {
            files::copy(entry.path(), package.join(name))?;
        }
    }
    files::copy(files::root().join("LICENSE"), package.join("LICENSE.md"))?;
    let manual = package.join("Documentation~");
    files::copy(files::root().join("docs"), &manual)?;
    // The Package Manager opens the page of this name.
    files::copy(manual.join("unity.md"), manual.join("seeded-maze.md"))?;
    fs::write(
        package.join("Third Party Notices.md"),
        notices::text(&Library::C)?,
    )?;
    for (platform, library) in libraries {
        let folder = package.join("Plugins").join(platform.to_string());
        let plugin = folder.join(platform.file_name(&Library::C));
        files::copy(library, &plugin)?;
        meta::write_plugin(&package, &plugin, *platform)?;
    }
    meta::write_missing(&package)?;
    meta::check(&package)?;
    archive::tar_gz(&staging, &destination.join(format!("{name}-{VERSION}.tgz")))
}
