use seeded_maze::{
    Colliders, Config, Coord, Frame, Mesh, MeshOptions, Side, Space, SurfaceKind, Vec3,
};

use super::probe::*;
use super::{build, tower, wall_styles};
use crate::support::layout_of;

const FRAMES: [Frame; 4] = [Frame::Gltf, Frame::Godot, Frame::Unity, Frame::Unreal];

/// East, up and south along a frame's axes.
fn in_frame(frame: Frame, [east, up, south]: Point) -> Point {
    match frame {
        Frame::Unity => [east, up, -south],
        Frame::Unreal => [east, south, up],
        _ => [east, up, south],
    }
}

/// The sign of the cross product of a front face's edges, along its normal.
fn winding(frame: Frame) -> f64 {
    match frame {
        Frame::Gltf | Frame::Unity => 1.0,
        _ => -1.0,
    }
}

#[test]
fn winding_normals_tangents_and_uvs_agree_in_each_frame() {
    let (tower, options) = (
        tower(),
        MeshOptions::default().ceilings(true).uv_scale(0.25),
    );
    for (frame, curves) in FRAMES
        .into_iter()
        .flat_map(|frame| wall_styles().map(|it| (frame, it)))
    {
        let mesh = Mesh::new(
            tower.grid(),
            &Config::default().frame(frame),
            curves.as_ref(),
            &options,
        )
        .unwrap();
        for surface in mesh.surfaces() {
            let [least, most] = extremes(&surface.bounds);
            for indices in mesh.indices()[surface.index_range()].as_chunks::<3>().0 {
                let vertices =
                    indices.map(|index| surface.vertex_range().nth(index as usize).unwrap());
                let corners = vertices.map(|vertex| point(mesh.positions()[vertex]));
                let face = normal(&corners);
                let [first, second] = [1, 2].map(|corner| sub(corners[corner], corners[0]));
                let [uv, a, b] = vertices.map(|vertex| mesh.uvs()[vertex]);
                let [[du1, dv1], [du2, dv2]] =
                    [a, b].map(|it| [it.u - uv.u, it.v - uv.v].map(f64::from));
                let uv_area = du1 * dv2 - du2 * dv1;
                assert!(
                    (uv_area.abs() / length(face) / 0.0625 - 1.0).abs() < 0.02,
                    "{corners:?}"
                );
                let per_u = along(
                    along([0.0; 3], first, dv2 / uv_area),
                    second,
                    -dv1 / uv_area,
                );
                let per_v = along(
                    along([0.0; 3], second, du1 / uv_area),
                    first,
                    -du2 / uv_area,
                );
                for (vertex, corner) in vertices.into_iter().zip(corners) {
                    let (normal, it) = (point(mesh.normals()[vertex]), mesh.tangents()[vertex]);
                    let tangent = point(Vec3::new(it.x, it.y, it.z));
                    assert!(
                        (length(normal) - 1.0).abs()
                            + (length(tangent) - 1.0).abs()
                            + dot(normal, tangent).abs()
                            < 1e-5
                    );
                    assert!(
                        winding(frame) * dot(face, normal) > 0.7 * length(face),
                        "{frame:?} {corners:?}"
                    );
                    assert!(dot(per_u, tangent) > 0.7 * length(per_u));
                    // The bitangent points where a normal map's green does. That is where V grows in
                    // Unity (both up the image) and in Unreal (both down it).
                    let green = match frame {
                        Frame::Unity | Frame::Unreal => 1.0,
                        _ => -1.0,
                    };
                    assert!(
                        green * f64::from(it.w) * dot(per_v, cross(normal, tangent))
                            > 0.9 * length(per_v)
                    );
                    assert!((0..3).all(|axis| (least[axis]..=most[axis]).contains(&corner[axis])));
                }
            }
        }
    }
}

#[test]
fn an_asymmetric_maze_is_neither_mirrored_nor_inside_out() {
    let maze = layout_of(&["d13", "bea", "852", "e96", "d47"]);
    for frame in FRAMES {
        let config = Config::default().frame(frame);
        let space = Space::new(maze.grid().size(), &config).unwrap();
        let drawn = triangles(&build(maze.grid(), &config, None), &[SurfaceKind::Wall]);
        let colliders = Colliders::new(maze.grid(), &config, None, &MeshOptions::default());
        let solid = collider_triangles(&colliders.unwrap());
        for (index, cell) in (0..).zip(maze.cells()) {
            let at = Coord::new(index % 3, index / 3);
            let center = in_frame(
                frame,
                [f64::from(at.x - 1) * 6.5, 0.0, f64::from(at.y - 2) * 6.5],
            );
            assert_eq!(point(space.cell_to_world(at).unwrap()), center);
            let eye = along(center, in_frame(frame, [0.0, 1.7, 0.0]), 1.0);
            for side in Side::ALL {
                let (x, y) = side.offset();
                let direction = in_frame(frame, [x.into(), 0.0, y.into()]);
                let front = cast(&drawn, eye, direction)[usize::from(winding(frame) < 0.0)];
                for distance in [front, cast(&solid, eye, direction)[0]] {
                    match cell.walls().contains(side) {
                        true => assert!((distance - 3.15).abs() < 1e-4, "{frame:?} {at} {side}"),
                        false => assert!(distance > 6.5, "{frame:?} {at} {side}"),
                    }
                }
            }
        }
    }
}

#[test]
fn a_texture_reads_the_right_way_round() {
    let mesh = build(layout_of(&["f"]).grid(), &Config::default(), None);
    let looks_south = |&vertex: &usize| mesh.normals()[vertex] == Vec3::new(0.0, 0.0, 1.0);
    let vertices: Vec<_> = (0..mesh.positions().len()).filter(looks_south).collect();
    assert_eq!(vertices.len(), 8);
    for vertex in vertices {
        let (at, uv) = (mesh.positions()[vertex], mesh.uvs()[vertex]);
        assert_eq!((uv.u, uv.v), (at.x, -at.y));
    }
}
