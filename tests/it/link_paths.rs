use seeded_maze::{Config, ConnectorKind, Frame, NavMesh, NavMeshOptions, Space, Stack};

#[test]
fn link_paths_join_their_links_clear_the_column_and_never_hang_over_a_hole() {
    let radius = 0.4;
    for (seed, frame, allow_drops) in
        (0..12).flat_map(|seed| [(seed, Frame::Godot, true), (seed, Frame::Unreal, false)])
    {
        let stack = Stack::generate(5, 5, 4, seed.to_string()).unwrap();
        let config = Config::default()
            .cell_size(5.0)
            .wall_height(3.0)
            .frame(frame);
        let options = NavMeshOptions::default()
            .agent_radius(radius)
            .allow_drops(allow_drops);
        let (grid, mesh) = (
            stack.grid(),
            NavMesh::new(stack.grid(), &config, None, &options).unwrap(),
        );
        let space = Space::new(grid.size(), &config).unwrap();
        let paths = mesh.link_paths();
        assert_eq!(paths.len(), mesh.links().len());
        for (link, path) in mesh.links().iter().zip(paths) {
            let points =
                &mesh.link_points()[path.first_point as usize..][..path.point_count as usize];
            let connector = grid.connectors()[path.connector as usize];
            assert_eq!(
                (connector.kind, points[0], points[points.len() - 1]),
                (link.kind, link.from, link.to)
            );
            let middle = space.cell_to_world(connector.from).unwrap();
            let level: Vec<_> = points
                .iter()
                .map(|point| match frame {
                    Frame::Unreal => [point.x - middle.x, point.y - middle.y],
                    _ => [point.x - middle.x, point.z - middle.z],
                })
                .collect();
            assert!(
                level.windows(2).all(|pair| pair[0] != pair[1]),
                "{points:?}"
            );
            if link.kind == ConnectorKind::Stair {
                // The column ends 0.5 from the middle, a flight's centre line is at 0.97, and the well ends at 1.44.
                for [a, b] in &level[1..level.len() - 1] {
                    assert!(
                        (1.0..=1.44 - radius).contains(&a.abs().max(b.abs())),
                        "{a}, {b}"
                    );
                }
            }
        }
    }
}
