//! A mask as ground. Its separate parts are refused by name, or joined by the shortest corridors.

use super::ground::{Ground, ROCK};
use super::parts::Parts;
use crate::base::error::{Result, ensure};
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::base::sets::Sets;
use crate::generate::plan::Plan;
use crate::grid::{GridSize, Side};

impl Ground {
    /// The mask's floors, each in one piece and each with a cell above the next.
    pub fn from_mask(plan: &Plan<'_>) -> Result<Self> {
        let (size, count) = (plan.size, plan.size.cells_per_layer());
        let mut flags = memory::with_capacity(size.cell_count())?;
        let Some(mask) = &plan.recipe.mask else {
            flags.resize(size.cell_count(), 0);
            return Ok(Self { size, flags });
        };
        flags.extend(mask.rock().iter().map(|&rock| ROCK * u8::from(rock)));
        for (layer, floor) in (0..).zip(flags.chunks_exact_mut(count)) {
            join_or_refuse(plan, layer, floor)?;
        }
        while flags.len() < size.cell_count() {
            flags.extend_from_within(..count);
        }
        let ground = Self { size, flags };
        for upper in 0..mask.size().layers() - 1 {
            let mut columns = ground.floor(upper).iter().zip(ground.floor(upper + 1));
            ensure!(
                columns.any(|(above, below)| above | below == 0),
                DoesNotFit,
                "layers {upper} and {} of the mask share no floor cell for a stair",
                upper + 1
            );
        }
        Ok(ground)
    }
}

/// Leaves one floor of the mask in one piece.
fn join_or_refuse(plan: &Plan<'_>, layer: i32, floor: &mut [u8]) -> Result<()> {
    let size = plan.floor_size();
    let parts = Parts::of(floor, size.width() as usize, ROCK)?;
    let cell_of = |part: usize| {
        size.position(parts.all[part].first_cell)
            .coord()
            .on_layer(layer)
    };
    let count = parts.all.len();
    ensure!(
        count > 0,
        DoesNotFit,
        "layer {layer} of the mask is all rock"
    );
    if count == 1 {
        return Ok(());
    }
    ensure!(
        plan.recipe.join_islands,
        DoesNotFit,
        "the mask has {count} separate parts, and cell {} is cut off from cell {}: join them, or set joinIslands",
        cell_of(1),
        cell_of(0)
    );
    join(size, floor, &parts)
}

/// The way from a cell to the nearest part.
#[derive(Clone, Copy)]
struct Claim {
    part: u32,
    /// Cells of rock on the way, this one included.
    rock: u32,
    next: u32,
}

/// Each part claims the rock that is nearest to it. Where two claims meet there could be a
/// corridor, and the shortest of those that join anything are dug, nearest the middle first.
fn join(size: GridSize, floor: &mut [u8], parts: &Parts) -> Result<()> {
    let claims = claim_rock(size, floor, parts)?;
    let mut corridors = Vec::new();
    for (here, ours) in claims.iter().enumerate() {
        for there in neighbours(size, here).filter(|&there| there > here) {
            if claims[there].part != ours.part {
                let off_middle = size.position(here).steps_in_plan(size.middle().into());
                let length = ours.rock + claims[there].rock;
                corridors.try_push((length, off_middle, here as u32, there as u32))?;
            }
        }
    }
    corridors.order();

    let mut sets = Sets::new(parts.all.len())?;
    for (_, _, here, there) in corridors {
        let ends = [here as usize, there as usize];
        if sets.join(claims[ends[0]].part as usize, claims[ends[1]].part as usize) {
            for mut cell in ends {
                while floor[cell] == ROCK {
                    floor[cell] = 0;
                    cell = claims[cell].next as usize;
                }
            }
        }
    }
    Ok(())
}

fn claim_rock(size: GridSize, floor: &[u8], parts: &Parts) -> Result<Vec<Claim>> {
    const NOBODY: u32 = u32::MAX;
    let mut claims = memory::collect((0..floor.len()).map(|index| Claim {
        part: match floor[index] {
            ROCK => NOBODY,
            _ => parts.of_cell(index) as u32,
        },
        rock: 0,
        next: index as u32,
    }))?;
    let mut queue = memory::with_capacity(floor.len())?;
    queue.extend((0..floor.len() as u32).filter(|&index| floor[index as usize] != ROCK));
    for position in 0..floor.len() {
        let next = queue[position];
        let Claim { part, rock, .. } = claims[next as usize];
        for there in neighbours(size, next as usize) {
            if claims[there].part == NOBODY {
                let rock = rock + 1;
                claims[there] = Claim { part, rock, next };
                queue.push(there as u32);
            }
        }
    }
    Ok(claims)
}

fn neighbours(size: GridSize, index: usize) -> impl Iterator<Item = usize> {
    let at = size.position(index);
    (Side::ALL.into_iter()).filter_map(move |side| size.index_of(at.step(side)))
}
