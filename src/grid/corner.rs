//! The corners of a grid, and the walls that meet at each.

use super::{Cell, CellRef, Grid, Side, Sides};

/// The north-west corner of the cell with the same `x` and `y`. Corners sort row-major.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Corner {
    pub y: i32,
    pub x: i32,
}

impl Corner {
    /// The corner of a cell between two of its sides.
    pub fn of(cell: CellRef, sides: Sides) -> Self {
        Self {
            x: cell.x + i32::from(sides.contains(Side::East)),
            y: cell.y + i32::from(sides.contains(Side::South)),
        }
    }

    /// The cells round it, clockwise from the north-east.
    pub fn cells(self, layer: i32) -> [CellRef; 4] {
        [(0, -1), (0, 0), (-1, 0), (-1, -1)]
            .map(|(x, y)| CellRef::new(self.x + x, self.y + y, layer))
    }

    #[inline]
    pub fn step(self, side: Side) -> Self {
        let (x, y) = side.offset();
        Self {
            x: self.x + x,
            y: self.y + y,
        }
    }
}

/// How solid cells are built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rock {
    /// As square blocks.
    Solid,
    /// As empty space, like that round the grid.
    Hollow,
}

impl Rock {
    /// The flags of the cells that stay square.
    fn square_flags(self) -> u8 {
        Cell::CONNECTOR | (Cell::SOLID * u8::from(self == Self::Solid))
    }

    /// What lies outside the grid. It has no walls, and none parts it from hollow rock.
    fn outside(self) -> Cell {
        Cell {
            walls: Sides::NONE,
            flags: Cell::SOLID * u8::from(self == Self::Hollow),
        }
    }
}

/// What meets at a corner.
#[derive(Clone, Copy, Default)]
pub(crate) struct Joint(u8);

impl Joint {
    const END: u8 = 16;
    const SQUARE: u8 = 32;
    const DOOR: u8 = 64;

    /// From the four cells round the corner.
    ///
    /// An edge has a wall if either cell has one there, unless both are solid.
    #[inline]
    fn between([north_west, north_east, south_west, south_east]: [Cell; 4], rock: Rock) -> Self {
        let arm = |arm: Side, before: Cell, side: Side, after: Cell| {
            let walled = before.walls().contains(side) | after.walls().contains(side.opposite());
            arm as u8 * u8::from(walled & !(before.is_solid() & after.is_solid()))
        };
        let north = arm(Side::North, north_west, Side::East, north_east);
        let east = arm(Side::East, north_east, Side::South, south_east);
        let south = arm(Side::South, south_west, Side::East, south_east);
        let west = arm(Side::West, north_west, Side::South, south_west);
        let end = north + (east >> 1) + (south >> 2) + (west >> 3) != 2;
        let flags = north_west.flags | north_east.flags | south_west.flags | south_east.flags;
        let square = flags & rock.square_flags() != 0;
        Self(
            north
                | east
                | south
                | west
                | (Self::END * u8::from(end))
                | (Self::SQUARE * u8::from(square)),
        )
    }

    /// The joint at any corner, inside the grid or not.
    pub fn at(grid: &Grid, rock: Rock, layer: i32, Corner { x, y }: Corner) -> Self {
        let cell = |x, y| grid.built_cell(CellRef::new(x, y, layer));
        let around = [
            cell(x - 1, y - 1),
            cell(x, y - 1),
            cell(x - 1, y),
            cell(x, y),
        ];
        Self::between(around.map(|cell| cell.unwrap_or(rock.outside())), rock)
    }

    /// The directions in which walls leave it.
    #[inline]
    pub fn arms(self) -> Sides {
        Sides::from_low_bits(self.0)
    }

    /// Whether runs end here, as they do unless exactly two walls meet.
    #[inline]
    pub fn is_end(self) -> bool {
        self.0 & Self::END != 0
    }

    /// Whether it belongs to a cell that stays square: solid rock, or one with a stair or a hole.
    #[inline]
    pub fn is_square(self) -> bool {
        self.0 & Self::SQUARE != 0
    }

    /// Whether it has been [marked](Self::mark_door) as touching a door.
    #[inline]
    pub fn has_door(self) -> bool {
        self.0 & Self::DOOR != 0
    }

    pub fn mark_door(&mut self) {
        self.0 |= Self::DOOR;
    }

    /// The first of some joints that has an arm, and that is an end or is not. It reads eight at a
    /// time, so the last seven must be padding.
    #[inline]
    pub fn find(joints: &[Self], ends: bool) -> Option<usize> {
        const EACH: u64 = u64::from_le_bytes([1; 8]);
        let flip = if ends { 0 } else { u64::MAX };
        let mut eights = joints.as_chunks::<8>().0.iter().enumerate();
        eights.find_map(|(number, eight)| {
            let bits = u64::from_le_bytes(eight.map(|joint| joint.0));
            // Any arm carries into the bit that marks an end.
            let armed = (bits & (15 * EACH)) + 15 * EACH;
            let found = armed & (bits ^ flip) & (u64::from(Self::END) * EACH);
            (found != 0).then(|| 8 * number + found.trailing_zeros() as usize / 8)
        })
    }

    #[inline]
    pub fn remove_arms(&mut self, arms: Sides) {
        self.0 &= !arms.bits();
    }
}

/// Fills `joints` with those of the corners from `first` eastwards, which must be on the grid.
pub(crate) fn fill_joints(
    grid: &Grid,
    rock: Rock,
    layer: i32,
    first: Corner,
    joints: &mut [Joint],
) {
    let (width, height) = (grid.size().width(), grid.size().height());
    let (start, end) = (first.x, first.x + joints.len() as i32);
    let inner = match (1..height).contains(&first.y) {
        true => start.max(1)..end.min(width).max(start.max(1)),
        false => end..end,
    };
    for x in (start..inner.start).chain(inner.end..end) {
        joints[(x - start) as usize] = Joint::at(grid, rock, layer, Corner { x, ..first });
    }
    if !inner.is_empty() {
        let count = inner.len();
        let from = |x: i32, y: i32| &grid.layer_cells(layer)[(y * width + x) as usize..][..count];
        let (x, y) = (inner.start, first.y);
        let around = [
            from(x - 1, y - 1),
            from(x, y - 1),
            from(x - 1, y),
            from(x, y),
        ];
        for (offset, joint) in joints[(x - start) as usize..][..count]
            .iter_mut()
            .enumerate()
        {
            *joint = Joint::between(around.map(|row| row[offset]), rock);
        }
        // Only the grid knows which sides of a stairwell are open.
        let is_near = grid.has_stairwells() && around.into_iter().any(Cell::any_is_stairwell);
        for offset in 0..if is_near { count } else { 0 } {
            if around.iter().any(|row| row[offset].is_stairwell()) {
                let x = x + offset as i32;
                joints[(x - start) as usize] = Joint::at(grid, rock, layer, Corner { x, y });
            }
        }
    }
}
