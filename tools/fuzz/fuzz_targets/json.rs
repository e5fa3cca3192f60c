//! Every JSON reader. What one takes must be sound, and survive being written and read again.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use reliability::c::*;
use reliability::call::chars;
use reliability::create;
use reliability::examine::{Grid, OF_GRIDS, documents, mazes, world};
use reliability::inputs::Settings;

fuzz_target!(|json: &[u8]| seeded_maze_fuzz::run(&[], |_| {
    let settings = Settings::default();
    if documents::read(json, &settings).is_err() {
        return;
    }
    // Only JSON can give a layout a centre, exits or passages that its walls do not imply.
    let examine = OF_GRIDS[json.len() % OF_GRIDS.len()];
    if let Ok(layout) = create!(smz_layout_from_json(chars(json), json.len())) {
        let _ = examine(&Grid::of_layout(&layout), &settings);
        let _ = world::geometry(&layout, &settings);
        let edit = SmzWallEdit {
            cell: settings.cells[0],
            side: 1 << (json.len() % 4),
            open: json.len() as u32 / 4 % 2,
        };
        let _ = mazes::edited_layout(&layout, &[edit]).map(|edited| mazes::layout(&edited));
    } else if let Ok(stack) = create!(smz_stack_from_json(chars(json), json.len())) {
        let _ = examine(&Grid::of_stack(&stack), &settings);
    }
}));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    seeded_maze_fuzz::mutate_json(data, size, max_size, seed)
});
