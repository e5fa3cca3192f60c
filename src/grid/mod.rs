//! The one grid type, which levels, layouts, stacks and composed mazes all lend.

mod area;
mod cell;
mod connector;
mod corner;
mod door;
mod door_edge;
mod flight;
mod obstacles;
pub(crate) mod parts;
mod position;
pub(crate) mod saved;
pub(crate) mod search;
mod side;
mod stairwell;
mod walls;
mod window;
mod zones;

pub use area::Area;
pub(crate) use area::mark_rooms;
pub use cell::Cell;
pub(crate) use connector::Link;
pub use connector::{Connector, ConnectorKind};
pub(crate) use corner::{Corner, Joint, Rock, fill_joints};
pub use door::{Door, DoorKey, DoorKind, DoorTry};
pub(crate) use door_edge::DoorEdge;
pub(crate) use flight::Flight;
pub use obstacles::Obstacles;
pub use position::{CellRef, Coord, GridSize};
pub use side::{Side, Sides};
pub(crate) use stairwell::Filling;
pub use stairwell::Stairwell;
pub(crate) use walls::{Walls, clear_room, fill_area, set_wall};
pub use window::Window;
pub use zones::Zones;

use crate::base::error::{Result, ensure};
use crate::base::memory;
use door::DoorSide;

/// A read-only view of cells, walls, connectors and doors: all that paths, meshes and pictures need.
///
/// Walls between open cells are reciprocal. A solid cell has all four.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: GridSize,
    cells: Vec<Cell>,
    connectors: Vec<Connector>,
    /// Both ends of every connector, sorted by cell.
    links: Vec<Link>,
    stairwells: Vec<Stairwell>,
    /// What stands in each.
    fillings: Vec<Filling>,
    /// The index of each cell that a stairwell takes on its upper floor, in order, and that stairwell's.
    pits: Vec<(u32, u32)>,
    doors: Vec<Door>,
    /// Both sides of every door, sorted by cell.
    door_sides: Vec<DoorSide>,
    /// Tells one list of doors from another in constant time.
    doors_hash: u64,
    /// For each cell, the sides by which one-way doors forbid leaving it, and entering it. It is
    /// empty if there are none.
    one_way: Vec<[Sides; 2]>,
    keys: Vec<DoorKey>,
    start: CellRef,
    goals: Vec<CellRef>,
    stacked: bool,
    /// Whether the goals are cells of their own, rather than the exits.
    own_goal: bool,
    hollow: bool,
    window: Option<Window>,
    /// Whether it is part of a level that may have stairwells outside it.
    flights_beyond: bool,
}

impl Grid {
    /// Takes cells whose walls are reciprocal, and ends that are inside and not solid.
    ///
    /// An opening may lead off the grid. One into a solid cell must have `Cell::OPENS_OUT` set.
    pub(crate) fn new(
        size: GridSize,
        mut cells: Vec<Cell>,
        start: CellRef,
        goals: Vec<CellRef>,
    ) -> Self {
        for layer in cells.chunks_exact_mut(size.cells_per_layer()) {
            size.rim().for_each(|(coord, side)| {
                let cell = &mut layer[size.index(coord)];
                cell.flags |= Cell::OPENS_OUT * u8::from(!cell.walls.contains(side));
            });
        }
        Self {
            size,
            cells,
            connectors: Vec::new(),
            links: Vec::new(),
            stairwells: Vec::new(),
            fillings: Vec::new(),
            pits: Vec::new(),
            doors: Vec::new(),
            door_sides: Vec::new(),
            doors_hash: 0,
            one_way: Vec::new(),
            keys: Vec::new(),
            start,
            goals,
            stacked: false,
            own_goal: false,
            hollow: false,
            window: None,
            flights_beyond: false,
        }
    }

    /// Adds connectors whose ends are known to be inside, and stairwells in the same order. Those
    /// that their ends imply may be left out.
    pub(crate) fn with_connectors(
        mut self,
        connectors: Vec<Connector>,
        stairwells: &[Stairwell],
    ) -> Result<Self> {
        self.links = memory::with_capacity(2 * connectors.len())?;
        let mut stairwells = stairwells.iter().copied().peekable();
        for (connector, ends) in (0..).zip(&connectors) {
            let [upper, lower] = [ends.from, ends.to].map(|end| self.size.index(end) as u32);
            let stated = stairwells.next_if(|it| it.connector == connector);
            let stairwell = stated.or_else(|| {
                Some(Stairwell {
                    connector,
                    area: Flight::of(self.walls(), ends)?.area(),
                    custom: false,
                })
            });
            match (stairwell, ends.kind) {
                (Some(stairwell), _) => (self.add_stairwell(stairwell, ends))
                    .map_err(|error| error.within(format_args!("connector {connector}")))?,
                (None, ConnectorKind::Stair) => {
                    self.cells[upper as usize].flags |= Cell::STAIR_DOWN
                }
                (None, _) => self.cells[upper as usize].flags |= Cell::HOLE_DOWN,
            }
            for (here, there) in [(upper, lower), (lower, upper)] {
                self.cells[here as usize].flags |= Cell::CONNECTOR;
                self.links.push(Link {
                    here,
                    connector,
                    there,
                });
            }
        }
        self.links.sort_unstable();
        debug_assert!(stairwells.next().is_none(), "stairwells are out of order");
        self.pits.sort_unstable();
        self.ensure_stairwells_stack()?;
        self.connectors = connectors;
        (self.stacked, self.own_goal) = (true, true);
        Ok(self)
    }

