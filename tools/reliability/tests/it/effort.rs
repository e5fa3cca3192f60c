//! Recipes on which a search that is not bounded would take minutes or hours.
//!
//! With `--nocapture`, each prints its time, which no test asserts.

use seeded_maze_reliability::call::Outcome;
use seeded_maze_reliability::journal::{Conditions, Journal};
use serde_json::{Value, json};

use crate::level_growth::{generate, list, mask};

fn outcome_of(keys: Value) -> Outcome {
    let mut outcome = Ok(());
    let journal = Journal::of(Conditions::default(), || {
        outcome = generate(keys, |_| Ok(()))
    });
    println!("{:.1?}", journal.records["smz_level_generate"].longest);
    outcome
}

fn assert_refused(keys: Value, reason: &str) {
    let refusal = outcome_of(keys).unwrap_err();
    assert!(refusal.message.contains(reason), "{refusal:?}");
}

#[test]
fn a_huge_room_that_suits_no_site() {
    let room = json!({"name": "a", "width": 250, "height": 250, "doors": 5000});
    assert_refused(
        json!({"width": 501, "height": 501, "fixedRooms": [room]}),
        "of its 5000 doorways",
    );
}

#[test]
fn more_fixed_rooms_than_can_be_searched_for() {
    let rooms = list(
        65_536,
        |n| json!({"name": n.to_string(), "width": 3, "height": 3}),
    );
    let keys = json!({"width": 3, "height": 3, "layers": 65_536, "fixedRooms": rooms});
    assert_refused(keys, "took too long");
}

#[test]
fn a_floor_of_nothing_but_fixed_rooms() {
    let room = |n: i32| {
        let (x, y) = (n % 200 * 2, n / 200 * 2);
        json!({"name": n.to_string(), "width": 2, "height": 2, "x": x, "y": y})
    };
    let keys =
        json!({"width": 400, "height": 201, "fixedRooms": list(20_000, room), "roomDoors": [1, 4]});
    assert_refused(keys, "cuts cell");
}

#[test]
fn floors_that_each_hold_a_room_fewer() {
    let floors = list(200, |layer| mask(600, 4, |x, _| x >= 600 - 3 * layer));
    let keys = json!({"mask": floors, "rooms": 300, "roomSize": [2, 2]});
    assert_refused(keys, "of 300 rooms fit");
}

#[test]
fn flights_that_fit_at_no_length() {
    let comb = mask(101, 101, |x, y| x % 2 == 1 && y > 0);
    let keys = json!({"mask": comb, "layers": 2, "stairLength": 32});
    assert_refused(keys, "a stairLength of 0 fits");
}

#[test]
fn far_stairs_in_every_cell_of_a_tall_level() {
    let keys = json!({"width": 5, "height": 32_767, "layers": 2, "stairs": "far",
        "connectors": i32::MAX, "connectorKinds": ["stair"]});
    outcome_of(keys).unwrap();
}

/// The way across the top floor is so long that no drop below it spares a quarter.
#[test]
fn drops_in_every_cell_after_a_long_way() {
    let is_wall = |x: i32, y: i32| y % 2 == 1 && x != y / 2 % 2 * 300;
    let floors = list(3, |layer| {
        mask(301, 301, |x, y| layer == 0 && is_wall(x, y))
    });
    let keys = json!({"mask": floors, "start": {"x": 0, "y": 0}, "stairs": "far", "goal": "farthest",
        "bias": 0, "connectors": i32::MAX, "connectorKinds": ["drop"]});
    outcome_of(keys).unwrap();
}

#[test]
fn random_walks_along_many_corridors() {
    let keys = json!({"mask": mask(2000, 1, |_, _| false), "layers": 40, "algorithm": "wilson"});
    outcome_of(keys).unwrap();
}
