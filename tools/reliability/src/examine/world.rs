//! Positions, geometry, curves, sight and the navigation mesh.

use super::documents::assert_json;
use super::{Grid, assert_finite, range};
use crate::c::*;
use crate::call::{self, Outcome, Sure, bytes_of, or_null};
use crate::inputs::Settings;
use crate::{answer, attempt, create, get, lend, written};

/// A cell's centre lies in that cell. A stairwell's gives an end of its connector instead.
pub fn coordinates(grid: &Grid, settings: &Settings) -> Outcome {
    let (handle, config, cell) = (grid.handle, &settings.config, settings.cells[0]);
    let position = answer!(smz_grid_cell_to_world(handle, config, &cell))?;
    assert_finite(&[position]);
    if let Some(index) = grid.index(cell).filter(|_| config.cell_size.is_normal()) {
        let back = answer!(smz_grid_world_to_cell(handle, config, &position)).sure()?;
        let is_back = |it: SmzCellRef| (it.x, it.y) == (back.x, back.y);
        let is_solid = grid.cells[index].flags & SMZ_CELL_SOLID != 0;
        let is_end = (grid.connectors.iter()).any(|it| is_back(it.from) || is_back(it.to));
        assert!(is_back(cell) || is_solid && is_end);
    }
    let found = answer!(smz_grid_world_to_cell(
        handle,
        config,
        &settings.positions[0]
    ))?;
    assert!((0..grid.layers).contains(&found.layer));
    Ok(())
}

/// Boxes are finite, and nodes link both ways.
pub fn geometry(layout: &SmzLayout, settings: &Settings) -> Outcome {
    let geometry = &*create!(smz_geometry_build(layout, &settings.config))?;
    let floor = [written!(smz_geometry_floor(geometry))];
    let ceilings = lend!(smz_geometry_ceilings(geometry));
    for tile in [lend!(smz_geometry_walls(geometry)), ceilings, &floor].concat() {
        assert_finite(&[tile.center, tile.size]);
    }
    let nodes = lend!(smz_geometry_nodes(geometry));
    assert_eq!(nodes.len(), lend!(smz_layout_cells(layout)).len());
    assert_eq!(nodes.len(), ceilings.len());
    let links = |id: u32| {
        let node = &nodes[id as usize];
        &node.connections[..node.connection_count.into()]
    };
    for (id, node) in (0..).zip(nodes) {
        assert_finite(&[node.position]);
        assert!(links(id).iter().all(|&other| links(other).contains(&id)));
    }
    let center = get!(smz_geometry_center_node(geometry));
    let lent_links = lend!(smz_geometry_node_connections(geometry, center));
    assert_eq!(lent_links, links(center));
    let exits = lend!(smz_geometry_exit_nodes(geometry));
    assert!(exits.iter().all(|&id| (id as usize) < nodes.len()));
    assert_json(create!(smz_geometry_to_json(geometry)))
}

/// Curves are finite, and their index finds what a scan does.
pub fn curves(grid: &Grid, settings: &Settings) -> Outcome {
    let (config, [from, to]) = (&settings.config, &settings.positions);
    let options = or_null(&settings.curves);
    let curves = &*create!(smz_curves_build(grid.handle, config, options))?;
    assert!(
        answer!(smz_config_max_deviation(config))
            .sure()?
            .is_finite()
    );
    let points = lend!(smz_curves_points(curves));
    let walls = lend!(smz_curves_walls(curves));
    assert_finite(points);
    assert!(walls.is_sorted_by_key(|wall| wall.layer));
    for wall in walls {
        assert!(range(points, wall.first_point, wall.point_count).len() >= 2);
        assert!((0..grid.layers).contains(&wall.layer));
    }
    let written = assert_json(create!(smz_curves_to_json(curves)));

    let nearest = answer!(smz_curves_nearest_wall(curves, from))?;
    if let Ok(index) = usize::try_from(nearest.wall) {
        let wall = walls[index];
        assert_finite(&[nearest.point]);
        let peers = walls.iter().filter(|other| other.layer == wall.layer);
        let peers: Vec<_> = peers.copied().collect();
        let own = range(points, wall.first_point, wall.point_count);
        let (frame, closed) = (config.frame, wall.closed);
        for distance in [
            answer!(smz_curves_distance_to_wall(curves, from, index)),
            answer!(smz_polyline_distance(
                from,
                own.as_ptr(),
                own.len(),
                closed,
                frame
            )),
            answer!(smz_polylines_min_distance(
                from,
                points.as_ptr(),
                points.len(),
                peers.as_ptr(),
                peers.len(),
                frame
            )),
        ] {
            assert_eq!(distance.sure()?, nearest.distance);
        }
    }
    assert!(answer!(smz_curves_line_of_sight(curves, from, to))? <= 1);
    written
}

