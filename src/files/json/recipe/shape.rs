//! The structured keys that shape a dungeon, both ways.

use crate::base::error::{Result, error};
use crate::base::memory::TryPush;
use crate::base::output::Output;
use crate::files::json::grid::cell_at;
use crate::files::json::read::{FromJson, Value, known_fields};
use crate::files::json::write::{Optional, ToJson, array, object};
use crate::generate::recipe::{Endpoint, FixedRoom, Mask, MaskRows, Stairs};
use crate::grid::Side;

/// Rows, or a list of rows for each layer.
impl FromJson for Mask {
    fn read(value: Value<'_>) -> Result<Self> {
        let (mut rows, mut is_layered) = (MaskRows::default(), None);
        value.items(&mut |_, item| {
            if !*is_layered.get_or_insert(matches!(item, Value::Array(_))) {
                return rows.push(item.text()?);
            }
            item.items(&mut |_, row| rows.push(row.text()?))?;
            rows.end_layer()
        })?;
        if is_layered == Some(false) {
            rows.end_layer()?;
        }
        rows.finish()
    }
}

impl ToJson for Mask {
    fn write(&self, out: &mut Output) -> Result<()> {
        let size = self.size();
        let write_row = |out: &mut Output, row: &[bool]| {
            out.push("\"")?;
            (row.iter()).try_for_each(|&rock| out.push(if rock { "#" } else { "." }))?;
            out.push("\"")
        };
        let write_layer = |out: &mut Output, layer: &[bool]| {
            array(out, layer.chunks_exact(size.width() as usize), write_row)
        };
        match size.layers() {
            1 => write_layer(out, self.rock()),
            _ => array(
                out,
                self.rock().chunks_exact(size.cells_per_layer()),
                write_layer,
            ),
        }
    }
}

impl FromJson for Endpoint {
    fn read(value: Value<'_>) -> Result<Self> {
        match value {
            Value::Text(name) if name.eq_ignore_ascii_case("farthest") => {
                return Ok(Self::Farthest);
            }
            Value::Object(_) => {}
            other => {
                return Err(other.unexpected(
                    r#"{"x": X, "y": Y}, {"room": NAME} or {"exit": SIDE}, or for the goal {"steps": [MIN, MAX]} or "farthest""#,
                ));
            }
        }
        known_fields!(
            value,
            x: Option<i32> = "x",
            y: Option<i32> = "y",
            layer: Option<i32> = "layer",
            room: Option<String> = "room",
            exit: Option<Side> = "exit",
            steps: Option<[i32; 2]> = "steps",
        );
        match ((x, y, layer), room, exit, steps) {
            ((Some(x), Some(y), _), None, None, None) => Ok(Self::Cell(cell_at(x, y, layer))),
            ((None, None, None), Some(name), None, None) => Ok(Self::Room(name)),
            ((None, None, None), None, Some(side), None) => Ok(Self::Exit(side)),
            ((None, None, None), None, None, Some(steps)) => Ok(Self::Steps(steps)),
            _ => Err(error!(
                InvalidJson,
                "expected just one of a cell's \"x\" and \"y\", a \"room\", an \"exit\" and \"steps\""
            )),
        }
    }
}

impl ToJson for Endpoint {
    fn write(&self, out: &mut Output) -> Result<()> {
        match self {
            Self::Cell(cell) => cell.write(out),
            Self::Room(name) => object(out, &[("room", &name.as_str())]),
            Self::Exit(side) => object(out, &[("exit", side)]),
            Self::Farthest => "farthest".write(out),
            Self::Steps(steps) => object(out, &[("steps", &steps.as_slice())]),
        }
    }
}

impl FromJson for Stairs {
    fn read(value: Value<'_>) -> Result<Self> {
        if !matches!(value, Value::Array(_)) {
            return match value.one_of(&["deadEnds", "far"])? {
                0 => Ok(Self::DeadEnds),
                _ => Ok(Self::Far),
            };
        }
        let mut cells = Vec::new();
        value.items(&mut |_, cell| {
            known_fields!(cell, x: i32 = "x", y: i32 = "y", layer: Option<i32> = "layer");
            cells.try_push(cell_at(x, y, layer))
        })?;
        Ok(Self::At(cells))
    }
}

impl ToJson for Stairs {
    fn write(&self, out: &mut Output) -> Result<()> {
        match self {
            Self::DeadEnds => "deadEnds".write(out),
            Self::Far => "far".write(out),
            Self::At(cells) => cells.write(out),
        }
    }
}

/// A count, or a minimum and a maximum.
struct Doors([i32; 2]);

impl FromJson for Doors {
    fn read(value: Value<'_>) -> Result<Self> {
        match value {
            Value::Array(_) => FromJson::read(value).map(Self),
            count => i32::read(count).map(|count| Self([count; 2])),
        }
    }
}

impl ToJson for Doors {
    fn write(&self, out: &mut Output) -> Result<()> {
        match self.0 {
            [min, max] if min == max => min.write(out),
            range => range.write(out),
        }
    }
}

impl FromJson for FixedRoom {
    fn read(value: Value<'_>) -> Result<Self> {
        known_fields!(
            value,
            name: String = "name",
            width: i32 = "width",
            height: i32 = "height",
            layer: Option<i32> = "layer",
            x: Option<i32> = "x",
            y: Option<i32> = "y",
            doors: Option<Doors> = "doors",
        );
        Ok(Self {
            layer,
            x,
            y,
            doors: doors.map(|Doors(doors)| doors),
            ..Self::new(name, width, height)
        })
    }
}

impl ToJson for FixedRoom {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("name", &self.name.as_str()),
                ("width", &self.width),
                ("height", &self.height),
                ("layer", &Optional(self.layer)),
                ("x", &Optional(self.x)),
                ("y", &Optional(self.y)),
                ("doors", &Optional(self.doors.map(Doors))),
            ],
        )
    }
}
