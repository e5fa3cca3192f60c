//! Doors, their keys, and the zones into which they cut a level.

use super::grid::{SmzCellRef, SmzGrid, cell_ref};
use super::pointers::{Handle, free, handle, lend, mirror, peek, slice};
use super::status::{SmzError, answer, create};
use crate::grid::{Door, DoorKey, DoorKind, DoorTry, Grid, Side, Zones};

/// A door that anyone opens, from either side.
pub const SMZ_DOOR_PLAIN: u32 = 0;
/// A door that its key opens, from either side.
pub const SMZ_DOOR_LOCKED: u32 = 1;
/// A door that looks like a wall. Whoever finds it opens it, from either side.
pub const SMZ_DOOR_SECRET: u32 = 2;
/// A door that is first opened from its own cell, and then stays open.
pub const SMZ_DOOR_SHORTCUT: u32 = 3;
/// A door that is passed only from its own cell.
pub const SMZ_DOOR_ONE_WAY: u32 = 4;

/// The zone of rock.
pub const SMZ_ZONE_NONE: u32 = 4294967295;

const _: () = assert!(
    SMZ_DOOR_PLAIN == DoorKind::Plain as u32
        && SMZ_DOOR_LOCKED == DoorKind::Locked as u32
        && SMZ_DOOR_SECRET == DoorKind::Secret as u32
        && SMZ_DOOR_SHORTCUT == DoorKind::Shortcut as u32
        && SMZ_DOOR_ONE_WAY == DoorKind::OneWay as u32
        && SMZ_ZONE_NONE == Zones::NONE
);

/// A door. It stands in an opening and changes no wall: whether it is shut is the game's state.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzDoor {
    /// Its own cell, or the northern or western one of several.
    pub cell: SmzCellRef,
    /// The `SMZ_SIDE_` of that cell on which it stands.
    pub side: u32,
    /// The cells that it spans, counted east or south.
    pub width: i32,
    /// An `SMZ_DOOR_` kind.
    pub kind: u32,
    /// The `id` of the keys that open it if it is locked, and otherwise 0.
    pub key: u32,
}
mirror!(
    SmzDoor = Door {
        cell,
        side,
        width,
        kind,
        key
    }
);

/// A key, which the player picks up on entering its cell.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzDoorKey {
    /// Where it lies.
    pub cell: SmzCellRef,
    /// It opens the locked doors whose `key` is this.
    pub id: u32,
    /// 1 for a small key, which the first door that it opens uses up, and otherwise 0.
    pub consumed: u8,
    /// Zero.
    pub reserved: [u8; 3],
}
mirror!(
    SmzDoorKey = DoorKey {
        cell,
        id,
        consumed,
        reserved
    }
);

/// Lends the doors. A door's place in this array is its number everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_doors(grid: *const SmzGrid, count: *mut usize) -> *const SmzDoor {
    lend(peek(grid).map(Grid::doors), count)
}

/// Lends the keys to the locked doors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_keys(
    grid: *const SmzGrid,
    count: *mut usize,
) -> *const SmzDoorKey {
    lend(peek(grid).map(Grid::keys), count)
}

/// Writes the number of the door on one `SMZ_SIDE_` of a cell, from whichever side of the door it
/// is asked. It writes -1 if there is none, as outside the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_door_at(
    grid: *const SmzGrid,
    cell: *const SmzCellRef,
    side: u32,
    out: *mut i32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let door = handle(grid, "grid")?.door_at(cell_ref(cell, "cell")?, Side::try_from(side)?);
        Ok(door.map_or(-1, |door| door as i32))
    })
}

/// What comes of trying a door.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzDoorTry {
    /// 1 if it opens, and otherwise 0.
    pub opens: u32,
    /// The place in `held` of the small key that this uses up, or -1.
    pub spent_key: i32,
}

/// Writes whether a player in the cell `from` can open a shut door, such as one that
/// `smz_pathfinder_slide` has hit. Of that cell, only the side of the door that it is on matters.
/// `held` has a copy of each key that the player carries. One that lasts is used before a small one.
///
/// It changes nothing and allocates nothing: drop the spent key, and call `smz_obstacles_set_door`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_try_door(
    grid: *const SmzGrid,
    door: usize,
    from: *const SmzCellRef,
    held: *const SmzDoorKey,
    held_count: usize,
    out: *mut SmzDoorTry,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let door = Door::numbered(handle(grid, "grid")?.doors(), door)?;
        let held = (slice(held, held_count, "held")?.iter())
            .map(|key| DoorKey::new(key.cell.into(), key.id, key.consumed != 0));
        let (opens, spent_key) = match door.try_open(cell_ref(from, "from")?, held) {
            DoorTry::Refused => (0, -1),
            DoorTry::Opens => (1, -1),
            DoorTry::Spends(place) => (1, place as i32),
        };
        Ok(SmzDoorTry { opens, spent_key })
    })
}

/// Each cell's zone. Within a zone a player walks from any cell to any other and back, by plain
/// doors, stairs and jumps. Every other door parts zones, and so does a drop, unless another way
/// joins its two sides.
pub struct SmzZones;

impl Handle for SmzZones {
    type Core = Zones;
}

/// Finds the zones. Zone 0 has the start, and the others are numbered as a player who picks up every
/// key comes to them. A secret door is left until no other opens, and zones that never open come last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_zones_find(
    grid: *const SmzGrid,
    out: *mut *mut SmzZones,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || handle(grid, "grid")?.zones())
}

/// Frees the zones, and what they lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_zones_free(zones: *mut SmzZones) {
    free(zones);
}

/// How many zones there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_zones_count(zones: *const SmzZones) -> u32 {
    peek(zones).map_or(0, Zones::count)
}

/// Lends the zone of each cell of the grid, or `SMZ_ZONE_NONE` for rock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_zones_cells(zones: *const SmzZones, count: *mut usize) -> *const u32 {
    lend(peek(zones).map(Zones::cells), count)
}
