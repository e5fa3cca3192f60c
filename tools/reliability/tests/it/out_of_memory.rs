//! Memory runs out at each allocation in turn. A debugger shows where an abort came from.

use std::process::Command;

use seeded_maze_reliability::c::*;
use seeded_maze_reliability::call::{Outcome, answer};
use seeded_maze_reliability::examine::mazes::{self, Recipe};
use seeded_maze_reliability::examine::{Grid, composition, documents};
use seeded_maze_reliability::inputs::{Blueprint, Settings, cell, maze, placements};
use seeded_maze_reliability::journal::{Conditions, Journal};

use crate::tour::{self, Handles};

pub fn starving(work: impl FnOnce() -> Outcome) -> Journal {
    let conditions = Conditions {
        starves: |_, _| true,
        ..Conditions::default()
    };
    Journal::of(conditions, || work().unwrap())
}

#[test]
fn every_export_reports_each_failed_allocation() {
    let journal = starving(|| Handles::new()?.tour());
    assert_eq!(
        tour::missed_by(&journal),
        [""; 0],
        "the tour must call these"
    );
    let allocations = journal.records.values().map(|record| record.allocations);
    println!("{} allocations failed in turn", allocations.sum::<usize>());
}

/// Calls without a status are held to this wherever they are made.
#[test]
fn queries_for_each_frame_allocate_nothing() {
    let journal = Journal::of(Conditions::default(), || {
        Handles::new().unwrap().tour().unwrap()
    });
    for export in [
        "smz_field_fill",
        "smz_grid_try_door",
        "smz_obstacles_set_cell",
        "smz_obstacles_set_opening",
        "smz_grid_line_of_sight_with",
        "smz_curves_line_of_sight_with",
        "smz_explored_add",
        "smz_visibility_update",
        "smz_path_query_find_points",
        "smz_path_query_find_cells",
        "smz_path_query_distance",
        "smz_path_query_random_point",
        "smz_pathfinder_slide",
        "smz_pathfinder_ray_cast",
        "smz_curves_nearest_wall",
        "smz_curves_distance_to_wall",
        "smz_curves_line_of_sight",
        "smz_grid_line_of_sight",
        "smz_grid_cell_to_world",
        "smz_grid_world_to_cell",
        "smz_grid_cell_to_chunk",
        "smz_polyline_distance",
        "smz_polylines_min_distance",
        "smz_composed_maze_provenance",
        "smz_recipe_get_int",
        "smz_recipe_get_range",
        "smz_seed_draw",
        "smz_seed_draw_below",
    ] {
        let record = journal.records[export];
        assert!(
            record.successes > 0 && record.allocations == 0,
            "{export}: {record:?}"
        );
    }
}

#[test]
fn authored_stacks_with_uneven_layers_report_it() {
    starving(|| {
        let (small, large) = (maze(3, 5)?, maze(7, 3)?);
        let connectors = [0, 1, 2].map(|kind| SmzConnector {
            kind,
            from: cell(kind as i32, 1, 0),
            to: cell(kind as i32, 1, 1),
        });
        let ends = [cell(0, 0, 0), cell(6, 2, 1)];
        let stack = mazes::stack_of(&[&small, &large], &connectors, &ends)?;
        mazes::stack(&stack)?;
        let mut settings = tour::curved();
        settings.positions = [(-13.0, -6.0), (-19.0, 0.0)].map(|(x, z)| SmzVec3 { x, y: 1.0, z });
        tour::examine_grid(&Grid::of_stack(&stack), &settings)
    });
}

#[test]
fn refusals_report_it() {
    starving(|| {
        let layout = maze(3, 3)?;
        let mut crowded = Recipe::new(9, 9, 1);
        crowded.shaping.rooms = 50;
        let mut closed = Blueprint::hall(b"closed", 3, 3);
        closed.doors(SMZ_SIDE_NORTH, b"door");
        let scarce = tour::crossing(b"scarce", 3);
        let mut entries = [scarce.kit_module(), closed.kit_module()];
        entries[0].max_count = 2;
        let kit = tour::kit_of(&entries)?;
        composition::kit(&kit)?;
        let statuses = [
            maze(1, 1).map(drop),
            crowded.layout().map(drop),
            composition::compose(&layout, &[closed.module()], &placements(3, 3, || 0)).map(drop),
            composition::fill(&kit, &layout, b"s", &[]).map(drop),
            documents::read(&tour::DUNGEON[..3000], &Settings::default()),
        ];
        let expected = [
            SMZ_ERROR_INVALID_ARGUMENT,
            SMZ_ERROR_DOES_NOT_FIT,
            SMZ_ERROR_INVALID_ARGUMENT,
            SMZ_ERROR_DOES_NOT_FIT,
            SMZ_ERROR_INVALID_JSON,
        ];
        assert_eq!(
            statuses.map(|outcome| outcome.unwrap_err().status),
            expected
        );
        Ok(())
    });
}

#[test]
fn an_export_that_is_never_called_is_noticed() {
    let journal = starving(|| maze(3, 3).map(drop));
    let missed = tour::missed_by(&journal);
    assert!(missed.contains(&"smz_mesh_build") && !missed.contains(&"smz_layout_generate"));
    assert_eq!(missed.len() + journal.records.len(), tour::exports().len());
}

/// Stands in for an export, and says that it is out of memory if `work` gives nothing.
fn starve_stand_in(work: fn() -> Option<()>) {
    let export = |_: *mut (), error: *mut SmzError| {
        let status = work().map_or(SMZ_ERROR_OUT_OF_MEMORY, |()| SMZ_OK);
        let mut message = [0; 512];
        message[0] = status as _;
        // SAFETY: the harness passes its own.
        unsafe { error.write(SmzError { status, message }) };
        status
    };
    starving(|| answer("stand-in", &export));
}

fn reserved() -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve(1).ok()?;
    Some(std::hint::black_box(bytes))
}

#[test]
#[should_panic = "stand-in leaks"]
fn a_leak_on_the_way_out_is_noticed() {
    starve_stand_in(|| {
        let first = std::mem::ManuallyDrop::new(reserved()?);
        reserved()?;
        drop(std::mem::ManuallyDrop::into_inner(first));
        Some(())
    });
}

#[test]
fn an_infallible_allocation_of_one_byte_is_noticed() {
    const IS_CHILD: &str = "SEEDED_MAZE_ABORTING_CHILD";
    if std::env::var_os(IS_CHILD).is_some() {
        return starve_stand_in(|| reserved().map(|_| drop(std::hint::black_box(Box::new(0_u8)))));
    }
    let child = Command::new(std::env::current_exe().unwrap())
        .arg("an_infallible_allocation_of_one_byte_is_noticed")
        .arg("--nocapture")
        .env(IS_CHILD, "1")
        .env_remove("RUST_BACKTRACE")
        .output()
        .unwrap();
    assert!(!child.status.success());
    assert!(String::from_utf8_lossy(&child.stderr).contains("memory allocation of 1 bytes failed"));
}
