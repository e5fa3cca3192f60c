//! Levels: what a recipe gives, and what every kind of maze converts to.

use super::c_types::c_char;
use super::composition::{SmzComposedMaze, SmzText};
use super::edit::{SmzEdit, edits_of};
use super::grid::{SmzArea, SmzCellRef, SmzGrid};
use super::layout::SmzLayout;
use super::pointers::{Handle, free, handle, lend, lend_handle, lend_text, mirror, mirrored, peek};
use super::recipe::SmzRecipe;
use super::stack::SmzStack;
use super::status::{SmzError, answer, create};
use crate::base::error::error;
use crate::generate::composition::PortStatus;
use crate::generate::level::{Level, LevelAnchor, LevelModule, LevelPort, LevelRoom};

/// A finished level: its cells on any number of floors, a start, a goal, rooms and modules.
pub struct SmzLevel;

impl Handle for SmzLevel {
    type Core = Level;
}

/// A room of a level.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzLevelRoom {
    /// The cells that it covers.
    pub area: SmzArea,
    /// Its name, or empty.
    pub name: SmzText,
}
mirror!(SmzLevelRoom = LevelRoom { area, name });

/// A module that stands in a level.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzLevelModule {
    /// The tiles that it covers. Other modules may stand in the notch of an L or a T.
    pub area: SmzArea,
    /// Its id.
    pub id: SmzText,
    /// The scene or prefab that the kit names for it, or empty.
    pub scene: SmzText,
    /// Clockwise quarter-turns, seen from above, from 0 to 3.
    pub turn: u32,
    /// Its distance from the start in the maze's cells, in thousandths of the greatest.
    pub depth: u32,
    /// The zone that it lies in. The start's is 0.
    pub zone: u32,
}
mirror!(
    SmzLevelModule = LevelModule {
        area,
        id,
        scene,
        turn,
        depth,
        zone
    }
);

/// One tile of an opening that a module could have.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzLevelPort {
    /// Its tile.
    pub cell: SmzCellRef,
    /// The `SMZ_SIDE_` that it faces, once its module is turned.
    pub side: u32,
    /// Unique within its module.
    pub id: SmzText,
    /// Its type.
    pub kind: SmzText,
    /// An `SMZ_PORT_` status: whether it is open, and to what.
    pub status: u32,
    /// The index of its module among the level's.
    pub module: u32,
}
mirror!(
    SmzLevelPort = LevelPort {
        cell,
        side,
        id,
        kind,
        status,
        module
    }
);

/// A named tile of a module, where a game puts something.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzLevelAnchor {
    /// Its tile.
    pub cell: SmzCellRef,
    /// Unique within its module.
    pub id: SmzText,
    /// What the game puts there.
    pub kind: SmzText,
    /// The index of its module among the level's.
    pub module: u32,
    /// The `SMZ_SIDE_` that it looks to once its module is turned, or 0 if it has no facing.
    pub facing: u32,
}
mirror!(
    SmzLevelAnchor = LevelAnchor {
        cell,
        id,
        kind,
        module,
        facing
    }
);

/// Generates a recipe's level: the same one on every machine and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_generate(
    recipe: *const SmzRecipe,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || Level::generate(handle(recipe, "recipe")?))
}

/// Makes a level of a copy of a layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_from_layout(
    layout: *const SmzLayout,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(layout, "layout")?.try_clone()?.try_into()
    })
}

/// Makes a level of a copy of a stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_from_stack(
    stack: *const SmzStack,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(stack, "stack")?.try_clone()?.try_into()
    })
}

/// Makes a level of a copy of a composed maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_from_composed_maze(
    maze: *const SmzComposedMaze,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || handle(maze, "maze")?.try_clone()?.try_into())
}

/// Makes a copy with the edits made in order. It may no longer be connected.
///
/// Exits follow the outer walls, and so do the goals if they are the exits. Rooms and modules stay
/// as they are, and ports follow their walls. The start, any other goal, keys and the ends of connectors cannot become rock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_edit(
    level: *const SmzLevel,
    edits: *const SmzEdit,
    edit_count: usize,
    out: *mut *mut SmzLevel,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(level, "level")?.edited(&edits_of(edits, edit_count)?)
    })
}

