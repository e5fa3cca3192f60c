//! The files of other tools. Each format only turns bytes into a raster, or a raster into bytes.

pub mod blocks;
mod drawing;
mod floors;
mod lines;
mod map;
mod moving_ai;
pub mod picture;
mod reading;
pub mod tiled;

use anyhow::{Result, bail, ensure};
use seeded_maze::Level;

pub use map::Map;
pub use reading::Reading;

use crate::console::remark;
use lines::{Line, lines, text_of};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Png,
    Tmx,
    TiledJson,
    MovingAi,
    Drawing,
    Blocks,
}

impl Format {
    /// Goes by the contents, since standard input has no name.
    fn of(bytes: &[u8], reading: &Reading) -> Result<Self> {
        if picture::is_png(bytes) {
            return Ok(Self::Png);
        }
        let text = text_of(bytes)?.trim_start();
        ensure!(!text.is_empty(), "it is empty");
        // JSON that starts with a comment is still best refused as JSON.
        Ok(match text {
            _ if text.starts_with('<') => Self::Tmx,
            _ if text.starts_with('{') || text.contains("\"layers\"") => Self::TiledJson,
            _ if moving_ai::has_header(text) => Self::MovingAi,
            _ if reading.wall_chars.is_none() && drawing::has_drawn_walls(text) => Self::Drawing,
            _ => Self::Blocks,
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG picture",
            Self::Tmx | Self::TiledJson => "a Tiled map",
            Self::MovingAi => "a Moving AI map",
            Self::Drawing => "a drawing of walls",
            Self::Blocks => "block text",
        }
    }

    fn warn_of_unused_options(self, reading: &Reading) {
        let is_tiled = matches!(self, Self::Tmx | Self::TiledJson);
        let has_wall_chars = matches!(self, Self::Blocks | Self::MovingAi);
        let has_wide_cells = matches!(self, Self::Blocks | Self::Drawing);
        for (option, is_given, is_used) in [
            ("invert", reading.invert, self != Self::Drawing),
            (
                "cell-pixels",
                reading.cell_pixels.is_some(),
                self == Self::Png,
            ),
            ("cell-chars", reading.cell_chars.is_some(), has_wide_cells),
            ("wall-chars", reading.wall_chars.is_some(), has_wall_chars),
            ("wall-layer", reading.wall_layer.is_some(), is_tiled),
            ("wall-tiles", !reading.wall_tiles.is_empty(), is_tiled),
        ] {
            if is_given && !is_used {
                remark(format_args!(
                    "warning: --{option} has no effect on {}",
                    self.name()
                ));
            }
        }
    }

    fn tiles(self, bytes: &[u8], reading: &Reading) -> Result<Map> {
        let mut map = match self {
            Self::Png => picture::read(bytes, reading)?,
            Self::Tmx => tiled::read_tmx(text_of(bytes)?, reading)?,
            Self::TiledJson => tiled::read_json(text_of(bytes)?, reading)?,
            Self::MovingAi => moving_ai::read(&lines_in(bytes)?, reading)?,
            Self::Blocks => blocks::read(&lines_in(bytes)?, reading)?,
            Self::Drawing => bail!("expected # for rock and . for floor, but it has drawn walls"),
        };
        if reading.invert {
            map.invert();
        }
        Ok(map)
    }
}

fn lines_in(bytes: &[u8]) -> Result<Vec<Line<'_>>> {
    lines(text_of(bytes)?)
}

pub fn level(bytes: &[u8], reading: &Reading) -> Result<Level> {
    let format = Format::of(bytes, reading)?;
    format.warn_of_unused_options(reading);
    if format == Format::Drawing {
        return floors::read(&lines_in(bytes)?, reading);
    }
    let map = format.tiles(bytes, reading)?;
    let level = map.to_level(reading.start, &reading.goals)?;
    if !reading.thin && map.fits_thin_walls() {
        remark(
            "note: each tile became a cell, but this looks like a maze of thin walls, which --thin reads",
        );
    }
    Ok(level)
}

/// A map as the rows of a recipe's `mask`.
pub fn mask(bytes: &[u8], reading: &Reading) -> Result<Vec<String>> {
    let format = Format::of(bytes, reading)?;
    format.warn_of_unused_options(reading);
    let rows = Vec::from_iter(format.tiles(bytes, reading)?.rows().map(blocks::row_of));
    if format == Format::Png && !reading.invert {
        let mut rim = [rows.first(), rows.last()].into_iter().flatten();
        if rim.all(|row| row.starts_with('.') && row.ends_with('.')) {
            remark("note: dark is rock, and light or transparent is floor; --invert swaps them");
        }
    }
    Ok(rows)
}

/// What a file is, if it is plainly a map and not a broken document of the library's.
pub fn name_of(bytes: &[u8]) -> Option<&'static str> {
    let format = Format::of(bytes, &Reading::default()).ok()?;
    let is_plain = match format {
        Format::TiledJson => tiled::is_json_map(text_of(bytes).ok()?),
        Format::Drawing => !bytes.contains(&b'"'),
        Format::Blocks => !bytes.contains(&b'"') && bytes.contains(&b'#'),
        Format::Tmx => text_of(bytes).ok()?.contains("<map"),
        Format::Png | Format::MovingAi => true,
    };
    is_plain.then(|| format.name())
}
