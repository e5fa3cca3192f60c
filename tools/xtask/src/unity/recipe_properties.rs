//! Generating `MazeRecipe`'s typed properties, and their enums.

use super::csharp::{OPENING, is_sides, pascal_case, property_name, summary, type_name};
use super::recipe_keys::{Key, Kind};

pub fn generate(keys: &[Key]) -> String {
    let enums: String = keys.iter().filter_map(enumeration).collect();
    let properties: Vec<_> = keys.iter().map(property).collect();
    format!(
        "{OPENING}
namespace SeededMazes
{{
{enums}    public sealed partial class MazeRecipe
    {{
{}    }}
}}
",
        properties.join("\n")
    )
}

fn enumeration(key: &Key) -> Option<String> {
    let member = |help: &str, name: &str, value: usize| {
        format!("{}        {name} = {value},\n", summary(help))
    };
    let named = |names: &[String], value: fn(usize) -> usize| -> String {
        let names = names.iter().enumerate();
        names
            .map(|(at, name)| member(&format!("`{name}` in JSON."), &pascal_case(name), value(at)))
            .collect()
    };
    let (attribute, members) = match &key.kind {
        Kind::Choice(names) => ("", named(names, |index| index)),
        Kind::Flags(names) if !is_sides(key) => (
            "    [System.Flags]\n",
            member("None of them.", "None", 0)
                + &named(names, |bit| 1 << bit)
                + &member("All of them.", "All", (1 << names.len()) - 1),
        ),
        _ => return None,
    };
    Some(format!(
        "    /// <summary>The values of <see cref=\"MazeRecipe.{}\"/>.</summary>
{attribute}    public enum {}
    {{
{members}    }}

",
        property_name(key),
        type_name(key)
    ))
}

fn property(key: &Key) -> String {
    let (name, plain) = (&key.name, type_name(key));
    let (get, set) = match key.kind {
        Kind::Bool => ("GetBool", "SetBool"),
        Kind::Int(_) | Kind::Choice(_) | Kind::Flags(_) => ("GetInt", "SetInt"),
        Kind::Range(_) => ("GetRange", "SetRange"),
        Kind::Text => ("GetText", "SetText"),
        Kind::Structured => ("GetJson", "SetJson"),
    };
    let is_text = matches!(key.kind, Kind::Text | Kind::Structured);
    let is_nullable = is_text || key.default.is_none();
    let (declared, unwrap) = match is_nullable {
        true => (plain + "?", ""),
        false => (plain, "!.Value"),
    };
    let (cast, uncast) = match key.kind {
        Kind::Choice(_) | Kind::Flags(_) => (format!("({declared})"), "(int?)"),
        _ => (String::new(), ""),
    };
    let note = match &key.default {
        Some(default) => format!("Default `{default}`."),
        None => "Null if it is not set.".to_owned(),
    };
    format!(
        "{}        public {declared} {}
        {{
            get => {cast}{get}(\"{name}\"){unwrap};
            set => {set}(\"{name}\", {uncast}value);
        }}
",
        summary(&format!("{} {note}", key.help)),
        property_name(key)
    )
}
