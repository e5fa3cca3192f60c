//! The separate parts of one floor, found a run of cells at a time.

use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::sets::Sets;

/// Parts are numbered by their first cells, row-major.
pub(super) struct Parts {
    runs: Vec<Run>,
    pub all: Vec<Part>,
}

pub(super) struct Part {
    pub first_cell: usize,
    pub cell_count: usize,
}

/// Open cells side by side in one row.
struct Run {
    start: usize,
    end: usize,
    part: usize,
}

impl Parts {
    /// The parts that the cells without any of the flags `blocked` fall into.
    pub fn of(floor: &[u8], width: usize, blocked: u8) -> Result<Self> {
        let mut runs = runs_of(floor, width, blocked)?;
        let mut sets = Sets::new(runs.len())?;
        let mut above = 0;
        for (number, run) in runs.iter().enumerate() {
            while runs[above].end + width <= run.start {
                above += 1;
            }
            let touching = (above..number).take_while(|&it| runs[it].start + width < run.end);
            touching.for_each(|other| _ = sets.join(number, other));
        }

        let (mut all, mut part_of_root) = (Vec::new(), memory::filled(None, runs.len())?);
        for (number, run) in runs.iter_mut().enumerate() {
            run.part = *part_of_root[sets.root(number)].get_or_insert(all.len());
            if run.part == all.len() {
                all.try_push(Part {
                    first_cell: run.start,
                    cell_count: 0,
                })?;
            }
            all[run.part].cell_count += run.end - run.start;
        }
        Ok(Self { runs, all })
    }

    /// The part that an open cell lies in.
    pub fn of_cell(&self, index: usize) -> usize {
        self.runs[self.runs.partition_point(|run| run.end <= index)].part
    }
}

fn runs_of(floor: &[u8], width: usize, blocked: u8) -> Result<Vec<Run>> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for row in floor.chunks_exact(width) {
        for open in row.split(|flags| flags & blocked != 0) {
            let end = start + open.len();
            if end > start {
                runs.try_push(Run {
                    start,
                    end,
                    part: 0,
                })?;
            }
            start = end + 1;
        }
        start -= 1;
    }
    Ok(runs)
}
