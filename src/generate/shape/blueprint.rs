//! Where a level's rooms, doorways, exits, ends and reserved stairs are.

use super::ground::Ground;
use crate::grid::{Area, Cell, CellRef, Connector, Side, clear_room, set_wall};

pub(crate) struct Blueprint {
    pub(super) ground: Ground,
    /// Floor after floor, and on each the fixed ones first.
    pub(super) rooms: Vec<PlannedRoom>,
    pub(super) doorways: Vec<Doorway>,
    pub(super) exits: Vec<(CellRef, Side)>,
    /// From the top down.
    pub(super) connectors: Vec<Connector>,
    pub(super) start: CellRef,
    /// `None` until a stage that needs the corridors chooses it, or if the exits are the goals.
    pub(super) goal: Option<CellRef>,
}

impl Blueprint {
    /// Takes out the walls inside rooms, and those of their doorways.
    pub(super) fn open_rooms(&self, cells: &mut [Cell]) {
        let size = self.ground.size;
        for room in &self.rooms {
            clear_room(size, cells, room.area);
        }
        for doorway in &self.doorways {
            set_wall(size, cells, doorway.inside, doorway.side, false);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct PlannedRoom {
    pub area: Area,
    /// Its place among the recipe's fixed rooms, if it is one.
    pub fixed: Option<usize>,
    /// The minimum and maximum of its doorways, if it has walls.
    pub doors: Option<[i32; 2]>,
}

/// An opening in a walled room. One between two rooms is listed for each.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    pub room: usize,
    pub inside: CellRef,
    pub side: Side,
    /// Whether it is there to make a loop, rather than to be on the way to somewhere.
    pub is_loop: bool,
}
