//! Recursive division: a wall parts each rectangle in two and gets one gap, until only straight
//! corridors are left.

use std::hint::select_unpredictable as select;

use super::canvas::{Canvas, EAST, FREE, SOUTH};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::seed::{Key, Stream};
use crate::base::sets::Sets;
use crate::grid::{Cell, GridSize, Side, Sides};

/// Adds the cells of a floor that has no rock and no walled room, by building its walls.
pub(super) fn carve_rectangle(size: GridSize, key: &Key, cells: &mut Vec<Cell>) -> Result<()> {
    let (width, stride) = (size.width() as usize, size.width() as usize + 1);
    let plane = stride * (size.height() as usize + 1);
    // Whether each cell has a wall to its east, and then to its south. The border has the rim's.
    let mut walls = memory::filled(false, 2 * plane)?;
    for row in walls[..plane].chunks_exact_mut(stride) {
        (row[0], row[width]) = (true, true);
    }
    walls[plane..][..stride].fill(true);
    walls[2 * plane - stride..].fill(true);

    divide_all(size, stride + 1, key, |Division { wall, .. }| {
        let walls = &mut walls[plane * (wall.side - EAST)..];
        // Most walls are short, and writing their last cell again costs less than a branch.
        (0..4).for_each(|along| walls[wall.cell(along.min(wall.length - 1))] = true);
        (4..wall.length).for_each(|along| walls[wall.cell(along)] = true);
        walls[wall.cell(wall.gap)] = false;
    })?;

    let (upright, level) = walls.split_at(plane);
    for row in (stride..plane).step_by(stride) {
        let across = upright[row..][..width]
            .iter()
            .zip(&upright[row + 1..][..width]);
        let down = level[row + 1 - stride..][..width]
            .iter()
            .zip(&level[row + 1..][..width]);
        cells.extend(across.zip(down).map(|((&west, &east), (&north, &south))| {
            let bit = |side: Side, has_wall: bool| side as u8 * u8::from(has_wall);
            let across = bit(Side::West, west) | bit(Side::East, east);
            Cell::new(Sides::from_low_bits(
                across | bit(Side::North, north) | bit(Side::South, south),
            ))
        }));
    }
    Ok(())
}

/// Where rock or rooms cut a wall or its halves, it gets as many gaps as join them. So the walls
/// are pierced from the last to the first, each after all that is within its halves.
pub(super) fn carve(canvas: &mut Canvas, key: &Key) -> Result<()> {
    let (size, stride) = (canvas.size, canvas.stride());
    let mut divisions = memory::with_capacity(size.cell_count() / 2)?;
    let whole = divide_all(size, stride, key, |division| divisions.push(division))?;

    let mut joined = Sets::new(canvas.len())?;
    let mut pierce = |wall: Wall| {
        for here in (wall.gap..wall.length)
            .chain(0..wall.gap)
            .map(|it| wall.cell(it))
        {
            let there = canvas.step(here, wall.side);
            if canvas.has(here, FREE) && canvas.has(there, FREE) && joined.join(here, there) {
                canvas.open(here, wall.side);
            }
        }
    };
    let along = |rectangle: Rectangle| rectangle.walls_along(stride as u32);
    along(whole).into_iter().for_each(&mut pierce);
    for Division { wall, halves } in divisions.into_iter().rev() {
        (halves.into_iter().filter_map(along).chain([wall])).for_each(&mut pierce);
    }
    Ok(())
}

/// Divides the floor, then its halves, then theirs, and gives the whole. Cells are numbered from
/// `first`, with one more to a row than it has.
fn divide_all(
    size: GridSize,
    first: usize,
    key: &Key,
    mut visit: impl FnMut(Division),
) -> Result<Rectangle> {
    let (mut words, stride) = (key.words(Stream::Division), size.width() as u32 + 1);
    let whole = Rectangle {
        corner: first as u32,
        width: size.width() as u16,
        height: size.height() as u16,
    };
    // Each division adds a corridor, and each corridor has two cells or more.
    let mut queue = memory::filled(whole, size.cell_count() / 2 + 1)?;
    let (mut next, mut end) = (0, usize::from(!whole.is_corridor()));
    while next < end {
        let division = queue[next].divide(words.word(), stride);
        for half in division.halves {
            // A corridor is written over, which is cheaper than a branch that the seed decides.
            queue[end] = half;
            end += usize::from(!half.is_corridor());
        }
        visit(division);
        next += 1;
    }
    Ok(whole)
}

#[derive(Clone, Copy)]
struct Rectangle {
    corner: u32,
    width: u16,
    height: u16,
}

struct Division {
    wall: Wall,
    halves: [Rectangle; 2],
}

/// The walls on one side of a line of cells.
struct Wall {
    first: u32,
    /// From one of those cells to the next.
    step: u32,
    length: u32,
    gap: u32,
    side: usize,
}

impl Rectangle {
    #[inline]
    fn is_corridor(self) -> bool {
        self.width.min(self.height) == 1
    }

    /// The walls between a corridor's cells.
    fn walls_along(self, stride: u32) -> Option<Wall> {
        let (step, side) = if self.height == 1 {
            (1, EAST)
        } else {
            (stride, SOUTH)
        };
        self.is_corridor().then(|| Wall {
            first: self.corner,
            step,
            length: u32::from(self.width.max(self.height)) - 1,
            gap: 0,
            side,
        })
    }

    /// Across its longer side. The word's lowest bit settles a tie, its high half places the wall,
    /// and its low half the gap.
    #[inline]
    fn divide(self, word: u32, stride: u32) -> Division {
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        let is_upright = width + (word & 1) > height;
        let (span, length) = select(is_upright, (width, height), (height, width));
        let (across, step) = select(is_upright, (1, stride), (stride, 1));
        let near = 1 + (((word >> 16) * (span - 1)) >> 16);
        let half = |corner: u32, span: u32| Self {
            corner,
            width: select(is_upright, span, length) as u16,
            height: select(is_upright, length, span) as u16,
        };
        let far_corner = self.corner + near * across;
        Division {
            wall: Wall {
                first: far_corner - across,
                step,
                length,
                gap: ((word & 0xfffe) * length) >> 16,
                side: select(is_upright, EAST, SOUTH),
            },
            halves: [half(self.corner, near), half(far_corner, span - near)],
        }
    }
}

impl Wall {
    #[inline]
    fn cell(&self, along: u32) -> usize {
        (self.first + along * self.step) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::seed::Seed;

    #[test]
    fn building_walls_and_piercing_them_give_the_same_rectangle() -> Result<()> {
        for (width, height) in (1..12).flat_map(|width| (1..12).map(move |height| (width, height)))
        {
            let (size, key) = (
                GridSize::new(width, height, 1)?,
                Seed::new(b"a")?.layer_key(width),
            );
            let (floor, mut built, mut pierced) =
                (vec![0; size.cell_count()], Vec::new(), Vec::new());
            carve_rectangle(size, &key, &mut built)?;
            let mut canvas = Canvas::new(size, &floor)?;
            carve(&mut canvas, &key)?;
            canvas.add_to(&mut pierced, &floor);
            assert_eq!(built, pierced, "{size}");
        }
        Ok(())
    }
}
