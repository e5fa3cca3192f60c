//! The cells that a connector takes for itself, when it does not fit inside the cells at its ends.

use super::{Area, Cell, CellRef, Connector, ConnectorKind, Flight, Grid, Side, Sides};
use crate::base::error::{Result, ensure, error};
use crate::base::memory::TryPush;

/// The rectangle of cells that a connector takes: a straight flight, or a spiral or a hole that is
/// larger than a cell. They are rock to every search, and the connector's ends are floor cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Stairwell {
    /// The index of its connector.
    pub connector: u32,
    /// What is cut out of the upper floor, and out of the ceiling below.
    pub area: Area,
    /// Whether the game brings the stair or the ladder, so that only the opening is built.
    pub custom: bool,
}

/// What stands in a stairwell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filling {
    Flight(Flight),
    /// It starts and ends in one corner: the north-western one, after so many turns clockwise.
    Spiral {
        turn: usize,
    },
    Hole,
    Custom,
}

impl Filling {
    pub fn flight(self) -> Option<Flight> {
        match self {
            Self::Flight(flight) => Some(flight),
            _ => None,
        }
    }
}

impl Stairwell {
    /// The side of a cell on which it lies, on either floor, if they touch.
    pub(crate) fn side_from(self, at: CellRef) -> Option<Side> {
        let at = at.coord().on_layer(self.area.layer);
        let touches = |&side: &Side| self.area.contains(at.step(side)) && !self.area.contains(at);
        Side::ALL.into_iter().find(touches)
    }

    /// The same cells on the lower floor.
    pub(crate) fn foot(self) -> Area {
        let layer = self.area.layer + 1;
        Area { layer, ..self.area }
    }

    /// Refuses ends from which nothing that fills it could be reached.
    fn filling(self, &Connector { kind, from, to }: &Connector) -> Result<Filling> {
        let area = self.area;
        if self.custom {
            return Ok(Filling::Custom);
        }
        let inwards = self.side_from(from).ok_or_else(|| {
            error!(
                InvalidArgument,
                "its upper end {from} must lie beside its stairwell, {area}"
            )
        })?;
        if kind != ConnectorKind::Stair {
            ensure!(
                self.foot().contains(to),
                InvalidArgument,
                "its lower end {to} must lie under its hole, {area}"
            );
            return Ok(Filling::Hole);
        }
        if from.coord() != to.coord() {
            let flight = Flight::filling(area, from, inwards);
            ensure!(
                flight.bottom() == to,
                InvalidArgument,
                "its lower end must be {} for a straight flight through {area}, or lie under its upper end for a spiral, but is {to}",
                flight.bottom()
            );
            return Ok(Filling::Flight(flight));
        }
        let landing = from.step(inwards);
        ensure!(
            area.width == area.height && area.is_corner(landing),
            InvalidArgument,
            "a spiral needs a square stairwell and ends beside a corner of it, but has {area} and {from}"
        );
        let is_on_left = area.sides_on_edge(landing).contains(inwards.turned(3));
        let turn = (inwards.index() + 2 + usize::from(is_on_left)) % 4;
        Ok(Filling::Spiral { turn })
    }
}

impl Grid {
    /// The stairwells, in the order of their connectors. A connector that has none lies inside the
    /// cells at its ends.
    pub fn stairwells(&self) -> &[Stairwell] {
        &self.stairwells
    }

    /// Gives the next connector its stairwell, and takes the cells of that.
    pub(super) fn add_stairwell(&mut self, well: Stairwell, connector: &Connector) -> Result<()> {
        well.area.ensure_inside("its stairwell", self.size)?;
        ensure!(
            well.area.layer == connector.from.layer,
            InvalidArgument,
            "its stairwell, {}, must lie on the layer of its upper end",
            well.area
        );
        let (filling, number) = (well.filling(connector)?, self.stairwells.len() as u32);
        for (upper, lower) in well.area.cells().zip(well.foot().cells()) {
            let [top, foot] = [upper, lower].map(|at| self.size.index(at));
            let is_rock_below = self.cells[foot].is_solid();
            ensure!(
                self.cells[top].is_solid(),
                InvalidArgument,
                "its stairwell takes cell {upper}, which must be rock"
            );
            ensure!(
                !self.cells[top].is_pit(),
                InvalidArgument,
                "two stairwells both take cell {upper}"
            );
            match filling {
                Filling::Custom => {}
                Filling::Hole => ensure!(
                    !is_rock_below,
                    InvalidArgument,
                    "its hole lies over cell {lower}, which must be floor"
                ),
                Filling::Flight(_) | Filling::Spiral { .. } => ensure!(
                    is_rock_below,
                    InvalidArgument,
                    "its stair stands in cell {lower}, which must be rock"
                ),
            }
            self.cells[top].flags |= Cell::CONNECTOR | Cell::HOLE_DOWN;
            self.cells[foot].flags |= Cell::CONNECTOR * u8::from(is_rock_below);
            self.pits.try_push((top as u32, number))?;
        }
        self.stairwells.try_push(well)?;
        self.fillings.try_push(filling)
    }

