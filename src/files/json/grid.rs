//! Cells' places, sides and walls, which most shapes share.

use super::read::{FromJson, Value, fields};
use super::write::{ToJson, object};
use crate::base::error::{Result, ensure};
use crate::base::output::Output;
use crate::grid::{CellRef, Coord, Side, Sides};

impl ToJson for Coord {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(out, &[("x", &self.x), ("y", &self.y)])
    }
}

impl FromJson for Coord {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(value, x: i32 = "x", y: i32 = "y");
        Ok(Self { x, y })
    }
}

impl ToJson for CellRef {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[("layer", &self.layer), ("x", &self.x), ("y", &self.y)],
        )
    }
}

impl FromJson for CellRef {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(value, layer: i32 = "layer", x: i32 = "x", y: i32 = "y");
        Ok(Self { layer, x, y })
    }
}

/// A cell whose `layer` may be left out.
pub(super) struct AnyCell(pub CellRef);

pub(super) fn cell_at(x: i32, y: i32, layer: Option<i32>) -> CellRef {
    CellRef::new(x, y, layer.unwrap_or(0))
}

impl FromJson for AnyCell {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(value, x: i32 = "x", y: i32 = "y", layer: Option<i32> = "layer");
        Ok(Self(cell_at(x, y, layer)))
    }
}

impl ToJson for Side {
    fn write(&self, out: &mut Output) -> Result<()> {
        self.name().write(out)
    }
}

impl FromJson for Side {
    fn read(value: Value<'_>) -> Result<Self> {
        Ok(Self::ALL[value.one_of(&Self::NAMES)?])
    }
}

/// A cell's `walls`: an object of four flags.
impl ToJson for Sides {
    fn write(&self, out: &mut Output) -> Result<()> {
        let [north, east, south, west] = Side::ALL.map(|side| self.contains(side));
        object(
            out,
            &[
                ("north", &north),
                ("east", &east),
                ("south", &south),
                ("west", &west),
            ],
        )
    }
}

impl FromJson for Sides {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(
            value,
            north: bool = "north",
            east: bool = "east",
            south: bool = "south",
            west: bool = "west",
        );
        let flags = Side::ALL.into_iter().zip([north, east, south, west]);
        Ok(flags
            .filter_map(|(side, walled)| walled.then_some(side))
            .collect())
    }
}

/// Refuses a cell whose own `x` or `y` is not its place, as when columns are saved as rows.
pub(super) fn ensure_in_place(at: Coord, x: Option<i32>, y: Option<i32>) -> Result<()> {
    let stated = Coord::new(x.unwrap_or(at.x), y.unwrap_or(at.y));
    ensure!(
        stated == at,
        InvalidArgument,
        "the cell says that it is {stated}, but cells[y][x] puts it at {at}"
    );
    Ok(())
}
