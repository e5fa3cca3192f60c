//! Recipes: in code, by name and as JSON, and the files that are made from their description.

use seeded_maze::{
    CellRef, Edit, ErrorKind, JsonKind, KeyKind, Kit, KitSource, Level, Recipe, RecipeKey,
    RecipePin, Setting, Side,
};
use serde_json::Value;

use crate::support::{assert_fresh, assert_refused, dungeon_kit, read};

#[track_caller]
fn assert_unread(json: &str, words: &str) {
    let error = Recipe::from_json(json).unwrap_err();
    assert!(error.message().contains(words), "{error}");
}

/// A value that is not the key's default.
fn other_value(key: &RecipeKey) -> Option<Setting<'static>> {
    let candidates = match key.kind {
        KeyKind::Bool => [Setting::Bool(true), Setting::Bool(false)],
        KeyKind::Range => [Setting::Range(key.min, 9); 2],
        KeyKind::Text => [Setting::Text("\"é\n".as_bytes()); 2],
        KeyKind::Structured => return None,
        _ => [Setting::Int(key.max), Setting::Int(key.min)],
    };
    let defaults = Recipe::default();
    let default = defaults.get(key.name).unwrap();
    candidates.into_iter().find(|&it| it != default)
}

#[test]
fn every_plain_key_is_set_written_read_and_reset_by_its_description() {
    for key in Recipe::KEYS {
        let mut recipe = Recipe::default();
        let Some(value) = other_value(key) else {
            assert_eq!(key.kind, KeyKind::Structured);
            continue;
        };
        recipe.set(key.name, value).unwrap();
        assert_eq!(recipe.get(key.name).unwrap(), value);
        let value_json = recipe.get_json(key.name).unwrap();
        let json = recipe.to_json().unwrap();
        assert_eq!(json, format!("{{\"{}\":{value_json}}}", key.name));
        assert_eq!(Recipe::from_json(&json).unwrap(), recipe);

        let mut other = Recipe::default();
        other.set_json(key.name, &value_json).unwrap();
        assert_eq!(other, recipe);
        other.set_json(key.name, "null").unwrap();
        recipe.set(key.name, Setting::Unset).unwrap();
        assert_eq!([other, recipe], [Recipe::default(), Recipe::default()]);
    }
}

#[test]
fn a_kit_pins_and_edits_come_back_from_json() {
    let cell = CellRef::new(1, 2, 0);
    let recipe = Recipe::new("a")
        .kit(dungeon_kit())
        .pins([
            RecipePin::new(cell, "<b>\"", Some(3)),
            RecipePin::new(cell, "c", None),
        ])
        .edits([
            Edit::Open(cell, Side::East),
            Edit::Close(cell, Side::West),
            Edit::Dig(cell),
            Edit::Fill(cell),
        ]);
    let json = recipe.to_json().unwrap();
    assert_eq!(JsonKind::of(&json).unwrap(), JsonKind::Recipe);
    assert_eq!(Recipe::from_json(json).unwrap(), recipe);
    assert_eq!(
        recipe.get_json("edits").unwrap(),
        r#"[{"x":1,"y":2,"layer":0,"side":"east","open":true},{"x":1,"y":2,"layer":0,"side":"west","open":false},{"x":1,"y":2,"layer":0,"rock":false},{"x":1,"y":2,"layer":0,"rock":true}]"#
    );
}

#[test]
fn a_file_as_people_save_it_gives_the_same_recipe() {
    let saved = "\u{feff}{\r\n \"$schema\": \"recipe.schema.json\", \"_note\": [[{}]], \"height\": 7.0,\r\n \"exits\": [\"WEST\", \"North\"], \"braid\": null, \"roomSize\": [2.0, 4], \"width\": 9, \"seed\": 12\r\n}\r\n";
    let clean = Recipe::new("12").width(9).height(7).room_size([2, 4]);
    let clean = clean.exits(Side::North | Side::West);
    assert_eq!(Recipe::from_json(saved).unwrap(), clean);
}

