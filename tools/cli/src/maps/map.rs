//! What every format is read into and written from: tiles that are wall or open, and marks.

use anyhow::{Context, Result, ensure};
use seeded_maze::{CellRef, Coord, Grid, Level, RasterKind};

pub struct Map {
    kind: RasterKind,
    pub width: usize,
    pub height: usize,
    /// Row-major, with 1 for wall.
    tiles: Vec<u8>,
    /// The tile that has an `S`.
    pub start: Option<Coord>,
    /// The tiles that have a `G`.
    pub goals: Vec<Coord>,
}

impl Map {
    /// A map that is all floor. A size past the limits is refused before anything is reserved.
    pub fn open(kind: RasterKind, width: usize, height: usize) -> Result<Self> {
        let side = |tiles| i32::try_from(tiles).context("the map is past the limit on a side");
        kind.level_size(side(width)?, side(height)?)?;
        let mut tiles = Vec::new();
        tiles.try_reserve_exact(width * height)?;
        tiles.resize(width * height, 0);
        Ok(Self::unmarked(kind, [width, height], tiles))
    }

    /// One floor, with the marks that it needs to come back with its start and goals.
    pub fn of_floor(grid: &Grid, kind: RasterKind, layer: i32) -> Result<Self> {
        let size = kind.raster_size(grid.size()).map(|tiles| tiles as usize);
        let mut map = Self::unmarked(kind, size, grid.to_raster(kind, layer)?);
        let tile = |cell: &CellRef| match kind {
            _ if cell.layer != layer => None,
            RasterKind::ThinWalls => Some(Coord::new(2 * cell.x + 1, 2 * cell.y + 1)),
            _ => Some(cell.coord()),
        };
        if let Ok(unmarked) = map.to_level(None, &[]) {
            if unmarked.start() != grid.start().coord().into() {
                map.start = tile(&grid.start());
            }
            if unmarked.grid().goals() != grid.goals() {
                map.goals = grid.goals().iter().filter_map(tile).collect();
            }
        }
        Ok(map)
    }

    fn unmarked(kind: RasterKind, [width, height]: [usize; 2], tiles: Vec<u8>) -> Self {
        Self {
            kind,
            width,
            height,
            tiles,
            start: None,
            goals: Vec::new(),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles.chunks_exact(self.width)
    }

    pub fn set(&mut self, x: usize, y: usize, is_wall: bool) {
        self.tiles[y * self.width + x] = is_wall.into();
    }

    pub fn invert(&mut self) {
        self.tiles.iter_mut().for_each(|tile| *tile ^= 1);
    }

    /// Notes an `S` or a `G`, and passes over any other symbol.
    pub fn mark(&mut self, x: usize, y: usize, symbol: char) -> Result<()> {
        let at = Coord::new(x as i32, y as i32);
        match symbol {
            'S' => ensure!(
                *self.start.get_or_insert(at) == at,
                "this is a second S, but a level has one start"
            ),
            'G' if self.goals.last() != Some(&at) => self.goals.push(at),
            _ => {}
        }
        Ok(())
    }

    /// The cell that a tile belongs to. A gap in the outer wall belongs to the cell behind it.
    pub fn cell_of(&self, tile: Coord) -> CellRef {
        let cell = |tile: i32, tiles: usize| match self.kind {
            RasterKind::ThinWalls => tile.min(tiles as i32 - 2) / 2,
            _ => tile,
        };
        CellRef::new(cell(tile.x, self.width), cell(tile.y, self.height), 0)
    }

    /// `start` and `goals` overrule the map's own marks.
    pub fn to_level(&self, start: Option<CellRef>, goals: &[CellRef]) -> Result<Level> {
        let start = start.or(self.start.map(|tile| self.cell_of(tile)));
        let level = |goals: &[CellRef]| self.read_as(self.kind, start, goals);
        if !goals.is_empty() {
            return level(goals);
        }
        let marked = Vec::from_iter(self.goals.iter().map(|&tile| self.cell_of(tile)));
        // A drawn solution ends with a G in the gap of the nearest exit, and every exit is still a goal.
        if matches!(self.goals[..], [tile] if self.is_on_outer_wall(tile)) {
            let with_exits = level(&[])?;
            if with_exits.goal()? == Some(marked[0]) {
                return Ok(with_exits);
            }
        }
        level(&marked)
    }

    /// Whether it is what `export` would write for some maze of thin walls.
    pub fn fits_thin_walls(&self) -> bool {
        let kind = RasterKind::ThinWalls;
        let redrawn =
            || Ok::<_, anyhow::Error>(self.read_as(kind, None, &[])?.grid().to_raster(kind, 0)?);
        let has_inner_wall = |tiles: &[u8]| {
            let rows = tiles.chunks_exact(self.width).skip(1).take(self.height - 2);
            rows.flat_map(|row| &row[1..self.width - 1])
                .any(|&tile| tile == 1)
        };
        redrawn().is_ok_and(|tiles| tiles == self.tiles && has_inner_wall(&tiles))
    }

    fn is_on_outer_wall(&self, tile: Coord) -> bool {
        let (x, y) = (tile.x as usize, tile.y as usize);
        self.kind == RasterKind::ThinWalls
            && (x % (self.width - 1) == 0 || y % (self.height - 1) == 0)
    }

    fn read_as(
        &self,
        kind: RasterKind,
        start: Option<CellRef>,
        goals: &[CellRef],
    ) -> Result<Level> {
        let (width, height) = (self.width as i32, self.height as i32);
        Ok(Level::from_raster(
            kind,
            width,
            height,
            &self.tiles,
            start,
            goals,
        )?)
    }
}
