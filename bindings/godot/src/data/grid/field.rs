use godot::prelude::*;
use seeded_maze::{CellRef, Field};

use super::SeededMazeGrid;
use crate::answer::{Answer, NO_CELL};
use crate::convert::{AsCore, AsGodot, all, cells, jumps, or_minus_one, required};

/// A flow field: each cell's distance to the nearest target, and its next step there.
///
/// One search serves any number of agents. It describes travel to the targets, so it never leads up
/// a drop. Make it once with [method SeededMazeGrid.create_field], and [method fill] it whenever
/// the targets move.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeField {
    field: Field,
    /// Kept between fills, so that they need not allocate.
    targets: Vec<CellRef>,
}

impl From<Field> for SeededMazeField {
    fn from(field: Field) -> Self {
        let targets = Vec::new();
        Self { field, targets }
    }
}

#[godot_api]
impl SeededMazeField {
    /// Points the field at new [Vector3i] targets. The [param grid] may be any of the field's size,
    /// such as an edited copy of the first. On an error the field stays as it was, and the result
    /// is `false`.
    #[func]
    fn fill(
        &mut self,
        grid: Option<Gd<SeededMazeGrid>>,
        targets: AnyArray,
        #[opt(default = true)] allow_jumps: bool,
    ) -> Answer<bool> {
        let grid = required("grid", grid)?;
        self.targets.clear();
        for target in cells("targets", &targets) {
            self.targets.push(target?);
        }
        self.field
            .fill(grid.bind().grid(), &self.targets, jumps(allow_jumps))?;
        Ok(true)
    }

    /// Returns the steps to the nearest target, or -1 from a cell that is outside, solid or cut off.
    #[func]
    fn get_distance(&self, from: Vector3i) -> i64 {
        or_minus_one(self.field.distance(from.core()))
    }

    /// Returns the cell to go to next, which at a target is that target. It is `(-1, -1, -1)` where
    /// [method get_distance] is -1.
    #[func]
    fn get_next_step(&self, from: Vector3i) -> Vector3i {
        let next = self.field.next_step(from.core());
        next.map_or(NO_CELL, AsGodot::godot)
    }

    /// Returns every cell's [method get_distance], by [method SeededMazeGrid.get_cell_index].
    #[func]
    fn get_distances(&self) -> PackedInt32Array {
        all(self.field.steps().iter().map(|step| &step.distance))
    }

    /// Returns the index of every cell's next step, or -1, by
    /// [method SeededMazeGrid.get_cell_index].
    #[func]
    fn get_next_indices(&self) -> PackedInt32Array {
        all(self.field.steps().iter().map(|step| &step.next))
    }
}
