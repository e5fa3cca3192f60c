//! Drives `serde_json`, hands each value to a reader as it streams past, and says where a fault is.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::base::error::{Error, ErrorKind, Quoted, Result, ensure, error};
use crate::base::limits::MAX_JSON_BYTES;
use crate::base::memory;

/// The value that the parser stands at. Nothing inside it has been read yet, so recursion is as
/// deep as the expected shape, whatever the file holds.
pub(crate) enum Value<'a> {
    Null,
    Boolean(bool),
    Number(f64),
    Text(&'a str),
    Array(&'a mut dyn Items),
    Object(&'a mut dyn Entries),
}

pub(crate) type Reader<'a> = &'a mut dyn FnMut(Value<'_>) -> Result<()>;

pub(crate) trait Items {
    /// Reads item number `index`, or returns `false` at the array's end.
    fn next(&mut self, index: usize, reader: Reader<'_>) -> Result<bool>;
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
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut parser = serde_json::Deserializer::from_str(text);
    let fault = &Fault {
        spare: memory::with_capacity(SPARE_BYTES)?.into(),
        ..Fault::default()
    };
    let outcome = Forward { reader, fault }.deserialize(&mut parser);
    outcome
        .and_then(|()| parser.end())
        .map_err(|cause| fault.located(fault.rise(&cause, format_args!("")), text))
}

/// Large enough that an allocator splits it for smaller blocks, once it is free.
const SPARE_BYTES: usize = 2048;

/// What is known of a failure while it rises through `serde`, whose errors cannot carry ours.
#[derive(Default)]
struct Fault {
    refusal: Cell<Option<Error>>,
    /// Whether the message should quote what stands there, as broken syntax has no other name.
    shows_text: Cell<bool>,
    /// The line of the innermost value, and how many bytes of that line had been read.
    position: Cell<Option<(usize, usize)>>,
    /// The keys and indices that lead to it, such as `.cells[2][0]`.
    path: Cell<String>,
    /// Freed at a refusal, since `serde_json` allocates to pass one on, even one for memory.
    spare: Cell<Vec<u8>>,
}

impl Fault {
    /// Takes a failure one `step` out from the value at fault.
    #[cold]
    fn rise(&self, cause: &dyn fmt::Display, step: fmt::Arguments<'_>) -> Error {
        let refusal = match self.refusal.take() {
            Some(refusal) if refusal.kind() == ErrorKind::OutOfMemory => return refusal,
            refusal => refusal,
        };
        // Behind `serde`'s traits, an error gives its position only in its text.
        let texts = memory::format(format_args!("{cause}")).and_then(|cause| {
            let path = memory::format(format_args!("{step}{}", self.path.take()))?;
            Ok((cause, path))
        });
        let (cause, path) = match texts {
            Ok(texts) => texts,
            Err(out_of_memory) => return out_of_memory,
        };
        let (syntax, position) = cause.rsplit_once(" at line ").unwrap_or((&cause, ""));
        let position = position
            .split_once(" column ")
            .and_then(|(line, bytes)| line.parse().ok().zip(bytes.parse().ok()));
        self.position.set(self.position.get().or(position));
        self.path.set(path);
        refusal.unwrap_or_else(|| {
            self.shows_text.set(!syntax.starts_with("EOF"));
            error!(InvalidJson, "this is not JSON: {syntax}")
        })
    }

    /// Adds the position, with its column in characters as editors count them.
    #[cold]
    fn located(&self, mut error: Error, text: &str) -> Error {
        let has_memory = error.kind() != ErrorKind::OutOfMemory;
        let Some((line, bytes)) = self.position.get().filter(|_| has_memory) else {
            return error;
        };
        let row = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let read = row.char_indices().take_while(|&(offset, _)| offset < bytes);
        let (column, (offset, _)) = (1_usize..).zip(read).last().unwrap_or((1, (0, ' ')));
        if self.shows_text.get() && bytes > 0 {
            error = error!(InvalidJson, "{error}, at {}", Quoted(&row[offset..]));
        }
        match self.path.take().trim_start_matches('.') {
            "" => error.within(format_args!("line {line} column {column}")),
            path => error.within(format_args!("line {line} column {column}, in {path}")),
        }
    }
}

/// Passes whatever value comes next to a reader.
struct Forward<'a, 'r> {
    reader: Reader<'r>,
    fault: &'a Fault,
}

impl Forward<'_, '_> {
    fn give<E: de::Error>(self, value: Value<'_>) -> Result<(), E> {
        (self.reader)(value).map_err(|refusal| {
            self.fault.refusal.set(Some(refusal));
            self.fault.spare.take();
            E::custom("")
        })
    }
}

impl<'de> DeserializeSeed<'de> for Forward<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Forward<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.give(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.give(Value::Boolean(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.give(Value::Number(value))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.give(Value::Text(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let fault = self.fault;
        self.give(Value::Array(&mut Inside::new(access, fault)))
    }

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let fault = self.fault;
        self.give(Value::Object(&mut Inside::new(access, fault)))
    }
}

/// The parser, inside an array or an object of a text that lives for `'de`.
struct Inside<'a, 'de, A> {
    access: A,
    fault: &'a Fault,
    text: std::marker::PhantomData<&'de str>,
}

impl<'a, A> Inside<'a, '_, A> {
    fn new(access: A, fault: &'a Fault) -> Self {
        Self {
            access,
            fault,
            text: std::marker::PhantomData,
        }
    }
}

impl<'de, A: SeqAccess<'de>> Items for Inside<'_, 'de, A> {
    fn next(&mut self, index: usize, reader: Reader<'_>) -> Result<bool> {
        let fault = self.fault;
        let item = self.access.next_element_seed(Forward { reader, fault });
        item.map(|item| item.is_some())
            .map_err(|cause| fault.rise(&cause, format_args!("[{index}]")))
    }
}

impl<'de, A: MapAccess<'de>> Entries for Inside<'_, 'de, A> {
    fn key(&mut self, reader: Reader<'_>) -> Result<bool> {
        let fault = self.fault;
        let key = self.access.next_key_seed(Forward { reader, fault });
        key.map(|key| key.is_some())
            .map_err(|cause| fault.rise(&cause, format_args!("")))
    }

    fn value(&mut self, name: &str, reader: Reader<'_>) -> Result<()> {
        let fault = self.fault;
        let value = self.access.next_value_seed(Forward { reader, fault });
        value.map_err(|cause| fault.rise(&cause, format_args!(".{name}")))
    }

    fn skip(&mut self) -> Result<()> {
        let skipped = self.access.next_value::<IgnoredAny>();
        skipped
            .map(drop)
            .map_err(|cause| self.fault.rise(&cause, format_args!("")))
    }
}
