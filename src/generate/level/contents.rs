//! What stands on a level's cells. Each record is plain data, so that C can borrow the arrays.

use crate::base::error::Result;
use crate::base::memory;
use crate::generate::composition::Text;
use crate::grid::{Area, CellRef};

/// A room of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct LevelRoom {
    /// The cells that it covers.
    pub area: Area,
    /// Its name, or empty.
    pub name: Text,
}

/// A module that stands in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct LevelModule {
    /// The tiles that it covers.
    pub area: Area,
    /// Its id.
    pub id: Text,
    /// The scene or prefab that the kit names for it, or empty.
    pub scene: Text,
    /// Clockwise quarter-turns, seen from above, from 0 to 3.
    pub turn: u32,
}

/// A named tile of a module, where a game puts something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct LevelAnchor {
    /// Its tile.
    pub cell: CellRef,
    /// Unique within its module.
    pub id: Text,
    /// What the game puts there.
    pub kind: Text,
    /// The index of its module among the level's.
    pub module: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    pub rooms: Vec<LevelRoom>,
    pub modules: Vec<LevelModule>,
    pub anchors: Vec<LevelAnchor>,
    pub text: String,
}

impl Contents {
    pub fn text(&self, text: Text) -> &str {
        text.within(&self.text)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            rooms: memory::copied(&self.rooms)?,
            modules: memory::copied(&self.modules)?,
            anchors: memory::copied(&self.anchors)?,
            text: memory::owned(&self.text)?,
        })
    }
}
