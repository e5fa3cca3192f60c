//! Putting the addon together.

use crate::cross::{Builds, Library, Platform, WebForm};
use crate::version::VERSION;
use crate::{archive, files, notices};
use anyhow::Result;
use fs_err as fs;
use std::path::{Path, PathBuf};

/// Where the addon's files are in a project.
const FOLDER: &str = "addons/seeded_maze";
/// The file by which Godot finds the addon.
pub const EXTENSION: &str = "addons/seeded_maze/seeded_maze.gdextension";

const LIBRARY: Library = Library {
    label: "godot",
    package: "seeded-maze-godot",
    name: "seeded_maze_godot",
    features: "",
    profile: "godot-package",
    max_bytes: Some(15_000_000),
    web: WebForm::SideModule,
};

const QUICK_LIBRARY: Library = Library {
    label: "godot-quick",
    profile: "godot",
    max_bytes: None,
    ..LIBRARY
};

/// The folder of the addon's sources, tests and demo.
pub fn source() -> PathBuf {
    files::root().join("bindings/godot")
}

/// Godot's feature tags for a platform, if the addon ships to it.
fn feature_tags(platform: Platform) -> Option<&'static str> {
    match platform {
        Platform::LinuxX64 => Some("linux.x86_64"),
        Platform::WindowsX64 => Some("windows.x86_64"),
        Platform::Macos => Some("macos"),
        Platform::AndroidArm64 => Some("android.arm64"),
        Platform::Web => Some("web.wasm32.nothreads"),
        Platform::LinuxArm64 | Platform::Ios => None,
    }
}

/// Whether the addon ships to any of the platforms asked for.
pub fn is_wanted(builds: &Builds) -> bool {
    let mut platforms = builds.platforms().into_iter();
    platforms.any(|platform| feature_tags(platform).is_some())
}

/// Writes `addons/` below `project`. The `.gdextension` file names just the libraries that are there.
fn write(project: &Path, builds: &Builds) -> Result<()> {
    let (source, addon) = (source(), project.join(FOLDER));
    files::copy(source.join("addon"), &addon)?;
    files::copy(files::root().join("LICENSE"), addon.join("LICENSE"))?;
    let notices = notices::text(&LIBRARY)?;
    fs::write(addon.join("THIRD-PARTY-NOTICES.txt"), notices)?;

    let library = if builds.quick { QUICK_LIBRARY } else { LIBRARY };
    let mut extension = fs::read_to_string(project.join(EXTENSION))?;
    for platform in builds.platforms() {
        if let Some(tags) = feature_tags(platform) {
            let file = format!("bin/{platform}/{}", platform.file_name(&library));
            files::copy(builds.library(&library, platform)?, addon.join(&file))?;
            extension += &format!("{tags} = \"{file}\"\n");
        }
    }
    Ok(fs::write(project.join(EXTENSION), extension)?)
}

/// Writes the addon's zip into a folder, and returns its path.
pub fn zip(folder: &Path, builds: &Builds) -> Result<PathBuf> {
    let contents = files::scratch("godot-package")?;
    write(&contents, builds)?;
    let zip = folder.join(format!("seeded-maze-godot-{VERSION}.zip"));
    archive::zip(&contents, &zip)?;
    Ok(zip)
}