    /// Refuses a stairwell that starts in the foot of another, unless the two join up.
    pub(super) fn ensure_stairwells_stack(&self) -> Result<()> {
        for &(index, number) in &self.pits {
            let at = self.size.position(index as usize);
            let Some((above, upper)) = self.stairwell_over(at) else {
                continue;
            };
            let (below, lower) = self.numbered_stairwell(number as usize);
            let joins = match upper {
                Filling::Spiral { .. } => above.foot() == below.area,
                _ => above.custom,
            };
            ensure!(
                joins && upper == lower,
                InvalidArgument,
                "the stairwells of connectors {} and {} both take cell {at}",
                above.connector,
                below.connector
            );
        }
        Ok(())
    }

    pub(crate) fn has_stairwells(&self) -> bool {
        !self.stairwells.is_empty()
    }

    /// Each stairwell, with what stands in it.
    pub(crate) fn filled_stairwells(&self) -> impl Iterator<Item = (Stairwell, Filling)> {
        (0..self.stairwells.len()).map(|number| self.numbered_stairwell(number))
    }

    fn numbered_stairwell(&self, number: usize) -> (Stairwell, Filling) {
        (self.stairwells[number], self.fillings[number])
    }

    /// The stairwell of the connector that has this index.
    pub(crate) fn stairwell(&self, connector: usize) -> Option<(Stairwell, Filling)> {
        let found = (self.stairwells).binary_search_by_key(&connector, |it| it.connector as usize);
        Some(self.numbered_stairwell(found.ok()?))
    }

    /// The straight flight that the connector with this index is, if it is one.
    pub(crate) fn flight(&self, connector: usize) -> Option<Flight> {
        self.stairwell(connector)?.1.flight()
    }

    /// The stairwell that leads down from a cell, which may be outside the grid.
    pub(crate) fn stairwell_under(&self, at: CellRef) -> Option<(Stairwell, Filling)> {
        let index = (self.size.index_of(at)).filter(|&index| self.cells[index].is_pit())?;
        let slot = self.pits.binary_search_by_key(&(index as u32), |it| it.0);
        Some(self.numbered_stairwell(self.pits[slot.ok()?].1 as usize))
    }

    fn stairwell_over(&self, at: CellRef) -> Option<(Stairwell, Filling)> {
        self.stairwell_under(at.coord().on_layer(at.layer - 1))
    }

    /// The stairwell that takes a cell, or the upper one of two.
    pub(crate) fn stairwell_through(&self, at: CellRef) -> Option<(Stairwell, Filling)> {
        self.cell(at).filter(|cell| cell.is_stairwell())?;
        self.stairwell_over(at).or_else(|| self.stairwell_under(at))
    }

    /// Whether the connector's ends alone imply a stairwell, as they do for a flight one cell wide.
    pub(crate) fn is_implied(&self, well: &Stairwell) -> bool {
        let connector = &self.connectors[well.connector as usize];
        !well.custom && Flight::of(self.walls(), connector).is_some_and(|it| it.area() == well.area)
    }

    /// The sides of a stairwell's cell that are built with no wall: those inside it, and those
    /// towards floor, which for a flight must lie at its mouth.
    fn stairwell_openings(&self, at: CellRef) -> Option<Sides> {
        let (well, filling) = self.stairwell_through(at)?;
        let is_upper = at.layer == well.area.layer;
        let next = self.stairwell_under(at).map_or(well, |(next, _)| next);
        let edge = well.area.sides_on_edge(at) & next.area.sides_on_edge(at);
        let may_open = |side: Side| match filling {
            Filling::Flight(flight) if is_upper => side == flight.side.opposite(),
            Filling::Flight(flight) => side == flight.side,
            _ => true,
        };
        let is_open = |&side: &Side| {
            !edge.contains(side) || may_open(side) && self.is_walkable(at.step(side))
        };
        Some(Side::ALL.into_iter().filter(is_open).collect())
    }

    /// A cell as it is built, with each stairwell a space that opens into the floor round it.
    pub(crate) fn built_cell(&self, at: CellRef) -> Option<Cell> {
        let mut cell = self.cell(at)?;
        let is_well = |at| self.cell(at).is_some_and(Cell::is_stairwell);
        let is_near = || is_well(at) || Side::ALL.into_iter().any(|it| is_well(at.step(it)));
        if !self.has_stairwells() || cell.is_rock() || !is_near() {
            return Some(cell);
        }
        if let Some(openings) = self.stairwell_openings(at) {
            (cell.walls, cell.flags) = (!openings, Cell::CONNECTOR);
            return Some(cell);
        }
        for side in cell.walls.iter() {
            let beyond = self.stairwell_openings(at.step(side));
            if beyond.is_some_and(|it| it.contains(side.opposite())) {
                cell.walls.set(side, false);
            }
        }
        Some(cell)
    }
}
