//! Hollow rock, floors with no margin, and thick walls.

use seeded_maze::{
    CellRef, Chunks, Colliders, Config, CurveOptions, Curves, ErrorKind, Geometry, Layout, Mesh,
    MeshOptions, NavMesh, NavMeshOptions, Side, SurfaceKind, SvgOptions, Vec3, WallEdit,
};

use super::levels::{Case, case, human, level};
use super::probe::*;

const DOWN: Point = [0.0, -1.0, 0.0];

fn build(case: &Case, options: &MeshOptions) -> Mesh {
    Mesh::new(case.grid(), &case.config, case.curves.as_ref(), options).unwrap()
}

#[test]
fn no_ray_escapes_from_inside_or_meets_the_back_of_a_face() {
    for case in (0..24).map(case) {
        let all = triangles(
            &build(&case, &case.options.ceilings(true)),
            &SurfaceKind::ALL,
        );
        let floor_cells = case.cells().filter(|&it| case.grid().is_walkable(it));
        for (number, cell) in floor_cells.enumerate().step_by(7) {
            let eye = along(case.center(cell), [0.0, 1.0, 0.0], 1.5);
            for ray in 0..2 {
                let way = ["x", "y", "z"].map(|axis| random(axis, 2 * number + ray) - 0.5);
                let [front, back] = cast(&all, eye, way);
                assert!(
                    front.is_finite() && front < back + 1e-6,
                    "{eye:?} {way:?}: {}",
                    case.name
                );
            }
        }
    }
}

#[test]
fn the_floor_ends_with_the_outer_face_of_the_walls() {
    let (mut inside, mut outside) = (0, 0);
    for case in (0..48).map(case).filter(|it| !it.has_margin) {
        let (grid, size) = (case.grid(), f64::from(case.config.cell_size));
        let mesh = build(&case, &case.options);
        let colliders =
            Colliders::new(grid, &case.config, case.curves.as_ref(), &case.options).unwrap();
        let (walls, solid) = (
            triangles(&mesh, &[SurfaceKind::Wall]),
            collider_triangles(&colliders),
        );
        let floors = triangles(&mesh, &[SurfaceKind::Floor]);
        let is_void = |at: CellRef| {
            (grid.cell(at)).is_none_or(|it| case.is_hollow && it.is_solid() && !it.has_connector())
        };
        let plain =
            |at: &CellRef| grid.is_walkable(*at) && !grid.cell(*at).unwrap().has_connector();
        for (number, cell) in case.cells().filter(plain).enumerate().step_by(4) {
            let center = case.center(cell);
            let [walls, floors, solid] =
                [&walls, &floors, &solid].map(|it| near(it, center, 1.5 * size));
            let (floors, solid) = (level_at(&floors, center[1]), level_at(&solid, center[1]));
            for side in Side::ALL.into_iter().filter(|&it| is_void(cell.step(it))) {
                let (x, y) = side.offset();
                let (out, aside) = (
                    [f64::from(x), 0.0, f64::from(y)],
                    [f64::from(y), 0.0, f64::from(x)],
                );
                let from = along(center, aside, (random("aside", number) - 0.5) * 0.3 * size);
                let [inner, outer] = cast(&walls, along(from, DOWN, -1.0), out);
                assert!(
                    inner < outer && outer < size,
                    "{cell} {side}: {}",
                    case.name
                );
                for distance in [0.01, inner, outer - 0.002] {
                    let at = along(from, out, distance);
                    assert_eq!(cover(&floors, at), 1, "{cell} {side}: {}", case.name);
                    assert!(cover(&solid, at) > 0, "{cell} {side}: {}", case.name);
                    inside += 1;
                }
                let beyond = along(from, out, outer + 0.002);
                assert_eq!(cover(&floors, beyond), 0, "{cell} {side}: {}", case.name);
                // With no slab, the walls and ceiling below reach this height.
                if case.config.layer_height != Some(3.0) {
                    assert_eq!(cover(&solid, beyond), 0, "{cell} {side}: {}", case.name);
                    outside += 1;
                }
            }
        }
    }
    assert!(inside > 900 && outside > 200, "{inside} {outside}");
}

