//! Levels that have a shape, against plain generation.

use seeded_maze::{Endpoint, Level, Mask, Recipe, Stairs};

use crate::measure::{Target, Work, compare};

pub fn run() {
    let name = "A round mask at 101, for each floor cell, against generation";
    compare(name, disc(101), Work::generation(101), Target::AtMost(2.0));
    let name = "Walled rooms, sparseness, far stairs and the farthest goal at 101 x 101 x 3";
    compare(
        &format!("{name}, against generation"),
        dungeon(101),
        Work::generation(101),
        Target::AtMost(6.0),
    );
    let name = "The same at 1001, against 101";
    compare(name, dungeon(1001), dungeon(101), Target::AtMost(2.0));
}

/// A new seed each time.
pub fn levels(mut recipe: Recipe, cells: usize) -> Work<'static> {
    let mut seed = 0_u64;
    Work::new(cells, "cell", move || {
        seed += 1;
        recipe.seed = Some(seed.to_le_bytes().into());
        Level::generate(&recipe).unwrap()
    })
}

fn disc(side: i32) -> Work<'static> {
    let (radius, mut text) = (side / 2, String::new());
    for y in -radius..=radius {
        let is_floor = |x: i32| x * x + y * y <= radius * radius;
        text.extend((-radius..=radius).map(|x| if is_floor(x) { '.' } else { '#' }));
        text.push('\n');
    }
    let recipe = Recipe::default().mask(Mask::from_text(&text).unwrap());
    levels(recipe, text.matches('.').count())
}

/// A room for each 100 cells.
fn dungeon(side: i32) -> Work<'static> {
    let recipe = (Recipe::default().width(side).height(side).layers(3))
        .rooms(side * side / 100)
        .room_doors([1, 3])
        .sparseness(600)
        .stairs(Stairs::Far)
        .goal(Endpoint::Farthest);
    levels(recipe, (3 * side * side) as usize)
}
