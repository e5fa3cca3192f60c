//! A recipe's level, against the direct calls that give the same maze.

use seeded_maze::{Kit, Layout, LayoutOptions, Level, Recipe, Sides, Stack, StackOptions};

use crate::measure::{Target, Work, compare};

pub fn run() {
    let kit = Kit::from_json(include_str!("../../../examples/kits/dungeon.json")).unwrap();
    let layout = LayoutOptions::default();
    let stack = StackOptions::default().upper_exits(Sides::NONE);
    for side in [21, 101] {
        let recipe = Recipe::default().width(side).height(side);
        let floor = |seed: &[u8]| Layout::generate_with(side, side, seed, &layout).unwrap();
        against("`Layout::generate_with`", recipe.clone(), floor);
        against("`Stack::generate_with`", recipe.clone().layers(3), |seed| {
            Stack::generate_with(side, side, 3, seed, &stack).unwrap()
        });
        against(
            "generating and `Kit::fill`",
            recipe.kit(kit.clone()),
            |seed| kit.fill(&floor(seed), seed).unwrap(),
        );
    }
}

/// Both sides go through the same seeds.
fn against<T>(name: &str, mut recipe: Recipe, direct: impl Fn(&[u8]) -> T) {
    let side = recipe.width.unwrap();
    let cells = (side * side * recipe.layers) as usize;
    let [mut ours, mut theirs] = [0_u64; 2];
    let level = Work::new(cells, "cell", || {
        ours += 1;
        recipe.seed = Some(ours.to_le_bytes().into());
        Level::generate(&recipe).unwrap()
    });
    let direct = Work::new(cells, "cell", || {
        theirs += 1;
        direct(&theirs.to_le_bytes())
    });
    let name = format!("`Level::generate` at {side}, against {name}");
    compare(&name, level, direct, Target::AtMost(1.15));
}
