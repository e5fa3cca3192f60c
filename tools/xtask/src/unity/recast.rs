//! The program that bakes a NavMesh with Recast, on which Unity's builder is based.

use super::folder::path;
use crate::process::{Run, command};
use crate::{files, install};
use anyhow::Result;
use std::path::{Path, PathBuf};

const PACKAGE: &str = "librecast-dev";
const HEADER: &str = "/usr/include/recastnavigation/Recast.h";

/// Installs Recast, if it is missing.
pub fn install_recast() -> Result<()> {
    match Path::new(HEADER).exists() {
        true => Ok(()),
        // It has no program to look for, so its own name is what is missing.
        false => install::apt(&[PACKAGE], &[PACKAGE]),
    }
}

pub fn build() -> Result<PathBuf> {
    install::apt(&["c++"], &["g++"])?;
    install_recast()?;
    let program = files::scratch("unity-recast")?.join("bake");
    command("c++")
        .args(["-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror", "-o"])
        .arg(&program)
        .arg(path("DotNet~/Tests/bake.cpp"))
        .arg("-lRecast")
        .run()?;
    Ok(program)
}
