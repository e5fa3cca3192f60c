//! A walk through the whole interface, at any size.

use std::collections::BTreeSet;

use seeded_maze_reliability::c::*;
use seeded_maze_reliability::call::{Outcome, Owned, chars};
use seeded_maze_reliability::examine::mazes::Recipe;
use seeded_maze_reliability::examine::{
    Grid, OF_GRIDS, composition, documents, mazes, meshes, recipes, scenes, world,
};
use seeded_maze_reliability::inputs::{Blueprint, Settings, marker, maze, placements};
use seeded_maze_reliability::journal::Journal;
use seeded_maze_reliability::{answer, attempt, create, defaults, get};

use crate::level_tour;

pub const DUNGEON: &[u8] = include_bytes!("../../../../examples/kits/dungeon.json");

pub const HEADER: &str = include_str!("../../../../include/seeded_maze.h");

/// Every function in the header but `smz_set_allocator`, since these tests bring their own allocator.
pub fn exports() -> BTreeSet<&'static str> {
    let calls = HEADER.match_indices("smz_").filter_map(|(start, _)| {
        let (name, _) = HEADER[start..].split_once('(')?;
        let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_name.then_some(name)
    });
    calls.filter(|&name| name != "smz_set_allocator").collect()
}

/// The exports that have not had a call that succeeded.
pub fn missed_by(journal: &Journal) -> Vec<&'static str> {
    let has_succeeded = |name: &str| {
        journal
            .records
            .get(name)
            .is_some_and(|record| record.successes > 0)
    };
    exports()
        .into_iter()
        .filter(|name| !has_succeeded(name))
        .collect()
}

pub fn straight() -> Settings {
    let mut settings = Settings::default();
    settings.mesh.chunk_size = 4;
    settings.mesh.ceilings = 1;
    settings.text.solution = 1;
    settings.view.thick_walls = 1;
    settings
}

pub fn curved() -> Settings {
    let mut curves = defaults!(smz_curve_options_init);
    let changing = &raw mut curves;
    attempt!(smz_curve_options_set_wobble(
        changing,
        0.5,
        13.0,
        chars(b"w"),
        1
    ))
    .unwrap();
    Settings {
        curves: Some(curves),
        ..straight()
    }
}

/// Thick walls round solid rock, which a mask does not get by default.
fn massive() -> Settings {
    let mut settings = straight();
    settings.config.wall_thickness = 0.6 * settings.config.cell_size;
    settings.nav_mesh.agent_radius = 0.2;
    // `SMZ_CHOICE_OFF` and `SMZ_CHOICE_ON`.
    (settings.config.hollow_rock, settings.mesh.floor_margin) = (SMZ_CHOICE_OFF, SMZ_CHOICE_ON);
    settings
}

/// With loops and a room.
pub fn shaped(width: i32, height: i32, layers: i32) -> Recipe<'static> {
    let mut recipe = Recipe::new(width, height, layers);
    recipe.shaping.braid = 300;
    recipe.shaping.rooms = 1 + width * height / 200;
    recipe
}

pub fn door(grid: &Grid) -> [SmzWallEdit; 2] {
    [(SMZ_SIDE_EAST, 1), (SMZ_SIDE_SOUTH, 0)].map(|(side, open)| SmzWallEdit {
        cell: grid.start,
        side,
        open,
    })
}

/// A module that fits any cell.
pub fn crossing(id: &[u8], side: i32) -> Blueprint<'_> {
    let mut crossing = Blueprint::hall(id, side, side);
    crossing.doors(SMZ_SIDES_ALL, b"door");
    crossing.anchor(b"middle", b"loot", side / 2, side / 2);
    crossing
}

pub fn kit_of(entries: &[SmzKitModule]) -> Outcome<Owned<SmzKit>> {
    create!(smz_kit_from_modules(entries.as_ptr(), entries.len()))
}

/// Makes all that can be made of a grid, between its start and its last open cell.
pub fn examine_grid(grid: &Grid, settings: &Settings) -> Outcome {
    let mut cells = (0..grid.cells.len()).map(|index| grid.cell_at(index));
    let mut settings = settings.clone();
    settings.cells = [grid.start, cells.rfind(|&cell| grid.is_open(cell)).unwrap()];
    // Sight is refused from inside rock.
    if grid
        .cells
        .iter()
        .any(|cell| cell.flags & SMZ_CELL_SOLID != 0)
    {
        let start = answer!(smz_grid_cell_to_world(
            grid.handle,
            &settings.config,
            &grid.start
        ))?;
        settings.positions = [start; 2];
    }
    OF_GRIDS
        .iter()
        .try_for_each(|examine| examine(grid, &settings))
}

/// Handles of each kind that other results are made from.
pub struct Handles {
    pub layout: Owned<SmzLayout>,
    pub stack: Owned<SmzStack>,
    pub kit: Owned<SmzKit>,
    pub dungeon: Owned<SmzComposedMaze>,
    pub recipe: Owned<SmzRecipe>,
    pub level: Owned<SmzLevel>,
}

