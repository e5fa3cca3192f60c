//! Composed mazes: a module in each cell of a layout.
//!
//! Here a cell is a cell of the layout, and a tile is one of the squares of the module in it.

use super::c_types::c_char;
use super::geometry::{SmzConfig, SmzVec3};
use super::grid::{SmzCell, SmzCoord, SmzGrid};
use super::layout::SmzLayout;
use super::module::{SmzModule, copy_modules};
use super::options;
use super::pointers::{
    Handle, free, handle, lend, lend_handle, lend_text, mirror, mirrored, peek, slice,
};
use super::status::{SmzError, answer, create};
use crate::base::error::Result;
use crate::base::memory;
use crate::generate::composition::{
    ComposedAnchor, ComposedMaze, ComposedPort, Join, Module, PlacedModule, Placement, PortStatus,
    Provenance, Text, ensure_room, refusal,
};
use crate::generate::layout::Layout;
use crate::grid::Coord;

/// The port's cell has a wall on that side, so it stays sealed.
pub const SMZ_PORT_SEALED: u32 = 0;
/// The port opens into the neighbouring module.
pub const SMZ_PORT_JOINED: u32 = 1;
/// The port opens to the outside.
pub const SMZ_PORT_EXIT: u32 = 2;

const _: () = assert!(
    SMZ_PORT_JOINED == PortStatus::Joined as u32 && SMZ_PORT_EXIT == PortStatus::Exit as u32
);

/// A grid of tiles, some of them solid. Every open tile can be reached from every other.
pub struct SmzComposedMaze;

impl Handle for SmzComposedMaze {
    type Core = ComposedMaze;
}

/// The module that the caller puts in one cell.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzPlacement {
    /// The cell of the layout.
    pub cell: SmzCoord,
    /// The module's index.
    pub module: u32,
}

/// A part of the UTF-8 that its owner's `_text` function lends. It has no terminator.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzText {
    /// Bytes before it.
    pub offset: u32,
    /// Bytes in it.
    pub length: u32,
}
mirror!(SmzText = Text { offset, length });

/// The module that was placed in one cell.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzPlacedModule {
    /// The module's id.
    pub id: SmzText,
    /// The scene or prefab that a kit names for it, or empty.
    pub scene: SmzText,
    /// The cell of the layout.
    pub cell: SmzCoord,
    /// Its north-western tile.
    pub origin: SmzCoord,
    /// Its index among the modules that were given, or in the kit.
    pub module: u32,
    /// Clockwise quarter-turns, seen from above, from 0 to 3. Only a kit rotates modules.
    pub turn: u32,
}
mirror!(
    SmzPlacedModule = PlacedModule {
        id,
        scene,
        cell,
        origin,
        module,
        turn
    }
);

/// An anchor of a placed module.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzComposedAnchor {
    /// Unique within its placement.
    pub id: SmzText,
    /// What the game puts there.
    pub kind: SmzText,
    /// Its tile in the maze.
    pub tile: SmzCoord,
    /// Its tile counted from its placement's origin.
    pub local: SmzCoord,
    /// The index of its placement.
    pub placement: u32,
}
mirror!(
    SmzComposedAnchor = ComposedAnchor {
        id,
        kind,
        tile,
        local,
        placement
    }
);

/// A port of a placed module.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzComposedPort {
    /// Unique within its placement.
    pub id: SmzText,
    /// Its type.
    pub kind: SmzText,
    /// Its tile in the maze.
    pub tile: SmzCoord,
    /// Its tile counted from its placement's origin.
    pub local: SmzCoord,
    /// The index of its placement.
    pub placement: u32,
    /// The `SMZ_SIDE_` that it faces.
    pub side: u32,
    /// Tiles from the western or northern end of that side.
    pub offset: i32,
    /// An `SMZ_PORT_` status.
    pub status: u32,
}
mirror!(
    SmzComposedPort = ComposedPort {
        id,
        kind,
        tile,
        local,
        placement,
        side,
        offset,
        status
    }
);

/// Two ports of one type that open into each other.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzJoin {
    /// The index of the port that faces east or south.
    pub from: u32,
    /// The index of the port that faces it.
    pub to: u32,
}
mirror!(SmzJoin = Join { from, to });

/// Where a tile came from.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzProvenance {
    /// The index of its placement.
    pub placement: u32,
    /// That placement's cell.
    pub cell: SmzCoord,
    /// The tile counted from that placement's origin.
    pub local: SmzCoord,
}
mirror!(
    SmzProvenance = Provenance {
        placement,
        cell,
        local
    }
);

