//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use seeded_maze::limits::MAX_JSON_BYTES;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file, or standard input for `-`, and parses it. A refusal names the file.
pub fn read<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, E>,
) -> Result<T> {
    let parsed = contents(path).and_then(|bytes| parse(bytes).map_err(Into::into));
    parsed.with_context(|| match is_standard_input(path) {
        true => "standard input".to_owned(),
        false => path.display().to_string(),
    })
}

fn contents(path: &Path) -> Result<Vec<u8>> {
    const LIMIT: u64 = MAX_JSON_BYTES as u64;
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        ensure!(
            length <= LIMIT,
            "it has {length} bytes, past the limit of {LIMIT}"
        );
        bytes.try_reserve_exact(length as usize)?;
        Box::new(file)
    };
    // A pipe has no length to ask for.
    let mut source = source.take(LIMIT);
    source.read_to_end(&mut bytes)?;
    let is_whole = source.into_inner().read(&mut [0])? == 0;
    ensure!(is_whole, "it runs past the limit of {LIMIT} bytes");
    Ok(bytes)
}

/// Writes a file whole or not at all, so that a failure leaves an existing one as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        // A link stays a link, and what it leads to is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().context("it is not a file")?;
        let mut draft =
            tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(existing) = fs::metadata(&target) {
            ensure!(existing.is_file(), "it is not a file");
            ensure!(!existing.permissions().readonly(), "it is read-only");
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(target).map_err(|failure| failure.error)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
