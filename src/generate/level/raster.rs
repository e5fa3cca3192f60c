//! One floor as a byte for each tile or cell: how maps from other tools get in, and floors get out.

use super::{Authored, Level};
use crate::base::error::{Result, ensure, ensure_in_range, error};
use crate::base::memory::{self, TryPush};
use crate::grid::{Cell, CellRef, Coord, Grid, GridSize, Side, Sides, Walls};

/// What the bytes of a raster stand for. They are row-major, from the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RasterKind {
    /// A byte for each cell: 0 for floor, and anything else for rock. Walls stand round the rock,
    /// and along the map's edge.
    Tiles,
    /// `2 * width + 1` by `2 * height + 1` bytes: 0 for open, and anything else for solid. Cell
    /// `(x, y)` is at `(2 * x + 1, 2 * y + 1)`, with its walls beside it and corners between those.
    ThinWalls,
    /// A byte for each cell: its walls (north 1, east 2, south 4, west 8), or [`Self::ROCK`].
    WallMasks,
}

impl RasterKind {
    /// Rock, among wall masks.
    pub const ROCK: u8 = 16;

    /// The size of the level that a raster of this width and height gives, if it is within the
    /// limits. Ask before you decode a large file.
    pub fn level_size(self, width: i32, height: i32) -> Result<GridSize> {
        if self != Self::ThinWalls {
            return GridSize::new(width, height, 1);
        }
        ensure!(
            [width, height].iter().all(|&it| it >= 3 && it % 2 == 1),
            InvalidArgument,
            "thin walls need an odd width and height, from 3, but the raster is {width} x {height}"
        );
        GridSize::new(width / 2, height / 2, 1)
    }

    /// The width and height of the raster of one floor.
    pub fn raster_size(self, level: GridSize) -> [i32; 2] {
        [level.width(), level.height()].map(|cells| match self {
            Self::ThinWalls => 2 * cells + 1,
            Self::Tiles | Self::WallMasks => cells,
        })
    }
}

impl Level {
    /// Makes a level of one floor from a raster of `width` by `height` bytes. Its parts need not
    /// be joined. A cell that opens off the map or into rock is an exit.
    ///
    /// `start` and `goals` count in cells. Without a start, it is the floor cell nearest to the
    /// middle. Without goals, they are the exits.
    ///
    /// ```
    /// use seeded_maze::{CellRef, Level, RasterKind, Route};
    ///
    /// let tiles = [0, 1, 0,
    ///              0, 0, 0];
    /// let (start, goal) = (CellRef::new(0, 0, 0), CellRef::new(2, 0, 0));
    /// let level = Level::from_raster(RasterKind::Tiles, 3, 2, &tiles, Some(start), &[goal])?;
    /// assert_eq!(level.grid().solution(&Route::default())?.len(), 5);
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn from_raster(
        kind: RasterKind,
        width: i32,
        height: i32,
        values: &[u8],
        start: Option<CellRef>,
        goals: &[CellRef],
    ) -> Result<Self> {
        let size = kind.level_size(width, height)?;
        let (expected, count) = (width as usize * height as usize, values.len());
        ensure!(
            count == expected,
            InvalidArgument,
            "a {width} x {height} raster needs {expected} values, but {count} were given"
        );
        let raster = Raster { width, values };
        let mut cells = memory::with_capacity(size.cell_count())?;
        for at in size.coords() {
            cells.push(match kind {
                RasterKind::Tiles => raster.tile(size, at),
                RasterKind::ThinWalls => raster.thin_walled(at)?,
                RasterKind::WallMasks => raster.masked(at)?,
            });
        }
        ensure!(
            cells.iter().any(|cell| !cell.is_solid()),
            InvalidArgument,
            "the map has no floor: every cell is rock"
        );
        let authored = Authored {
            start,
            goals: (!goals.is_empty())
                .then(|| memory::copied(goals))
                .transpose()?,
            is_hollow: cells.iter().any(|cell| cell.is_solid()),
            exits: Some(ways_out(size, &cells)?),
            ..Authored::new(size, cells)
        };
        authored.into_level()
    }
}

struct Raster<'a> {
    width: i32,
    values: &'a [u8],
}

