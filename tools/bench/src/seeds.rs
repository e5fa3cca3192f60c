//! The seed search, against generating the mazes that it tries.

use seeded_maze::SeedSearch;

use crate::measure::{Target, Work, compare};

const ATTEMPTS: u32 = 20;

pub fn run() {
    let keep_all = SeedSearch::default().attempts(ATTEMPTS).count(ATTEMPTS);
    let by_length = keep_all.solution_length((30..=39).into());
    for (name, side, search) in [
        ("for a solution of 30 to 39 steps", 21, by_length),
        ("keeping every seed", 21, keep_all),
        ("keeping every seed", 101, keep_all),
    ] {
        let mut first = 0;
        let cells = ATTEMPTS as usize * (side * side) as usize;
        let work = Work::new(cells, "cell", move || {
            first += ATTEMPTS;
            search.first(first).run(side, side, "level-").unwrap()
        });
        compare(
            &format!("Seed search at {side}, {name}, against generation"),
            work,
            Work::generation(side),
            Target::AtMost(1.5),
        );
    }
}
