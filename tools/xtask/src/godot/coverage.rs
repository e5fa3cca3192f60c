//! Checks that GDScript reaches all that C does. The engine checks the other half, in
//! `tests/game/coverage.gd`: that each member in the table exists.

use crate::exports;
use anyhow::{Result, ensure};
use fs_err as fs;
use std::collections::BTreeSet;

#[test]
fn godot_reaches_every_function() -> Result<()> {
    let path = super::source().join("tests/c_functions.txt");
    let table = fs::read_to_string(&path)?;
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    let listed: BTreeSet<_> = rows
        .filter_map(|row| Some(row.split_once(' ')?.0.to_owned()))
        .collect();
    let mut declared = exports::of_header()?;
    declared.retain(|function| !function.ends_with("_free"));
    ensure!(
        listed == declared,
        "{} differs from the header\n  lacks: {:?}\n  has, but the header does not: {:?}",
        path.display(),
        declared.difference(&listed).collect::<Vec<_>>(),
        listed.difference(&declared).collect::<Vec<_>>(),
    );
    Ok(())
}
