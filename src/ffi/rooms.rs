//! Room graphs: a level's rooms and corridors, their doorways, and how far each is from the start.

use super::figures::SmzFigures;
use super::grid::SmzCellRef;
use super::level::SmzLevel;
use super::pointers::{Handle, free, handle, lend, mirror, peek, write_optional};
use super::status::{SmzError, create};
use crate::query::rooms::{Doorway, Region, RegionLink, RoomGraph};

/// The region of rock, and the depth of what cannot be reached.
pub const SMZ_ROOM_GRAPH_NONE: u32 = 4294967295;

const _: () = assert!(SMZ_ROOM_GRAPH_NONE == RoomGraph::NONE);

/// What a game needs to pace its monsters, place its doors and reveal its map.
pub struct SmzRoomGraph;

impl Handle for SmzRoomGraph {
    type Core = RoomGraph;
}

/// A room, or all the corridor of one floor that can be walked without passing through a room.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzRegion {
    /// Its floor.
    pub layer: i32,
    /// How many floor cells it has.
    pub cell_count: u32,
    /// Steps from the start to its nearest cell, or `SMZ_ROOM_GRAPH_NONE`.
    pub depth: u32,
}
mirror!(
    SmzRegion = Region {
        layer,
        cell_count,
        depth
    }
);

/// An opening in a room's outline, other than an exit.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzDoorway {
    /// The room's own cell.
    pub cell: SmzCellRef,
    /// The `SMZ_SIDE_` of that cell that is open.
    pub side: u32,
    /// The room, which is also its region.
    pub room: u32,
    /// The region that it leads to.
    pub beyond: u32,
}
mirror!(
    SmzDoorway = Doorway {
        cell,
        side,
        room,
        beyond
    }
);

/// Two regions that a doorway or a connector joins.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzRegionLink {
    /// The one with the lower number.
    pub first: u32,
    /// The other.
    pub second: u32,
}
mirror!(SmzRegionLink = RegionLink { first, second });

/// Surveys a level. Depths count jumps as allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_build(
    level: *const SmzLevel,
    out: *mut *mut SmzRoomGraph,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || RoomGraph::new(handle(level, "level")?))
}

/// Frees a room graph, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_free(graph: *mut SmzRoomGraph) {
    free(graph);
}

/// Lends the regions: first each of `smz_level_rooms`, in its order, and then the corridors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_regions(
    graph: *const SmzRoomGraph,
    count: *mut usize,
) -> *const SmzRegion {
    lend(peek(graph).map(RoomGraph::regions), count)
}

/// Lends the region of each cell of the grid, or `SMZ_ROOM_GRAPH_NONE` for rock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_cell_regions(
    graph: *const SmzRoomGraph,
    count: *mut usize,
) -> *const u32 {
    lend(peek(graph).map(RoomGraph::cell_regions), count)
}

/// Lends the steps from the start to each cell of the grid, or `SMZ_ROOM_GRAPH_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_depths(
    graph: *const SmzRoomGraph,
    count: *mut usize,
) -> *const u32 {
    lend(peek(graph).map(RoomGraph::depths), count)
}

/// Lends the doorways, room after room. One between two rooms is listed for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_doorways(
    graph: *const SmzRoomGraph,
    count: *mut usize,
) -> *const SmzDoorway {
    lend(peek(graph).map(RoomGraph::doorways), count)
}

/// Lends each pair of regions that adjoin, once and sorted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_links(
    graph: *const SmzRoomGraph,
    count: *mut usize,
) -> *const SmzRegionLink {
    lend(peek(graph).map(RoomGraph::links), count)
}

/// Writes the level's difficulty figures, with each room counted as one place rather than as its
/// cells. With a NULL graph it writes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_room_graph_figures(graph: *const SmzRoomGraph, out: *mut SmzFigures) {
    if let Some(graph) = peek(graph) {
        write_optional(out, graph.figures().into());
    }
}
