//! Compact JSON, written straight from the results.

use crate::base::error::Result;
use crate::base::limits::MAX_JSON_BYTES;
use crate::base::output::Output;

/// A type that can be written as a JSON value.
pub(crate) trait ToJson {
    fn write(&self, out: &mut Output) -> Result<()>;

    /// Whether an object leaves out a field that has this value.
    fn is_absent(&self) -> bool {
        false
    }
}

/// Writes a whole document.
pub(crate) fn to_json(document: &dyn ToJson) -> Result<String> {
    let mut out = Output::new("the JSON", MAX_JSON_BYTES as u64);
    document.write(&mut out)?;
    out.into_text()
}

/// Writes an object. Its keys are the library's own, and need no escaping.
pub(crate) fn object(out: &mut Output, fields: &[(&str, &dyn ToJson)]) -> Result<()> {
    let mut before_key = "\"";
    out.push("{")?;
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_absent()) {
        out.push(std::mem::replace(&mut before_key, ",\""))?;
        out.push(key)?;
        out.push("\":")?;
        value.write(out)?;
    }
    out.push("}")
}

/// Writes an array, with `write` for each item.
pub(crate) fn array<T>(
    out: &mut Output,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Output, T) -> Result<()>,
) -> Result<()> {
    let mut before_item = "";
    out.push("[")?;
    for item in items {
        out.push(std::mem::replace(&mut before_item, ","))?;
        write(out, item)?;
    }
    out.push("]")
}

/// A value that a closure writes.
pub(crate) fn with(write: impl Fn(&mut Output) -> Result<()>) -> impl ToJson {
    struct With<F>(F);
    impl<F: Fn(&mut Output) -> Result<()>> ToJson for With<F> {
        fn write(&self, out: &mut Output) -> Result<()> {
            self.0(out)
        }
    }
    With(write)
}

/// An [`array`] as a value, such as a field of an object.
pub(crate) fn each<T>(
    items: impl IntoIterator<Item = T> + Clone,
    write: impl Fn(&mut Output, T) -> Result<()>,
) -> impl ToJson {
    with(move |out| array(out, items.clone(), &write))
}

/// A field that is left out when it is `None`, where a bare `Option` is written as `null`.
pub(crate) struct Optional<T>(pub Option<T>);

impl<T: ToJson> ToJson for Optional<T> {
    fn write(&self, out: &mut Output) -> Result<()> {
        self.0.write(out)
    }

    fn is_absent(&self) -> bool {
        self.0.is_none()
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, out: &mut Output) -> Result<()> {
        match self {
            Some(value) => value.write(out),
            None => out.push("null"),
        }
    }
}

impl<T: ToJson + ?Sized> ToJson for &T {
    fn write(&self, out: &mut Output) -> Result<()> {
        T::write(self, out)
    }

    fn is_absent(&self) -> bool {
        T::is_absent(self)
    }
}

impl<T: ToJson> ToJson for [T] {
    fn write(&self, out: &mut Output) -> Result<()> {
        array(out, self, |out, item| item.write(out))
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write(&self, out: &mut Output) -> Result<()> {
        self.as_slice().write(out)
    }
}

impl ToJson for bool {
    fn write(&self, out: &mut Output) -> Result<()> {
        out.push(if *self { "true" } else { "false" })
    }
}

impl ToJson for str {
    fn write(&self, out: &mut Output) -> Result<()> {
        let needs_escape = |byte: &u8| matches!(byte, b'"' | b'\\' | ..b' ');
        out.push("\"")?;
        let mut rest = self.as_bytes();
        while let Some(place) = rest.iter().position(needs_escape) {
            out.push_bytes(&rest[..place])?;
            match b"\"\\\x08\x0c\n\r\t"
                .iter()
                .position(|&it| it == rest[place])
            {
                Some(short) => out.push_bytes(&[b'\\', b"\"\\bfnrt"[short]])?,
                None => write!(out, "\\u{:04x}", rest[place])?,
            }
            rest = &rest[place + 1..];
        }
        out.push_bytes(rest)?;
        out.push("\"")
    }
}

impl ToJson for i64 {
    fn write(&self, out: &mut Output) -> Result<()> {
        // Numbers are most of a document, and `write!` is slow to start.
        let (mut text, mut rest) = ([b'-'; 20], self.unsigned_abs());
        let mut start = text.len();
        while rest > 0 || start == text.len() {
            start -= 1;
            text[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        out.push_bytes(&text[start - usize::from(*self < 0)..])
    }
}

impl ToJson for i32 {
    fn write(&self, out: &mut Output) -> Result<()> {
        i64::from(*self).write(out)
    }
}

impl ToJson for u32 {
    fn write(&self, out: &mut Output) -> Result<()> {
        i64::from(*self).write(out)
    }
}

impl ToJson for usize {
    fn write(&self, out: &mut Output) -> Result<()> {
        (*self as i64).write(out)
    }
}

/// The fewest digits that read back as the same `f32`, so 0.2 is `0.2` and 13 is `13`.
impl ToJson for f32 {
    fn write(&self, out: &mut Output) -> Result<()> {
        const EXACT_INTEGERS: f32 = (1 << f32::MANTISSA_DIGITS) as f32;
        match self.abs() <= EXACT_INTEGERS && self.floor() == *self {
            true => (*self as i64).write(out),
            false if self.is_finite() => write!(out, "{self:?}"),
            false => out.push("null"),
        }
    }
}