/// Sight gives a yes or a no.
pub fn sight(grid: &Grid, settings: &Settings) -> Outcome {
    let (config, [from, to]) = (&settings.config, &settings.positions);
    assert!(answer!(smz_grid_line_of_sight(grid.handle, config, from, to))? <= 1);
    Ok(())
}

/// Polygons index finite vertices, and each vertical connector that is allowed has a link.
pub fn nav_mesh(grid: &Grid, settings: &Settings) -> Outcome {
    let (config, curves) = (&settings.config, or_null(&settings.curves));
    let mesh = &*create!(smz_nav_mesh_build(
        grid.handle,
        config,
        curves,
        &settings.nav_mesh
    ))?;
    let vertices = lend!(smz_nav_mesh_vertices(mesh));
    let indices = lend!(smz_nav_mesh_indices(mesh));
    assert_finite(vertices);
    assert!(
        indices
            .iter()
            .all(|&index| (index as usize) < vertices.len())
    );
    let polygons = lend!(smz_nav_mesh_polygons(mesh));
    assert!(!polygons.is_empty());
    for polygon in polygons {
        assert!(range(indices, polygon.first_index, polygon.index_count).len() >= 3);
        assert!((0..grid.layers).contains(&polygon.layer));
    }
    let links = lend!(smz_nav_mesh_links(mesh));
    let stairwells = crate::copy!(smz_grid_copy_stairwells(grid.handle));
    let has_link = |&(number, way): &(u32, &SmzConnector)| {
        let well = stairwells.binary_search_by_key(&number, |it| it.connector);
        let is_flight = way.kind == SMZ_CONNECTOR_STAIR
            && (way.from.x, way.from.y) != (way.to.x, way.to.y)
            && well.is_ok_and(|index| stairwells[index].custom == 0);
        !is_flight && (way.kind != SMZ_CONNECTOR_DROP || settings.nav_mesh.allow_drops == 1)
    };
    // A chunk leaves a link that starts in its margin to its neighbour.
    let window: SmzWindow = call::written(|out| _ = get!(smz_grid_window(grid.handle, out)));
    let in_core = |place, cells| (window.margin..cells - window.margin).contains(&place);
    let linked = (0..).zip(grid.connectors).filter(has_link);
    let linked = linked
        .filter(|(_, way)| in_core(way.from.x, grid.width) && in_core(way.from.y, grid.height));
    assert_eq!(links.len(), linked.count());
    links
        .iter()
        .for_each(|link| assert_finite(&[link.from, link.to]));
    let paths = lend!(smz_nav_mesh_link_paths(mesh));
    let points = lend!(smz_nav_mesh_link_points(mesh));
    assert_finite(points);
    assert_eq!(paths.len(), links.len());
    for (path, link) in paths.iter().zip(links) {
        assert_eq!(grid.connectors[path.connector as usize].kind, link.kind);
        assert!(range(points, path.first_point, path.point_count).len() >= 2);
    }
    Ok(())
}

/// A stair's measures, and the way through a connector, are finite.
pub fn connector_path(grid: &Grid, settings: &Settings) -> Outcome {
    let (handle, config) = (grid.handle, &settings.config);
    let size = answer!(smz_grid_stair_size(handle, config))?;
    for measure in [size.width, size.headroom, size.slope, size.ring_width] {
        assert!(measure.is_finite() && measure >= 0.0, "{measure}");
    }
    if let Some(connector) = grid.connectors.first() {
        assert_finite(&[answer!(smz_grid_standing_place(
            handle,
            config,
            &connector.from
        ))?]);
        let path = create!(smz_connector_path_find(
            handle,
            config,
            settings.pick as usize
        ))?;
        let points = lend!(smz_connector_path_points(&*path));
        assert!(points.len() >= 2);
        assert_finite(points);
    }
    attempt!(smz_grid_check_stairs(handle, config, &settings.mesh))
}

/// Any path has waypoints, which are finite and start where a character stands.
pub fn waypoints(grid: &Grid, settings: &Settings) -> Outcome {
    let (handle, config, [from, to]) = (grid.handle, &settings.config, settings.cells);
    let path = create!(smz_path_find(handle, &from, &to, settings.route.jumps))?;
    let cells = lend!(smz_path_cells(&*path));
    let waypoints = create!(smz_waypoints_find(
        handle,
        config,
        cells.as_ptr(),
        cells.len()
    ))
    .inspect_err(|refusal| assert_ne!(refusal.status, SMZ_ERROR_UNREACHABLE))?;
    let points = lend!(smz_waypoints_points(&*waypoints));
    assert_finite(points);
    let start = answer!(smz_grid_standing_place(handle, config, &from)).sure()?;
    assert_eq!(bytes_of(&points[..1]), bytes_of(&[start]));
    Ok(())
}
