//! The snapshots in tests/released. A listing states one fact about an interface on each line, and
//! every released fact must still be stated: so additions pass, and removals and changes fail.

use crate::files;
use crate::version::VERSION;
use anyhow::{Result, ensure};
use fs_err as fs;
use std::collections::BTreeSet;
use std::path::PathBuf;

pub fn folder() -> PathBuf {
    files::root().join("tests/released")
}

/// The folder of files that each release wrote.
pub fn releases() -> Result<Vec<PathBuf>> {
    let mut releases = Vec::new();
    for entry in fs::read_dir(folder())? {
        releases.push(entry?.path());
    }
    releases.retain(|path| path.is_dir());
    ensure!(!releases.is_empty(), "tests/released holds no release");
    Ok(releases)
}

/// Where this version's files will go.
pub fn new_release() -> Result<PathBuf> {
    let release = folder().join(VERSION);
    ensure!(
        !release.exists(),
        "{VERSION} is recorded already: set the new version in Cargo.toml first"
    );
    Ok(release)
}

fn path(name: &str) -> PathBuf {
    folder().join(format!("{name}.txt"))
}

pub fn write(name: &str, listing: &str) -> Result<()> {
    let facts: BTreeSet<_> = listing.lines().collect();
    let lines = facts.into_iter().map(|fact| format!("{fact}\n"));
    Ok(fs::write(path(name), lines.collect::<String>())?)
}

pub fn check(name: &str, listing: &str) -> Result<()> {
    let released = fs::read_to_string(path(name))?;
    ensure!(!released.is_empty(), "tests/released/{name}.txt is empty");
    let lost = lost_facts(&released, listing);
    ensure!(
        lost.is_empty(),
        "these lines of tests/released/{name}.txt are no longer true:\n  {}",
        lost.join("\n  ")
    );
    Ok(())
}

fn lost_facts<'a>(released: &'a str, current: &str) -> Vec<&'a str> {
    let current: BTreeSet<_> = current.lines().collect();
    released
        .lines()
        .filter(|fact| !current.contains(fact))
        .collect()
}

#[test]
fn facts_may_be_added_and_reordered_but_not_changed_or_removed() {
    let released = "f(i32)\ng()\n";
    assert!(lost_facts(released, "h()\r\ng()\r\nf(i32)\r\n").is_empty());
    assert_eq!(lost_facts(released, "f(i64)\ng()\n"), ["f(i32)"]);
    assert_eq!(lost_facts(released, "f(i32)\ng() -> bool\n"), ["g()"]);
    assert_eq!(lost_facts(released, ""), ["f(i32)", "g()"]);
}
