//! PNG pictures, in which dark is wall.

use std::io::{Cursor, Write};

use anyhow::{Context, Result, ensure};
use png::{BitDepth, Decoder, Encoder, Transformations};
use seeded_maze::limits::MAX_RESULT_BYTES;

use super::map::Map;
use super::reading::Reading;

/// So that a picture fits the limit on results at four bytes a pixel.
const MAX_PIXELS: u64 = MAX_RESULT_BYTES / 4;

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

fn ensure_fits(width: usize, height: usize) -> Result<()> {
    ensure!(
        (width as u64).saturating_mul(height as u64) <= MAX_PIXELS,
        "a picture of {width} x {height} is past the limit of {MAX_PIXELS} pixels"
    );
    Ok(())
}

pub(super) fn read(bytes: &[u8], reading: &Reading) -> Result<Map> {
    const BROKEN: &str = "the PNG is damaged";
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().context(BROKEN)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let scale = reading.cell_pixels.map_or(1, |it| usize::from(it.get()));
    ensure!(
        width % scale == 0 && height % scale == 0,
        "a picture of {width} x {height} does not divide into tiles of {scale} pixels"
    );
    ensure_fits(width, height)?;
    let mut map = Map::open(reading.kind(), width / scale, height / scale)
        .with_context(|| format!("with --cell-pixels {scale}"))?;

    let channels = reader.output_color_type().0.samples();
    let mut pixels = Vec::new();
    pixels.try_reserve_exact(width * height * channels)?;
    pixels.resize(width * height * channels, 0);
    reader.next_frame(&mut pixels).context(BROKEN)?;
    for (y, band) in pixels.chunks_exact(scale * width * channels).enumerate() {
        for x in 0..map.width {
            let rows = band.chunks_exact(width * channels);
            let tile = rows.flat_map(|row| row.chunks_exact(channels).skip(x * scale).take(scale));
            let light: u64 = tile.map(|pixel| u64::from(brightness(pixel))).sum();
            map.set(x, y, light < 128 * (scale * scale) as u64);
        }
    }
    Ok(map)
}

/// From 0 to 255, as it looks on white paper.
fn brightness(pixel: &[u8]) -> u32 {
    let channel = |index: usize| u32::from(pixel[index]);
    let grey = match pixel.len() {
        1 | 2 => channel(0),
        _ => (299 * channel(0) + 587 * channel(1) + 114 * channel(2)) / 1000,
    };
    let opacity = match pixel.len() {
        1 | 3 => 255,
        channels => channel(channels - 1),
    };
    255 - (255 - grey) * opacity / 255
}

/// Black and white, with `scale` pixels on a side of each tile.
pub fn write(map: &Map, scale: usize) -> Result<Vec<u8>> {
    let (width, height) = (map.width * scale, map.height * scale);
    ensure_fits(width, height)?;
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_depth(BitDepth::One);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for tiles in map.rows() {
        let mut row = vec![0; width.div_ceil(8)];
        for x in (0..width).filter(|x| tiles[x / scale] == 0) {
            row[x / 8] |= 0x80 >> (x % 8);
        }
        (0..scale).try_for_each(|_| stream.write_all(&row))?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}
