//! Shadow casting among walls that have no thickness.
//!
//! A beam is a closed range of slopes in one octant. It moves ahead a row of cells at a time, and
//! walls cut it into narrower beams. From the middle of a cell every slope is a quotient of halves,
//! so equal slopes are equal `f64`s, and what happens at a corner is exact.

use super::cone::{Octant, towards};
use crate::base::error::Result;
use crate::base::memory::TryPush;
use crate::grid::{Cell, CellRef, Grid, Obstacles, Sides};

/// Rays that enter one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub row: i32,
    /// The column of the cell that its first ray enters.
    pub column: i32,
    pub slopes: [f64; 2],
}

impl Beam {
    /// Gives `cross_row` this beam, and then each that it adds to `beams`.
    pub fn follow(
        self,
        beams: &mut Vec<Self>,
        mut cross_row: impl FnMut(Self, &mut Vec<Self>) -> Result<()>,
    ) -> Result<()> {
        beams.clear();
        beams.try_push(self)?;
        while let Some(beam) = beams.pop() {
            cross_row(beam, beams)?;
        }
        Ok(())
    }
}

/// One look, from one eye.
pub(super) struct Sweep<'a> {
    pub grid: &'a Grid,
    pub obstacles: Option<&'a Obstacles>,
    pub home: CellRef,
    /// East and south of the middle of `home`, in cells: less than a half either way.
    pub eye: [f64; 2],
    /// Whether a floor cell is seen only if its middle is, rather than any part of it.
    pub needs_middle: bool,
    /// In cells.
    pub radius: f64,
}

impl Sweep<'_> {
    /// Gives `see` each cell that some slopes of an octant reach, some of them more than once.
    pub fn cast(
        &self,
        octant: Octant,
        slopes: [f64; 2],
        beams: &mut Vec<Beam>,
        mut see: impl FnMut(CellRef) -> Result<()>,
    ) -> Result<()> {
        let (row, column) = (0, 0);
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
        Beam {
            row,
            mut column,
            slopes,
        }: Beam,
        beams: &mut Vec<Beam>,
        see: &mut impl FnMut(CellRef) -> Result<()>,
    ) -> Result<()> {
        // A row must begin at the very number where the last one ended, or a sliver passes the walls.
        let [near, middle, far] =
            [-0.5, 0.0, 0.5].map(|edge| f64::from(row) + edge - towards(ahead, self.eye));
        let near = near.max(0.0);
        if near > self.radius {
            return Ok(());
        }
        let older = beams.len();
        let mut pass = |column: i32, slopes: [f64; 2]| match beams[older..].last_mut() {
            Some(last) if last.slopes[1].next_up() == slopes[0] => {
                last.slopes[1] = slopes[1];
                Ok(())
            }
            _ => beams.try_push(Beam {
                row: row + 1,
                column,
                slopes,
            }),
        };
        let ((ahead_x, ahead_y), (aside_x, aside_y)) = (ahead.offset(), aside.offset());
        let [mut low, last] = slopes;
        while low <= last {
            let x = self.home.x + row * ahead_x + column * aside_x;
            let y = self.home.y + row * ahead_y + column * aside_y;
            let here = CellRef::new(x, y, self.home.layer);
            let across = f64::from(column) - towards(aside, self.eye);
            // The rays from `low` to `high` enter this cell, and `corner` meets its far corner.
            let high = ((across + 0.5) / near).next_down().min(last);
            let corner = (across + 0.5) / far;
            if !self.needs_middle || (low..=high).contains(&(across / middle)) {
                see(here)?;
            }
            let (open, beside) = (self.open_sides(here), here.step(aside));
            if low < corner {
                match open.contains(ahead) {
                    true => pass(column, [low, high.min(corner.next_down())])?,
                    false => self.see_if_rock(here, here.step(ahead), see)?,
                }
            }
            if high >= corner {
                let goes_on = open.contains(aside) && self.open_sides(beside).contains(ahead);
                if low <= corner {
                    let front = here.step(ahead);
                    if goes_on && open.contains(ahead) && self.open_sides(front).contains(aside) {
                        pass(column + 1, [corner; 2])?;
                    } else if self.is_rock(front) && self.is_rock(beside) {
                        // The rock in the corner of a room belongs to its outline.
                        self.see_if_rock(here, beside.step(ahead), see)?;
                    }
                }
                if high > corner {
                    match open.contains(aside) {
                        true if self.needs_middle => {}
                        true => see(beside)?,
                        false => self.see_if_rock(here, beside, see)?,
                    }
                    if goes_on {
                        pass(column + 1, [low.max(corner.next_up()), high])?;
                    } else if open.contains(aside) {
                        self.see_if_rock(beside, beside.step(ahead), see)?;
                    }
                }
            }
            (low, column) = (high.next_up(), column + 1);
        }
        Ok(())
    }

    /// The sides by which sight leaves a cell for another.
    #[inline]
    fn open_sides(&self, at: CellRef) -> Sides {
        let (grid, index) = (self.grid, self.grid.size().index(at));
        let open = match grid.has_stairwells() {
            true => self.built_openings(at),
            false => grid.ways(index),
        };
        match self.obstacles {
            Some(_) if self.is_blocked(at) => Sides::NONE,
            Some(obstacles) => open & !obstacles.shut_sides(index),
            None => open,
        }
    }

    /// [`Grid::ways`], and the sides that are open to and in stairwells.
    fn built_openings(&self, at: CellRef) -> Sides {
        let grid = self.grid;
        let openings = grid.built_cell(at).map_or(Sides::NONE, Cell::openings);
        let has_room = |at: CellRef| grid.cell(at).is_some_and(|cell| !cell.is_rock());
        (openings.iter().filter(|&side| has_room(at.step(side)))).collect()
    }

    pub fn is_blocked(&self, at: CellRef) -> bool {
        at != self.home && self.obstacles.is_some_and(|it| it.is_cell_blocked(at))
    }

    pub fn is_rock(&self, at: CellRef) -> bool {
        self.grid.cell(at).is_some_and(Cell::is_rock)
    }

    /// Rays that cross `from` end at the side of `beyond`.
    fn see_if_rock(
        &self,
        from: CellRef,
        beyond: CellRef,
        see: &mut impl FnMut(CellRef) -> Result<()>,
    ) -> Result<()> {
        match self.is_rock(beyond) && !self.is_blocked(from) {
            true => see(beyond),
            false => Ok(()),
        }
    }
}
