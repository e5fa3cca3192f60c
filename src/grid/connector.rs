//! The ways between layers.

use std::fmt;

use super::CellRef;
use crate::base::error::{Error, Result, ensure, error};

/// How a connector is travelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
#[non_exhaustive]
pub enum ConnectorKind {
    /// Both ways.
    Stair = 0,
    /// Downwards only.
    Drop = 1,
    /// Both ways, for those who may jump.
    Jump = 2,
}

impl ConnectorKind {
    pub(crate) const ALL: [Self; 3] = [Self::Stair, Self::Drop, Self::Jump];

    pub(crate) const NAMES: [&str; 3] = ["stair", "drop", "jump"];

    /// `"stair"`, `"drop"` or `"jump"`.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl TryFrom<u32> for ConnectorKind {
    type Error = Error;

    fn try_from(number: u32) -> Result<Self> {
        let kind = Self::ALL.get(number as usize).copied();
        kind.ok_or_else(|| {
            error!(
                InvalidArgument,
                "a connector's kind must be 0 (stair), 1 (drop) or 2 (jump), but is {number}"
            )
        })
    }
}

impl fmt::Display for ConnectorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A way from one layer to the one below. A stair whose ends lie in line, with only rock between
/// them on both floors, is a straight flight through those cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Connector {
    /// How it is travelled.
    pub kind: ConnectorKind,
    /// Its upper end.
    pub from: CellRef,
    /// Its lower end, on the next layer.
    pub to: CellRef,
}

impl Connector {
    pub(crate) fn ensure_leads_down(&self) -> Result<()> {
        let (upper, lower) = (self.from.layer, self.to.layer);
        ensure!(
            upper.checked_add(1) == Some(lower),
            InvalidArgument,
            "it must lead to the next layer down, but leads from layer {upper} to layer {lower}"
        );
        Ok(())
    }
}

/// A connector, seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Link {
    /// The index of the cell at this end.
    pub here: u32,
    /// The connector's place in its list.
    pub connector: u32,
    /// The index of the cell at the other end.
    pub there: u32,
}
