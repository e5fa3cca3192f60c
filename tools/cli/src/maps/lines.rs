//! A text file as the numbered lines of its map.

use std::fmt::Display;

use anyhow::{Context, Error, Result, anyhow};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    /// Without trailing spaces.
    pub text: &'a str,
}

impl Line<'_> {
    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub fn fault(&self, cause: impl Display) -> Error {
        anyhow!("line {}: {cause}", self.number)
    }

    /// `column` counts from 0.
    pub fn fault_at(&self, column: usize, cause: impl Display) -> Error {
        anyhow!("line {}, column {}: {cause}", self.number, column + 1)
    }
}

pub fn text_of(bytes: &[u8]) -> Result<&str> {
    let text = str::from_utf8(bytes).context("it is neither a PNG picture nor UTF-8 text")?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

/// The lines from the first that has something on it to the last.
pub fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.trim_end().lines()) {
        let text = text.trim_end();
        let line = Line { number, text };
        if let Some((column, symbol)) = text.chars().enumerate().find(|it| it.1.is_control()) {
            let cause = format!(
                "{symbol:?} cannot be part of a map: use spaces, and end lines with LF or CRLF"
            );
            return Err(line.fault_at(column, cause));
        }
        if !lines.is_empty() || !text.is_empty() {
            lines.try_reserve(1)?;
            lines.push(line);
        }
    }
    Ok(lines)
}
