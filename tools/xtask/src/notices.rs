//! The licence notices of the crates that are linked into a library.

use crate::cross::Library;
use crate::files;
use crate::process::{Run, cargo};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

const PREAMBLE: &str = "\
Third-party notices

The libraries in this package contain the Rust standard library (copyright The Rust Project
Contributors, MIT OR Apache-2.0) and the crates below, unmodified. Each crate's source is
published under the name and version given.
";

/// The C library's notices are kept in the repository, so that CMake can install them.
const KEPT: &str = "cmake/THIRD-PARTY-NOTICES.txt";

pub fn write() -> Result<()> {
    Ok(fs::write(files::root().join(KEPT), text(&Library::C)?)?)
}

/// Fails unless the kept notices are those of today's dependencies.
pub fn check() -> Result<()> {
    ensure!(
        fs::read_to_string(files::root().join(KEPT))? == text(&Library::C)?,
        "{KEPT} is out of date: run `cargo xtask notices`"
    );
    Ok(())
}

/// The text of a third-party notices file for a library.
pub fn text(library: &Library) -> Result<String> {
    let linked = cargo()
        .args([
            "tree",
            "--locked",
            "--edges",
            "normal,no-proc-macro",
            "--prefix",
            "none",
        ])
        // One text serves every platform.
        .args(["--target", "all"])
        .args(["--package", library.package, "--features", library.features])
        .read()?;
    let linked: BTreeSet<_> = linked.lines().collect();
    let metadata = cargo()
        .args(["metadata", "--locked", "--format-version", "1"])
        .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut text = String::from(PREAMBLE);
    for package in metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        // The project's own crates are listed with their path, and so do not match.
        if linked.contains(title.as_str()) {
            let rule = "=".repeat(80);
            let (licence, source) = (field("license"), field("repository"));
            writeln!(
                text,
                "\n{rule}\n{title}\nLicence: {licence}\nSource: {source}"
            )?;
            text += &licence_files(&Path::new(field("manifest_path")).with_file_name(""))?;
        }
    }
    Ok(text.replace("\r\n", "\n"))
}

fn licence_files(folder: &Path) -> Result<String> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        names.insert(entry?.file_name().to_string_lossy().into_owned());
    }
    let mut text = String::new();
    for name in names {
        if ["LICEN", "COPY"]
            .iter()
            .any(|start| name.to_uppercase().starts_with(start))
        {
            write!(
                text,
                "\n--- {name} ---\n\n{}",
                fs::read_to_string(folder.join(&name))?
            )?;
        }
    }
    Ok(text)
}
