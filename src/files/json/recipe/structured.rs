//! The keys of a recipe that are lists or objects: how each is read, written and told to editors.

use crate::base::error::{Result, error};
use crate::base::output::Output;
use crate::files::json::grid::cell_at;
use crate::files::json::kit::Turn;
use crate::files::json::read::{FromJson, Value, known_fields};
use crate::files::json::write::{Optional, ToJson, object};
use crate::generate::edit::Edit;
use crate::generate::kit::Kit;
use crate::generate::recipe::{KitSource, Recipe, RecipeKey, RecipePin};
use crate::grid::Side;

pub(super) struct Structured {
    name: &'static str,
    pub read: fn(&mut Recipe, Value<'_>) -> Result<()>,
    pub write: fn(&Recipe, &mut Output) -> Result<()>,
    /// Its value in JSON Schema, without the braces.
    pub schema: &'static str,
}

/// `structured!("name" => field, schema)`
macro_rules! structured {
    ($name:literal => $field:ident, $schema:expr) => {
        Structured {
            name: $name,
            read: |recipe, value| FromJson::read(value).map(|read| recipe.$field = read),
            write: |recipe, out| recipe.$field.write(out),
            schema: $schema,
        }
    };
}

/// The schema of an object that has these properties, of which some are required, and no others.
macro_rules! object_schema {
    ([$($required:literal),*], $($property:expr),+) => {
        concat!(
            r#"{"type":"object","required":["#, $($required,)* r#"],"#,
            r#""additionalProperties":false,"patternProperties":{"^_":{}},"properties":{"#,
            $($property,)+ "}}"
        )
    };
}

macro_rules! cell_schema {
    () => {
        r#""x":{"type":"integer","minimum":0},"y":{"type":"integer","minimum":0},"layer":{"type":"integer","minimum":0}"#
    };
}

macro_rules! start_schemas {
    () => {
        concat!(
            object_schema!([r#""x","y""#], cell_schema!()),
            ",",
            object_schema!([r#""room""#], r#""room":{"type":"string"}"#),
            ",",
            object_schema!(
                [r#""exit""#],
                r#""exit":{"enum":["north","east","south","west"]}"#
            ),
        )
    };
}

macro_rules! range_schema {
    () => {
        r#"{"type":"array","minItems":2,"maxItems":2,"items":{"type":"integer","minimum":0}}"#
    };
}

const ALL: &[Structured] = &[
    structured!("mask" => mask, concat!(
        r#""type":"array","items":{"anyOf":[{"type":"string","pattern":"^[#.]+$"},"#,
        r#"{"type":"array","items":{"type":"string","pattern":"^[#.]+$"}}]}"#
    )),
    structured!("fixedRooms" => fixed_rooms, concat!(
        r#""type":"array","items":"#,
        object_schema!(
            [r#""name","width","height""#],
            r#""name":{"type":"string"},"width":{"type":"integer","minimum":1},"height":{"type":"integer","minimum":1},"#,
            cell_schema!(),
            r#","doors":{"anyOf":[{"type":"integer","minimum":1},"#,
            range_schema!(),
            "]}"
        )
    )),
    structured!("start" => start, concat!(r#""anyOf":["#, start_schemas!(), "]")),
    structured!("goal" => goal, concat!(
        r#""anyOf":[{"enum":["farthest"]},"#,
        start_schemas!(),
        ",",
        object_schema!([r#""steps""#], r#""steps":"#, range_schema!()),
        "]"
    )),
    structured!("stairs" => stairs, concat!(
        r#""anyOf":[{"enum":["deadEnds","far"]},{"type":"array","items":"#,
        object_schema!([r#""x","y""#], cell_schema!()),
        "}]"
    )),
    structured!("kit" => kit, r#""anyOf":[{"type":"string"},{"type":"object","required":["modules"]}]"#),
    structured!("pins" => pins, concat!(
        r#""type":"array","items":"#,
        object_schema!(
            [r#""x","y","module""#],
            cell_schema!(),
            r#","module":{"type":"string"},"turn":{"enum":[0,1,2,3]}"#
        )
    )),
    structured!("edits" => edits, concat!(
        r#""type":"array","items":{"anyOf":["#,
        object_schema!(
            [r#""x","y","side","open""#],
            cell_schema!(),
            r#","side":{"enum":["north","east","south","west"]},"open":{"type":"boolean"}"#
        ),
        ",",
        object_schema!([r#""x","y","rock""#], cell_schema!(), r#","rock":{"type":"boolean"}"#),
        "]}"
    )),
];

impl Structured {
    pub fn of(key: &RecipeKey) -> Result<&'static Self> {
        let found = ALL.iter().find(|structured| structured.name == key.name);
        found.ok_or_else(|| error!(InvalidJson, "{} has no form in JSON", key.name))
    }
}

impl FromJson for KitSource {
    fn read(value: Value<'_>) -> Result<Self> {
        match value {
            Value::Text(_) => String::read(value).map(Self::Path),
            Value::Object(_) => Kit::read(value).map(Self::Loaded),
            other => Err(other.unexpected("a kit, or the path of one")),
        }
    }
}

impl ToJson for KitSource {
    fn write(&self, out: &mut Output) -> Result<()> {
        match self {
            Self::Loaded(kit) => kit.write(out),
            Self::Path(path) => path.write(out),
        }
    }
}

impl FromJson for RecipePin {
    fn read(value: Value<'_>) -> Result<Self> {
        known_fields!(
            value,
            x: i32 = "x",
            y: i32 = "y",
            layer: Option<i32> = "layer",
            module: String = "module",
            turn: Option<Turn> = "turn",
        );
        let turn = turn.map(|Turn(turn)| turn);
        Ok(Self::new(cell_at(x, y, layer), module, turn))
    }
}

impl ToJson for RecipePin {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("x", &self.cell.x),
                ("y", &self.cell.y),
                ("layer", &self.cell.layer),
                ("module", &self.module.as_str()),
                ("turn", &Optional(self.turn)),
            ],
        )
    }
}

impl FromJson for Edit {
    fn read(value: Value<'_>) -> Result<Self> {
        known_fields!(
            value,
            x: i32 = "x",
            y: i32 = "y",
            layer: Option<i32> = "layer",
            side: Option<Side> = "side",
            open: Option<bool> = "open",
            rock: Option<bool> = "rock",
        );
        let cell = cell_at(x, y, layer);
        match (side, open, rock) {
            (Some(side), Some(true), None) => Ok(Self::Open(cell, side)),
            (Some(side), Some(false), None) => Ok(Self::Close(cell, side)),
            (None, None, Some(true)) => Ok(Self::Fill(cell)),
            (None, None, Some(false)) => Ok(Self::Dig(cell)),
            _ => Err(error!(
                InvalidJson,
                "an edit has either \"side\" and \"open\", or \"rock\""
            )),
        }
    }
}

impl ToJson for Edit {
    fn write(&self, out: &mut Output) -> Result<()> {
        let (side, open, rock) = match *self {
            Self::Open(_, side) => (Some(side), Some(true), None),
            Self::Close(_, side) => (Some(side), Some(false), None),
            Self::Fill(_) => (None, None, Some(true)),
            Self::Dig(_) => (None, None, Some(false)),
        };
        let cell = self.cell();
        object(
            out,
            &[
                ("x", &cell.x),
                ("y", &cell.y),
                ("layer", &cell.layer),
                ("side", &Optional(side)),
                ("open", &Optional(open)),
                ("rock", &Optional(rock)),
            ],
        )
    }
}
