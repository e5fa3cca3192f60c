use godot::prelude::*;
use seeded_maze::{Edit, WallEdit};

use crate::answer::{Answer, refusal};
use crate::convert::{AsCore, each, side};

/// A change to one wall, which the cell behind it shares: a door, or a wall that breaks.
///
/// [method SeededMazeLevel.edited] takes these, as do layouts and stacks.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeWallEdit {
    edit: WallEdit,
}

#[godot_api]
impl SeededMazeWallEdit {
    /// Returns the edit that takes a wall out. A [param side] is [constant SeededMaze.NORTH] or the
    /// like.
    #[func]
    fn open(cell: Vector3i, side: i64) -> Answer<Gd<Self>> {
        Self::new(cell, side, true)
    }

    /// Returns the edit that puts a wall in.
    #[func]
    fn close(cell: Vector3i, side: i64) -> Answer<Gd<Self>> {
        Self::new(cell, side, false)
    }
}

impl SeededMazeWallEdit {
    fn new(cell: Vector3i, mask: i64, open: bool) -> Answer<Gd<Self>> {
        let edit = WallEdit::new(cell.core(), side(mask)?, open);
        Ok(Gd::from_object(Self { edit }))
    }
}

/// A change of a cell to solid rock, or back, for [method SeededMazeLevel.edited].
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeRockEdit {
    edit: Edit,
}

#[godot_api]
impl SeededMazeRockEdit {
    /// Returns the edit that turns rock into a cell with four walls. Open those next.
    #[func]
    fn dig(cell: Vector3i) -> Gd<Self> {
        let edit = Edit::Dig(cell.core());
        Gd::from_object(Self { edit })
    }

    /// Returns the edit that turns a cell into rock. The start, the goal and the ends of connectors
    /// are refused.
    #[func]
    fn fill(cell: Vector3i) -> Gd<Self> {
        let edit = Edit::Fill(cell.core());
        Gd::from_object(Self { edit })
    }
}

pub fn level_edits(edits: &AnyArray) -> Answer<Vec<Edit>> {
    let convert = |(index, edit): (usize, Variant)| {
        let wall = edit.try_to::<Gd<SeededMazeWallEdit>>();
        let rock = edit.try_to::<Gd<SeededMazeRockEdit>>();
        match (wall, rock) {
            (Ok(wall), _) => Ok(wall.bind().edit.into()),
            (_, Ok(rock)) => Ok(rock.bind().edit),
            _ => Err(refusal!(
                "edits[{index}] must be a SeededMazeWallEdit or a SeededMazeRockEdit, but is {edit}"
            )),
        }
    };
    edits.iter_shared().enumerate().map(convert).collect()
}

pub fn wall_edits(edits: &AnyArray) -> Answer<Vec<WallEdit>> {
    each("edits", edits, |edit: Gd<SeededMazeWallEdit>| {
        Ok(edit.bind().edit)
    })
}
