//! Godot and raylib from Debian's unstable suite, which share one copy of the libraries under them.

use crate::install;
use crate::process::{Run, command};
use anyhow::Result;
use std::path::{Path, PathBuf};

pub fn is_available() -> bool {
    Path::new("/etc/debian_version").exists()
}

/// The folder in the cache that `unstable.sh` has filled.
pub fn prefix() -> Result<PathBuf> {
    install::cached("debian-unstable", |prefix| {
        let script = "tools/xtask/src/unstable.sh";
        command("bash").arg(script).arg(prefix).run()
    })
}
