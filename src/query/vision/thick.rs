//! Shadow casting among walls that are thick, as those of tiles are.
//!
//! The layer is a lattice of patches. Counted from the eye's cell, even rows and columns hold cells,
//! and odd ones the walls between them. A solid patch takes a closed range of slopes out of a beam.
//! Lengths stay in the config's units, so with whole tiles, what happens at a corner is exact.

use super::cone::{Octant, towards};
use super::sweep::{Beam, Sweep};
use crate::base::error::Result;
use crate::base::memory::TryPush;
use crate::build::geometry::Config;
use crate::grid::{CellRef, Corner, Joint, Rock, Side};

/// An eye is kept this far from the edges of its patch, in cells.
const MARGIN: f64 = 1e-7;

/// Patches east and south of the eye's cell.
type Patch = [i32; 2];

/// One look, from one eye.
pub(super) struct ThickSweep<'a> {
    sweep: &'a Sweep<'a>,
    cell_size: f64,
    /// Across a cell's patch, and across a wall's.
    widths: [f64; 2],
    /// East and south of the middle of its cell.
    eye: [f64; 2],
    eye_patch: Patch,
}

impl<'a> ThickSweep<'a> {
    /// An eye in a wall or a shut door looks from the nearest point of its cell.
    pub fn new(sweep: &'a Sweep<'a>, config: &Config) -> Result<Self> {
        config.validate()?;
        let [cell_size, wall] = [config.cell_size, config.wall_thickness].map(f64::from);
        let (eye, half) = (sweep.eye.map(|it| it * cell_size), (cell_size - wall) / 2.0);
        let mut thick = Self {
            sweep,
            cell_size,
            widths: [cell_size - wall, wall],
            eye,
            eye_patch: eye.map(|it| i32::from(it > half) - i32::from(it < -half)),
        };
        if thick.is_solid(thick.eye_patch) {
            thick.eye_patch = [0; 2];
        }
        thick.eye = [0, 1].map(|axis| {
            let [first, _, last] = thick.extent(thick.eye_patch[axis], 0.0);
            let margin = (MARGIN * cell_size).min((last - first) / 2.0);
            eye[axis].max(first + margin).min(last - margin)
        });
        Ok(thick)
    }

    /// As [`Sweep::cast`].
    pub fn cast(
        &self,
        octant: Octant,
        slopes: [f64; 2],
        beams: &mut Vec<Beam>,
        mut see: impl FnMut(CellRef) -> Result<()>,
    ) -> Result<()> {
        let eye_patch = self.eye_patch.map(f64::from);
        let [row, column] = [octant.ahead, octant.aside].map(|it| towards(it, eye_patch) as i32);
        let first = Beam {
            row,
            column,
            slopes,
        };
        first.follow(beams, |beam, beams| {
            self.cross_row(octant, beam, beams, &mut see)
        })
    }

