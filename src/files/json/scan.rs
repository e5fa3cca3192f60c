//! JSON's syntax, a token at a time.

use crate::base::error::{Error, Quoted, Result, error};
use crate::base::memory::TryPush;

/// A value that holds no others, or the bracket that opens one that does.
pub(super) enum Token<'t> {
    Null,
    Boolean(bool),
    /// As it is spelt.
    Number(&'t str),
    Text(Text<'t>),
    Open(Bracket),
}

/// What stands between a string's quotes. Its escapes are well formed.
pub(super) struct Text<'t> {
    spelling: &'t str,
    has_escapes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    Square,
    Curly,
}

pub(super) struct Scanner<'t> {
    text: &'t str,
    bytes_read: usize,
    /// Whether a bracket has just opened, so that no comma is due.
    is_first: bool,
    is_broken: bool,
}

impl<'t> Scanner<'t> {
    pub fn new(text: &'t str) -> Self {
        Self {
            text,
            bytes_read: 0,
            is_first: false,
            is_broken: false,
        }
    }

    /// Whether it has refused the syntax.
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    /// The line and the column of the last character read, as editors count them.
    pub fn position(&self) -> (usize, usize) {
        let read = self.text.char_indices().skip(1);
        let read = read.take_while(|&(offset, _)| offset < self.bytes_read);
        (self.text.chars().zip(read)).fold((1, 1), |(line, column), (before, _)| match before {
            '\n' => (line + 1, 1),
            _ => (line, column + 1),
        })
    }

    pub fn token(&mut self) -> Result<Token<'t>> {
        let next = self.peek_past_space();
        self.is_first = matches!(next, Some(b'[' | b'{'));
        match next {
            Some(b'"') => self.string().map(Token::Text),
            Some(b'-' | b'0'..=b'9') => self.number().map(Token::Number),
            Some(b'[') => self.word("[", Token::Open(Bracket::Square)),
            Some(b'{') => self.word("{", Token::Open(Bracket::Curly)),
            Some(b't') => self.word("true", Token::Boolean(true)),
            Some(b'f') => self.word("false", Token::Boolean(false)),
            Some(b'n') => self.word("null", Token::Null),
            _ => Err(self.broken("expected value")),
        }
    }

    /// Passes the comma before another item or key, or else the closing bracket.
    pub fn has_more(&mut self, bracket: Bracket) -> Result<bool> {
        let (closing, complaint) = match bracket {
            Bracket::Square => (b']', "expected a comma or \"]\""),
            Bracket::Curly => (b'}', "expected a comma or \"}\""),
        };
        let is_first = std::mem::take(&mut self.is_first);
        self.peek_past_space();
        if self.take(closing) {
            return Ok(false);
        }
        if !is_first && !self.take(b',') {
            return Err(self.broken(complaint));
        }
        match self.peek_past_space() == Some(closing) {
            true => Err(self.broken("trailing comma")),
            false => Ok(true),
        }
    }

    pub fn key(&mut self) -> Result<Text<'t>> {
        match self.peek_past_space() {
            Some(b'"') => self.string(),
            _ => Err(self.broken("expected a key in double quotes")),
        }
    }

    pub fn colon(&mut self) -> Result<()> {
        self.peek_past_space();
        self.expect(b':', "expected a colon")
    }

    /// Passes over a value of any depth. `open` is room for its brackets.
    pub fn skip(&mut self, open: &mut Vec<Bracket>) -> Result<()> {
        loop {
            if let Token::Open(bracket) = self.token()? {
                open.try_push(bracket)?;
            }
            while let Some(&bracket) = open.last()
                && !self.has_more(bracket)?
            {
                open.pop();
            }
            match open.last() {
                None => return Ok(()),
                Some(Bracket::Curly) => self.key().and_then(|_| self.colon())?,
                Some(Bracket::Square) => {}
            }
        }
    }

    pub fn end(&mut self) -> Result<()> {
        match self.peek_past_space() {
            None => Ok(()),
            Some(_) => Err(self.broken("trailing characters")),
        }
    }

    fn rest(&self) -> &'t [u8] {
        &self.text.as_bytes()[self.bytes_read..]
    }

    /// Passes bytes while `passes` holds, and counts them.
    fn take_while(&mut self, passes: impl Fn(&u8) -> bool) -> usize {
        let count = self.rest().iter().take_while(|byte| passes(byte)).count();
        self.bytes_read += count;
        count
    }

    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.rest().first() == Some(&byte);
        self.bytes_read += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, byte: u8, complaint: &str) -> Result<()> {
        match self.take(byte) {
            true => Ok(()),
            false => Err(self.broken(complaint)),
        }
    }

    fn peek_past_space(&mut self) -> Option<u8> {
        self.take_while(|byte| matches!(byte, b' ' | b'\n' | b'\r' | b'\t'));
        self.rest().first().copied()
    }

    fn word(&mut self, word: &str, token: Token<'t>) -> Result<Token<'t>> {
        if self.rest().starts_with(word.as_bytes()) {
            self.bytes_read += word.len();
            return Ok(token);
        }
        if word.as_bytes().starts_with(self.rest()) {
            self.bytes_read = self.text.len();
        }
        Err(self.broken("expected value"))
    }

    fn number(&mut self) -> Result<&'t str> {
        let start = self.bytes_read;
        self.take(b'-');
        if !self.take(b'0') {
            self.digits()?;
        } else if self.rest().first().is_some_and(u8::is_ascii_digit) {
            return Err(self.broken("a number may not start with 0"));
        }
        if self.take(b'.') {
            self.digits()?;
        }
        if self.take(b'e') || self.take(b'E') {
            let _ = self.take(b'+') || self.take(b'-');
            self.digits()?;
        }
        Ok(&self.text[start..self.bytes_read])
    }

    fn digits(&mut self) -> Result<()> {
        match self.take_while(u8::is_ascii_digit) {
            0 => Err(self.broken("expected a digit")),
            _ => Ok(()),
        }
    }

    fn string(&mut self) -> Result<Text<'t>> {
        self.bytes_read += 1;
        let (start, mut has_escapes) = (self.bytes_read, false);
        loop {
            self.take_while(|byte| !matches!(byte, b'"' | b'\\' | ..b' '));
            if self.take(b'"') {
                return Ok(Text {
                    spelling: &self.text[start..self.bytes_read - 1],
                    has_escapes,
                });
            }
            self.expect(b'\\', "a line break or a tab in a string must be escaped")?;
            has_escapes = true;
            self.bytes_read += match self.rest() {
                [b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => 1,
                [b'u', a, b, c, d, ..] if [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit) => 5,
                _ => return Err(self.broken("no such escape; a backslash is written \\\\")),
            };
        }
    }

    /// Refuses the next character, and quotes the line from there.
    #[cold]
    fn broken(&mut self, complaint: &str) -> Error {
        self.is_broken = true;
        let rest = &self.text[self.bytes_read..];
        let Some(line) = rest.lines().next() else {
            return error!(InvalidJson, "this is not JSON: the text ends too soon");
        };
        self.bytes_read += 1;
        let quote = Quoted(line);
        match ["//", "/*", "#"].iter().any(|it| line.starts_with(it)) {
            true => error!(
                InvalidJson,
                "JSON has no comments, but here is {quote}: remove it, or put it under a key that starts with \"_\""
            ),
            false => error!(InvalidJson, "this is not JSON: {complaint}, at {quote}"),
        }
    }
}

