//! Tiled's JSON format.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::de::IgnoredAny;
use serde_json::Value;

use super::layer::{self, Chunk, Tiles};
use crate::maps::map::Map;
use crate::maps::reading::Reading;

pub fn is_map(text: &str) -> bool {
    let keys = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(text);
    keys.is_ok_and(|keys| keys.contains_key("layers") && keys.contains_key("tilewidth"))
}

pub fn read(text: &str, reading: &Reading) -> Result<Map> {
    let map: Value = serde_json::from_str(text).context("the JSON is broken")?;
    let layers = tile_layers(&map);
    ensure!(
        !layers.is_empty() || map.get("tilewidth").is_some(),
        "the JSON is not a Tiled map; a recipe or a saved maze needs no import, since the other commands read it"
    );
    layer::ensure_square_grid(map["orientation"].as_str())?;
    let names = Vec::from_iter(
        layers
            .iter()
            .map(|it| it["name"].as_str().unwrap_or_default()),
    );
    let index = layer::choose(&names, reading)?;
    read_layer(layers[index], reading).with_context(|| format!("layer {:?}", names[index]))
}

/// Those in groups too.
fn tile_layers(map: &Value) -> Vec<&Value> {
    let (mut layers, mut pending) = (Vec::new(), vec![map]);
    while let Some(next) = pending.pop() {
        pending.extend(next["layers"].as_array().into_iter().flatten().rev());
        layers.extend(Some(next).filter(|it| it["type"] == "tilelayer"));
    }
    layers
}

fn read_layer(layer: &Value, reading: &Reading) -> Result<Map> {
    let chunk = |part: &Value| {
        let number = |key| whole(&part[key]).with_context(|| format!("its {key}"));
        let place = |key| part.get(key).map_or(Ok(0), |_| number(key));
        let tiles = match &part["data"] {
            Value::String(text) => Tiles::Base64 {
                text: text.clone(),
                compression: layer["compression"].as_str().unwrap_or_default().to_owned(),
            },
            data => {
                let ids = data.as_array().context("it has no data")?.iter().map(whole);
                Tiles::Listed(ids.collect::<Result<_>>().context("a tile id")?)
            }
        };
        Ok(Chunk {
            x: place("x")?,
            y: place("y")?,
            width: number("width")?,
            height: number("height")?,
            tiles,
        })
    };
    match layer["chunks"].as_array() {
        Some(chunks) => layer::to_map(
            chunks.iter().map(chunk).collect::<Result<_>>()?,
            true,
            reading,
        ),
        None => layer::to_map(vec![chunk(layer)?], false, reading),
    }
}

fn whole<T: TryFrom<i64>>(value: &Value) -> Result<T> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0);
    (number.and_then(|number| T::try_from(number as i64).ok()))
        .with_context(|| format!("expected a whole number of 32 bits, but found {value}"))
}
