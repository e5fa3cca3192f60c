//! Which chunks an edit changes.

use super::{Chunks, MeshOptions};
use crate::base::error::Result;
use crate::base::memory;
use crate::build::curves::{CurveOptions, Tracer};
use crate::generate::edit::WallEdit;
use crate::grid::{Corner, Grid, Side};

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
        options.validate()?;
        curves.map(CurveOptions::validate).transpose()?;
        let chunks = Chunks::new(self.size(), options.chunk_size)?;
        let mut dirty = memory::filled(false, chunks.count() as usize)?;
        let mut tracer = Tracer::default();
        // Without this, many edits along one long run would each trace all of it.
        let [columns, rows] = [self.size().width(), self.size().height()].map(|cells| cells + 1);
        let corners = curves.map_or(0, |_| columns * rows * self.size().layers());
        let mut is_traced = memory::filled(false, corners as usize)?;
        for edit in edits {
            self.size().locate("the edited cell", edit.cell)?;
            let layer = edit.cell.layer;
            let index = |at: Corner| ((layer * rows + at.y) * columns + at.x) as usize;
            let mut mark = |edge: [Corner; 2]| dirty[chunks.of_edge(layer, edge) as usize] = true;
            for end in ends_of(edit) {
                Side::ALL
                    .into_iter()
                    .for_each(|arm| mark([end, end.step(arm)]));
                if curves.is_none() || std::mem::replace(&mut is_traced[index(end)], true) {
                    continue;
                }
                // What is left of each run that touched the wall still touches one of its ends.
                tracer.each_run(self, layer, end.x..end.x, end.y..end.y, |run| {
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
        memory::collect((0..chunks.count()).filter(|&chunk| dirty[chunk as usize]))
    }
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
