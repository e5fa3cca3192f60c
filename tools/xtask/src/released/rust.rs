//! Listing the crate's public API from rustdoc's JSON. The minimum Rust writes it, which fixes the
//! JSON's format and shows that the crate builds there.

use super::rust_types::{Speller, joined, list, text, variant};
use crate::process::{Run, cargo};
use crate::{files, toolchain};
use anyhow::{Context, Result};
use fs_err as fs;
use serde_json::Value;
use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::process::Command;

/// The traits that the compiler implements by itself, and that stable Rust can name.
const AUTO_TRAITS: [&str; 5] = ["Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"];

/// The Cargo features that a dependent turns on.
#[derive(Clone, Copy)]
pub enum Features {
    None,
    Default,
}

fn target_folder() -> PathBuf {
    files::target().join("minimum-rust")
}

/// The library's entry in `cargo metadata`.
fn package() -> Result<Value> {
    let arguments = ["metadata", "--no-deps", "--format-version", "1"];
    let metadata: Value = serde_json::from_str(&cargo().args(arguments).read()?)?;
    let mut packages = list(&metadata["packages"]).iter();
    let library = packages.find(|package| package["name"] == "seeded-maze");
    library.cloned().context("cargo does not list seeded-maze")
}

fn minimum_cargo() -> Result<Command> {
    let rust = toolchain::old_rust(text(&package()?["rust_version"]))?;
    let mut cargo = rust.command("cargo");
    cargo.env("CARGO_TARGET_DIR", target_folder());
    Ok(cargo)
}

/// Fails unless the minimum Rust accepts the library with every feature, and the command line.
pub fn check_minimum() -> Result<()> {
    minimum_cargo()?
        .args(["check", "--quiet", "--locked", "--all-features"])
        .args(["--package", "seeded-maze", "--package", "seeded-maze-cli"])
        .run()
}

pub fn listing(features: Features) -> Result<String> {
    let mut rustdoc = minimum_cargo()?;
    // JSON output is unstable. Naming the crate keeps its dependencies on stable Rust.
    rustdoc.env("RUSTC_BOOTSTRAP", "seeded_maze");
    rustdoc.args(["rustdoc", "--quiet", "--locked", "--lib"]);
    if let Features::None = features {
        rustdoc.arg("--no-default-features");
    }
    rustdoc.args(["--", "-Zunstable-options", "--output-format=json"]);
    // Cargo cannot tell that the other set of features has overwritten this file.
    files::make_empty(&target_folder().join("doc"))?;
    rustdoc.run()?;

    let json = fs::read_to_string(target_folder().join("doc/seeded_maze.json"))?;
    let mut facts = facts(&serde_json::from_str(&json)?);
    let package = package()?;
    let features = package["features"].as_object().context("no features")?;
    facts.extend(features.keys().map(|name| format!("feature {name}")));
    Ok(facts.join("\n"))
}

fn facts(documentation: &Value) -> Vec<String> {
    let index = Index(&documentation["index"]);
    let items = index.public_items(&documentation["root"]);
    // Where an item has several paths the shortest, which comes first, names it.
    let paths = items.iter().rev();
    let public = paths.map(|(path, item)| (item["id"].to_string(), path.clone()));
    let public: HashMap<_, _> = public.collect();
    let mut facts = Vec::new();
    for (owner, item) in &items {
        let speller = Speller {
            public: &public,
            owner,
        };
        index.describe(owner, item, speller, &mut facts);
    }
    facts
}

/// The crate's items, by id.
#[derive(Clone, Copy)]
struct Index<'a>(&'a Value);

