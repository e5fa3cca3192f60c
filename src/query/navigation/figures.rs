//! Numbers that tell how hard a maze is.

use super::Route;
use super::route::Solved;
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::Grid;
use crate::grid::search::{Jumps, Search, Travel};

/// How a maze plays, along one [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Figures {
    /// Steps from the start to the goal, if it is reachable.
    pub solution_length: Option<u32>,
    /// Cells before the goal where the solution has more than one way on, not counting the way back.
    pub decisions: u32,
    /// How many [`Grid::dead_ends`] there are.
    pub dead_ends: u32,
    /// Cells where three or more ways meet. An exit's opening is a way, and so is a connector.
    pub junctions: u32,
    /// How many passages or connectors could be closed without parting any two cells, if drops
    /// led both ways. A perfect maze has none.
    pub loops: u32,
}

impl Grid {
    /// Measures the maze.
    pub fn figures(&self, route: &Route) -> Result<Figures> {
        let Solved {
            mut search,
            start,
            goal,
        } = self.solve(route)?;
        let mut solution = memory::collect(search.trail(goal.unwrap_or(start)))?;
        solution.reverse();
        let undirected = Travel::Undirected(route.jumps);
        let is_junction = |&index: &usize| {
            self.cells()[index].openings().len() + self.linked(index, undirected).count() >= 3
        };
        Ok(Figures {
            solution_length: goal.and_then(|goal| search.distance(goal)),
            decisions: self.decisions(&solution, route.jumps),
            dead_ends: self
                .dead_ends_off(&solution, &mut search, route.jumps)?
                .len() as u32,
            junctions: (0..self.cells().len()).filter(is_junction).count() as u32,
            loops: self.loops(&mut search, undirected),
        })
    }

    /// The cells that connectors lead to from one cell.
    fn linked(&self, index: usize, travel: Travel) -> impl Iterator<Item = usize> {
        let usable = self
            .links(index)
            .iter()
            .filter(move |link| travel.follows(self, link));
        usable.map(|link| link.there as usize)
    }

    fn decisions(&self, solution: &[usize], jumps: Jumps) -> u32 {
        let size = self.size();
        let mut previous = None;
        let mut decisions = 0;
        for &here in &solution[..solution.len() - 1] {
            let at = size.position(here);
            let beside = self.cells()[here]
                .openings()
                .iter()
                .map(|side| size.index_of(at.step(side)));
            let ways = beside.chain(self.linked(here, Travel::Outwards(jumps)).map(Some));
            decisions +=
                u32::from(ways.filter(|way| way.is_none() || *way != previous).count() > 1);
            previous = Some(here);
        }
        decisions
    }

    /// Edges, less cells, plus separate parts.
    fn loops(&self, search: &mut Search, undirected: Travel) -> u32 {
        search.restart([]);
        let (mut edge_ends, mut parts) = (0, 0);
        for (index, cell) in self.cells().iter().enumerate() {
            edge_ends += self.ways(index).len() + self.linked(index, undirected).count();
            if !cell.is_solid() && search.distance(index).is_none() {
                parts += 1;
                search.add_source(index);
                search.spread(self, undirected);
            }
        }
        (edge_ends / 2 + parts - search.reached().len()) as u32
    }
}
