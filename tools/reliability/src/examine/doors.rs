//! Doors, keys, zones, checks and walkthroughs.

use super::Grid;
use super::documents::assert_json;
use crate::c::*;
use crate::call::{Outcome, Sure, chars, lent};
use crate::inputs::Settings;
use crate::{answer, copy, create, get, lend};

/// Each door is found at its side and opens from there, and the zones share out the open cells.
pub fn zones(grid: &Grid, _: &Settings) -> Outcome {
    for (number, door) in (0..).zip(lend!(smz_grid_doors(grid.handle))) {
        let found = answer!(smz_grid_door_at(grid.handle, &door.cell, door.side)).sure()?;
        assert_eq!(found, number);
        let keys = lend!(smz_grid_keys(grid.handle));
        let tried = answer!(smz_grid_try_door(
            grid.handle,
            number as usize,
            &door.cell,
            keys.as_ptr(),
            keys.len()
        ))
        .sure()?;
        let has_key = keys.iter().any(|key| key.id == door.key);
        assert_eq!(tried.opens == 1, has_key || door.kind != SMZ_DOOR_LOCKED);
    }
    assert!(
        lend!(smz_grid_keys(grid.handle))
            .iter()
            .all(|key| grid.is_open(key.cell))
    );

    let zones = &*create!(smz_zones_find(grid.handle)).sure()?;
    let (count, cells) = (get!(smz_zones_count(zones)), lend!(smz_zones_cells(zones)));
    assert_eq!(
        (cells.len(), cells[grid.index(grid.start).unwrap()]),
        (grid.cells.len(), 0)
    );
    for (index, &zone) in cells.iter().enumerate() {
        assert_eq!(zone < count, grid.is_open(grid.cell_at(index)));
    }
    Ok(())
}

/// A level has a walkthrough just if it can be finished, and a trap just if it is not safe.
pub fn check(grid: &Grid, settings: &Settings) -> Outcome {
    let check = &*create!(smz_grid_check(grid.handle, &settings.route))?;
    let verdict = get!(smz_check_verdict(check));
    let trap = lent(check, get!(smz_check_trap(check)));
    trap.inspect(|trap| assert_sound(trap, grid));
    let lost = lend!(smz_check_unreachable_cells(check));
    assert!(lost.iter().all(|&cell| grid.is_open(cell)));
    assert!(lost.len() + (get!(smz_check_cells_beyond_goal(check)) as usize) < grid.cells.len());
    assert_json(create!(smz_check_to_json(check)))?;

    let walk = &*create!(smz_walkthrough_find(grid.handle, &settings.route))?;
    assert_sound(walk, grid);
    if verdict != SMZ_VERDICT_UNDECIDED {
        assert_eq!(trap.is_none(), verdict == SMZ_VERDICT_SAFE);
        let cells = lend!(smz_walkthrough_cells(walk));
        assert_eq!(cells.is_empty(), verdict == SMZ_VERDICT_IMPOSSIBLE);
    }
    Ok(())
}

fn assert_sound(walk: &SmzWalkthrough, grid: &Grid) {
    let cells = lend!(smz_walkthrough_cells(walk));
    assert!(cells.iter().all(|&cell| grid.is_open(cell)));
    assert!(get!(smz_walkthrough_backtracking(walk)) as usize <= cells.len());
    let (doors, keys) = (
        lend!(smz_grid_doors(grid.handle)),
        lend!(smz_grid_keys(grid.handle)),
    );
    let mut locks = lend!(smz_walkthrough_lock_order(walk)).iter();
    for event in lend!(smz_walkthrough_events(walk)) {
        let (cell, number) = (cells[event.step as usize], event.number as usize);
        if event.kind == SMZ_WALK_EVENT_KEY {
            assert_eq!(grid.index(cell), grid.index(keys[number].cell));
        } else if doors[number].kind == SMZ_DOOR_LOCKED {
            assert_eq!(locks.next(), Some(&event.number));
        }
    }
    assert_eq!(locks.next(), None);
}

/// Each seed that is found for a recipe is within the search's bounds.
pub fn search(recipe: &SmzRecipe, search: &SmzSeedSearch) -> Outcome {
    let (prefix, route) = (chars(b"k"), std::ptr::null());
    let matches = create!(smz_seed_matches_find_for_recipe(
        recipe, prefix, 1, search, route
    ))?;
    for found in copy!(smz_seed_matches_copy_walkthrough_figures(&*matches)) {
        assert!(found.backtracking <= found.length);
        assert!(found.length < 0 || found.length as u32 >= search.walkthrough_length.min);
    }
    Ok(())
}
