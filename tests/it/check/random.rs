//! Small random levels with every kind of door, against a search of every state.

use std::collections::{HashMap, HashSet};

use seeded_maze::{
    CellRef, DoorKind, DoorTry, Grid, Jumps, Level, Route, Verdict, WalkEventKind, Walkthrough,
};
use serde_json::{Value, json};

use super::plain::Rules;

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

fn random_level(seed: u64) -> Value {
    let dice = &mut Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let (width, height, layers) = (2 + dice.below(4), 1 + dice.below(3), 1 + dice.below(2));
    let place = |index: usize| json!({"x": index % width, "y": index / width % height, "layer": index / width / height});
    let count = width * height * layers;
    let kinds = dice.pick::<&[&str]>(&[
        &["locked"],
        &["locked", "locked", "oneWay"],
        &["locked", "shortcut", "oneWay"],
        &["locked", "locked", "shortcut", "oneWay", "secret", "plain"],
        &["locked", "secret"],
    ]);
    let (ids, small, loops) = (1 + dice.below(3), dice.below(3), dice.below(4));

    let mut sides = Vec::new();
    for cell in 0..count {
        sides.extend((cell % width + 1 < width).then_some((cell, 1)));
        sides.extend((cell / width % height + 1 < height).then_some((cell, width)));
    }
    let (mut walls, mut set) = (vec![15; count], Vec::from_iter(0..count));
    let (mut doors, mut open) = (Vec::new(), HashSet::new());
    while !sides.is_empty() {
        let (cell, step) = sides.swap_remove(dice.below(sides.len()));
        let (ours, theirs) = (set[cell], set[cell + step]);
        if ours == theirs && dice.below(4) >= loops {
            continue;
        }
        (set.iter_mut().filter(|it| **it == theirs)).for_each(|it| *it = ours);
        walls[cell] &= if step == 1 { !2 } else { !4 };
        walls[cell + step] &= if step == 1 { !8 } else { !1 };
        if doors.len() >= 7 || dice.below(3) > 0 {
            open.insert((cell, step));
            continue;
        }
        let back = dice.below(2);
        let mut door = place(cell + back * step);
        door["side"] = json!([["south", "north"], ["east", "west"]][usize::from(step == 1)][back]);
        door["kind"] = json!(dice.pick(kinds));
        if door["kind"] == "locked" {
            door["key"] = json!(dice.below(ids));
        }
        if step == 1 && open.remove(&(cell + width, 1)) && cell / width % height + 1 < height {
            door["width"] = json!(2);
        }
        doors.push(door);
    }
    let keys = Vec::from_iter((0..dice.below(6)).map(|_| {
        let mut key = place(dice.below(count));
        key["id"] = json!(dice.below(ids));
        key["consumed"] = json!(dice.below(2) < small);
        key
    }));
    let mut connectors = Vec::new();
    for cell in 0..count - width * height {
        if dice.below(width * height) < 2 {
            let kind = dice.pick(&["stair", "drop", "jump"]);
            let (from, to) = (place(cell), place(cell + width * height));
            connectors.push(json!({"kind": kind, "from": from, "to": to}));
        }
    }
    let digits = |row: &[u8]| String::from_iter(row.iter().map(|walls| format!("{walls:x}")));
    let rows = Vec::from_iter(walls.chunks(width).map(digits));
    let first_goal = dice.below(count);
    let goals = Vec::from_iter(
        (0..1 + dice.below(4) / 3).map(|it| place((first_goal + it * (count / 2)) % count)),
    );
    json!({
        "floors": Vec::from_iter(rows.chunks(height)), "connectors": connectors, "doors": doors,
        "keys": keys, "start": place(dice.below(count)), "goals": goals,
    })
}

fn each_level(count: u64, mut test: impl FnMut(&Grid, Jumps, &Value)) {
    for seed in 0..count {
        let document = random_level(seed);
        let level = Level::from_json(document.to_string()).unwrap();
        let jumps = [Jumps::Allowed, Jumps::Forbidden][seed as usize % 2];
        test(level.grid(), jumps, &document);
    }
}

#[test]
fn the_check_agrees_with_a_search_of_every_state() {
    let mut verdicts = HashMap::<_, u32>::new();
    each_level(3000, |grid, jumps, document| {
        let mut rules = Rules::new(grid, jumps);
        let wins = rules.states();
        let expected = match (wins[&rules.first()], wins.values().all(|&wins| wins)) {
            (false, _) => Verdict::Impossible,
            (true, false) => Verdict::Trap,
            (true, true) => Verdict::Safe,
        };
        let check = grid.check(&Route::default().jumps(jumps)).unwrap();
        assert_eq!(check.verdict, expected, "{document}");
        *verdicts.entry(expected).or_default() += 1;

        assert_eq!(check.trap.is_some(), expected != Verdict::Safe);
        if let Some(trap) = &check.trap {
            let last = rules.follow(&trap.cells).pop().unwrap();
            assert!(!wins[&last], "{document}");
            assert_events(grid, trap);
        }

        let in_play = rules.reached().len();
        rules.ends_at_goal = false;
        let at_all = rules.reached();
        let lost = (0..grid.cells().len()).filter(|index| !at_all.contains(index));
        let lost = Vec::from_iter(lost.map(|index| grid.size().cell_at(index).unwrap()));
        assert_eq!(check.unreachable_cells, lost, "{document}");
        assert_eq!(check.cells_beyond_goal as usize, at_all.len() - in_play);
    });
    assert!(
        verdicts.len() == 3 && verdicts.values().all(|&count| count > 150),
        "{verdicts:?}"
    );
}

