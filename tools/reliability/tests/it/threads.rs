//! Threads that share handles.

use std::sync::Barrier;
use std::thread;

use seeded_maze_reliability::c::*;
use seeded_maze_reliability::examine::Grid;
use seeded_maze_reliability::journal::{Conditions, Journal};
use seeded_maze_reliability::{answer, attempt, create, get, lend};

use crate::tour::{self, Handles};

const THREADS: usize = 8;

fn assert_as_serial(work: impl Fn() + Sync) {
    let conditions = Conditions {
        keeps_digest: true,
        ..Conditions::default()
    };
    let digest = || Journal::of(conditions, &work).digest();
    // The threads go first, so that they would race for anything that is made on first use.
    let start = Barrier::new(THREADS);
    let digests = thread::scope(|scope| {
        let run = || {
            start.wait();
            digest()
        };
        [(); THREADS]
            .map(|()| scope.spawn(run))
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(digests, [digest(); THREADS]);
    assert_ne!(digests[0], Journal::default().digest());
}

#[test]
fn eight_threads_make_everything_from_shared_handles() {
    let handles = Handles::new().unwrap();
    assert_as_serial(|| handles.tour().unwrap());
    thread::spawn(|| drop(handles)).join().unwrap();
}

#[test]
fn eight_threads_query_shared_results() {
    let stack = tour::shaped(21, 21, 2).stack().unwrap();
    let (grid, settings) = (Grid::of_stack(&stack), tour::curved());
    let (config, options) = (&settings.config, &settings.curves.unwrap());
    let curves = create!(smz_curves_build(grid.handle, config, options)).unwrap();
    let mesh = create!(smz_mesh_build(grid.handle, config, options, &settings.mesh)).unwrap();
    let mut field = create!(smz_field_create(grid.handle)).unwrap();
    let changing = field.as_mut_ptr();
    attempt!(smz_field_fill(changing, grid.handle, &grid.start, 1, 0)).unwrap();
    assert_as_serial(|| {
        for cell in (0..grid.cells.len()).map(|index| grid.cell_at(index)) {
            let position = answer!(smz_grid_cell_to_world(grid.handle, config, &cell)).unwrap();
            answer!(smz_curves_nearest_wall(&*curves, &position)).unwrap();
            answer!(smz_curves_line_of_sight(
                &*curves,
                &position,
                &settings.positions[0]
            ))
            .unwrap();
            let distance = get!(smz_field_step(&*field, &cell, std::ptr::null_mut()));
            assert_eq!(
                distance,
                lend!(smz_field_steps(&*field))[grid.index(cell).unwrap()].distance
            );
        }
        let file = create!(smz_mesh_to_glb(&*mesh)).unwrap();
        lend!(smz_bytes_data(&*file));
    });
}
