//! Rasters as levels, and floors as rasters.

use proptest::prelude::*;
use seeded_maze::RasterKind::{ThinWalls, Tiles, WallMasks};
use seeded_maze::{CellRef, Edit, ErrorKind, Grid, Level, RasterKind, Recipe, Route};

use crate::support::{assert_comes_back, assert_refused, seeded};

fn values_of(rows: &[&str]) -> Vec<u8> {
    let tiles = rows.concat().into_bytes().into_iter();
    tiles.map(|tile| u8::from(tile == b'#')).collect()
}

fn level_of(kind: RasterKind, rows: &[&str]) -> seeded_maze::Result<Level> {
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    Level::from_raster(kind, width, height, &values_of(rows), None, &[])
}

fn through(kind: RasterKind, grid: &Grid, layer: i32) -> Level {
    let [width, height] = kind.raster_size(grid.size());
    let values = grid.to_raster(kind, layer).unwrap();
    Level::from_raster(kind, width, height, &values, None, &[]).unwrap()
}

/// Steps from one tile to each, by relaxing until nothing changes.
fn steps_through(tiles: &[u8], width: usize, from: usize) -> Vec<Option<usize>> {
    let mut steps = vec![None; tiles.len()];
    steps[from] = Some(0);
    let touch =
        |a: usize, b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width) == 1;
    for far in 0..tiles.len() {
        for to in (0..tiles.len()).filter(|&to| tiles[to] == 0) {
            if (0..tiles.len()).any(|by| steps[by] == Some(far) && touch(by, to)) {
                steps[to].get_or_insert(far + 1);
            }
        }
    }
    steps
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn paths_through_tiles_are_those_of_the_raster(
        width in 1..8_usize, mut tiles in prop::collection::vec(prop::sample::select(&[0, 0, 0, 1, 200_u8][..]), 42),
    ) {
        tiles.truncate(42 / width * width);
        tiles[0] = 0;
        let start = CellRef::new(0, 0, 0);
        let level = Level::from_raster(Tiles, width as i32, (42 / width) as i32, &tiles, Some(start), &[]).unwrap();
        let grid = level.grid();
        prop_assert!(grid.goals().is_empty());
        for (index, steps) in steps_through(&tiles, width, 0).into_iter().enumerate() {
            let path = grid.solution(&Route::between(start, grid.size().cell_at(index).unwrap()));
            prop_assert_eq!(path.is_err(), tiles[index] != 0);
            prop_assert_eq!(path.unwrap_or_default().len().checked_sub(1), steps);
        }
        for kind in [Tiles, ThinWalls, WallMasks] {
            prop_assert_eq!(through(kind, grid, 0).grid().cells().to_vec(), grid.cells());
        }
        assert_comes_back(&level);
    }

    #[test]
    fn each_floor_comes_back_with_its_walls_and_rock(
        seed: u32, layers in 1..3, rooms in 0..2, braid in 0..=1000,
        rocks in prop::collection::vec((0..9, 0..7, 0..2), 0..20),
    ) {
        let recipe = Recipe::new(seed.to_string()).width(9).height(7).layers(layers);
        let mut level = Level::generate(&recipe.rooms(rooms).braid(braid)).unwrap();
        if layers == 1 {
            prop_assert_eq!(through(ThinWalls, level.grid(), 0).fingerprint(), level.fingerprint());
        }
        for (x, y, layer) in rocks {
            level = level.edited(&[Edit::Fill(CellRef::new(x, y, layer))]).unwrap_or(level);
        }
        for (layer, floor) in (0..).zip(level.grid().cells().chunks(63)) {
            for kind in [ThinWalls, WallMasks] {
                let back = through(kind, level.grid(), layer);
                for (ours, theirs) in floor.iter().zip(back.grid().cells()) {
                    prop_assert_eq!((ours.walls(), ours.is_solid()), (theirs.walls(), theirs.is_solid()));
                }
            }
        }
    }
}

#[test]
fn thin_walls_keep_rooms_open_and_exits_into_rock() {
    let rows = [
        "#.#######",
        "#...#.###",
        "#...#.###",
        "#......##",
        "#########",
    ];
    let level = level_of(ThinWalls, &rows).unwrap();
    let grid = level.grid();
    assert_eq!(
        grid.to_raster(WallMasks, 0).unwrap(),
        [8, 3, 11, 16, 12, 4, 4, 16]
    );
    assert_eq!(grid.goals(), [CellRef::new(0, 0, 0), CellRef::new(2, 1, 0)]);
    assert_eq!(grid.to_raster(ThinWalls, 0).unwrap(), values_of(&rows));
    assert_comes_back(&level);
}

#[test]
fn an_exit_may_open_both_off_the_map_and_into_rock() {
    let north_and_south_open = 2 | 8;
    let masks = [north_and_south_open, RasterKind::ROCK];
    assert_comes_back(&Level::from_raster(WallMasks, 1, 2, &masks, None, &[]).unwrap());
}

#[test]
fn a_raster_that_is_no_floor_is_refused_with_the_reason() {
    let invalid = |result, words| assert_refused(result, ErrorKind::InvalidArgument, words);
    let from = |kind, width, height, values: &[u8]| {
        Level::from_raster(kind, width, height, values, None, &[])
    };
    invalid(level_of(Tiles, &["##"]), "has no floor");
    invalid(level_of(ThinWalls, &["####"; 3]), "is 4 x 3");
    invalid(
        level_of(ThinWalls, &[".....", ".#...", "....."]),
        "its corner (0, 0) is open",
    );
    invalid(from(Tiles, 2, 2, &[0]), "needs 4 values, but 1");
    invalid(from(Tiles, -2, 2, &[]), "width");
    invalid(from(WallMasks, 2, 1, &[15, 17]), "cell (1, 0) is 17");
    invalid(from(WallMasks, 2, 1, &[15, 7]), "reciprocal");
    for kind in [Tiles, ThinWalls, WallMasks] {
        assert_refused(
            from(kind, 30_001, 30_001, &[]),
            ErrorKind::LimitExceeded,
            "past the limit",
        );
    }

    let walled = from(WallMasks, 2, 1, &[15, 15]).unwrap();
    let raster = |layer| walled.grid().to_raster(Tiles, layer);
    assert_refused(
        raster(0),
        ErrorKind::InvalidArgument,
        "between (0, 0) and (1, 0)",
    );
    assert_refused(raster(1), ErrorKind::InvalidArgument, "layer");
}
