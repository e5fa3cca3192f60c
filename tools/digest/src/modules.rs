//! Composition, and filling from a kit.

use crate::hash::Hash;
use crate::mazes::{SEEDS, shaped};
use seeded_maze::*;

/// `$` and `！` are anchors, whose kinds sort one way in UTF-8 and the other in UTF-16.
fn module(id: &str, rows: [&str; 3]) -> Result<Module> {
    Module::from_rows(id, &rows, |character| match character {
        '$' => Some(Symbol::anchor("💰")),
        '!' => Some(Symbol::anchor("！")),
        '=' => Some(Symbol::port("gate")),
        _ => None,
    })
}

fn crossings() -> Result<[Module; 2]> {
    Ok([
        module("crossing", ["#+#", "+.+", "#+#"])?,
        module("hall", ["$+.", "+.+", ".+!"])?,
    ])
}

/// A kit with weights, turns, counts, places and two types of port.
pub fn kit() -> Result<Kit> {
    let turning = |id, rows| Ok(KitModule::new(module(id, rows)?).turns(Turns::ALL));
    let [crossing, hall] = crossings()?.map(KitModule::new);
    let modules: Result<_> = [
        Ok(crossing),
        Ok(hall.max_count(6).weight(4)),
        turning("bend", ["#+$", "#.+", "###"]).map(|bend| bend.weight(9)),
        turning("gatehouse", ["#=#", "#.#", "#+#"]).map(|gatehouse| gatehouse.weight(20)),
        turning("vault", ["#+#", "$.$", "..."])
            .map(|vault| vault.places(Places::DEAD_END).min_count(1)),
    ]
    .into_iter()
    .collect();
    Kit::new(modules?)
}

pub fn dungeon(layout: &Layout, seed: &[u8]) -> Result<ComposedMaze> {
    kit()?.fill(layout, seed)
}

pub fn composition(hash: &mut Hash) -> Result<()> {
    for seed in SEEDS {
        let placements = (0..35).rev().map(|index| Placement {
            cell: Coord::new(index % 7, index / 7),
            module: usize::from(index % 3 == 0),
        });
        let layout = Layout::generate(7, 5, seed)?;
        hash.add(&layout.compose(&crossings()?, &placements.collect::<Vec<_>>())?);
    }
    Ok(())
}

pub fn kits(hash: &mut Hash) -> Result<()> {
    for seed in SEEDS {
        hash.add(&dungeon(
            &Layout::generate_with(16, 12, seed, &shaped())?,
            seed,
        )?);
    }
    Ok(())
}