/// Frees a level, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_free(level: *mut SmzLevel) {
    free(level);
}

/// Lends the grid, which has the cells, the connectors and the start, and which pathfinding, meshes
/// and pictures take. With a kit, its cells are tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_grid(level: *const SmzLevel) -> *const SmzGrid {
    lend_handle(peek(level).map(Level::grid))
}

/// Writes where the player must get to: the nearest of `smz_grid_goals`, or else the first. A level
/// that has none gives `SMZ_ERROR_UNREACHABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_goal(
    level: *const SmzLevel,
    out: *mut SmzCellRef,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let goal = handle(level, "level")?.goal()?.map(mirrored);
        goal.ok_or_else(|| error!(Unreachable, "the level has no goal"))
    })
}

/// 64 bits that stand for the level on every machine and in every release. They cover its size,
/// walls, rock, connectors, start and goals, each module with its turn, the keys, and all doors but
/// plain ones. A level that a layout
/// or a stack could hold has the fingerprint of that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_fingerprint(level: *const SmzLevel) -> u64 {
    peek(level).map_or(0, |level| level.fingerprint().0)
}

/// Lends the rooms, floor after floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_rooms(
    level: *const SmzLevel,
    count: *mut usize,
) -> *const SmzLevelRoom {
    lend(peek(level).map(Level::rooms), count)
}

/// Lends the modules, by floor and then row-major. Without a kit there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_modules(
    level: *const SmzLevel,
    count: *mut usize,
) -> *const SmzLevelModule {
    lend(peek(level).map(Level::modules), count)
}

/// Lends the anchors of those modules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_anchors(
    level: *const SmzLevel,
    count: *mut usize,
) -> *const SmzLevelAnchor {
    lend(peek(level).map(Level::anchors), count)
}

/// Lends the ports of those modules, open or not, by module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_ports(
    level: *const SmzLevel,
    count: *mut usize,
) -> *const SmzLevelPort {
    lend(peek(level).map(Level::ports), count)
}

/// Lends the name of the scene or prefab that the kit has for a port with this `SMZ_PORT_` status,
/// with no terminator, or NULL for none. An exit takes the one for joined ports.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_port_scene(
    level: *const SmzLevel,
    status: u32,
    length: *mut usize,
) -> *const c_char {
    let status = match status == PortStatus::Sealed as u32 {
        true => PortStatus::Sealed,
        false => PortStatus::Joined,
    };
    lend_text(peek(level).map(|level| level.port_scene(status)), length)
}

/// Lends the UTF-8 that each `SmzText` of this level is a part of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_text(
    level: *const SmzLevel,
    length: *mut usize,
) -> *const c_char {
    lend_text(peek(level).map(Level::all_text), length)
}

/// Lends the layout that the level was generated as or made of, before any kit filled it, or NULL.
///
/// This and the next two give NULL once the level has been edited or read from a level's document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_layout(level: *const SmzLevel) -> *const SmzLayout {
    lend_handle(peek(level).and_then(Level::layout))
}

/// Lends the stack that it was generated as or made of, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_stack(level: *const SmzLevel) -> *const SmzStack {
    lend_handle(peek(level).and_then(Level::stack))
}

/// Lends the composed maze that it was generated as or made of, or NULL. A recipe gives one only
/// for a plain maze of one floor, and a kit that is not of format 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_composed_maze(level: *const SmzLevel) -> *const SmzComposedMaze {
    lend_handle(peek(level).and_then(Level::composed))
}

/// Copies any level of one floor into a layout, for the calls that take only that. The start
/// becomes the centre, and rock becomes cells with four walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_level_to_layout(
    level: *const SmzLevel,
    out: *mut *mut SmzLayout,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || handle(level, "level")?.to_layout())
}
