//! Which chunks an edit changes.

use super::outline::Extent;
use super::uncut::UncutBoxes;
use super::{Chunks, MeshOptions};
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::build::curves::{CurveOptions, Tracer};
use crate::build::geometry::{Config, Space};
use crate::generate::edit::{Edit, WallEdit};
use crate::grid::{CellRef, Corner, Grid, Rock, Side, Sides};

impl Grid {
    /// The chunks to build again after some edits, in ascending order. Call it on the edited grid.
    /// Every other chunk is unchanged, in a mesh and in colliders.
    ///
    /// ```
    /// use seeded_maze::{Config, Coord, Layout, Mesh, MeshOptions, Side, WallEdit};
    ///
    /// let (config, options) = (Config::default(), MeshOptions::default().chunk_size(8));
    /// let door = [WallEdit::open(Coord::new(12, 3), Side::East)];
    /// let maze = Layout::generate(21, 11, "level-1")?.edited(&door)?;
    /// for chunk in maze.grid().dirty_chunks(None, &options, &door)? {
    ///     let mesh = Mesh::chunk(maze.grid(), &config, None, &options, chunk)?;
    ///     assert_eq!(mesh.surfaces()[0].chunk, 1);
    /// }
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn dirty_chunks(
        &self,
        curves: Option<&CurveOptions>,
        options: &MeshOptions,
        edits: &[WallEdit],
    ) -> Result<Vec<u32>> {
        let arms = |end: Corner| Side::ALL.map(|arm| end.min(end.step(arm)));
        self.chunks_near(curves, options, edits, arms)
    }

    /// The same for the edits of a level, which may dig and fill rock, and for a navigation mesh too.
    fn dirty_chunks_after(
        &self,
        curves: Option<&CurveOptions>,
        options: &MeshOptions,
        edits: &[Edit],
    ) -> Result<Vec<u32>> {
        let walls = edits.iter().flat_map(|&edit| {
            let sides = match edit {
                Edit::Open(_, side) | Edit::Close(_, side) => side.into(),
                Edit::Dig(_) | Edit::Fill(_) => Sides::ALL,
            };
            sides
                .iter()
                .map(move |side| WallEdit::close(edit.cell(), side))
        });
        let cells = |end: Corner| end.cells(0).map(|CellRef { x, y, .. }| Corner { x, y });
        self.chunks_near(curves, options, &memory::collect(walls)?, cells)
    }

    /// The chunks in which this grid differs from an earlier one, in ascending order. Every other is
    /// the same in [`Mesh::chunks`](crate::Mesh::chunks) and [`Colliders::chunks`](crate::Colliders::chunks),
    /// and in a [navigation mesh](crate::NavMesh::chunk) with that chunk size, but for its doors' numbers.
    /// All differ, unless any number of edits could have made this grid from that.
    ///
    /// ```
    /// use seeded_maze::{CellRef, Colliders, Config, Edit, Level, Mesh, MeshOptions, Recipe, Side};
    ///
    /// let (config, options) = (Config::default(), MeshOptions::default().chunk_size(8));
    /// let level = Level::generate(&Recipe::new("level-1").width(41).height(41))?;
    /// let breached = level.edited(&[Edit::Open(CellRef::new(3, 0, 0), Side::North)])?;
    /// let chunks = breached.grid().changed_chunks(level.grid(), &config, None, &options)?;
    /// let mesh = Mesh::chunks(breached.grid(), &config, None, &options, &chunks)?;
    /// let colliders = Colliders::chunks(breached.grid(), &config, None, &options, &chunks)?;
    /// assert!(chunks.len() <= 3);
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn changed_chunks(
        &self,
        before: &Self,
        config: &Config,
        curves: Option<&CurveOptions>,
        options: &MeshOptions,
    ) -> Result<Vec<u32>> {
        Space::new(self.size(), config)?;
        let edits = self.edits_since(before)?;
        let dirty =
            self.dirty_chunks_after(curves, options, edits.as_deref().unwrap_or_default())?;
        let all = 0..Chunks::new(self.size(), options.chunk_size)?.count();
        if edits.is_none() || options.has_margin(self) != options.has_margin(before) {
            return memory::collect(all);
        }
        // A box may reach far from the chunk that has it.
        let boxes = |grid| UncutBoxes::new(grid, config, curves, options, &dirty);
        let Some((old, new)) = boxes(before)?.zip(boxes(self)?) else {
            return Ok(dirty);
        };
        memory::collect(all.filter(|it| {
            dirty.binary_search(it).is_ok() || new.in_chunk(*it).ne(old.in_chunk(*it))
        }))
    }

