//! The manual shows what the examples do. With `UPDATE_DOCS=1`, the README follows the demo.

use seeded_maze::{Level, SvgOptions};
use std::{env, fs, path::Path};

fn read(file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn assert_holds(file: &str, expected: &str) {
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), expected).unwrap();
    }
    assert!(
        read(file) == expected,
        "{file} is stale: run `UPDATE_DOCS=1 cargo test --test it docs`"
    );
}

/// Each part of `text` that lies between the two marks.
fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let rests = text.split(open).skip(1);
    rests.map(move |rest| rest.split_once(close).unwrap().0)
}

#[test]
fn the_readme_shows_the_demos_recipe_and_its_level() {
    let (demo, readme) = (read("examples/demo.c"), read("README.md"));
    let recipe = between(&demo, "JSON(\n", "\n);").next().unwrap();
    let shown = between(&readme, "```json\n", "\n```").next().unwrap();
    assert_holds("README.md", &readme.replacen(shown, recipe, 1));

    let level = Level::from_json(recipe).unwrap();
    let map = level.to_svg(&SvgOptions::default()).unwrap();
    assert!(readme.contains("(docs/images/plan.svg)"));
    assert_holds("docs/images/plan.svg", &map);
}

#[test]
fn the_tutorials_code_is_the_whole_example() {
    let page = read("docs/tutorial.md");
    let blocks: Vec<_> = between(&page, "```c\n", "```").collect();
    assert_eq!(blocks.join("\n"), read("examples/tutorial.c"));
}
