//! Reading the C header, which cbindgen writes as one declaration to a paragraph.

use crate::files;
use anyhow::Result;
use fs_err as fs;

/// The committed header, relative to the root.
pub const HEADER: &str = "include/seeded_maze.h";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Constant,
    Type,
    Function,
}

/// A constant, type or function of the library.
#[derive(Debug)]
pub struct Declaration {
    pub kind: Kind,
    pub name: String,
    /// The declaration as written, with its comments.
    pub text: String,
    /// The declaration on one line, without comments.
    pub code: String,
}

impl Declaration {
    /// Reads a paragraph, unless it declares nothing of the library's.
    pub fn parse(paragraph: &str) -> Option<Self> {
        let code = without_comments(paragraph)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let code = code.replace("( ", "(");
        let (kind, name) = if let Some(definition) = code.strip_prefix("#define ") {
            // A macro that takes arguments is a convenience for C alone.
            let name = definition.split(' ').next().filter(|it| !it.contains('('));
            (Kind::Constant, name?)
        } else if code.starts_with("typedef ") {
            // A function pointer's name comes before its parameters.
            let head = code.split_once(")(").map_or(&*code, |(head, _)| head);
            (Kind::Type, identifiers(head).last()?)
        } else {
            (Kind::Function, identifiers(code.split_once('(')?.0).last()?)
        };
        Some(Self {
            kind,
            name: name.to_owned(),
            text: paragraph.trim().to_owned(),
            code,
        })
    }

    /// A struct's fields, each as its name and its whole declaration.
    pub fn fields(&self) -> Vec<(&str, &str)> {
        let body = self.code.split(['{', '}']).nth(1).unwrap_or_default();
        let fields = body.split(';').map(str::trim);
        fields
            .filter_map(|field| Some((identifiers(field.split('[').next()?).last()?, field)))
            .collect()
    }
}

/// The declarations in a header's text.
pub fn parse(header: &str) -> Vec<Declaration> {
    header
        .split("\n\n")
        .filter_map(Declaration::parse)
        .collect()
}

/// The declarations in the committed header.
pub fn current() -> Result<Vec<Declaration>> {
    Ok(parse(&fs::read_to_string(files::root().join(HEADER))?))
}

/// The words in a piece of C or Rust.
pub fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

/// C code without its block comments.
pub fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some((before, comment)) = text.split_once("/*") {
        code += before;
        text = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    code + text
}
