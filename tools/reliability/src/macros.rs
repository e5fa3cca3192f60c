//! A macro for each shape of export.
//!
//! Each takes a call without its trailing `out`, `count` or `error`. The pointers in the other
//! arguments must be valid, as they must in C.

/// Calls an export that makes a handle.
#[macro_export]
macro_rules! create {
    ($export:ident($($argument:expr),* $(,)?)) => {
        $crate::call::create(stringify!($export), &|out, error| {
            // SAFETY: the arguments are valid, as the macro asks.
            unsafe { $export($($argument,)* out, error) }
        })
    };
}

/// Calls an export that writes one value, or may fail to.
#[macro_export]
macro_rules! answer {
    ($export:ident($($argument:expr),* $(,)?)) => {
        $crate::call::answer(stringify!($export), &|out, error| {
            // SAFETY: the arguments are valid, as the macro asks.
            unsafe { $export($($argument,)* out, error) }
        })
    };
}

/// Calls an export that gives only a status.
#[macro_export]
macro_rules! attempt {
    ($export:ident($($argument:expr),* $(,)?)) => {
        $crate::call::answer(stringify!($export), &|_: *mut (), error| {
            // SAFETY: the arguments are valid, as the macro asks.
            unsafe { $export($($argument,)* error) }
        })
    };
}

/// Calls an export that changes what a handle holds.
#[macro_export]
macro_rules! change {
    ($export:ident($owned:expr $(, $argument:expr)* $(,)?)) => {
        $crate::call::change(stringify!($export), $owned, &|handle, error| {
            // SAFETY: the arguments are valid, as the macro asks.
            unsafe { $export(handle, $($argument,)* error) }
        })
    };
}

/// Calls an export that has no status.
#[macro_export]
macro_rules! get {
    ($export:ident($($argument:expr),* $(,)?)) => {
        $crate::call::infallible(stringify!($export), || {
            // SAFETY: the arguments are valid, as the macro asks.
            #[allow(unused_unsafe)]
            unsafe { $export($($argument),*) }
        })
    };
}

/// Calls an export that has no status, and writes one value.
#[macro_export]
macro_rules! written {
    ($export:ident($($argument:expr),*)) => {
        $crate::call::written(|out| $crate::get!($export($($argument,)* out)))
    };
}

/// Calls an export that lends an array.
#[macro_export]
macro_rules! lend {
    ($export:ident($owner:expr $(, $argument:expr)*)) => {
        $crate::call::lend($owner, |count| $crate::get!($export($owner, $($argument,)* count)))
    };
}

/// Calls an export that copies an array.
#[macro_export]
macro_rules! copy {
    ($export:ident($($argument:expr),*)) => {
        $crate::call::copy(|buffer, room| $crate::get!($export($($argument,)* buffer, room)))
    };
}

/// Calls the `_init` of an option struct.
#[macro_export]
macro_rules! defaults {
    ($export:ident) => {
        $crate::call::written(|out| $crate::get!($export(out, $crate::call::size_at(out))))
    };
}
