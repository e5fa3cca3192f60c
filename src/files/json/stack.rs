//! Stacks, both ways.

use super::JsonKind;
use super::length::least_bytes;
use super::read::{FromJson, Value, fields, from_json};
use super::write::{ToJson, object, to_json};
use crate::base::error::Result;
use crate::base::output::Output;
use crate::generate::layout::Layout;
use crate::generate::stack::Stack;
use crate::grid::{CellRef, Connector, ConnectorKind};

impl Stack {
    /// Reads a stack: its `layers`, `connectors`, `entry` and `goal`.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        from_json(json.as_ref(), JsonKind::Stack)
    }

    /// The whole stack as JSON.
    pub fn to_json(&self) -> Result<String> {
        to_json(self)
    }
}

impl ToJson for Stack {
    fn write(&self, out: &mut Output) -> Result<()> {
        out.reserve(self.layers().iter().map(least_bytes).sum())?;
        object(
            out,
            &[
                ("layers", &self.layers()),
                ("connectors", &self.connectors()),
                ("entry", &self.entry()),
                ("goal", &self.goal()),
            ],
        )
    }
}

impl FromJson for Stack {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(
            value,
            layers: Vec<Layout> = "layers",
            connectors: Vec<Connector> = "connectors",
            entry: CellRef = "entry",
            goal: CellRef = "goal",
        );
        Self::from_layers(layers, connectors, entry, goal)
    }
}

impl ToJson for Connector {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("kind", &self.kind.name()),
                ("from", &self.from),
                ("to", &self.to),
            ],
        )
    }
}

impl FromJson for Connector {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(value, kind: ConnectorKind = "kind", from: CellRef = "from", to: CellRef = "to");
        Ok(Self { kind, from, to })
    }
}

impl FromJson for ConnectorKind {
    fn read(value: Value<'_>) -> Result<Self> {
        Ok(Self::ALL[value.one_of(&Self::NAMES)?])
    }
}
