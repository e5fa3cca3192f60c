//! Level documents. What is taken must be sound, and come back whole.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use reliability::c::*;
use reliability::call::chars;
use reliability::create;

fuzz_target!(
    |json: &[u8]| seeded_maze_fuzz::run_document(json, |choices| {
        if let Ok(level) = create!(smz_level_from_json(chars(json), json.len())) {
            let _ = seeded_maze_fuzz::examine_level(&level, choices);
        }
    })
);

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    seeded_maze_fuzz::mutate_json(data, size, max_size, seed)
});
