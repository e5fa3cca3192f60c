//! The navigation mesh.

use std::collections::BTreeMap;

use proptest::prelude::*;
use seeded_maze::{
    CellRef, Config, Connector, ConnectorKind, CurveOptions, Curves, ErrorKind, Field, Frame, Grid,
    Jumps, Kit, Layout, LayoutOptions, Mesh, MeshOptions, NavMesh, NavMeshOptions, Space, Stack,
    StackOptions, SurfaceKind, Vec3, Wobble, distance_to_wall,
};

use crate::curves::{any_options, scattered};
use crate::support::{assert_refused, layout_of, seeded};

fn agent(radius: f32) -> NavMeshOptions {
    NavMeshOptions::default().agent_radius(radius)
}

fn straight(grid: &Grid) -> NavMesh {
    NavMesh::new(grid, &Config::default(), None, &agent(0.5)).unwrap()
}

fn wild() -> CurveOptions {
    CurveOptions::default().wobble(Wobble::new(1e6, 9.0, "wild").unwrap())
}

fn outline(mesh: &NavMesh, polygon: usize) -> Vec<Vec3> {
    let indices = mesh.indices_of(&mesh.polygons()[polygon]).iter();
    indices.map(|&at| mesh.vertices()[at as usize]).collect()
}

fn edges<T: Copy>(outline: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..outline.len()).map(|at| (outline[at], outline[(at + 1) % outline.len()]))
}

/// Positive if the way from `a` by `b` to `c` turns counter-clockwise, seen from above in glTF.
fn turn(a: Vec3, b: Vec3, c: Vec3) -> f32 {
    (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z)
}

fn polygons_at(outlines: &[Vec<Vec3>], at: Vec3, slack: f32) -> Vec<usize> {
    let holds = |outline: &[Vec3]| {
        outline[0].y == at.y && edges(outline).all(|(a, b)| turn(a, b, at) >= -slack)
    };
    Vec::from_iter((0..outlines.len()).filter(|&number| holds(&outlines[number])))
}

