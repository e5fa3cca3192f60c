//! Tiled's XML format.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use roxmltree::{Document, Node, ParsingOptions};
use seeded_maze::RasterKind;

use super::layer::{self, Chunk, Tiles};
use crate::maps::map::Map;
use crate::maps::picture;
use crate::maps::reading::Reading;

/// The picture of the wall tile, which a written map looks for in its own folder.
pub const TILESET: &str = "seeded-maze-wall.png";
const TILE_PIXELS: usize = 16;

pub fn read(text: &str, reading: &Reading) -> Result<Map> {
    // Old maps name a DTD, which is not fetched.
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document =
        Document::parse_with_options(text.trim_start(), options).context("the XML is broken")?;
    let map = document.root_element();
    let root = map.tag_name().name();
    ensure!(
        root == "map",
        "expected a Tiled <map>, but the XML holds <{root}>"
    );
    layer::ensure_square_grid(map.attribute("orientation"))?;
    let layers = Vec::from_iter(map.descendants().filter(|it| it.has_tag_name("layer")));
    let names = Vec::from_iter(
        layers
            .iter()
            .map(|it| it.attribute("name").unwrap_or_default()),
    );
    let index = layer::choose(&names, reading)?;
    read_layer(layers[index], reading).with_context(|| format!("layer {:?}", names[index]))
}

fn read_layer(layer: Node, reading: &Reading) -> Result<Map> {
    let data = children(layer, "data").next().context("it has no <data>")?;
    let chunk = |sized: Node, holder: Node| {
        let number = |name, default| {
            let text = sized.attribute(name).or(default).unwrap_or_default();
            whole(text).with_context(|| format!("its {name}"))
        };
        Ok(Chunk {
            x: number("x", Some("0"))?,
            y: number("y", Some("0"))?,
            width: number("width", None)?,
            height: number("height", None)?,
            tiles: tiles(data, holder)?,
        })
    };
    let chunks = children(data, "chunk").map(|it| chunk(it, it));
    match chunks.collect::<Result<Vec<_>>>()? {
        chunks if chunks.is_empty() => layer::to_map(vec![chunk(layer, data)?], false, reading),
        chunks => layer::to_map(chunks, true, reading),
    }
}

/// `data` says how the tiles inside `holder` are encoded.
fn tiles(data: Node, holder: Node) -> Result<Tiles> {
    let text = String::from_iter(
        holder
            .children()
            .filter(Node::is_text)
            .filter_map(|it| it.text()),
    );
    let ids: Result<_> = match data.attribute("encoding") {
        Some("base64") => {
            let compression = data.attribute("compression").unwrap_or_default().to_owned();
            return Ok(Tiles::Base64 { text, compression });
        }
        Some("csv") => text.trim().split_terminator(',').map(whole).collect(),
        None => {
            (children(holder, "tile").map(|it| whole(it.attribute("gid").unwrap_or("0")))).collect()
        }
        Some(other) => bail!("expected the encoding csv or base64, but it is {other:?}"),
    };
    ids.map(Tiles::Listed).context("a tile id")
}

fn children<'a, 'x>(parent: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.children().filter(move |it| it.has_tag_name(name))
}

fn whole<T: FromStr>(text: &str) -> Result<T> {
    let text = text.trim();
    (text.parse().ok())
        .with_context(|| format!("expected a whole number of 32 bits, but found {text:?}"))
}

/// One layer, in which a wall is tile 1 and floor is empty.
pub fn write(map: &Map) -> String {
    let (width, height) = (map.width, map.height);
    let mut csv = String::new();
    for row in map.rows() {
        csv.extend(row.iter().map(|&tile| if tile == 0 { "0," } else { "1," }));
        csv.push('\n');
    }
    let csv = csv.trim_end_matches([',', '\n']);
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" infinite="0" backgroundcolor="#ffffff" nextlayerid="2" nextobjectid="1">
 <tileset firstgid="1" name="Wall" tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}" tilecount="1" columns="1">
  <image source="{TILESET}" width="{TILE_PIXELS}" height="{TILE_PIXELS}"/>
 </tileset>
 <layer id="1" name="Walls" width="{width}" height="{height}">
  <data encoding="csv">
{csv}
</data>
 </layer>
</map>
"##
    )
}

/// The contents of [`TILESET`].
pub fn tileset() -> Result<Vec<u8>> {
    let mut wall = Map::open(RasterKind::Tiles, 1, 1)?;
    wall.invert();
    picture::write(&wall, TILE_PIXELS)
}