#[test]
fn rock_is_a_block_or_nothing_at_all() {
    let mut counts = [0; 2];
    for case in (0..32).map(case) {
        let all = triangles(
            &build(&case, &case.options.ceilings(true)),
            &SurfaceKind::ALL,
        );
        let is_rock = |&at: &CellRef| {
            case.grid()
                .cell(at)
                .is_some_and(|it| it.is_solid() && !it.has_connector())
        };
        for cell in case
            .cells()
            .filter(is_rock)
            .filter(|it| it.layer == 0)
            .step_by(2)
        {
            let [top, _] = cast(&all, along(case.center(cell), [0.01, 4.0, 0.02], 1.0), DOWN);
            assert_eq!(top > 3.999, case.is_hollow, "{cell}: {}", case.name);
            counts[usize::from(case.is_hollow)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn sight_and_colliders_agree_on_the_walls() {
    for case in (0..32).map(case) {
        let (grid, config) = (case.grid(), &case.config);
        let curves = case
            .curves
            .map(|it| Curves::new(grid, config, &it).unwrap());
        let solid = collider_triangles(
            &Colliders::new(grid, config, case.curves.as_ref(), &case.options).unwrap(),
        );
        for (number, cell) in case
            .cells()
            .filter(|&it| grid.is_walkable(it))
            .enumerate()
            .step_by(9)
        {
            let eye = along(case.center(cell), DOWN, -2.9);
            let angle = random("angle", number) * std::f64::consts::TAU;
            let way = [angle.cos(), 0.0, angle.sin()];
            let [reach, _] = cast(&solid, eye, way);
            let sees = |distance| {
                let [from, to] = [eye, along(eye, way, distance)]
                    .map(|[x, y, z]| Vec3::new(x as f32, y as f32 - 1.0, z as f32));
                curves.as_ref().map_or_else(
                    || grid.line_of_sight(config, from, to),
                    |it| it.line_of_sight(from, to),
                )
            };
            // A ray that grazes a wall may go far on a small difference, and sight ignores ramps.
            let target = along(eye, way, reach);
            let around = near(&solid, target, 0.01);
            let is_head_on = |it: &Triangle| dot(normal(it), way).abs() > 0.8 * length(normal(it));
            if reach < f64::from(config.cell_size) * 0.7 && around.iter().all(is_head_on) {
                assert_eq!(
                    (sees(reach - 0.15), sees(reach + 0.1)),
                    (Ok(true), Ok(false)),
                    "{cell}: {}",
                    case.name
                );
            }
        }
    }
}

#[test]
fn chunks_make_up_the_whole_and_only_dirty_ones_change() {
    for (number, case) in (0..32).map(case).enumerate() {
        let (grid, curves) = (case.grid(), case.curves.as_ref());
        let options = case.options.chunk_size(2 + number as i32 % 2);
        let whole = build(&case, &options);
        let floor: Vec<_> = case.cells().filter(|&it| grid.is_walkable(it)).collect();
        let walls = floor
            .iter()
            .flat_map(|&cell| Side::ALL.map(|side| (cell, side)));
        let walls: Vec<_> = walls
            .filter(|&(cell, side)| grid.cell(cell.step(side)).is_none_or(|it| !it.is_solid()))
            .collect();
        let (cell, side) = walls[(random("wall", number) * walls.len() as f64) as usize];
        let edits = [WallEdit::new(
            cell,
            side,
            grid.cell(cell).unwrap().walls().contains(side),
        )];
        let edited = case.level.edited(&edits.map(Into::into)).unwrap();
        let dirty = edited
            .grid()
            .dirty_chunks(curves, &options, &edits)
            .unwrap();
        let mut positions = Vec::new();
        for chunk in 0..Chunks::new(grid.size(), options.chunk_size)
            .unwrap()
            .count()
        {
            let [before, after] = [grid, edited.grid()].map(|grid| {
                let mesh = Mesh::chunk(grid, &case.config, curves, &options, chunk).unwrap();
                (
                    mesh,
                    Colliders::chunk(grid, &case.config, curves, &options, chunk).unwrap(),
                )
            });
            assert!(
                before == after || dirty.contains(&chunk),
                "{chunk}: {}",
                case.name
            );
            positions.extend_from_slice(before.0.positions());
        }
        assert!(positions == whole.positions(), "{}", case.name);
    }
}

#[test]
fn spirals_and_holes_pierce_hollow_floors_and_need_thin_walls() {
    let tower = level(r#"{"seed": 2, "width": 7, "height": 7, "layers": 3, "sparseness": 800}"#);
    let (grid, options) = (tower.grid(), MeshOptions::default().ceilings(true));
    let colliders = Colliders::new(grid, &human(5.0), Some(&CurveOptions::default()), &options);
    let solid = collider_triangles(&colliders.unwrap());
    for index in 0..grid.connectors().len() {
        for pair in grid.connector_path(&human(5.0), index).unwrap().windows(2) {
            let (head, run) = (
                along(point(pair[0]), DOWN, -1.0),
                sub(point(pair[1]), point(pair[0])),
            );
            assert!(cast(&solid, head, run).iter().all(|&it| it > 1.0));
        }
    }
    let error = Mesh::new(grid, &human(2.0).wall_thickness(1.2), None, &options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::DoesNotFit);
    assert!(error.message().contains("use a cell size of"), "{error}");
}

#[test]
fn with_no_margin_an_exit_ends_flush_with_the_wall() {
    let maze = level(r#"{"seed": "exits", "width": 7, "height": 7}"#);
    for curves in [None, Some(CurveOptions::default())] {
        for (margin, reach) in [(None, 12.0), (Some(false), 10.6)] {
            let options = MeshOptions::default().floor_margin(margin);
            let colliders = Colliders::new(maze.grid(), &human(3.0), curves.as_ref(), &options);
            let floor = level_at(&collider_triangles(&colliders.unwrap()), 0.0);
            for [x, z] in [[1.0, 1e-3], [-1.0, 1e-3], [1e-3, 1.0], [1e-3, -1.0]] {
                let covers = |distance| cover(&floor, along([0.0; 3], [x, 0.0, z], distance)) > 0;
                assert!(covers(10.4) && covers(reach - 0.01) && !covers(reach + 0.01));
            }
        }
    }
}

#[test]
fn straight_walls_may_be_thicker_than_corridors() {
    let maze = Layout::generate(7, 7, "thick").unwrap();
    let (grid, options) = (maze.grid(), MeshOptions::default());
    for thickness in [1.0, 1.2, 1.9] {
        let config: Config = human(2.0).wall_thickness(thickness);
        let mesh = Mesh::new(grid, &config, None, &options).unwrap();
        let walls = triangles(&mesh, &[SurfaceKind::Wall]);
        let tops = level_at(&walls, 3.0);
        let solid = level_at(
            &collider_triangles(&Colliders::new(grid, &config, None, &options).unwrap()),
            3.0,
        );
        let boxes = Geometry::new(&maze, &config).unwrap();
        for sample in 0..400 {
            let [x, z] = ["x", "z"].map(|axis| 13.9 * (random(axis, sample) - 0.5));
            let holds =
                |[low, high]: [Point; 2]| low[0] < x && x < high[0] && low[2] < z && z < high[2];
            let is_wall = boxes.walls().iter().map(extremes).any(holds);
            assert_eq!(cover(&tops, [x, 3.0, z]), usize::from(is_wall));
            assert_eq!(cover(&solid, [x, 3.0, z]) > 0, is_wall);
            let [from, to] = [0.0, 1e-4].map(|it| Vec3::new((x + it) as f32, 1.0, z as f32));
            assert_eq!(grid.line_of_sight(&config, from, to), Ok(!is_wall));
        }
        grid.to_svg(&SvgOptions::default().config(config)).unwrap();
        let agent = NavMeshOptions::default().agent_radius(0.45);
        assert_eq!(
            NavMesh::new(grid, &config, None, &agent).is_ok(),
            thickness < 1.1
        );
        let error = Mesh::new(grid, &config, Some(&CurveOptions::default()), &options).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
        assert!(error.message().contains("use thinner or straight walls"));
    }
}
