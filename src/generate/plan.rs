//! A recipe whose keys are known to go together, with its defaults filled in.

use super::kit::Kit;
use super::layout::LayoutOptions;
use super::recipe::{KitSource, Recipe};
use super::stack::StackOptions;
use crate::base::error::{Error, Quoted, Result, ensure, error};
use crate::base::seed::Seed;
use crate::grid::{GridSize, Sides};

pub(super) struct Plan<'a> {
    pub recipe: &'a Recipe,
    pub seed_bytes: &'a [u8],
    pub seed: Seed,
    pub size: GridSize,
    pub options: StackOptions,
    pub kit: Option<&'a Kit>,
}

impl<'a> Plan<'a> {
    pub fn check(recipe: &'a Recipe) -> Result<Self> {
        recipe.ensure_in_range()?;
        let seed_bytes = recipe.seed.as_deref().ok_or_else(|| missing("seed"))?;
        let width = recipe.width.ok_or_else(|| missing("width"))?;
        let height = recipe.height.ok_or_else(|| missing("height"))?;
        let options = options(recipe);
        let size = options.checked_size(width, height, recipe.layers)?;
        Ok(Self {
            recipe,
            seed_bytes,
            seed: Seed::new(seed_bytes)?,
            size,
            options,
            kit: kit(recipe, size)?,
        })
    }
}

fn missing(key: &str) -> Error {
    error!(InvalidArgument, "the recipe needs a {key}")
}

fn options(recipe: &Recipe) -> StackOptions {
    let [room_min_size, room_max_size] = recipe.room_size;
    StackOptions {
        layout: LayoutOptions {
            bias: recipe.bias,
            exact_size: recipe.exact_size,
            exits: recipe.exits.unwrap_or(Sides::ALL),
            braid: recipe.braid,
            rooms: recipe.rooms,
            room_min_size,
            room_max_size,
        },
        connectors_per_layer: recipe.connectors,
        upper_exits: recipe.upper_exits,
    }
}

fn kit(recipe: &Recipe, size: GridSize) -> Result<Option<&Kit>> {
    let layers = size.layers();
    let kit = match &recipe.kit {
        Some(KitSource::Loaded(kit)) => kit,
        Some(KitSource::Path(path)) => {
            return Err(error!(
                InvalidArgument,
                "the kit is the path {}, but the library opens no files: load the kit and give it to the recipe",
                Quoted(path)
            ));
        }
        None if recipe.pins.is_empty() => return Ok(None),
        None => {
            return Err(error!(
                InvalidArgument,
                "pins need a kit, but there is none"
            ));
        }
    };
    ensure!(
        layers == 1,
        InvalidArgument,
        "a kit fills one layer, but layers is {layers}"
    );
    for pin in &recipe.pins {
        size.locate("the pinned cell", pin.cell)?;
    }
    Ok(Some(kit))
}