/// Stamps a module into each cell, and opens its ports where the cell has no wall.
///
/// `placements` names each cell once, in any order. The modules that it uses must all be of one
/// size, and each is checked once. An open side needs ports, and a neighbour whose ports have the
/// same offsets and types. The result may have up to `SMZ_MAX_COMPOSED_CELLS` tiles. Nothing
/// is chosen, turned or repaired. An error message starts with "composeMazeModules:".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_layout_compose(
    layout: *const SmzLayout,
    modules: *const SmzModule,
    module_count: usize,
    placements: *const SmzPlacement,
    placement_count: usize,
    out: *mut *mut SmzComposedMaze,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let convert = || -> Result<_> {
            let layout = handle(layout, "layout")?;
            let modules = slice(modules, module_count, "modules")?;
            let placements = slice(placements, placement_count, "placements")?;
            let modules = copy_if_small(layout, modules, placements.first().map(placement))?;
            let placements = memory::collect(placements.iter().map(placement))?;
            Ok((layout, modules, placements))
        };
        let (layout, modules, placements) = convert().map_err(refusal)?;
        layout.compose(&modules, &placements)
    })
}

pub(super) fn placement(given: &SmzPlacement) -> Placement {
    Placement {
        cell: Coord::new(given.cell.x, given.cell.y),
        module: given.module as usize,
    }
}

/// Too many tiles are refused before any is read.
unsafe fn copy_if_small(
    layout: &Layout,
    modules: &[SmzModule],
    first: Option<Placement>,
) -> Result<Vec<Module>> {
    if let Some(first) = first
        && let Some(module) = modules.get(first.module)
    {
        let cells = layout.grid().size();
        ensure_room(cells, (first.cell, module.id()?), module.size())?;
    }
    copy_modules(modules)
}

/// Frees a composed maze, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_free(maze: *mut SmzComposedMaze) {
    free(maze);
}

/// Lends the grid, which pathfinding, meshes and pictures take. Its cells are the tiles.
///
/// It starts at the open tile nearest the middle of the middle module, and its goals are the tiles
/// of the exit ports.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_grid(maze: *const SmzComposedMaze) -> *const SmzGrid {
    lend_handle(peek(maze).map(ComposedMaze::grid))
}

/// Tiles from west to east.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_width(maze: *const SmzComposedMaze) -> i32 {
    peek(maze).map_or(0, ComposedMaze::width)
}

/// Tiles from north to south.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_height(maze: *const SmzComposedMaze) -> i32 {
    peek(maze).map_or(0, ComposedMaze::height)
}

/// Tiles from west to east in each module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_module_width(maze: *const SmzComposedMaze) -> i32 {
    peek(maze).map_or(0, |maze| maze.module_size().width())
}

/// Tiles from north to south in each module.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_module_height(maze: *const SmzComposedMaze) -> i32 {
    peek(maze).map_or(0, |maze| maze.module_size().height())
}

/// How many tiles are not solid, all of which are reachable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_reachable_tiles(maze: *const SmzComposedMaze) -> usize {
    peek(maze).map_or(0, ComposedMaze::reachable_tiles)
}

/// Lends every tile, row-major. A solid one has `SMZ_CELL_SOLID`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_tiles(
    maze: *const SmzComposedMaze,
    count: *mut usize,
) -> *const SmzCell {
    lend(peek(maze).map(ComposedMaze::tiles), count)
}

/// Lends the module in each cell, row-major.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_placements(
    maze: *const SmzComposedMaze,
    count: *mut usize,
) -> *const SmzPlacedModule {
    lend(peek(maze).map(ComposedMaze::placements), count)
}

/// Lends every anchor, by placement and then by id, compared in UTF-16 code units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_anchors(
    maze: *const SmzComposedMaze,
    count: *mut usize,
) -> *const SmzComposedAnchor {
    lend(peek(maze).map(ComposedMaze::anchors), count)
}

/// Lends every port, open or not, by placement, side and offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_ports(
    maze: *const SmzComposedMaze,
    count: *mut usize,
) -> *const SmzComposedPort {
    lend(peek(maze).map(ComposedMaze::ports), count)
}

/// Lends the pairs of ports that were opened, by placement, east before south, and by offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_joins(
    maze: *const SmzComposedMaze,
    count: *mut usize,
) -> *const SmzJoin {
    lend(peek(maze).map(ComposedMaze::joins), count)
}

/// Lends the UTF-8 that every `SmzText` of this maze is a part of. It has no terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_text(
    maze: *const SmzComposedMaze,
    length: *mut usize,
) -> *const c_char {
    lend_text(peek(maze).map(ComposedMaze::all_text), length)
}

/// Writes the middle of the floor of number `placement` of `smz_composed_maze_placements`: the point
/// that its scene or prefab turns about.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_placement_center(
    maze: *const SmzComposedMaze,
    config: *const SmzConfig,
    placement: usize,
    out: *mut SmzVec3,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let (maze, config) = (handle(maze, "maze")?, options::options(config)?);
        maze.placement_center(&config, placement).map(mirrored)
    })
}

/// Writes where the tile at `x`, `y` came from, solid or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_composed_maze_provenance(
    maze: *const SmzComposedMaze,
    x: i32,
    y: i32,
    out: *mut SmzProvenance,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        handle(maze, "maze")?
            .provenance(Coord::new(x, y))
            .map(mirrored)
    })
}
