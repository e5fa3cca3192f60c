//! Awkward inputs at two sizes: four times the input may take about four times the memory.
//!
//! With `--nocapture`, each prints how the calls' times grew, which no test asserts.

use seeded_maze_reliability::c::*;
use seeded_maze_reliability::call::{Outcome, Owned, chars};
use seeded_maze_reliability::create;
use seeded_maze_reliability::examine::mazes::{self, Recipe};
use seeded_maze_reliability::examine::{Grid, composition, documents, meshes, world};
use seeded_maze_reliability::inputs::{Blueprint, Settings, cell, maze, placements};
use seeded_maze_reliability::journal::{Conditions, Journal};

use crate::tour::{self, crossing, kit_of};

/// A vector that doubles can hold twice what it needs. Quadratic growth would be 16.
const MOST_GROWTH: isize = 9;

pub fn assert_linear(size: i32, work: impl Fn(i32) -> Outcome) {
    let [small, large] =
        [size, 4 * size].map(|size| Journal::of(Conditions::default(), || work(size).unwrap()));
    for (export, before) in &small.records {
        let after = large.records[export];
        println!(
            "{export}: {:.1?}, then {:.1?}",
            before.longest, after.longest
        );
        assert!(
            after.peak <= MOST_GROWTH * before.peak.max(4096),
            "{export}: {before:?}, then {after:?}"
        );
    }
}

fn examine(grid: &Grid) -> Outcome {
    let mut whole = tour::curved();
    whole.mesh.chunk_size = 0;
    for settings in [tour::straight(), tour::curved(), whole] {
        tour::examine_grid(grid, &settings)?;
    }
    Ok(())
}

fn examine_layout(layout: &SmzLayout) -> Outcome {
    mazes::layout(layout)?;
    world::geometry(layout, &Settings::default())?;
    examine(&Grid::of_layout(layout))
}

fn examine_stack(stack: &SmzStack) -> Outcome {
    mazes::stack(stack)?;
    examine(&Grid::of_stack(stack))
}

/// A layout with the walls that `walls` gives each cell, and any that its neighbours' imply.
fn authored(width: i32, height: i32, walls: impl Fn(i32, i32) -> u8) -> Outcome<Owned<SmzLayout>> {
    let mask = |x, y| walls(x, y) & 9 | (walls(x + 1, y) & 8) >> 2 | (walls(x, y + 1) & 1) << 2;
    let masks: Vec<_> = (0..width * height)
        .map(|index| mask(index % width, index / width))
        .collect();
    create!(smz_layout_from_wall_masks(
        width,
        height,
        masks.as_ptr(),
        masks.len()
    ))
}

fn names(count: i32) -> Vec<String> {
    (0..count).map(|number| number.to_string()).collect()
}

#[test]
fn long_thin_mazes() {
    assert_linear(200, |length| examine_layout(&*maze(length, 3)?));
    assert_linear(200, |length| examine_layout(&*maze(3, length)?));
}

#[test]
fn one_long_wall_or_none() {
    assert_linear(200, |length| {
        examine_layout(&*authored(length, 2, |_, y| u8::from(y == 1))?)
    });
    assert_linear(200, |length| {
        examine_layout(&*authored(3, length, |_, _| 0)?)
    });
    // A zigzag is one run that crosses many chunks.
    let zigzag = |x: i32, y: i32| u8::from(y == 1 + x % 2) | u8::from(y == 1) << 3;
    assert_linear(200, |length| examine_layout(&*authored(length, 3, zigzag)?));
}

#[test]
fn many_layers() {
    assert_linear(50, |layers| {
        examine_stack(&*Recipe::new(3, 3, layers).stack()?)
    });
}

#[test]
fn a_connector_in_every_cell() {
    assert_linear(20, |length| {
        let mut recipe = Recipe::new(length, 3, 3);
        recipe.stacking.connectors_per_layer = i32::MAX;
        examine_stack(&*recipe.stack()?)
    });
}

#[test]
fn many_connectors_in_one_cell() {
    assert_linear(500, |count| {
        let (layout, from, to) = (maze(3, 3)?, cell(1, 1, 0), cell(1, 1, 1));
        let connectors = (0..count as u32).map(|number| SmzConnector {
            kind: number % 3,
            from,
            to,
        });
        let connectors: Vec<_> = connectors.collect();
        examine_stack(&*mazes::stack_of(
            &[&layout, &layout],
            &connectors,
            &[from, to],
        )?)
    });
}

#[test]
fn many_rooms() {
    assert_linear(1500, |length| {
        let mut recipe = Recipe::new(length, 21, 1);
        (recipe.shaping.rooms, recipe.shaping.room_max_size) = (i32::MAX, i32::MAX);
        assert_eq!(
            recipe.layout().map(drop).unwrap_err().status,
            SMZ_ERROR_DOES_NOT_FIT
        );
        (recipe.shaping.rooms, recipe.shaping.room_max_size) = (length / 4, 5);
        recipe.layout().map(drop)
    });
}

