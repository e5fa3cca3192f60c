//! A maze's floor cells as a kit sees them: how they open, and what parts they play.

use super::rule::Rule;
use super::rulebook::{NONE, Rulebook};
use super::rules::Places;
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::generate::level::depth_of;
use crate::grid::{CellRef, ConnectorKind, DoorKind, Grid, GridSize, Side, Sides};

/// A module that is settled before the solver starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pinned {
    pub rule: u32,
    /// Or [`NONE`] for any of its turns.
    pub piece: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub at: CellRef,
    /// The sides that need ports: those that lead out of its module, by a passage or a flight.
    pub openings: Sides,
    /// The sides that a flight of stairs leaves by.
    pub flights: Sides,
    /// The sides that have a door.
    pub doors: Sides,
    /// How many connectors end in it, or at least 255.
    pub connectors: u8,
    pub places: Places,
    /// In thousandths.
    pub depth: u32,
    /// The site that each side leads to, within its module or out of it, or [`NONE`].
    pub beyond: [u32; 4],
    pub pin: Option<Pinned>,
}

pub(crate) struct Sites {
    /// Row-major, floor after floor.
    pub all: Vec<Site>,
    /// The sites, breadth-first from the start.
    pub order: Vec<u32>,
    size: GridSize,
    /// For each cell, its site or [`NONE`].
    of_cell: Vec<u32>,
    start: u32,
    /// The two ends of each connector that is no flight, in each order in which it is taken. Sorted.
    links: Vec<[u32; 2]>,
}

