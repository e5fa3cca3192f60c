//! Maps in and out, as text and as pictures.

use png::{BitDepth, ColorType, Encoder};
use seeded_maze::{CellRef, Edit, Level, Recipe, Sides};
use serde_json::{Value, json};

use crate::desk::{Desk, outcome};

fn cell(x: i32, y: i32) -> Value {
    json!({"x": x, "y": y, "layer": 0})
}

/// Levels with rooms, loops, exits on any sides, and some with rock.
fn levels(layers: i32) -> impl Iterator<Item = Level> {
    (0..12).map(move |seed| {
        let recipe = Recipe::new(seed.to_string())
            .width(7 + seed % 3)
            .height(7)
            .exact_size(true);
        let recipe = recipe.layers(layers).rooms(seed % 2).braid(90 * seed);
        let level =
            Level::generate(&recipe.exits(Sides::try_from(15 - seed as u32).unwrap())).unwrap();
        let rocks = [(0, 0), (1, 0), (0, 1), (1, 1), (6, 5), (seed / 2, 6)];
        let rocks = rocks.into_iter().filter(|_| seed % 3 == 1);
        rocks.fold(level, |level, (x, y)| {
            level
                .edited(&[Edit::Fill(CellRef::new(x, y, 0))])
                .unwrap_or(level)
        })
    })
}

#[test]
fn our_own_drawings_come_back_as_the_same_level() {
    let desk = Desk::new();
    for level in levels(1).chain(levels(3)) {
        desk.write("level.json", level.to_json().unwrap());
        for style in ["", "--ascii", "--solution", "--ascii --solution"] {
            let drawing = desk.text(&format!("draw level.json {style}"));
            desk.write("drawing.txt", &drawing);
            let back = Level::from_json(desk.text("import drawing.txt")).unwrap();
            assert_eq!(back.fingerprint(), level.fingerprint(), "\n{drawing}");
        }
    }
}

#[test]
fn a_floor_comes_back_from_each_format() {
    let desk = Desk::new();
    for level in levels(1).take(6) {
        desk.write("level.json", level.to_json().unwrap());
        for (name, options) in [
            ("a.png", ""),
            ("a.png", "--cell-pixels 3"),
            ("a.tmx", ""),
            ("a.txt", ""),
        ] {
            desk.text(&format!("export level.json -o {name} {options}"));
            let back = Level::from_json(desk.text(&format!("import {name} --thin {options}")));
            assert_eq!(back.unwrap().fingerprint(), level.fingerprint(), "{name}");
        }
    }
    desk.text("export tower.json -o a.txt --layer 1");
    let tower = Level::from_json(desk.read("tower.json"))
        .unwrap()
        .to_json()
        .unwrap();
    let tower: Value = serde_json::from_str(&tower).unwrap();
    let back = desk.json("import a.txt --thin");
    assert_eq!(
        (&back["floors"][0], &back["goal"]),
        (&tower["floors"][1], &cell(2, 2))
    );
    assert!(
        outcome(desk.start("export tower.json -o a.txt"))
            .2
            .contains("--layer")
    );
    desk.assert_fails("export tower.json -o a.txt --layer 2", 1, "layer");
}

