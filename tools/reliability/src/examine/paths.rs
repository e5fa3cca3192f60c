//! Paths, fields, dead ends and figures, each checked against the others.

use std::collections::HashSet;

use super::documents::assert_json;
use super::grid::{Grid, SIDES};
use crate::c::*;
use crate::call::{Outcome, Sure};
use crate::inputs::Settings;
use crate::{answer, attempt, create, get, lend};

fn assert_walkable(grid: &Grid, path: &[SmzCellRef], jumps: u32) {
    let mut links = HashSet::new();
    for connector in grid.connectors {
        let [upper, lower] = [connector.from, connector.to].map(|end| grid.index(end));
        if connector.kind != SMZ_CONNECTOR_JUMP || jumps == SMZ_JUMPS_ALLOWED {
            links.insert((upper, lower));
            links.extend((connector.kind != SMZ_CONNECTOR_DROP).then_some((lower, upper)));
        }
    }
    assert!(path.iter().all(|&cell| grid.is_open(cell)));
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        if from.layer == to.layer {
            let step = (to.x - from.x, to.y - from.y);
            let side = SIDES.iter().find(|side| (side.1, side.2) == step).unwrap();
            assert_eq!(grid.cells[grid.index(from).unwrap()].walls & side.0, 0);
        } else {
            assert!(links.contains(&(grid.index(from), grid.index(to))));
        }
    }
}

/// A path is walkable, and as long as a field says.
pub fn path(grid: &Grid, settings: &Settings) -> Outcome {
    let ([from, to], jumps) = (settings.cells, settings.route.jumps);
    let found = create!(smz_path_find(grid.handle, &from, &to, jumps));
    let mut field = create!(smz_field_create(grid.handle)).sure()?;
    let changing = field.as_mut_ptr();
    attempt!(smz_field_fill(changing, grid.handle, &grid.start, 1, 0)).sure()?;
    attempt!(smz_field_fill(changing, grid.handle, &to, 1, jumps))?;

    let steps = lend!(smz_field_steps(&*field));
    assert_eq!(steps.len(), grid.cells.len());
    for step in steps.iter().filter(|step| step.distance > 0) {
        assert_eq!(steps[step.next as usize].distance, step.distance - 1);
    }
    let mut next = from;
    let distance = get!(smz_field_step(&*field, &from, &mut next));
    if distance < 0 {
        assert!(found.is_err());
        return found.map(drop);
    }
    assert!(grid.is_open(next));
    let path = found.sure()?;
    let cells = lend!(smz_path_cells(&*path));
    assert_eq!(cells.len(), distance as usize + 1);
    assert_eq!(grid.index(cells[0]), grid.index(from));
    assert_eq!(grid.index(cells[distance as usize]), grid.index(to));
    assert_walkable(grid, cells, jumps);
    Ok(())
}

/// The farthest cell is as far as a path to it is long.
pub fn farthest(grid: &Grid, settings: &Settings) -> Outcome {
    let (from, jumps) = (settings.cells[0], settings.route.jumps);
    let farthest = answer!(smz_grid_farthest_cell(grid.handle, &from, jumps))?;
    let path = create!(smz_path_find(grid.handle, &from, &farthest.cell, jumps)).sure()?;
    let cells = lend!(smz_path_cells(&*path));
    assert_eq!(cells.len(), farthest.distance as usize + 1);
    Ok(())
}

/// The solution, the dead ends and the figures agree.
pub fn solution(grid: &Grid, settings: &Settings) -> Outcome {
    let (handle, route) = (grid.handle, &settings.route);
    let path = create!(smz_path_find_solution(handle, route))?;
    let cells = lend!(smz_path_cells(&*path));
    assert_walkable(grid, cells, route.jumps);
    assert_json(create!(smz_path_to_json(
        handle,
        cells.as_ptr(),
        cells.len()
    )))?;

    let dead_ends = create!(smz_dead_ends_find(handle, route)).sure()?;
    let items = lend!(smz_dead_ends_items(&*dead_ends));
    assert!(items.is_sorted_by(|a, b| a.depth >= b.depth));
    assert!(
        items
            .iter()
            .all(|end| end.depth > 0 && grid.is_open(end.cell))
    );
    assert_json(create!(smz_dead_ends_to_json(
        handle,
        items.as_ptr(),
        items.len()
    )))?;

    let figures = answer!(smz_grid_figures(handle, route)).sure()?;
    assert_eq!(figures.solution_length, cells.len() as i32 - 1);
    assert_eq!(figures.dead_ends as usize, items.len());
    assert!(figures.decisions as usize <= cells.len());
    assert!(figures.loops as usize <= grid.cells.len() + grid.connectors.len());
    assert_json(create!(smz_figures_to_json(&figures)))
}

/// The start can be reached from every open cell, without a jump. Gives how many there are.
pub(super) fn assert_connected(grid: &Grid) -> Outcome<usize> {
    let mut field = create!(smz_field_create(grid.handle)).sure()?;
    let (changing, jumps) = (field.as_mut_ptr(), SMZ_JUMPS_FORBIDDEN);
    attempt!(smz_field_fill(changing, grid.handle, &grid.start, 1, jumps)).sure()?;
    let mut reachable = 0;
    for (index, step) in lend!(smz_field_steps(&*field)).iter().enumerate() {
        assert_eq!(step.distance >= 0, grid.is_open(grid.cell_at(index)));
        reachable += usize::from(step.distance >= 0);
    }
    Ok(reachable)
}

/// The report counts each floor's open cells, and agrees with the solution.
pub fn solvability(grid: &Grid, _: &Settings) -> Outcome {
    let report = &*create!(smz_grid_solvability(grid.handle)).sure()?;
    let floors = grid.cells.chunks((grid.width * grid.height) as usize);
    let is_open = |cell: &&SmzCell| cell.flags & SMZ_CELL_SOLID == 0;
    let open = floors.map(|floor| floor.iter().filter(is_open).count());
    let totals = lend!(smz_solvability_total_per_layer(report)).iter();
    assert!(totals.map(|&total| total as usize).eq(open));
    let figures = answer!(smz_grid_figures(grid.handle, std::ptr::null())).sure()?;
    assert_eq!(
        get!(smz_solvability_path_length(report)),
        figures.solution_length
    );
    Ok(())
}
