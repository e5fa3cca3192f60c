//! Calls of the command line, with what a release gave for each. They run among its saved files.

use super::snapshot;
use crate::files;
use crate::process::command;
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Stdio;

/// One line of JSON to a call.
const RECORD: &str = "calls.jsonl";

/// Runs each line of tests/released/calls.txt, and keeps the outcomes with the release.
pub fn record(program: &Path, release: &Path) -> Result<()> {
    let mut record = String::new();
    for call in fs::read_to_string(snapshot::folder().join("calls.txt"))?.lines() {
        record += &format!("{}\n", outcome(program, release, call)?);
    }
    Ok(fs::write(release.join(RECORD), record)?)
}

pub fn check(program: &Path, release: &Path) -> Result<()> {
    let mut changed = Vec::new();
    for line in fs::read_to_string(release.join(RECORD))?.lines() {
        let released: Value = serde_json::from_str(line)?;
        let call = released["call"]
            .as_str()
            .context("a record lacks its call")?;
        if let Some(change) = first_change(&released, &outcome(program, release, call)?) {
            changed.push(format!("seeded-maze {call}\n    {change}"));
        }
    }
    ensure!(
        changed.is_empty(),
        "these calls no longer give what {} records:\n  {}",
        release.join(RECORD).display(),
        changed.join("\n  ")
    );
    Ok(())
}

/// What a script can rely on. Messages and warnings are free to improve, so they are left out.
fn outcome(program: &Path, release: &Path, call: &str) -> Result<Value> {
    let folder = files::scratch("released-call")?;
    files::copy(release, &folder)?;
    let (arguments, input) = match call.split_once(" < ") {
        Some((arguments, file)) => (arguments, std::fs::File::open(folder.join(file))?.into()),
        None => (call, Stdio::null()),
    };
    let output = command(program)
        .args(arguments.split(' '))
        .current_dir(&folder)
        .stdin(input)
        .output()?;
    let mut outcome = json!({
        "call": call,
        "exit": output.status.code(),
        "printed": json_or_lines(&output.stdout),
    });
    if folder.join("out.svg").exists() {
        outcome["svg"] = json_or_lines(&fs::read(folder.join("out.svg"))?);
    }
    if folder.join("out.glb").exists() {
        outcome["nodes"] = model_nodes(&fs::read(folder.join("out.glb"))?).unwrap_or_default();
    }
    Ok(outcome)
}

fn json_or_lines(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes)
        .unwrap_or_else(|_| String::from_utf8_lossy(bytes).lines().collect())
}

/// The named parts of a binary glTF file. The digest guards its triangles.
fn model_nodes(model: &[u8]) -> Option<Value> {
    const JSON_STARTS_AT: usize = 20;
    let json = serde_json::Deserializer::from_slice(model.get(JSON_STARTS_AT..)?);
    Some(json.into_iter::<Value>().next()?.ok()?["nodes"].take())
}

/// Where `current` first departs from `released`. An object may gain keys.
fn first_change(released: &Value, current: &Value) -> Option<String> {
    match (released, current) {
        (Value::Object(old), Value::Object(new)) => old.iter().find_map(|(key, old)| {
            let change = new
                .get(key)
                .map_or(Some(" is gone".into()), |new| first_change(old, new));
            Some(format!(".{key}{}", change?))
        }),
        (Value::Array(old), Value::Array(new)) if old.len() != new.len() => {
            Some(format!(" had {} items, and has {}", old.len(), new.len()))
        }
        (Value::Array(old), Value::Array(new)) => (0..old.len())
            .find_map(|at| Some(format!("[{at}]{}", first_change(&old[at], &new[at])?))),
        _ => (released != current).then(|| format!(" was {released}, and is {current}")),
    }
}

#[test]
fn an_outcome_may_gain_keys_and_nothing_else() {
    let released = json!({"cells": [{"x": 1}], "goal": null});
    let change = |current| first_change(&released, &current).unwrap_or_default();
    assert_eq!(
        change(json!({"cells": [{"x": 1, "y": 2}], "goal": null, "z": 3})),
        ""
    );
    assert_eq!(
        change(json!({"cells": [{"x": 2}], "goal": null})),
        ".cells[0].x was 1, and is 2"
    );
    assert_eq!(
        change(json!({"cells": [], "goal": null})),
        ".cells had 1 items, and has 0"
    );
    assert_eq!(change(json!({"cells": [{"x": 1}]})), ".goal is gone");
}
