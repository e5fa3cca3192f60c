//! The project's version.

/// The version that the library and all its packages carry.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