    /// Sets whether its rock is empty space unless a mesh's options say otherwise.
    pub(crate) fn with_hollow_rock(self, hollow: bool) -> Self {
        Self { hollow, ..self }
    }

    /// Notes whether the goals of a single layer are just its flagged `exits`.
    pub(crate) fn with_exits(mut self, exits: &[CellRef]) -> Result<Self> {
        self.own_goal = !self.size.are_same_cells(&self.goals, exits)?;
        Ok(self)
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            cells: memory::copied(&self.cells)?,
            connectors: memory::copied(&self.connectors)?,
            links: memory::copied(&self.links)?,
            stairwells: memory::copied(&self.stairwells)?,
            fillings: memory::copied(&self.fillings)?,
            pits: memory::copied(&self.pits)?,
            doors: memory::copied(&self.doors)?,
            door_sides: memory::copied(&self.door_sides)?,
            one_way: memory::copied(&self.one_way)?,
            keys: memory::copied(&self.keys)?,
            goals: memory::copied(&self.goals)?,
            ..*self
        })
    }

    /// Its width, height and layers.
    pub fn size(&self) -> GridSize {
        self.size
    }

    /// Every cell, row-major, layer after layer.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// One cell, or `None` outside the grid.
    pub fn cell(&self, at: impl Into<CellRef>) -> Option<Cell> {
        self.size.index_of(at).map(|index| self.cells[index])
    }

    /// The ways between layers.
    pub fn connectors(&self) -> &[Connector] {
        &self.connectors
    }

    /// Each kind that it has a connector of.
    pub(crate) fn connector_kinds(&self) -> impl Iterator<Item = ConnectorKind> {
        let is_present = |kind: &ConnectorKind| self.connectors.iter().any(|it| it.kind == *kind);
        ConnectorKind::ALL.into_iter().filter(is_present)
    }

    /// Where the solution starts by default: a level's start, a layout's centre or a stack's entry.
    pub fn start(&self) -> CellRef {
        self.start
    }

    /// Where it may end by default: a level's goals, a layout's exits or a stack's goal.
    pub fn goals(&self) -> &[CellRef] {
        &self.goals
    }

    /// Whether a cell is inside the grid and not solid.
    pub fn is_walkable(&self, at: impl Into<CellRef>) -> bool {
        self.cell(at).is_some_and(|cell| !cell.is_solid())
    }

    /// Whether its rock is empty space by default, as it is round a level that a mask shaped.
    pub(crate) fn has_hollow_rock(&self) -> bool {
        self.hollow
    }

    /// Whether its goals are cells of their own, rather than its exits.
    pub(crate) fn has_own_goal(&self) -> bool {
        self.own_goal
    }

    pub(crate) fn walls(&self) -> Walls<'_> {
        Walls {
            size: self.size,
            cells: &self.cells,
        }
    }

    /// The cells that are flagged as exits or that open into rock, row-major.
    pub(crate) fn exits(&self) -> Result<Vec<CellRef>> {
        let mut exits = self.walls().flagged(Cell::EXIT | Cell::OPENS_OUT)?;
        exits.retain(|&at| {
            let cell = self.cells[self.size.index(at)];
            let mut behind = cell
                .openings()
                .iter()
                .filter_map(|side| self.cell(at.step(side)));
            cell.is_exit() || behind.any(Cell::is_solid)
        });
        Ok(exits)
    }

    /// Whether it has several layers, or a stack of one lends it.
    pub(crate) fn is_stack(&self) -> bool {
        self.stacked
    }

    /// The cells of a layer that is known to exist.
    pub(crate) fn layer_cells(&self, layer: i32) -> &[Cell] {
        let count = self.size.cells_per_layer();
        &self.cells[layer as usize * count..][..count]
    }

    /// The index of a caller's cell that must be walkable, or a refusal that calls it `name`.
    pub(crate) fn locate_walkable(&self, name: &str, at: CellRef) -> Result<usize> {
        let index = self.size.locate(name, at)?;
        ensure!(
            !self.cells[index].is_solid(),
            SolidCell,
            "{name} {at} is solid"
        );
        Ok(index)
    }

    /// The open sides of a cell that lead to another walkable cell.
    #[inline]
    pub(crate) fn ways(&self, index: usize) -> Sides {
        let cell = self.cells[index];
        match cell.has(Cell::OPENS_OUT) {
            true => self.ways_of_outlet(index),
            false => cell.openings(),
        }
    }

    #[cold]
    fn ways_of_outlet(&self, index: usize) -> Sides {
        let at = self.size.position(index);
        let openings = self.cells[index].openings().iter();
        openings
            .filter(|&side| self.is_walkable(at.step(side)))
            .collect()
    }

    /// The index of each connector whose lower end is a cell that is known to be inside.
    pub(crate) fn arrivals(&self, at: CellRef) -> impl Iterator<Item = usize> {
        let links = self.links(self.size.index(at)).iter();
        (links.filter(|link| link.there < link.here)).map(|link| link.connector as usize)
    }

    /// The connectors that end in a cell, in the order in which they are listed.
    pub(crate) fn links(&self, index: usize) -> &[Link] {
        if !self.cells[index].has_connector() {
            return &[];
        }
        let [first, end] = [index, index + 1].map(|index| {
            self.links
                .partition_point(|link| (link.here as usize) < index)
        });
        &self.links[first..end]
    }
}
