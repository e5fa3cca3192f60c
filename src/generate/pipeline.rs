//! From a recipe to its level, stage by stage.

use super::kit::Pin;
use super::layout::Layout;
use super::level::Level;
use super::plan::Plan;
use super::recipe::Recipe;
use super::stack::Stack;
use crate::base::error::Result;
use crate::base::memory;

impl Level {
    /// Generates a recipe's level: the same one on every machine and in every release.
    pub fn generate(recipe: &Recipe) -> Result<Self> {
        let plan = Plan::check(recipe)?;
        let level = match plan.size.layers() {
            1 => fill_with_kit(&plan, carve_floor(&plan)?)?,
            _ => carve_and_join_floors(&plan)?.try_into()?,
        };
        make_edits(recipe, level)
    }
}

fn carve_floor(plan: &Plan<'_>) -> Result<Layout> {
    Layout::from_key(plan.size, &plan.seed.key(), &plan.options.layout)
}

fn carve_and_join_floors(plan: &Plan<'_>) -> Result<Stack> {
    Stack::from_seed(plan.size, &plan.seed, &plan.options)
}

fn fill_with_kit(plan: &Plan<'_>, layout: Layout) -> Result<Level> {
    let Some(kit) = plan.kit else {
        return layout.try_into();
    };
    let pins = plan.recipe.pins.iter();
    let pins = pins.map(|pin| Pin::new(pin.cell.coord(), &pin.module).turn(pin.turn));
    let maze = kit.fill_pinned(&layout, plan.seed_bytes, &memory::collect(pins)?)?;
    Level::from_composed(maze, Some(layout))
}

fn make_edits(recipe: &Recipe, level: Level) -> Result<Level> {
    match recipe.edits.is_empty() {
        true => Ok(level),
        false => level.edited(&recipe.edits),
    }
}
