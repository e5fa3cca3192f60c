//! A recipe's keys, as the core's JSON Schema describes them.

use crate::files;
use crate::process::{Run, cargo};
use anyhow::{Context, Result, bail};
use fs_err as fs;
use serde_json::Value;

const SCHEMA: &str = "docs/recipe.schema.json";

pub struct Key {
    pub name: String,
    pub group: String,
    pub help: String,
    pub kind: Kind,
    /// `None` if the key is optional.
    pub default: Option<Value>,
}

pub enum Kind {
    Bool,
    Int(Bounds),
    Range(Bounds),
    Text,
    Choice(Vec<String>),
    Flags(Vec<String>),
    Structured,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
}

/// Writes the schema and the manual's table of keys from the core.
pub fn refresh() -> Result<()> {
    cargo()
        .args(["test", "--test", "it", "::the_manual_"])
        .env("SEEDED_MAZE_WRITE_DOCS", "1")
        .run()
}

pub fn current() -> Result<Vec<Key>> {
    parse(&fs::read_to_string(files::root().join(SCHEMA))?)
}

/// The keys, in the schema's order.
pub fn parse(schema: &str) -> Result<Vec<Key>> {
    let document: Value = serde_json::from_str(schema)?;
    let properties = document["properties"].as_object();
    let mut keys = Vec::new();
    for (name, property) in properties.context("the schema has no properties")? {
        if name != "$schema" {
            keys.push(key(name, property).with_context(|| format!("the key `{name}`"))?);
        }
    }
    // serde_json sorts an object's keys. In the schema, each begins a line.
    keys.sort_by_key(|key| schema.find(&format!("\n  \"{}\":", key.name)));
    Ok(keys)
}

fn key(name: &str, property: &Value) -> Result<Key> {
    let text = |field: &str| {
        let text = property[field].as_str().map(str::to_owned);
        text.with_context(|| format!("it has no {field}"))
    };
    let kind = match text("x-kind")?.as_str() {
        "Bool" => Kind::Bool,
        "Int" => Kind::Int(bounds(property)?),
        "Range" => Kind::Range(bounds(&property["items"])?),
        "Text" => Kind::Text,
        "Choice" => Kind::Choice(serde_json::from_value(property["enum"].clone())?),
        "Flags" => Kind::Flags(serde_json::from_value(property["items"]["enum"].clone())?),
        "Structured" => Kind::Structured,
        other => bail!("C# has no type for the kind {other}"),
    };
    Ok(Key {
        name: name.to_owned(),
        group: text("x-group")?,
        help: text("description")?,
        kind,
        default: property.get("default").cloned(),
    })
}

fn bounds(number: &Value) -> Result<Bounds> {
    Ok(Bounds {
        min: number["minimum"].as_i64().context("it has no minimum")?,
        max: number["maximum"].as_i64().context("it has no maximum")?,
    })
}
