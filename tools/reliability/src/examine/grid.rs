//! The grid view.

use crate::c::*;
use crate::call::lent;
use crate::{get, lend, written};

/// A grid whose walls, connectors and ends have been checked.
#[allow(missing_docs)]
pub struct Grid<'a> {
    pub handle: &'a SmzGrid,
    pub width: i32,
    pub height: i32,
    pub layers: i32,
    pub cells: &'a [SmzCell],
    pub connectors: &'a [SmzConnector],
    pub start: SmzCellRef,
}

/// Each side's bit, its step, and the opposite side's bit.
pub(super) const SIDES: [(u8, i32, i32, u8); 4] =
    [(1, 0, -1, 4), (2, 1, 0, 8), (4, 0, 1, 1), (8, -1, 0, 2)];

impl<'a> Grid<'a> {
    /// A layout's grid.
    pub fn of_layout(layout: &'a SmzLayout) -> Self {
        Self::new(lent(layout, get!(smz_layout_grid(layout))))
    }

    /// A stack's grid.
    pub fn of_stack(stack: &'a SmzStack) -> Self {
        Self::new(lent(stack, get!(smz_stack_grid(stack))))
    }

    /// A composed maze's grid.
    pub fn of_composed(maze: &'a SmzComposedMaze) -> Self {
        Self::new(lent(maze, get!(smz_composed_maze_grid(maze))))
    }

    /// A level's grid.
    pub fn of_level(level: &'a SmzLevel) -> Self {
        Self::new(lent(level, get!(smz_level_grid(level))))
    }

    fn new(handle: Option<&'a SmzGrid>) -> Self {
        let handle = handle.expect("every maze has a grid");
        let grid = Self {
            handle,
            width: get!(smz_grid_width(handle)),
            height: get!(smz_grid_height(handle)),
            layers: get!(smz_grid_layer_count(handle)),
            cells: lend!(smz_grid_cells(handle)),
            connectors: lend!(smz_grid_connectors(handle)),
            start: written!(smz_grid_start(handle)),
        };
        assert_eq!(
            grid.cells.len(),
            (grid.width * grid.height * grid.layers) as usize
        );
        (0..grid.cells.len()).for_each(|index| grid.check_walls(index));
        for connector in grid.connectors {
            assert!(grid.is_open(connector.from) && grid.is_open(connector.to));
            assert_eq!(connector.from.layer + 1, connector.to.layer);
        }
        assert!(grid.is_open(grid.start));
        let goals = lend!(smz_grid_goals(handle));
        assert!(goals.iter().all(|&goal| grid.is_open(goal)));
        grid
    }

    fn check_walls(&self, index: usize) {
        let (here, walls) = (self.cell_at(index), self.cells[index].walls);
        assert!(walls < 16);
        for (side, east, south, opposite) in SIDES {
            let mut there = here;
            (there.x, there.y) = (here.x + east, here.y + south);
            if self.is_open(here) && self.is_open(there) {
                let other = self.cells[self.index(there).unwrap()].walls;
                assert_eq!(walls & side == 0, other & opposite == 0, "cell {index}");
            }
        }
    }

    /// Where a cell is in `cells`, if it is inside.
    pub fn index(&self, SmzCellRef { x, y, layer }: SmzCellRef) -> Option<usize> {
        let is_inside = (0..self.layers).contains(&layer)
            && (0..self.width).contains(&x)
            && (0..self.height).contains(&y);
        is_inside.then(|| ((layer * self.height + y) * self.width + x) as usize)
    }

    /// The cell with this index.
    pub fn cell_at(&self, index: usize) -> SmzCellRef {
        let (row, x) = (index as i32 / self.width, index as i32 % self.width);
        crate::inputs::cell(x, row % self.height, row / self.height)
    }

    /// Whether a cell is inside, and not solid.
    pub fn is_open(&self, cell: SmzCellRef) -> bool {
        self.index(cell)
            .is_some_and(|index| self.cells[index].flags & SMZ_CELL_SOLID == 0)
    }
}
