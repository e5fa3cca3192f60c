//! Where things are, and copying them about.

use anyhow::{Context, Result};
use fs_err as fs;
use std::env;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Asked at run time, so that a checkout still works after it is moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").expect("run this program as `cargo xtask`");
    Path::new(&xtask)
        .ancestors()
        .nth(2)
        .expect("xtask lives in tools/")
        .to_owned()
}

/// Cargo's target folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The folder for finished packages, created if need be.
pub fn dist() -> Result<PathBuf> {
    let dist = root().join("dist");
    fs::create_dir_all(&dist)?;
    Ok(dist)
}

/// The folder for downloaded tools, which all checkouts share.
pub fn cache() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base
        .context("set HOME or XDG_CACHE_HOME")?
        .join("seeded-maze"))
}

/// An empty folder of this name under the target folder.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = target().join("xtask").join(name);
    make_empty(&folder)?;
    Ok(folder)
}

/// Creates a folder, or empties it.
pub fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Copies a file, or a folder with all it holds, creating the folders above `to`.
pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if from.is_dir() {
        fs::create_dir_all(to)?;
        for entry in fs::read_dir(from)? {
            let entry = entry?;
            copy(entry.path(), to.join(entry.file_name()))?;
        }
    } else {
        fs::create_dir_all(to.parent().context("a file needs a folder")?)?;
        fs::copy(from, to)?;
    }
    Ok(())
}

/// Everything below a folder but the folders, relative to it and sorted.
pub fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            found.push(entry.path().strip_prefix(folder)?.to_owned());
        }
    }
    Ok(found)
}
