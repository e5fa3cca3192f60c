//! Recipes: setting their keys, saving them, and what their levels promise.

use super::Grid;
use super::documents::{assert_json, content};
use super::paths::assert_connected;
use crate::c::*;
use crate::call::{Outcome, Owned, Sure, bytes_of, chars};
use crate::{answer, change, create, get, lend};

/// Sets a key from JSON.
pub fn set_json(recipe: &mut Owned<SmzRecipe>, key: &str, json: &[u8]) -> Outcome {
    let name = chars(key.as_bytes());
    change!(smz_recipe_set_json(
        recipe,
        name,
        key.len(),
        chars(json),
        json.len()
    ))
}

/// Sets a key that is text, or the name of a choice.
pub fn set_text(recipe: &mut Owned<SmzRecipe>, key: &str, text: &[u8]) -> Outcome {
    let name = chars(key.as_bytes());
    change!(smz_recipe_set_text(
        recipe,
        name,
        key.len(),
        chars(text),
        text.len()
    ))
}

/// Sets a number, which the key then has.
pub fn set_int(recipe: &mut Owned<SmzRecipe>, key: &str, value: i32) -> Outcome {
    let name = chars(key.as_bytes());
    change!(smz_recipe_set_int(recipe, name, key.len(), value))?;
    assert_eq!(
        answer!(smz_recipe_get_int(&**recipe, name, key.len())).sure()?,
        value
    );
    Ok(())
}

/// Sets a range, which the key then has.
pub fn set_range(recipe: &mut Owned<SmzRecipe>, key: &str, [min, max]: [i32; 2]) -> Outcome {
    let name = chars(key.as_bytes());
    change!(smz_recipe_set_range(recipe, name, key.len(), min, max))?;
    let range = answer!(smz_recipe_get_range(&**recipe, name, key.len())).sure()?;
    assert_eq!([range.min, range.max], [min, max]);
    Ok(())
}

/// Sets the start or the goal.
pub fn set_endpoint(recipe: &mut Owned<SmzRecipe>, key: &str, end: &SmzEndpoint) -> Outcome {
    change!(smz_recipe_set_endpoint(
        recipe,
        chars(key.as_bytes()),
        key.len(),
        end
    ))
}

/// Brings back a key's default.
pub fn reset(recipe: &mut Owned<SmzRecipe>, key: &str) -> Outcome {
    change!(smz_recipe_reset(recipe, chars(key.as_bytes()), key.len()))
}

fn get_json(recipe: &SmzRecipe, key: &str) -> Outcome<Owned<SmzBytes>> {
    create!(smz_recipe_get_json(
        recipe,
        chars(key.as_bytes()),
        key.len()
    ))
}

fn has(recipe: &SmzRecipe, key: &str) -> bool {
    get!(smz_recipe_has(recipe, chars(key.as_bytes()), key.len())) == 1
}

fn seed(recipe: &SmzRecipe) -> &[u8] {
    bytes_of(lend!(smz_recipe_get_text(recipe, chars(b"seed"), 4)))
}

/// Every key in the schema.
pub fn keys() -> Outcome<Vec<String>> {
    let schema = create!(smz_recipe_json_schema()).sure()?;
    let schema: serde_json::Value = serde_json::from_slice(content(&schema)).unwrap();
    let keys = schema["properties"].as_object().unwrap().keys();
    Ok(keys.filter(|key| *key != "$schema").cloned().collect())
}

/// A recipe that can be written comes back the same, both whole and a key at a time.
pub fn recipe(recipe: &SmzRecipe) -> Outcome {
    let written = create!(smz_recipe_to_json(recipe))?;
    let json = content(&written);
    let whole = create!(smz_recipe_from_json(chars(json), json.len())).sure()?;
    let mut by_keys = create!(smz_recipe_create()).sure()?;
    for key in keys()? {
        let value = get_json(recipe, &key).sure()?;
        assert_eq!(
            has(recipe, &key),
            content(&value).trim_ascii() != b"null",
            "{key}"
        );
        set_json(&mut by_keys, &key, content(&value)).sure()?;
    }
    for copy in [whole, by_keys] {
        assert_eq!(seed(&copy), seed(recipe));
        assert!(json == content(&*create!(smz_recipe_to_json(&*copy)).sure()?));
    }
    assert_json(Ok(written))
}

/// Generates the level. Without edits, all of its floor is joined. Without a kit too, a goal is within
/// its steps, and another seed is accepted or refused just as this one is.
pub fn generated(recipe: &mut Owned<SmzRecipe>) -> Outcome<Owned<SmzLevel>> {
    let level = create!(smz_level_generate(&**recipe));
    let has_edits = content(&*get_json(recipe, "edits").sure()?).contains(&b'{');
    if has_edits || !has(recipe, "seed") {
        return level;
    }
    if has(recipe, "kit") {
        return level.and_then(|level| assert_ports_lead_on(&level).map(|()| level));
    }
    let seed = seed(recipe).to_vec();
    let other_seed: Vec<_> = seed.iter().map(|byte| byte ^ 1).collect();
    set_text(recipe, "seed", &other_seed).sure()?;
    let other = create!(smz_level_generate(&**recipe));
    set_text(recipe, "seed", &seed).sure()?;
    match (level, other) {
        (Err(refusal), Err(_)) => Err(refusal),
        (level, other) => {
            let level = level.sure()?;
            for level in [&level, &other.sure()?] {
                assert_promises_kept(recipe, &Grid::of_level(level))?;
            }
            Ok(level)
        }
    }
}

/// A port has a wall if it is sealed, or else only at a flight of stairs.
fn assert_ports_lead_on(level: &SmzLevel) -> Outcome {
    let grid = Grid::of_level(level);
    for port in lend!(smz_level_ports(level)) {
        let tile = grid.cells[grid.index(port.cell).unwrap()];
        let has_wall = u32::from(tile.walls) & port.side != 0;
        match port.status {
            SMZ_PORT_SEALED => assert!(has_wall),
            SMZ_PORT_JOINED => assert!(!has_wall || !grid.connectors.is_empty()),
            _ => assert!(!has_wall),
        }
    }
    assert_connected(&grid).map(drop)
}

fn assert_promises_kept(recipe: &SmzRecipe, grid: &Grid) -> Outcome {
    assert_connected(grid)?;
    let goal = get_json(recipe, "goal").sure()?;
    let goal: serde_json::Value = serde_json::from_slice(content(&goal)).unwrap();
    if let [Some(min), Some(max)] = [0, 1].map(|end| goal["steps"][end].as_i64()) {
        let figures = answer!(smz_grid_figures(grid.handle, std::ptr::null())).sure()?;
        let steps = i64::from(figures.solution_length);
        assert!((min..=max).contains(&steps), "{steps} steps for {goal}");
    }
    Ok(())
}

/// A kit that is said to fill every seed fills the recipe's own.
pub fn coverage(recipe: &SmzRecipe) -> Outcome {
    let mut fills = u32::MAX;
    let verdict = &raw mut fills;
    let message = create!(smz_recipe_coverage(recipe, verdict))?;
    assert!(fills <= SMZ_FILLS_NOT_ALWAYS && !content(&message).is_empty());
    if fills == SMZ_FILLS_ALWAYS && content(&*get_json(recipe, "edits")?).trim_ascii() == b"[]" {
        let refusal = create!(smz_level_generate(recipe)).err();
        assert!(refusal.is_none_or(|it| it.status != SMZ_ERROR_DOES_NOT_FIT));
    }
    assert_json(create!(smz_recipe_coverage_to_json(recipe)))
}
