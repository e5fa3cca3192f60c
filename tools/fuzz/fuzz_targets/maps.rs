//! The command line's map readers. What one takes must be sound, and come back from every writer.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../cli/src/maps/mod.rs"]
mod maps;
#[allow(dead_code)]
#[path = "../../cli/src/values.rs"]
mod values;

/// Warnings would drown the fuzzer's own lines.
mod console {
    pub fn remark(_: impl std::fmt::Display) {}
}

use std::num::NonZeroU16;

use maps::{Map, Reading};
use reliability::c::*;
use reliability::call::chars;
use reliability::create;
use seeded_maze::{Level, RasterKind, TextOptions};
use seeded_maze_fuzz::Choices;

/// A few bytes can stand for a large map, which is only read.
const MOST_EXAMINED_CELLS: usize = 2000;

fn reading(choices: &mut Choices) -> Reading {
    let mut sometimes = || choices.below(6) == 0;
    let two = NonZeroU16::new(2);
    Reading {
        thin: sometimes(),
        invert: sometimes(),
        cell_pixels: two.filter(|_| sometimes()),
        cell_chars: two.filter(|_| sometimes()),
        wall_chars: sometimes().then(|| "#@X".to_owned()),
        ..Reading::default()
    }
}

/// A drawing shows its size only by its walls.
fn has_its_corners(map: &Map) -> bool {
    let mut rims = [map.rows().next(), map.rows().last()].into_iter().flatten();
    rims.all(|row| row[0] == 1 && row[map.width - 1] == 1)
}

/// Whether a drawing's upright walls would also fit two or more cells of some greater width.
fn could_have_wider_cells(drawing: &str, width: usize) -> bool {
    (2..=width / 2).any(|cells| {
        let mut symbols = drawing.lines().flat_map(|line| line.chars().enumerate());
        symbols.all(|(column, symbol)| !"|│".contains(symbol) || column % (4 * cells) == 0)
    })
}

fn assert_comes_back(level: &Level, choices: &mut Choices) {
    let map = Map::of_floor(level.grid(), RasterKind::ThinWalls, 0).unwrap();
    let (file, thin) = match choices.below(4) {
        0 => (maps::blocks::write(&map), true),
        1 => (maps::picture::write(&map, 1).unwrap(), true),
        2 => (maps::tiled::write(&map).into_bytes(), true),
        _ if !has_its_corners(&map) => return,
        _ => {
            let options = TextOptions::default().ascii(choices.flip());
            (level.grid().to_text(&options).unwrap().into_bytes(), false)
        }
    };
    let shown = String::from_utf8_lossy(&file);
    let is_ambiguous =
        !thin && could_have_wider_cells(&shown, level.grid().size().width() as usize);
    let copy = maps::level(
        &file,
        &Reading {
            thin,
            cell_chars: NonZeroU16::new(4).filter(|_| is_ambiguous),
            ..Reading::default()
        },
    )
    .expect(&shown);
    let [walls, copied] =
        [level, &copy].map(|it| it.grid().to_raster(RasterKind::WallMasks, 0).unwrap());
    assert_eq!(walls, copied, "{shown}");
}

libfuzzer_sys::fuzz_target!(
    |file: &[u8]| seeded_maze_fuzz::run_document(file, |choices| {
        maps::name_of(file);
        let Ok(level) = maps::level(file, &reading(choices)) else {
            return;
        };
        if level.grid().cells().len() > MOST_EXAMINED_CELLS {
            return;
        }
        if level.grid().size().layers() == 1 {
            assert_comes_back(&level, choices);
        }
        let json = level.to_json().unwrap().into_bytes();
        match create!(smz_level_from_json(chars(&json), json.len())) {
            Ok(level) => drop(reliability::examine::levels::level(&level)),
            Err(refusal) => panic!("{refusal:?}"),
        }
    })
);
