//! Tiled's maps, in each way that it stores them.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::{Value, json};

use crate::desk::Desk;

/// The first is flipped.
const IDS: [u32; 6] = [0x8000_0007, 0, 0, 2, 9, 0];

fn expected() -> Value {
    json!(["#d3", "##e"])
}

fn tmx(data: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd">
        <map orientation="orthogonal" width="3" height="2"><tileset firstgid="1" source="lost.tsx"/>
        <layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,1,5,1</data></layer>
        <group><layer name="Stone walls" width="3" height="2">{data}</layer></group></map>"#
    )
}

fn tiled_json(mut layer: Value) -> String {
    layer["type"] = json!("tilelayer");
    (layer["width"], layer["height"]) = (json!(3.0), json!(2));
    let layers = json!([{"type": "objectgroup"}, {"type": "group", "layers": [layer]}]);
    json!({"tilewidth": 8, "layers": layers}).to_string()
}

#[test]
fn every_encoding_gives_the_same_level() {
    let desk = Desk::new();
    let bytes = IDS.map(u32::to_le_bytes).concat();
    let (mut zlib, mut gzip) = (Vec::new(), Vec::new());
    ZlibEncoder::new(&bytes[..], Compression::fast())
        .read_to_end(&mut zlib)
        .unwrap();
    GzEncoder::new(&bytes[..], Compression::fast())
        .read_to_end(&mut gzip)
        .unwrap();
    let zstd = compress_to_vec(&bytes[..], CompressionLevel::Fastest);
    let elements = IDS.map(|id| format!(r#"<tile gid="{id}"/>"#)).concat();
    let mut files = vec![
        tmx("<data encoding=\"csv\">\n2147483655,0,0,\n2,9,0\n</data>"),
        tmx(&format!(
            "<data>{}</data>",
            elements.replace(r#" gid="0""#, "")
        )),
        tiled_json(json!({"data": IDS})),
    ];
    for (compression, packed) in [("", bytes), ("zlib", zlib), ("gzip", gzip), ("zstd", zstd)] {
        let text = BASE64_STANDARD.encode(packed);
        files.push(tmx(&format!(
            "<data encoding='base64' compression='{compression}'>\n  {text}\n</data>"
        )));
        files.push(tiled_json(
            json!({"data": text, "compression": compression}),
        ));
    }
    for file in files {
        assert_eq!(desk.import(&file, ""), expected(), "{file}");
        assert_eq!(
            desk.import(&file, "--wall-tiles 1,3..7"),
            json!(["#93", "d46"])
        );
    }
}

#[test]
fn an_infinite_map_is_cut_down_to_its_tiles() {
    let desk = Desk::new();
    let chunks = r#"<data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="0" width="2" height="2">0,1,0,0</chunk></data>"#;
    assert_eq!(desk.import(tmx(chunks), ""), json!(["#97", "d6#"]));
    let chunk = |at, data| json!({"x": at, "y": at, "width": 2, "height": 2, "data": data});
    let chunks = json!({"chunks": [chunk(-2, [0, 0, 0, 1]), chunk(0, [0, 1, 0, 0])]});
    assert_eq!(desk.import(tiled_json(chunks), ""), json!(["#97", "d6#"]));
    let far = json!({"chunks": [chunk(i32::MIN, [1; 4]), chunk(i32::MAX, [1; 4])]});
    desk.assert_import_fails(tiled_json(far), "", "past the limit");
}

#[test]
fn what_a_map_leaves_open_is_asked_for() {
    let (desk, map) = (
        Desk::new(),
        tmx(r#"<data encoding="csv">1,0,0,1,1,0</data>"#),
    );
    assert_eq!(
        desk.import(&map, "--wall-layer ground --wall-tiles 5"),
        json!(["953", "e#e"])
    );
    desk.assert_import_fails(&map, "--wall-layer Ground", "--wall-tiles");
    desk.assert_import_fails(&map, "--wall-layer Roof", r#"["Ground", "Stone walls"]"#);
    let commented = format!("// saved today\n{}", tiled_json(json!({"data": IDS})));
    desk.assert_import_fails(
        commented,
        "",
        "the JSON is broken: expected value at line 1",
    );
    for (from, to, words) in [
        ("Stone walls", "Top", "--wall-layer"),
        ("orthogonal", "hexagonal", "is hexagonal"),
        ("1,1,0<", "1,1<", "has 5 tiles, but 3 x 2 takes 6"),
        ("1,1,0<", "1,x,0<", "\"x\""),
        ("</group>", "", "the XML is broken"),
        (
            r#"walls" width="3""#,
            r#"walls" width="99999""#,
            "past the limit",
        ),
    ] {
        desk.assert_import_fails(map.replace(from, to), "", words);
    }
}

#[test]
fn export_writes_a_tileset_unless_there_is_one() {
    let desk = Desk::new();
    desk.text("export maze.json -o maze.tmx");
    assert!(
        String::from_utf8(desk.read("maze.tmx"))
            .unwrap()
            .contains("seeded-maze-wall.png")
    );
    assert!(desk.read("seeded-maze-wall.png").starts_with(b"\x89PNG"));
    desk.write("seeded-maze-wall.png", "repainted");
    desk.text("export maze.json -o other.tmx");
    assert_eq!(desk.read("seeded-maze-wall.png"), b"repainted");
}
