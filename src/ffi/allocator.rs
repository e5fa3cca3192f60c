//! Memory from the host's own allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_void;
use std::hint::black_box;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use super::status::{SMZ_ERROR_INVALID_ARGUMENT, SMZ_OK, SmzError, report};
use crate::base::memory;

/// Gives `size` bytes at a multiple of `alignment`, or NULL if there are none. `size` is never 0,
/// and `alignment` is a power of two.
pub type SmzAllocate =
    Option<unsafe extern "C" fn(size: usize, alignment: usize, user: *mut c_void) -> *mut c_void>;

/// Takes back a block, which is never NULL, with the size and alignment that it was asked for with.
pub type SmzDeallocate = Option<
    unsafe extern "C" fn(block: *mut c_void, size: usize, alignment: usize, user: *mut c_void),
>;

/// Sends every allocation of the library to `allocate` and `deallocate`, which get `user` back.
/// Call it once, before any other function: it is refused after the library has allocated.
///
/// The two are called on whichever threads use the library, this call included, until the last
/// handle is freed. They must not call the library, throw or jump out. When `allocate` gives NULL,
/// the call that needed the memory fails with `SMZ_ERROR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_set_allocator(
    allocate: SmzAllocate,
    deallocate: SmzDeallocate,
    user: *mut c_void,
    error: *mut SmzError,
) -> i32 {
    // These messages take no memory, so that a slip does not make the next try too late.
    let outcome = match allocate.zip(deallocate) {
        Some((allocate, deallocate)) => install(Host {
            allocate,
            deallocate,
            user,
        }),
        None => Err("neither allocate nor deallocate may be NULL"),
    };
    match outcome {
        Ok(()) => report(error, SMZ_OK, ""),
        Err(message) => report(error, SMZ_ERROR_INVALID_ARGUMENT, message),
    }
}

struct Host {
    allocate: unsafe extern "C" fn(usize, usize, *mut c_void) -> *mut c_void,
    deallocate: unsafe extern "C" fn(*mut c_void, usize, usize, *mut c_void),
    user: *mut c_void,
}

// SAFETY: `user` is only handed back to the host, whose functions any thread may call.
unsafe impl Send for Host {}
// SAFETY: likewise.
unsafe impl Sync for Host {}

static HOST: OnceLock<Host> = OnceLock::new();

/// Where blocks come from. The first allocation settles it, so each goes back where it came from.
static SOURCE: AtomicU8 = AtomicU8::new(UNSETTLED);
const UNSETTLED: u8 = 0;
const FROM_SYSTEM: u8 = 1;
const FROM_HOST: u8 = 2;

fn install(host: Host) -> Result<(), &'static str> {
    let too_late =
        "the library has allocated already: set the allocator once, before any other call";
    HOST.set(host).map_err(|_| too_late)?;
    // An allocation settles the source, if it reaches `HostAllocator` at all.
    drop(black_box(memory::with_capacity::<u8>(1)));
    match SOURCE.load(Ordering::Acquire) {
        FROM_HOST => Ok(()),
        FROM_SYSTEM => Err(too_late),
        _ => Err(
            "other Rust code in this program has chosen the allocator: link seeded_maze before it, or as a shared library",
        ),
    }
}

fn host() -> Option<&'static Host> {
    let mut source = SOURCE.load(Ordering::Acquire);
    if source == UNSETTLED {
        let ours = HOST.get().map_or(FROM_SYSTEM, |_| FROM_HOST);
        let race = SOURCE.compare_exchange(UNSETTLED, ours, Ordering::AcqRel, Ordering::Acquire);
        source = race.err().unwrap_or(ours);
    }
    HOST.get().filter(|_| source == FROM_HOST)
}

/// The host's allocator if it has set one, and else the system's. Only the C library installs it.
/// Inlined wherever memory is freed, it would add a tenth to the library's size.
pub struct HostAllocator;

// SAFETY: the source never changes after the first block, and the header asks of the host what
// this trait does.
unsafe impl GlobalAlloc for HostAllocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match host() {
            Some(host) => (host.allocate)(layout.size(), layout.align(), host.user).cast(),
            None => System.alloc(layout),
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match host() {
            Some(host) => (host.deallocate)(block.cast(), layout.size(), layout.align(), host.user),
            None => System.dealloc(block, layout),
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if host().is_none() {
            return System.realloc(block, layout, size);
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        if !moved.is_null() {
            moved.copy_from_nonoverlapping(block, size.min(layout.size()));
            self.dealloc(block, layout);
        }
        moved
    }
}
