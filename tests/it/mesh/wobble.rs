//! Wobbles that are too tight or too thick for mitred corners.

use proptest::prelude::*;
use seeded_maze::{
    Colliders, Config, Coord, CurveOptions, Curves, Grid, Mesh, MeshOptions, NavMesh,
    NavMeshOptions, Side, Space, SurfaceKind, Vec3, Wobble,
};

use super::probe::*;
use super::{build, connector, sealed, stack_of};
use crate::support::{layout_of, seeded};

const CELL: f64 = 6.5;

fn wobble(smoothing: i32, amplitude: f32, wavelength: f32) -> CurveOptions {
    let wobble = Wobble::new(amplitude, wavelength, "tight").unwrap();
    CurveOptions::default().smoothing(smoothing).wobble(wobble)
}

fn vec3([x, y, z]: Point) -> Vec3 {
    Vec3::new(x as f32, y as f32, z as f32)
}

/// The lines between the centres of neighbouring cells of layer 0, level with wall tops.
fn center_lines(grid: &Grid, config: &Config) -> Vec<[Point; 2]> {
    let (size, mut lines) = (grid.size(), Vec::new());
    let space = Space::new(size, config).unwrap();
    let center = |at: Coord| {
        along(
            point(space.cell_to_world(at).unwrap()),
            [0.0, 5.5, 0.0],
            1.0,
        )
    };
    for (index, cell) in (0..size.width() * size.height()).zip(grid.cells()) {
        let at = Coord::new(index % size.width(), index / size.width());
        for side in [Side::East, Side::South] {
            let (x, y) = side.offset();
            if !cell.walls().contains(side) {
                lines.push([center(at), center(Coord::new(at.x + x, at.y + y))]);
            }
        }
    }
    lines
}

fn assert_clear(tops: &[Triangle], [from, to]: [Point; 2], clearance: f64) {
    let nearby = near(tops, from, length(sub(to, from)) + clearance);
    for at in (0..=16).map(|step| along(from, sub(to, from), f64::from(step) / 16.0)) {
        for top in near(&nearby, at, clearance) {
            let clear = distance(&top, at);
            assert!(clear > clearance - 1e-4, "{clear} of {clearance} at {at:?}");
        }
    }
}

fn assert_faces_follow_normals(mesh: &Mesh) {
    for surface in mesh.surfaces() {
        for indices in mesh.indices()[surface.index_range()].as_chunks::<3>().0 {
            let vertices = indices.map(|index| (surface.first_vertex + index) as usize);
            let face = normal(&vertices.map(|vertex| point(mesh.positions()[vertex])));
            for vertex in vertices {
                let agreement = dot(face, point(mesh.normals()[vertex]));
                assert!(agreement > -1e-5, "at {:?}", mesh.positions()[vertex]);
            }
        }
    }
}

fn assert_tops_do_not_overlap(tops: &[Triangle]) {
    let middles = tops.iter().filter(|top| area(&[**top]) > 1e-5).step_by(3);
    for top in middles {
        let middle = [0, 1, 2].map(|axis| top.iter().map(|it| it[axis]).sum::<f64>() / 3.0);
        let spans = |other: &&Triangle| {
            let side = |corner: usize| other[corner][0] < middle[0];
            side(0) != side(1) || side(0) != side(2)
        };
        let others = Vec::from_iter(tops.iter().filter(spans).copied());
        assert_eq!(cover(&others, middle), 1, "at {middle:?}");
    }
}

fn assert_sound(grid: &Grid, thickness: f32, curves: &CurveOptions) {
    let config = Config::default().wall_thickness(thickness);
    let mesh = build(grid, &config, Some(curves));
    let tops = level_at(&triangles(&mesh, &[SurfaceKind::Wall]), 5.5);
    assert_faces_follow_normals(&mesh);
    assert_tops_do_not_overlap(&tops);
    let colliders = Colliders::new(grid, &config, Some(curves), &MeshOptions::default()).unwrap();
    assert_eq!(level_at(&collider_triangles(&colliders), 5.5), tops);

    let promised = 0.275 * CELL - f64::from(thickness) / 2.0;
    let lines = Curves::new(grid, &config, curves).unwrap();
    for line in center_lines(grid, &config) {
        assert_clear(&tops, line, promised);
        let [from, to] = line.map(|[x, _, z]| vec3([x, 1.0, z]));
        assert!(lines.line_of_sight(from, to).unwrap());
    }

    // Thick walls may leave no room for any agent.
    let agent = NavMeshOptions::default().agent_radius(0.1);
    let navigation = NavMesh::new(grid, &config, Some(curves), &agent);
    assert!(navigation.is_ok() || thickness > 1.5);
    for navigation in navigation.iter() {
        for polygon in navigation.polygons().iter().filter(|it| it.layer == 0) {
            let corners = navigation.indices_of(polygon).iter().map(|&index| {
                along(
                    point(navigation.vertices()[index as usize]),
                    [0.0, 5.5, 0.0],
                    1.0,
                )
            });
            for (from, to) in corners.clone().zip(corners.cycle().skip(1)) {
                assert_clear(&tops, [from, to], 0.1);
            }
        }
    }
}

#[test]
fn thick_walls_and_short_waves_keep_corridors_clear() {
    let maze = sealed(3, 3, "tight");
    for (thickness, amplitude, wavelength) in
        [(1.0, 1.4625, 1.5), (2.0, 1.4625, 1.5), (0.2, 0.7, 0.65)]
    {
        assert_sound(maze.grid(), thickness, &wobble(2, amplitude, wavelength));
    }
}

#[test]
fn a_tight_wobble_is_as_thick_in_the_mesh_as_it_is_to_sight() {
    let (ring, curves) = (layout_of(&["93", "c6"]), wobble(2, 1.4625, 1.5));
    let config = Config::default().wall_thickness(1.0);
    let mesh = build(ring.grid(), &config, Some(&curves));
    let tops = level_at(&triangles(&mesh, &[SurfaceKind::Wall]), 5.5);
    let lines = Curves::new(ring.grid(), &config, &curves).unwrap();
    for (number, &place) in lines.points().iter().enumerate() {
        let offset = [random("x", number) - 0.5, 0.0, random("z", number) - 0.5];
        let at = along(point(place), offset, 2.0);
        let allowed = match lines.nearest_wall(vec3(at)).unwrap().unwrap().distance {
            ..0.4 => 1..=1,
            0.6.. => 0..=0,
            _ => 0..=1,
        };
        assert!(allowed.contains(&cover(&tops, at)), "at {at:?}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_wobble_gives_sound_walls(
        seed in "[a-z]{3}",
        thickness in prop_oneof![0.01_f32..0.5, 0.5_f32..3.249],
        smoothing in 0..5,
        amplitude in prop_oneof![Just(0.0), 0.0_f32..2.0, Just(9.0)],
        wavelength in prop_oneof![0.4_f32..3.0, 3.0_f32..20.0],
        hole in 0..3,
    ) {
        // The hole's cell stays square.
        let drop = connector(seeded_maze::ConnectorKind::Drop, 0, hole, 1);
        let stack = stack_of(vec![sealed(4, 3, &seed); 2], vec![drop]);
        assert_sound(stack.grid(), thickness, &wobble(smoothing, amplitude, wavelength));
    }
}
