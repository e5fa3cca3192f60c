//! Block text, in which a character is a tile and `#` is wall.

use anyhow::Result;

use super::lines::Line;
use super::map::Map;
use super::reading::Reading;
use crate::console::remark;

const WALLS: &str = "#█";
const FLOORS: &str = ". \u{a0}SG";

pub(super) fn read(lines: &[Line], reading: &Reading) -> Result<Map> {
    let walls = reading.wall_chars.as_deref().unwrap_or(WALLS);
    let tile_width = reading.cell_chars.map_or(1, |it| it.get().into());
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let mut map = Map::open(reading.kind(), width.div_ceil(tile_width), lines.len())?;
    if reading.wall_chars.is_none() {
        question_strangers(lines)?;
    }
    if let Some(blank) = lines.iter().find(|line| line.text.is_empty()) {
        remark(format_args!(
            "warning: {}",
            blank.fault("a blank line is read as a row of floor")
        ));
    }
    for (y, line) in lines.iter().enumerate() {
        let mut is_wall = false;
        for (column, symbol) in line.text.chars().enumerate() {
            let x = column / tile_width;
            if column % tile_width == 0 {
                is_wall = walls.contains(symbol);
                map.set(x, y, is_wall);
            } else if is_wall != walls.contains(symbol) {
                return Err(line.fault_at(column, "this tile is part wall and part floor"));
            }
            if !is_wall {
                (map.mark(x, y, symbol)).map_err(|cause| line.fault_at(column, cause))?;
            }
        }
    }
    Ok(map)
}

/// Among walls, an unknown symbol is likely something that stands on the floor. On a line without
/// any, it may as well be a title, or the map's own symbol for wall.
fn question_strangers(lines: &[Line]) -> Result<()> {
    const ADVICE: &str = "--wall-chars says which characters are wall";
    let is_known = |symbol| WALLS.contains(symbol) || FLOORS.contains(symbol);
    let mut strangers = lines.iter().filter_map(|line| {
        let (column, symbol) = line.text.chars().enumerate().find(|it| !is_known(it.1))?;
        Some((line, column, symbol))
    });
    let lacks_walls = |line: &Line| !line.text.contains(|symbol| WALLS.contains(symbol));
    if let Some((line, column, symbol)) = strangers.clone().find(|it| lacks_walls(it.0)) {
        let cause = format!(
            "{symbol:?} is neither wall (#) nor floor (. or a space): remove the line if it is not part of the map, or else {ADVICE}"
        );
        return Err(line.fault_at(column, cause));
    }
    if let Some((line, column, symbol)) = strangers.next() {
        let cause =
            format!("{symbol:?} and any other unknown character is read as floor; {ADVICE}");
        remark(format_args!("warning: {}", line.fault_at(column, cause)));
    }
    Ok(())
}

/// Floor is a dot, which an editor does not trim from the end of a line.
pub(super) fn row_of(tiles: &[u8]) -> String {
    (tiles.iter().map(|&tile| if tile == 0 { '.' } else { '#' })).collect()
}

pub fn write(map: &Map) -> Vec<u8> {
    let mut text = String::from_iter(map.rows().map(|row| row_of(row) + "\n")).into_bytes();
    let goals = map.goals.iter().map(|&goal| (goal, b'G'));
    for (at, letter) in goals.chain(map.start.map(|start| (start, b'S'))) {
        text[at.y as usize * (map.width + 1) + at.x as usize] = letter;
    }
    text
}
