//! Deterministic random numbers for a game's own use.

use super::c_types::c_char;
use super::pointers::bytes;
use super::status::{SmzError, answer};

/// Writes 32 random bits that depend on the arguments alone, and are the same on every machine.
///
/// Give each purpose its own `label`, such as "loot", and each thing its own `index`. No draw
/// affects another, or the maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_seed_draw(
    seed: *const c_char,
    seed_length: usize,
    label: *const c_char,
    label_length: usize,
    index: u64,
    out: *mut u32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        crate::base::seed::draw(
            bytes(seed, seed_length, "seed")?,
            bytes(label, label_length, "label")?,
            index,
        )
    })
}

/// Writes the same draw, mapped onto 0 to `bound - 1`. `bound` is from 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_seed_draw_below(
    seed: *const c_char,
    seed_length: usize,
    label: *const c_char,
    label_length: usize,
    index: u64,
    bound: u32,
    out: *mut u32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        crate::base::seed::draw_below(
            bytes(seed, seed_length, "seed")?,
            bytes(label, label_length, "label")?,
            index,
            bound,
        )
    })
}
