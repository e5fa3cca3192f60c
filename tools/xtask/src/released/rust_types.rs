//! Spelling the types in rustdoc's JSON, without the private modules that define them.

use serde_json::Value;
use std::collections::HashMap;

/// Spells types as a dependent sees them.
#[derive(Clone, Copy)]
pub struct Speller<'a> {
    /// The public path of each of the crate's own items, by id.
    pub public: &'a HashMap<String, String>,
    /// What `Self` stands for.
    pub owner: &'a str,
}

/// The name and content of an enum's variant, as serde writes one.
pub fn variant(value: &Value) -> (&str, &Value) {
    match value.as_object().and_then(|object| object.iter().next()) {
        Some((name, content)) => (name, content),
        None => (text(value), &Value::Null),
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn joined(values: &Value, separator: &str, spell: impl Fn(&Value) -> String) -> String {
    let words: Vec<_> = list(values).iter().map(spell).collect();
    words.join(separator)
}

/// `inside` between two marks, or nothing if it is empty.
fn around(before: &str, inside: &str, after: &str) -> String {
    if inside.is_empty() {
        return String::new();
    }
    format!("{before}{inside}{after}")
}

impl Speller<'_> {
    /// A form that has no spelling here stays JSON, so that a change to it still shows.
    pub fn of(self, kind: &Value) -> String {
        match variant(kind) {
            ("generic", name) if name == "Self" => self.owner.to_owned(),
            ("generic" | "primitive" | "lifetime" | "outlives", name) => text(name).to_owned(),
            ("type", inner) => self.of(inner),
            ("resolved_path", path) => self.path(path),
            ("tuple", parts) => format!("({})", joined(parts, ", ", |part| self.of(part))),
            ("slice", item) => format!("[{}]", self.of(item)),
            ("array", array) => format!("[{}; {}]", self.of(&array["type"]), text(&array["len"])),
            ("borrowed_ref", to) => {
                let lifetime = around("", text(&to["lifetime"]), " ");
                let mutable = if to["is_mutable"] == true { "mut " } else { "" };
                format!("&{lifetime}{mutable}{}", self.of(&to["type"]))
            }
            ("qualified_path", path) => {
                format!("{}::{}", self.of(&path["self_type"]), text(&path["name"]))
            }
            ("impl_trait", bounds) => format!("impl {}", self.bounds(bounds)),
            ("dyn_trait", object) => {
                let traits = joined(&object["traits"], " + ", |one| self.path(&one["trait"]));
                format!(
                    "dyn {traits}{}",
                    around(" + ", text(&object["lifetime"]), "")
                )
            }
            ("trait_bound", bound) if bound["modifier"] == "maybe" => {
                format!("?{}", self.path(&bound["trait"]))
            }
            ("trait_bound", bound) => self.path(&bound["trait"]),
            ("use", captures) => {
                let names = joined(captures, ", ", |name| text(variant(name).1).to_owned());
                format!("use<{names}>")
            }
            _ => kind.to_string(),
        }
    }

    /// A named type or trait, with its arguments.
    pub fn path(self, path: &Value) -> String {
        let name = match self.public.get(&path["id"].to_string()) {
            Some(public) => public,
            None => text(&path["path"]).rsplit("::").next().unwrap_or_default(),
        };
        let arguments = match variant(&path["args"]) {
            ("angle_bracketed", angled) => {
                let plain = list(&angled["args"]).iter().map(|one| self.of(one));
                let named = list(&angled["constraints"]).iter().map(|one| {
                    let value = match variant(&one["binding"]) {
                        ("equality", value) => self.of(value),
                        (_, bounds) => format!("impl {}", self.bounds(bounds)),
                    };
                    format!("{} = {value}", text(&one["name"]))
                });
                around("<", &plain.chain(named).collect::<Vec<_>>().join(", "), ">")
            }
            ("parenthesized", call) => {
                let inputs = joined(&call["inputs"], ", ", |input| self.of(input));
                format!("({inputs}){}", self.returns(&call["output"]))
            }
            _ => String::new(),
        };
        format!("{name}{arguments}")
    }

    fn bounds(self, bounds: &Value) -> String {
        joined(bounds, " + ", |bound| self.of(bound))
    }

    fn returns(self, output: &Value) -> String {
        match output {
            Value::Null => String::new(),
            _ => format!(" -> {}", self.of(output)),
        }
    }

    /// Generic parameters, with their bounds and defaults.
    pub fn generics(self, generics: &Value) -> String {
        let written = list(&generics["params"]).iter();
        let written = written.filter(|one| one["kind"]["type"]["is_synthetic"] != true);
        let parameters = written.map(|one| {
            let kind = &one["kind"]["type"];
            let bounds = around(": ", &self.bounds(&kind["bounds"]), "");
            let default = self.returns(&kind["default"]).replacen("->", "=", 1);
            format!("{}{bounds}{default}", text(&one["name"]))
        });
        let clauses =
            list(&generics["where_predicates"])
                .iter()
                .map(|clause| match variant(clause) {
                    ("bound_predicate", on) => {
                        format!("{}: {}", self.of(&on["type"]), self.bounds(&on["bounds"]))
                    }
                    _ => clause.to_string(),
                });
        around(
            "<",
            &parameters.chain(clauses).collect::<Vec<_>>().join(", "),
            ">",
        )
    }

    /// What follows a function's name. Callers cannot name parameters, but `self` lets them use a dot.
    pub fn signature(self, function: &Value) -> String {
        let inputs = joined(&function["sig"]["inputs"], ", ", |input| {
            let receiver = if input[0] == "self" { "self: " } else { "" };
            format!("{receiver}{}", self.of(&input[1]))
        });
        let generics = self.generics(&function["generics"]);
        format!(
            "{generics}({inputs}){}",
            self.returns(&function["sig"]["output"])
        )
    }
}
