//! Files that earlier releases wrote open whole, and give the same level.

use std::fs;
use std::path::PathBuf;

use seeded_maze::{ComposedMaze, Kit, Layout, LayoutOptions, Level, Module, Recipe, Result, Stack};
use serde_json::Value;

/// The folder of files that one release wrote.
struct Release(PathBuf);

fn releases() -> Vec<Release> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let releases: Vec<_> = paths.filter(|path| path.is_dir()).map(Release).collect();
    assert!(!releases.is_empty());
    releases
}

/// Whether `new` says all that `old` does. An object may have gained keys.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old
            .iter()
            .all(|(key, old)| new.get(key).is_some_and(|new| keeps(old, new))),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

impl Release {
    fn text(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    fn json(&self, file: &str) -> Value {
        serde_json::from_str(&self.text(file)).unwrap()
    }

    fn fingerprint(&self, file: &str) -> Value {
        self.json("expected.json")[file]["fingerprint"].take()
    }

    #[track_caller]
    fn assert_written_as(&self, file: &str, written: Result<String>) {
        let written: Value = serde_json::from_str(&written.unwrap()).unwrap();
        assert!(keeps(&self.json(file), &written), "{file} became {written}");
    }
}

#[test]
fn a_layout_opens_and_its_seed_still_gives_it() -> Result<()> {
    let mut options = LayoutOptions::default();
    (options.rooms, options.braid) = (1, 300);
    for release in releases() {
        let opened = Layout::from_json(release.text("layout.json"))?;
        for layout in [opened, Layout::generate_with(9, 7, "layout", &options)?] {
            assert_eq!(
                release.fingerprint("layout.json"),
                layout.fingerprint().to_string()
            );
            release.assert_written_as("layout.json", layout.to_json());
        }
    }
    Ok(())
}

#[test]
fn a_stack_opens_and_its_seed_still_gives_it() -> Result<()> {
    for release in releases() {
        let opened = Stack::from_json(release.text("stack.json"))?;
        for stack in [opened, Stack::generate(5, 5, 2, "stack")?] {
            assert_eq!(
                release.fingerprint("stack.json"),
                stack.fingerprint().to_string()
            );
            release.assert_written_as("stack.json", stack.to_json());
        }
    }
    Ok(())
}

#[test]
fn a_module_opens_and_its_placements_compose_the_same_maze() -> Result<()> {
    for release in releases() {
        let module = Module::from_json(release.text("module.json"))?;
        release.assert_written_as("module.json", module.to_json());
        let placed = ComposedMaze::from_placements_json(release.text("placements.json"))?;
        release.assert_written_as("placed.json", placed.to_json());
    }
    Ok(())
}

#[test]
fn a_kit_and_its_dungeon_open_and_the_kit_still_fills_it() -> Result<()> {
    for release in releases() {
        let kit = Kit::from_json(release.text("kit.json"))?;
        release.assert_written_as("kit.json", kit.to_json());
        let filled = kit.fill(&Layout::from_json(release.text("small.json"))?, "fill")?;
        for dungeon in [
            ComposedMaze::from_json(release.text("composed.json"))?,
            filled,
        ] {
            release.assert_written_as("composed.json", dungeon.to_json());
        }
    }
    Ok(())
}

#[test]
fn recipes_and_a_level_open_and_the_recipe_still_gives_it() -> Result<()> {
    let mut releases = releases();
    releases.retain(|release| !release.0.ends_with("1.0.0"));
    assert!(!releases.is_empty());
    for release in releases {
        for file in ["recipe.json", "endless.json", "castle.json"] {
            release.assert_written_as(file, Recipe::from_json(release.text(file))?.to_json());
        }
        let generated = Level::generate(&Recipe::from_json(release.text("recipe.json"))?)?;
        for level in [Level::from_json(release.text("level.json"))?, generated] {
            assert_eq!(
                release.fingerprint("level.json"),
                level.fingerprint().to_string()
            );
            release.assert_written_as("level.json", level.to_json());
        }
    }
    Ok(())
}