impl<'t> Text<'t> {
    /// The string that it spells, which is put in `room` if it has escapes.
    pub fn unescaped<'a>(&self, room: &'a mut String) -> Result<&'a str>
    where
        't: 'a,
    {
        if !self.has_escapes {
            return Ok(self.spelling);
        }
        room.clear();
        // No character is longer than its escape.
        room.try_reserve(self.spelling.len())?;
        let mut rest = self.spelling;
        while let Some((plain, escape)) = rest.split_once('\\') {
            let (character, length) = escaped(escape)?;
            room.push_str(plain);
            room.push(character);
            rest = &escape[length..];
        }
        room.push_str(rest);
        Ok(room)
    }
}

/// The character that the text after a backslash stands for, and the bytes that spell it.
fn escaped(text: &str) -> Result<(char, usize)> {
    let character = match text.as_bytes()[0] {
        b'b' => '\u{8}',
        b'f' => '\u{c}',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        b'u' => {
            let digits = [Some(&text[1..]), text[5..].strip_prefix("\\u")];
            let units = digits.into_iter().flatten();
            let units = units.filter_map(|digits| u16::from_str_radix(&digits[..4], 16).ok());
            return match char::decode_utf16(units).next() {
                Some(Ok(character)) => Ok((character, 6 * character.len_utf16() - 1)),
                _ => Err(error!(
                    InvalidJson,
                    "\\{} is half of a surrogate pair, and no character",
                    &text[..5]
                )),
            };
        }
        itself => itself.into(),
    };
    Ok((character, 1))
}