#[test]
fn a_walkthrough_wins_and_needs_each_secret_that_it_uses() {
    let mut secrets = 0;
    each_level(3000, |grid, jumps, document| {
        let mut rules = Rules::new(grid, jumps);
        let walk = grid.walkthrough(&Route::default().jumps(jumps)).unwrap();
        assert_eq!(!walk.cells.is_empty(), rules.can_be_won(), "{document}");
        let Some(end) = walk.cells.last() else { return };
        rules.follow(&walk.cells);
        assert!(grid.goals().contains(end), "{document}");
        assert_events(grid, &walk);

        let is_secret = |&door: &usize| grid.doors()[door].kind == DoorKind::Secret;
        let opened = walk
            .events
            .iter()
            .filter(|it| it.kind == WalkEventKind::Door);
        let used = Vec::from_iter(opened.map(|it| it.number as usize).filter(is_secret));
        let unused = (0..grid.doors().len()).filter(|it| is_secret(it) && !used.contains(it));
        let unused: u128 = unused.map(|door| 1 << door).sum();
        for door in used {
            rules.shunned = unused | 1 << door;
            assert!(!rules.can_be_won(), "{document}");
            secrets += 1;
        }
    });
    assert!(secrets > 40);
}

#[test]
fn a_door_opens_just_when_the_plain_rules_let_the_player_pass() {
    let (mut refused, mut spent) = (0, 0);
    each_level(300, |grid, _, document| {
        let rules = Rules::new(grid, Jumps::Allowed);
        for state in rules.states().into_keys() {
            let is_open = |door: usize| state.doors >> door & 1 == 1;
            let keys = grid.keys().iter().enumerate();
            let taken = keys.filter(|(number, _)| state.keys >> number & 1 == 1);
            let mut held = Vec::from_iter(taken.map(|(_, &key)| key));
            for (_, door) in grid.doors().iter().enumerate().filter(|it| is_open(it.0)) {
                if let DoorTry::Spends(key) = door.try_open(door.cell, held.clone()) {
                    held.remove(key);
                    spent += 1;
                }
            }
            for side in seeded_maze::Side::ALL {
                let Some(number) = grid.door_at(state.cell, side).filter(|&it| !is_open(it)) else {
                    continue;
                };
                let door = grid.doors()[number];
                let is_refused = door.try_open(state.cell, held.clone()) == DoorTry::Refused;
                let passed = rules.pass(state, number, door.side == side);
                assert_eq!(is_refused, passed.is_none(), "{state:?} in {document}");
                refused += usize::from(is_refused);
            }
        }
    });
    assert!(refused > 100 && spent > 100, "{refused} and {spent}");
}

fn assert_events(grid: &Grid, walk: &Walkthrough) {
    let mut expected = Vec::new();
    for (step, &cell) in walk.cells.iter().enumerate() {
        let before = walk.cells[step.saturating_sub(1)];
        let mut sides = seeded_maze::Side::ALL.into_iter();
        let side = sides.find(|&side| before.step(side) == cell);
        let door = side.and_then(|side| grid.door_at(before, side));
        let door =
            door.filter(|&it| !matches!(grid.doors()[it].kind, DoorKind::Plain | DoorKind::OneWay));
        let keys = (0..grid.keys().len()).filter(|&key| grid.keys()[key].cell == cell);
        let door = door.map(|door| (WalkEventKind::Door, door));
        for (kind, number) in door
            .into_iter()
            .chain(keys.map(|key| (WalkEventKind::Key, key)))
        {
            if !expected.iter().any(|&(_, a, b)| (a, b) == (kind, number)) {
                expected.push((step, kind, number));
            }
        }
    }
    let events = (walk.events.iter()).map(|it| (it.step as usize, it.kind, it.number as usize));
    assert_eq!(Vec::from_iter(events), expected);
    let locks = expected.iter().filter(|&&(_, kind, number)| {
        kind == WalkEventKind::Door && grid.doors()[number].kind == DoorKind::Locked
    });
    assert_eq!(walk.lock_order, Vec::from_iter(locks.map(|it| it.2 as u32)));
    let distinct = HashSet::<&CellRef>::from_iter(&walk.cells).len();
    assert_eq!(walk.backtracking as usize, walk.cells.len() - distinct);
}

#[test]
fn two_cells_share_a_zone_if_a_free_walk_leads_there_and_back() {
    each_level(1000, |grid, _, document| {
        let zones = grid.zones().unwrap();
        let mut plain = document.clone();
        (plain["connectors"].as_array_mut().unwrap()).retain(|it| it["kind"] != "drop");
        let doors = grid.doors().iter().enumerate();
        let shunned = doors.filter(|(_, door)| door.kind != DoorKind::Plain);
        let shunned = shunned.map(|(number, _)| 1 << number).sum();
        let level = Level::from_json(plain.to_string()).unwrap();
        let mut rules = Rules::new(level.grid(), Jumps::Allowed);
        (rules.shunned, rules.ends_at_goal) = (shunned, false);
        let first = (0..grid.cells().len()).filter(|&index| zones.cells()[index] == 0);
        assert_eq!(rules.reached(), first.collect(), "{document}");
        let numbers = HashSet::<u32>::from_iter(zones.cells().iter().copied());
        assert_eq!(numbers, HashSet::from_iter(0..zones.count()));
    });
}
