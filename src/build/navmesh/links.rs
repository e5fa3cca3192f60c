//! The ways from one layer's polygons to the next's.

use super::inset::Inset;
use crate::base::error::Result;
use crate::base::memory;
use crate::build::geometry::{Space, Vec3};
use crate::build::well::{self, Crossing, Ramp, Stair, Walker};
use crate::grid::{CellRef, Connector, ConnectorKind, Grid};

const USE_FLIGHTS: &str = ": use larger cells, or straight stairs by the recipe's stairLength";
const USE_ONLY_STAIRS: &str = ": use larger cells, or set connectorKinds to [\"stair\"]";

/// An off-mesh link: a connector, as two points on a navigation mesh. Its
/// [`NavLinkPath`](crate::NavLinkPath) is the way between.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct NavLink {
    /// Its upper end.
    pub from: Vec3,
    /// Its lower end.
    pub to: Vec3,
    /// How it is travelled.
    pub kind: ConnectorKind,
    pub(crate) two_way: u32,
}

impl NavLink {
    /// Whether it also leads upwards, as all but drops do.
    pub const fn is_two_way(&self) -> bool {
        self.two_way != 0
    }
}

/// Each link, after its connector's index.
pub(super) fn for_connectors(
    grid: &Grid,
    space: &Space,
    inset: &Inset,
    allow_drops: bool,
) -> Result<Vec<(usize, NavLink)>> {
    let stair = Stair::new(space);
    let end = |cell: CellRef, offset: [f64; 2]| {
        // A fall may end in a cell that has no ring, and whose polygon stops short of one.
        let [east, south] = match well::is_taken(grid, cell) {
            true => offset,
            false => offset.map(|part| part.clamp(-inset.core, inset.core)),
        };
        space.frame.vector(
            space.east(cell.x.into()) + east,
            space.floor(cell.layer),
            space.south(cell.y.into()) + south,
        )
    };
    let link = |connector: &Connector| {
        let Connector { kind, from, to } = *connector;
        let crossing = Crossing::new(grid, space, connector)?;
        let ring = well::ring_width(grid, space, from);
        let advice = match grid.has_flights() {
            true => USE_ONLY_STAIRS,
            false => USE_FLIGHTS,
        };
        inset.ensure_fits(
            format_args!("the way round the {kind} at {from}"),
            ring,
            advice,
        )?;
        if kind == ConnectorKind::Stair {
            stair.ensure_built(space, from)?;
            inset.ensure_fits(
                format_args!("the stair at {from}"),
                stair.width,
                USE_FLIGHTS,
            )?;
        }
        Ok(NavLink {
            from: end(from, crossing.upper),
            to: end(to, crossing.lower),
            kind,
            two_way: (kind != ConnectorKind::Drop).into(),
        })
    };
    // A flight is as wide as a corridor, and an agent has no height, so only its slope is in doubt.
    let point = Walker {
        height: 0.0,
        radius: None,
    };
    let connectors = grid.connectors().iter();
    for flight in connectors.clone().filter_map(|it| grid.flight(it)) {
        Ramp::new(space, flight).ensure_fits(&point)?;
    }
    let others = connectors
        .enumerate()
        .filter(|(_, it)| grid.flight(it).is_none());
    // A drop is checked even if it gets no link, since agents must still get round its hole.
    let mut links =
        memory::try_collect(others.map(|(index, it)| link(it).map(|link| (index, link))))?;
    links.retain(|(_, link)| allow_drops || link.kind != ConnectorKind::Drop);
    Ok(links)
}
