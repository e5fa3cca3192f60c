//! The doors and keys of a level's document.

use crate::base::error::{Result, ensure, ensure_in_range};
use crate::base::output::Output;
use crate::files::json::grid::cell_at;
use crate::files::json::read::{FromJson, Value, fields};
use crate::files::json::write::{Optional, ToJson, object};
use crate::grid::{Door, DoorKey, DoorKind, Side};

impl FromJson for DoorKind {
    fn read(value: Value<'_>) -> Result<Self> {
        Ok(Self::ALL[value.one_of(&Self::NAMES)?])
    }
}

impl FromJson for Door {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(
            value,
            x: i32 = "x",
            y: i32 = "y",
            layer: Option<i32> = "layer",
            side: Side = "side",
            width: Option<i32> = "width",
            kind: Option<DoorKind> = "kind",
            key: Option<KeyId> = "key",
        );
        let kind = kind.unwrap_or(key.map_or(DoorKind::Plain, |_| DoorKind::Locked));
        match key {
            Some(_) => ensure!(
                kind == DoorKind::Locked,
                InvalidArgument,
                "only a locked door has a \"key\", but its kind is {kind}"
            ),
            None => ensure!(
                kind != DoorKind::Locked,
                InvalidArgument,
                "a locked door needs a \"key\": the id of the key that opens it"
            ),
        }
        Ok(Self {
            width: width.unwrap_or(1),
            key: key.map_or(0, |KeyId(id)| id),
            ..Self::new(cell_at(x, y, layer), side, kind)
        })
    }
}

impl ToJson for Door {
    fn write(&self, out: &mut Output) -> Result<()> {
        let is_locked = self.kind == DoorKind::Locked;
        object(
            out,
            &[
                ("x", &self.cell.x),
                ("y", &self.cell.y),
                ("layer", &self.cell.layer),
                ("side", &self.side),
                ("width", &Optional((self.width > 1).then_some(self.width))),
                ("kind", &self.kind.name()),
                ("key", &Optional(is_locked.then_some(self.key))),
            ],
        )
    }
}

impl FromJson for DoorKey {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(
            value,
            x: i32 = "x",
            y: i32 = "y",
            layer: Option<i32> = "layer",
            id: KeyId = "id",
            consumed: Option<bool> = "consumed",
        );
        let cell = cell_at(x, y, layer);
        Ok(Self::new(cell, id.0, consumed.unwrap_or(false)))
    }
}

impl ToJson for DoorKey {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("x", &self.cell.x),
                ("y", &self.cell.y),
                ("layer", &self.cell.layer),
                ("id", &self.id),
                ("consumed", &Optional(self.consumed.then_some(true))),
            ],
        )
    }
}

#[derive(Clone, Copy)]
struct KeyId(u32);

impl FromJson for KeyId {
    fn read(value: Value<'_>) -> Result<Self> {
        let id = i32::read(value)?;
        ensure_in_range("a key's id", id, 0..=i32::MAX)?;
        Ok(Self(id.cast_unsigned()))
    }
}
