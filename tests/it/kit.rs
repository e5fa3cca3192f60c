//! Kits: what a designer is promised, and what they are told when a kit cannot serve.

use seeded_maze::{
    ComposedMaze, Coord, ErrorKind, GapReason, Kit, KitModule, Layout, LayoutOptions, Pin, Places,
    Port, Side, Sides, SvgOptions, Turns,
};

use crate::composition::{assert_sound, cross, drawn};
use crate::support::{assert_refused, layout_of};

/// One tile, with a port of the type that `sides` gives for each side, or none for `-`.
pub fn doors(id: &str, sides: &str) -> KitModule {
    let sides = Side::ALL.into_iter().zip(sides.chars());
    let ports = sides
        .filter(|&(_, kind)| kind != '-')
        .map(|(side, kind)| Port::new(side.name(), side, 0, kind));
    let mut module = drawn(id, &["."]);
    module.ports.extend(ports);
    KitModule::new(module)
}

pub fn hub(id: &str) -> KitModule {
    doors(id, "aaaa")
}

pub fn choices(maze: &ComposedMaze) -> Vec<(usize, u32)> {
    let placements = maze.placements().iter();
    placements
        .map(|placed| (placed.module as usize, placed.turn))
        .collect()
}

fn names(maze: &ComposedMaze) -> Vec<(&str, u32)> {
    let placements = maze.placements().iter();
    placements
        .map(|placed| (maze.text(placed.id), placed.turn))
        .collect()
}

fn count(maze: &ComposedMaze, id: &str) -> usize {
    names(maze).iter().filter(|(name, _)| *name == id).count()
}

fn kit<const N: usize>(modules: [KitModule; N]) -> Kit {
    Kit::new(modules.into()).unwrap()
}

fn dungeon() -> Kit {
    Kit::from_json(include_str!("../../examples/kits/dungeon.json")).unwrap()
}

pub fn maze(side: i32, braid: i32, rooms: i32, seed: u32) -> Layout {
    let options = LayoutOptions::default().braid(braid).rooms(rooms);
    Layout::generate_with(side, side, seed.to_string(), &options).unwrap()
}

#[test]
fn one_lopsided_corner_fills_all_four_corners() {
    let corner = drawn("corner", &["#####", "#$..+", "#.#.#", "#.###", "#+###"]);
    let ring = layout_of(&["93", "c6"]);
    let maze = kit([KitModule::new(corner)]).fill(&ring, "ring").unwrap();
    assert_eq!(choices(&maze), [(0, 0), (0, 1), (0, 3), (0, 2)]);
    let loot: Vec<_> = maze.anchors().iter().map(|anchor| anchor.tile).collect();
    assert_eq!(
        loot,
        [(1, 1), (8, 1), (1, 8), (8, 8)].map(|(x, y)| Coord::new(x, y))
    );
    assert_sound(&ring, &maze);
}

#[test]
fn ports_that_differ_by_one_tile_are_refused_by_name() {
    let west = drawn("west-wing", &["####", "#..+", "#..#", "####"]);
    let east = drawn("east-wing", &["####", "#..#", "+..#", "####"]);
    let kit = kit([west, east].map(|module| KitModule::new(module).turns(Turns::UNTURNED)));
    assert_refused(
        kit.fill(&layout_of(&["d7"]), "wings"),
        ErrorKind::DoesNotFit,
        r#"no module for cell (0, 0), which opens east, matches the ports of one for cell (1, 0): module "west-wing" has port "east-1" of type "door" at east offset 1, where module "east-wing" has port "west-2" of type "door" at west offset 2"#,
    );
}

#[test]
fn modules_that_can_never_meet_are_named_by_the_check_and_behind_a_count() {
    let kit = kit([
        drawn("a", &["#+###", "+...+", "#...#", "#...#", "#+###"]),
        drawn("b", &["##+##", "#...#", "+...+", "#...#", "##+##"]),
    ]
    .map(|module| KitModule::new(module).turns(Turns::UNTURNED).min_count(1)));
    let [gap] = kit.gaps() else {
        panic!("{:?}", kit.gaps())
    };
    assert_eq!(gap.reason, GapReason::Isolated { module: 1 });
    assert_eq!(
        gap.to_string(),
        r#"no chain of matching ports joins module "b" to module "a": module "b" has port "north-2" of type "door" at north offset 2, where module "a" has port "south-1" of type "door" at south offset 1"#
    );
    for side in [3, 101] {
        let message = kit
            .fill(&maze(side, 0, 0, 1), "apart")
            .unwrap_err()
            .to_string();
        for words in [
            "minimum count of 1",
            r#""a" has port"#,
            r#""b" has port"#,
            "offset 1",
            "offset 2",
        ] {
            assert!(
                message.starts_with("no choice") && message.contains(words),
                "{message}"
            );
        }
    }
}

