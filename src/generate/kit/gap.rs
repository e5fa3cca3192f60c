//! What the check of a kit reports.

use std::fmt;

use super::rules::Places;
use crate::base::error::Result;
use crate::base::limits::MAX_RESULT_BYTES;
use crate::base::output::Output;
use crate::grid::{Side, Sides};

/// A shape of cell or a module that can make a fill fail. It shows as a sentence for the designer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Gap {
    /// The cell's open sides, or the module's sides that have ports.
    pub openings: Sides,
    /// Where such a cell is not covered, or where the module may stand.
    pub places: Places,
    /// What is lacking.
    pub reason: GapReason,
    pub(crate) message: String,
}

/// What a kit lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GapReason {
    /// No module fits it.
    NoModule,
    /// Every module that fits it has a maximum count, so a large maze can use them up.
    OnlyLimited,
    /// Modules fit it, but none has the port pattern of any that fits some shape of neighbour.
    NoMatchingDoor {
        /// The side where the neighbour is.
        side: Side,
        /// The neighbour's open sides.
        neighbour: Sides,
    },
    /// No chain of matching ports joins a module to most of the kit, so no maze has both.
    Isolated {
        /// Its index in the kit.
        module: usize,
    },
}

impl Gap {
    pub(super) fn new(
        openings: Sides,
        places: Places,
        reason: GapReason,
        message: &dyn fmt::Display,
    ) -> Result<Self> {
        let mut out = Output::new("a gap's message", MAX_RESULT_BYTES);
        write!(out, "{message}")?;
        Ok(Self {
            openings,
            places,
            reason,
            message: out.into_text()?,
        })
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
