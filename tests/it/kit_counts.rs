//! Minimum and maximum counts, in mazes too large for brute force.

use proptest::prelude::*;
use seeded_maze::{Coord, ErrorKind, Kit, KitModule, Layout, Pin, Places, Turns};

use crate::composition::assert_sound;
use crate::kit::{choices, doors, hub, maze};
use crate::support::seeded;

fn hubs(count: i32, rules: impl Fn(i32, KitModule) -> KitModule) -> Vec<KitModule> {
    (0..count)
        .map(|number| rules(number, hub(&format!("v{number}"))))
        .collect()
}

/// Checks the counts of a fill, and gives them.
fn fill(
    modules: Vec<KitModule>,
    layout: &Layout,
    seed: &str,
    pins: &[Pin],
) -> seeded_maze::Result<Vec<i32>> {
    let kit = Kit::new(modules).unwrap();
    let maze = kit.fill_pinned(layout, seed, pins)?;
    assert_sound(layout, &maze);
    let mut counts = vec![0; kit.modules().len()];
    choices(&maze)
        .iter()
        .for_each(|&(module, _)| counts[module] += 1);
    for (entry, count) in kit.modules().iter().zip(&counts) {
        let allowed = entry.min_count..=entry.max_count.unwrap_or(i32::MAX);
        assert!(allowed.contains(count), "{}: {count}", entry.module.id);
    }
    Ok(counts)
}

#[test]
fn many_modules_with_maximum_counts_fill_a_large_maze() {
    let layout = maze(101, 0, 0, 1);
    fill(hubs(10, |_, hub| hub.max_count(1200)), &layout, "ten", &[]).unwrap();
    let layout = maze(61, 0, 0, 1);
    fill(
        hubs(100, |_, hub| hub.max_count(110)),
        &layout,
        "hundred",
        &[],
    )
    .unwrap();
}

#[test]
fn a_module_without_weight_takes_only_what_the_maximum_counts_leave() {
    for (max, left) in [(44, 0), (37, 61 * 61 - 3700)] {
        let mut modules = hubs(100, |_, hub| hub.max_count(max));
        modules.push(hub("spare").weight(0));
        let counts = fill(modules, &maze(61, 0, 0, 1), "spare", &[]).unwrap();
        assert_eq!(counts[100], left);
    }
}

#[test]
fn modules_that_stand_anywhere_leave_the_dead_ends_to_those_that_need_them() {
    let layout = maze(41, 100, 2, 1);
    let ends = layout
        .cells()
        .iter()
        .filter(|cell| cell.openings().len() == 1)
        .count() as i32;
    let share = |cells: i32, number: i32| (cells + number / 2) / 20;
    for is_minimum in [true, false] {
        let modules = hubs(40, |number, hub| {
            let (places, count) = match number % 2 {
                0 => (Places::ANYWHERE, share(41 * 41 - ends, number)),
                _ => (Places::DEAD_END, share(ends, number)),
            };
            match is_minimum {
                true => hub.places(places).min_count(count),
                false => hub.places(places).max_count(count),
            }
        });
        let counts = fill(modules, &layout, "ends", &[]).unwrap();
        assert_eq!(counts.iter().skip(1).step_by(2).sum::<i32>(), ends);
    }
}

#[test]
fn what_is_learnt_about_a_count_reaches_the_neighbours_ports() {
    let modules = vec![
        doors("m0", "aaaa")
            .weight(1)
            .turns(Turns::try_from(11).unwrap())
            .max_count(0),
        doors("m1", "-aab")
            .weight(1)
            .places(Places::try_from(9).unwrap())
            .turns(Turns::try_from(6).unwrap()),
        doors("m2", "ab--")
            .weight(1)
            .places(Places::try_from(4).unwrap()),
        doors("m3", "-aba").weight(0),
        doors("m4", "abaa")
            .weight(1)
            .turns(Turns::try_from(5).unwrap())
            .min_count(21)
            .max_count(21),
    ];
    let pins = [];
    fill(modules, &maze(9, 200, 0, 838), "838", &pins).unwrap();
}

/// Hall's condition, for every set of modules. `fitting` has a mask of modules for each cell.
fn counts_can_be_met(modules: &[KitModule], fitting: &[u32]) -> bool {
    (0..1 << modules.len()).all(|set: u32| {
        let members = (0..).zip(modules).filter(|(bit, _)| set >> bit & 1 == 1);
        let min: i32 = members.clone().map(|(_, entry)| entry.min_count).sum();
        let max: i32 = members
            .map(|(_, entry)| entry.max_count.unwrap_or(1000))
            .sum();
        let open = fitting.iter().filter(|&fits| fits & set != 0).count() as i32;
        let confined = fitting.iter().filter(|&fits| fits & !set == 0).count() as i32;
        min <= open && confined <= max
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_one_port_pattern_a_kit_fills_whenever_its_counts_can_be_met(
        rules in proptest::collection::vec(
            (0..3, prop_oneof![Just(31), 1..32_u32], 0..2, 0..30, proptest::option::weighted(0.9, 0..70)),
            4..8,
        ),
        braid in 0..1000,
        pinned in 0..4,
        seed: u32,
    ) {
        let layout = maze(11, braid, 1, seed);
        let modules = hubs(rules.len() as i32, |number, hub| {
            let (weight, places, has_min, min, slack) = rules[number as usize];
            let mut entry = hub.weight(weight).min_count(has_min * min);
            entry.max_count = slack.map(|slack| entry.min_count + slack);
            entry.places(Places::try_from(places).unwrap())
        });
        let pins: Vec<_> = (0..pinned).map(|x| Pin::new(Coord::new(x, 0), "v0")).collect();
        let fitting = (0..).zip(layout.cells()).map(|(index, cell)| {
            let roles = [cell.is_center(), cell.is_exit(), cell.openings().len() == 1, cell.is_in_room()];
            let roles: u32 = (0..4).map(|bit| u32::from(roles[bit]) << bit).sum();
            let places = Places::try_from(roles).unwrap_or(Places::CORRIDOR);
            let fits = (0..).zip(&modules).map(|(bit, entry)| u32::from(entry.places.overlaps(places)) << bit);
            if index < pinned { 1 } else { fits.sum() }
        });
        let can_be_met = counts_can_be_met(&modules, &fitting.collect::<Vec<_>>());
        match fill(modules, &layout, "hall", &pins) {
            Ok(_) => assert!(can_be_met),
            Err(error) => {
                assert_eq!((error.kind(), can_be_met), (ErrorKind::DoesNotFit, false), "{error}");
                assert!(!error.to_string().contains("tried"), "{error}");
            }
        }
    }
}
