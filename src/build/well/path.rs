//! The line along which a walker passes through a connector.

use super::{Opening, Ramp, SMALL_HOLE, Shaft, Stair, ensure_vertical, place_towards};
use crate::base::error::{Result, error};
use crate::base::memory::TryPush;
use crate::build::geometry::{Config, Space, Vec3};
use crate::grid::{CellRef, Connector, Flight, Grid};

/// Where a walker leaves the ring of a connector's upper cell, and where they reach that of the
/// lower. Each is east and south of the cell's centre, on the middle line of the ring. The end of a
/// flight may have no ring, and then it is the centre.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub upper: [f64; 2],
    pub lower: [f64; 2],
    way: Way,
}

#[derive(Clone, Copy, Debug)]
enum Way {
    Flight(Flight),
    Stair,
    /// A fall to the floor, at this place.
    Fall([f64; 2]),
    /// A fall onto the next stair down, this many flights short of its top.
    FallOnStair(u32),
}

impl Crossing {
    /// Takes one of the grid's connectors, and refuses it if it is neither a flight nor vertical.
    pub(crate) fn new(grid: &Grid, space: &Space, connector: &Connector) -> Result<Self> {
        let crossing = |upper, lower, way| Ok(Self { upper, lower, way });
        if let Some(flight) = grid.flight(connector) {
            let upper = place_towards(grid, space, connector.from, flight.side);
            let lower = place_towards(grid, space, connector.to, flight.side.opposite());
            return crossing(upper, lower, Way::Flight(flight));
        }
        ensure_vertical(connector)?;
        let stair = Stair::new(space);
        let lane = stair.lane;
        let doorstep = [-2.0 * lane, stair.landing(0)[1]];
        if Shaft::below(grid, connector.from) == Some(Shaft::Stair) {
            return crossing(doorstep, doorstep, Way::Stair);
        }
        let (edge, fall, flights_short) = match Opening::of(grid, connector.from) {
            Some(Opening::NorthEast) => ([2.0, -0.75], [0.5, -0.75], 3),
            Some(Opening::SouthEast) => ([2.0, 0.75], [0.5, 0.75], 2),
            Some(Opening::West) => ([-2.0, 0.0], [-1.0, 0.0], 0),
            Some(Opening::Small) => ([-(2.5 + SMALL_HOLE) / 2.0, 0.0], [0.0, 0.0], 0),
            Some(Opening::Whole) | None => ([-2.0, 0.0], [0.0, 0.0], 0),
        };
        let [edge, fall] = [edge, fall].map(|place| place.map(|lanes| lanes * lane));
        match Shaft::below(grid, connector.to) {
            Some(Shaft::Stair) => crossing(edge, doorstep, Way::FallOnStair(flights_short)),
            _ => crossing(edge, edge, Way::Fall(fall)),
        }
    }
}

/// A line under construction, in one column of cells.
struct Line<'a> {
    space: &'a Space,
    stair: Stair,
    cell: CellRef,
    points: Vec<Vec3>,
}

impl Line<'_> {
    fn add(&mut self, [east, south]: [f64; 2], up: f64) -> Result<()> {
        let Self { space, cell, .. } = *self;
        let east = space.east(cell.x.into()) + east;
        let south = space.south(cell.y.into()) + south;
        self.points.try_push(space.frame.vector(east, up, south))
    }

    /// Walks the stair below `layer` from the middle of one landing to the middle of its neighbour.
    fn add_flight(&mut self, layer: i32, from: u32, to: u32) -> Result<()> {
        let stair = self.stair;
        let (start, end) = (stair.landing(from), stair.landing(to));
        let flat = stair.width / 2.0 / (stair.width + stair.run());
        for (share, landing) in [(flat, from), (1.0 - flat, to), (1.0, to)] {
            let place = [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * share);
            self.add(place, stair.height(self.space, layer, landing))?;
        }
        Ok(())
    }

    fn add_stair(&mut self) -> Result<()> {
        let (stair, layer) = (self.stair, self.cell.layer);
        stair.ensure_built(self.space, self.cell)?;
        self.add(stair.landing(0), self.space.floor(layer))?;
        (0..stair.flights)
            .rev()
            .try_for_each(|landing| self.add_flight(layer, landing + 1, landing))
    }

    fn add_fall(&mut self, place: [f64; 2], ground: f64) -> Result<()> {
        self.add(place, self.space.floor(self.cell.layer))?;
        self.add(place, ground)
    }

    /// Falls onto a landing of the stair below, or with 0 onto the middle of its last flight, and
    /// climbs out.
    fn add_fall_on_stair(&mut self, flights_short: u32) -> Result<()> {
        let (stair, layer) = (self.stair, self.cell.layer + 1);
        stair.ensure_built(self.space, self.cell.coord().on_layer(layer))?;
        let landing = stair.flights - flights_short;
        let ground = stair.height(self.space, layer, landing);
        if flights_short == 0 {
            let [east, _] = stair.landing(0);
            self.add_fall([east, 0.0], ground - stair.rise / 2.0)?;
            self.add([east, -stair.run() / 2.0], ground)?;
            return self.add(stair.landing(0), ground);
        }
        self.add_fall(stair.landing(landing), ground)?;
        (landing..stair.flights)
            .try_for_each(|landing| self.add_flight(layer, landing, landing + 1))
    }
}

impl Grid {
    /// The line that a walker's feet follow through one of [`Grid::connectors`], from the walkway
    /// of its upper cell to that of its lower. Follow it backwards to climb a stair. For a straight
    /// flight it runs between the middles of the cells at its ends.
    ///
    /// Through a hole, the fall is the one segment that leads straight down.
    pub fn connector_path(&self, config: &Config, connector: usize) -> Result<Vec<Vec3>> {
        let space = &Space::new(self.size(), config)?;
        let count = self.connectors().len();
        let connector = self.connectors().get(connector).ok_or_else(|| {
            error!(
                InvalidArgument,
                "there is no connector {connector}: the grid has {count}"
            )
        })?;
        let crossing = Crossing::new(self, space, connector)?;
        let mut line = Line {
            space,
            stair: Stair::new(space),
            cell: connector.from,
            points: Vec::new(),
        };
        let lower_floor = space.floor(connector.to.layer);
        line.add(crossing.upper, space.floor(connector.from.layer))?;
        match crossing.way {
            Way::Flight(flight) => {
                let ramp = Ramp::new(space, flight);
                (0..2).try_for_each(|end| line.points.try_push(ramp.edge(end, 0.0)))?;
                line.cell = connector.to;
            }
            Way::Stair => line.add_stair()?,
            Way::Fall(place) => line.add_fall(place, lower_floor)?,
            Way::FallOnStair(flights_short) => line.add_fall_on_stair(flights_short)?,
        }
        line.add(crossing.lower, lower_floor)?;
        Ok(line.points)
    }
}
