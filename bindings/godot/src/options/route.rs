use godot::prelude::*;
use seeded_maze::Route;

use crate::answer::{Answer, NO_CELL};
use crate::convert::{AsCore, jumps};
use crate::optional::Options;

/// The ends of the solution, which dead ends, figures and pictures are measured against.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct SeededMazeRoute {
    /// The cell where it starts. `(-1, -1, -1)` stands for [method SeededMazeGrid.get_start].
    #[export]
    #[init(val = NO_CELL)]
    start: Vector3i,
    /// The cell where it ends. `(-1, -1, -1)` stands for the nearest of
    /// [method SeededMazeGrid.get_goals].
    #[export]
    #[init(val = NO_CELL)]
    goal: Vector3i,
    /// Whether it may use jump connectors.
    #[export]
    #[init(val = true)]
    allow_jumps: bool,
}

#[godot_api]
impl SeededMazeRoute {
    /// Returns the route from one cell to another.
    #[func]
    fn between(start: Vector3i, goal: Vector3i) -> Gd<Self> {
        Gd::from_object(Self {
            start,
            goal,
            allow_jumps: true,
        })
    }
}

impl Options for SeededMazeRoute {
    type Core = Route;

    fn to_core(&self) -> Answer<Route> {
        let given = |cell: Vector3i| (cell != NO_CELL).then(|| cell.core());
        let mut route = Route::default().jumps(jumps(self.allow_jumps));
        (route.start, route.goal) = (given(self.start), given(self.goal));
        Ok(route)
    }

    fn defaults() -> Route {
        Route::default()
    }
}
