//! The C library: the core's exports, with the allocator that `smz_set_allocator` steers.
//!
//! It is a crate of its own so that Rust programs keep their allocator. That also makes it a member
//! of the static archive by itself, which a linker leaves out if another Rust library has brought one.

use seeded_maze::ffi::allocator::HostAllocator;

#[global_allocator]
static ALLOCATOR: HostAllocator = HostAllocator;
