//! The buffer that JSON and pictures are written to.

use std::fmt;

use crate::base::error::{Result, ensure, error};

/// Bytes that grow fallibly, up to a limit. `write!` works on it, and gives the library's error.
pub(crate) struct Output {
    bytes: Vec<u8>,
    what: &'static str,
    limit: u64,
}

impl Output {
    /// A refusal calls the result `what`.
    pub fn new(what: &'static str, limit: u64) -> Self {
        Self {
            bytes: Vec::new(),
            what,
            limit,
        }
    }

    /// Makes room for bytes that are sure to come, so that too many are refused before any work.
    pub fn reserve(&mut self, more: u64) -> Result<()> {
        let (what, limit, length) = (self.what, self.limit, self.bytes.len() as u64);
        let needed = length.saturating_add(more);
        ensure!(
            needed <= limit,
            LimitExceeded,
            "{what} would take at least {needed} bytes, past the limit of {limit}"
        );
        if needed > self.bytes.capacity() as u64 {
            let capacity = needed.max(length + length / 2 + 256).min(limit);
            self.bytes.try_reserve_exact((capacity - length) as usize)?;
        }
        Ok(())
    }

    pub fn push_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.len() > self.bytes.capacity() - self.bytes.len() {
            self.reserve(bytes.len() as u64)?;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    pub fn push(&mut self, text: &str) -> Result<()> {
        self.push_bytes(text.as_bytes())
    }

    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) -> Result<()> {
        let mut sink = Sink {
            output: self,
            outcome: Ok(()),
        };
        // A failure is the sink's own, which it keeps.
        let _ = fmt::write(&mut sink, arguments);
        sink.outcome
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    pub fn into_text(self) -> Result<String> {
        let what = self.what;
        String::from_utf8(self.bytes).map_err(|_| error!(InvalidArgument, "{what} is not UTF-8"))
    }
}

/// Keeps the first failure, since `fmt`'s error cannot carry the library's.
struct Sink<'a> {
    output: &'a mut Output,
    outcome: Result<()>,
}

impl fmt::Write for Sink<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.outcome.is_ok() {
            self.outcome = self.output.push(text);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::error::ErrorKind;

    #[test]
    fn it_fills_up_to_its_limit_and_no_further() {
        let mut output = Output::new("the note", 1000);
        (0..250).for_each(|number| write!(output, "{number:4}").unwrap());
        let error = write!(output, "{}", 7).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::LimitExceeded);
        assert_eq!(
            error.message(),
            "the note would take at least 1001 bytes, past the limit of 1000"
        );
        assert_eq!(output.into_bytes().len(), 1000);
    }
}