#[test]
fn the_example_kit_fills_ten_thousand_mazes() {
    let kit = dungeon();
    assert_eq!(kit.gaps(), []);
    let mut used = vec![false; kit.modules().len()];
    for seed in 0..10_000_u32 {
        let number = seed as i32;
        let options = LayoutOptions::default()
            .exact_size(true)
            .exits(Sides::try_from(seed / 7 % 16).unwrap())
            .braid([0, 0, 400, 1000][seed as usize / 3 % 4])
            .rooms(i32::from(seed % 5 == 0));
        let (width, height) = (3 + number % 4, 3 + number % 3);
        let layout = Layout::generate_with(width, height, seed.to_string(), &options).unwrap();
        let maze = kit.fill(&layout, seed.to_string()).unwrap();
        assert!(count(&maze, "entrance") == 1 && count(&maze, "treasury") <= 2);
        choices(&maze)
            .iter()
            .for_each(|&(module, _)| used[module] = true);
        if seed % 100 == 0 {
            assert_sound(&layout, &maze);
        }
    }
    assert!(used.into_iter().all(|used| used));
}

#[test]
fn the_example_kit_fills_large_mazes_of_every_shape() {
    for (braid, rooms) in [(0, 0), (1000, 0), (300, 60)] {
        let layout = maze(61, braid, rooms, 1);
        assert_sound(&layout, &dungeon().fill(&layout, "large").unwrap());
    }
}

#[test]
fn the_picture_in_the_manual_is_current() {
    let options = LayoutOptions::default().braid(150).rooms(1);
    let layout = Layout::generate_with(11, 7, "deep", &options).unwrap();
    let style = SvgOptions::default().labels(false).cell_pixels(12);
    let svg = dungeon()
        .fill(&layout, "deep")
        .unwrap()
        .to_svg(&style)
        .unwrap();
    let shown = include_str!("../../docs/images/dungeon.svg");
    assert!(
        svg.trim_end() == shown.trim_end(),
        "draw it again, as docs/kits.md says"
    );
}

#[test]
fn weights_set_shares_and_turns_are_even() {
    let kit = kit([
        hub("a"),
        hub("b").weight(3),
        hub("c").weight(6),
        hub("spare").weight(0),
    ]);
    let maze = kit.fill(&maze(101, 0, 0, 1), "shares").unwrap();
    for (id, expected) in [("a", 1020), ("b", 3060), ("c", 6120)] {
        assert!(
            count(&maze, id).abs_diff(expected) < 150,
            "{id}: {}",
            count(&maze, id)
        );
    }
    assert_eq!(count(&maze, "spare"), 0);
    for turn in 0..4 {
        let turned = maze
            .placements()
            .iter()
            .filter(|placed| placed.turn == turn);
        assert!(turned.count().abs_diff(2550) < 150);
    }
}

#[test]
fn a_maximum_count_is_never_passed_and_falls_anywhere() {
    let kit = kit([hub("plain"), hub("shrine").weight(50).max_count(3)]);
    let mut quarters = [0; 4];
    for seed in 0..100 {
        let maze = kit.fill(&maze(11, 0, 0, seed), seed.to_string()).unwrap();
        assert!(count(&maze, "shrine") <= 3);
        for placed in maze.placements().iter().filter(|placed| placed.module == 1) {
            quarters[(placed.cell.x / 6 + placed.cell.y / 6 * 2) as usize] += 1;
        }
    }
    assert!(
        quarters.iter().all(|count| (45..115).contains(count)),
        "{quarters:?}"
    );
}

#[test]
fn counts_that_leave_no_slack_are_met() {
    for seed in 0..10 {
        let layout = maze(21, 0, 0, seed);
        let ends = layout
            .cells()
            .iter()
            .filter(|cell| cell.openings().len() == 1)
            .count() as i32;
        // The lairs need every dead end, which the first module would gladly take.
        let kit = kit([
            hub("any").weight(9).min_count(200).max_count(200),
            hub("lair").places(Places::DEAD_END).min_count(ends),
            hub("rest").max_count(441 - 200 - ends),
        ]);
        let maze = kit.fill(&layout, seed.to_string()).unwrap();
        assert_eq!(
            [count(&maze, "any"), count(&maze, "lair")],
            [200, ends as usize]
        );
    }
}

