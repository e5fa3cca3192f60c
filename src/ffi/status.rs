//! How a call reports failure.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use super::c_types::c_char;
use super::pointers::{Handle, into_handle, write_optional};
use crate::base::error::{ErrorKind, Result, ensure};

/// The call succeeded. Any other status is a failure, and later releases may add more.
pub const SMZ_OK: i32 = 0;
/// A pointer is NULL, a value is out of range, or content breaks a rule.
pub const SMZ_ERROR_INVALID_ARGUMENT: i32 = 1;
/// The input or the result would exceed one of the `SMZ_MAX_` limits.
pub const SMZ_ERROR_LIMIT_EXCEEDED: i32 = 2;
/// Out of memory.
pub const SMZ_ERROR_OUT_OF_MEMORY: i32 = 3;
/// The text is not JSON, or not of the expected shape.
pub const SMZ_ERROR_INVALID_JSON: i32 = 4;
/// A cell lies outside the grid.
pub const SMZ_ERROR_OUTSIDE_GRID: i32 = 5;
/// A cell is solid rock, so nothing can stand in it.
pub const SMZ_ERROR_SOLID_CELL: i32 = 6;
/// No path leads from one cell to the other.
pub const SMZ_ERROR_UNREACHABLE: i32 = 7;
/// The request is valid, but cannot be met: rooms, stairs or modules do not fit.
pub const SMZ_ERROR_DOES_NOT_FIT: i32 = 8;
/// A bug in the library was caught. The inputs are unharmed.
pub const SMZ_ERROR_INTERNAL: i32 = 9;

/// Why a call failed. The caller owns it, and may pass NULL instead.
#[repr(C)]
pub struct SmzError {
    /// What the call returned.
    pub status: i32,
    /// Null-terminated UTF-8 that names the value at fault. It is empty after a success.
    pub message: [c_char; 512],
}

fn status_of(kind: ErrorKind) -> i32 {
    match kind {
        ErrorKind::InvalidArgument => SMZ_ERROR_INVALID_ARGUMENT,
        ErrorKind::LimitExceeded => SMZ_ERROR_LIMIT_EXCEEDED,
        ErrorKind::OutOfMemory => SMZ_ERROR_OUT_OF_MEMORY,
        ErrorKind::InvalidJson => SMZ_ERROR_INVALID_JSON,
        ErrorKind::OutsideGrid => SMZ_ERROR_OUTSIDE_GRID,
        ErrorKind::SolidCell => SMZ_ERROR_SOLID_CELL,
        ErrorKind::Unreachable => SMZ_ERROR_UNREACHABLE,
        ErrorKind::DoesNotFit => SMZ_ERROR_DOES_NOT_FIT,
    }
}

/// As much of a text as fits, cut between characters.
pub(super) fn terminated(text: &str) -> [c_char; 512] {
    let mut message = [0; 512];
    let fitting = (0..message.len()).rfind(|&end| text.is_char_boundary(end));
    for (slot, byte) in message
        .iter_mut()
        .zip(text.bytes().take(fitting.unwrap_or(0)))
    {
        *slot = byte as c_char;
    }
    message
}

pub(super) unsafe fn report(error: *mut SmzError, status: i32, text: &str) -> i32 {
    let message = terminated(text);
    write_optional(error, SmzError { status, message });
    status
}

/// Runs the body of a fallible export, and turns its error or its panic into a status.
pub(super) unsafe fn guard(error: *mut SmzError, body: impl FnOnce() -> Result<()>) -> i32 {
    conclude(error, catch_unwind(AssertUnwindSafe(body)))
}

unsafe fn conclude(error: *mut SmzError, outcome: std::thread::Result<Result<()>>) -> i32 {
    match outcome {
        Ok(Ok(())) => {
            write_optional(
                error,
                SmzError {
                    status: SMZ_OK,
                    message: [0; 512],
                },
            );
            SMZ_OK
        }
        Ok(Err(refusal)) => report(error, status_of(refusal.kind()), refusal.message()),
        Err(panic) => {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            report(error, SMZ_ERROR_INTERNAL, text.unwrap_or("internal error"))
        }
    }
}

/// Guards an export that writes one value, and leaves `out` alone on failure.
pub(super) unsafe fn answer<T>(
    out: *mut T,
    error: *mut SmzError,
    body: impl FnOnce() -> Result<T>,
) -> i32 {
    guard(error, || {
        ensure!(!out.is_null(), InvalidArgument, "out is NULL");
        write_optional(out, body()?);
        Ok(())
    })
}

/// Guards an export that makes a handle, which is NULL on failure.
pub(super) unsafe fn create<H: Handle>(
    out: *mut *mut H,
    error: *mut SmzError,
    body: impl FnOnce() -> Result<H::Core>,
) -> i32 {
    write_optional(out, ptr::null_mut());
    answer(out, error, || into_handle(body()?))
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::base::error::error;

    fn outcome(body: impl FnOnce() -> Result<()>) -> (i32, String) {
        let mut error = SmzError {
            status: -1,
            message: [1; 512],
        };
        // SAFETY: `error` is writable, and the guard terminates its message.
        let (status, message) = unsafe {
            (
                guard(&mut error, body),
                CStr::from_ptr(error.message.as_ptr()),
            )
        };
        assert_eq!(status, error.status);
        (status, message.to_str().unwrap().to_owned())
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(
            outcome(|| panic!("broken")),
            (SMZ_ERROR_INTERNAL, "broken".to_owned())
        );
    }

    #[test]
    fn a_success_clears_the_message() {
        assert_eq!(outcome(|| Ok(())), (SMZ_OK, String::new()));
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let (_, message) = outcome(|| Err(error!(InvalidArgument, "{}", "🙂".repeat(200))));
        assert_eq!(message, "🙂".repeat(127));
    }
}
