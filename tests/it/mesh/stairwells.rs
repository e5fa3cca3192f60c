//! Connectors that take several cells: spirals, holes, wide flights, and those that a game brings.

use std::collections::{BTreeMap, BTreeSet};

use seeded_maze::{
    Area, CellRef, Chunks, Colliders, Config, ConnectorKind, Edit, ErrorKind, Frame, Level, Mesh,
    MeshOptions, NavMesh, NavMeshOptions, Side, SurfaceKind, Vec3, draw_below,
};
use serde_json::{Value, json};

use super::levels::human;
use super::probe::*;
use super::wall_styles;
use crate::support::{assert_comes_back, assert_refused};

const UP: Point = [0.0, 1.0, 0.0];
const DOWN: Point = [0.0, -1.0, 0.0];
const SIDE: i32 = 19;

/// Three open floors, and the connectors that are put into them.
#[derive(Clone, Default)]
struct Hall {
    rock: Vec<Area>,
    connectors: Vec<Value>,
}

fn below(at: CellRef) -> CellRef {
    CellRef::new(at.x, at.y, at.layer + 1)
}

fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area::new(CellRef::new(x, y, 0), width, height)
}

fn far(from: CellRef, side: Side, cells: i32) -> CellRef {
    (0..cells).fold(from, |at, _| at.step(side))
}

fn spanned(first: CellRef, last: CellRef) -> Area {
    let corner = CellRef::new(first.x.min(last.x), first.y.min(last.y), first.layer);
    let [width, height] = [first.x - last.x, first.y - last.y].map(|it| it.abs() + 1);
    Area::new(corner, width, height)
}

impl Hall {
    fn add(mut self, kind: &str, area: Area, [from, to]: [CellRef; 2], custom: bool) -> Self {
        let cell = |at: CellRef| json!({"x": at.x, "y": at.y, "layer": at.layer});
        self.rock.push(area);
        if kind == "stair" {
            (self.rock).push(Area::new(below(area.corner()), area.width, area.height));
        }
        self.connectors.push(json!({"kind": kind, "from": cell(from), "to": cell(to), "stairwell":
            {"x": area.x, "y": area.y, "width": area.width, "height": area.height, "custom": custom}}));
        self
    }

    fn spiral(self, area: Area, end: CellRef) -> Self {
        self.add("stair", area, [end, below(end)], false)
    }

    fn document(&self) -> String {
        let is_floor = |at: CellRef| {
            (0..SIDE).contains(&at.x)
                && (0..SIDE).contains(&at.y)
                && !self.rock.iter().any(|it| it.contains(at))
        };
        let digit = |at: CellRef| {
            let walls = Side::ALL.into_iter().filter(|&it| !is_floor(at.step(it)));
            match is_floor(at) {
                true => format!("{:x}", walls.map(|it| it as u32).sum::<u32>()),
                false => "#".to_owned(),
            }
        };
        let row = |y, layer| String::from_iter((0..SIDE).map(|x| digit(CellRef::new(x, y, layer))));
        let floors = [0, 1, 2].map(|layer| Vec::from_iter((0..SIDE).map(|y| row(y, layer))));
        json!({"floors": floors, "connectors": self.connectors}).to_string()
    }

    fn level(&self) -> Level {
        Level::from_json(self.document()).unwrap()
    }
}

/// Two spirals in one column, a hole, a wide flight and a custom stair, each turned at random.
pub fn furnished(number: u64) -> Level {
    let pick = |label: &str, bound| draw_below("stairwells", label, number, bound).unwrap() as i32;
    let inwards = Side::ALL[number as usize % 4];
    let (cells, along) = (
        3 + pick("size", 2),
        inwards.turned(1 + number as usize / 4 % 2 * 2),
    );
    let mut hall = Hall::default();
    for layer in 0..2 {
        let landing = CellRef::new(4, 4, layer);
        let opposite = far(far(landing, inwards, cells - 1), along, cells - 1);
        hall = hall.spiral(spanned(landing, opposite), landing.step(inwards.opposite()));
    }

    let hole = area(12, 2, 2 + pick("hole", 2), 3);
    let ends = [CellRef::new(11, 3, 0), below(hole.middle())];
    hall = hall.add(
        ["drop", "jump"][pick("kind", 2) as usize],
        hole,
        ends,
        false,
    );

    let down = Side::ALL[pick("down", 4) as usize];
    let top = far(CellRef::new(4, 13, 0), down.opposite(), 3);
    let first = far(top.step(down), down.turned(3), 1 + pick("left", 2));
    let last = far(far(top, down, 4), down.turned(1), 1);
    let ends = [top, below(far(top, down, 5))];
    hall = hall.add("stair", spanned(first, last), ends, false);

    let ends = [CellRef::new(11, 13, 0), CellRef::new(16, 13, 1)];
    hall = hall.add("stair", area(12, 12, 4, 3), ends, true);
    // Rock beside the hole and the custom stair, and across a part of the flight's mouth.
    let blocked = far(top, down.turned(3), 2);
    (hall.rock).extend([
        area(12, 1, 2, 1),
        area(12, 15, 3, 1),
        spanned(blocked, blocked),
    ]);
    hall.level()
}

