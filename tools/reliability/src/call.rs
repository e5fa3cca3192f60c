//! Calling an export, and holding it to the rules that the header states for all of them.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr;
use std::time::{Duration, Instant};

use crate::c::*;
pub use crate::handle::{Handle, Owned};
use crate::heap::{Supply, Usage, metered};
use crate::journal::{conditions, note_call, note_result};

/// A status other than `SMZ_OK`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// An `SMZ_ERROR_`.
    pub status: i32,
    /// What the `SmzError` said.
    pub message: String,
}

/// What a fallible call gives.
pub type Outcome<T = ()> = Result<T, Refusal>;

/// For calls whose input is known to be good.
pub trait Sure: Sized {
    /// Panics at any refusal but one for size.
    fn sure(self) -> Self;
}

impl<T> Sure for Outcome<T> {
    #[track_caller]
    fn sure(self) -> Self {
        if let Err(refusal) = &self {
            let for_size = [SMZ_ERROR_OUT_OF_MEMORY, SMZ_ERROR_LIMIT_EXCEEDED];
            assert!(for_size.contains(&refusal.status), "{refusal:?}");
        }
        self
    }
}

fn once(export: &str, supply: Supply, call: &dyn Fn(*mut SmzError) -> i32) -> (Outcome, Usage) {
    let mut error = SmzError {
        status: -1,
        message: [1; 512],
    };
    let (status, usage) = metered(supply, || call(&mut error));
    assert_eq!(status, error.status, "{export}");
    let message = CStr::from_bytes_until_nul(bytes_of(&error.message)).expect(export);
    let message = message.to_str().expect(export).to_owned();
    assert_ne!(status, SMZ_ERROR_INTERNAL, "{export}: {message}");
    assert_eq!(status == SMZ_OK, message.is_empty(), "{export}: {message}");
    if status == SMZ_OK {
        return (Ok(()), usage);
    }
    assert_eq!(usage.held, 0, "{export} leaks when it says: {message}");
    (Err(Refusal { status, message }), usage)
}

/// Fails each allocation of a call in turn. An infallible one aborts the process.
fn starve(export: &str, mut supply: Supply, usage: Usage, call: &dyn Fn(*mut SmzError) -> i32) {
    for allocation in 0..usage.allocations {
        supply.runs_out_at = Some(allocation);
        let status = once(export, supply, call).0.map_err(|error| error.status);
        assert_eq!(
            status,
            Err(SMZ_ERROR_OUT_OF_MEMORY),
            "{export} without allocation {allocation}"
        );
    }
}

/// `keep` takes the result of a success, and the bytes that it holds.
fn fallible(
    export: &'static str,
    call: &dyn Fn(*mut SmzError) -> i32,
    keep: &mut dyn FnMut(isize),
) -> Outcome {
    let mut supply = Supply::AMPLE;
    supply.cap = conditions().cap.unwrap_or(supply.cap);
    let started = Instant::now();
    let (outcome, usage) = once(export, supply, call);
    note_call(export, outcome.is_ok(), usage, started.elapsed());
    match &outcome {
        Ok(()) => keep(usage.held),
        Err(refusal) => note_result(refusal.message.as_bytes()),
    }
    if (conditions().starves)(export, usage.allocations) {
        starve(export, supply, usage, call);
    }
    outcome
}

#[doc(hidden)]
pub fn create<H: Handle>(
    export: &'static str,
    call: &dyn Fn(*mut *mut H, *mut SmzError) -> i32,
) -> Outcome<Owned<H>> {
    let out = std::cell::Cell::new(ptr::null_mut());
    let call = |error| {
        out.set(ptr::dangling_mut());
        let status = call(out.as_ptr(), error);
        assert_eq!(status == SMZ_OK, !out.get().is_null(), "{export}");
        status
    };
    let mut owned = None;
    fallible(export, &call, &mut |bytes| {
        let handle = out.get();
        owned = Some(Owned { handle, bytes });
    })?;
    Ok(owned.expect("a success is kept"))
}

#[doc(hidden)]
pub fn answer<T: Copy>(
    export: &'static str,
    call: &dyn Fn(*mut T, *mut SmzError) -> i32,
) -> Outcome<T> {
    let mut outcome = Ok(());
    let value = written(|out| {
        outcome = fallible(export, &|error| call(out, error), &mut |bytes| {
            assert_eq!(bytes, 0, "{export} leaks");
        });
    });
    outcome.map(|()| value)
}