impl<'a> Index<'a> {
    fn item(self, id: &Value) -> &'a Value {
        &self.0[id.to_string()]
    }

    fn items(self, ids: &'a Value) -> impl Iterator<Item = &'a Value> {
        list(ids).iter().map(move |id| self.item(id))
    }

    /// What a dependent can import, by each path that reaches it.
    fn public_items(self, root: &Value) -> Vec<(String, &'a Value)> {
        let mut found = Vec::new();
        let mut modules = VecDeque::from([(String::new(), self.item(root))]);
        while let Some((prefix, module)) = modules.pop_front() {
            for entry in self.items(&module["inner"]["module"]["items"]) {
                let (name, item) = match variant(&entry["inner"]) {
                    ("use", import) if import["is_glob"] == true => {
                        modules.push_front((prefix.clone(), self.item(&import["id"])));
                        continue;
                    }
                    ("use", import) => (text(&import["name"]), self.item(&import["id"])),
                    _ => (text(&entry["name"]), entry),
                };
                if variant(&item["inner"]).0 == "module" {
                    modules.push_back((format!("{prefix}{name}::"), item));
                }
                found.push((format!("{prefix}{name}"), item));
            }
        }
        found
    }

    fn describe(self, path: &str, item: &'a Value, speller: Speller, facts: &mut Vec<String>) {
        let (kind, inner) = variant(&item["inner"]);
        let generics = speller.generics(&inner["generics"]);
        let is_exhaustive = !item["attrs"].to_string().contains("non_exhaustive");
        facts.push(match kind {
            "function" if inner["header"]["is_unsafe"] == true => {
                format!("{path}: unsafe fn{}", speller.signature(inner))
            }
            "function" => format!("{path}: fn{}", speller.signature(inner)),
            "struct_field" => format!("{path}: field {}", speller.of(inner)),
            "constant" | "assoc_const" | "static" => {
                format!("{path}: const {}", speller.of(&inner["type"]))
            }
            "type_alias" | "assoc_type" => {
                format!("{path}: type{generics} = {}", speller.of(&inner["type"]))
            }
            _ => format!("{path}: {kind}{generics}"),
        });
        if inner["header"]["is_const"] == true {
            facts.push(format!("{path}: can be called in a constant"));
        }
        if let Some(value) = inner["discriminant"]["value"].as_str() {
            facts.push(format!("{path}: has the value {value}"));
        }

        // A dependent that builds, matches or implements a thing relies on knowing all its parts.
        let (shape, content) = variant(&inner["kind"]);
        let (parts, all_public) = match (kind, shape) {
            ("enum", _) => (&inner["variants"], inner["has_stripped_variants"] == false),
            ("trait", _) => (&inner["items"], true),
            (_, "tuple") => (content, !list(content).contains(&Value::Null)),
            _ => (&content["fields"], content["has_stripped_fields"] == false),
        };
        if is_exhaustive && all_public {
            let names = joined(parts, ", ", |id| text(&self.item(id)["name"]).to_owned());
            facts.push(format!("{path}: has exactly {names}"));
        }
        self.describe_members(path, parts, speller, facts);
        for block in self.items(&inner["impls"]) {
            self.describe_impl(&block["inner"]["impl"], speller, facts);
        }
    }

    fn describe_members(self, of: &str, ids: &'a Value, speller: Speller, facts: &mut Vec<String>) {
        for member in self.items(ids).filter(|member| !member.is_null()) {
            let path = format!("{of}::{}", text(&member["name"]));
            self.describe(&path, member, speller, facts);
        }
    }

    fn describe_impl(self, block: &'a Value, speller: Speller, facts: &mut Vec<String>) {
        if !block["blanket_impl"].is_null() || block["is_negative"] == true {
            return;
        }
        let owner = &speller.of(&block["for"]);
        let speller = Speller { owner, ..speller };
        if block["trait"].is_null() {
            return self.describe_members(owner, &block["items"], speller, facts);
        }
        let name = speller.path(&block["trait"]);
        let is_unstable = match block["is_synthetic"].as_bool() {
            Some(true) => !AUTO_TRAITS.contains(&name.as_str()),
            _ => name == "StructuralPartialEq",
        };
        if is_unstable {
            return;
        }
        let generics = speller.generics(&block["generics"]);
        facts.push(format!("{owner}: impl{generics} {name}"));
        for member in self.items(&block["items"]) {
            if variant(&member["inner"]).0 == "assoc_type" {
                let path = format!("{owner} as {name}::{}", text(&member["name"]));
                self.describe(&path, member, speller, facts);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::command;

    /// The facts of a crate, by this machine's own rustdoc.
    fn facts_of(name: &str, source: &str) -> Vec<String> {
        let folder = files::scratch(&format!("rust-listing-{name}")).unwrap();
        fs::write(folder.join("sample.rs"), source).unwrap();
        command("rustdoc")
            .current_dir(&folder)
            .env("RUSTC_BOOTSTRAP", "1")
            .args([
                "sample.rs",
                "--edition=2024",
                "-Zunstable-options",
                "--output-format=json",
            ])
            .run()
            .unwrap();
        let json = fs::read_to_string(folder.join("doc/sample.json")).unwrap();
        facts(&serde_json::from_str(&json).unwrap())
    }

    const RELEASED: &str = "
        mod a {
            #[derive(Clone)] pub struct Open { pub x: i32 }
            #[non_exhaustive] pub struct Options { pub y: u8 }
            pub struct Sealed(u8);
            pub enum Side { North }
            impl Open { pub const fn get(&self, n: u8) -> Option<Self> { None } }
        }
        pub use a::{Open, Options, Sealed, Side};";

    /// The released facts that are lost when each `from` in the source becomes `to`.
    fn lost(name: &str, edits: &[(&str, &str)]) -> Vec<String> {
        let edit = |source: String, (from, to): &(&str, &str)| source.replace(from, to);
        let current = facts_of(name, &edits.iter().fold(RELEASED.to_owned(), edit));
        let mut released = facts_of(name, RELEASED);
        released.retain(|fact| !current.contains(fact));
        released.sort();
        released
    }

    #[test]
    fn private_modules_parameter_names_and_additions_do_not_matter() {
        let edits = [
            ("mod a", "mod b"),
            ("a::{Open, Options, Sealed, Side}", "b::*"),
            (
                "n: u8) -> Option<Self>",
                "count: u8) -> Option<crate::b::Open>",
            ),
            ("pub y: u8", "pub y: u8, pub z: u8"),
            ("(Clone)", "(Clone, Debug)"),
        ];
        assert_eq!(lost("kept", &edits), [""; 0]);
    }

    #[test]
    fn what_would_stop_a_dependent_compiling_is_lost() {
        let edits = [
            ("pub x: i32", "pub x: i32, pub w: i32"),
            ("#[derive(Clone)]", ""),
            ("const fn get(&self, n: u8", "fn get(&self, n: u16"),
            ("y: u8", "y: i8"),
            ("Sealed(u8)", "Sealed(std::sync::mpsc::Receiver<u8>)"),
            ("North", "North, East"),
        ];
        let expected = [
            "Open: has exactly x",
            "Open: impl Clone",
            "Open::get: can be called in a constant",
            "Open::get: fn(self: &Open, u8) -> Option<Open>",
            "Options::y: field u8",
            "Sealed: impl Sync",
            "Side: has exactly North",
        ];
        assert_eq!(lost("broken", &edits), expected);
    }
}