const CUSTOM: usize = 4;

fn person() -> MeshOptions {
    let options = MeshOptions::default().ceilings(true);
    options.walker_height(Some(1.8)).walker_radius(Some(0.35))
}

fn config(number: u64) -> Config {
    human(1.0).hollow_rock(Some(number % 3 == 1))
}

fn solid(level: &Level, number: u64) -> Vec<Triangle> {
    let curves = wall_styles()[number as usize % 2];
    let colliders = Colliders::new(level.grid(), &config(number), curves.as_ref(), &person());
    collider_triangles(&colliders.unwrap())
}

#[test]
fn a_capsule_passes_through_each_and_has_ground_wherever_it_is_built() {
    for number in 0..8 {
        let (level, config) = (furnished(number), config(number));
        let (grid, solid) = (level.grid(), solid(&level, number));
        for (index, ends) in grid.connectors().iter().enumerate() {
            let line = grid.waypoints(&config, &[ends.from, ends.to]).unwrap();
            assert_eq!(line, grid.connector_path(&config, index).unwrap());
            let line = Vec::from_iter(line.into_iter().map(point));
            for (step, pair) in line.windows(2).enumerate() {
                let run = sub(pair[1], pair[0]);
                let around = near(&solid, along(pair[0], run, 0.5), length(run) / 2.0 + 2.5);
                let is_in_air = match ends.kind {
                    ConnectorKind::Stair => index == CUSTOM && step == 1,
                    _ => step < 2,
                };
                for eighth in 1..8 {
                    let feet = along(pair[0], run, f64::from(eighth) / 8.0);
                    let clearance = |up| {
                        let at = along(feet, UP, up);
                        around.iter().map(|it| distance(it, at)).fold(9.0, f64::min)
                    };
                    let name = format!("at {feet:?} of connector {index} in hall {number}");
                    assert!(is_in_air || clearance(0.0) < 1e-4, "no ground {name}");
                    assert!(
                        !is_in_air || eighth != 7 || clearance(0.0) > 0.1,
                        "built {name}"
                    );
                    for up in [0.5, 1.0, 1.55] {
                        assert!(clearance(up) > 0.349, "stuck {name}");
                    }
                }
            }
        }
    }
}

#[test]
fn floors_are_cut_only_there_and_no_ray_leaves_the_hall() {
    for number in 0..6 {
        let (level, config) = (furnished(number), config(number));
        let (grid, curves) = (level.grid(), wall_styles()[number as usize % 2]);
        let options = person().chunk_size(5);
        let mesh = Mesh::new(grid, &config, curves.as_ref(), &options).unwrap();
        let seen = triangles(&mesh, &SurfaceKind::ALL);
        let top = level_at(&triangles(&mesh, &[SurfaceKind::Floor]), 0.0);
        for (x, y) in (0..SIDE * SIDE).map(|it| (it % SIDE, it / SIDE)) {
            let cell = CellRef::new(x, y, 0);
            let at = [
                f64::from(x - SIDE / 2) + 0.13,
                0.0,
                f64::from(y - SIDE / 2) + 0.21,
            ];
            if grid.stairwells().iter().any(|it| it.area.contains(cell)) {
                assert_eq!(cover(&top, at), 0, "{cell}");
            } else if grid.is_walkable(cell) {
                assert_eq!(cover(&top, at), 1, "{cell}");
            }
        }
        for index in 0..grid.connectors().len() {
            let line = grid.connector_path(&config, index).unwrap();
            for sample in 0..60 {
                let eye = along(point(line[sample % line.len()]), UP, 1.4);
                let way = ["x", "y", "z"].map(|axis| random(axis, sample + 60 * index) - 0.5);
                let [front, back] = cast(&seen, eye, way);
                let is_closed = front.is_finite() && front <= back + 1e-6;
                assert!(is_closed, "{way:?} from {eye:?} in hall {number}");
            }
        }
    }
}

