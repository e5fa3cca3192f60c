//! This machine's C compiler, as the `cc` crate finds it.

use crate::{files, toolchain};
use anyhow::{Context, Result};
use std::path::Path;
use std::process::Command;

/// A command that compiles one source file, with the library's headers, into a program.
pub fn command(source: &Path, program: &Path) -> Result<Command> {
    let host = toolchain::host()?;
    let compiler = cc::Build::new()
        .host(&host)
        .target(&host)
        .opt_level(2)
        .debug(false)
        .cargo_metadata(false)
        .include(files::root().join("include"))
        .try_get_compiler()?;
    let mut command = compiler.to_command();
    command
        .current_dir(program.parent().context("a program needs a folder")?)
        .arg(source);
    if compiler.is_like_msvc() {
        command.arg(format!("/Fe{}", program.display()));
    } else {
        command.arg("-o").arg(program);
    }
    Ok(command)
}
