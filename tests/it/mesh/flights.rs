//! Straight flights: walked, looked at and navigated.

use std::collections::{BTreeMap, BTreeSet};

use seeded_maze::{
    CellRef, Colliders, Curves, ErrorKind, Frame, Mesh, MeshOptions, NavMesh, NavMeshOptions,
    Route, SurfaceKind, Vec3,
};

use super::levels::{case, human, level};
use super::probe::*;

const UP: Point = [0.0, 1.0, 0.0];
const DOWN: Point = [0.0, -1.0, 0.0];

/// Two flights on the rim, side by side, which lead down in opposite directions.
const TWINS: &str = r#"{"floors": [["b##f", "e##f"], ["f##b", "f##e"]], "connectors": [
    {"kind": "stair", "from": {"x": 0, "y": 0, "layer": 0}, "to": {"x": 3, "y": 0, "layer": 1}, "length": 2},
    {"kind": "stair", "from": {"x": 3, "y": 1, "layer": 0}, "to": {"x": 0, "y": 1, "layer": 1}, "length": 2}]}"#;

fn vec3([x, y, z]: Point) -> Vec3 {
    Vec3::new(x as f32, y as f32, z as f32)
}

#[test]
fn a_capsule_walks_every_flight_and_the_solution() {
    for case in (0..12).map(case) {
        let (grid, name) = (case.grid(), &case.name);
        let colliders = Colliders::new(grid, &case.config, case.curves.as_ref(), &case.options);
        let solid = collider_triangles(&colliders.unwrap());
        let mut paths = vec![grid.solution(&Route::default()).unwrap()];
        paths.extend(case.flights().map(|(_, it, _)| vec![it.to, it.from]));
        assert!(paths.len() > 2, "{name}");
        for path in paths {
            let line: Vec<_> = grid
                .waypoints(&case.config, &path)
                .unwrap()
                .into_iter()
                .map(point)
                .collect();
            for (index, pair) in line.windows(2).enumerate() {
                let is_fall = |it: &[Point]| (it[0][0], it[0][2]) == (it[1][0], it[1][2]);
                let is_in_air = line[index..].windows(2).take(2).any(is_fall);
                let run = sub(pair[1], pair[0]);
                let around = near(&solid, along(pair[0], run, 0.5), length(run) / 2.0 + 2.0);
                for step in 0..8 {
                    let feet = along(pair[0], run, f64::from(step) / 8.0);
                    let clearance = |up| {
                        let at = along(feet, UP, up);
                        around.iter().map(|it| distance(it, at)).fold(9.0, f64::min)
                    };
                    assert!(
                        is_in_air || clearance(0.0) < 1e-4,
                        "no ground at {feet:?}: {name}"
                    );
                    for up in [0.56, 1.05, 1.56] {
                        assert!(clearance(up) > 0.399, "stuck at {feet:?}: {name}");
                    }
                }
            }
        }
    }
}

