//! Doors in meshes and colliders: their places, frames and slabs, and the walls beside them.

use seeded_maze::{
    CellRef, Chunks, Colliders, Config, DoorKind, DoorPlace, Edit, ErrorKind, Frame, Grid, Level,
    MarkerKind, Mesh, MeshOptions, NavMesh, NavMeshOptions, Scene, SceneOptions, Side, SurfaceKind,
    Vec3,
};

use super::probe::{
    Point, Triangle, along, area, cast, collider_triangles, near, point, random, triangles,
};
use super::random_doors::{Case, cells_of};
use crate::support::assert_refused;

const UP: Point = [0.0, 1.0, 0.0];
const UPRIGHT: [SurfaceKind; 3] = [SurfaceKind::Wall, SurfaceKind::DoorFrame, SurfaceKind::Door];

fn hall(door: &str) -> Level {
    let keys = r#"[{"x": 2, "y": 1, "id": 0}]"#;
    let document = format!(r#"{{"floors": [["913", "c46"]], "doors": [{door}], "keys": {keys}}}"#);
    Level::from_json(document).unwrap()
}

#[test]
fn a_door_and_a_key_have_their_places_in_every_frame() {
    let level = hall(r#"{"x": 1, "y": 1, "side": "north", "width": 2, "key": 0}"#);
    let config = Config::default().cell_size(4.0).wall_thickness(0.5);
    let config = config.door_width(Some(1.0)).door_height(Some(2.0));
    for frame in [Frame::Gltf, Frame::Godot, Frame::Unity, Frame::Unreal] {
        let size = |east, up, south| match frame {
            Frame::Unreal => Vec3::new(east, south, up),
            _ => Vec3::new(east, up, south),
        };
        let at = |east, up, south: f32| {
            size(east, up, if frame == Frame::Unity { -south } else { south })
        };
        let options = SceneOptions::default()
            .config(config.frame(frame))
            .with_nav_mesh(false);
        let scene = Scene::new(&level, &options).unwrap();
        let [door] = *scene.doors() else { panic!() };
        assert_eq!(
            (door.position, door.facing),
            (at(2.0, 0.0, -2.0), at(0.0, 0.0, -1.0))
        );
        assert_eq!((door.width, door.height), (5.0, 2.0));
        assert_eq!(
            (door.bounds.center, door.bounds.size),
            (at(2.0, 1.0, -2.0), size(5.0, 2.0, 0.5))
        );
        assert_eq!(
            scene.markers(MarkerKind::Key)[0].position,
            at(4.0, 0.0, 0.0)
        );
    }
    assert_refused(
        level.grid().door_place(&config, 1),
        ErrorKind::InvalidArgument,
        "no door 1: the level has 1",
    );
    for (bad, words) in [
        (config.door_width(Some(0.0)), "door width"),
        (config.door_height(Some(f32::NAN)), "door height"),
    ] {
        assert_refused(
            level.grid().door_place(&bad, 0),
            ErrorKind::InvalidArgument,
            words,
        );
    }
}

/// Whether a wall or a post stands at a corner in the middle of a wide door.
fn is_interrupted(grid: &Grid, number: usize) -> bool {
    let door = grid.doors()[number];
    let back = [Side::West, Side::North][door.side.index() % 2];
    let mut cells = cells_of(&door)
        .skip(1)
        .flat_map(|at| [at, at.step(door.side)]);
    cells.any(|at| {
        grid.cell(at).is_some_and(|it| it.walls().contains(back))
            || grid.door_at(at, back).is_some()
    })
}

fn assert_fills_the_way(solid: &[Triangle], place: &DoorPlace, wall_height: f64, thickness: f64) {
    let (facing, width) = (point(place.facing), f64::from(place.width));
    let (right, middle) = (
        [facing[2], 0.0, -facing[0]],
        along(point(place.position), UP, 1.03),
    );
    for (depth, sign) in [(-0.49, 1.0), (0.49, 1.0), (-0.49, -1.0), (0.49, -1.0)] {
        let from = along(middle, facing, depth * thickness);
        let [front, back] = cast(solid, from, right.map(|it| sign * it));
        assert!(
            (front - width / 2.0).abs() < 1e-3 && back > front - 1e-4,
            "{front} in {place:?}"
        );
    }
    if f64::from(place.height) < wall_height {
        let [front, _] = cast(solid, along(middle, right, 0.01), UP);
        assert!((front + 1.03 - f64::from(place.height)).abs() < 1e-3);
    }
}

#[test]
fn an_opening_is_clear_and_ends_at_a_wall_or_a_frame_between_any_walls() {
    let mut checked = 0;
    for number in 0..60 {
        println!("case {number}");
        let Case {
            level,
            config,
            curves,
            ..
        } = Case::new(number);
        let (grid, options) = (
            level.grid(),
            MeshOptions::default().chunk_size(number as i32 % 4),
        );
        let drawn = triangles(
            &Mesh::new(grid, &config, curves.as_ref(), &options).unwrap(),
            &UPRIGHT,
        );
        let solid =
            collider_triangles(&Colliders::new(grid, &config, curves.as_ref(), &options).unwrap());
        for door in (0..grid.doors().len()).filter(|&it| !is_interrupted(grid, it)) {
            let place = grid.door_place(&config, door).unwrap();
            for all in [&drawn, &solid] {
                let near = near(all, point(place.position), 7.0);
                assert_fills_the_way(&near, &place, 3.0, config.wall_thickness.into());
            }
            checked += 1;
        }
    }
    assert!(checked > 400, "{checked}");
}

#[test]
fn nothing_shows_through_a_shut_door_nor_the_back_of_a_frame() {
    for number in 0..40 {
        let Case {
            level,
            config,
            curves,
            ..
        } = Case::new(number);
        let (grid, options) = (level.grid(), MeshOptions::default());
        let walls = triangles(
            &Mesh::new(grid, &config, curves.as_ref(), &options).unwrap(),
            &UPRIGHT,
        );
        for (door, cells) in grid
            .doors()
            .iter()
            .map(|it| f64::from(it.width))
            .enumerate()
        {
            let place = grid.door_place(&config, door).unwrap();
            let mut shut = near(&walls, point(place.position), 7.0);
            shut.extend(triangles(
                &Mesh::door(grid, &config, &options, door).unwrap(),
                &UPRIGHT,
            ));
            for ray in 0..60 {
                let through = point(place.facing).map(|it| it * [1.0, -1.0][ray % 2]);
                let span = cells * f64::from(config.cell_size) - f64::from(config.wall_thickness);
                let aside = match ray {
                    0..4 => (span / 2.0 - 1e-3) * [1.0, -1.0][ray / 2],
                    _ => span * (random("aside", ray) - 0.5),
                };
                let target = along(point(place.position), [through[2], 0.0, -through[0]], aside);
                let from = along(along(target, UP, 3.0 * random("up", ray)), through, -0.3);
                let [front, back] = cast(&shut, from, through);
                let is_flush = (front - 0.3 + f64::from(config.wall_thickness) / 2.0).abs() < 1e-3;
                assert!(
                    is_flush && back > front || is_interrupted(grid, door),
                    "case {number}, door {door}"
                );
            }
        }
    }
}

#[test]
fn a_secret_door_is_drawn_as_the_wall_that_could_stand_there() {
    let level = hall(r#"{"x": 0, "y": 0, "side": "east", "width": 2, "kind": "secret"}"#);
    assert_eq!(level.grid().doors()[0].kind, DoorKind::Secret);
    let close = |y| Edit::Close(CellRef::new(0, y, 0), Side::East);
    let walled = level.edited(&[close(0), close(1)]).unwrap();
    let config = Config::default()
        .door_width(Some(1.0))
        .door_height(Some(2.0))
        .frame(Frame::Unity);
    let options = MeshOptions::default().uv_scale(0.3);
    let door = Mesh::door(level.grid(), &config, &options, 0).unwrap();
    let [open, wall] =
        [&level, &walled].map(|it| Mesh::new(it.grid(), &config, None, &options).unwrap());
    assert_eq!(door.surfaces()[0].kind, SurfaceKind::Wall);
    assert!(
        open.surfaces()
            .iter()
            .all(|it| it.kind != SurfaceKind::DoorFrame)
    );
    let vertex = |mesh: &Mesh, at: usize| {
        (
            mesh.positions()[at],
            mesh.normals()[at],
            mesh.uvs()[at],
            mesh.tangents()[at],
        )
    };
    let faces =
        Vec::from_iter((0..door.positions().len()).filter(|&at| door.normals()[at].x != 0.0));
    assert_eq!(faces.len(), 8);
    for at in faces {
        assert!((0..wall.positions().len()).any(|other| vertex(&wall, other) == vertex(&door, at)));
    }
}

#[test]
fn each_part_of_a_frame_is_in_one_chunk() {
    for number in 0..30 {
        let Case {
            level,
            config,
            curves,
            ..
        } = Case::new(number);
        let (grid, curves, options) = (level.grid(), curves.as_ref(), MeshOptions::default());
        let measure = |mesh: Mesh| {
            [SurfaceKind::Wall, SurfaceKind::DoorFrame].map(|it| area(&triangles(&mesh, &[it])))
        };
        let mut left = measure(Mesh::new(grid, &config, curves, &options.chunk_size(2)).unwrap());
        assert!(
            (measure(Mesh::new(grid, &config, curves, &options).unwrap())[1] - left[1]).abs()
                < 1e-6
        );
        for chunk in 0..Chunks::new(grid.size(), 2).unwrap().count() {
            let part =
                measure(Mesh::chunk(grid, &config, curves, &options.chunk_size(2), chunk).unwrap());
            left = [left[0] - part[0], left[1] - part[1]];
        }
        assert!(left.iter().all(|it| it.abs() < 1e-6), "case {number}");
    }
}

#[test]
fn only_dirty_chunks_change_after_digging_and_filling() {
    let mut spared = 0;
    for number in 0..150 {
        let Case {
            level,
            config,
            curves,
            mut dice,
        } = Case::new(number);
        let (size, curves) = (level.grid().size(), curves.as_ref());
        let edits = Vec::from_iter((0..2).map(|_| {
            let (at, side) = (
                size.cell_at(dice.below(size.cell_count())).unwrap(),
                dice.pick(&Side::ALL),
            );
            dice.pick(&[
                Edit::Open(at, side),
                Edit::Close(at, side),
                Edit::Dig(at),
                Edit::Fill(at),
            ])
        }));
        let Ok(edited) = level.edited(&edits) else {
            continue;
        };
        let chunk_size = 1 + dice.below(3) as i32;
        let options = MeshOptions::default()
            .chunk_size(chunk_size)
            .ceilings(number % 2 == 0);
        let agent = NavMeshOptions::default()
            .agent_radius(0.25)
            .chunk_size(chunk_size);
        let dirty = edited
            .grid()
            .changed_chunks(level.grid(), &config, curves, &options)
            .unwrap();
        let (chunks, mut nearest) = (Chunks::new(size, chunk_size).unwrap(), Vec::new());
        let CellRef { x, y, layer } = edits[0].cell();
        let mut cells = Vec::from_iter((0..).map_while(|index| size.cell_at(index)));
        cells.sort_by_key(|at| (at.x - x).abs() + (at.y - y).abs() + 3 * (at.layer - layer).abs());
        for chunk in cells.into_iter().map(|at| chunks.of_cell(at).unwrap()) {
            if !dirty.contains(&chunk) && !nearest.contains(&chunk) {
                nearest.push(chunk);
            }
        }
        for &chunk in nearest.iter().take(12) {
            let [old, new] = [&level, &edited].map(|level| {
                let grid = level.grid();
                let navigation = NavMesh::chunk(grid, &config, curves, &agent, chunk).unwrap();
                // A door's number falls when an earlier one goes.
                let gates = navigation
                    .gates()
                    .iter()
                    .map(|it| (grid.doors()[it.door as usize], it.polygon));
                (
                    Mesh::chunk(grid, &config, curves, &options, chunk).unwrap(),
                    Colliders::chunk(grid, &config, curves, &options, chunk).unwrap(),
                    (
                        navigation.vertices().to_vec(),
                        navigation.indices().to_vec(),
                        Vec::from_iter(gates),
                    ),
                )
            });
            let same = [old.0 == new.0, old.1 == new.1, old.2 == new.2];
            assert_eq!(same, [true; 3], "case {number}, chunk {chunk}, {edits:?}");
            spared += 1;
        }
    }
    assert!(spared > 500, "{spared}");
}
