//! Changes to a JSON document that keep its syntax.

use libfuzzer_sys::fuzzer_mutate;
use seeded_maze::{Kit, Layout};
use serde_json::{Value, json};

/// Changing bytes mostly breaks the syntax, so three changes in four are made to the tree instead.
pub fn mutate_json(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut dice = Dice { seed, throws: 0 };
    let changed = (dice.below(4) > 0).then(|| mutated(&data[..size], &mut dice));
    match changed.flatten().filter(|json| json.len() <= max_size) {
        Some(json) => {
            data[..json.len()].copy_from_slice(json.as_bytes());
            json.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
}

struct Dice {
    seed: u32,
    throws: u64,
}

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.throws += 1;
        let draw = seeded_maze::draw_below(self.seed.to_le_bytes(), "", self.throws, bound as u32);
        draw.unwrap_or(0) as usize
    }
}

fn mutated(json: &[u8], dice: &mut Dice) -> Option<String> {
    // A filled maze has keys that no fixture has.
    if dice.below(32) == 0
        && let Ok(kit) = Kit::from_json(json)
    {
        let layout = Layout::from_wall_masks(2, 1, &[13, 7]).ok()?;
        return kit.fill(&layout, "").ok()?.to_json().ok();
    }
    let mut document: Value = serde_json::from_slice(json).ok()?;
    let donor = node(&mut document, dice).clone();
    let target = node(&mut document, dice);
    match (dice.below(4), target) {
        (0, target) => *target = donor,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (1 | 2, target @ Value::Number(_)) => *target = json!(dice.below(6)),
        (change, Value::Array(items)) if !items.is_empty() => {
            let [first, second] = [(); 2].map(|()| dice.below(items.len()));
            match change {
                1 => drop(items.remove(first)),
                2 => items.insert(first, items[second].clone()),
                _ => items.swap(first, second),
            }
        }
        (1 | 2, Value::Object(entries)) => {
            let key = entries.keys().nth(dice.below(entries.len()))?.clone();
            entries.remove(&key);
        }
        (_, target) => {
            let oddities = json!([
                null,
                -1,
                0.5,
                32_768,
                1_000_001,
                i32::MAX,
                i32::MIN,
                1e300,
                "",
                "north",
                "east",
                "south",
                "west",
                "exit",
                "sealed",
                "joined",
                "drop",
                "stair",
                "far",
                "farthest",
                "kruskal",
                "wilson",
                "division",
                "<&\0\u{ffff}🙂",
                [],
                [[]],
                {}
            ]);
            *target = oddities[dice.below(oddities.as_array()?.len())].clone();
        }
    }
    Some(document.to_string())
}

/// Any value in the tree, more often a deep one.
fn node<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let children = match &*value {
        Value::Array(items) => items.len(),
        Value::Object(entries) => entries.len(),
        _ => 0,
    };
    if children == 0 || dice.below(8) == 0 {
        return value;
    }
    let index = dice.below(children);
    match value {
        Value::Array(items) => node(&mut items[index], dice),
        Value::Object(entries) => node(entries.values_mut().nth(index).unwrap(), dice),
        leaf => leaf,
    }
}
