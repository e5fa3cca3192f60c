//! Whether a recipe's kit fills every seed.

use super::bytes::{SmzBytes, create_bytes};
use super::pointers::{handle, write_optional};
use super::recipe::SmzRecipe;
use super::status::SmzError;
use crate::base::memory;
use crate::generate::coverage::Fills;

/// The kit fills the maze of every seed. It is proven, not sampled.
pub const SMZ_FILLS_ALWAYS: u32 = 1;
/// A seed has been found that is refused.
pub const SMZ_FILLS_NOT_ALWAYS: u32 = 2;
/// Neither could be shown.
pub const SMZ_FILLS_UNKNOWN: u32 = 0;

const _: () = assert!(
    SMZ_FILLS_ALWAYS == Fills::Always as u32
        && SMZ_FILLS_NOT_ALWAYS == Fills::NotAlways as u32
        && SMZ_FILLS_UNKNOWN == Fills::Unknown as u32
);

/// Says whether a recipe's kit fills the maze of every seed. It needs no seed, and leaves edits aside.
///
/// `fills`, which may be NULL, gets an `SMZ_FILLS_` verdict. `out` gets sentences for the kit's
/// designer: why, and what would make it `SMZ_FILLS_ALWAYS`. They are one line, and the kit's
/// `smz_kit_warning`, if it has one, is a second. Without a proof it fills up to 256 seeds, so call
/// it from a tool or a test rather than in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_coverage(
    recipe: *const SmzRecipe,
    fills: *mut u32,
    out: *mut *mut SmzBytes,
    error: *mut SmzError,
) -> i32 {
    write_optional(fills, SMZ_FILLS_UNKNOWN);
    create_bytes(out, error, || {
        let coverage = handle(recipe, "recipe")?.coverage()?;
        write_optional(fills, coverage.fills as u32);
        match coverage.warning {
            Some(warning) => memory::format(format_args!("{}\n{warning}", coverage.message)),
            None => Ok(coverage.message),
        }
    })
}