#[test]
fn a_whole_number_is_a_seed_of_exactly_its_digits() {
    for (number, digits) in [
        ("7.0", "7"),
        ("-3", "-3"),
        ("1e3", "1000"),
        ("9007199254740993", "9007199254740993"),
        ("18446744073709551615", "18446744073709551615"),
    ] {
        let recipe = Recipe::from_json(format!("{{\"seed\": {number}}}")).unwrap();
        assert_eq!(recipe.seed.unwrap(), digits.as_bytes());
    }
    for inexact in ["1.5", "18446744073709551616", "9007199254740993.0", "true"] {
        assert_unread(&format!("{{\"seed\": {inexact}}}"), "expected a string");
    }
}

#[test]
fn an_unknown_key_is_refused_with_the_nearest() {
    for (given, nearest) in [
        ("widht", "width"),
        ("Seed", "seed"),
        ("room_size", "roomSize"),
        ("room", "rooms"),
        ("connectorsPerLayer", "connectors"),
        ("exit", "exits"),
        ("layer", "layers"),
        ("floors", "layers"),
        ("w", "width"),
    ] {
        let words = format!("no key \"{given}\"; the nearest is \"{nearest}\"");
        assert_unread(&format!("{{\"{given}\": 1}}"), &words);
    }
    assert_unread(
        r#"{"edits": [{"x": 0, "y": 0, "side": "east", "opne": true}]}"#,
        "in edits[0]: there is no key \"opne\" here; the nearest is \"open\"",
    );
}

