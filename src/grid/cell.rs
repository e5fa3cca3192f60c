//! What a grid holds for each cell.

use super::Sides;

/// One cell: its walls, and the parts that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Cell {
    pub(crate) walls: Sides,
    pub(crate) flags: u8,
}

impl Cell {
    pub(crate) const CENTER: u8 = 1;
    pub(crate) const EXIT: u8 = 2;
    pub(crate) const SOLID: u8 = 4;
    pub(crate) const ROOM: u8 = 8;
    pub(crate) const CONNECTOR: u8 = 16;
    /// An open side leads off the grid or into a solid cell, so a search must look before it steps.
    pub(crate) const OPENS_OUT: u8 = 32;
    /// A spiral stair starts here.
    pub(crate) const STAIR_DOWN: u8 = 64;
    /// A drop or a jump starts here, or in rock, a stairwell leads down.
    pub(crate) const HOLE_DOWN: u8 = 128;

    /// A solid cell, which has all four walls.
    pub(crate) const ROCK: Self = Self {
        walls: Sides::ALL,
        flags: Self::SOLID,
    };

    pub(crate) const fn new(walls: Sides) -> Self {
        Self { walls, flags: 0 }
    }

    /// Its walls and whether it is rock, without the parts that it plays.
    pub(crate) const fn bare(self) -> Self {
        Self {
            flags: self.flags & Self::SOLID,
            ..self
        }
    }

    /// The sides that have a wall.
    pub const fn walls(self) -> Sides {
        self.walls
    }

    /// The sides that have none.
    pub fn openings(self) -> Sides {
        !self.walls
    }

    /// Whether it is its layer's centre.
    pub const fn is_center(self) -> bool {
        self.has(Self::CENTER)
    }

    /// Whether it is one of its layer's exits.
    pub const fn is_exit(self) -> bool {
        self.has(Self::EXIT)
    }

    /// Whether it is rock, so that nothing can stand in it.
    pub const fn is_solid(self) -> bool {
        self.has(Self::SOLID)
    }

    /// Whether it lies in a room.
    pub const fn is_in_room(self) -> bool {
        self.has(Self::ROOM)
    }

    /// Whether a connector starts or ends in it, or if it is rock, whether a stairwell takes it.
    /// A stack's single layers do not say so.
    pub const fn has_connector(self) -> bool {
        self.has(Self::CONNECTOR)
    }

    /// Whether a stairwell takes it.
    pub(crate) const fn is_stairwell(self) -> bool {
        self.is_solid() & self.has_connector()
    }

    /// Without an early exit, this vectorises.
    pub(crate) fn any_is_stairwell(cells: &[Self]) -> bool {
        cells.iter().fold(false, |any, it| any | it.is_stairwell())
    }

    /// Whether a stairwell takes it, and its floor is open to the layer below.
    pub(crate) const fn is_pit(self) -> bool {
        self.is_solid() & self.has(Self::HOLE_DOWN)
    }

    /// Whether it is solid, and no stairwell takes it.
    pub(crate) const fn is_rock(self) -> bool {
        self.is_solid() & !self.has_connector()
    }

    /// Whether exactly one side is open. An exit's opening counts.
    pub(crate) fn is_dead_end(self) -> bool {
        self.openings().len() == 1
    }

    pub(crate) const fn has(self, any_of: u8) -> bool {
        self.flags & any_of != 0
    }
}
