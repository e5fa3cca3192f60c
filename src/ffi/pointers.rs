//! Every read and write through a caller's pointer.
//!
//! Each function here asks the same of its caller: a pointer is NULL, or it is valid for what its
//! type and count say until the exported call returns. A handle is one that this library made and
//! that has not been freed.
#![deny(unsafe_op_in_unsafe_fn)]

use std::alloc::Layout;
use std::ptr;

use super::c_types::c_char;
use crate::base::error::{Error, Result, ensure, error};
use crate::base::memory;

/// An opaque C type. A pointer to it really points to a `Core`.
pub(super) trait Handle {
    type Core;
}

/// A C struct that a core array can be lent as.
///
/// # Safety
/// It must have `Core`'s layout, which [`mirror!`] checks.
pub(super) unsafe trait Mirror {
    type Core;
}

/// Declares that a C struct is laid out as a core one, and fails to compile if it is not.
macro_rules! mirror {
    ($c:ty = $core:ty { $($field:ident),+ $(,)? }) => {
        const _: () = {
            assert!(size_of::<$c>() == size_of::<$core>() && align_of::<$c>() == align_of::<$core>());
            $(assert!(std::mem::offset_of!($c, $field) == std::mem::offset_of!($core, $field));)+
        };
        // SAFETY: the size, the alignment and each offset are checked above.
        unsafe impl $crate::ffi::pointers::Mirror for $c {
            type Core = $core;
        }
    };
}
pub(super) use mirror;

macro_rules! mirror_scalars {
    ($($scalar:ty),+) => {$(
        // SAFETY: a type has its own layout.
        unsafe impl Mirror for $scalar {
            type Core = Self;
        }
    )+};
}
mirror_scalars!(u8, u32, i32, f32);

#[cold]
fn null(name: &str) -> Error {
    error!(InvalidArgument, "{name} is NULL")
}

/// What a handle holds, or `None` for NULL.
pub(super) unsafe fn peek<'a, H: Handle>(handle: *const H) -> Option<&'a H::Core> {
    // SAFETY: a handle comes from `into_handle` or `lend_handle`, so it points to a live `Core`.
    unsafe { handle.cast::<H::Core>().as_ref() }
}

/// What a handle holds, or a refusal that names the parameter.
pub(super) unsafe fn handle<'a, H: Handle>(handle: *const H, name: &str) -> Result<&'a H::Core> {
    // SAFETY: this function asks what `peek` does.
    unsafe { peek(handle) }.ok_or_else(|| null(name))
}

/// The same, for a handle that the caller has promised not to share during the call.
pub(super) unsafe fn handle_mut<'a, H: Handle>(
    handle: *mut H,
    name: &str,
) -> Result<&'a mut H::Core> {
    // SAFETY: it points to a live `Core`, and nothing else uses it.
    unsafe { handle.cast::<H::Core>().as_mut() }.ok_or_else(|| null(name))
}

/// Moves a result to the heap, for [`free`] to drop.
pub(super) fn into_handle<H: Handle>(value: H::Core) -> Result<*mut H> {
    Ok(Box::into_raw(memory::boxed(value)?).cast())
}

/// A handle that lives as long as its owner, and that the caller does not free.
pub(super) fn lend_handle<H: Handle>(value: Option<&H::Core>) -> *const H {
    value.map_or(ptr::null(), |value| ptr::from_ref(value).cast())
}

pub(super) unsafe fn free<H: Handle>(handle: *mut H) {
    if !handle.is_null() {
        // SAFETY: it comes from `into_handle`, and is freed once.
        drop(unsafe { Box::from_raw(handle.cast::<H::Core>()) });
    }
}

/// Lends an array as a pointer and a count. No array, or an empty one, is NULL and 0.
pub(super) unsafe fn lend<M: Mirror>(items: Option<&[M::Core]>, count: *mut usize) -> *const M {
    let items = items.unwrap_or_default();
    // SAFETY: `count` is NULL or writable.
    unsafe { write_optional(count, items.len()) };
    if items.is_empty() {
        ptr::null()
    } else {
        items.as_ptr().cast()
    }
}

