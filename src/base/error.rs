//! The library's one error type.

use std::collections::TryReserveError;
use std::fmt;
use std::ops::RangeInclusive;

use crate::base::memory;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for a program to act on. [`Error`]'s text has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is out of range, or content breaks a rule.
    InvalidArgument,
    /// The input or the result would pass one of the [`limits`](crate::limits).
    LimitExceeded,
    /// Memory could not be reserved.
    OutOfMemory,
    /// The text is not JSON, or not of the expected shape.
    InvalidJson,
    /// A cell lies outside the grid.
    OutsideGrid,
    /// A cell is solid, so nothing can stand in it.
    SolidCell,
    /// No path leads from one cell to the other.
    Unreachable,
    /// The request is well formed, but nothing meets it: rooms, stairs or modules do not fit.
    DoesNotFit,
}

/// A refusal, with a message that names the value at fault.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    /// One pointer, which keeps every `?` in the library short. `None` is for running out of
    /// memory, which must be told without any.
    refusal: Option<Box<[(ErrorKind, String); 1]>>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: fmt::Arguments<'_>) -> Self {
        let refusal = memory::format(message).and_then(|message| memory::boxed((kind, message)));
        Self {
            refusal: refusal.ok(),
        }
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.refusal
            .as_ref()
            .map_or(ErrorKind::OutOfMemory, |refusal| refusal[0].0)
    }

    /// One line for a person to read.
    pub fn message(&self) -> &str {
        self.refusal
            .as_ref()
            .map_or("out of memory", |refusal| &refusal[0].1)
    }

    /// Puts `place: ` before the message, unless there is no memory to do it with.
    #[cold]
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        match self.kind() {
            ErrorKind::OutOfMemory => self,
            kind => Self::new(kind, format_args!("{place}: {self}")),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self { refusal: None }
    }
}

/// Builds an [`Error`] from an [`ErrorKind`] variant and a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::base::error::Error::new($crate::base::error::ErrorKind::$kind, format_args!($($message)+))
    };
}

/// Returns an [`Error`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $kind:ident, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::base::error::error!($kind, $($message)+));
        }
    }};
}

pub(crate) use {ensure, error};

pub(crate) fn ensure_in_range(name: &str, value: i32, range: RangeInclusive<i32>) -> Result<()> {
    let (least, most) = (*range.start(), *range.end());
    if most == i32::MAX {
        ensure!(
            value >= least,
            InvalidArgument,
            "{name} must be at least {least}, but is {value}"
        );
    }
    ensure!(
        range.contains(&value),
        InvalidArgument,
        "{name} must be from {least} to {most}, but is {value}"
    );
    Ok(())
}

pub(crate) fn ensure_positive(name: &str, value: f32) -> Result<()> {
    ensure!(
        value.is_finite() && value > 0.0,
        InvalidArgument,
        "{name} must be finite and positive, but is {value:?}"
    );
    Ok(())
}

/// Shows a user's text in quotes, cut short so that the rest of a message survives it.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_BYTES: usize = 64;
        f.write_str("\"")?;
        for (offset, character) in self.0.char_indices() {
            match character {
                _ if offset >= MOST_BYTES => return f.write_str("...\""),
                _ if character.is_control() => write!(f, "{}", character.escape_default())?,
                _ => write!(f, "{character}")?,
            }
        }
        f.write_str("\"")
    }
}
