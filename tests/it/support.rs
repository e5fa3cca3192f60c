//! Helpers that several tests share.

use std::fmt::Debug;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use seeded_maze::{ErrorKind, Kit, Layout, Level, Result};
use serde_json::Value;

/// The cases in `tests/fixtures/NAME.json`.
pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Property tests try the same inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A layout from rows of hex wall masks.
pub fn layout_of(rows: &[&str]) -> Layout {
    let masks: Vec<u8> = rows
        .concat()
        .chars()
        .map(|digit| digit.to_digit(16).unwrap() as u8)
        .collect();
    Layout::from_wall_masks(rows[0].len() as i32, rows.len() as i32, &masks).unwrap()
}

#[track_caller]
pub fn assert_refused<T: Debug>(result: Result<T>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(
        error.message().contains(words),
        "{words:?} is not in {:?}",
        error.message()
    );
    assert_eq!(error.kind(), kind, "{error}");
}

pub fn int(value: &Value) -> i32 {
    value.as_i64().unwrap() as i32
}

/// What `layout_of` takes.
pub fn rows_of(layout: &Layout) -> Vec<String> {
    let rows = layout.cells().chunks(layout.width() as usize);
    rows.map(|row| {
        row.iter()
            .map(|cell| format!("{:x}", cell.walls().bits()))
            .collect()
    })
    .collect()
}

/// A layout that a fixture holds as JSON.
pub fn layout_in(value: &Value) -> Layout {
    Layout::from_json(value.to_string()).unwrap()
}

/// The example kit.
pub fn dungeon_kit() -> Kit {
    Kit::from_json(include_str!("../../examples/kits/dungeon.json")).unwrap()
}

/// Fails unless a level comes back whole from its document.
#[track_caller]
pub fn assert_comes_back(level: &Level) {
    let document = level.to_json().unwrap();
    let read = Level::from_json(&document).unwrap();
    assert_eq!(read.grid(), level.grid(), "{document}");
    assert_eq!(read.fingerprint(), level.fingerprint());
    assert_eq!(read.to_json().unwrap(), document);
}

/// A file of the repository.
pub fn read(file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// Fails unless a file of the manual holds this text. `cargo xtask header` has it written instead.
#[track_caller]
pub fn assert_fresh(file: &str, expected: &str) {
    if std::env::var_os("SEEDED_MAZE_WRITE_DOCS").is_some() {
        std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), expected).unwrap();
    }
    assert!(
        read(file) == expected,
        "{file} is stale: run `cargo xtask header`"
    );
}
