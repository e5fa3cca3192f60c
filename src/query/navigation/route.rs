//! A maze's solution: the way from a start to the nearest goal.

use crate::base::error::Result;
use crate::base::options::options;
use crate::grid::search::{Jumps, Search, Travel};
use crate::grid::{CellRef, Grid};

options! {
    /// The ends of the solution, which dead ends, figures and pictures are measured against.
    pub struct Route {
        /// Where it starts. The default is [`Grid::start`].
        start: Option<CellRef> = None,
        /// Where it ends. The default is the nearest of [`Grid::goals`], or the first of the nearest.
        goal: Option<CellRef> = None,
        /// Whether it may use jump connectors. By default it may.
        jumps: Jumps = Jumps::Allowed,
    }
}

impl Route {
    /// The route from one cell to another.
    pub fn between(start: impl Into<CellRef>, goal: impl Into<CellRef>) -> Self {
        Self::default()
            .start(Some(start.into()))
            .goal(Some(goal.into()))
    }
}

/// A search from a route's start, and the goal that it found.
pub(super) struct Solved {
    pub search: Search,
    pub start: usize,
    pub goal: Option<usize>,
}

impl Grid {
    /// The cells of the solution, both ends included. It is empty if no goal is reachable.
    pub fn solution(&self, route: &Route) -> Result<Vec<CellRef>> {
        let Solved { search, goal, .. } = self.solve(route)?;
        goal.map_or(Ok(Vec::new()), |goal| self.path_to(&search, goal))
    }

    pub(super) fn solve(&self, route: &Route) -> Result<Solved> {
        let start = self.locate_walkable("the start", route.start.unwrap_or(self.start()))?;
        let goals = match &route.goal {
            Some(goal) => self
                .locate_walkable("the goal", *goal)
                .map(|_| std::slice::from_ref(goal))?,
            None => self.goals(),
        };
        let search = Search::from_cells(self, [start], Travel::Outwards(route.jumps))?;
        let goals = goals.iter().map(|&goal| self.size().index(goal));
        let reachable = goals.filter(|&goal| search.distance(goal).is_some());
        let goal = reachable.min_by_key(|&goal| search.distance(goal));
        Ok(Solved {
            search,
            start,
            goal,
        })
    }
}
