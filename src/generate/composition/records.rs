//! What a composed maze reports. Each record is plain data, so that C can borrow the arrays.

use crate::base::error::Result;
use crate::grid::{Coord, Side};

/// A part of its owner's string. [`ComposedMaze::text`](crate::ComposedMaze::text) reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Text {
    /// Bytes before it.
    pub offset: u32,
    /// Bytes in it.
    pub length: u32,
}

impl Text {
    /// Adds `part` to the end of `whole`.
    pub(crate) fn appended(whole: &mut String, part: &str) -> Result<Self> {
        let (offset, length) = (whole.len() as u32, part.len() as u32);
        whole.try_reserve(part.len())?;
        whole.push_str(part);
        Ok(Self { offset, length })
    }

    /// This part of `whole`, or nothing if it belongs to another string.
    pub(crate) fn within(self, whole: &str) -> &str {
        let rest = whole.get(self.offset as usize..);
        rest.and_then(|rest| rest.get(..self.length as usize))
            .unwrap_or_default()
    }
}

/// The module that stands in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct PlacedModule {
    /// The module's id.
    pub id: Text,
    /// The scene that a kit names for it, or empty.
    pub scene: Text,
    /// The cell of the layout.
    pub cell: Coord,
    /// Its north-western tile.
    pub origin: Coord,
    /// Its index among the modules that were given, or in the kit.
    pub module: u32,
    /// Clockwise quarter-turns, seen from above, from 0 to 3. Only a kit turns modules.
    pub turn: u32,
}

/// An anchor of a placed module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ComposedAnchor {
    /// Unique within its placement.
    pub id: Text,
    /// What the game puts there.
    pub kind: Text,
    /// Its tile in the maze.
    pub tile: Coord,
    /// Its tile counted from its placement's origin.
    pub local: Coord,
    /// The index of its placement.
    pub placement: u32,
}

/// What became of a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum PortStatus {
    /// Its cell has a wall on that side, so it stays shut.
    Sealed = 0,
    /// It opens into the neighbouring module.
    Joined = 1,
    /// It opens to the outside.
    Exit = 2,
}

impl PortStatus {
    /// `"sealed"`, `"joined"` or `"exit"`.
    pub const fn name(self) -> &'static str {
        ["sealed", "joined", "exit"][self as usize]
    }
}

/// A port of a placed module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ComposedPort {
    /// Unique within its placement.
    pub id: Text,
    /// Its type.
    pub kind: Text,
    /// Its tile in the maze.
    pub tile: Coord,
    /// Its tile counted from its placement's origin.
    pub local: Coord,
    /// The index of its placement.
    pub placement: u32,
    /// The side that it faces.
    pub side: Side,
    /// Tiles from the western or northern end of that side.
    pub offset: i32,
    /// Whether it is open, and to what.
    pub status: PortStatus,
}

/// Two ports of one type that open into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Join {
    /// The index of the port that faces east or south.
    pub from: u32,
    /// The index of the port that faces it.
    pub to: u32,
}

/// Where a tile came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Provenance {
    /// The index of its placement.
    pub placement: u32,
    /// That placement's cell.
    pub cell: Coord,
    /// The tile counted from that placement's origin.
    pub local: Coord,
}
