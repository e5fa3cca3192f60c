//! Says whether a recipe's kit fills every seed.

use super::dungeon::Commission;
use super::kit::KitModule;
use super::pipeline::maze;
use super::recipe::Recipe;
use crate::base::error::{ErrorKind, Quoted, Result, error};
use crate::base::memory;

/// The most seeds that are searched for one that is refused, and the most tiles in all of them.
const MAX_SEEDS: usize = 256;
const MAX_TILES: usize = 1 << 24;

/// Whether a recipe's kit fills its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
#[non_exhaustive]
pub enum Fills {
    /// Neither of the others could be shown.
    Unknown = 0,
    /// For every seed. It is proven, not sampled.
    Always = 1,
    /// A seed has been found that is refused.
    NotAlways = 2,
}

impl Fills {
    /// `"always"`, `"notAlways"` or `"unknown"`.
    pub const fn name(self) -> &'static str {
        ["unknown", "always", "notAlways"][self as usize]
    }
}

/// What [`Recipe::coverage`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The verdict.
    pub fills: Fills,
    /// For the kit's designer: why, and what would make it [`Fills::Always`].
    pub message: String,
    /// A seed that is refused, with [`Fills::NotAlways`].
    pub seed: Option<String>,
    /// A module that would make it [`Fills::Always`], if one is enough. It has no weight, so it
    /// stands only where no other can.
    pub module: Option<KitModule>,
    /// See [`Kit::warning`](crate::Kit::warning).
    pub warning: Option<String>,
}

impl Recipe {
    /// Says whether its kit fills the maze of every seed. It needs no seed, and leaves edits aside.
    ///
    /// ```
    /// use seeded_maze::{Fills, Recipe};
    ///
    /// let recipe = Recipe::from_json(r####"{"width": 9, "height": 9, "layers": 2, "kit": {"modules": [
    ///     {"id": "bend", "rows": ["#+#", "#.+", "###"]}]}}"####)?;
    /// let coverage = recipe.coverage()?;
    /// assert_eq!(coverage.fills, Fills::NotAlways);
    /// assert_eq!(coverage.module.map(|it| it.module.ports.len()), Some(4));
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn coverage(&self) -> Result<Coverage> {
        let kit = self.loaded_kit()?;
        let kit = kit.ok_or_else(|| error!(InvalidArgument, "the recipe has no kit"))?;
        let mut doubt = None;
        let (mut number, mut seeds) = (0, 1);
        let refused = loop {
            if number == seeds {
                break None;
            }
            let seed = memory::format(format_args!("{number}"))?;
            let mut fill = || {
                let commission = Commission::new(self, kit)?;
                let plan = commission.plan(Some(seed.as_bytes()))?;
                let maze = maze(&plan)?;
                if number == 0 {
                    doubt = commission.doubt(&plan)?;
                    let tiles = plan.size.cell_count() * kit.module_size().cell_count();
                    seeds = doubt
                        .as_ref()
                        .map_or(1, |_| (MAX_TILES / tiles).clamp(1, MAX_SEEDS));
                }
                commission.fill(&plan, maze)
            };
            match fill() {
                Err(refusal) if refusal.kind() == ErrorKind::DoesNotFit => {
                    break Some((seed, refusal));
                }
                outcome => number += outcome.map(|_| 1)?,
            }
        };

        let (advice, module) = doubt.map_or((None, None), |it| (Some(it.message), it.module));
        let (fills, message) = match (&refused, advice) {
            (None, None) => (Fills::Always, memory::owned("Every seed is filled.")),
            (None, Some(advice)) => (
                Fills::Unknown,
                memory::format(format_args!(
                    "{seeds} seeds were filled, but others may not be. {advice}"
                )),
            ),
            (Some((seed, refusal)), advice) => (
                Fills::NotAlways,
                memory::format(format_args!(
                    "Seed {} is refused: {}.{}{}",
                    Quoted(seed),
                    refusal.message(),
                    advice.as_ref().map_or("", |_| " "),
                    advice.as_deref().unwrap_or_default()
                )),
            ),
        };
        Ok(Coverage {
            fills,
            message: message?,
            seed: refused.map(|(seed, _)| seed),
            module,
            warning: kit.warning().map(memory::owned).transpose()?,
        })
    }
}