    /// An edit for each wall, cell of rock and door that differs, unless more than those do.
    fn edits_since(&self, before: &Self) -> Result<Option<Vec<Edit>>> {
        let is_alike = self.size() == before.size()
            && self.window() == before.window()
            && self.has_hollow_rock() == before.has_hollow_rock()
            && self.connectors() == before.connectors()
            && self.stairwells() == before.stairwells();
        if !is_alike {
            return Ok(None);
        }
        let (mut edits, mut doors) = (Vec::new(), self.doors().iter().peekable());
        for door in before.doors() {
            if doors.next_if_eq(&door).is_none() {
                (door.cells()).try_for_each(|at| edits.try_push(Edit::Close(at, door.side)))?;
            }
        }
        let pairs = before.cells().iter().zip(self.cells()).enumerate();
        for (index, (old, new)) in pairs.filter(|(_, (old, new))| old.bare() != new.bare()) {
            let at = self.size().position(index);
            if old.is_solid() != new.is_solid() {
                edits.try_push(Edit::Fill(at))?;
            }
            for side in (old.walls() & new.openings() | old.openings() & new.walls()).iter() {
                edits.try_push(Edit::Close(at, side))?;
            }
        }
        Ok(doors.next().is_none().then_some(edits))
    }

    /// `touched` gives the north-west corners of the cells that change with the end of an edited wall.
    fn chunks_near(
        &self,
        curves: Option<&CurveOptions>,
        options: &MeshOptions,
        edits: &[WallEdit],
        touched: impl Fn(Corner) -> [Corner; 4],
    ) -> Result<Vec<u32>> {
        options.validate()?;
        curves.map(CurveOptions::validate).transpose()?;
        let chunks = Chunks::new(self.size(), options.chunk_size)?;
        let mut dirty = memory::filled(false, chunks.count() as usize)?;
        for edit in edits {
            self.size().locate("the edited cell", edit.cell)?;
            for corner in ends_of(edit).into_iter().flat_map(&touched) {
                dirty[chunks.of_edge(edit.cell.layer, [corner; 2]) as usize] = true;
            }
            // A flight's navigation polygon joins all the floor at its mouths, and belongs to its foot.
            let beyond = self.stairwell_through(edit.cell.step(edit.side));
            if let Some(flight) = beyond
                .and_then(|it| it.1.flight())
                .filter(|it| it.width() > 1)
            {
                dirty[chunks.nearest(flight.bottom()) as usize] = true;
            }
        }
        if curves.is_some() {
            // The config chooses how rock is built, so the answer must hold for both.
            let has_rock = self.cells().iter().any(|cell| cell.is_rock());
            for &rock in &[Rock::Solid, Rock::Hollow][..1 + usize::from(has_rock)] {
                let extent = Extent {
                    grid: self,
                    rock,
                    has_margin: options.has_margin(self),
                };
                mark_runs(extent, chunks, edits, &mut dirty)?;
            }
        }
        memory::collect((0..chunks.count()).filter(|&chunk| dirty[chunk as usize]))
    }
}

/// Marks the chunks of the curved walls that edits reshape, and of the floors that end with them.
fn mark_runs(
    extent: Extent<'_>,
    chunks: Chunks,
    edits: &[WallEdit],
    dirty: &mut [bool],
) -> Result<()> {
    let (size, mut tracer) = (extent.grid.size(), Tracer::new(extent.rock));
    // Without this, many edits along one long run would each trace all of it.
    let [columns, rows] = [size.width(), size.height()].map(|cells| cells + 1);
    let mut is_traced = memory::filled(false, (columns * rows * size.layers()) as usize)?;
    for edit in edits {
        let layer = edit.cell.layer;
        let index = |at: Corner| ((layer * rows + at.y) * columns + at.x) as usize;
        let mut mark = |edge: [Corner; 2]| {
            dirty[chunks.of_edge(layer, edge) as usize] = true;
            for cells in edge.map(|corner| corner.cells(layer)) {
                if cells.iter().any(|&cell| extent.is_void(cell)) {
                    (cells.iter()).for_each(|&cell| dirty[chunks.nearest(cell) as usize] = true);
                }
            }
        };
        for end in ends_of(edit) {
            if std::mem::replace(&mut is_traced[index(end)], true) {
                continue;
            }
            mark([end; 2]);
            // What is left of each run that touched the wall still touches one of its ends.
            tracer.each_run(extent.grid, layer, end.x..end.x, end.y..end.y, |run| {
                (0..run.edge_count()).for_each(|edge| mark(run.edge(edge)));
                // The posts at its ends may come with it.
                let last = run.corners.len() - 1;
                mark([run.corners[0]; 2]);
                mark([run.corners[last]; 2]);
                // No other run passes through the corners between.
                for &corner in &run.corners[1..last] {
                    is_traced[index(corner)] = true;
                }
                Ok(())
            })?;
        }
    }
    Ok(())
}

/// The corners of an edited wall, the western or northern one first.
fn ends_of(edit: &WallEdit) -> [Corner; 2] {
    let first = Corner {
        x: edit.cell.x + i32::from(edit.side == Side::East),
        y: edit.cell.y + i32::from(edit.side == Side::South),
    };
    match edit.side {
        Side::North | Side::South => [first, first.step(Side::East)],
        Side::East | Side::West => [first, first.step(Side::South)],
    }
}
