//! Turns a fuzzer's bytes into arguments that are mostly valid, and sometimes anything.

mod dungeons;
mod levels;
mod mazes;
mod modules;
mod recipes;
mod settings;
mod trees;

pub use levels::examine_level;
pub use modules::Workshop;
pub use trees::mutate_json;

use std::hash::{DefaultHasher, Hasher};

use libfuzzer_sys::arbitrary::Unstructured;
use reliability::c::*;
use reliability::examine::Grid;
use reliability::journal::{Conditions, Journal};

/// Keeps each input quick: a larger request runs out of memory, which is a test too.
const CAP: isize = 1 << 20;

/// Failing each allocation in turn takes quadratic time.
const MOST_REPEATS: usize = 200;

/// Runs one input. A few of them also fail each allocation in turn.
pub fn run(input: &[u8], scenario: impl FnOnce(&mut Choices)) {
    let mut choices = Choices(Unstructured::new(input));
    let starves: fn(&str, usize) -> bool = match choices.rarely() {
        true => |_, allocations| allocations <= MOST_REPEATS,
        false => |_, _| false,
    };
    let conditions = Conditions {
        cap: Some(CAP),
        starves,
        keeps_digest: false,
    };
    Journal::of(conditions, || scenario(&mut choices));
}

/// Runs an input that is a document. Its choices come from a hash, since its bytes are spoken for.
pub fn run_document(document: &[u8], scenario: impl FnOnce(&mut Choices)) {
    let mut hasher = DefaultHasher::new();
    let words = [(); 8].map(|()| {
        hasher.write(document);
        hasher.finish().to_le_bytes()
    });
    run(words.as_flattened(), scenario);
}

/// The fuzzer's bytes. When they run out, every choice is the first and plainest.
pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub fn byte(&mut self) -> u8 {
        self.0.arbitrary().unwrap_or_default()
    }

    pub fn word(&mut self) -> u32 {
        self.0.arbitrary().unwrap_or_default()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let last = bound.saturating_sub(1);
        self.0.int_in_range(0..=last).unwrap_or_default()
    }

    pub fn flip(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    pub fn rarely(&mut self) -> bool {
        self.byte() == 0xa5
    }

    pub fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())]
    }

    pub fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| item(self)).collect()
    }

    /// From `least` to `most`, but for a few values.
    pub fn int(&mut self, least: i32, most: i32) -> i32 {
        match self.byte() {
            0xa5 => self.word() as i32,
            0xa6 => self.one_of(&[
                -1,
                0,
                least - 1,
                most + 1,
                1000,
                32_767,
                32_768,
                i32::MAX,
                i32::MIN,
            ]),
            byte => least + i32::from(byte) % (most - least + 1).max(1),
        }
    }

    /// From 0 to `most`, but for a few values.
    pub fn unsigned(&mut self, most: i32) -> u32 {
        self.int(0, most) as u32
    }

    /// Often `usual` or near it, and otherwise extreme.
    pub fn real(&mut self, usual: f32) -> f32 {
        match self.byte() % 8 {
            0..4 => usual,
            4 | 5 => usual * f32::from(self.byte()) / 32.0,
            6 => f32::from_bits(self.word()),
            _ => self.one_of(&[
                0.0,
                -0.0,
                1e-45,
                1e-38,
                1e-20,
                1e20,
                1e37,
                f32::MAX,
                f32::INFINITY,
                f32::NAN,
                -1.0,
            ]),
        }
    }

    pub fn side(&mut self) -> u32 {
        match self.byte() {
            0xa5 => self.word(),
            byte => 1 << (byte % 4),
        }
    }

    /// An id, a kind or a seed: one of a few, so that they meet, or any bytes.
    pub fn name(&mut self) -> &'a [u8] {
        const NAMES: [&str; 8] = [
            "a",
            "b",
            "c",
            "door",
            "\u{ff5e}",
            "🙂",
            "<&\"]]>",
            "\0\n\\\u{ffff}",
        ];
        match self.byte() {
            0xf0.. => self.0.arbitrary().unwrap_or_default(),
            byte => NAMES[usize::from(byte) % NAMES.len()].as_bytes(),
        }
    }

    pub fn cell(&mut self, grid: &Grid) -> SmzCellRef {
        self.cell_within([grid.width, grid.height, grid.layers])
    }
}
