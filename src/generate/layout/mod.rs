//! One floor of a maze, generated from a seed or authored.

mod authored;
mod braid;
mod carve;
mod edit;
mod generate;
mod passages;
mod rooms;

pub(crate) use authored::Annotations;
pub(crate) use braid::braid;
pub use generate::LayoutOptions;
pub(crate) use generate::carve_rectangle;
pub use passages::Passage;
pub use rooms::Room;
pub(crate) use rooms::{ensure_space as ensure_space_for_rooms, place as place_rooms};

use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Cell, CellRef, Coord, Grid, GridSize, Side, mark_rooms};
use passages::Passages;

/// A maze on a rectangle of square cells. It never changes once made.
///
/// ```
/// use seeded_maze::{Coord, Layout, Side};
///
/// let maze = Layout::generate(21, 11, "level-1")?;
/// assert_eq!(maze.center(), Coord::new(10, 5));
/// assert!(maze.cells()[0].walls().contains(Side::North));
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    grid: Grid,
    exits: Vec<Coord>,
    rooms: Vec<Room>,
    passages: Passages,
}

/// One step through an open side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Connection {
    /// Where the step ends. Through an exit, that is outside the grid.
    pub to: Coord,
    /// The side that it leaves by.
    pub direction: Side,
}

impl Layout {
    /// Takes parts that are known to be sound, and sets the cells' flags from them.
    fn assemble(
        size: GridSize,
        mut cells: Vec<Cell>,
        center: Coord,
        exits: Vec<Coord>,
        rooms: Vec<Room>,
        passages: Passages,
    ) -> Result<Self> {
        cells[size.index(center)].flags |= Cell::CENTER;
        for &exit in &exits {
            cells[size.index(exit)].flags |= Cell::EXIT;
        }
        let goals = memory::collect(exits.iter().map(|&exit| CellRef::from(exit)))?;
        mark_rooms(size, &mut cells, rooms.iter().map(|room| room.on_layer(0)))?;
        let grid = Grid::new(size, cells, center.into(), goals);
        Ok(Self {
            grid,
            exits,
            rooms,
            passages,
        })
    }

    /// A copy, or an error where [`Clone`] would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            grid: self.grid.try_clone()?,
            exits: memory::copied(&self.exits)?,
            rooms: memory::copied(&self.rooms)?,
            passages: self.passages.try_clone()?,
        })
    }

    /// The view that paths, meshes and pictures take.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Cells from west to east.
    pub fn width(&self) -> i32 {
        self.grid.size().width()
    }

    /// Cells from north to south.
    pub fn height(&self) -> i32 {
        self.grid.size().height()
    }

    /// Every cell, row-major.
    pub fn cells(&self) -> &[Cell] {
        self.grid.cells()
    }

    /// Each cell's walls as a mask, row-major: what [`Layout::from_wall_masks`] takes.
    pub fn wall_masks(&self) -> impl ExactSizeIterator<Item = u8> {
        self.cells().iter().map(|cell| cell.walls().bits())
    }

    /// The cell where carving began, and where the solution starts.
    pub fn center(&self) -> Coord {
        self.grid.start().coord()
    }

    /// The cells that open to the outside. Generated ones come in side order.
    pub fn exits(&self) -> &[Coord] {
        &self.exits
    }

    /// The open rectangles that [`LayoutOptions::rooms`] asked for.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The open walls between cells: the carved ones in carving order, then any others row-major.
    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        self.passages.iter()
    }

    /// How many [`Layout::passages`] there are.
    pub fn passage_count(&self) -> usize {
        self.passages.count()
    }

    /// The steps that can be taken from a cell, in side order. There is none from outside the grid.
    pub fn connections(&self, from: Coord) -> impl Iterator<Item = Connection> + use<> {
        let openings = self.grid.cell(from).map(Cell::openings).unwrap_or_default();
        openings.iter().map(move |direction| Connection {
            to: from.step(direction),
            direction,
        })
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.rooms == other.rooms && self.passages().eq(other.passages())
    }
}

impl Eq for Layout {}
