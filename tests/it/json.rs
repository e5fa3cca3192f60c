//! JSON: the shapes that are written, and files as people really save them.

use proptest::prelude::*;
use seeded_maze::ErrorKind::{InvalidArgument, InvalidJson, LimitExceeded, OutsideGrid};
use seeded_maze::limits::MAX_JSON_BYTES;
use seeded_maze::{
    Config, Coord, CurveOptions, Curves, Frame, Geometry, JsonKind, Layout, LayoutOptions, Recipe,
    Route, SeedMatch, SeedSearch, Stack,
};
use serde_json::{Value, json};

use crate::support::{assert_refused, cases, layout_of, seeded};

const CELL: &str = r#"{"walls":{"north":true,"east":true,"south":true,"west":true}}"#;

fn parsed(json: seeded_maze::Result<String>) -> Value {
    serde_json::from_str(&json.unwrap()).unwrap()
}

fn one_cell(more: &str) -> String {
    format!(r#"{{"width":1,"height":1,"cells":[[{CELL}]]{more}}}"#)
}

fn maze() -> Layout {
    Layout::generate(5, 3, "json").unwrap()
}

fn edited(edit: impl FnOnce(&mut Value)) -> seeded_maze::Result<Layout> {
    let mut document = parsed(maze().to_json());
    edit(&mut document);
    Layout::from_json(serde_json::to_string_pretty(&document).unwrap())
}

/// Equal keys and values, with numbers to the precision of `f32`.
#[track_caller]
fn assert_alike(actual: &Value, expected: &Value) {
    match (actual, expected) {
        (Value::Number(a), Value::Number(b)) => {
            let (a, b) = (a.as_f64().unwrap(), b.as_f64().unwrap());
            assert!((a - b).abs() <= 1e-6 * b.abs().max(1.0), "{a} is not {b}");
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).for_each(|(a, b)| assert_alike(a, b));
        }
        (Value::Object(a), Value::Object(b)) if a.keys().eq(b.keys()) => {
            a.iter().for_each(|(key, a)| assert_alike(a, &b[key]));
        }
        _ => assert_eq!(actual, expected),
    }
}

#[test]
fn layouts_and_what_they_give_have_the_reference_shapes() {
    for case in cases("layouts") {
        let layout = Layout::from_json(case["layout"].to_string()).unwrap();
        assert_eq!(parsed(layout.to_json()), case["layout"]);

        let number = |key: &str| case["config"][key].as_f64().unwrap() as f32;
        let config = Config::default()
            .cell_size(number("cellSize"))
            .wall_height(number("wallHeight"))
            .wall_thickness(number("wallThickness"));
        let geometry = Geometry::new(&layout, &config).unwrap();
        assert_alike(&parsed(geometry.to_json()), &case["geometry"]);

        let grid = layout.grid();
        let dead_ends = grid.dead_ends(&Route::default()).unwrap();
        assert_eq!(parsed(grid.dead_ends_to_json(&dead_ends)), case["deadEnds"]);
    }
}