#[doc(hidden)]
pub fn change<H: Handle>(
    export: &'static str,
    owned: &mut Owned<H>,
    call: &dyn Fn(*mut H, *mut SmzError) -> i32,
) -> Outcome {
    let handle = owned.handle;
    fallible(export, &|error| call(handle, error), &mut |bytes| {
        owned.bytes += bytes;
    })
}

/// Changes a handle that `make` made for a grid, by a call that may allocate only the first time.
pub(crate) fn warmed<H: Handle>(
    export: &'static str,
    grid: &SmzGrid,
    (make, free): (Maker<H>, unsafe extern "C" fn(*mut H)),
    owned: &mut Owned<H>,
    call: &dyn Fn(*mut H, *mut SmzError) -> i32,
) -> Outcome {
    // Each failed allocation needs a handle that is still cold.
    answer(export, &|_: *mut (), error| {
        let mut cold = ptr::null_mut();
        // SAFETY: the grid is valid, and the handle is freed once.
        unsafe {
            let status = match make(grid, &mut cold, error) {
                SMZ_OK => call(cold, error),
                refused => refused,
            };
            free(cold);
            status
        }
    })?;
    let again = || call(owned.handle, ptr::null_mut());
    let grown = metered(Supply::AMPLE, again).1.held;
    assert_eq!(infallible(export, again), SMZ_OK, "{export}");
    owned.bytes += grown;
    Ok(())
}

type Maker<H> = unsafe extern "C" fn(*const SmzGrid, *mut *mut H, *mut SmzError) -> i32;

pub(crate) fn without_memory<T>(export: &'static str, call: impl FnOnce() -> T) -> (T, Usage) {
    let (result, usage) = metered(Supply::AMPLE, call);
    assert_eq!(usage.allocations, 0, "{export} has no status to fail with");
    note_call(export, true, usage, Duration::ZERO);
    (result, usage)
}

#[doc(hidden)]
pub fn infallible<T>(export: &'static str, call: impl FnOnce() -> T) -> T {
    without_memory(export, call).0
}

#[doc(hidden)]
pub fn written<T: Copy>(call: impl FnOnce(*mut T)) -> T {
    let mut value = MaybeUninit::zeroed();
    call(value.as_mut_ptr());
    // SAFETY: the header's structs take any bits.
    let value = unsafe { value.assume_init() };
    note_result(bytes_of(&[value]));
    value
}

#[doc(hidden)]
pub fn size_at<T>(_: *mut T) -> usize {
    size_of::<T>()
}

#[doc(hidden)]
pub fn lend<H, T>(_owner: &H, call: impl FnOnce(*mut usize) -> *const T) -> &[T] {
    let mut count = usize::MAX;
    let items = call(&mut count);
    if items.is_null() {
        assert_eq!(count, 0);
        return &[];
    }
    // SAFETY: the header lends it until its owner is freed.
    let items = unsafe { std::slice::from_raw_parts(items, count) };
    note_result(bytes_of(items));
    items
}

/// A handle that another has lent, unless it is NULL.
#[allow(clippy::not_unsafe_ptr_arg_deref)]
pub(crate) fn lent<H, T>(_owner: &H, handle: *const T) -> Option<&T> {
    // SAFETY: the header lends it until its owner is freed.
    unsafe { handle.as_ref() }
}

#[doc(hidden)]
pub fn copy<T: Copy>(call: impl Fn(*mut T, usize) -> usize) -> Vec<T> {
    let count = call(ptr::null_mut(), 0);
    let mut items = vec![written(|_| ()); count];
    assert_eq!(call(items.as_mut_ptr(), count), count);
    note_result(bytes_of(&items));
    items
}

/// The bytes of the header's structs, by which they are compared: they have no hidden padding.
pub fn bytes_of<T>(items: &[T]) -> &[u8] {
    // SAFETY: without padding, every byte is initialised.
    unsafe { std::slice::from_raw_parts(items.as_ptr().cast(), size_of_val(items)) }
}

/// An optional struct, as C takes it.
pub fn or_null<T>(value: &Option<T>) -> *const T {
    value.as_ref().map_or(ptr::null(), ptr::from_ref)
}

/// A string, as C takes it.
pub fn chars(text: &[u8]) -> *const std::ffi::c_char {
    text.as_ptr().cast()
}
