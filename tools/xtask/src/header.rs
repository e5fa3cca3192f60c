//! Generating the C header. cbindgen lists all constants, then all types, then all functions; here
//! they go back under their modules' comments, in source order, so that the header reads as a manual.

use crate::declarations::{Declaration, HEADER, Kind, identifiers};
use crate::files;
use anyhow::{Context, Result, anyhow, bail, ensure};
use fs_err as fs;
use std::path::Path;

/// The order of the sections. A module that is not listed follows those that are.
const MODULE_ORDER: &[&str] = &[
    "mod",
    "status",
    "version",
    "allocator",
    "grid",
    "edit",
    "recipe",
    "recipe_shape",
    "level",
    "raster",
    "scene",
    "rooms",
    "layout",
    "stack",
    "navigation",
    "figures",
    "draw",
    "geometry",
    "curves",
    "sight",
    "module",
    "composition",
    "kit",
    "mesh",
    "colliders",
    "tiles",
    "navmesh",
    "bytes",
    "json",
    "level_json",
    "composition_json",
    "pictures",
];

/// Writes the header.
pub fn write() -> Result<()> {
    fs::create_dir_all(files::root().join("include"))?;
    fs::write(files::root().join(HEADER), generate()?)?;
    println!("wrote {HEADER}");
    Ok(())
}

/// Fails if the committed header is not what the source gives.
pub fn check() -> Result<()> {
    let committed = fs::read_to_string(files::root().join(HEADER))?;
    ensure!(
        committed == generate()?,
        "{HEADER} is stale: run `cargo xtask header`"
    );
    Ok(())
}

fn generate() -> Result<String> {
    let ffi = files::root().join("src/ffi");
    let config = cbindgen::Config::from_file(files::root().join("cbindgen.toml"));
    let config = config.map_err(|message| anyhow!(message))?;
    let opening = config
        .header
        .clone()
        .context("cbindgen.toml has no header")?;
    let closing = config
        .trailer
        .clone()
        .context("cbindgen.toml has no trailer")?;
    let mut generated = Vec::new();
    let builder = cbindgen::Builder::new()
        .with_config(config)
        .with_src(ffi.join("mod.rs"));
    builder.generate()?.write(&mut generated);

    let mut pending = crate::declarations::parse(&String::from_utf8(generated)?);
    let mut paragraphs = vec![opening];
    for source in modules(&ffi)? {
        let names = defined_names(&source);
        if paragraphs.len() == 1
            || pending
                .iter()
                .any(|item| names.contains(&item.name.as_str()))
        {
            paragraphs.extend(section_comment(&source));
        }
        for name in names {
            place(name, &mut pending, &mut paragraphs);
        }
    }
    if let Some(stray) = pending.first() {
        bail!(
            "{} is used by the C interface but not defined in src/ffi",
            stray.name
        );
    }
    paragraphs.push(closing);
    Ok(paragraphs.join("\n\n") + "\n")
}

/// The source of each module, in the order of their sections. Submodules follow their parent.
fn modules(ffi: &Path) -> Result<Vec<String>> {
    let mut files = files::below(ffi)?;
    files.sort_by_key(|file| {
        let path = file.with_extension("");
        let rank = MODULE_ORDER
            .iter()
            .position(|module| path.starts_with(module));
        let path = if path.ends_with("mod") {
            path.with_file_name("")
        } else {
            path
        };
        (rank.unwrap_or(usize::MAX), path)
    });
    files
        .iter()
        .map(|file| Ok(fs::read_to_string(ffi.join(file))?))
        .collect()
}

/// The names of a module's public constants, types and functions, in source order.
fn defined_names(source: &str) -> Vec<&str> {
    let is_keyword = |word: &&str| ["const", "struct", "type", "fn"].contains(word);
    let items = source.lines().filter(|line| line.starts_with("pub "));
    items
        .filter_map(|item| {
            identifiers(item)
                .skip_while(|word| !is_keyword(word))
                .nth(1)
        })
        .collect()
}

/// A module's `//!` comment, as a section heading.
fn section_comment(source: &str) -> Option<String> {
    let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
    let text: String = lines.map(|line| format!(" *{line}\n")).collect();
    let rule = "=".repeat(94);
    (!text.is_empty()).then(|| for_c_readers(&format!("/* {rule}\n{text} * {rule} */")))
}

/// Moves a declaration to the header, after any that it needs and that is not there yet.
fn place(name: &str, pending: &mut Vec<Declaration>, paragraphs: &mut Vec<String>) {
    let Some(position) = pending.iter().position(|item| item.name == name) else {
        return;
    };
    let declaration = pending.remove(position);
    for word in identifiers(&declaration.code) {
        place(word, pending, paragraphs);
    }
    let mut text = for_c_readers(&declaration.text).replace(" struct Smz", " Smz");
    text = text.replace("typedef Smz", "typedef struct Smz");
    if declaration.kind == Kind::Function {
        text = with_wrapped_parameters(&text, &declaration.code);
    }
    paragraphs.push(text);
}

/// Drops what only rustdoc needs from comments, and puts a short comment on one line.
fn for_c_readers(text: &str) -> String {
    let mut text = text.replace("[`", "`").replace("`]", "`");
    if let Some(start) = text.find(" *\n * # Safety\n") {
        let length = text[start..].find(" */").unwrap_or_default();
        text.replace_range(start..start + length, "");
    }
    let lines: Vec<_> = text.lines().collect();
    let mut result = Vec::new();
    let mut rest = lines.as_slice();
    while let [line, following @ ..] = rest {
        rest = following;
        match following {
            [only, end, after @ ..]
                if line.trim() == "/**" && end.trim() == "*/" && only.len() <= 96 =>
            {
                result.push(format!("{line}{} */", &only.trim_start()[1..]));
                rest = after;
            }
            _ => result.push((*line).to_owned()),
        }
    }
    result.join("\n")
}

/// Fills a prototype's lines, where cbindgen would give each parameter its own.
fn with_wrapped_parameters(text: &str, code: &str) -> String {
    let comment = text.rfind("*/\n").map_or("", |end| &text[..end + 3]);
    let code = code.replace("struct ", "");
    let indent = " ".repeat(code.find('(').unwrap_or_default() + 1);
    let mut lines = vec![String::new()];
    for parameter in code.split_inclusive(", ") {
        let line = lines.last_mut().expect("there is a first line");
        if line.is_empty() || line.len() + parameter.trim_end().len() <= 100 {
            *line += parameter;
        } else {
            line.pop();
            lines.push(format!("{indent}{parameter}"));
        }
    }
    format!("{comment}{}", lines.join("\n"))
}