/// Checks shapes, shared edges and clearance, and that the mesh joins just what the grid joins.
fn assert_sound(grid: &Grid, config: &Config, curves: Option<&CurveOptions>, radius: f32) {
    let mesh = NavMesh::new(grid, config, curves, &agent(radius)).unwrap();
    let raw = CurveOptions::default().smoothing(0);
    let walls = Curves::new(grid, config, curves.unwrap_or(&raw)).unwrap();
    let space = Space::new(grid.size(), config).unwrap();
    let outlines = Vec::from_iter((0..mesh.polygons().len()).map(|at| outline(&mesh, at)));
    let well = 0.3 * (config.cell_size - config.wall_thickness);
    let wells = Vec::from_iter(grid.connectors().iter().flat_map(|way| {
        let ends = [
            Some(way.from),
            (way.kind == ConnectorKind::Stair).then_some(way.to),
        ];
        ends.into_iter().flatten()
    }));

    let mut owners = BTreeMap::new();
    for (number, polygon) in mesh.polygons().iter().enumerate() {
        for edge in edges(mesh.indices_of(polygon)) {
            assert_eq!(owners.insert(edge, number), None);
        }
    }
    // Who leads to each polygon, since a field describes travel to its target.
    let mut sources = vec![Vec::new(); outlines.len()];
    for (number, outline) in outlines.iter().enumerate() {
        assert!(turn(outline[0], outline[1], outline[2]) > 0.0);
        let indices = mesh.indices_of(&mesh.polygons()[number]);
        for ((a, b), (from, to)) in edges(outline).zip(edges(indices)) {
            assert_ne!(a, b);
            assert!(outline.iter().all(|&c| turn(a, b, c) >= 0.0), "not convex");
            let along =
                |share: f32| Vec3::new(a.x + share * (b.x - a.x), a.y, a.z + share * (b.z - a.z));
            for point in (0..8).map(|eighth| along(eighth as f32 / 8.0)) {
                let clearance = radius + config.wall_thickness / 2.0 - 1e-4;
                let nearest = walls.nearest_wall(point).unwrap();
                assert!(nearest.is_none_or(|wall| wall.distance >= clearance));
                for middle in wells.iter().map(|&at| space.cell_to_world(at).unwrap()) {
                    let away = (point.x - middle.x).abs().max((point.z - middle.z).abs());
                    assert!(middle.y != point.y || away >= well + radius - 1e-4);
                }
            }
            // Beside an edge lies the polygon that shares it, or nothing.
            let (mut beside, length) = (along(0.37), (b.x - a.x).hypot(b.z - a.z));
            beside.x -= 1e-3 * (b.z - a.z) / length;
            beside.z += 1e-3 * (b.x - a.x) / length;
            let neighbour = Vec::from_iter(owners.get(&(to, from)).copied());
            assert_eq!(polygons_at(&outlines, beside, 0.0), neighbour);
            sources[number].extend(neighbour);
        }
    }
    assert_eq!(mesh.links().len(), grid.connectors().len());
    for (link, way) in mesh.links().iter().zip(grid.connectors()) {
        assert_eq!(link.kind, way.kind);
        assert_eq!(link.is_two_way(), way.kind != ConnectorKind::Drop);
        let cells = [link.from, link.to].map(|end| space.world_to_cell(end).unwrap());
        assert_eq!(cells, [way.from, way.to]);
        let [from, to] = [link.from, link.to].map(|end| polygons_at(&outlines, end, 1e-3)[0]);
        sources[to].push(from);
        sources[from].extend(link.is_two_way().then_some(to));
    }

    let polygon_of = |cell: CellRef| {
        let mut at = space.cell_to_world(cell).unwrap();
        at.x += f32::from(wells.contains(&cell)) * well * 4.0 / 3.0;
        polygons_at(&outlines, at, 0.0).first().copied()
    };
    let mut reaches = vec![false; outlines.len()];
    let mut waiting = vec![polygon_of(grid.start()).unwrap()];
    while let Some(polygon) = waiting.pop() {
        if !std::mem::replace(&mut reaches[polygon], true) {
            waiting.extend(&sources[polygon]);
        }
    }
    let mut field = Field::new(grid).unwrap();
    field.fill(grid, &[grid.start()], Jumps::Allowed).unwrap();
    for cell in (0..).map_while(|index| grid.size().cell_at(index)) {
        let expected = (grid.is_walkable(cell)).then(|| field.distance(cell).is_some());
        assert_eq!(polygon_of(cell).map(|at| reaches[at]), expected, "{cell}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_walls_and_connectors_give_a_sound_mesh(
        sizes in prop::collection::vec((1..6, 1..6, 0..12_u32, any::<u64>()), 1..4),
        ways in prop::collection::vec((0..2, 0..3, 0..3, 0..3_u32), 0..8),
        curves in prop::option::of(any_options()),
        radius in 0.0_f32..0.6,
    ) {
        let layers = Vec::from_iter(sizes.iter().map(|&(w, h, walls, seed)| scattered(w, h, walls, seed)));
        let exists = |at: CellRef| sizes.get(at.layer as usize).is_some_and(|size| at.x < size.0 && at.y < size.1);
        let connectors = ways.iter().map(|&(layer, x, y, kind)| Connector {
            kind: kind.try_into().unwrap(),
            from: CellRef::new(x, y, layer),
            to: CellRef::new(x, y, layer + 1),
        });
        let connectors = connectors.filter(|way| exists(way.from) && exists(way.to)).collect();
        let stack = Stack::from_layers(layers, connectors, CellRef::default(), CellRef::default());
        prop_assume!(curves.is_none_or(|curves| !(1e-30..0.02).contains(&curves.wobble.amplitude)));
        assert_sound(stack.unwrap().grid(), &Config::default(), curves.as_ref(), radius);
    }
}

#[test]
fn a_default_stack_is_navigable_between_straight_and_curved_walls() {
    let shaped = LayoutOptions::default().rooms(2).braid(300);
    let options = StackOptions::default()
        .layout(shaped)
        .connectors_per_layer(5);
    let stack = Stack::generate_with(9, 9, 3, "tower", &options).unwrap();
    for curves in [None, Some(&CurveOptions::default()), Some(&wild())] {
        assert_sound(stack.grid(), &Config::default(), curves, 0.5);
    }
}

#[test]
fn a_composed_maze_is_navigable_round_its_solid_tiles() {
    let kit = Kit::from_json(include_str!("../../examples/kits/dungeon.json")).unwrap();
    let dungeon = kit.fill(&Layout::generate(3, 3, "").unwrap(), "").unwrap();
    assert!(dungeon.tiles().iter().any(|tile| tile.is_solid()));
    for curves in [None, Some(&wild())] {
        assert_sound(dungeon.grid(), &Config::default(), curves, 0.5);
    }
}

#[test]
fn agents_keep_clear_of_the_walls_and_stairs_that_are_drawn() {
    let stack = Stack::generate(5, 5, 2, "drawn").unwrap();
    let (sharp, smooth) = (wild().smoothing(0), CurveOptions::default().smoothing(1));
    for (thickness, radius) in [(0.2, 0.5), (1.2, 0.3)] {
        let config = Config::default().wall_thickness(thickness).wall_height(4.0);
        for curves in [None, Some(&wild()), Some(&sharp), Some(&smooth)] {
            let drawn = Mesh::new(stack.grid(), &config, curves, &MeshOptions::default()).unwrap();
            let mesh = NavMesh::new(stack.grid(), &config, curves, &agent(radius)).unwrap();
            let outlines = Vec::from_iter((0..mesh.polygons().len()).map(|at| outline(&mesh, at)));
            for surface in drawn
                .surfaces()
                .iter()
                .filter(|it| it.kind != SurfaceKind::Floor)
            {
                let floor = mesh.polygons().iter().zip(&outlines);
                for (_, outline) in floor.filter(|(polygon, _)| polygon.layer == surface.layer) {
                    for &point in &drawn.positions()[surface.vertex_range()] {
                        let distance = distance_to_wall(point, outline, true, Frame::Gltf).unwrap();
                        assert!(distance >= radius - 1e-4, "{distance} from {point:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn straight_corridors_and_rooms_are_one_polygon() {
    let across = layout_of(&["d5555557"]);
    let down = layout_of(&["b", "a", "a", "e"]);
    let room = layout_of(&["913", "802", "c46"]);
    for layout in [&across, &down, &room] {
        assert_eq!(straight(layout.grid()).indices().len(), 4);
    }
    let corners = [(1, -1), (-1, -1), (-1, 1), (1, 1)];
    let expected = corners.map(|(x, z)| Vec3::new(x as f32 * 9.15, 0.0, z as f32 * 9.15));
    assert_eq!(outline(&straight(room.grid()), 0), expected);
}

#[test]
fn side_passages_do_not_split_a_corridor() {
    let across = layout_of(&["d1513", "fefee"]);
    let down = layout_of(&["fbf", "d2f", "faf", "f87", "d6f"]);
    let in_corridor = |layout: &Layout| {
        let mesh = straight(layout.grid());
        let longest = mesh.polygons().iter().map(|polygon| polygon.index_count);
        (mesh.polygons().len(), longest.max().unwrap())
    };
    // The corridor, three passages, and the sealed cells. A turn at the end is cut across.
    assert_eq!(in_corridor(&across), (1 + 3 + 2, 9));
    assert_eq!(in_corridor(&down), (1 + 3 + 7, 8));
}

#[test]
fn an_exit_reaches_the_rim() {
    let mesh = straight(layout_of(&["7"]).grid());
    let west = mesh.vertices().iter().map(|at| at.x).fold(0.0, f32::min);
    assert_eq!((west, mesh.polygons().len()), (-3.25, 1));
}

#[test]
fn each_frame_has_its_axes_and_winding() {
    let stack = Stack::generate(3, 5, 2, "frames").unwrap();
    let build = |frame| {
        let config = Config::default().frame(frame);
        NavMesh::new(stack.grid(), &config, Some(&wild()), &agent(0.5)).unwrap()
    };
    let gltf = build(Frame::Gltf);
    for (frame, clockwise) in [
        (Frame::Godot, true),
        (Frame::Unity, true),
        (Frame::Unreal, false),
    ] {
        let back = |at: Vec3| match frame {
            Frame::Unity => Vec3 { z: -at.z, ..at },
            Frame::Unreal => Vec3::new(at.x, at.z, at.y),
            _ => at,
        };
        let mesh = build(frame);
        assert!(
            mesh.vertices()
                .iter()
                .map(|&at| back(at))
                .eq(gltf.vertices().iter().copied())
        );
        assert_eq!(back(mesh.links()[0].to), gltf.links()[0].to);
        for number in 0..mesh.polygons().len() {
            let outline = Vec::from_iter(outline(&mesh, number).into_iter().map(back));
            let sign = if clockwise { -1.0 } else { 1.0 };
            assert!(sign * turn(outline[0], outline[1], outline[2]) > 0.0);
            for (a, b) in edges(&outline) {
                assert!(outline.iter().all(|&c| sign * turn(a, b, c) >= 0.0));
            }
        }
    }
}

#[test]
fn forbidden_drops_lose_their_links_and_keep_their_holes() {
    let stack = Stack::generate(5, 5, 3, "drops").unwrap();
    let (all, options) = (straight(stack.grid()), agent(0.5).allow_drops(false));
    let careful = NavMesh::new(stack.grid(), &Config::default(), None, &options).unwrap();
    let mut expected = all.links().to_vec();
    expected.retain(|link| link.is_two_way());
    assert!(expected.len() < all.links().len());
    assert_eq!(careful.links(), expected);
    assert_eq!(
        (careful.vertices(), careful.indices()),
        (all.vertices(), all.indices())
    );
}

#[test]
fn a_clear_width_is_given_without_rounding_error() {
    let config = Config::default().cell_size(0.9).wall_thickness(0.3);
    let refusal = NavMesh::new(layout_of(&["f"]).grid(), &config, None, &agent(0.5));
    assert!(
        refusal
            .unwrap_err()
            .message()
            .ends_with("clear width of 0.6")
    );
}

#[test]
fn an_agent_that_does_not_fit_is_refused() {
    use ErrorKind::{DoesNotFit, InvalidArgument, LimitExceeded};
    let stack = Stack::generate(5, 5, 2, "narrow").unwrap();
    let (floor, config) = (stack.layers()[0].grid(), Config::default());
    let build = |grid, curves, radius| NavMesh::new(grid, &config, curves, &agent(radius));
    assert_sound(floor, &config, None, 3.1);
    let words = "radius of 3.15 is too wide for a corridor, which has a clear width of 6.3";
    assert_refused(build(floor, None, 3.15), DoesNotFit, words);
    let curves = wild();
    assert_sound(floor, &config, Some(&curves), 1.58);
    assert_refused(
        build(floor, Some(&curves), 1.59),
        DoesNotFit,
        "curved walls",
    );
    let words = format!("the way round the stair at {}", stack.connectors()[0].from);
    assert_refused(build(stack.grid(), None, 0.64), DoesNotFit, &words);
    for radius in [-1.0, f32::NAN, f32::INFINITY] {
        let words = format!("but is {radius:?}");
        assert_refused(build(floor, None, radius), InvalidArgument, &words);
    }

    let mut slanted = stack.connectors()[0];
    slanted.to.x = (slanted.to.x + 1) % 5;
    let (layers, entry) = (stack.layers().to_vec(), stack.entry());
    let slanted = Stack::from_layers(layers, vec![slanted], entry, entry).unwrap();
    assert_refused(
        build(slanted.grid(), None, 0.5),
        InvalidArgument,
        "vertical",
    );

    let layers =
        [(3300, 1), (1, 3300)].map(|(w, h)| Layout::from_wall_masks(w, h, &[0; 3300]).unwrap());
    let vast = Stack::from_layers(
        layers.into(),
        vec![],
        CellRef::default(),
        CellRef::default(),
    )
    .unwrap();
    assert_refused(
        build(vast.grid(), None, 0.5),
        LimitExceeded,
        "navigation mesh",
    );
}
