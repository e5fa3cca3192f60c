//! The `.map` files of the Moving AI pathfinding benchmarks.

use anyhow::{Context, Result, ensure};

use super::lines::Line;
use super::map::Map;
use super::reading::Reading;

/// Out of bounds, twice, then trees and water.
const WALLS: &str = "@OTW";
/// Ground, twice, then swamp. So `S` and `G` are no marks here.
const FLOORS: &str = ".GS";

pub fn has_header(text: &str) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    ["type", "height", "width"].contains(&first_word.to_ascii_lowercase().as_str())
}

pub fn read(lines: &[Line], reading: &Reading) -> Result<Map> {
    let end = (lines.iter()).position(|line| line.text.trim().eq_ignore_ascii_case("map"));
    let end = end.context("a Moving AI header ends with the line \"map\", but there is none")?;
    let (header, rest) = (&lines[..end], &lines[end + 1..]);
    let rows = &rest[rest.iter().take_while(|line| line.text.is_empty()).count()..];
    let (width, height) = (number(header, "width")?, number(header, "height")?);
    let mut map = Map::open(reading.kind(), width, height)?;
    ensure!(
        rows.len() == height,
        lines[lines.len() - 1].fault(format_args!(
            "the map ends after {} rows, but its height is {height}",
            rows.len()
        ))
    );
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.text.chars().enumerate() {
            ensure!(
                x < width,
                row.fault(format_args!("the row is longer than the width, {width}"))
            );
            let is_wall = reading
                .wall_chars
                .as_deref()
                .unwrap_or(WALLS)
                .contains(symbol);
            ensure!(
                is_wall || FLOORS.contains(symbol) || reading.wall_chars.is_some(),
                row.fault_at(x, format_args!(
                    "{symbol:?} is neither wall ({WALLS}) nor floor ({FLOORS}): --wall-chars says which characters are wall"
                ))
            );
            map.set(x, y, is_wall);
        }
    }
    Ok(map)
}

fn number(header: &[Line], name: &str) -> Result<usize> {
    let entry = header.iter().find_map(|line| {
        let (key, value) = line.text.trim().split_once(' ')?;
        key.eq_ignore_ascii_case(name)
            .then_some((line, value.trim()))
    });
    let (line, value) = entry.with_context(|| format!("the Moving AI header has no {name}"))?;
    let fault = |_| {
        line.fault(format_args!(
            "the {name} must be a whole number, but is {value:?}"
        ))
    };
    value.parse().map_err(fault)
}
