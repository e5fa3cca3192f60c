//! The C header as TypeScript: its constants, its structs as wasm32 lays them out, and its functions.

use crate::declarations::{Declaration, Kind, identifiers};
use anyhow::{Context, Result, bail};
use std::collections::HashMap;
use std::fmt::Write;

const PREAMBLE: &str = "\
// Written by `cargo xtask playground` from include/seeded_maze.h.
import * as c from \"../src/library/c-types\";
";
const WASM_POINTER_BYTES: usize = 4;

/// A type that a field can have.
#[derive(Clone)]
struct Type {
    size: usize,
    alignment: usize,
    /// The TypeScript type of its values.
    value: String,
    /// The expression that reads and writes them.
    codec: String,
}

struct Field<'a> {
    name: &'a str,
    offset: usize,
    of: Type,
}

/// The types that the header has named so far.
struct Layouts {
    pointer_bytes: usize,
    named: HashMap<String, Type>,
}

impl Layouts {
    fn new(pointer_bytes: usize) -> Self {
        Self {
            pointer_bytes,
            named: HashMap::new(),
        }
    }

    /// Lays a struct out as C does: each field in turn, at the next multiple of its alignment.
    fn add<'a>(&mut self, declaration: &'a Declaration) -> Result<Vec<Field<'a>>> {
        let (mut fields, mut end, mut alignment) = (Vec::new(), 0_usize, 1);
        for (name, code) in declaration.fields() {
            let of = self.type_of(code)?;
            let offset = end.next_multiple_of(of.alignment);
            (end, alignment) = (offset + of.size, alignment.max(of.alignment));
            fields.push(Field { name, offset, of });
        }
        let whole = Type {
            size: end.next_multiple_of(alignment),
            alignment,
            value: declaration.name.clone(),
            codec: declaration.name.clone(),
        };
        self.named.insert(declaration.name.clone(), whole);
        Ok(fields)
    }

    fn add_callback(&mut self, declaration: &Declaration) -> Result<()> {
        let pointer = self.type_of("void *")?;
        self.named.insert(declaration.name.clone(), pointer);
        Ok(())
    }

    /// The type of a declaration such as `uint32_t key[2]`.
    fn type_of(&self, code: &str) -> Result<Type> {
        if let Some((element, length)) = code.split_once('[') {
            let length: usize = length.trim_end_matches(']').parse()?;
            let element = self.type_of(element)?;
            return Ok(Type {
                size: element.size * length,
                alignment: element.alignment,
                value: format!("{}[]", element.value),
                codec: format!("c.array({}, {length})", element.codec),
            });
        }
        let name = identifiers(code).find(|&word| word != "const");
        let (codec, size) = match name.context("a declaration has no type")? {
            _ if code.contains('*') => ("uint32_t", self.pointer_bytes),
            "size_t" => ("uint32_t", self.pointer_bytes),
            "char" | "uint8_t" => ("uint8_t", 1),
            name @ "uint16_t" => (name, 2),
            name @ ("int32_t" | "uint32_t" | "float") => (name, 4),
            name @ ("int64_t" | "uint64_t" | "double") => (name, 8),
            name => match self.named.get(name) {
                Some(found) => return Ok(found.clone()),
                None => bail!("`{code}` has a type that TypeScript has not been taught"),
            },
        };
        let is_big = codec.ends_with("64_t");
        Ok(Type {
            size,
            alignment: size,
            value: if is_big { "bigint" } else { "number" }.into(),
            codec: format!("c.{codec}"),
        })
    }
}

/// The text of a module that declares all that these do.
pub fn module(declarations: &[Declaration]) -> Result<String> {
    let mut layouts = Layouts::new(WASM_POINTER_BYTES);
    let (mut text, mut functions) = (String::from(PREAMBLE), String::new());
    for declaration in declarations {
        match declaration.kind {
            Kind::Constant => text += &constant(declaration),
            Kind::Type if declaration.code.contains("(*") => layouts.add_callback(declaration)?,
            Kind::Type if declaration.fields().is_empty() => {}
            Kind::Type => text += &structure(declaration, &mut layouts)?,
            Kind::Function => functions += &function(declaration, &layouts)?,
        }
    }
    Ok(format!(
        "{text}export interface Functions {{\n{functions}}}\n"
    ))
}

/// Nothing for a macro that is not a number, such as the include guard.
fn constant(Declaration { name, code, .. }: &Declaration) -> String {
    let value = code.split(' ').nth(2).unwrap_or_default();
    match value.parse::<f64>() {
        Ok(_) => format!("export const {name} = {value};\n"),
        Err(_) => String::new(),
    }
}

/// An interface, and a codec of the same name. Marked pure, one that is not used is not bundled.
fn structure(declaration: &Declaration, layouts: &mut Layouts) -> Result<String> {
    let (mut values, mut codecs) = (String::new(), String::new());
    for Field { name, offset, of } in layouts.add(declaration)? {
        write!(values, " {name}: {};", of.value)?;
        write!(codecs, " {name}: [{offset}, {}],", of.codec)?;
    }
    let name = &declaration.name;
    let size = layouts.named[name].size;
    Ok(format!(
        "export interface {name} {{{values} }}\n\
         export const {name} = /* @__PURE__ */ c.struct<{name}>({size}, {{{codecs} }});\n"
    ))
}

fn function(Declaration { name, code, .. }: &Declaration, layouts: &Layouts) -> Result<String> {
    let (head, list) = code.split_once('(').context("a function has parameters")?;
    let mut parameters = Vec::new();
    for parameter in list.split([',', ')']).filter(|it| it.trim().contains(' ')) {
        let label = identifiers(parameter).last().unwrap_or_default();
        // The underscore keeps clear of TypeScript's own words.
        parameters.push(format!("{label}_: {}", layouts.type_of(parameter)?.value));
    }
    let result = match head.starts_with("void ") && !head.contains('*') {
        true => "void".into(),
        false => layouts.type_of(head)?.value,
    };
    Ok(format!(
        "  {name}: ({}) => {result};\n",
        parameters.join(", ")
    ))
}

/// Only the width of a pointer differs on wasm32.
#[test]
fn structs_are_laid_out_as_the_c_compiler_does() -> Result<()> {
    let declarations = crate::declarations::current()?;
    let (mut layouts, mut facts) = (Layouts::new(size_of::<usize>()), String::new());
    for declaration in declarations.iter().filter(|it| !it.fields().is_empty()) {
        let (name, fields) = (&declaration.name, layouts.add(declaration)?);
        writeln!(facts, "{name} has {} bytes", layouts.named[name].size)?;
        for field in fields {
            let (label, size, offset) = (field.name, field.of.size, field.offset);
            writeln!(facts, "{name}.{label} has {size} bytes at {offset}")?;
        }
    }
    let compiled = crate::abi::layouts(&declarations)?;
    assert_eq!(facts, compiled.replace(" so far ", " "));
    Ok(())
}