#[test]
fn steps_follow_the_ramp_in_a_closed_stairwell() {
    for case in (0..12).map(case) {
        let (grid, name) = (case.grid(), &case.name);
        let mesh = Mesh::new(
            grid,
            &case.config,
            case.curves.as_ref(),
            &case.options.ceilings(true),
        );
        let all = triangles(&mesh.unwrap(), &SurfaceKind::ALL);
        let half_width = f64::from(case.config.cell_size - case.config.wall_thickness) / 2.0;
        for (index, _, side) in case.flights() {
            let path = grid.connector_path(&case.config, index).unwrap();
            let (top, bottom) = (point(path[1]), point(path[2]));
            let (x, y) = side.offset();
            let right = [-f64::from(y), 0.0, f64::from(x)];
            let around = near(&all, top, 10.0);
            for sample in 0..24 {
                let feet = along(top, sub(bottom, top), 0.15 + 0.7 * random("along", sample));
                let [ground, _] = cast(&around, along(feet, UP, 1.0), DOWN);
                assert!(
                    (0.8..=1.0001).contains(&ground),
                    "{ground} at {feet:?}: {name}"
                );
                let [ceiling, _] = cast(&around, along(feet, UP, 0.3), UP);
                assert!(
                    (feet[1] + 0.3 + ceiling - top[1] - 3.0).abs() < 1e-4,
                    "{feet:?}: {name}"
                );
                // At any height, the slab's too, there is one face on each side.
                let slab = (bottom[1] + 3.0 + top[1]) / 2.0 + 1e-3;
                for up in [feet[1] + 0.3, slab, top[1] + 2.9] {
                    for sign in [-1.0, 1.0] {
                        let (eye, way) = ([feet[0], up, feet[2]], along([0.0; 3], right, sign));
                        let hits = around.iter().filter_map(|it| hit(it, eye, way));
                        let hits: Vec<_> = hits.filter(|&it| it < half_width + 0.01).collect();
                        assert!(
                            hits.len() == 1 && hits[0] > half_width - 1e-4,
                            "{hits:?} from {eye:?}: {name}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn flights_join_the_floors_of_the_navigation_mesh_by_whole_edges() {
    for (number, case) in (0..32).map(case).enumerate() {
        let (grid, name) = (case.grid(), &case.name);
        let config = case.config.frame([Frame::Gltf, Frame::Godot][number % 2]);
        let options = NavMeshOptions::default().agent_radius(0.4);
        let mesh = NavMesh::new(grid, &config, case.curves.as_ref(), &options).unwrap();
        assert_eq!(
            mesh.links().len() + case.flights().count(),
            grid.connectors().len()
        );
        assert_eq!(mesh.link_paths().len(), mesh.links().len());
        let colliders = Colliders::new(grid, &case.config, case.curves.as_ref(), &case.options);
        let solid = collider_triangles(&colliders.unwrap());

        let (mut owners, mut slopes) = (BTreeMap::new(), 0);
        let edges = |polygon: usize| {
            let ids = mesh.indices_of(&mesh.polygons()[polygon]);
            (0..ids.len()).map(move |it| (ids[it], ids[(it + 1) % ids.len()]))
        };
        let at = |id: u32| point(mesh.vertices()[id as usize]);
        for (index, polygon) in mesh.polygons().iter().enumerate() {
            edges(index).for_each(|edge| assert_eq!(owners.insert(edge, index), None));
            let corners = [0, 1, 2].map(|it| at(mesh.indices_of(polygon)[it]));
            assert_eq!(normal(&corners)[1] > 0.0, number % 2 == 0);
            if corners[0][1] != corners[2][1] {
                slopes += 1;
                for (from, to) in edges(index) {
                    assert!(length(sub(at(from), at(to))) > 0.19, "{name}");
                    let [ground, _] = cast(
                        &solid,
                        along(
                            along(at(from), sub(at(to), at(from)), 0.4),
                            [1e-5, 1.0, 1e-5],
                            1.0,
                        ),
                        DOWN,
                    );
                    assert!((ground - 1.0).abs() < 1e-3, "{ground}: {name}");
                }
            }
        }
        assert_eq!(slopes, case.flights().count());
        let (mut seen, mut open) = (BTreeSet::from([0]), vec![0]);
        while let Some(polygon) = open.pop() {
            let neighbours = edges(polygon).filter_map(|(from, to)| owners.get(&(to, from)));
            open.extend(neighbours.filter(|&&it| seen.insert(it)));
        }
        assert_eq!(seen.len(), mesh.polygons().len(), "{name}");
    }
}

#[test]
fn someone_on_a_flight_has_a_cell_and_sees_both_of_its_ends() {
    for case in (0..24).map(case) {
        let (grid, config) = (case.grid(), &case.config);
        let curves = case
            .curves
            .map(|it| Curves::new(grid, config, &it).unwrap());
        let sees = |from: Point, to: Point| {
            let [from, to] = [from, to].map(|it| vec3(along(it, UP, 1.6)));
            match &curves {
                Some(curves) => curves.line_of_sight(from, to).unwrap(),
                None => grid.line_of_sight(config, from, to).unwrap(),
            }
        };
        for (index, flight, side) in case.flights() {
            let path = grid.connector_path(config, index).unwrap();
            let (top, bottom) = (point(path[1]), point(path[2]));
            for (share, end) in [(0.15, flight.from), (0.4, flight.from), (0.7, flight.to)] {
                let feet = along(top, sub(bottom, top), share);
                assert_eq!(grid.world_to_cell(config, vec3(feet)).unwrap(), end);
                assert!(sees(feet, case.center(flight.from)) && sees(case.center(flight.to), feet));
                let beside = flight.from.step(side).step(side.turned(1));
                assert!(!grid.is_walkable(beside) || !sees(feet, case.center(beside)));
            }
        }
    }
}

#[test]
fn flights_that_touch_have_a_wall_between_them() {
    let (twins, config) = (level(TWINS), human(2.0));
    let rows = |layer| {
        let tiles = twins.grid().tiles(layer).unwrap();
        let row = |y| {
            (0..9)
                .map(|x| if tiles.is_solid(x, y) { '#' } else { '.' })
                .collect::<String>()
        };
        [1, 2, 3].map(row)
    };
    assert_eq!(rows(0), ["#.....#.#", "#.#######", "#.#.....#"]);
    assert_eq!(rows(1), ["#.#.....#", "#######.#", "#.....#.#"]);
    let mesh = Mesh::new(twins.grid(), &config, None, &MeshOptions::default()).unwrap();
    let all = triangles(&mesh, &SurfaceKind::ALL);
    for (up, south) in [(1.0, 1.0), (-0.1, 1.0), (-0.5, 1.0), (-0.1, -1.0)] {
        let [front, back] = cast(&all, [-0.3, up, -2.0], [0.0, 0.0, south]);
        assert!((front - 0.9).abs() < 1e-5 && back > front);
    }
    assert!(
        twins
            .grid()
            .standing_place(&config, CellRef::new(1, 0, 0))
            .is_err()
    );
}

#[test]
fn a_flight_that_does_not_fit_is_refused_with_what_would() {
    let (twins, walker) = (
        level(TWINS),
        MeshOptions::default().walker_radius(Some(0.4)),
    );
    for (config, height, advice) in [
        (
            human(1.2),
            1.8,
            "rise 3.2 in 2.4, which is steeper than 44 degrees: use a stairLength of 3",
        ),
        (
            human(2.0),
            2.75,
            "2.92 of headroom, but the walker needs 2.974 on its slope: use a stairLength of 3",
        ),
        (human(2.0), 3.1, "use higher walls"),
        (human(2.0).wall_thickness(1.2), 1.8, "would be 0.8 wide"),
    ] {
        let options = walker.walker_height(Some(height));
        let error = twins.grid().check_stairs(&config, &options).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::DoesNotFit);
        assert!(error.message().contains(advice), "{error}");
        assert_eq!(
            Mesh::new(twins.grid(), &config, None, &options).unwrap_err(),
            error
        );
    }
    let agent = NavMeshOptions::default().agent_radius(0.4);
    let error = NavMesh::new(twins.grid(), &human(1.2), None, &agent).unwrap_err();
    assert!(error.message().contains("stairLength of 3"), "{error}");

    let holed = level(r#"{"seed": 1, "width": 9, "height": 9, "layers": 2, "stairLength": 2}"#);
    NavMesh::new(holed.grid(), &human(3.0), None, &agent).unwrap();
    let error = NavMesh::new(holed.grid(), &human(2.0), None, &agent).unwrap_err();
    assert!(error.message().contains("connectorKinds"), "{error}");

    let spiral = level(r#"{"seed": 1, "width": 9, "height": 9, "layers": 2}"#);
    let error = NavMesh::new(spiral.grid(), &human(3.0), None, &agent).unwrap_err();
    assert!(error.message().ends_with("stairLength"), "{error}");
}