#[test]
fn stacks_and_their_reports_have_the_reference_shapes() {
    for case in cases("layered") {
        let stack = Stack::from_json(case["layered"].to_string()).unwrap();
        assert_eq!(parsed(stack.to_json()), case["layered"]);
        assert_eq!(
            parsed(stack.solvability().unwrap().to_json()),
            case["report"]
        );
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn what_is_written_reads_back_whole(
        width in 6..12, height in 6..12, layers in 1..4, braid in 0..=1000, rooms in 0..3, seed: String,
    ) {
        let options = LayoutOptions::default().exact_size(true).braid(braid).rooms(rooms);
        let options = seeded_maze::StackOptions::default().layout(options);
        let stack = Stack::generate_with(width, height, layers, seed, &options).unwrap();
        prop_assert_eq!(&Stack::from_json(stack.to_json().unwrap()).unwrap(), &stack);
        let layout = &stack.layers()[0];
        prop_assert_eq!(&Layout::from_json(layout.to_json().unwrap()).unwrap(), layout);
    }
}

#[test]
fn numbers_are_written_with_the_fewest_digits() {
    let json = Geometry::new(&layout_of(&["f"]), &Config::default())
        .unwrap()
        .to_json()
        .unwrap();
    let first = r#"{"walls":[{"x":0,"z":-3.25,"width":6.7,"height":5.5,"depth":0.2,"rotation":0},"#;
    assert!(json.starts_with(first), "{json}");
    assert!(
        json.contains(r#""floor":{"x":0,"z":0,"width":13,"depth":13}"#),
        "{json}"
    );
}

#[test]
fn geometry_keeps_y_up_in_every_frame() {
    let json = |frame| {
        parsed(
            Geometry::new(&maze(), &Config::default().frame(frame))
                .unwrap()
                .to_json(),
        )
    };
    assert_eq!(json(Frame::Unreal), json(Frame::Gltf));
    assert_eq!(json(Frame::Gltf)["railNodes"][0]["worldZ"], -6.5);
    assert_eq!(json(Frame::Unity)["railNodes"][0]["worldZ"], 6.5);
}

#[test]
fn only_the_cells_of_a_stack_have_a_layer() {
    let (layout, stack) = (maze(), Stack::generate(5, 3, 1, "json").unwrap());
    let cells = [Coord::new(4, 1).into()];
    assert_eq!(
        layout.grid().path_to_json(&cells).unwrap(),
        r#"[{"x":4,"y":1}]"#
    );
    assert_eq!(
        stack.grid().path_to_json(&cells).unwrap(),
        r#"[{"layer":0,"x":4,"y":1}]"#
    );
}

#[test]
fn figures_and_seeds_are_written() {
    let sealed = layout_of(&["d7"])
        .grid()
        .figures(&Route::default())
        .unwrap();
    assert_eq!(
        parsed(sealed.to_json()),
        json!({"solutionLength": null, "decisions": 0, "deadEnds": 1, "junctions": 0, "loops": 0})
    );
    let prefix = "\"a\"\n\0🙂-";
    let matches = SeedSearch::default().first(7).run(5, 5, prefix).unwrap();
    assert_eq!(
        parsed(SeedMatch::list_to_json(&matches, prefix)),
        json!([{"seed": format!("{prefix}7"), "number": 7, "figures": parsed(matches[0].figures.to_json())}])
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = maze().to_json().unwrap();
    // `Value` sorts its keys, so `cells` comes before `width` here.
    let sorted = serde_json::to_string_pretty(&parsed(Ok(clean.clone()))).unwrap();
    for saved in [
        sorted.replace('\n', "\r\n"),
        format!("\u{feff}{clean}\n"),
        clean.replace(":3,", ":3.0,").replace(":5,", ":0.5e1,"),
        clean.replace("\"width\"", r#""\u0077idth""#),
        clean.replace("\"walls\"", r#""note":{"walls":[1,{}]},"walls""#),
        clean.replacen('{', r#"{"id":"hall","layers":2,"rows":3,"rooms":null,"#, 1),
    ] {
        assert_eq!(Layout::from_json(&saved).unwrap(), maze(), "{saved}");
    }
}

#[test]
fn walls_alone_make_a_layout() {
    assert_eq!(Layout::from_json(one_cell("")).unwrap(), layout_of(&["f"]));
}

#[test]
fn a_given_centre_exits_and_passages_are_kept() {
    let layout = edited(|layout| {
        layout["center"] = json!({"x": 0, "y": 2});
        layout["exits"] = json!([{"x": 1, "y": 1}]);
        layout["passages"] = json!([]);
    })
    .unwrap();
    assert_eq!(layout.center(), Coord::new(0, 2));
    assert_eq!(layout.exits(), [Coord::new(1, 1)]);
    assert_eq!(layout.passage_count(), 0);
}

#[test]
fn a_flag_that_was_set_on_purpose_is_never_lost() {
    let move_flag = |layout: &mut Value| {
        layout["cells"][1][2]["isCenter"] = json!(false);
        layout["cells"][0][4]["isCenter"] = json!(true);
    };
    let words = "cell (4, 0) has isCenter, but center is (2, 1)";
    assert_refused(edited(move_flag), InvalidArgument, words);
    let without_center = edited(|layout| {
        move_flag(layout);
        layout["center"] = Value::Null;
    });
    assert_eq!(without_center.unwrap().center(), Coord::new(4, 0));

    let twice = edited(|layout| layout["cells"][0][0]["isCenter"] = json!(true));
    assert_refused(
        twice,
        InvalidArgument,
        "cells (0, 0) and (2, 1) both have isCenter",
    );
    let inland = edited(|layout| layout["cells"][1][1]["isExit"] = json!(true));
    assert_refused(inland, InvalidArgument, "cell (1, 1) has isExit");
}

#[test]
fn a_refusal_gives_the_line_the_column_and_the_path() {
    let json = "{\"layers\": [{\n  \"cells\": [[\n    {\"walls\": {\"north\": \"yes\"}}]]}]}";
    assert_eq!(
        Stack::from_json(json).unwrap_err().message(),
        "line 3 column 29, in layers[0].cells[0][0].walls.north: \
         expected true or false, but found the string \"yes\""
    );
    assert_eq!(
        Layout::from_json("{\n  \"width\": 1,\n}")
            .unwrap_err()
            .message(),
        "line 3 column 1: this is not JSON: trailing comma, at \"}\""
    );
    assert_eq!(
        Layout::from_json("{\r\n\"é🙂\": NaN,\r\n}")
            .unwrap_err()
            .message(),
        "line 2 column 7: this is not JSON: expected value, at \"NaN,\""
    );
}

#[test]
fn wrong_shapes_are_refused_by_name() {
    for (pointer, value, kind, words) in [
        (
            "/width",
            json!(2.5),
            InvalidJson,
            "in width: expected a whole number, but found 2.5",
        ),
        ("/width", json!("5"), InvalidJson, "found the string \"5\""),
        (
            "/width",
            json!(1e300),
            InvalidJson,
            "fits in 32 bits, but found 1e300",
        ),
        (
            "/width",
            json!(-5),
            InvalidArgument,
            "width must be at least 1, but is -5",
        ),
        ("/width", json!(40000), LimitExceeded, "width is 40000"),
        (
            "/width",
            json!(4),
            InvalidArgument,
            "width is 4, but each row of cells has 5",
        ),
        (
            "/height",
            json!(4),
            InvalidArgument,
            "height is 4, but cells has 3 rows",
        ),
        (
            "/cells/2",
            json!([]),
            InvalidArgument,
            "row 2 has 0 cells, but row 0 has 5",
        ),
        (
            "/cells/2/1",
            Value::Null,
            InvalidJson,
            "cells[2][1]: expected an object, but found null",
        ),
        (
            "/cells/2/1",
            json!({}),
            InvalidJson,
            "cells[2][1]: the key \"walls\" is missing",
        ),
        (
            "/cells/2/1/x",
            json!(2),
            InvalidArgument,
            "says that it is (2, 2), but cells[y][x] puts it at (1, 2)",
        ),
        (
            "/center/x",
            json!(5),
            OutsideGrid,
            "the centre (5, 1) is outside",
        ),
        (
            "/exits/0",
            json!({"x": 0, "y": -1}),
            OutsideGrid,
            "the exit (0, -1) is outside",
        ),
        (
            "/passages/0/direction",
            json!("up"),
            InvalidJson,
            "passages[0].direction: expected one of [\"north\"",
        ),
    ] {
        let layout = edited(|layout| *layout.pointer_mut(pointer).unwrap() = value);
        assert_refused(layout, kind, words);
    }
}

#[test]
fn broken_text_is_refused() {
    let whole = one_cell("");
    for (json, words) in [
        (
            one_cell(r#","width":1"#).into_bytes(),
            "the key \"width\" is given twice",
        ),
        (
            format!("{whole}{whole}").into_bytes(),
            "trailing characters",
        ),
        (
            format!("\u{feff}\u{feff}{whole}").into_bytes(),
            "line 1 column 1",
        ),
        (
            b"\xff\xfe{\0}\0".to_vec(),
            "must be saved as UTF-8, but byte 0 is 0xff",
        ),
        (b"7".to_vec(), "expected an object, but found 7"),
    ] {
        assert_refused(Layout::from_json(json), InvalidJson, words);
    }
    for length in 0..whole.len() {
        assert_refused(
            Layout::from_json(&whole[..length]),
            InvalidJson,
            "ends too soon",
        );
    }
}

#[test]
fn top_level_keys_tell_documents_apart() {
    let composition = &cases("compose")[0];
    for (document, kind) in [
        (&composition["layout"], JsonKind::Layout),
        (&cases("layered")[0]["layered"], JsonKind::Stack),
        (&composition["placements"][0]["module"], JsonKind::Module),
        (&composition["placements"], JsonKind::Placements),
        (composition, JsonKind::Placements),
        (&composition["composed"], JsonKind::ComposedMaze),
        (&json!({"modules": []}), JsonKind::Kit),
    ] {
        assert_eq!(JsonKind::of(document.to_string()).unwrap(), kind);
    }
    assert_refused(
        JsonKind::of("{}"),
        InvalidJson,
        "none of the top-level keys",
    );
    let composed = Layout::from_json(composition["composed"].to_string());
    assert_refused(
        composed,
        InvalidJson,
        "expected a layout, but the JSON holds a composed maze",
    );
}

#[test]
fn deep_nesting_needs_no_stack() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    let thread = std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(move || {
            assert!(Layout::from_json(one_cell(&format!(r#","notes":{deep}"#))).is_ok());
            let nested = Stack::from_json(format!(r#"{{"layers":[{{"cells":{deep}}}]}}"#));
            assert_refused(
                nested,
                InvalidJson,
                "cells[0][0]: expected an object, but found an array",
            );
            assert_refused(JsonKind::of(&deep), InvalidJson, "expected an object");
        });
    thread.unwrap().join().unwrap();
}

#[test]
fn limits_hold_both_ways() {
    let too_long = vec![0; MAX_JSON_BYTES + 1];
    assert_refused(
        Layout::from_json(too_long),
        LimitExceeded,
        "536870913 bytes",
    );

    let row = vec![CELL; 32_768].join(",");
    let too_wide = Layout::from_json(format!(r#"{{"cells":[[{row}]]}}"#));
    assert_refused(
        too_wide,
        LimitExceeded,
        "cells[0][32767]: the cells run past the limit",
    );

    let huge = Layout::from_wall_masks(2200, 2200, &vec![15; 2200 * 2200]).unwrap();
    assert_refused(huge.to_json(), LimitExceeded, "past the limit of 536870912");
}

#[test]
fn curves_are_polylines_with_a_layer_only_in_a_stack() {
    let raw = CurveOptions::default().smoothing(0);
    let json = |grid| {
        parsed(
            Curves::new(grid, &Config::default(), &raw)
                .unwrap()
                .to_json(),
        )
    };
    let (cell, stack) = (layout_of(&["f"]), Stack::generate(3, 3, 2, "json").unwrap());
    let mut square = json(cell.grid());
    let points = square[0]["points"].take();
    assert_eq!(square, json!([{"points": null, "closed": true}]));
    for (x, z) in [(-3.25, -3.25), (3.25, -3.25), (3.25, 3.25), (-3.25, 3.25)] {
        assert!(
            points
                .as_array()
                .unwrap()
                .contains(&json!({"x": x, "z": z}))
        );
    }
    let walls = json(stack.grid());
    assert_eq!(walls[0]["layer"], 0);
    assert_eq!(walls.as_array().unwrap().last().unwrap()["layer"], 1);
}

/// JSON of any shape, with escapes, as `serde_json` spells it.
fn any_json() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        any::<Option<bool>>().prop_map(|it| json!(it)),
        any::<i64>().prop_map(|it| json!(it)),
        (-1e30..1e30).prop_map(|it| json!(it)),
        "[a\"\\\\/é🙂\u{0}-\u{1f}]{0,4}".prop_map(|it| json!(it)),
    ];
    let tree = leaf.prop_recursive(4, 16, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(|it| json!(it)),
            prop::collection::btree_map("[a-c\n]", inner, 0..3).prop_map(|it| json!(it)),
        ]
    });
    (tree, any::<bool>()).prop_map(|(tree, is_pretty)| match is_pretty {
        true => format!("{tree:#}"),
        false => tree.to_string(),
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn syntax_is_judged_as_serde_json_judges_it(
        json in any_json(),
        slip in any::<prop::sample::Index>(),
        removed in 0..2_usize,
        inserted in r#"[\[\]{},:"\\0u1.eE+\- \tx]?"#,
    ) {
        let mut characters: Vec<char> = json.chars().collect();
        let at = slip.index(characters.len());
        characters.splice(at..at + removed, inserted.chars());
        let note: String = characters.into_iter().collect();
        let json = format!(r#"{{"seed": "a", "_note": {note}}}"#);
        let theirs = serde_json::from_str::<serde::de::IgnoredAny>(&json);
        prop_assert_eq!(JsonKind::of(&json).is_ok(), theirs.is_ok(), "{}", json);
    }

    #[test]
    fn strings_are_read_and_written_as_serde_json_does(
        spelling in r#"(a|é|🙂|\\["\\/bfnrt]|\\u(00[01][0-9a-fA-F]|20aC|d83d|DE42)){0,5}"#,
    ) {
        let quoted = format!("\"{spelling}\"");
        let ours = Recipe::from_json(format!(r#"{{"seed": {quoted}}}"#));
        match serde_json::from_str::<String>(&quoted) {
            Ok(seed) => {
                let written = ours.unwrap().to_json().unwrap();
                prop_assert!(written.contains(&format!("\"seed\":{}", json!(seed))), "{}", written);
            }
            Err(_) => assert_refused(ours, InvalidJson, "half of a surrogate pair"),
        }
    }
}

#[test]
fn a_number_is_the_same_however_it_is_spelt() {
    let width = |spelling| Recipe::from_json(format!(r#"{{"seed": "a", "width": {spelling}}}"#));
    for spelling in [
        "30.0",
        "3e1",
        "3E+1",
        "300e-1",
        "0.3e2",
        "30.000000000000000000001",
    ] {
        assert_eq!(width(spelling).unwrap(), width("30").unwrap());
    }
    for (spelling, words) in [
        ("030", "may not start with 0"),
        ("30.", "expected a digit"),
        ("+30", "expected value"),
        ("1e999", "out of range"),
        ("-9223372036854775808", "found -9223372036854775808"),
    ] {
        assert_refused(width(spelling), InvalidJson, words);
    }
}
