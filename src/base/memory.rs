//! Allocation that fails with an error where the standard library's would abort.

use std::fmt;

use crate::base::error::Result;

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub(crate) fn filled<T: Copy>(value: T, count: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(count)?;
    items.resize(count, value);
    Ok(items)
}

pub(crate) fn copied<T: Copy>(source: &[T]) -> Result<Vec<T>> {
    let mut items = with_capacity(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

pub(crate) fn owned(text: &str) -> Result<String> {
    let mut copy = String::new();
    copy.try_reserve_exact(text.len())?;
    copy.push_str(text);
    Ok(copy)
}

pub(crate) fn collect<T>(source: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    try_collect(source.into_iter().map(Ok))
}

/// Collects until the first error.
pub(crate) fn try_collect<T>(source: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let source = source.into_iter();
    let mut items = with_capacity(source.size_hint().0)?;
    for item in source {
        items.try_push(item?)?;
    }
    Ok(items)
}

/// A box of one, which has the layout of a box of the value itself.
pub(crate) fn boxed<T>(value: T) -> Result<Box<[T; 1]>> {
    let mut slot = with_capacity(1)?;
    slot.push(value);
    Ok(slot.try_into().unwrap_or_else(|_| unreachable!()))
}

pub(crate) fn format(arguments: fmt::Arguments<'_>) -> Result<String> {
    struct Length(usize);
    impl fmt::Write for Length {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.len();
            Ok(())
        }
    }

    // Neither writer can fail.
    let (mut length, mut text) = (Length(0), String::new());
    let _ = fmt::write(&mut length, arguments);
    text.try_reserve_exact(length.0)?;
    let _ = fmt::write(&mut text, arguments);
    Ok(text)
}

pub(crate) trait TryPush<T> {
    fn try_push(&mut self, item: T) -> Result<()>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<()> {
        self.try_reserve(1)?;
        self.push(item);
        Ok(())
    }
}
