//! An allocator that counts what one call takes, and runs out when it is told to.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;

/// How much memory a call can have.
#[derive(Clone, Copy, Debug)]
pub struct Supply {
    /// The most bytes that it may hold at once.
    pub cap: isize,
    /// The allocation, counted from 0, that fails. From then on the call can have only what it
    /// has freed since, as in a process that has really run out.
    pub runs_out_at: Option<usize>,
}

impl Supply {
    /// All that the machine has.
    pub const AMPLE: Self = Self {
        cap: isize::MAX,
        runs_out_at: None,
    };
}

/// What a call did with the heap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// How often it asked for a block, or for one of another size.
    pub allocations: usize,
    /// Bytes taken, less bytes freed.
    pub held: isize,
    /// The most that `held` was.
    pub peak: isize,
}

thread_local! {
    static METER: Cell<Option<(Supply, Usage)>> = const { Cell::new(None) };
}

/// Runs `work` on this supply. Other threads are not affected.
pub fn metered<T>(supply: Supply, work: impl FnOnce() -> T) -> (T, Usage) {
    METER.set(Some((supply, Usage::default())));
    let result = work();
    let (_, usage) = METER.take().expect("meters do not nest");
    (result, usage)
}

/// Books a block's change of size, unless it is to be refused.
fn grant(old_size: usize, new_size: usize) -> bool {
    let Some((mut supply, mut usage)) = METER.get() else {
        return true;
    };
    let held = usage
        .held
        .saturating_add(new_size as isize - old_size as isize);
    let mut granted = true;
    if new_size > 0 && !std::thread::panicking() {
        if supply.runs_out_at == Some(usage.allocations) {
            supply.cap = usage.held;
        }
        usage.allocations += 1;
        // A host's allocator cannot shrink a block in place, so that too may fail.
        let is_shrinking = new_size < old_size;
        granted = held + if is_shrinking { old_size as isize } else { 0 } <= supply.cap;
    }
    if granted {
        usage.held = held;
        usage.peak = usage.peak.max(held);
    }
    METER.set(Some((supply, usage)));
    granted
}

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: each method returns NULL, or passes its arguments on to the system's allocator.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !grant(0, layout.size()) {
            return ptr::null_mut();
        }
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if !grant(0, layout.size()) {
            return ptr::null_mut();
        }
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        if !grant(layout.size(), new_size) {
            return ptr::null_mut();
        }
        // SAFETY: the caller's promises are the same.
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        grant(layout.size(), 0);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(block, layout) }
    }
}
