//! Which of the node's properties decide its level, and telling the user of those that do not.

use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use seeded_maze::Recipe;

use super::SeededMaze3D;
use crate::answer::Answer;
use crate::convert::{narrow, sides};
use crate::data::{SeededMazeLevel, SeededMazeRecipe, level_edits};

/// The properties that a recipe stands in for.
const OWN_RECIPE: &[&str] = &[
    "width",
    "height",
    "exact_size",
    "bias",
    "braid",
    "exits",
    "rooms",
    "room_min_size",
    "room_max_size",
    "layers",
    "connectors_per_layer",
    "upper_exits",
    "kit",
];

#[godot_api(secondary)]
impl SeededMaze3D {
    /// Returns the seed that the maze is made from: the recipe's, unless it has none or
    /// [member override_seed] is on, and otherwise [member seed]. A [member custom_level] has no
    /// seed, and does not change the result.
    #[func]
    pub(super) fn get_seed_in_use(&self) -> Answer<String> {
        Ok(match self.recipes_seed()? {
            Some(seed) => String::from_utf8_lossy(&seed).into_owned(),
            None => String::from(&self.seed),
        })
    }

    /// Returns a new recipe that gives the node's level, whether that comes from a recipe or from
    /// [member width] and the like. A kit is copied into it. A [member custom_level] is not: save
    /// that with [method SeededMazeLevel.to_json].
    #[func]
    pub(super) fn to_recipe(&self) -> Answer<Gd<SeededMazeRecipe>> {
        SeededMazeRecipe::wrap(&self.recipe_in_use()?)
    }

    /// Makes each [SeededMazeWallEdit], [SeededMazeRockEdit] or [Dictionary] as in a recipe's
    /// `edits`, on top of any earlier ones, and sets [member custom_level] to the result. If one is refused, it returns `false` and nothing
    /// changes. Only the nodes that the edits change are made again, and agents keep their paths.
    #[func]
    fn edit(&mut self, edits: AnyArray) -> Answer<bool> {
        let level = self.latest_level()?;
        let edited = level.edited(&level_edits(&edits)?)?.into();
        self.play.note_edit(&level, &edited);
        self.custom_level = Some(SeededMazeLevel::wrap(edited));
        self.note_edit();
        Ok(true)
    }
}

impl SeededMaze3D {
    pub(super) fn has_recipe(&self) -> bool {
        self.recipe.is_some() || !self.recipe_file.is_empty()
    }

    pub(super) fn recipe_in_use(&self) -> Answer<Recipe> {
        let recipe = self.given_recipe()?.map_or_else(|| self.own_recipe(), Ok)?;
        Ok(self.seeded(recipe))
    }

    /// The seed of the given recipe, if that is the one that counts.
    fn recipes_seed(&self) -> Answer<Option<Vec<u8>>> {
        let seed = self.given_recipe()?.and_then(|recipe| recipe.seed);
        Ok(seed.filter(|_| !self.override_seed))
    }

    /// Settings that have no effect are left out, since a recipe would refuse bad ones.
    fn own_recipe(&self) -> Answer<Recipe> {
        let mut recipe = Recipe::default()
            .width(narrow::<i32>("width", self.width)?)
            .height(narrow::<i32>("height", self.height)?)
            .exact_size(self.exact_size)
            .bias(narrow::<i32>("bias", self.bias)?)
            .braid(narrow::<i32>("braid", self.braid)?)
            .exits(sides("exits", self.exits)?)
            .rooms(narrow::<i32>("rooms", self.rooms)?)
            .layers(narrow::<i32>("layers", self.layers)?);
        if self.rooms > 0 {
            recipe.room_size = [
                narrow("room_min_size", self.room_min_size)?,
                narrow("room_max_size", self.room_max_size)?,
            ];
        }
        if self.layers > 1 {
            recipe.connectors = narrow("connectors_per_layer", self.connectors_per_layer)?;
            recipe.upper_exits = sides("upper_exits", self.upper_exits)?;
        }
        if let Some(kit) = &self.kit {
            recipe.kit = Some(kit.bind().to_core()?.into());
        }
        Ok(recipe)
    }

    /// Takes out of the inspector what does not count. It is still saved.
    pub(super) fn hide_if_unused(&self, property: &mut PropertyInfo) {
        let is_unused = match property.property_name.to_string().as_str() {
            "override_seed" => !self.has_recipe(),
            "recipe_file" => self.recipe.is_some(),
            "make_recipe_button" => self.recipe.is_some(),
            name => self.has_recipe() && OWN_RECIPE.contains(&name),
        };
        if is_unused {
            let flags = property.usage.ord() & !PropertyUsageFlags::EDITOR.ord();
            property.usage = PropertyUsageFlags::from_ord(flags);
        }
    }

    /// Why a change to a property leaves the level as it is, if it does.
    pub(super) fn why_unused(&self, property: &str) -> Option<String> {
        let is_own = OWN_RECIPE.contains(&property);
        let is_custom = self.custom_level.is_some() || self.custom_grid.is_some();
        let seeds_props = is_custom && property.ends_with("seed") && !self.props.is_empty();
        let shapes_level =
            !seeds_props && (is_own || property == "seed" || property.starts_with("recipe"));
        let fills_grid = self.kit.is_some() && ["seed", "kit"].contains(&property);
        let reason = if self.custom_level.is_some() && (shapes_level || property == "custom_grid") {
            "custom_level is set. Set that to null first"
        } else if self.custom_grid.is_some() && shapes_level && !fills_grid {
            "custom_grid is set. Set that to null first"
        } else if self.has_recipe() && is_own {
            "the node has a recipe. Change the recipe instead"
        } else if property == "recipe_file" && self.recipe.is_some() {
            "recipe is set. Set that to null first"
        } else if property == "seed" && matches!(self.recipes_seed(), Ok(Some(_))) {
            "the recipe has a seed. Turn override_seed on first"
        } else if property == "recipe.seed" && self.override_seed {
            "override_seed is on, as new_seed() leaves it. Turn that off first"
        } else {
            return None;
        };
        Some(format!(
            "a new {property} does not change the level, because {reason}"
        ))
    }
}
