//! The manual shows what the examples do.

use seeded_maze::{Config, Level, MeshOptions, NavMeshOptions, PathQuery, Pathfinder, SvgOptions};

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
fn the_code_for_places_tiles_pieces_and_streaming_is_that_of_a_test() {
    for (page, test) in [
        ("places", "spots"),
        ("endless", "endless"),
        ("2d", "tiles"),
        ("pieces", "pieces"),
    ] {
        let page = read(&format!("docs/{page}.md"));
        let code = between(&page, "```cpp\n", "```").next().unwrap();
        assert!(read(&format!("c-tests/test_cpp_{test}.cpp")).contains(code));
    }
}

#[test]
fn the_code_for_paths_across_flat_floors_is_that_of_a_test() {
    let page = read("docs/godot-2d.md");
    let code = between(&page, "```gdscript\n", "```").last().unwrap();
    assert!(read("bindings/godot/tests/harness/flats.gd").contains(code));
}

#[test]
fn the_stairwell_that_the_manual_shows_fits_as_it_says() {
    let page = read("docs/stairwells.md");
    let level = Level::from_json(between(&page, "```json\n", "```").next().unwrap()).unwrap();
    let person = MeshOptions::default()
        .walker_height(Some(1.8))
        .walker_radius(Some(0.35));
    let [fitting, small] = [1.0, 0.5].map(|size| {
        let config = Config::default().cell_size(size).wall_height(3.0);
        level.grid().check_stairs(&config, &person)
    });
    fitting.unwrap();
    let shown = between(&page, "```text\n", "\n```").next().unwrap();
    assert_eq!(small.unwrap_err().message(), shown);
}

#[test]
fn the_tutorials_code_is_the_whole_example() {
    let page = read("docs/tutorial.md");
    let blocks: Vec<_> = between(&page, "```c\n", "```").collect();
    assert_eq!(blocks.join("\n"), read("examples/tutorial.c"));
}

#[test]
fn the_code_that_spawns_doors_is_a_tests() {
    let page = read("docs/doors.md");
    let code = between(&page, "```cpp\n", "```").next().unwrap();
    let indented = String::from_iter(code.lines().map(|line| format!("    {line}\n")));
    assert!(read("c-tests/test_cpp_door_geometry.cpp").contains(&indented));
}

#[test]
fn the_code_for_obstacles_and_vision_is_that_of_their_tests() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (page, earlier, test) in [("paths", 2, "obstacles"), ("vision", 0, "vision")] {
        let (page, test) = (
            read(&format!("docs/{page}.md")),
            read(&format!("c-tests/test_{test}.c")),
        );
        let blocks: Vec<_> = between(&page, "```c\n", "```").skip(earlier).collect();
        assert!(blocks.len() >= 2);
        for block in blocks {
            assert!(words(&test).contains(&words(block)), "{block}");
        }
    }
}

#[test]
fn the_manual_shows_a_tests_code_for_pathfinding_and_a_real_path() {
    let page = read("docs/pathfinding.md");
    let code = between(&page, "```c\n", "```").next().unwrap();
    let test = read("c-tests/test_pathfinder.c").replace("\n    ", "\n");
    assert!(test.contains(code));

    let recipe = r#"{"seed": "paths", "width": 13, "height": 9, "layers": 2, "rooms": 2, "braid": 300,
        "stairLength": 2, "stairs": "far", "goal": "farthest", "connectors": 1}"#;
    let (level, config) = (Level::from_json(recipe).unwrap(), Config::default());
    let (grid, agent) = (level.grid(), NavMeshOptions::default().agent_radius(1.2));
    let finder = Pathfinder::new(grid, &config, None, &agent).unwrap();
    let ends = [grid.start(), grid.goals()[0]];
    let [from, to] = ends.map(|it| grid.standing_place(&config, it).unwrap());
    let mut query = PathQuery::new(&finder).unwrap();
    let points = query.find_points(&finder, from, to, None).unwrap();
    let plan = grid.to_svg_path(&SvgOptions::default(), points).unwrap();
    assert_fresh("docs/images/pathfinding.svg", &plan);
}
