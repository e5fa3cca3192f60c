//! Building and running the C demo, with nothing but Rust and a C compiler.

use crate::process::{Run, command};
use crate::{c_compiler, cross, files};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;

pub fn run(size: &str, seed: &str) -> Result<()> {
    let library = cross::host_library()?;
    let folder = files::scratch("demo")?;
    let libraries = library.with_file_name("");
    if cfg!(windows) {
        // Windows looks for a library beside the program.
        files::copy(&library, folder.join(cross::host_library_name()))?;
    }

    let program = folder.join(format!("demo{EXE_SUFFIX}"));
    let mut compiler = c_compiler::command(&files::root().join("examples/demo.c"), &program)?;
    if cfg!(target_env = "msvc") {
        compiler.arg(library.with_extension("dll.lib"));
    } else {
        compiler.arg("-L").arg(&libraries).arg("-lseeded_maze");
    }
    if cfg!(unix) {
        compiler
            .args(["-Xlinker", "-rpath", "-Xlinker"])
            .arg(&libraries);
    }
    compiler.run()?;
    command(&program).args([size, seed]).arg(&folder).run()
}