#[test]
fn a_deck_of_unique_modules_is_dealt_whole() {
    let deck = (0..81).map(|card| hub(&card.to_string()).max_count(1));
    let maze = Kit::new(deck.collect())
        .unwrap()
        .fill(&maze(9, 0, 0, 1), "deal")
        .unwrap();
    assert!((0..81).all(|card| count(&maze, &card.to_string()) == 1));
}

#[test]
fn several_port_patterns_match_round_every_loop() {
    // Each has an even number of each type, so no cell can make up for a wrong guess alone.
    let kit = kit([
        doors("a", "aabb"),
        doors("b", "bcbc"),
        doors("c", "ccaa"),
        doors("d", "aaaa"),
    ]);
    for seed in 0..10 {
        let layout = maze(21, 1000, 8, seed);
        assert_sound(&layout, &kit.fill(&layout, seed.to_string()).unwrap());
    }
}

#[test]
fn the_order_of_the_modules_never_shows() {
    let (kit, layout) = (dungeon(), maze(15, 200, 2, 1));
    let reversed = Kit::new(kit.modules().iter().rev().cloned().collect()).unwrap();
    let [forwards, backwards] = [kit, reversed].map(|kit| kit.fill(&layout, "order").unwrap());
    assert_eq!(names(&forwards), names(&backwards));
}

#[test]
fn a_new_module_changes_only_the_cells_that_it_takes() {
    let layout = maze(31, 0, 0, 1);
    let old = [hub("a"), hub("b").weight(4), hub("c").weight(4)];
    let new = Kit::new([&old[..], &[hub("ab")]].concat()).unwrap();
    let [before, after] = [kit(old), new].map(|kit| kit.fill(&layout, "grow").unwrap());
    let changes = names(&before).into_iter().zip(names(&after));
    let changes: Vec<_> = changes.filter(|(before, after)| before != after).collect();
    assert!(changes.iter().all(|(_, (id, _))| *id == "ab"));
    assert!((70..125).contains(&changes.len()), "{}", changes.len());
}

#[test]
fn ports_and_counts_spread_a_change_only_a_little() {
    let (whole, layout) = (dungeon(), maze(31, 200, 4, 1));
    let after = whole.fill(&layout, "grow").unwrap();
    for id in ["great-hall", "treasury", "cave"] {
        let others = whole.modules().iter().filter(|entry| entry.module.id != id);
        let before = Kit::new(others.cloned().collect())
            .unwrap()
            .fill(&layout, "grow")
            .unwrap();
        let pairs = names(&before).into_iter().zip(names(&after));
        let changed = pairs.filter(|(before, after)| before != after).count();
        assert!(
            (1..=3 * count(&after, id)).contains(&changed),
            "{id}: {changed}"
        );
    }
}

#[test]
fn modules_keep_to_their_places_shapes_and_turns() {
    let kit = kit([
        hub("plain").weight(0),
        hub("center").places(Places::CENTER).min_count(1),
        hub("exit").places(Places::EXIT).min_count(4),
        hub("end").places(Places::DEAD_END),
        hub("room").places(Places::ROOM).turns(Turns::HALF),
        doors("straight", "a-a-")
            .places(Places::CORRIDOR)
            .exact_fit(true),
    ]);
    let layout = maze(15, 0, 2, 1);
    let maze = kit.fill(&layout, "places").unwrap();
    for ((id, turn), cell) in names(&maze).into_iter().zip(layout.cells()) {
        let is_straight = [5, 10].contains(&cell.walls().bits());
        let expected = match () {
            () if cell.is_center() => "center",
            () if cell.is_exit() => "exit",
            () if cell.is_in_room() => "room",
            () if cell.openings().len() == 1 => "end",
            () if is_straight => "straight",
            () => "plain",
        };
        assert_eq!(id, expected);
        assert!(id != "room" || turn == 2);
    }
}

#[test]
fn a_module_that_is_not_square_takes_half_turns() {
    let wide = KitModule::new(drawn("wide", &["#####", "#$..+", "#####"]));
    let maze = kit([wide.clone()])
        .fill(&layout_of(&["d7"]), "wide")
        .unwrap();
    assert_eq!(choices(&maze), [(0, 0), (0, 2)]);
    let result = Kit::new(vec![wide.turns(Turns::ALL)]);
    assert_refused(
        result,
        ErrorKind::InvalidArgument,
        r#""wide": a 5 x 3 module is not square"#,
    );
}

