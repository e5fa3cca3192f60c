//! Hands each value to a reader as it streams past, and says where in the text a refusal is.

use std::fmt;

use super::scan::{Bracket, Scanner, Token};
use crate::base::error::{Error, Quoted, Result, ensure, error};
use crate::base::limits::MAX_JSON_BYTES;
use crate::base::memory;

/// Up to here an `f64` holds each whole number, however it is spelt.
pub(super) const EXACT_NUMBERS: u64 = 1_000_000_000_000_000;

/// The value that the parser stands at. Nothing inside it has been read yet, so recursion is as
/// deep as the expected shape, whatever the file holds.
pub(crate) enum Value<'a> {
    Null,
    Boolean(bool),
    Number(f64),
    /// A whole number past [`EXACT_NUMBERS`].
    LongNumber(i128),
    Text(&'a str),
    Array(&'a mut dyn Items),
    Object(&'a mut dyn Entries),
}

pub(crate) type Reader<'a> = &'a mut dyn FnMut(Value<'_>) -> Result<()>;

pub(crate) trait Items {
    /// Reads item number `index`, or returns `false` at the array's end.
    fn next(&mut self, index: usize, reader: Reader<'_>) -> Result<bool>;
    /// Passes over the next item instead, without recursion.
    fn skip(&mut self) -> Result<bool>;
}

pub(crate) trait Entries {
    /// Reads the next key, or returns `false` at the object's end.
    fn key(&mut self, reader: Reader<'_>) -> Result<bool>;
    /// Reads the value of that key, which is `name`.
    fn value(&mut self, name: &str, reader: Reader<'_>) -> Result<()>;
    /// Passes over the value instead, without recursion.
    fn skip(&mut self) -> Result<()>;
}

/// Gives a document's one value to `reader`.
pub(super) fn parse(json: &[u8], reader: Reader<'_>) -> Result<()> {
    let mut parser = Parser::new(json)?;
    parser.document(reader).map_err(|it| parser.locate(it))
}

/// Gives the value of one key to `reader`. A binding may have written the text from values of its
/// own language, so a refusal names the key and the path, and a line only for broken syntax.
pub(super) fn parse_key(name: &str, json: &[u8], reader: Reader<'_>) -> Result<()> {
    let mut parser = Parser::new(json)?;
    let outcome = parser.document(reader);
    outcome.map_err(|error| match parser.scanner.is_broken() {
        true => parser.locate(error).within(name),
        false => error.within(format_args!("{name}{}", parser.path)),
    })
}

fn text_of(json: &[u8]) -> Result<&str> {
    let length = json.len();
    ensure!(
        length <= MAX_JSON_BYTES,
        LimitExceeded,
        "the JSON has {length} bytes, past the limit of {MAX_JSON_BYTES}"
    );
    let text = str::from_utf8(json).map_err(|fault| {
        let offset = fault.valid_up_to();
        let line = 1 + json[..offset].iter().filter(|&&byte| byte == b'\n').count();
        error!(
            InvalidJson,
            "line {line}: JSON must be saved as UTF-8, but byte {offset} is {:#04x}", json[offset]
        )
    })?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

fn number<'a>(spelling: &str) -> Result<Value<'a>> {
    let whole = spelling.parse::<i64>().map(i128::from);
    match whole.or_else(|_| spelling.parse::<u64>().map(i128::from)) {
        Ok(long) if long.unsigned_abs() > EXACT_NUMBERS.into() => Ok(Value::LongNumber(long)),
        Ok(whole) => Ok(Value::Number(whole as i64 as f64)),
        Err(_) => match spelling.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Value::Number(number)),
            _ => Err(error!(
                InvalidJson,
                "the number {} is out of range",
                Quoted(spelling)
            )),
        },
    }
}

struct Parser<'t> {
    scanner: Scanner<'t>,
    /// The latest string that had escapes.
    unescaped: String,
    /// The open brackets of a value that is being passed over.
    skipped: Vec<Bracket>,
    /// The keys and indices that lead to a refused value, such as `.cells[2][0]`. It grows at its
    /// front, as the refusal makes its way out.
    path: String,
}

impl<'t> Parser<'t> {
    fn new(json: &'t [u8]) -> Result<Self> {
        Ok(Self {
            scanner: Scanner::new(text_of(json)?),
            unescaped: String::new(),
            skipped: Vec::new(),
            path: String::new(),
        })
    }

    fn document(&mut self, reader: Reader<'_>) -> Result<()> {
        self.give(reader)?;
        self.scanner.end()
    }

    /// A reader that accepts an array or an object must have read it to its end.
    fn give(&mut self, reader: Reader<'_>) -> Result<()> {
        reader(match self.scanner.token()? {
            Token::Null => Value::Null,
            Token::Boolean(value) => Value::Boolean(value),
            Token::Number(spelling) => number(spelling)?,
            Token::Text(text) => Value::Text(text.unescaped(&mut self.unescaped)?),
            Token::Open(Bracket::Square) => Value::Array(self),
            Token::Open(Bracket::Curly) => Value::Object(self),
        })
    }

    /// Notes that a refusal came from one `step` further in.
    #[cold]
    fn trace(&mut self, error: Error, step: fmt::Arguments<'_>) -> Error {
        match memory::format(format_args!("{step}{}", self.path)) {
            Ok(path) => self.path = path,
            Err(out_of_memory) => return out_of_memory,
        }
        error
    }

    /// Puts the line, the column and the path before the message.
    #[cold]
    fn locate(&self, error: Error) -> Error {
        let (line, column) = self.scanner.position();
        match self.path.trim_start_matches('.') {
            "" => error.within(format_args!("line {line} column {column}")),
            path => error.within(format_args!("line {line} column {column}, in {path}")),
        }
    }
}

impl Items for Parser<'_> {
    fn next(&mut self, index: usize, reader: Reader<'_>) -> Result<bool> {
        let has_more = self.scanner.has_more(Bracket::Square)?;
        if has_more {
            let given = self.give(reader);
            given.map_err(|error| self.trace(error, format_args!("[{index}]")))?;
        }
        Ok(has_more)
    }

    fn skip(&mut self) -> Result<bool> {
        let has_more = self.scanner.has_more(Bracket::Square)?;
        if has_more {
            self.scanner.skip(&mut self.skipped)?;
        }
        Ok(has_more)
    }
}

impl Entries for Parser<'_> {
    fn key(&mut self, reader: Reader<'_>) -> Result<bool> {
        let has_more = self.scanner.has_more(Bracket::Curly)?;
        if has_more {
            let key = self.scanner.key()?;
            reader(Value::Text(key.unescaped(&mut self.unescaped)?))?;
            self.scanner.colon()?;
        }
        Ok(has_more)
    }

    fn value(&mut self, name: &str, reader: Reader<'_>) -> Result<()> {
        let given = self.give(reader);
        given.map_err(|error| self.trace(error, format_args!(".{name}")))
    }

    fn skip(&mut self) -> Result<()> {
        self.scanner.skip(&mut self.skipped)
    }
}
