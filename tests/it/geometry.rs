use proptest::prelude::*;
use seeded_maze::ErrorKind::InvalidArgument;
use seeded_maze::{CellRef, Config, Coord, Frame, Geometry, GridSize, Layout, Space, Vec3};
use serde_json::{Value, json};

use crate::support::{assert_refused, cases, layout_in, layout_of, seeded};

const FRAMES: [Frame; 4] = [Frame::Gltf, Frame::Godot, Frame::Unity, Frame::Unreal];

fn space(width: i32, height: i32, layers: i32, config: Config) -> Space {
    Space::new(GridSize::new(width, height, layers).unwrap(), &config).unwrap()
}

#[track_caller]
fn assert_fields(expected: &Value, actual: &[(&str, f32)]) {
    for &(name, value) in actual {
        let difference = expected[name].as_f64().unwrap() - f64::from(value);
        assert!(difference.abs() < 1e-5, "{name} is {value} in {expected}");
    }
}

#[test]
fn geometry_matches_the_reference_cases() {
    for case in cases("layouts") {
        let size = |name: &str| case["config"][name].as_f64().unwrap() as f32;
        let config = Config::default()
            .cell_size(size("cellSize"))
            .wall_height(size("wallHeight"))
            .wall_thickness(size("wallThickness"));
        let geometry = Geometry::new(&layout_in(&case["layout"]), &config).unwrap();
        let expected = &case["geometry"];
        let count = |name: &str| expected[name].as_array().unwrap().len();
        assert_eq!(
            [
                geometry.walls().len(),
                geometry.ceilings().len(),
                geometry.nodes().len()
            ],
            ["walls", "ceilings", "railNodes"].map(count)
        );

        for (number, wall) in geometry.walls().iter().enumerate() {
            let (at, size) = (wall.center, wall.size);
            assert_fields(
                &expected["walls"][number],
                &[
                    ("x", at.x),
                    ("z", at.z),
                    ("width", size.x),
                    ("height", size.y),
                    ("depth", size.z),
                ],
            );
            assert_eq!(at.y, size.y / 2.0);
        }
        let floor = geometry.floor();
        assert_fields(
            &expected["floor"],
            &[
                ("x", floor.center.x),
                ("z", floor.center.z),
                ("width", floor.size.x),
                ("depth", floor.size.z),
            ],
        );
        let name = |coord: Coord| format!("{},{}", coord.x, coord.y);
        for (id, (node, tile)) in geometry.nodes().iter().zip(geometry.ceilings()).enumerate() {
            let at = tile.center;
            assert_fields(
                &expected["ceilings"][id],
                &[
                    ("x", at.x),
                    ("y", at.y),
                    ("z", at.z),
                    ("width", tile.size.x),
                ],
            );
            let rail = &expected["railNodes"][id];
            assert_fields(
                rail,
                &[("worldX", node.position.x), ("worldZ", node.position.z)],
            );
            let neighbours: Vec<_> = geometry
                .node_connections(id as u32)
                .map(|node| name(node.coord))
                .collect();
            assert_eq!(json!(neighbours), rail["connections"]);
            assert_eq!(
                json!([node.cell.is_center(), node.cell.is_exit()]),
                json!([rail["isCenter"], rail["isExit"]])
            );
        }
        let name_of = |id: u32| name(geometry.nodes()[id as usize].coord);
        assert_eq!(name_of(geometry.center_node()), expected["centerNodeId"]);
        assert_eq!(
            json!(
                geometry
                    .exit_nodes()
                    .iter()
                    .map(|&id| name_of(id))
                    .collect::<Vec<_>>()
            ),
            expected["exitNodeIds"]
        );
        assert_eq!(geometry.node_connections(u32::MAX).count(), 0);
    }
}