    /// Sees what a beam meets in its row, and adds the beams that leave that row.
    fn cross_row(
        &self,
        Octant { ahead, aside }: Octant,
        mut beam: Beam,
        beams: &mut Vec<Beam>,
        see: &mut impl FnMut(CellRef) -> Result<()>,
    ) -> Result<()> {
        let (row, [mut low, high]) = (beam.row, beam.slopes);
        let [near, middle, far] = self.extent(row, towards(ahead, self.eye));
        let near = near.max(0.0);
        if near > self.sweep.radius * self.cell_size {
            return Ok(());
        }
        let ((ahead_x, ahead_y), (aside_x, aside_y)) = (ahead.offset(), aside.offset());
        beam.row += 1;
        for column in beam.column.. {
            let [left, across, right] = self.extent(column, towards(aside, self.eye));
            // The rays from `first` to `last` touch this patch.
            let (first, last) = (left / far, right / near);
            if first > high || low > high {
                break;
            }
            if last < low {
                beam.column = column + 1;
                continue;
            }
            let patch = [
                row * ahead_x + column * aside_x,
                row * ahead_y + column * aside_y,
            ];
            let (cells, is_entered) = (self.cells_round(patch), first < high && low < last);
            let meets = |slope: f64| (low..=high).contains(&slope);
            let is_cell = (row | column) & 1 == 0 && self.sweep.grid.cell(cells[0]).is_some();
            if is_cell && is_entered && (!self.sweep.needs_middle || meets(across / middle)) {
                see(cells[0])?;
            }
            if self.is_solid(patch) {
                let mut rock = cells.into_iter().filter(|&it| self.sweep.is_rock(it));
                rock.try_for_each(&mut *see)?;
                if low < first {
                    beam.slopes = [low, first.next_down()];
                    beams.try_push(beam)?;
                }
                (low, beam.column) = (last.next_up(), column + 1);
            } else if is_cell && meets(right / far) {
                // The rock in the corner of a room belongs to its outline.
                let [front, beside] = [ahead, aside].map(|it| cells[0].step(it));
                let corner = [front, beside, front.step(aside)];
                if corner.iter().all(|&it| self.sweep.is_rock(it)) {
                    see(corner[2])?;
                }
            }
        }
        if low <= high {
            beam.slopes = [low, high];
            beams.try_push(beam)?;
        }
        Ok(())
    }

    /// How far beyond `from` a row or a column begins, has its middle and ends. Each begins at the
    /// very number where the last one ended, or a sliver would pass the walls.
    fn extent(&self, index: i32, from: f64) -> [f64; 3] {
        let middle = |index: i32| f64::from(index) * self.cell_size / 2.0;
        let start = |index: i32| middle(index) - self.widths[index as usize & 1] / 2.0;
        [start(index), middle(index), start(index + 1)].map(|it| it - from)
    }

    /// The cells that a patch belongs to or parts, row-major, with repeats if there are not four.
    fn cells_round(&self, [east, south]: Patch) -> [CellRef; 4] {
        let home = self.sweep.home;
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            let [x, y] = [east + x, south + y].map(|it| it.div_euclid(2));
            CellRef::new(home.x + x, home.y + y, home.layer)
        })
    }

    /// What the tiles have solid, the obstacles, and all beyond the outer walls.
    fn is_solid(&self, patch: Patch) -> bool {
        let (grid, cells @ [first, .., last]) = (self.sweep.grid, self.cells_round(patch));
        let corner = Corner {
            x: last.x,
            y: last.y,
        };
        if cells.iter().all(|&it| grid.cell(it).is_none()) {
            return true;
        }
        let walls = || Joint::at(grid, Rock::Solid, last.layer, corner).arms();
        let is_shut = |side: Side| self.is_shut(last, side);
        match patch.map(|it| it & 1 == 1) {
            [false, false] => self.sweep.is_blocked(last),
            [true, false] => walls().contains(Side::South) || is_shut(Side::West),
            [false, true] => walls().contains(Side::East) || is_shut(Side::North),
            [true, true] => {
                !walls().is_empty()
                    || [Side::West, Side::North].into_iter().any(is_shut)
                    || ([Side::East, Side::South].into_iter()).any(|it| self.is_shut(first, it))
                    || self.is_door_post(corner)
            }
        }
    }

    /// Whether an obstacle or rock stops sight at one side of a cell.
    fn is_shut(&self, at: CellRef, side: Side) -> bool {
        let Sweep {
            grid, obstacles, ..
        } = *self.sweep;
        let stops = |(at, side): (CellRef, Side)| {
            let is_blocked =
                |index| obstacles.is_some_and(|it| it.shut_sides(index).contains(side));
            self.sweep.is_rock(at) || grid.size().index_of(at).is_some_and(is_blocked)
        };
        [(at, side), (at.step(side), side.opposite())]
            .into_iter()
            .any(stops)
    }

    fn is_door_post(&self, corner: Corner) -> bool {
        let (grid, layer) = (self.sweep.grid, self.sweep.home.layer);
        (grid.door_edges_at(layer, corner)).any(|it| grid.doors()[it.door].ends().contains(&corner))
    }
}
