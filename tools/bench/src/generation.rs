//! Generation: at large sizes, and shaped.

use seeded_maze::{Layout, LayoutOptions};

use crate::measure::{Target, Work, compare};

pub fn run() {
    for (side, most) in [(1001, 1.5), (3163, 3.0)] {
        let name = format!("Generation at {side}, against 101");
        compare(
            &name,
            Work::generation(side),
            Work::generation(101),
            Target::AtMost(most),
        );
    }

    let shaped = LayoutOptions::default().braid(500).rooms(50);
    let work = Work::new(101 * 101, "cell", || {
        Layout::generate_with(101, 101, "bench", &shaped).unwrap()
    });
    compare(
        "Generation with rooms and braid, against plain",
        work,
        Work::generation(101),
        Target::None,
    );
}
