//! Geometry, pathfinding and flow fields.

use seeded_maze::{Config, Coord, Field, Geometry, Jumps, Layout, Passage, Route, Stack};

use crate::measure::{Target, Work, compare};

pub fn run() {
    let maze = Layout::generate(101, 101, "bench").unwrap();
    let stack = Stack::generate(101, 101, 3, "bench").unwrap();
    let (grid, route) = (maze.grid(), Route::default());
    let cells = grid.cells().len();
    for (name, work, target) in [
        (
            "Geometry",
            Work::new(cells, "cell", || {
                Geometry::new(&maze, &Config::default()).unwrap()
            }),
            Target::AtMost(1.0),
        ),
        (
            "Solvability of 3 layers",
            Work::new(3 * cells, "cell", || stack.solvability().unwrap()),
            Target::AtMost(1.0),
        ),
        (
            "Dead ends",
            Work::new(cells, "cell", || grid.dead_ends(&route).unwrap()),
            Target::AtMost(1.5),
        ),
        (
            "Figures",
            Work::new(cells, "cell", || grid.figures(&route).unwrap()),
            Target::None,
        ),
        ("Flow field", field(101), Target::AtMost(1.0)),
    ] {
        compare(
            &format!("{name}, against generation"),
            work,
            Work::generation(101),
            target,
        );
    }
    compare(
        "Flow field at 319, against generation at 319",
        field(319),
        Work::generation(319),
        Target::AtMost(1.0),
    );
    compare(
        "Path between neighbours at 1011, against 101",
        neighbours(1011),
        neighbours(101),
        Target::AtMost(1.5),
    );
    let corners = Work::new(cells, "cell", || {
        grid.shortest_path(Coord::new(0, 0), Coord::new(100, 100), Jumps::Allowed)
            .unwrap()
    });
    compare(
        "Path from corner to corner, against a flow field",
        corners,
        field(101),
        Target::None,
    );
}

/// Paths through one passage after another, all over the maze.
fn neighbours(side: i32) -> Work<'static> {
    let maze = Layout::generate(side, side, "bench").unwrap();
    let passages = maze.passages().step_by(maze.passage_count() / 1000);
    let mut passages = passages.collect::<Vec<_>>().into_iter().cycle();
    Work::new(1, "query", move || {
        let Passage { from, to, .. } = passages.next().unwrap();
        maze.grid().shortest_path(from, to, Jumps::Allowed).unwrap()
    })
}

fn field(side: i32) -> Work<'static> {
    let maze = Layout::generate(side, side, "bench").unwrap();
    let mut field = Field::new(maze.grid()).unwrap();
    Work::new(maze.cells().len(), "cell", move || {
        field
            .fill(maze.grid(), &[maze.center().into()], Jumps::Allowed)
            .unwrap();
    })
}
