//! Numbered parts of a level, and which of them are shown.

use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::grid::{Area, CellRef};

/// A set of numbers that is cleared in the time of its size, and never allocates again.
#[derive(Debug)]
pub(super) struct Shown {
    is_shown: Vec<bool>,
    numbers: Vec<u32>,
}

impl Shown {
    pub fn new(count: usize) -> Result<Self> {
        Ok(Self {
            is_shown: memory::filled(false, count)?,
            numbers: memory::with_capacity(count)?,
        })
    }

    pub fn clear(&mut self) {
        (self.numbers.drain(..)).for_each(|number| self.is_shown[number as usize] = false);
    }

    pub fn add(&mut self, number: u32) {
        if !std::mem::replace(&mut self.is_shown[number as usize], true) {
            self.numbers.push(number);
        }
    }

    pub fn sort(&mut self) {
        self.numbers.sort_unstable();
    }

    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }
}

/// Cells on the side of the squares by which areas are looked up.
const BLOCK: i32 = 4;

/// Parts that each cover a rectangle of cells. They may overlap.
#[derive(Debug)]
pub(super) struct Areas {
    areas: Vec<Area>,
    /// Each block that an area touches, with that area's number, in order.
    blocks: Vec<(u64, u32)>,
    pub shown: Shown,
}

impl Areas {
    /// Each area counts with `margin` more cells on every side.
    pub fn new(areas: impl Iterator<Item = Area>, margin: i32) -> Result<Self> {
        let areas = memory::collect(areas.map(|area| grown(area, margin)))?;
        let mut blocks = Vec::new();
        for (number, area) in (0..).zip(&areas) {
            let span = |first: i32, cells: i32| (first + 1) / BLOCK..=(first + cells) / BLOCK;
            for row in span(area.y, area.height) {
                for column in span(area.x, area.width) {
                    blocks.try_push((key(column, row, area.layer), number))?;
                }
            }
        }
        blocks.order();
        let shown = Shown::new(areas.len())?;
        Ok(Self {
            areas,
            blocks,
            shown,
        })
    }

    /// Shows the parts that cover a cell, which may lie just outside the grid.
    pub fn show_at(&mut self, at: CellRef) {
        let block = key((at.x + 1) / BLOCK, (at.y + 1) / BLOCK, at.layer);
        let first = self.blocks.partition_point(|it| it.0 < block);
        for &(_, number) in self.blocks[first..].iter().take_while(|it| it.0 == block) {
            if self.areas[number as usize].contains(at) {
                self.shown.add(number);
            }
        }
    }

    /// The areas that are shown, with their margins.
    pub fn shown_areas(&self) -> impl Iterator<Item = Area> {
        (self.shown.numbers().iter()).map(|&number| self.areas[number as usize])
    }
}

fn key(column: i32, row: i32, layer: i32) -> u64 {
    (layer as u64) << 48 | (row as u64) << 24 | column as u64
}

fn grown(area: Area, margin: i32) -> Area {
    let corner = CellRef::new(area.x - margin, area.y - margin, area.layer);
    Area::new(corner, area.width + 2 * margin, area.height + 2 * margin)
}
