//! A recipe's JSON Schema, from which editors complete keys and bindings make their inspectors.

use super::structured::Structured;
use crate::base::error::Result;
use crate::base::output::Output;
use crate::files::json::write::{ToJson, to_json, with};
use crate::generate::recipe::{KeyKind, Recipe, RecipeKey, Setting};

const OPENING: &str = r#"{
"$schema": "http://json-schema.org/draft-07/schema#",
"title": "A seeded-maze recipe",
"type": "object",
"additionalProperties": false,
"patternProperties": {"^_": {}},
"properties": {
  "$schema": {"type":"string"}"#;

impl Recipe {
    /// Every key with its type, range, default and help, as a JSON Schema of draft 7.
    ///
    /// Each key also has its heading as `x-group`, and its [`KeyKind`] as `x-kind`.
    pub fn json_schema() -> Result<String> {
        to_json(&with(|out| {
            out.push(OPENING)?;
            for key in Self::KEYS {
                write!(out, ",\n  \"{}\": {{", key.name)?;
                write_type(out, key)?;
                write_notes(out, key)?;
                out.push("}")?;
            }
            out.push("\n}\n}\n")
        }))
    }
}

fn write_type(out: &mut Output, key: &RecipeKey) -> Result<()> {
    let RecipeKey { min, max, .. } = *key;
    let integer =
        |out: &mut Output| write!(out, r#""type":"integer","minimum":{min},"maximum":{max}"#);
    match key.kind {
        KeyKind::Bool => out.push(r#""type":"boolean""#),
        KeyKind::Int => integer(out),
        KeyKind::Range => {
            out.push(r#""type":"array","minItems":2,"maxItems":2,"items":{"#)?;
            integer(out)?;
            out.push("}")
        }
        KeyKind::Text => out.push(r#""type":["string","integer"]"#),
        KeyKind::Choice => {
            out.push(r#""enum":"#)?;
            key.names.write(out)
        }
        KeyKind::Flags => {
            out.push(r#""type":"array","items":{"enum":"#)?;
            key.names.write(out)?;
            out.push("}")
        }
        KeyKind::Structured => out.push(Structured::of(key)?.schema),
    }
}

fn write_notes(out: &mut Output, key: &RecipeKey) -> Result<()> {
    let defaults = Recipe::default();
    if defaults.get(key.name)? != Setting::Unset {
        out.push(r#","default":"#)?;
        defaults.write_key(out, key)?;
    }
    let RecipeKey { group, kind, .. } = *key;
    write!(
        out,
        r#","x-group":"{group}","x-kind":"{kind:?}","description":"#
    )?;
    key.help.write(out)
}
