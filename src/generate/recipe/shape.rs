//! The values of the keys that shape a dungeon.

use std::ops::BitOr;

use super::keys::{Field, Item, Setting, plain_field};
use crate::base::error::Result;
use crate::grid::{CellRef, ConnectorKind, Side};

/// How corridors are carved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Corridors grow from those that are there, as the recipe's `bias` says.
    #[default]
    GrowingTree,
    /// Walls open in random order: many short dead ends.
    Kruskal,
    /// Random walks: every maze is as likely as any other.
    Wilson,
    /// Recursive division: long straight walls, each with one gap.
    Division,
}

impl Algorithm {
    const ALL: [Self; 4] = [
        Self::GrowingTree,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
    ];
    pub(super) const NAMES: &[&str] = &["growingTree", "kruskal", "wilson", "division"];
}

plain_field!(Algorithm, |it| Setting::Int(*it as i32), |Setting::Int(
    it,
)| {
    Self::ALL[it as usize]
});

/// A set of the kinds of connector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectorKinds(u8);

impl ConnectorKinds {
    /// Stairs. Each two floors have one, whatever the set holds.
    pub const STAIR: Self = Self(1);
    /// Drops.
    pub const DROP: Self = Self(2);
    /// Jumps.
    pub const JUMP: Self = Self(4);
    /// All three.
    pub const ALL: Self = Self(7);

    /// The kind of connector `number`, from 0, of those that follow the stairs between two floors.
    pub(crate) fn after_stairs(self, number: usize) -> ConnectorKind {
        match (self.0 & Self::DROP.0 != 0, self.0 & Self::JUMP.0 != 0) {
            (false, false) => ConnectorKind::Stair,
            (true, false) => ConnectorKind::Drop,
            (false, true) => ConnectorKind::Jump,
            (true, true) => [ConnectorKind::Drop, ConnectorKind::Jump][number % 2],
        }
    }
}

impl BitOr for ConnectorKinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

plain_field!(
    ConnectorKinds,
    |kinds| Setting::Int(kinds.0.into()),
    |Setting::Int(mask)| Self(mask as u8)
);

/// Where a level starts or ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Endpoint {
    /// This cell.
    Cell(CellRef),
    /// The middle of the fixed room that has this name.
    Room(String),
    /// An exit on this side: of the top floor for the start, and of the bottom one for the goal.
    Exit(Side),
    /// For the goal alone: the cell of the bottom floor that is the most steps from the start.
    Farthest,
    /// For the goal alone: a cell that is from a minimum to a maximum of steps from the start.
    Steps([i32; 2]),
}

impl From<CellRef> for Endpoint {
    fn from(cell: CellRef) -> Self {
        Self::Cell(cell)
    }
}

impl Field for Endpoint {
    fn setting(&self) -> Setting<'_> {
        match self {
            Self::Farthest => Setting::Text(b"farthest"),
            _ => Setting::Structured,
        }
    }

    fn from_setting(setting: Setting<'_>) -> Result<Option<Self>> {
        Ok(setting.is_name("farthest").then_some(Self::Farthest))
    }
}

/// Where the stairs are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stairs {
    /// At dead ends of both floors. Straight flights stand anywhere.
    #[default]
    DeadEnds,
    /// Each far from the last, so that the way to the goal crosses every floor.
    Far,
    /// A stair leads down from each of these cells. Two floors that have none get one as usual.
    At(Vec<CellRef>),
}

impl Field for Stairs {
    fn setting(&self) -> Setting<'_> {
        match self {
            Self::DeadEnds => Setting::Text(b"deadEnds"),
            Self::Far => Setting::Text(b"far"),
            Self::At(_) => Setting::Structured,
        }
    }

    fn from_setting(setting: Setting<'_>) -> Result<Option<Self>> {
        let dead_ends = setting.is_name("deadEnds").then_some(Self::DeadEnds);
        Ok(dead_ends.or(setting.is_name("far").then_some(Self::Far)))
    }
}

/// A walled room that every seed's level has, such as an entrance hall or a boss's lair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FixedRoom {
    /// Not empty, and unlike any other's.
    pub name: String,
    /// Cells from west to east.
    pub width: i32,
    /// Cells from north to south.
    pub height: i32,
    /// Its floor. By default the start's room is on the top one, and the goal's on the bottom one.
    /// Any other is on the top one if it has `x` and `y`, and otherwise the seed chooses.
    pub layer: Option<i32>,
    /// Its westernmost column. By default the seed chooses.
    pub x: Option<i32>,
    /// Its northernmost row. By default the seed chooses.
    pub y: Option<i32>,
    /// The minimum and maximum of its doorways. The default is the recipe's `room_doors`.
    pub doors: Option<[i32; 2]>,
}

impl FixedRoom {
    /// A room that stands wherever the seed puts it.
    pub fn new(name: impl Into<String>, width: i32, height: i32) -> Self {
        Self {
            name: name.into(),
            width,
            height,
            layer: None,
            x: None,
            y: None,
            doors: None,
        }
    }

    /// Sets its floor.
    #[must_use]
    pub fn layer(mut self, layer: i32) -> Self {
        self.layer = Some(layer);
        self
    }

    /// Sets its north-western cell.
    #[must_use]
    pub fn at(mut self, x: i32, y: i32) -> Self {
        (self.x, self.y) = (Some(x), Some(y));
        self
    }

    /// Sets the minimum and maximum of its doorways.
    #[must_use]
    pub fn doors(mut self, min: i32, max: i32) -> Self {
        self.doors = Some([min, max]);
        self
    }
}

impl Item for FixedRoom {}
