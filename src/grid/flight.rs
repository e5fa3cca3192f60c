//! Straight stairs, which take cells of their own on both floors.

use super::{Cell, CellRef, Connector, ConnectorKind, Grid, Side, Sides, Walls};
use crate::base::limits::MAX_STAIR_LENGTH;

/// A stair whose ends lie in line, with only rock between them on both floors. Its ends have walls
/// towards that rock, since no step across the floor leads there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flight {
    /// The floor cell at its upper end.
    pub top: CellRef,
    /// The way down.
    pub side: Side,
    /// Cells between its ends, from 1.
    pub length: i32,
}

impl Flight {
    /// The flight that a connector is, if it is one. Its ends are known to be inside.
    pub fn of(walls: Walls<'_>, connector: &Connector) -> Option<Self> {
        let Connector { kind, from, to } = *connector;
        let (across, down) = (to.x - from.x, to.y - from.y);
        let heading = (across.signum(), down.signum());
        let flight = Self {
            top: from,
            side: Side::ALL.into_iter().find(|it| it.offset() == heading)?,
            length: (across + down).abs() - 1,
        };
        let is_flight = kind == ConnectorKind::Stair
            && (1..=MAX_STAIR_LENGTH).contains(&flight.length)
            && flight.cells().all(|at| walls.floor(at).is_none());
        is_flight.then_some(flight)
    }

    /// The place on the upper floor that is some cells from the top.
    pub fn along(self, cells: i32) -> CellRef {
        let (x, y) = self.side.offset();
        CellRef::new(
            self.top.x + cells * x,
            self.top.y + cells * y,
            self.top.layer,
        )
    }

    /// The floor cell at its lower end.
    pub fn bottom(self) -> CellRef {
        (self.along(self.length + 1).coord()).on_layer(self.top.layer + 1)
    }

    /// The cells that it takes: those of the upper floor from the top, then those below them.
    pub fn cells(self) -> impl Iterator<Item = CellRef> {
        let on =
            move |layer| (1..=self.length).map(move |it| self.along(it).coord().on_layer(layer));
        on(self.top.layer).chain(on(self.top.layer + 1))
    }

    /// How many cells from the top one of its cells is, on either floor.
    pub fn distance_to(self, at: CellRef) -> i32 {
        (at.x - self.top.x + at.y - self.top.y).abs()
    }

    /// The sides of one of its cells that have no wall: those along it, but for each floor's far end.
    pub fn openings(self, at: CellRef) -> Sides {
        let (is_upper, distance) = (at.layer == self.top.layer, self.distance_to(at));
        let mut sides = Sides::NONE;
        sides.set(self.side, !is_upper || distance < self.length);
        sides.set(self.side.opposite(), is_upper || distance > 1);
        sides
    }
}

impl Grid {
    pub(crate) fn has_flights(&self) -> bool {
        !self.flight_cells.is_empty()
    }

    /// The flight that takes a cell, which may be outside the grid.
    pub(crate) fn flight_through(&self, at: CellRef) -> Option<Flight> {
        let index = self.size.index_of(at)?;
        let slot = self.flight_cells.binary_search_by_key(&index, |it| it.0);
        Some(self.flight_cells[slot.ok()?].1)
    }

    /// A cell as it is built, with each flight a passage that opens into the cells at its ends.
    pub(super) fn built_cell(&self, at: CellRef) -> Option<Cell> {
        let mut cell = self.cell(at)?;
        if !(cell.has_connector() && self.has_flights()) {
            return Some(cell);
        }
        let openings = |at| self.flight_through(at).map(|flight| flight.openings(at));
        if let Some(openings) = openings(at) {
            (cell.walls, cell.flags) = (!openings, Cell::CONNECTOR);
        }
        for side in Side::ALL {
            if openings(at.step(side)).is_some_and(|it| it.contains(side.opposite())) {
                cell.walls.set(side, false);
            }
        }
        Some(cell)
    }
}