#[test]
fn a_bad_value_is_refused_by_name_and_place() {
    for (json, words) in [
        (
            r#"{"bias": 1001}"#,
            "line 1 column 13, in bias: bias must be from 0 to 1000, but is 1001",
        ),
        (
            r#"{"bias": 0.7}"#,
            "expected a whole number of thousandths, from 0 to 1000, but found 0.7",
        ),
        (
            r#"{"roomSize": [5, 3]}"#,
            "roomSize is [5, 3], but its minimum",
        ),
        (
            r#"{"roomSize": 4}"#,
            "expected [minimum, maximum], but found 4",
        ),
        (r#"{"roomSize": [3, 4, 5]}"#, "the list has 3 numbers"),
        (r#"{"exits": ["up"]}"#, "in exits[0]: expected one of"),
        (
            r#"{"rooms": 1, "rooms": 2}"#,
            "the key \"rooms\" is given twice",
        ),
        (
            r#"{"edits": [{"x": 0, "y": 0, "side": "east"}]}"#,
            "either \"side\" and \"open\", or \"rock\"",
        ),
        (r#"{"kit": 3}"#, "expected a kit, or the path of one"),
        (
            r#"{"seed": "a", "modules": []}"#,
            "expected a recipe, but the JSON holds a kit",
        ),
        (
            "{\n  // the size\n  \"width\": 3}",
            "line 2 column 3: JSON has no comments, but here is \"// the size\"",
        ),
        ("{\"width\": /* wide */ 3}", "JSON has no comments"),
    ] {
        assert_unread(json, words);
    }
}

#[test]
fn a_refused_setting_changes_nothing() {
    let mut recipe = Recipe::new("a").bias(5);
    let mut set = |key, setting| recipe.set(key, setting);
    let invalid = ErrorKind::InvalidArgument;
    assert_refused(set("bias", Setting::Int(-1)), invalid, "from 0 to 1000");
    assert_refused(
        set("bias", Setting::Text(b"x")),
        invalid,
        "bias takes a whole number",
    );
    assert_refused(set("exits", Setting::Int(16)), invalid, "from 0 to 15");
    assert_refused(set("pins", Setting::Text(b"x")), invalid, "pins cannot be");
    assert_refused(
        set("width", Setting::Int(32_768)),
        ErrorKind::LimitExceeded,
        "32767",
    );
    assert!(recipe.set_json("bias", "7 8").is_err());
    let refusal = recipe.set_json("edits", r#"[{"x": true}]"#).unwrap_err();
    assert!(refusal.message().starts_with("edits[0].x: "), "{refusal}");
    assert_eq!(recipe, Recipe::new("a").bias(5));
}

#[test]
fn keys_that_do_not_go_together_are_refused_when_generating() {
    let sized = || Recipe::new("a").width(5).height(5);
    let pin = |layer| [RecipePin::new(CellRef::new(0, 0, layer), "passage", None)];
    for (recipe, words) in [
        (
            Recipe::default().width(5).height(5),
            "the recipe needs a seed",
        ),
        (Recipe::new("a").width(5), "the recipe needs a height"),
        (sized().braid(2000), "braid must be from 0 to 1000"),
        (sized().rooms(9), "only 1 of 9 rooms fit"),
        (sized().pins(pin(0)), "pins need a kit"),
        (
            sized().kit(dungeon_kit()).pins(pin(1)),
            "on layer 1 is outside",
        ),
        (
            sized().kit(KitSource::Path("k.json".into())),
            "the path \"k.json\"",
        ),
        (sized().layers(7_456_540), "past the limit of 65536"),
    ] {
        let error = Level::generate(&recipe).unwrap_err();
        assert!(error.message().contains(words), "{error}");
    }
}

#[test]
fn a_seed_that_is_not_text_generates_but_is_not_written() {
    let recipe = Recipe::new([255, 0]).width(5).height(5);
    assert!(Level::generate(&recipe).is_ok());
    assert_refused(recipe.to_json(), ErrorKind::InvalidArgument, "not UTF-8");
}

#[test]
fn released_documents_keep_their_kind_whatever_else_they_hold() {
    let modules = r#""modules": [{"id": "a", "rows": ["+"]}]"#;
    for own in [r#""seed": 1"#, r#""floors": 3"#, r#""floors": [[1]]"#] {
        assert!(Kit::from_json(format!("{{{own}, {modules}}}")).is_ok());
    }
    for (json, kind) in [
        (r#"{"seed": 1, "layers": 3}"#, JsonKind::Recipe),
        (r#"{"seed": 1, "layers": []}"#, JsonKind::Stack),
        (
            r#"{"seed": 1, "cells": [], "floors": [[]]}"#,
            JsonKind::Layout,
        ),
        (r#"{"seed": 1, "floors": 2, "modules": []}"#, JsonKind::Kit),
        (
            r#"{"seed": 1, "floors": [["f"]], "modules": []}"#,
            JsonKind::Level,
        ),
    ] {
        assert_eq!(JsonKind::of(json).unwrap(), kind, "{json}");
    }
}

#[test]
fn the_manual_has_the_schema() {
    let schema = Recipe::json_schema().unwrap();
    let properties = &serde_json::from_str::<Value>(&schema).unwrap()["properties"];
    for key in Recipe::KEYS {
        assert_eq!(properties[key.name]["description"], key.help);
    }
    assert_fresh("docs/recipe.schema.json", &schema);
}

#[test]
fn the_manual_has_the_table_of_keys() {
    const HEAD: &str = "| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n";
    let rows: String = Recipe::KEYS.iter().map(row_of).collect();
    let page = read("docs/recipes.md");
    let (before, rest) = page.split_once(HEAD).unwrap();
    let after = rest.split_once("\n\n").unwrap().1;
    assert_fresh("docs/recipes.md", &format!("{before}{HEAD}{rows}\n{after}"));
}

fn row_of(key: &RecipeKey) -> String {
    let names = key.names.iter().map(|name| format!("`{name}`"));
    let names = names.collect::<Vec<_>>().join(", ");
    let takes = match (key.kind, key.min, key.max) {
        (KeyKind::Bool, ..) => "`true`, `false`".into(),
        (KeyKind::Int, min, i32::MAX) => format!("{min} or more"),
        (KeyKind::Int, min, max) => format!("{min} to {max}"),
        (KeyKind::Range, min, _) => format!("`[min, max]`, from {min}"),
        (KeyKind::Text, ..) => "Text".into(),
        (KeyKind::Choice, ..) => names,
        (KeyKind::Flags, ..) => format!("A list of {names}"),
        _ => "JSON".into(),
    };
    let default = match Recipe::default().get_json(key.name).unwrap().as_str() {
        "null" => String::new(),
        value => format!("`{value}`"),
    };
    format!("| `{}` | {takes} | {default} | {} |\n", key.name, key.help)
}
