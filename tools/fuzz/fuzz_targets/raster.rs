//! Rasters of each kind. What is taken must be sound, and come back from every kind.
#![no_main]

use reliability::examine::{Grid, rasters};
use reliability::inputs::Settings;

libfuzzer_sys::fuzz_target!(|input: &[u8]| seeded_maze_fuzz::run(input, |choices| {
    if let Ok(level) = choices.raster() {
        let _ = rasters::floor(&Grid::of_level(&level), &Settings::default());
        let _ = seeded_maze_fuzz::examine_level(&level, choices);
    }
}));
