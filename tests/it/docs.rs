//! The manual shows what the examples do.

use seeded_maze::{Level, SvgOptions};

use crate::support::{assert_fresh, read};

/// Each part of `text` that lies between the two marks.
fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = text.split(open).skip(1);
    rests.map(move |rest| rest.split_once(close).unwrap().0)
}

#[test]
fn the_manual_starts_with_the_demos_recipe_and_its_level() {
    let (demo, readme) = (read("examples/demo.c"), read("README.md"));
    let recipe = between(&demo, "JSON(\n", "\n);").next().unwrap();
    let shown = between(&readme, "```json\n", "\n```").next().unwrap();
    assert_fresh("README.md", &readme.replacen(shown, recipe, 1));

    let level = Level::from_json(recipe).unwrap();
    let map = level.to_svg(&SvgOptions::default()).unwrap();
    assert!(readme.contains("(docs/images/plan.svg)"));
    assert_fresh("docs/images/plan.svg", &map);
}

#[test]
fn the_tutorials_code_is_the_whole_example() {
    let page = read("docs/tutorial.md");
    let blocks: Vec<_> = between(&page, "```c\n", "```").collect();
    assert_eq!(blocks.join("\n"), read("examples/tutorial.c"));
}