#[test]
fn without_thin_each_tile_of_an_export_is_a_cell() {
    let desk = Desk::new();
    desk.text("export maze.json -o a.png");
    let (code, level, note) = outcome(desk.start("import a.png"));
    assert!(code == 0 && level.contains(r#""width":15,"height":11"#) && note.contains("--thin"));
    desk.assert_fails(
        "export maze.json -o a.png --tiles",
        1,
        "cannot show the wall",
    );

    let map = "S.#G\n#...\n";
    desk.write("map", map);
    desk.write("level.json", desk.text("import map"));
    desk.text("export level.json -o back.txt --tiles");
    assert_eq!(desk.read("back.txt"), map.as_bytes());
}

#[test]
fn drawn_walls_are_read_at_any_cell_width() {
    let desk = Desk::new();
    for drawing in [
        "o---o---o---o\n| G     | G |\no---o   o   o\n| S         |\no---o---o---o\n",
        "+-+-+-+\n|G  |G|\n+-+ + +\n|S    |\n+-+-+-+",
        "\u{feff}\r\n  +--+--+--+  \r\n  |G  ..|G |\r\n  +--+..+  +\r\n  |S ...   |\r\n  +--+--+--+\r\n\r\n",
        "╔═══╦═╗\n║G  ║G║\n╠══ ║ ║\n║S    ║\n╚═════╝",
    ] {
        assert_eq!(desk.import(drawing, ""), json!(["d3b", "d46"]), "{drawing}");
        let level = desk.json("import map");
        assert_eq!(
            (&level["start"], &level["goals"]),
            (&cell(0, 1), &json!([cell(0, 0), cell(2, 0)]))
        );
    }
    let level = desk.json("import map --start 1,1 --goal 1,0");
    assert_eq!(
        (&level["start"], &level["goal"]),
        (&cell(1, 1), &cell(1, 0))
    );

    let corridor = "+-------+\n|\n+-------+";
    assert_eq!(desk.import(corridor, ""), json!(["d5"]));
    assert_eq!(desk.import(corridor, "--cell-chars 8"), json!(["d"]));
    let uneven = "+-------+---------------+\n|       |               |\n+-------+---------------+";
    assert_eq!(desk.import(uneven, ""), json!(["d7d557"]));
    let wide = "+-------+-------+-------+\n|   G           |   G   |\n+-------+       +       +\n|   S                   |\n+-------+-------+-------+";
    assert_eq!(desk.import(wide, "--cell-chars 8"), json!(["d3b", "d46"]));
    let (code, guessed, note) = outcome(desk.start("import map"));
    assert_eq!((code, guessed), (0, desk.text("import map --cell-chars 8")));
    assert!(note.contains("8 characters apart"), "{note}");
    desk.import("+--+--+--+\n  S      G\n+--+--+--+", "");
    assert_eq!(desk.json("import map")["goal"], cell(2, 0));
    desk.import("+--+\n|  |\n+--+", "");
    assert_eq!(desk.json("import map")["goal"], Value::Null);
}

#[test]
fn block_text_and_moving_ai_give_a_cell_for_each_character() {
    let (desk, expected) = (Desk::new(), json!(["##93", "#d46"]));
    for (text, options) in [
        ("##..\n#...\n", ""),
        ("\u{feff}\n \n██   \r\n█  .\r\n\r\n", ""),
        ("1100\n1000", "--wall-chars 1"),
        ("..##\n.###", "--invert"),
        ("####\n##    ..", "--cell-chars 2"),
        (
            "type octile\r\nwidth 4\r\nheight 2\r\nmap\r\n@TGS\r\nW..\r\n",
            "",
        ),
    ] {
        assert_eq!(desk.import(text, options), expected, "{text}");
    }
    desk.write("map", "##.$\n#...");
    let (code, _, warning) = outcome(desk.start("import map --wall-layer a"));
    assert!(
        code == 0 && warning.contains("line 1, column 4: '$'") && warning.contains("--wall-layer")
    );
    assert_eq!(desk.import("#S###\n#   #\n###G#", "--thin"), json!(["c3"]));
    let level = desk.json("import map --thin");
    assert_eq!(
        (&level["start"], &level["goal"]),
        (&cell(0, 0), &cell(1, 0))
    );
}

#[test]
fn an_ambiguous_text_is_refused_with_its_line() {
    let desk = Desk::new();
    for (text, words) in [
        ("\n+--+--+\n|   | |\n+--+--+", "line 3, column 5"),
        ("+--+--+\n|     |\n+- +--+", "line 3, column 2"),
        ("+--+--+\n|     | 1\n+--+--+", "line 2"),
        ("+--+--+\n|     |", "line 2: the drawing ends"),
        (
            "+--+--+\n|S  S |\n+--+--+",
            "line 2, column 5: this is a second S",
        ),
        ("My maze\n+--+\n|  |\n+--+", "line 1"),
        ("My maze\n###\n#.#", "line 1, column 1"),
        ("XXX\nX.X", "--wall-chars"),
        ("###\n#\t#", "line 2, column 2"),
        ("#S#\n#S#", "line 2, column 2: this is a second S"),
        (
            "type octile\nheight 1\nwidth 2\nmap\n...",
            "line 5: the row is longer",
        ),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..",
            "line 5: the map ends after 1",
        ),
        (
            "type octile\nheight 1\nwidth 2\nmap\n.?",
            "line 5, column 2",
        ),
        ("type octile\nheight one\nwidth 2\nmap\n..", "line 2"),
        (
            "type octile\nheight 30000\nwidth 30000\nmap\n..",
            "past the limit",
        ),
        (
            "Layer 0\n+---+\n| > |\n+---+\n\nLayer 1\n+---+\n|   |\n+---+",
            "line 3: the stair",
        ),
        ("###", "no floor"),
        (" \n", "empty"),
    ] {
        desk.assert_import_fails(text, "", words);
    }
    desk.assert_import_fails("####\n#..#\n####", "--thin", "odd width");
    desk.assert_import_fails(
        "#".repeat(30_000) + &"\n#".repeat(30_000),
        "",
        "past the limit",
    );
    desk.assert_fails("import maze.json", 1, "needs no import");
}

/// A picture of one row.
fn picture(color: ColorType, depth: BitDepth, width: u32, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[250, 250, 250, 9, 9, 9, 0, 0, 0][..]);
        encoder.set_trns(&[255, 255, 0][..]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
    bytes
}

#[test]
fn dark_is_wall_in_every_kind_of_png() {
    use {BitDepth::*, ColorType::*};
    let desk = Desk::new();
    for (color, depth, data) in [
        (Grayscale, One, &[0b0110_0000][..]),
        (Grayscale, Four, &[0x78, 0xf0]),
        (Grayscale, Sixteen, &[0x7f, 0xff, 0x80, 0, 0xff, 0xff]),
        (GrayscaleAlpha, Eight, &[0, 255, 0, 0, 255, 255]),
        (Indexed, Two, &[0b0100_1000]),
        (Rgb, Eight, &[0, 0, 255, 0, 255, 0, 255, 255, 0]),
        (
            Rgba,
            Eight,
            &[20, 20, 20, 200, 0, 0, 0, 50, 255, 255, 255, 255],
        ),
    ] {
        assert_eq!(
            desk.import(picture(color, depth, 3, data), ""),
            json!(["#d7"]),
            "{color:?}"
        );
    }
    let whole = picture(Grayscale, Eight, 3, &[0, 255, 255]);
    desk.assert_import_fails(&whole, "--cell-pixels 2", "3 x 1 does not divide");
    desk.assert_import_fails(&whole[..45], "", "damaged");
}

#[test]
fn other_commands_send_a_map_to_import() {
    let desk = Desk::new();
    desk.write(
        "tiled.json",
        r#"{"width": 1, "height": 1, "tilewidth": 8, "layers": [{"data": [0]}]}"#,
    );
    desk.write("drawing.txt", desk.text("draw maze.json"));
    for name in ["a.png", "a.tmx", "a.txt"] {
        desk.text(&format!("export maze.json -o {name}"));
    }
    for name in ["tiled.json", "drawing.txt", "a.png", "a.tmx", "a.txt"] {
        for command in ["stats", "level", "coverage"] {
            desk.assert_fails(&format!("{command} {name}"), 1, "`seeded-maze import`");
        }
    }
}

#[test]
fn a_file_that_is_no_mask_is_refused_by_name() {
    let desk = Desk::new();
    desk.write("recipe.json", r#"{"seed": "a"}"#);
    desk.write("drawing.txt", desk.text("draw maze.json"));
    let call = "level recipe.json --mask drawing.txt";
    desk.assert_fails(call, 1, "drawing.txt: expected # for rock");
    desk.assert_fails("level - --mask -", 2, "both");
}

#[test]
fn a_mask_in_text_or_png_replaces_the_size_of_a_recipe() {
    let desk = Desk::new();
    let inline = json!({"seed": "a", "mask": ["#...#", ".....", "##..."]});
    desk.write("inline.json", inline.to_string());
    desk.write("sized.json", r#"{"seed": "a", "width": 9, "height": 9}"#);
    desk.write("mask.txt", "#   #\r\n.....\r\n##\r\n");
    desk.write("shape.json", desk.text("import mask.txt"));
    desk.text("export shape.json -o mask.png --tiles");
    for mask in ["mask.txt", "mask.png"] {
        let masked = desk.text(&format!("level sized.json --mask {mask}"));
        assert_eq!(masked, desk.text("level inline.json"), "{mask}");
    }
}

#[test]
fn a_drawn_corridor_that_ends_in_rock_is_not_block_text() {
    let desk = Desk::new();
    let corridor = "+-------+####\n      S #####\n+-------+####\n";
    assert_eq!(desk.import(corridor, "--cell-chars 4"), json!(["55#"]));
}