#[test]
fn the_navigation_mesh_goes_round_each_and_joins_its_ends() {
    for number in 0..8 {
        let level = furnished(number);
        let (grid, solid) = (level.grid(), solid(&level, 0));
        let frame = [Frame::Gltf, Frame::Godot][number as usize % 2];
        let agent = NavMeshOptions::default().agent_radius(0.35);
        let mesh = NavMesh::new(grid, &human(1.0).frame(frame), None, &agent).unwrap();
        let at = |id: u32| point(mesh.vertices()[id as usize]);
        let edges = |polygon: usize| {
            let ids = mesh.indices_of(&mesh.polygons()[polygon]);
            (0..ids.len()).map(move |it| (ids[it], ids[(it + 1) % ids.len()]))
        };
        let (mut owners, mut faces) = (BTreeMap::new(), Vec::new());
        for (index, polygon) in mesh.polygons().iter().enumerate() {
            edges(index).for_each(|edge| assert_eq!(owners.insert(edge, index), None));
            let corners = Vec::from_iter(mesh.indices_of(polygon).iter().map(|&id| at(id)));
            let up = normal(&[corners[0], corners[1], corners[2]])[1];
            assert!(up != 0.0 && (up > 0.0) == (frame == Frame::Gltf));
            let fan = corners[1..].windows(2).map(|it| [corners[0], it[0], it[1]]);
            faces.extend(fan.filter(|it| length(normal(it)) > 1e-6));
            for corner in corners {
                let eye = along(corner, [1e-5, 1.0, 1e-5], 1.0);
                let around = near(&solid, eye, 1.1);
                assert!(
                    (cast(&around, eye, DOWN)[0] - 1.0).abs() < 1e-3,
                    "{corner:?}"
                );
                assert!(
                    around.iter().all(|it| distance(it, eye) > 0.349),
                    "{corner:?}"
                );
            }
        }
        let (mut seen, mut open) = (BTreeSet::from([0]), vec![0]);
        while let Some(polygon) = open.pop() {
            let neighbours = edges(polygon).filter_map(|(from, to)| owners.get(&(to, from)));
            open.extend(neighbours.filter(|&&it| seen.insert(it)));
        }
        let joined = mesh.polygons().iter().filter(|it| it.layer < 2);
        assert_eq!(seen.len(), joined.count(), "the flight joins two floors");

        let linked = Vec::from_iter(mesh.link_paths().iter().map(|it| it.connector));
        assert_eq!(linked, [0, 1, 2, 4]);
        for (link, path) in mesh.links().iter().zip(mesh.link_paths()) {
            for end in [link.from, link.to] {
                assert!(faces.iter().any(|it| distance(it, point(end)) < 1e-5));
            }
            let points = &mesh.link_points()[path.first_point as usize..];
            for &feet in &points[..path.point_count as usize] {
                assert!(
                    solid.iter().any(|it| distance(it, point(feet)) < 1e-4),
                    "{feet:?}"
                );
            }
        }
    }
}

#[test]
fn an_edit_beside_one_changes_only_the_dirty_chunks() {
    let (level, config, options) = (furnished(2), human(1.0), person().chunk_size(2));
    let agent = NavMeshOptions::default().agent_radius(0.35).chunk_size(2);
    let build = |level: &Level| {
        let (grid, chunks) = (level.grid(), Chunks::new(level.grid().size(), 2).unwrap());
        Vec::from_iter((0..chunks.count()).map(|chunk| {
            let mesh = Mesh::chunk(grid, &config, None, &options, chunk).unwrap();
            (
                mesh,
                NavMesh::chunk(grid, &config, None, &agent, chunk).unwrap(),
            )
        }))
    };
    let (before, mut tried) = (build(&level), 0);
    for Area {
        x,
        y,
        layer,
        width,
        height,
    } in level.grid().stairwells()[2..4].iter().map(|it| it.area)
    {
        let beside = [(x - 1, y), (x, y - 1), (x + width, y), (x, y + height)];
        for ((x, y), below) in beside.into_iter().flat_map(|at| [(at, 0), (at, 1)]) {
            let edits = [Edit::Fill(CellRef::new(x, y, layer + below))];
            let Ok(edited) = level.edited(&edits) else {
                continue;
            };
            let dirty = edited
                .grid()
                .changed_chunks(level.grid(), &config, None, &options)
                .unwrap();
            for (chunk, (old, new)) in (0..).zip(before.iter().zip(build(&edited))) {
                assert!(
                    dirty.contains(&chunk) || *old == new,
                    "{chunk} after {edits:?}"
                );
            }
            tried += 1;
        }
    }
    assert!(tried > 10);
}

