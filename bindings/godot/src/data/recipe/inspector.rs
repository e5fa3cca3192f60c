//! A recipe's keys as properties, and as help.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use seeded_maze::{KeyKind, Recipe, RecipeKey, Setting};

const JSON_SUFFIX: &str = "_json";
/// A slider over more than this is too coarse to use.
const WIDEST_SLIDER: i32 = 1000;
/// How far the slider of a wider range goes. Larger numbers can be typed.
const SHORT_SLIDER: i32 = 100;

pub enum Property {
    Value(&'static RecipeKey),
    /// A structured key as text, which is what the inspector edits and a scene saves.
    Json(&'static RecipeKey),
}

impl Property {
    pub fn named(name: &StringName) -> Option<Self> {
        let name = name.to_string();
        let find = |name| Recipe::KEYS.iter().find(|key| property_name(key) == name);
        match name.strip_suffix(JSON_SUFFIX).and_then(find) {
            Some(key) if key.kind == KeyKind::Structured => Some(Self::Json(key)),
            _ => find(&name).map(Self::Value),
        }
    }
}

pub fn property_name(key: &RecipeKey) -> String {
    String::from(&GString::from(key.name).to_snake_case())
}

/// Whether a key has no value by default, and so gets a check box. Text in JSON is just left empty.
pub fn is_optional(key: &RecipeKey) -> bool {
    let is_unset = matches!(Recipe::default().get(key.name), Ok(Setting::Unset));
    is_unset && key.kind != KeyKind::Structured
}

pub fn properties(is_set: impl Fn(&RecipeKey) -> bool) -> Vec<PropertyInfo> {
    let mut list = Vec::new();
    for group in Recipe::KEYS.chunk_by(|a, b| a.group == b.group) {
        list.push(PropertyInfo::new_group(group[0].group, ""));
        for key in group {
            let (mut name, usage) = (property_name(key), usage(key, is_set(key)));
            if key.kind == KeyKind::Structured {
                let any = (VariantType::NIL, PropertyHint::NONE, String::new());
                list.push(property(&name, any, PropertyUsageFlags::NIL_IS_VARIANT));
                name += JSON_SUFFIX;
            }
            list.push(property(&name, editor(key), usage));
        }
    }
    list
}

/// Only keys that are set are saved, so a scene stays as short as the recipe's JSON.
fn usage(key: &RecipeKey, is_set: bool) -> PropertyUsageFlags {
    use PropertyUsageFlags as Usage;
    match (is_optional(key), is_set) {
        (false, false) => Usage::EDITOR,
        (false, true) => Usage::EDITOR | Usage::STORAGE,
        (true, false) => Usage::EDITOR | Usage::CHECKABLE,
        (true, true) => Usage::EDITOR | Usage::STORAGE | Usage::CHECKABLE | Usage::CHECKED,
    }
}

type Editor = (VariantType, PropertyHint, String);

fn editor(key: &RecipeKey) -> Editor {
    let RecipeKey { min, max, .. } = *key;
    let range = match max.saturating_sub(min) <= WIDEST_SLIDER {
        true => format!("{min},{max},1"),
        false => format!("{min},{},1,or_greater", min + SHORT_SLIDER),
    };
    let names = key.names.join(",");
    match key.kind {
        KeyKind::Bool => (VariantType::BOOL, PropertyHint::NONE, String::new()),
        KeyKind::Int => (VariantType::INT, PropertyHint::RANGE, range),
        KeyKind::Range => (VariantType::VECTOR2I, PropertyHint::RANGE, range),
        KeyKind::Text => (VariantType::STRING, PropertyHint::NONE, String::new()),
        KeyKind::Choice => (VariantType::STRING, PropertyHint::ENUM, names),
        KeyKind::Flags => (VariantType::INT, PropertyHint::FLAGS, names),
        _ => (
            VariantType::STRING,
            PropertyHint::MULTILINE_TEXT,
            String::new(),
        ),
    }
}

fn property(name: &str, editor: Editor, usage: PropertyUsageFlags) -> PropertyInfo {
    let (variant_type, hint, hint_string) = editor;
    let hint_string = GString::from(&hint_string);
    PropertyInfo {
        variant_type,
        class_name: StringName::default(),
        property_name: name.into(),
        hint_info: PropertyHintInfo { hint, hint_string },
        usage,
    }
}

/// A paragraph for each key, in the markup of Godot's help, which gives no entries of their own to
/// properties that are listed at run time.
pub fn keys_help() -> String {
    let paragraph = |key: &RecipeKey| {
        let parts = key.help.split('`').zip([false, true].into_iter().cycle());
        let help = parts.map(|(part, is_code)| match is_code {
            true => format!("[code]{part}[/code]"),
            false => part.replace('[', "[lb]"),
        });
        format!(
            "\n[b]{}[/b]: {}",
            property_name(key),
            help.collect::<String>()
        )
    };
    Recipe::KEYS.iter().map(paragraph).collect()
}
