//! A whole drawing: one floor, or the library's several, each under a line such as `Layer 0`.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use seeded_maze::{CellRef, ConnectorKind, Level};
use serde_json::{Value, json};

use super::drawing::{self, Floor, OWN_SPACING};
use super::lines::Line;
use super::reading::Reading;

/// The symbols of each kind's upper end, and of its lower end.
const CONNECTORS: [(ConnectorKind, &str, &str); 3] = [
    (ConnectorKind::Stair, "▼>", "▲<"),
    (ConnectorKind::Drop, "↓v", "○o"),
    (ConnectorKind::Jump, "▽j", "△J"),
];

pub fn read(lines: &[Line], reading: &Reading) -> Result<Level> {
    let is_heading = |line: &Line| line.text.trim_start().starts_with("Layer ");
    if !is_heading(&lines[0]) {
        let floor = drawing::read(lines, reading.cell_chars.map(|it| it.get().into()))?;
        return floor.map.to_level(reading.start, &reading.goals);
    }
    let is_drawn = |line: &Line| !line.text.is_empty() && !line.text.ends_with("next layer");
    let floors = lines[1..].split(is_heading).map(|lines| {
        let end = lines.iter().rposition(is_drawn).map_or(0, |last| last + 1);
        drawing::read(&lines[..end], Some(OWN_SPACING))
    });
    stack(&floors.collect::<Result<Vec<_>>>()?, reading)
}

/// A raster has one floor, so several are put together as a level's document.
fn stack(floors: &[Floor], reading: &Reading) -> Result<Level> {
    let (mut rows, mut exits, mut starts, mut goals) = (vec![], vec![], vec![], vec![]);
    for (layer, Floor { map, .. }) in (0..).zip(floors) {
        let level = map.to_level(None, &[])?;
        rows.push(serde_json::from_str::<Value>(&level.to_json()?)?["floors"][0].take());
        let (size, cells) = (level.grid().size(), level.grid().cells().iter().enumerate());
        let own_exits = cells
            .filter(|it| it.1.is_exit())
            .filter_map(|it| size.cell_at(it.0));
        exits.extend(own_exits.map(|exit| exit.coord().on_layer(layer)));
        let cell = |&tile| map.cell_of(tile).coord().on_layer(layer);
        starts.extend(map.start.iter().map(cell));
        goals.extend(map.goals.iter().map(cell));
    }
    ensure!(
        starts.len() <= 1,
        "several floors have an S, but a level has one start"
    );
    let goals = if reading.goals.is_empty() {
        &goals
    } else {
        &reading.goals
    };
    let list = |cells: &[CellRef]| Value::from_iter(cells.iter().copied().map(json_of));
    let document = json!({
        "floors": rows,
        "connectors": connectors(floors)?,
        "start": reading.start.or(starts.pop()).map(json_of),
        "goals": list(goals),
        "exits": list(&exits),
        "stack": true,
    });
    Ok(Level::from_json(document.to_string())?)
}

/// An upper end leads to the lower end of its kind that is right below it, or else to the only one.
fn connectors(floors: &[Floor]) -> Result<Vec<Value>> {
    let mut connectors = Vec::new();
    for (layer, floor) in (0..).zip(floors) {
        let below = floors
            .get(layer as usize + 1)
            .map_or(&[][..], |it| &it.symbols);
        for (kind, upper, lower) in CONNECTORS {
            let landings = below.iter().filter(|it| lower.contains(it.0));
            let landings: HashSet<_> = landings.map(|it| it.1).collect();
            for &(_, from, line) in floor.symbols.iter().filter(|it| upper.contains(it.0)) {
                let to = match landings.iter().next() {
                    _ if landings.contains(&from) => from,
                    Some(&only) if landings.len() == 1 => only,
                    _ => {
                        let count = landings.len();
                        return Err(line.fault(format_args!(
                            "the {kind} at {from} has no lower end right below it, and {count} elsewhere"
                        )));
                    }
                };
                let [from, to] = [from.on_layer(layer), to.on_layer(layer + 1)].map(json_of);
                connectors.push(json!({"kind": kind.name(), "from": from, "to": to}));
            }
        }
    }
    Ok(connectors)
}

fn json_of(CellRef { x, y, layer }: CellRef) -> Value {
    json!({"x": x, "y": y, "layer": layer})
}
