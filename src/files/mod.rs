//! Levels as files: JSON both ways, and pictures.

pub(crate) mod json;
pub(crate) mod pictures;