#[test]
fn someone_in_a_stairwell_has_the_cell_at_its_nearer_end() {
    let (level, config) = (furnished(0), human(1.0));
    let grid = level.grid();
    let ends = |index: usize| grid.connectors()[index];
    for (position, end) in [
        ([-5.0, -0.5, -5.0], ends(0).from),
        ([-5.0, -2.5, -5.0], ends(0).to),
        ([-5.0, -6.0, -5.0], ends(1).to),
        ([3.0, 0.5, -6.0], ends(2).from),
        ([4.0, -3.0, 4.0], ends(CUSTOM).to),
    ] {
        let position = Vec3::new(position[0], position[1], position[2]);
        assert_eq!(grid.world_to_cell(&config, position).unwrap(), end);
    }
}

#[test]
fn one_that_is_too_small_is_refused_with_a_size_that_fits() {
    let end = CellRef::new(1, 2, 0);
    let spiral = |cells| {
        Hall::default()
            .spiral(area(2, 2, cells, cells), end)
            .level()
    };
    let hole = |cells| {
        let ends = [end, CellRef::new(2, 2, 1)];
        (Hall::default().add("drop", area(2, 2, cells, 3), ends, false)).level()
    };
    let flight = |length, width| {
        let ends = [end, CellRef::new(2 + length, 2, 1)];
        (Hall::default().add("stair", area(2, 2, length, width), ends, false)).level()
    };
    for (small, advice, fitting) in [
        (spiral(3), "give it 6 x 6 cells", spiral(6)),
        (hole(1), "give it 2 x 2 cells", hole(2)),
        (flight(7, 1), "that is 2 cells wide", flight(7, 2)),
        (flight(4, 2), "make it 7 cells long", flight(7, 2)),
    ] {
        let build = |level: &Level| Mesh::new(level.grid(), &human(0.5), None, &person());
        assert_refused(build(&small), ErrorKind::DoesNotFit, advice);
        build(&fitting).unwrap();
    }
    let agent = NavMeshOptions::default().agent_radius(0.35);
    assert_refused(
        NavMesh::new(spiral(2).grid(), &human(1.0), None, &agent),
        ErrorKind::DoesNotFit,
        "an agent radius of 0.35 needs more than 0.7: give it 3 x 3 cells",
    );
}

#[test]
fn documents_edits_and_fingerprints_keep_them() {
    let level = furnished(3);
    assert_comes_back(&level);
    let edited = level.edited(&[Edit::Close(CellRef::new(9, 9, 0), Side::East)]);
    assert_eq!(
        edited.unwrap().grid().stairwells(),
        level.grid().stairwells()
    );
    for (edit, words) in [
        (Edit::Dig(CellRef::new(13, 13, 1)), "a stairwell takes it"),
        (Edit::Fill(CellRef::new(12, 2, 1)), "must be floor"),
    ] {
        assert_refused(level.edited(&[edit]), ErrorKind::InvalidArgument, words);
    }
    let ends = [CellRef::new(1, 2, 0), CellRef::new(6, 2, 1)];
    let [built, custom] = [false, true].map(|custom| {
        let hall = Hall::default().add("stair", area(2, 2, 4, 1), ends, custom);
        hall.level().fingerprint()
    });
    assert_ne!(built, custom);
}

#[test]
fn one_that_cannot_be_reached_or_shares_cells_is_refused() {
    let (at, square, hall) = (CellRef::new, area(2, 2, 3, 3), Hall::default);
    let spiral = || hall().spiral(square, at(1, 2, 0));
    let with_rock = |hall: Hall, rock: &[Area]| Hall {
        rock: rock.to_vec(),
        ..hall
    };
    for (hall, words) in [
        (hall().spiral(square, at(1, 3, 0)), "beside a corner"),
        (hall().spiral(area(2, 2, 3, 4), at(1, 2, 0)), "a square"),
        (hall().spiral(square, at(0, 2, 0)), "must lie beside"),
        (
            hall().add("stair", square, [at(1, 2, 0), at(5, 3, 1)], false),
            "for a straight flight",
        ),
        (
            hall().add("drop", square, [at(1, 2, 0), at(1, 2, 1)], false),
            "under its hole",
        ),
        (
            spiral().spiral(square, at(5, 2, 0)),
            "connector 1: two stairwells both take",
        ),
        (
            spiral().spiral(Area { layer: 1, ..square }, at(5, 2, 1)),
            "connectors 0 and 1 both take",
        ),
        (with_rock(spiral(), &[]), "takes cell"),
        (with_rock(spiral(), &[square]), "stands in cell"),
    ] {
        assert_refused(
            Level::from_json(hall.document()),
            ErrorKind::InvalidArgument,
            words,
        );
    }
    let outside = hall().spiral(area(17, 2, 3, 3), at(16, 2, 0));
    assert_refused(
        Level::from_json(outside.document()),
        ErrorKind::OutsideGrid,
        "its stairwell",
    );
}
