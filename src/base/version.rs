//! The library's versions.

/// The library's version.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The version of the rules by which a seed gives a level.
pub const SEED_CONTRACT_VERSION: u32 = 1;
