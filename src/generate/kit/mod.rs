//! Kits: modules with rules, from which a seed chooses one for each cell of a layout.

mod counts;
mod coverage;
mod isolation;
mod learning;
mod obstacle;
mod offers;
mod pins;
mod race;
mod rules;
mod solver;

pub use coverage::{Gap, GapReason};
pub use pins::Pin;
pub use rules::{KitModule, Places, Turns};

use crate::base::error::{Result, ensure, error};
use crate::base::limits::MAX_KIT_CHOICES;
use crate::base::memory;
use crate::base::seed::Seed;
use crate::generate::composition::{
    Catalog, ComposedMaze, Named, assemble, composed_size, ensure_connected, order_by_id,
    sorted_numbers,
};
use crate::generate::layout::Layout;
use crate::grid::{GridSize, Sides};
use offers::Offers;
use rules::Rule;

/// Checked modules of one size, each with rules for where and how often it stands.
///
/// ```
/// use seeded_maze::{Kit, KitModule, Layout, Module, Places};
///
/// let cross = Module::from_rows("cross", &["#+#", "+.+", "#+#"], |_| None)?;
/// let lair = Module::from_rows("lair", &["#+#", "...", "..."], |_| None)?;
/// let kit = Kit::new(vec![
///     KitModule::new(cross),
///     KitModule::new(lair).places(Places::DEAD_END).min_count(1).max_count(1),
/// ])?;
/// let dungeon = kit.fill(&Layout::generate(9, 9, "level-1")?, "level-1")?;
/// assert_eq!(dungeon.placements().iter().filter(|placed| placed.module == 1).count(), 1);
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Kit {
    modules: Vec<KitModule>,
    /// In the order of the ids, which is all that a fill knows of the modules' order.
    rules: Vec<Rule>,
    catalog: Catalog,
    /// For each piece and set of open sides, one piece that stands for all with the same doors there.
    twins: Vec<[u32; 16]>,
    gaps: Vec<Gap>,
}

impl Kit {
    /// Checks each module and its rules. The ids must differ, and the order does not matter.
    pub fn new(modules: Vec<KitModule>) -> Result<Self> {
        let first = modules.first().map(|first| &first.module);
        let first =
            first.ok_or_else(|| error!(InvalidArgument, "a kit needs a module, but has none"))?;
        let footprint = first.size();
        let mut catalog = Catalog::new(footprint.map_err(|error| error.within(Named(&first.id)))?);
        let ids = memory::collect(modules.iter().map(|entry| &*entry.module.id))?;
        let rules = order_by_id("module", &ids)?.into_iter().map(|number| {
            let number = number as usize;
            Rule::new(&modules[number], number, &mut catalog)
                .map_err(|error| error.within(Named(ids[number])))
        });
        let rules = memory::try_collect(rules)?;
        catalog.number_doors()?;
        Ok(Self {
            twins: twins(&catalog)?,
            gaps: coverage::gaps(&rules, &catalog)?,
            modules,
            rules,
            catalog,
        })
    }

    /// The modules, in the order given. [`PlacedModule::module`](crate::PlacedModule::module)
    /// is an index into them.
    pub fn modules(&self) -> &[KitModule] {
        &self.modules
    }

    /// The size of every module, in tiles.
    pub fn module_size(&self) -> GridSize {
        self.catalog.footprint
    }

    /// The shapes of cell that the kit does not cover, and then the modules that cannot meet the rest.
    ///
    /// A kit with no gap, no least count and one kind of door fills every generated maze.
    pub fn gaps(&self) -> &[Gap] {
        &self.gaps
    }

    /// Chooses a module and a turn for each cell, and composes them.
    ///
    /// The same layout, kit and seed give the same maze on every machine and in every release.
    /// A kit that cannot serve is refused with the reason.
    pub fn fill(&self, layout: &Layout, seed: impl AsRef<[u8]>) -> Result<ComposedMaze> {
        self.fill_pinned(layout, seed, &[])
    }

    /// Fills a layout in which the caller has chosen some cells' modules.
    pub fn fill_pinned(
        &self,
        layout: &Layout,
        seed: impl AsRef<[u8]>,
        pins: &[Pin],
    ) -> Result<ComposedMaze> {
        self.fill_from(layout, &Seed::new(seed.as_ref())?, pins)
    }

    fn fill_from(&self, layout: &Layout, seed: &Seed, pins: &[Pin]) -> Result<ComposedMaze> {
        let grid = layout.grid();
        composed_size(grid.size(), self.module_size())?;
        let (cells, modules) = (grid.cells().len(), self.rules.len());
        ensure!(
            cells as u64 * modules as u64 <= MAX_KIT_CHOICES as u64,
            LimitExceeded,
            "{cells} cells times {modules} modules is past the limit of {MAX_KIT_CHOICES}"
        );
        let search = ensure_connected(grid)?;
        let offers = Offers::new(self, grid, &seed.key(), pins)?;
        let choices = solver::solve(self, grid, &offers, search.reached())?;
        let mut maze = assemble(grid, &self.catalog, &choices)?;
        maze.is_filled = true;
        Ok(maze)
    }

    fn id(&self, rule: usize) -> &str {
        &self.modules[self.rules[rule].number].module.id
    }
}

fn twins(catalog: &Catalog) -> Result<Vec<[u32; 16]>> {
    let mut twins = memory::filled([0; 16], catalog.pieces.len())?;
    for openings in Sides::every() {
        let doors = |piece: u32| {
            let doors = catalog.pieces[piece as usize].doors;
            openings.iter().map(move |side| doors[side.index()])
        };
        let order = sorted_numbers(twins.len(), &|a, b| doors(a).cmp(doors(b)))?;
        for alike in order.chunk_by(|&a, &b| doors(a).eq(doors(b))) {
            for &piece in alike {
                twins[piece as usize][usize::from(openings.bits())] = alike[0];
            }
        }
    }
    Ok(twins)
}

impl Sides {
    /// Each of the sixteen sets, by mask.
    fn every() -> impl Iterator<Item = Self> {
        (0..16).map(Self::from_low_bits)
    }
}
