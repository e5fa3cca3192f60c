//! What the program says: results, remarks, and complaints about how it was called.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::error::ErrorKind;

/// Prints a result, which ends with one line break.
pub fn print(result: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", result.trim_end_matches('\n'))
        .and_then(|()| out.flush())
        .context("cannot write the result")
}

/// Writes a line to standard error. That may be closed, and then there is nobody to tell.
pub fn remark(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A wrong call that the parser's own rules cannot tell.
pub fn wrong_call(message: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}