#[test]
fn a_pin_overrides_places_and_counts_towards_the_limit() {
    let boss = hub("boss")
        .weight(99)
        .places(Places::CENTER)
        .max_count(1)
        .scene("res://boss.tscn");
    let (kit, layout) = (
        kit([hub("plain"), boss, doors("end", "a---")]),
        layout_of(&["d57"]),
    );
    let pin = |x, module, turn| Pin::new(Coord::new(x, 0), module).turn(turn);
    let maze = kit
        .fill_pinned(&layout, "pin", &[pin(0, "boss", Some(3))])
        .unwrap();
    assert_eq!(names(&maze)[0], ("boss", 3));
    assert_eq!(
        (count(&maze, "boss"), maze.text(maze.placements()[0].scene)),
        (1, "res://boss.tscn")
    );

    let json = maze.to_json().unwrap();
    assert!(json.contains(r#""index":1,"turn":3,"scene":"res://boss.tscn""#));
    assert_eq!(
        ComposedMaze::from_json(&json).unwrap().to_json().unwrap(),
        json
    );

    let refused = |pins: &[Pin], kind, words| {
        assert_refused(kit.fill_pinned(&layout, "pin", pins), kind, words)
    };
    refused(
        &[pin(3, "boss", None)],
        ErrorKind::OutsideGrid,
        "the pinned cell (3, 0)",
    );
    refused(
        &[pin(0, "bos", None)],
        ErrorKind::InvalidArgument,
        r#""bos" is pinned to cell (0, 0), but is not in the kit"#,
    );
    refused(
        &[pin(0, "end", None); 2],
        ErrorKind::InvalidArgument,
        "cell (0, 0) is pinned twice",
    );
    refused(
        &[pin(1, "end", None)],
        ErrorKind::DoesNotFit,
        r#""end" does not fit cell (1, 0)"#,
    );
    refused(
        &[pin(0, "end", Some(0))],
        ErrorKind::DoesNotFit,
        "at turn 0",
    );
    refused(
        &[pin(0, "boss", None), pin(2, "boss", None)],
        ErrorKind::DoesNotFit,
        "maximum count of 1, but is pinned to 2",
    );
}

#[test]
fn a_kit_that_cannot_serve_says_why() {
    let row = layout_of(&["d557"]);
    let ends = |id| hub(id).places(Places::DEAD_END);
    let straight = || doors("straight", "a-a-").exact_fit(true);
    for (modules, words) in [
        (
            vec![doors("end", "a---")],
            "no module fits cell (1, 0), which opens east and west",
        ),
        (
            vec![ends("lair")],
            r#"and is a corridor: module "lair" has the ports, but may not stand there"#,
        ),
        (
            vec![hub("a"), ends("lair").min_count(3)],
            r#"module "lair" has a minimum count of 3, but fits 2 of the cells"#,
        ),
        (
            vec![straight(), ends("lair").max_count(1)],
            r#"module "lair" has a maximum count of 1, but no other module suits 2 of the cells"#,
        ),
        (
            vec![hub("a"), ends("b").min_count(1), ends("c").min_count(2)],
            r#"module "c" and module "b" have minimum counts of 3 in all, but there is room in only 2 of the cells"#,
        ),
        (
            vec![
                hub("a").max_count(1),
                hub("b").max_count(1),
                hub("c").max_count(1),
            ],
            "and 1 more have maximum counts of 3 in all, but no other module suits 4 of the cells",
        ),
    ] {
        assert_refused(
            Kit::new(modules).unwrap().fill(&row, "no"),
            ErrorKind::DoesNotFit,
            words,
        );
    }
    let kit = kit([KitModule::new(cross())]);
    assert_refused(
        kit.fill(&layout_of(&["ff"]), "no"),
        ErrorKind::InvalidArgument,
        "must be connected",
    );
    assert_refused(
        kit.fill(&maze(335, 0, 0, 1), "no"),
        ErrorKind::LimitExceeded,
        "1010025 tiles",
    );
}

#[test]
fn a_search_that_cannot_end_well_ends() {
    // Lairs come in pairs that face each other, so an odd number is impossible, but nothing
    // short of trying every pairing shows it.
    let kit = kit([
        hub("plain"),
        doors("lair", "baaa")
            .exact_fit(true)
            .min_count(41)
            .max_count(41),
    ]);
    let field = LayoutOptions::default()
        .rooms(1)
        .room_min_size(13)
        .room_max_size(13);
    let layout = Layout::generate_with(13, 13, "field", &field.exits(Sides::NONE)).unwrap();
    assert_refused(
        kit.fill(&layout, "odd"),
        ErrorKind::DoesNotFit,
        "too tight to solve in",
    );
}

#[test]
fn the_check_names_the_shapes_that_are_not_covered() {
    let gaps = |kit: Kit| {
        kit.gaps()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    assert!(gaps(kit([hub("hub")])).is_empty());
    assert_eq!(
        gaps(kit([doors("tee", "aaa-")])),
        ["no module fits a cell that opens north, east, south and west"]
    );
    assert_eq!(
        gaps(kit([
            doors("tee", "aaa-"),
            hub("hub")
                .places(Places::EXIT | Places::CENTER)
                .max_count(9)
        ])),
        [
            "no module fits a cell that opens north, east, south and west, if it is in a room or a corridor",
            "only modules with a maximum count fit a cell that opens north, east, south and west, if it is an exit",
        ]
    );
    let split = kit([doors("tee", "aaa-"), doors("hub", "bbbb").exact_fit(true)]);
    assert!(split.gaps().iter().all(|gap| matches!(
        gap.reason,
        GapReason::NoMatchingDoor { .. } | GapReason::Isolated { module: 0 }
    )));
    assert!(split.gaps_to_json().unwrap().starts_with(
        r#"[{"openings":["north"],"places":["deadEnd"],"reason":"noMatchingDoor","side":"north","neighbourOpenings":["north","east","south","west"],"message":"no port pattern joins a cell that opens north to its north neighbour, if that opens north, east, south and west"}"#
    ));
}

#[test]
fn a_kit_is_read_back_and_a_slip_in_one_is_refused() {
    let kit = dungeon();
    assert_eq!(
        Kit::from_json(kit.to_json().unwrap()).unwrap().modules(),
        kit.modules()
    );

    let with = |fields: &str| {
        Kit::from_json(format!(
            r#"{{"modules": [{{"id": "m", "rows": ["+"], {fields}}}]}}"#
        ))
    };
    assert!(
        with(r#""_weight": 9, "uid": 7, "tags": ["wet"], "weight": 2.0, "maxCount": null"#).is_ok()
    );
    for (fields, words) in [
        (
            r#""wieght": 2"#,
            r#"modules[0]: the key "wieght" looks like a slip for "weight""#,
        ),
        (r#""MAX_COUNT": 2"#, r#"for "maxCount""#),
        (r#""max": 2"#, r#"for "maxCount""#),
        (r#""scenes": "a""#, r#"for "scene""#),
        (r#""turn": [0]"#, r#"for "turns""#),
        (r#""plaçes": "exit""#, r#"for "places""#),
        (
            r#""turns": [0, 90]"#,
            "turns[1]: expected 0, 1, 2 or 3 quarter-turns, but found 90",
        ),
        (r#""places": "centre""#, r#"but found the string "centre""#),
        (
            r#""legend": {"x": {"ancor": "loot"}}"#,
            r#"the key "ancor""#,
        ),
        (
            r#""legend": {"xy": {}}"#,
            r#"must be one character, but is "xy""#,
        ),
        (
            r#""legend": {"x": {}, "x": {}}"#,
            r#"the key "x" is given twice"#,
        ),
        (
            r#""cells": [[null]]"#,
            r#"must have "cells" or "rows", but has both"#,
        ),
    ] {
        assert_refused(with(fields), ErrorKind::InvalidJson, words);
    }
    for (fields, words) in [
        (
            r#""weight": -1"#,
            r#"module "m": the weight must be at least 0, but is -1"#,
        ),
        (
            r#""minCount": 2, "maxCount": 1"#,
            "the minimum count, 2, is above the maximum, 1",
        ),
        (r#""turns": []"#, "the list needs a turn"),
        (r#""width": 2"#, "width is 2, but its rows make it 1"),
    ] {
        assert_refused(with(fields), ErrorKind::InvalidArgument, words);
    }
    for (modules, words) in [
        (vec![], "a kit needs a module"),
        (vec![hub("a"), hub("a")], r#""a" is used twice"#),
        (
            vec![hub("a"), KitModule::new(cross())],
            r#"module "cross": all modules must be 1 x 1"#,
        ),
    ] {
        assert_refused(Kit::new(modules), ErrorKind::InvalidArgument, words);
    }
}
