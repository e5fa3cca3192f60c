//! What TMX and JSON share: choosing the layer of walls, and decoding its tiles.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use seeded_maze::RasterKind;
use seeded_maze::limits::MAX_CELLS;

use crate::maps::map::Map;
use crate::maps::reading::Reading;

/// The bits of a global tile id that do not say how the tile is flipped or turned.
const ID_BITS: u32 = 0x0fff_ffff;

/// A whole layer, or one of the chunks that an infinite map is stored in.
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub tiles: Tiles,
}

pub enum Tiles {
    Listed(Vec<u32>),
    Base64 { text: String, compression: String },
}

pub fn ensure_square_grid(orientation: Option<&str>) -> Result<()> {
    match orientation {
        Some(name @ ("hexagonal" | "staggered")) => {
            bail!(
                "the map is {name}, but a level needs the square grid of an orthogonal or isometric one"
            )
        }
        _ => Ok(()),
    }
}

/// The index of the tile layer that holds the walls.
pub fn choose(names: &[&str], reading: &Reading) -> Result<usize> {
    ensure!(!names.is_empty(), "the map has no tile layer");
    let only = |test: &dyn Fn(&str) -> bool| {
        let mut found = (0..names.len()).filter(|&index| test(names[index]));
        found.next().filter(|_| found.next().is_none())
    };
    if let Some(wanted) = &reading.wall_layer {
        return (only(&|name| name == wanted))
            .or_else(|| only(&|name| name.eq_ignore_ascii_case(wanted)))
            .with_context(|| {
                format!("expected one tile layer named {wanted:?}, but the map has {names:?}")
            });
    }
    let suggests_walls = |name: &str| {
        ["wall", "collision"]
            .iter()
            .any(|word| name.to_lowercase().contains(word))
    };
    (only(&|_| true).or_else(|| only(&suggests_walls)))
        .with_context(|| format!("the map has the tile layers {names:?}: name the one that holds the walls with --wall-layer"))
}

/// An infinite map is cut down to the tiles that are painted.
pub fn to_map(chunks: Vec<Chunk>, is_infinite: bool, reading: &Reading) -> Result<Map> {
    let mut area = 0_usize;
    for chunk in &chunks {
        let kind = if is_infinite {
            RasterKind::Tiles
        } else {
            reading.kind()
        };
        kind.level_size(chunk.width, chunk.height)?;
        area += chunk.width as usize * chunk.height as usize;
        ensure!(
            !is_infinite || area <= MAX_CELLS,
            "the chunks run past the limit of {MAX_CELLS} tiles"
        );
    }
    let ids = chunks.iter().map(Chunk::ids).collect::<Result<Vec<_>>>()?;
    let tiles = chunks.iter().zip(&ids).flat_map(|(chunk, ids)| {
        let (west, north, width) = (
            i64::from(chunk.x),
            i64::from(chunk.y),
            i64::from(chunk.width),
        );
        (0..)
            .zip(ids)
            .map(move |(index, id)| (west + index % width, north + index / width, id & ID_BITS))
    });
    let tiles = tiles.filter(|&(_, _, id)| !is_infinite || id != 0);
    let bounds = (tiles.clone().map(|(x, y, _)| [x, y, x, y])).reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    });
    let [west, north, east, south] = bounds.context("the layer has no tiles")?;
    let mut map = Map::open(
        reading.kind(),
        (east - west + 1) as usize,
        (south - north + 1) as usize,
    )?;
    for (x, y, id) in tiles {
        let is_wall = match &reading.wall_tiles[..] {
            [] => id != 0,
            ranges => ranges.iter().any(|it| (it.min..=it.max).contains(&id)),
        };
        map.set((x - west) as usize, (y - north) as usize, is_wall);
    }
    ensure!(
        !reading.wall_tiles.is_empty() || reading.invert || map.rows().any(|row| row.contains(&0)),
        "every square of the layer has a tile: say which ids are wall with --wall-tiles"
    );
    Ok(map)
}

impl Chunk {
    fn ids(&self) -> Result<Vec<u32>> {
        let (width, height) = (self.width, self.height);
        let expected = width as usize * height as usize;
        let ids = match &self.tiles {
            Tiles::Listed(ids) => ids.clone(),
            Tiles::Base64 { text, compression } => unpack(text, compression, expected + 1)
                .context("the layer's data cannot be decoded")?,
        };
        ensure!(
            ids.len() <= expected,
            "the layer has more than the {expected} tiles of {width} x {height}"
        );
        ensure!(
            ids.len() == expected,
            "the layer has {} tiles, but {width} x {height} takes {expected}",
            ids.len()
        );
        Ok(ids)
    }
}

fn unpack(text: &str, compression: &str, max_count: usize) -> Result<Vec<u32>> {
    let packed =
        base64::prelude::BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()))?;
    let source: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..])?),
        other => bail!("expected the compression zlib, gzip or zstd, but it is {other:?}"),
    };
    let mut bytes = Vec::new();
    source.take(4 * max_count as u64).read_to_end(&mut bytes)?;
    let (ids, _) = bytes.as_chunks();
    Ok(ids.iter().copied().map(u32::from_le_bytes).collect())
}