impl Handles {
    pub fn new() -> Outcome<Self> {
        let kit = create!(smz_kit_from_json(chars(DUNGEON), DUNGEON.len()))?;
        let recipe = level_tour::crypt(11, 9)?;
        Ok(Self {
            level: create!(smz_level_generate(&*recipe))?,
            recipe,
            layout: shaped(9, 7, 1).layout()?,
            stack: shaped(7, 7, 3).stack()?,
            dungeon: composition::fill(&kit, &*maze(3, 3)?, b"s", &[])?,
            kit,
        })
    }

    /// Calls every export that the making of these does not.
    pub fn tour(&self) -> Outcome {
        let (layout, stack) = (Grid::of_layout(&self.layout), Grid::of_stack(&self.stack));
        let edited_layout = mazes::edited_layout(&self.layout, &door(&layout))?;
        let edited_stack = mazes::edited_stack(&self.stack, &door(&stack))?;
        for settings in [straight(), curved()] {
            for grid in [&layout, &stack, &Grid::of_composed(&self.dungeon)] {
                examine_grid(grid, &settings)?;
            }
            meshes::dirty_chunks(
                &layout,
                &Grid::of_layout(&edited_layout),
                &door(&layout),
                &settings,
            )?;
            meshes::dirty_chunks(
                &stack,
                &Grid::of_stack(&edited_stack),
                &door(&stack),
                &settings,
            )?;
            composition::composed(&self.dungeon, &settings)?;
        }
        mazes::layout(&self.layout)?;
        mazes::stack(&self.stack)?;
        world::geometry(&self.layout, &straight())?;
        composition::kit(&self.kit)?;
        composition::fill(&self.kit, &self.layout, b"s", &[])?;
        recipes::recipe(&self.recipe)?;
        create!(smz_level_generate(&*self.recipe))?;
        level_tour::examine(&self.level, &[straight(), curved()])?;
        scenes::scene(&self.level, SMZ_SCENE_ALL, &massive())?;
        level_tour::edits(&self.level)?;
        level_tour::stairwells(&[straight()])?;
        level_tour::framed_doors(7, curved())?;
        level_tour::plain_recipes(7)?;
        level_tour::doors_and_keys()?;
        level_tour::endless(2, &curved())?;
        level_tour::filled(&self.kit, 3)?;
        modules(3, 3)?;
        seeds(&shaped(7, 7, 2))
    }
}

/// Composes a square layout from arrays, from JSON and from a kit.
pub fn modules(cells: i32, tiles: i32) -> Outcome {
    let layout = maze(cells, cells)?;
    let blueprints = [crossing(b"common", tiles), crossing(b"rare", tiles)];
    let modules = blueprints.each_ref().map(Blueprint::module);
    composition::module(&modules[0])?;
    let markers = [
        marker(SMZ_ROLE_BLOCK, [-6.5, 6.5], 1.0),
        marker(SMZ_ROLE_PORT, [0.0, -9.75], 6.5),
        marker(SMZ_ROLE_ANCHOR, [0.0, 0.0], 0.0),
        marker(SMZ_ROLE_ANCHOR, [0.0, 0.0], 19.5),
    ];
    composition::marked([19.5; 2], &markers, &Settings::default().config)?;
    let list = placements(cells, cells, || 0);
    let composed = composition::compose_both_ways(&layout, &modules, &list)?;
    composition::composed(&composed, &Settings::default())?;

    let layout_json = create!(smz_layout_to_json(&*layout))?;
    let list_json = create!(smz_placements_to_json(
        modules.as_ptr(),
        1,
        list.as_ptr(),
        list.len()
    ))?;
    let [layout_json, list_json] = [&*layout_json, &*list_json].map(documents::content);
    let json = [
        b"{\"layout\":",
        layout_json,
        b",\"placements\":",
        list_json,
        b"}",
    ]
    .concat();
    create!(smz_composed_maze_from_placements_json(
        chars(&json),
        json.len()
    ))?;

    let mut entries = blueprints.each_ref().map(Blueprint::kit_module);
    (entries[1].min_count, entries[1].max_count) = (cells / 2, cells);
    let pin = SmzPin {
        module_id: chars(b"rare"),
        module_id_length: 4,
        cell: list[0].cell,
        has_turn: 1,
        turn: 2,
    };
    composition::fill(&*kit_of(&entries)?, &layout, b"s", &[pin]).map(drop)
}

/// Searches and draws, and asks for the versions.
pub fn seeds(recipe: &Recipe) -> Outcome {
    let mut search = defaults!(smz_seed_search_init);
    (search.count, search.layers) = (2, recipe.layers);
    recipe.search(&search, &defaults!(smz_route_init))?;
    assert!(!get!(smz_library_version()).is_null());
    let definition = format!(
        "#define SMZ_ABI_VERSION {}",
        get!(smz_library_abi_version())
    );
    assert!(
        HEADER.lines().any(|line| line == definition),
        "{definition}"
    );
    assert_eq!(get!(smz_library_seed_contract_version()), 1);
    recipe.draw(b"loot", 7, 6)
}
