//! One floor of drawn walls. Lines of corners and lines of cells alternate:
//!
//! ```text
//! +--+--+    o---o---o    ┌───────┐
//! |S    |    | G     |    │     S │
//! +--+  +    o---o   o    └───╴   ╵
//! ```

use anyhow::{Context, Result, ensure};
use seeded_maze::{Coord, RasterKind};

use super::lines::Line;
use super::map::Map;
use crate::console::remark;

/// Characters from corner to corner in the library's drawings, which mark no corner along a straight wall.
pub const OWN_SPACING: usize = 4;

fn is_across(symbol: char) -> bool {
    "-─━═".contains(symbol)
}

fn is_upright(symbol: char) -> bool {
    "|│┃║".contains(symbol)
}

fn is_post(symbol: char) -> bool {
    let is_box = ('\u{2500}'..='\u{257f}').contains(&symbol);
    "+oO.".contains(symbol) || is_box && !is_across(symbol) && !is_upright(symbol)
}

fn is_rock(symbol: char) -> bool {
    "#░".contains(symbol)
}

/// What may stand where a wall could: nothing, a solution's trail, a mark, or the rock behind an exit.
fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || "*•·.SG".contains(symbol) || is_rock(symbol)
}

/// Block text may use a hyphen for floor, but then it has `#` and no upright bar. So has the drawing
/// of a corridor that ends in rock, which its corners and its blank floor give away.
pub fn has_drawn_walls(text: &str) -> bool {
    let is_corridor = text.contains("+--") && text.lines().any(|line| line.trim().contains(' '));
    text.contains(is_across) && (text.contains(is_upright) || !text.contains('#') || is_corridor)
}

pub struct Floor<'a> {
    pub map: Map,
    /// Each symbol inside a cell, with its cell and its line.
    pub symbols: Vec<(char, Coord, Line<'a>)>,
}

/// `spacing` is the characters from one corner to the next, if that is known.
pub fn read<'a>(lines: &[Line<'a>], spacing: Option<usize>) -> Result<Floor<'a>> {
    let drawn = lines.iter().filter(|line| !line.text.is_empty());
    let indents = drawn.map(|line| {
        line.text
            .chars()
            .take_while(|it| it.is_whitespace())
            .count()
    });
    let indent = indents.min().context("a floor has no walls")?;
    let spacing = spacing.unwrap_or_else(|| spacing_of(lines, indent));
    ensure!(
        spacing >= 2,
        lines[0].fault("corners must be at least 2 characters apart")
    );

    let widest = lines.iter().map(Line::width).max().unwrap_or(0) - indent;
    let columns = (widest - 1).div_ceil(spacing).max(1);
    let height = (lines.len() | 1).max(3);
    let mut floor = Floor {
        map: Map::open(RasterKind::ThinWalls, 2 * columns + 1, height)?,
        symbols: Vec::new(),
    };
    for (y, &line) in lines.iter().enumerate() {
        let padded = line.text.chars().skip(indent).chain(std::iter::repeat(' '));
        let symbols = Vec::from_iter(padded.take(columns * spacing + 1));
        for x in 0..=2 * columns {
            let first = x / 2 * spacing + x % 2;
            let part = &symbols[first..first + if x % 2 == 0 { 1 } else { spacing - 1 }];
            (floor.read_part(x, y, part, line))
                .map_err(|cause| line.fault_at(indent + first, cause))?;
        }
    }
    if let Some(line) = lines.iter().find(|line| line.width() == widest + indent) {
        let cause = "it runs past the last wall, or ends between two corners";
        ensure!(widest == columns * spacing + 1, line.fault(cause));
    }
    let cause = "the drawing ends without the line of its south wall";
    ensure!(lines.len() == height, lines[lines.len() - 1].fault(cause));
    Ok(floor)
}

impl<'a> Floor<'a> {
    /// Reads the characters that stand for one tile of the raster: a corner, a wall or a cell.
    fn read_part(&mut self, x: usize, y: usize, part: &[char], line: Line<'a>) -> Result<()> {
        let all = |test: fn(char) -> bool| part.iter().copied().all(test);
        let (is_solid, is_open, expected) = match (x % 2, y % 2) {
            (0, 0) => {
                let fits = all(|it| is_post(it) || is_across(it) || is_upright(it) || is_gap(it));
                (fits, false, "a corner")
            }
            (1, 0) => (all(is_across), all(is_gap), "a whole wall or a gap"),
            (0, _) => (all(is_upright), all(is_gap), "an upright wall or a gap"),
            _ => (
                all(is_rock),
                all(|it| !is_across(it) && !is_upright(it)),
                "the inside of a cell",
            ),
        };
        ensure!(
            is_solid || is_open,
            "expected {expected}, but found {:?}; if the cells have another width, give --cell-chars",
            String::from_iter(part)
        );
        self.map.set(x, y, is_solid);
        for &symbol in part.iter().filter(|it| !is_solid && !it.is_whitespace()) {
            self.map.mark(x, y, symbol)?;
            if x % 2 == 1 && y % 2 == 1 {
                let cell = Coord::new(x as i32 / 2, y as i32 / 2);
                self.symbols.push((symbol, cell, line));
            }
        }
        Ok(())
    }
}

/// The spacing of the top line's posts, unless the drawing is one of the library's own, where they
/// may be several cells apart.
fn spacing_of(lines: &[Line], indent: usize) -> usize {
    let columns = |line: &Line, test: fn(char) -> bool| {
        let symbols = line.text.chars().skip(indent).enumerate();
        Vec::from_iter(symbols.filter(|it| test(it.1)).map(|it| it.0))
    };
    let posts = columns(&lines[0], is_post);
    let spacing = posts.iter().copied().fold(0, common_divisor);
    let keeps_to_spacing = |(y, line): (usize, &Line)| {
        let walls = columns(line, if y % 2 == 0 { is_post } else { is_upright });
        (y % 2 == 1 || walls.first() == Some(&0)) && walls.iter().all(|it| it % spacing == 0)
    };
    if spacing % OWN_SPACING != 0 {
        return spacing;
    }
    let marks_each_corner = posts.len() > 2
        && posts.windows(2).all(|pair| pair[1] - pair[0] == spacing)
        && lines.iter().enumerate().all(keeps_to_spacing);
    if !marks_each_corner || spacing == OWN_SPACING {
        return OWN_SPACING;
    }
    remark(format_args!(
        "note: corners are taken to be {spacing} characters apart; if `draw` printed this, give --cell-chars {OWN_SPACING}"
    ));
    spacing
}

fn common_divisor(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
