//! Recursive division: a wall parts each rectangle in two, and gets one gap.
//!
//! Where rock or rooms cut a wall or its halves, it gets as many gaps as join them. So each
//! wall's gaps are chosen after both halves are done.

use super::canvas::{Canvas, EAST, FREE, SOUTH};
use crate::base::error::Result;
use crate::base::memory::TryPush;
use crate::base::seed::{Key, Stream, Words};
use crate::base::sets::Sets;
use crate::grid::Coord;

enum Task {
    /// The north-western cell, the width and the height.
    Divide(Coord, [i32; 2]),
    /// The wall on one side of a line of cells.
    Pierce {
        first: Coord,
        length: i32,
        side: usize,
    },
}

pub(super) fn carve(canvas: &mut Canvas, key: &Key, is_rectangle: bool) -> Result<()> {
    let (mut words, mut tasks) = (key.words(Stream::Division), Vec::new());
    // In a plain rectangle the first gap of each wall is known to be all that it needs.
    let mut joined = (!is_rectangle)
        .then(|| Sets::new(canvas.len()))
        .transpose()?;
    let mut open = |canvas: &mut Canvas, at: Coord, side: usize| {
        let here = canvas.index(at);
        let there = canvas.step(here, side);
        let is_free = canvas.has(here, FREE) && canvas.has(there, FREE);
        if is_free && joined.as_mut().is_none_or(|it| it.join(here, there)) {
            canvas.open(here, side);
        }
    };

    let whole = [canvas.size.width(), canvas.size.height()];
    tasks.try_push(Task::Divide(Coord::default(), whole))?;
    while let Some(task) = tasks.pop() {
        match task {
            Task::Divide(Coord { x, y }, [width, 1]) => {
                (x..x + width - 1).for_each(|x| open(canvas, Coord::new(x, y), EAST));
            }
            Task::Divide(Coord { x, y }, [1, height]) => {
                (y..y + height - 1).for_each(|y| open(canvas, Coord::new(x, y), SOUTH));
            }
            Task::Divide(corner, size) => {
                tasks.try_reserve(3)?;
                tasks.extend(divide(corner, size, &mut words));
            }
            Task::Pierce {
                first,
                length,
                side,
            } => {
                let gap = words.between(0, length - 1);
                let tries = if is_rectangle { 1 } else { length };
                for along in (gap..length).chain(0..gap).take(tries as usize) {
                    let at = match side {
                        EAST => Coord::new(first.x, first.y + along),
                        _ => Coord::new(first.x + along, first.y),
                    };
                    open(canvas, at, side);
                }
            }
        }
    }
    Ok(())
}

/// The wall across a rectangle's longer side, and its two halves. The last is done first.
fn divide(corner: Coord, [width, height]: [i32; 2], words: &mut Words) -> [Task; 3] {
    let Coord { x, y } = corner;
    if width > height || width == height && words.below(2) == 0 {
        let west = words.between(1, width - 1);
        let (first, length, side) = (Coord::new(x + west - 1, y), height, EAST);
        [
            Task::Pierce {
                first,
                length,
                side,
            },
            Task::Divide(Coord::new(x + west, y), [width - west, height]),
            Task::Divide(corner, [west, height]),
        ]
    } else {
        let north = words.between(1, height - 1);
        let (first, length, side) = (Coord::new(x, y + north - 1), width, SOUTH);
        [
            Task::Pierce {
                first,
                length,
                side,
            },
            Task::Divide(Coord::new(x, y + north), [width, height - north]),
            Task::Divide(corner, [width, north]),
        ]
    }
}