/// Lends a string in the same way, with no terminator.
pub(super) unsafe fn lend_text(text: Option<&str>, length: *mut usize) -> *const c_char {
    // SAFETY: this function asks what `lend` does.
    unsafe { lend::<u8>(text.map(str::as_bytes), length) }.cast()
}

/// A core value as its C struct.
pub(super) fn mirrored<M: Mirror>(value: M::Core) -> M
where
    M::Core: Copy,
{
    // SAFETY: `Mirror` promises the same layout, and a C struct's fields take any bits.
    unsafe { std::mem::transmute_copy(&value) }
}

/// Copies as many items as fit into the caller's buffer. A NULL buffer takes none.
pub(super) unsafe fn copy_out<T>(items: impl Iterator<Item = T>, buffer: *mut T, capacity: usize) {
    let capacity = if buffer.is_null() { 0 } else { capacity };
    for (index, item) in items.take(capacity).enumerate() {
        // SAFETY: the buffer has room for `capacity` items.
        unsafe { buffer.add(index).write_unaligned(item) };
    }
}

/// A caller's array. NULL with a count of 0 is empty.
pub(super) unsafe fn slice<'a, T>(items: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    ensure_array(items.addr(), count, Layout::new::<T>(), name)?;
    // SAFETY: it is not NULL, is aligned, and is readable for `count` items.
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

fn ensure_array(address: usize, count: usize, item: Layout, name: &str) -> Result<()> {
    ensure!(
        address != 0,
        InvalidArgument,
        "{name} is NULL, but its length is {count}"
    );
    ensure!(
        address.is_multiple_of(item.align()),
        InvalidArgument,
        "{name} is not aligned to {} bytes",
        item.align()
    );
    ensure!(
        count <= isize::MAX as usize / item.size(),
        LimitExceeded,
        "the length of {name} is {count}, more than memory can hold"
    );
    Ok(())
}

/// A caller's string, as any bytes.
pub(super) unsafe fn bytes<'a>(text: *const c_char, length: usize, name: &str) -> Result<&'a [u8]> {
    // SAFETY: this function asks what `slice` does.
    unsafe { slice(text.cast(), length, name) }
}

/// A caller's string, which must be UTF-8.
pub(super) unsafe fn text<'a>(text: *const c_char, length: usize, name: &str) -> Result<&'a str> {
    // SAFETY: this function asks what `bytes` does.
    let bytes = unsafe { bytes(text, length, name) }?;
    str::from_utf8(bytes).map_err(|fault| {
        let offset = fault.valid_up_to();
        error!(
            InvalidArgument,
            "{name} is not UTF-8: byte {offset} is {:#04x}", bytes[offset]
        )
    })
}

/// A copy of a caller's struct, or `None` for NULL.
pub(super) unsafe fn read_optional<T: Copy>(value: *const T) -> Option<T> {
    // SAFETY: it is not NULL, so it is readable.
    (!value.is_null()).then(|| unsafe { value.read_unaligned() })
}

/// A copy of a struct that the caller must give.
pub(super) unsafe fn read<T: Copy>(value: *const T, name: &str) -> Result<T> {
    // SAFETY: this function asks what `read_optional` does.
    unsafe { read_optional(value) }.ok_or_else(|| null(name))
}

/// Writes a result that the caller may not want.
pub(super) unsafe fn write_optional<T>(out: *mut T, value: T) {
    if !out.is_null() {
        // SAFETY: it is not NULL, so it is writable.
        unsafe { out.write_unaligned(value) };
    }
}

/// The bytes of a struct that has no padding, and whose fields take any bits.
pub(super) unsafe fn bytes_of<T>(value: &mut T) -> &mut [u8] {
    // SAFETY: with no padding every byte is initialised, and any write leaves a valid `T`.
    unsafe { std::slice::from_raw_parts_mut(ptr::from_mut(value).cast(), size_of::<T>()) }
}
