//! Keeping the released interface. A release leaves its header, its exports and its struct layouts
//! in c-tests/abi; later versions may add to them, and change nothing.

use crate::declarations::{self, Declaration, HEADER, Kind};
use crate::process::{Run, command};
use crate::{c_compiler, c_tests, cross, exports, files, header};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::env::consts::EXE_SUFFIX;
use std::fmt::Write;
use std::path::PathBuf;

const NUMBER: &str = "SMZ_ABI_VERSION";

fn kept(file: &str) -> PathBuf {
    files::root().join("c-tests/abi").join(file)
}

/// Records the current interface as the released one.
pub fn snapshot() -> Result<()> {
    header::check()?;
    files::copy(files::root().join(HEADER), kept("seeded_maze.h"))?;
    let exported = exports::of_header()?;
    fs::write(
        kept("exports.txt"),
        exported
            .into_iter()
            .map(|name| name + "\n")
            .collect::<String>(),
    )?;
    let layouts = layouts(&declarations::current()?)?;
    let lasting = layouts
        .split_inclusive('\n')
        .filter(|fact| !fact.contains(" so far "));
    fs::write(kept("layouts.txt"), lasting.collect::<String>())?;
    println!("wrote c-tests/abi");
    Ok(())
}

/// Fails if the current header or library breaks what was released.
pub fn test() -> Result<()> {
    let current = declarations::current()?;
    let released = declarations::parse(&fs::read_to_string(kept("seeded_maze.h"))?);
    check_number(&released, &current)?;
    let mut breaks = Vec::new();
    for released in &released {
        if !current
            .iter()
            .any(|declaration| is_compatible(released, declaration))
        {
            breaks.push(format!("no longer declared: {}", released.code));
        }
    }
    let library = c_tests::build()?.folder.join(cross::host_library_name());
    let exported = exports::of_library(&library)?;
    for name in fs::read_to_string(kept("exports.txt"))?.lines() {
        if !exported.contains(name) {
            breaks.push(format!("no longer exported: {name}"));
        }
    }
    let layouts = layouts(&current)?;
    for fact in fs::read_to_string(kept("layouts.txt"))?.lines() {
        if !layouts.lines().any(|line| line == fact) {
            breaks.push(format!("no longer true: {fact}"));
        }
    }
    ensure!(
        breaks.is_empty(),
        "the released ABI is broken:\n  {}",
        breaks.join("\n  ")
    );
    Ok(())
}

/// A program tells from the ABI number whether a library has all that its header declares. So the
/// number must rise past the release's as soon as anything is added, and may never fall.
fn check_number(released: &[Declaration], current: &[Declaration]) -> Result<()> {
    let (before, now) = (number(released)?, number(current)?);
    ensure!(now >= before, "{NUMBER} has fallen from {before} to {now}");
    let is_new = |new: &&Declaration| released.iter().all(|old| old.code != new.code);
    let added: Vec<_> = current.iter().filter(is_new).map(|new| &new.name).collect();
    ensure!(
        now > before || added.is_empty(),
        "{NUMBER} must be above the last release's {before}, since these are new or changed: {added:?}"
    );
    Ok(())
}

fn number(declarations: &[Declaration]) -> Result<u32> {
    let definition = declarations.iter().find(|found| found.name == NUMBER);
    let value = definition.and_then(|found| declarations::identifiers(&found.code).last());
    Ok(value.context("the header has no ABI number")?.parse()?)
}

/// Option structs start with their own size, and may gain fields at the end.
fn may_grow(declaration: &Declaration) -> bool {
    declaration
        .fields()
        .first()
        .is_some_and(|(name, _)| *name == "struct_size")
}

fn is_compatible(released: &Declaration, current: &Declaration) -> bool {
    released.name == current.name
        && (released.code == current.code
            || released.name == NUMBER
            || may_grow(released) && current.fields().starts_with(&released.fields()))
}

/// Each struct's size and its fields' places, as this machine's C compiler lays them out.
pub fn layouts(declarations: &[Declaration]) -> Result<String> {
    let mut source =
        String::from("#include <seeded_maze.h>\n#include <stdio.h>\nint main(void) {\n");
    for declaration in declarations
        .iter()
        .filter(|declaration| declaration.kind == Kind::Type)
    {
        let (name, fields) = (&declaration.name, declaration.fields());
        if !fields.is_empty() {
            let size = if may_grow(declaration) {
                "so far has"
            } else {
                "has"
            };
            writeln!(
                source,
                r#"printf("{name} {size} %zu bytes\n", sizeof({name}));"#
            )?;
        }
        for (field, _) in fields {
            let values = format!("sizeof((({name} *)0)->{field}), offsetof({name}, {field})");
            writeln!(
                source,
                r#"printf("{name}.{field} has %zu bytes at %zu\n", {values});"#
            )?;
        }
    }
    let folder = files::scratch("abi")?;
    let program = folder.join(format!("layouts{EXE_SUFFIX}"));
    fs::write(folder.join("layouts.c"), source + "return 0;\n}\n")?;
    c_compiler::command(&folder.join("layouts.c"), &program)?.read()?;
    command(program).read()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compatible(released: &str, current: &str) -> bool {
        is_compatible(
            &Declaration::parse(released).unwrap(),
            &Declaration::parse(current).unwrap(),
        )
    }

    #[test]
    fn an_addition_needs_a_higher_number() {
        let header = |number: u32, more: &str| {
            declarations::parse(&format!(
                "#define {NUMBER} {number}\n\nvoid smz_f(void);\n\n{more}"
            ))
        };
        let passes = |number, more| check_number(&header(2, ""), &header(number, more)).is_ok();
        assert!(passes(2, ""));
        assert!(passes(3, "void smz_g(void);"));
        assert!(!passes(2, "void smz_g(void);"));
        assert!(!passes(1, ""));
    }

    /// The consumer tests read CMake's soname from a linked program.
    #[test]
    fn the_packages_keep_the_released_soname_whatever_the_number() {
        assert_eq!(cross::soname(), "libseeded_maze.so.1");
    }

    #[test]
    fn comments_may_change_but_not_types_or_values() {
        assert!(compatible(
            "/** Old. */\nvoid smz_f(int32_t x);",
            "/** New. */\nvoid smz_f(int32_t x);"
        ));
        assert!(!compatible(
            "void smz_f(int32_t x);",
            "void smz_f(int64_t x);"
        ));
        assert!(!compatible(
            "#define SMZ_WALL_EAST 2",
            "#define SMZ_WALL_EAST 4"
        ));
    }

    #[test]
    fn only_option_structs_grow_and_only_at_the_end() {
        let with = |fields| format!("typedef struct SmzS {{ {fields} }} SmzS;");
        let options = with("uint32_t struct_size; float a;");
        assert!(compatible(
            &options,
            &with("uint32_t struct_size; float a; float b;")
        ));
        assert!(!compatible(
            &options,
            &with("uint32_t struct_size; float b; float a;")
        ));
        assert!(!compatible(&with("float a;"), &with("float a; float b;")));
    }
}
