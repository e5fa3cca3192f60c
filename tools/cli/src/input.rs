//! The documents that commands take: levels, recipes and kits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use seeded_maze::{JsonKind, Kit, KitSource, Level, Recipe};

use crate::{console, files, maps};

#[derive(Args)]
pub struct Input {
    /// A recipe, a level or any other saved maze, as JSON; - is standard input
    pub file: PathBuf,
    /// For a recipe: use this seed in place of its own
    #[arg(long)]
    pub seed: Option<OsString>,
}

impl Input {
    pub fn level(&self) -> Result<Level> {
        self.read_as(Ok)
    }

    /// Reads the level and takes something from it, so that a refusal of either names the file.
    pub fn read_as<T>(&self, take: impl FnOnce(Level) -> Result<T>) -> Result<T> {
        read_json(&self.file, |json| take(self.level_in(json)?))
    }

    fn level_in(&self, json: &[u8]) -> Result<Level> {
        if self.seed.is_none() && !is_recipe(json) {
            return Ok(Level::from_json(json)?);
        }
        generate(recipe_in(json, &self.file)?, self.seed.as_ref())
    }
}

pub fn recipe(path: &Path) -> Result<Recipe> {
    read_json(path, |json| recipe_in(json, path))
}

/// A kit's own file, or the kit of a recipe.
pub fn kit(path: &Path) -> Result<Kit> {
    read_json(path, |json| match is_recipe(json) {
        true => Ok(kit_of(&recipe_in(json, path)?)?.clone()),
        false => Ok(Kit::from_json(json)?),
    })
}

/// The verdict on a recipe's kit, or the gaps of a kit alone.
pub fn coverage(path: &Path) -> Result<String> {
    read_json(path, |json| {
        if !is_recipe(json) {
            let kit = Kit::from_json(json)?;
            kit.warning().into_iter().for_each(console::remark);
            return Ok(kit.gaps_to_json()?);
        }
        let recipe = recipe_in(json, path)?;
        kit_of(&recipe)?;
        Ok(recipe.coverage()?.to_json()?)
    })
}

fn kit_of(recipe: &Recipe) -> Result<&Kit> {
    match &recipe.kit {
        Some(KitSource::Loaded(kit)) => Ok(kit),
        _ => bail!("expected a kit, or a recipe that has a \"kit\""),
    }
}

/// A map from another tool is refused as that, and not for what the JSON reader makes of it.
fn read_json<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    files::read(path, |bytes| {
        parse(&bytes).map_err(|error| match maps::name_of(&bytes) {
            Some(name) => anyhow!("it is {name}: `seeded-maze import` turns it into a level"),
            None => error,
        })
    })
}

/// One that leaves its seed to the game is known only by reading it.
fn is_recipe(json: &[u8]) -> bool {
    JsonKind::of(json).ok() == Some(JsonKind::Recipe) || Recipe::from_json(json).is_ok()
}

/// `seed` takes the place of the recipe's own.
pub fn generate(recipe: Recipe, seed: Option<&OsString>) -> Result<Level> {
    Ok(Level::generate(&seeded(recipe, seed)?)?)
}

pub fn seeded(mut recipe: Recipe, seed: Option<&OsString>) -> Result<Recipe> {
    if let Some(seed) = seed {
        recipe = recipe.seed(seed.as_encoded_bytes());
    }
    ensure!(
        recipe.seed.is_some(),
        "the recipe needs a seed: give it a \"seed\", or pass --seed to any command but fill"
    );
    Ok(recipe)
}

/// Loads a kit that is a path from the recipe's folder, which for standard input is the current one.
fn recipe_in(json: &[u8], path: &Path) -> Result<Recipe> {
    let recipe = Recipe::from_json(json)?;
    let Some(KitSource::Path(kit)) = &recipe.kit else {
        return Ok(recipe);
    };
    let kit = files::read(&path.with_file_name(kit), Kit::from_json).context("its kit")?;
    Ok(recipe.kit(kit))
}
