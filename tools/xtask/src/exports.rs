//! Checks that the library, the headers and the C tests agree on the set of functions.

use crate::declarations::{self, Kind, identifiers, without_comments};
use crate::files;
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use object::Object;
use object::read::archive::ArchiveFile;
use std::collections::BTreeSet;
use std::path::Path;

/// The names that a shared library exports.
pub fn of_library(library: &Path) -> Result<BTreeSet<String>> {
    let bytes = fs::read(library)?;
    let exports = object::File::parse(bytes.as_slice())?.exports()?;
    Ok(exports.iter().map(|export| c_name(export.name())).collect())
}

/// Mach-O puts an underscore before each C name.
fn c_name(symbol: &[u8]) -> String {
    String::from_utf8_lossy(symbol.strip_prefix(b"_").unwrap_or(symbol)).into_owned()
}

/// The functions that the header declares.
pub fn of_header() -> Result<BTreeSet<String>> {
    let functions = declarations::current()?
        .into_iter()
        .filter(|item| item.kind == Kind::Function);
    Ok(functions.map(|function| function.name).collect())
}

/// Fails unless a library exports the header's functions and nothing else.
pub fn check_library(library: &Path) -> Result<()> {
    let (exported, declared) = (of_library(library)?, of_header()?);
    ensure!(
        exported == declared,
        "{} differs from the header\n  only exported: {:?}\n  only declared: {:?}",
        library.display(),
        exported.difference(&declared).collect::<Vec<_>>(),
        declared.difference(&exported).collect::<Vec<_>>(),
    );
    Ok(())
}

/// Fails unless a static archive defines each of the header's functions, where a linker looks.
pub fn check_archive(archive: &Path) -> Result<()> {
    let (bytes, shown) = (fs::read(archive)?, archive.display());
    let index = ArchiveFile::parse(bytes.as_slice())?.symbols()?;
    let mut missing = of_header()?;
    for symbol in index.with_context(|| format!("{shown} has no index"))? {
        missing.remove(&c_name(symbol?.name()));
    }
    ensure!(missing.is_empty(), "{shown} does not define {missing:?}");
    println!("{shown} defines every function of the header");
    Ok(())
}

/// Fails unless each function in the header is used by a C test.
pub fn check_tested() -> Result<()> {
    let mut untested = of_header()?;
    let tests = files::root().join("c-tests");
    for file in files::below(&tests)? {
        let name = file.to_string_lossy();
        if name.starts_with("test_") && name.ends_with(".c") {
            for word in identifiers(&without_comments(&fs::read_to_string(tests.join(&file))?)) {
                untested.remove(word);
            }
        }
    }
    ensure!(
        untested.is_empty(),
        "no c-tests/test_*.c calls {untested:?}"
    );
    Ok(())
}

#[test]
fn the_cpp_header_wraps_every_function() -> Result<()> {
    let mut unwrapped = of_header()?;
    let header = fs::read_to_string(files::root().join("include/seeded_maze.hpp"))?;
    for word in identifiers(&without_comments(&header)) {
        unwrapped.remove(word);
    }
    ensure!(unwrapped.is_empty(), "seeded_maze.hpp lacks {unwrapped:?}");
    Ok(())
}
