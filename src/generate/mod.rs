//! From a seed to cells and walls.

pub(crate) mod composition;
pub(crate) mod fingerprint;
pub(crate) mod kit;
pub(crate) mod layout;
pub(crate) mod stack;