impl Sites {
    pub fn new(kit: &Rulebook, maze: &Grid) -> Result<Self> {
        let size = maze.size();
        let mut count = 0;
        let of_cell = memory::collect(maze.cells().iter().map(|cell| {
            count += u32::from(!cell.is_solid());
            if cell.is_solid() { NONE } else { count - 1 }
        }))?;
        let mut all = memory::with_capacity(count as usize)?;
        for (index, (at, &cell)) in size.cell_refs().zip(maze.cells()).enumerate() {
            if cell.is_solid() {
                continue;
            }
            let ways = maze.ways(index);
            let beyond = |side| match ways.contains(side) {
                true => of_cell[size.index_beside(index, side)],
                false => NONE,
            };
            all.push(Site {
                at,
                openings: cell.openings(),
                flights: Sides::NONE,
                doors: Sides::NONE,
                connectors: 0,
                places: Places::of(cell),
                depth: 0,
                beyond: Side::ALL.map(beyond),
                pin: None,
            });
        }
        let mut sites = Self {
            all,
            order: Vec::new(),
            size,
            start: of_cell[size.index(maze.start())],
            of_cell,
            links: Vec::new(),
        };
        sites.add_connectors(maze)?;
        sites.add_roles(maze, kit.roles);
        sites.measure()?;
        Ok(sites)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            all: memory::copied(&self.all)?,
            order: memory::copied(&self.order)?,
            of_cell: memory::copied(&self.of_cell)?,
            links: memory::copied(&self.links)?,
            ..*self
        })
    }

    pub fn get(&self, site: u32) -> &Site {
        &self.all[site as usize]
    }

    /// The site of a cell, unless that is rock or outside.
    pub fn find(&self, at: CellRef) -> Option<u32> {
        Some(self.of_cell[self.size.index_of(at)?]).filter(|&site| site != NONE)
    }

    /// The site of a cell that is known to be floor.
    pub fn of(&self, at: CellRef) -> u32 {
        self.of_cell[self.size.index(at)]
    }

    /// The sites that one opens onto on its floor, each with the side.
    pub fn neighbours(&self, site: u32) -> impl Iterator<Item = (Side, u32)> {
        let site = self.get(site);
        let sides = (site.openings & !site.flights).iter();
        (sides.map(|side| (side, site.beyond[side.index()]))).filter(|&(_, it)| it != NONE)
    }

    fn add_connectors(&mut self, maze: &Grid) -> Result<()> {
        for (number, connector) in maze.connectors().iter().enumerate() {
            let [upper, lower] = [connector.from, connector.to].map(|end| self.of(end));
            let down = maze.flight(number).map(|flight| flight.side);
            for (here, there, side) in [
                (upper, lower, down),
                (lower, upper, down.map(Side::opposite)),
            ] {
                let site = &mut self.all[here as usize];
                site.connectors = site.connectors.saturating_add(1);
                match side {
                    Some(side) => {
                        (site.openings, site.flights) = (site.openings | side, site.flights | side);
                        site.beyond[side.index()] = there;
                        site.places = site.places.with_openings(site.openings.len());
                    }
                    None if here == lower && connector.kind == ConnectorKind::Drop => {}
                    None => self.links.try_push([here, there])?,
                }
            }
        }
        self.links.order();
        Ok(())
    }

    fn add_roles(&mut self, maze: &Grid, named: Places) {
        let mut add = |at: CellRef, role: Places, door: Option<Side>| {
            if let Some(site) = self.find(at) {
                let site = &mut self.all[site as usize];
                site.places = site.places | role.among(named);
                site.doors = door.map_or(site.doors, |side| site.doors | side);
            }
        };
        add(maze.start(), Places::START, None);
        (maze.goals().iter()).for_each(|&goal| add(goal, Places::GOAL, None));
        (maze.keys().iter()).for_each(|key| add(key.cell, Places::KEY, None));
        for end in maze.connectors().iter().flat_map(|it| [it.from, it.to]) {
            add(end, Places::CONNECTOR, None);
        }
        for door in maze.doors() {
            let [before, behind] = match door.kind {
                DoorKind::Locked => [Places::LOCK, Places::NONE],
                DoorKind::Secret => [Places::NONE, Places::SECRET],
                _ => [Places::NONE; 2],
            };
            add(door.cell, before, Some(door.side));
            add(
                door.cell.step(door.side),
                behind,
                Some(door.side.opposite()),
            );
        }
    }

    /// Puts a module in one of its turns on floor cells, whose passages to each other become its own.
    pub fn settle(&mut self, kit: &Rulebook, first_piece: u32, corner: CellRef) {
        let rule = kit.rule_of(first_piece);
        let pieces = first_piece..first_piece + kit.rules[rule as usize].cell_count;
        for piece in pieces {
            let (own, at) = (kit.piece(piece), cell_of(kit, piece, corner));
            let number = self.of(at);
            let mut site = *self.get(number);
            for side in own.within.iter() {
                site.openings.set(side, false);
                site.beyond[side.index()] = match own.inner.contains(side) {
                    true => self.of(at.step(side)),
                    false => NONE,
                };
            }
            site.pin = Some(Pinned { rule, piece });
            self.all[number as usize] = site;
        }
    }

    /// How often each module is settled or pinned.
    pub fn tallies(&self, kit: &Rulebook) -> Result<Vec<u32>> {
        let mut tallies = memory::filled(0, kit.rules.len())?;
        (self.all.iter().filter_map(|site| site.pin))
            .for_each(|pin| tallies[pin.rule as usize] += 1);
        for (tally, rule) in tallies.iter_mut().zip(&kit.rules) {
            *tally /= rule.cell_count;
        }
        Ok(tallies)
    }

    /// Whether, with a piece in a site, each site that it leads out to could still have a module.
    pub fn welcomes(&self, kit: &Rulebook, site: u32, rule: u32, piece: u32) -> bool {
        let (site, own) = (self.get(site), kit.piece(piece));
        (site.openings & !own.within).iter().all(|side| {
            let Some(neighbour) = self.all.get(site.beyond[side.index()] as usize) else {
                return true;
            };
            let meets = |piece: u32| {
                kit.piece(piece).doors[side.opposite().index()] == own.doors[side.index()]
            };
            let can_meet =
                |other: &Rule| !other.is_foe(rule) && other.pieces(neighbour.openings).any(meets);
            match neighbour.pin {
                Some(Pinned { rule, piece: NONE }) => can_meet(&kit.rules[rule as usize]),
                Some(pin) => !kit.rules[pin.rule as usize].is_foe(rule) && meets(pin.piece),
                None => (kit.rules.iter())
                    .any(|it| it.stands_alone() && it.allows(neighbour) && can_meet(it)),
            }
        })
    }

    /// Finds the order and the depths, with every door open.
    pub fn measure(&mut self) -> Result<()> {
        let mut order = memory::with_capacity(self.all.len())?;
        let mut distances = memory::filled(NONE, self.all.len())?;
        order.push(self.start);
        distances[self.start as usize] = 0;
        let (mut position, mut greatest) = (0, 0);
        while let Some(&here) = order.get(position) {
            (position, greatest) = (position + 1, distances[here as usize]);
            let site = self.get(here);
            let mut reach = |there: u32| {
                if distances.get(there as usize) == Some(&NONE) {
                    distances[there as usize] = greatest + 1;
                    order.push(there);
                }
            };
            site.beyond.into_iter().for_each(&mut reach);
            if site.connectors > 0 {
                let links = &self.links[self.links.partition_point(|it| it[0] < here)..];
                (links.iter().take_while(|it| it[0] == here)).for_each(|it| reach(it[1]));
            }
        }
        for (site, distance) in self.all.iter_mut().zip(distances) {
            site.depth = depth_of(distance.min(greatest), greatest);
        }
        self.order = order;
        Ok(())
    }
}

/// The cell of a piece, if its module has this north-western corner.
pub(crate) fn cell_of(kit: &Rulebook, piece: u32, corner: CellRef) -> CellRef {
    let cell = kit.piece(piece).cell;
    CellRef::new(corner.x + cell.x, corner.y + cell.y, corner.layer)
}

/// The other way round.
pub(crate) fn corner_of(kit: &Rulebook, piece: u32, at: CellRef) -> CellRef {
    let cell = kit.piece(piece).cell;
    CellRef::new(at.x - cell.x, at.y - cell.y, at.layer)
}
