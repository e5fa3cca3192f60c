//! Floors as bytes, in and out.

use super::Grid;
use crate::c::*;
use crate::call::{Outcome, Owned, Sure, or_null};
use crate::inputs::Settings;
use crate::{attempt, create};

/// Every `SMZ_RASTER_` kind.
pub const KINDS: [u32; 3] = [
    SMZ_RASTER_TILES,
    SMZ_RASTER_THIN_WALLS,
    SMZ_RASTER_WALL_MASKS,
];

/// Makes a level of a raster.
pub fn read(
    kind: u32,
    [width, height]: [i32; 2],
    values: &[u8],
    start: Option<SmzCellRef>,
    goals: &[SmzCellRef],
) -> Outcome<Owned<SmzLevel>> {
    create!(smz_level_from_raster(
        kind,
        width,
        height,
        values.as_ptr(),
        values.len(),
        or_null(&start),
        goals.as_ptr(),
        goals.len()
    ))
}

/// Gives a floor's raster, with its width and height.
pub fn write(grid: &Grid, kind: u32, layer: i32) -> Outcome<([i32; 2], Vec<u8>)> {
    let size = [grid.width, grid.height].map(|cells| match kind {
        SMZ_RASTER_THIN_WALLS => 2 * cells + 1,
        _ => cells,
    });
    let mut values = vec![0xff; (size[0] * size[1]) as usize];
    let (buffer, capacity) = (values.as_mut_ptr(), values.len());
    attempt!(smz_grid_to_raster(
        grid.handle,
        kind,
        layer,
        buffer,
        capacity
    ))?;
    assert!(values.iter().all(|&value| value <= SMZ_MASK_ROCK));
    Ok((size, values))
}

/// A floor's walls and rock come back from each kind that can hold them.
pub fn floor(grid: &Grid, settings: &Settings) -> Outcome {
    let layer = settings.pick as i32;
    let (_, masks) = write(grid, SMZ_RASTER_WALL_MASKS, layer)?;
    let is_too_long = grid.width.max(grid.height) > SMZ_MAX_SIDE;
    if is_too_long || masks.iter().all(|&mask| mask == SMZ_MASK_ROCK) {
        return Ok(());
    }
    for kind in KINDS {
        let (size, values) = match write(grid, kind, layer) {
            Err(_) if kind == SMZ_RASTER_TILES => continue,
            written => written.sure()?,
        };
        let copy = read(kind, size, &values, None, &[]).sure()?;
        let (_, copied) = write(&Grid::of_level(&copy), SMZ_RASTER_WALL_MASKS, 0).sure()?;
        // Tiles shut the exits.
        let kept = if kind == SMZ_RASTER_TILES {
            SMZ_MASK_ROCK
        } else {
            0xff
        };
        assert!(
            masks
                .iter()
                .zip(copied)
                .all(|(mask, copy)| mask & kept == copy & kept)
        );
    }
    Ok(())
}
