//! Where the package's sources are.

use crate::files;
use std::path::PathBuf;

/// The package's folder, relative to the root.
pub const FOLDER: &str = "bindings/unity";

pub fn path(inside: &str) -> PathBuf {
    files::root().join(FOLDER).join(inside)
}
