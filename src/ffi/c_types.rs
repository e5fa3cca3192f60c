//! C's own types.

#[cfg(not(target_os = "unknown"))]
pub(super) use libc::c_char;
// Bare wasm32 has no C library, so `libc` is empty there.
#[cfg(target_os = "unknown")]
pub(super) use std::ffi::c_char;
