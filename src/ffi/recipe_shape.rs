//! The keys of a recipe that shape a dungeon, for those who want no JSON.
//!
//! `smz_recipe_set_text` sets the rest: a `mask` as lines, with a blank one between layers, `stairs`
//! as "deadEnds" or "far", and the `goal` as "farthest".

use super::c_types::c_char;
use super::grid::{SmzCellRef, convert_each};
use super::pointers::{handle_mut, read, slice, text};
use super::recipe::{SmzRange, SmzRecipe};
use super::status::{SmzError, guard};
use crate::base::error::{Quoted, Result, error};
use crate::base::memory;
use crate::generate::recipe::{Endpoint, FixedRoom, Stairs};

/// The endpoint is its `cell`.
pub const SMZ_ENDPOINT_CELL: u32 = 0;
/// It is the middle of the fixed room that `room` names.
pub const SMZ_ENDPOINT_ROOM: u32 = 1;
/// It is an exit on its `side`.
pub const SMZ_ENDPOINT_EXIT: u32 = 2;
/// It is a goal that is within its `steps` from the start.
pub const SMZ_ENDPOINT_STEPS: u32 = 3;

/// Where a level starts or ends. Only the fields that its kind names are read.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzEndpoint {
    /// A fixed room's name, in UTF-8.
    pub room: *const c_char,
    /// Its length in bytes.
    pub room_length: usize,
    /// An `SMZ_ENDPOINT_` kind.
    pub kind: u32,
    /// A cell.
    pub cell: SmzCellRef,
    /// Steps from the start.
    pub steps: SmzRange,
    /// An `SMZ_SIDE_`.
    pub side: u32,
    /// Padding, which is not read.
    pub reserved: u32,
}

impl SmzEndpoint {
    unsafe fn to_core(self) -> Result<Endpoint> {
        match self.kind {
            SMZ_ENDPOINT_CELL => Ok(Endpoint::Cell(self.cell.into())),
            SMZ_ENDPOINT_ROOM => {
                memory::owned(text(self.room, self.room_length, "room")?).map(Endpoint::Room)
            }
            SMZ_ENDPOINT_EXIT => self.side.try_into().map(Endpoint::Exit),
            SMZ_ENDPOINT_STEPS => Ok(Endpoint::Steps([self.steps.min, self.steps.max])),
            kind => Err(error!(
                InvalidArgument,
                "an endpoint's kind must be 0 (cell), 1 (room), 2 (exit) or 3 (steps), but is {kind}"
            )),
        }
    }
}

/// A fixed room's `corner.x` counts.
pub const SMZ_FIXED_ROOM_X: u32 = 1;
/// Its `corner.y` counts.
pub const SMZ_FIXED_ROOM_Y: u32 = 2;
/// Its `corner.layer` counts.
pub const SMZ_FIXED_ROOM_LAYER: u32 = 4;

/// A walled room that every seed's level has, such as an entrance hall or a boss's lair.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzFixedRoom {
    /// Its name, in UTF-8.
    pub name: *const c_char,
    /// Its length in bytes.
    pub name_length: usize,
    /// Cells from west to east.
    pub width: i32,
    /// Cells from north to south.
    pub height: i32,
    /// How many doorways it has, or 0 and 0 for the recipe's `roomDoors`.
    pub doors: SmzRange,
    /// `SMZ_FIXED_ROOM_` bits for the parts of `corner` that count. The seed chooses the others.
    pub given: u32,
    /// Its north-western cell.
    pub corner: SmzCellRef,
}

/// Sets the `key` "start" or "goal".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_endpoint(
    recipe: *mut SmzRecipe,
    key: *const c_char,
    key_length: usize,
    endpoint: *const SmzEndpoint,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let (recipe, endpoint) = (handle_mut(recipe, "recipe")?, read(endpoint, "endpoint")?);
        match text(key, key_length, "key")? {
            "start" => recipe.start = Some(endpoint.to_core()?),
            "goal" => recipe.goal = Some(endpoint.to_core()?),
            key => {
                return Err(error!(
                    InvalidArgument,
                    "only \"start\" and \"goal\" take an endpoint, not {}",
                    Quoted(key)
                ));
            }
        }
        Ok(())
    })
}

/// Replaces its `fixedRooms` with copies of these.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_fixed_rooms(
    recipe: *mut SmzRecipe,
    rooms: *const SmzFixedRoom,
    room_count: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let rooms = convert_each(slice(rooms, room_count, "rooms")?, "room", |room| {
            let name = memory::owned(text(room.name, room.name_length, "name")?)?;
            let given = |bit: u32, number: i32| (room.given & bit != 0).then_some(number);
            Ok(FixedRoom {
                layer: given(SMZ_FIXED_ROOM_LAYER, room.corner.layer),
                x: given(SMZ_FIXED_ROOM_X, room.corner.x),
                y: given(SMZ_FIXED_ROOM_Y, room.corner.y),
                doors: Some([room.doors.min, room.doors.max]).filter(|&it| it != [0, 0]),
                ..FixedRoom::new(name, room.width, room.height)
            })
        })?;
        handle_mut(recipe, "recipe")?.fixed_rooms = rooms;
        Ok(())
    })
}

/// Sets its `stairs` to lead down from these cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_stairs(
    recipe: *mut SmzRecipe,
    cells: *const SmzCellRef,
    cell_count: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let cells = slice(cells, cell_count, "cells")?.iter();
        handle_mut(recipe, "recipe")?.stairs =
            Stairs::At(memory::collect(cells.map(|&it| it.into()))?);
        Ok(())
    })
}