impl Raster<'_> {
    fn value(&self, at: Coord) -> u8 {
        self.values[at.y as usize * self.width as usize + at.x as usize]
    }

    fn is_solid(&self, at: Coord) -> bool {
        self.value(at) != 0
    }

    fn tile(&self, size: GridSize, at: Coord) -> Cell {
        let blocks = |at| size.index_of(at).is_none() || self.is_solid(at);
        match self.is_solid(at) {
            true => Cell::ROCK,
            false => walled_where(|side| blocks(at.step(side))),
        }
    }

    fn thin_walled(&self, at: Coord) -> Result<Cell> {
        let middle = Coord::new(2 * at.x + 1, 2 * at.y + 1);
        if !self.is_solid(middle) {
            return Ok(walled_where(|side| self.is_solid(middle.step(side))));
        }
        // A way round the corner of rock is the only one that cells and walls would lose.
        for corner in diagonals(middle) {
            ensure!(
                self.is_solid(corner),
                InvalidArgument,
                "the raster is not one of thin walls: {middle} is solid, which makes cell {at} rock, but its corner {corner} is open"
            );
        }
        Ok(Cell::ROCK)
    }

    fn masked(&self, at: Coord) -> Result<Cell> {
        match self.value(at) {
            mask @ 0..RasterKind::ROCK => Ok(Cell::new(Sides::from_low_bits(mask))),
            RasterKind::ROCK => Ok(Cell::ROCK),
            other => Err(error!(
                InvalidArgument,
                "a wall mask is from 0 to 15, or 16 for rock, but that of cell {at} is {other}"
            )),
        }
    }
}

fn walled_where(has_wall: impl Fn(Side) -> bool) -> Cell {
    Cell::new(Side::ALL.into_iter().filter(|&it| has_wall(it)).collect())
}

fn diagonals(at: Coord) -> [Coord; 4] {
    [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(x, y)| Coord::new(at.x + x, at.y + y))
}

/// The cells that open off the grid, in a layout's order, and then those that open into rock.
fn ways_out(size: GridSize, cells: &[Cell]) -> Result<Vec<CellRef>> {
    let walls = Walls { size, cells };
    let mut exits = walls.open_rim_cells()?;
    for at in size.cell_refs() {
        if (walls.way_out(at)).is_some_and(|side| size.index_of(at.step(side)).is_some()) {
            exits.try_push(at)?;
        }
    }
    Ok(exits)
}

impl Grid {
    /// One floor as a raster of [`RasterKind::raster_size`], in which solid is 1.
    ///
    /// [`Level::from_raster`] gives back the same walls and rock, except that `Tiles` shuts the
    /// exits. `Tiles` is refused if a wall stands between two floor cells.
    pub fn to_raster(&self, kind: RasterKind, layer: i32) -> Result<Vec<u8>> {
        ensure_in_range("layer", layer, 0..=self.size().layers() - 1)?;
        let cells = self.layer_cells(layer).iter();
        match kind {
            RasterKind::Tiles => {
                self.ensure_no_thin_wall(layer)?;
                memory::collect(cells.map(|cell| u8::from(cell.is_solid())))
            }
            RasterKind::ThinWalls => self.to_thin_walls(layer),
            RasterKind::WallMasks => memory::collect(cells.map(|cell| match cell.is_solid() {
                true => RasterKind::ROCK,
                false => cell.walls().bits(),
            })),
        }
    }

    fn ensure_no_thin_wall(&self, layer: i32) -> Result<()> {
        for at in self.size().coords().map(|at| at.on_layer(layer)) {
            let walls = self.walls().floor(at).map_or(Sides::NONE, Cell::walls);
            for beyond in walls.iter().map(|side| at.step(side)) {
                ensure!(
                    !self.is_walkable(beyond),
                    InvalidArgument,
                    "one tile for each cell cannot show the wall between {at} and {beyond}"
                );
            }
        }
        Ok(())
    }

    /// Starts from solid, and digs out each floor cell, its openings, and the corners that no wall meets.
    fn to_thin_walls(&self, layer: i32) -> Result<Vec<u8>> {
        let [width, height] = RasterKind::ThinWalls.raster_size(self.size());
        let mut values = memory::filled(1, width as usize * height as usize)?;
        let index = |at: Coord| at.y as usize * width as usize + at.x as usize;
        for (at, cell) in self.size().coords().zip(self.layer_cells(layer)) {
            let middle = Coord::new(2 * at.x + 1, 2 * at.y + 1);
            values[index(middle)] = u8::from(cell.is_solid());
            for side in cell.openings().iter() {
                values[index(middle.step(side))] = 0;
            }
        }
        let is_inside = |at: &Coord| (0..width).contains(&at.x) && (0..height).contains(&at.y);
        for y in (0..height).step_by(2) {
            for corner in (0..width).step_by(2).map(|x| Coord::new(x, y)) {
                let arms = Side::ALL.map(|side| corner.step(side));
                let around = arms.into_iter().chain(diagonals(corner));
                let is_met = around.filter(is_inside).any(|at| values[index(at)] != 0);
                values[index(corner)] = u8::from(is_met);
            }
        }
        Ok(values)
    }
}