#[test]
fn each_frame_has_its_own_axes() {
    let config = Config::default()
        .cell_size(2.0)
        .wall_height(3.0)
        .wall_thickness(0.5);
    let expected = [
        (Vec3::new(0.0, 1.5, -1.0), Vec3::new(2.5, 3.0, 0.5)),
        (Vec3::new(0.0, 1.5, -1.0), Vec3::new(2.5, 3.0, 0.5)),
        (Vec3::new(0.0, 1.5, 1.0), Vec3::new(2.5, 3.0, 0.5)),
        (Vec3::new(0.0, -1.0, 1.5), Vec3::new(2.5, 0.5, 3.0)),
    ];
    for (frame, expected) in FRAMES.into_iter().zip(expected) {
        let north_wall = Geometry::new(&layout_of(&["f"]), &config.frame(frame))
            .unwrap()
            .walls()[0];
        assert_eq!((north_wall.center, north_wall.size), expected, "{frame:?}");
    }
}

#[test]
fn an_even_grid_has_its_floor_off_the_origin() {
    let geometry = Geometry::new(&layout_of(&["93", "c6"]), &Config::default()).unwrap();
    assert_eq!(geometry.floor().center, Vec3::new(-3.25, 0.0, -3.25));
}

#[test]
fn halves_round_east_and_south_in_every_frame() {
    let config = Config::default().cell_size(2.0);
    let north_west = [
        (Frame::Gltf, [-1.0, 0.0, -1.0]),
        (Frame::Unity, [-1.0, 0.0, 1.0]),
        (Frame::Unreal, [-1.0, -1.0, 0.0]),
    ];
    for (frame, [x, y, z]) in north_west {
        let space = space(3, 3, 1, config.frame(frame));
        assert_eq!(
            space.world_to_cell(Vec3::new(x, y, z)),
            Ok(CellRef::new(1, 1, 0))
        );
        assert_eq!(
            space.world_to_cell(Vec3::new(-x, -y, -z)),
            Ok(CellRef::new(2, 2, 0))
        );
    }
}

#[test]
fn a_height_belongs_to_the_floor_below_it() {
    let space = space(3, 3, 3, Config::default());
    for (y, layer) in [
        (100.0, 0),
        (-0.05, 0),
        (-0.3, 1),
        (-5.7, 1),
        (-6.0, 2),
        (-100.0, 2),
    ] {
        assert_eq!(
            space.world_to_cell(Vec3::new(0.0, y, 0.0)).unwrap().layer,
            layer,
            "at {y}"
        );
    }
}

#[test]
fn bad_dimensions_and_positions_are_named() {
    let (maze, config) = (Layout::generate(9, 9, "").unwrap(), Config::default());
    for (config, words) in [
        (
            config.cell_size(f32::NAN),
            "cell size must be finite and positive, but is NaN",
        ),
        (
            config.wall_height(f32::INFINITY),
            "wall height must be finite and positive, but is inf",
        ),
        (
            config.wall_thickness(0.0),
            "wall thickness must be finite and positive, but is 0.0",
        ),
        (
            config.wall_thickness(6.5),
            "less than the cell size of 6.5, but is 6.5",
        ),
        (
            config.layer_height(Some(5.0)),
            "at least the wall height of 5.5, but is 5.0",
        ),
        (config.cell_size(1e38), "1e38 makes a 9 x 9 grid overflow"),
    ] {
        assert_refused(Geometry::new(&maze, &config), InvalidArgument, words);
    }
    let plain = space(9, 9, 1, config);
    assert_refused(
        plain.world_to_cell(Vec3::new(0.0, f32::NAN, 0.0)),
        InvalidArgument,
        "NaN",
    );
    assert_refused(
        plain.world_to_cell(Vec3::new(1e30, 0.0, 0.0)),
        InvalidArgument,
        "1e30",
    );
    assert_refused(
        space(9, 9, 1, config.cell_size(1e36)).cell_to_world(Coord::new(i32::MAX, 0)),
        InvalidArgument,
        "(2147483647, 0)",
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn world_to_cell_undoes_cell_to_world(
        (width, height) in (1..500, 1..500),
        (layer, x, y) in (0..9, -600..600, -600..600),
        cell_size in 0.5..900_f32,
        frame in 0..4_usize,
    ) {
        let space = space(width, height, 9, Config::default().cell_size(cell_size).frame(FRAMES[frame]));
        let cell = CellRef::new(x, y, layer);
        prop_assert_eq!(space.world_to_cell(space.cell_to_world(cell).unwrap()), Ok(cell));
    }
}
