//! What the player has done in a level: the keys taken, and the doors unlocked.

use godot::classes::Marshalls;
use godot::prelude::*;
use seeded_maze::{CellRef, Door, DoorKey, DoorKind, DoorTry, Grid, Obstacles, Side};

use crate::answer::{Answer, Refusal, refusal};
use crate::convert::{item, narrow};

/// Doors and keys are known by their places, since an edit may change their numbers.
#[derive(Default)]
pub struct Progress {
    taken: Vec<DoorKey>,
    /// Each key's id, and whether a door uses it up.
    held: Vec<(u32, bool)>,
    /// The doors that have been open.
    unlocked: Vec<(CellRef, Side)>,
}

impl Progress {
    pub fn has_taken(&self, key: &DoorKey) -> bool {
        self.taken.contains(key)
    }

    pub fn take(&mut self, key: &DoorKey) {
        self.taken.push(*key);
        self.held.push((key.id, key.consumed));
    }

    pub fn held_ids(&self) -> impl Iterator<Item = u32> {
        self.held.iter().map(|&(id, _)| id)
    }

    pub fn unlock(&mut self, door: &Door) {
        if !self.is_unlocked(door) {
            self.unlocked.push((door.cell, door.side));
        }
    }

    fn is_unlocked(&self, door: &Door) -> bool {
        self.unlocked.contains(&(door.cell, door.side))
    }

    /// Whether the player can open a door. If that takes a small key, it is used up.
    pub fn pay_for(&mut self, door: &Door, is_on_own_side: bool) -> bool {
        if door.kind != DoorKind::OneWay && self.is_unlocked(door) {
            return true;
        }
        let (cell, beyond) = (door.cell, door.cell.step(door.side));
        let held = (self.held.iter()).map(|&(id, consumed)| DoorKey::new(cell, id, consumed));
        let outcome = door.try_open(if is_on_own_side { cell } else { beyond }, held);
        if let DoorTry::Spends(key) = outcome {
            self.held.remove(key);
        }
        outcome != DoorTry::Refused
    }

    /// Only text and numbers, so that it survives JSON.
    pub fn save(&self, grid: &Grid, obstacles: &PackedByteArray) -> VarDictionary {
        let held = |small: bool| -> VarArray {
            let chosen = self.held.iter().filter(|it| it.1 == small);
            chosen.map(|it| it.0.to_variant()).collect()
        };
        vdict! {
            "obstacles" => &Marshalls::singleton().raw_to_base64(obstacles),
            "taken" => &numbers_where(grid.keys(), |key| self.has_taken(key)),
            "unlocked" => &numbers_where(grid.doors(), |door| self.is_unlocked(door)),
            "keys" => &held(false),
            "small_keys" => &held(true),
        }
    }

    pub fn restore(grid: &Grid, state: &AnyDictionary) -> Answer<(Self, Obstacles)> {
        let text: GString = entry(state, "obstacles")?;
        let bytes = Marshalls::singleton().base64_to_raw(&text);
        let obstacles = Obstacles::from_bytes(grid, bytes.as_slice())?;
        let mut progress = Self::default();
        for key in numbers(state, "taken")? {
            progress.taken.push(*item("key", grid.keys(), key)?);
        }
        for door in numbers(state, "unlocked")? {
            progress.unlock(item("door", grid.doors(), door)?);
        }
        for (name, small) in [("keys", false), ("small_keys", true)] {
            for id in numbers(state, name)? {
                progress.held.push((narrow(name, id)?, small));
            }
        }
        Ok((progress, obstacles))
    }
}

fn numbers_where<T>(items: &[T], test: impl Fn(&T) -> bool) -> VarArray {
    let chosen = (0_i64..).zip(items).filter(|(_, item)| test(item));
    chosen.map(|(number, _)| number.to_variant()).collect()
}

pub fn entry<T: FromGodot>(state: &AnyDictionary, name: &str) -> Answer<T> {
    let value = state.get(name).and_then(|value| value.try_to().ok());
    value.ok_or_else(|| damaged(name))
}

/// JSON gives whole numbers back as floats.
fn numbers(state: &AnyDictionary, name: &str) -> Answer<Vec<i64>> {
    let list: AnyArray = entry(state, name)?;
    let number = |value: Variant| value.try_to_relaxed().map_err(|_| damaged(name));
    list.iter_shared().map(number).collect()
}

fn damaged(name: &str) -> Refusal {
    refusal!("the state is not from save_state(): its {name:?} is missing or of another type")
}