#[test]
fn many_edits_of_one_long_wall() {
    assert_linear(400, |length| {
        let layout = authored(length, 2, |_, y| u8::from(y == 1))?;
        let edits = (0..length).map(|x| SmzWallEdit {
            cell: cell(x, 1, 0),
            side: SMZ_SIDE_NORTH,
            open: 0,
        });
        let edits: Vec<_> = edits.collect();
        let edited = mazes::edited_layout(&layout, &edits)?;
        meshes::dirty_chunks(
            &Grid::of_layout(&layout),
            &Grid::of_layout(&edited),
            &edits,
            &tour::curved(),
        )
    });
}

fn fill_and_examine(entries: &[SmzKitModule], layout: &SmzLayout) -> Outcome {
    let kit = kit_of(entries)?;
    composition::kit(&kit)?;
    composition::composed(
        &*composition::fill(&kit, layout, b"s", &[])?,
        &Settings::default(),
    )
}

#[test]
fn many_modules_with_ports_and_counts_of_their_own() {
    for (own_ports, max_count) in [(false, -1), (true, -1), (false, 1)] {
        assert_linear(250, |count| {
            let ids = names(count);
            let mut modules: Vec<_> = ids
                .iter()
                .map(|id| Blueprint::hall(id.as_bytes(), 1, 1))
                .collect();
            for module in &mut modules {
                module.doors(SMZ_SIDES_ALL, if own_ports { module.id } else { b"door" });
            }
            let entries = modules.iter().map(|module| SmzKitModule {
                max_count,
                ..module.kit_module()
            });
            fill_and_examine(&entries.collect::<Vec<_>>(), &*maze(3, 3)?)
        });
    }
}

#[test]
fn counts_that_take_every_cell() {
    assert_linear(300, |length| {
        let layout = maze(length | 1, 9)?;
        let modules = [crossing(b"a", 1), crossing(b"b", 1), crossing(b"c", 1)];
        let third = (length | 1) * 3;
        let entries = modules.each_ref().map(|module| SmzKitModule {
            min_count: third,
            max_count: third,
            ..module.kit_module()
        });
        fill_and_examine(&entries, &layout)
    });
}

#[test]
fn minimum_counts_take_little_more_memory_than_none() {
    let ids = names(200);
    let modules: Vec<_> = ids.iter().map(|id| crossing(id.as_bytes(), 1)).collect();
    let [without, one, nearly_all] = [0, 1, 8].map(|min_count| {
        let entries = modules.iter().map(|module| SmzKitModule {
            min_count,
            ..module.kit_module()
        });
        let kit = kit_of(&entries.collect::<Vec<_>>()).unwrap();
        let journal = Journal::of(Conditions::default(), || {
            composition::fill(&kit, &maze(41, 41).unwrap(), b"s", &[]).unwrap();
        });
        journal.records["smz_kit_fill"].peak
    });
    assert!(
        one.max(nearly_all) <= 3 * without,
        "{without}, then {one} and {nearly_all}"
    );
}

#[test]
fn many_ports_and_anchors() {
    assert_linear(500, |count| {
        let (ids, layout) = (
            names(2 * count),
            authored(1, 2, |_, y| 8 | u8::from(y != 1))?,
        );
        let mut module = Blueprint::hall(b"wide", count, 1);
        for (number, id) in (0..).zip(&ids) {
            let side = [SMZ_SIDE_NORTH, SMZ_SIDE_SOUTH][number as usize % 2];
            module.port(id.as_bytes(), b"door", side, number / 2);
            module.anchor(id.as_bytes(), id.as_bytes(), 0, 0);
        }
        composition::compose_both_ways(&layout, &[module.module()], &placements(1, 2, || 0))?;
        fill_and_examine(&[module.kit_module()], &layout)
    });
}

#[test]
fn long_ids_in_many_cells() {
    assert_linear(500, |length| {
        let (id, layout) = (vec![b'i'; 100 * length as usize], maze(length | 1, 3)?);
        let mut module = Blueprint::hall(&id, 1, 1);
        module.doors(SMZ_SIDES_ALL, &id);
        module.anchor(&id, &id, 0, 0);
        composition::compose(
            &layout,
            &[module.module()],
            &placements(length | 1, 3, || 0),
        )?;
        composition::fill(&*kit_of(&[module.kit_module()])?, &layout, b"s", &[]).map(drop)
    });
}

#[test]
fn long_seeds_on_many_layers() {
    assert_linear(500, |layers| {
        let seed = vec![b's'; (8 * layers as usize).min(65_536)];
        Recipe {
            seed: &seed,
            ..Recipe::new(3, 3, layers)
        }
        .stack()
        .map(drop)
    });
}

#[test]
fn long_legends() {
    assert_linear(500, |count| {
        let symbols = (0..count as u32).filter_map(|number| char::from_u32(0x1_0000 + number));
        let legend: Vec<_> = symbols
            .clone()
            .map(|symbol| format!(r#""{symbol}":{{"anchor":"a"}}"#))
            .collect();
        let (legend, row) = (legend.join(","), String::from_iter(symbols));
        let json = format!(r#"{{"id":"a","legend":{{{legend}}},"rows":["{row}"]}}"#);
        create!(smz_module_from_json(chars(json.as_bytes()), json.len()))?;
        documents::read(json.as_bytes(), &Settings::default())
    });
}
