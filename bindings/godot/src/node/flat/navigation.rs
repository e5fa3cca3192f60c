//! The navigation of the floor that is shown. A map joins the edges even of disabled regions, so
//! the other floors, which lie in the same place, must have none.

use std::collections::HashSet;

use godot::classes::{NavigationLink2D, NavigationPolygon, NavigationRegion2D};
use godot::prelude::*;
use seeded_maze::{DoorKind, TileDoor, TilePolygon, TileShapes};

use super::SeededMaze2D;
use super::building::Built;
use super::floor::add_group;
use super::plane::Plane;
use crate::node::scene::Weak;

/// The parent of the regions and links, and their navigation layers.
#[derive(Clone, Copy)]
pub struct Navigation {
    group: Weak<Node>,
    layers: u32,
}

impl Navigation {
    pub fn new(root: &mut Gd<Node2D>, layers: u32) -> Self {
        let group = add_group(root, "Navigation");
        Self { group, layers }
    }

    /// Replaces the last floor's, and gives each door of this one its gate. A region that is used
    /// again serves its old polygons until the new are ready, so no agent is left without a path.
    fn show(self, built: &mut Built, layer: usize) {
        let Some(mut group) = self.group.get() else {
            return;
        };
        let (shapes, plane) = (&built.floors[layer].shapes, &built.plane);
        let is_link =
            |door: u32| built.level.grid().doors()[door as usize].kind == DoorKind::OneWay;
        let name = |door: Option<u32>| door.map_or("Floor".into(), |it| format!("Door{it}"));
        let doors = shapes.doors().iter().map(|it| it.door);
        let regions = doors.filter(|&it| !is_link(it)).map(Some).chain([None]);
        let regions: HashSet<String> = regions.map(name).collect();
        for mut old in group.get_children().iter_shared() {
            if !(old.is_class("NavigationRegion2D")
                && regions.contains(&old.get_name().to_string()))
            {
                group.remove_child(&old);
                old.queue_free();
            }
        }
        let mut polygons = shapes.polygons().to_vec();
        polygons.sort_by_key(TilePolygon::door);
        let region_of = |door| {
            let first = polygons.partition_point(|it| it.door() < door);
            let end = polygons.partition_point(|it| it.door() <= door);
            let mesh = Self::mesh(shapes, &polygons[first..end], plane);
            self.region(group.clone(), &name(door), &mesh)
        };
        region_of(None);
        for place in shapes.doors() {
            let gate = match is_link(place.door) {
                true => self.link(group.clone(), &name(Some(place.door)), place, plane),
                false => region_of(Some(place.door)),
            };
            if let Some(door) = &mut built.doors[place.door as usize] {
                door.gate = Some(Weak::of(&gate));
            }
        }
    }

    fn mesh(shapes: &TileShapes, polygons: &[TilePolygon], plane: &Plane) -> Gd<NavigationPolygon> {
        let (mut mesh, mut vertices) = (NavigationPolygon::new_gd(), Vec::new());
        for polygon in polygons {
            let first = vertices.len() as i32;
            vertices.extend(shapes.points_of(polygon).iter().map(|&it| plane.point(it)));
            mesh.add_polygon(&(first..vertices.len() as i32).collect());
        }
        mesh.set_vertices(&vertices.into());
        mesh
    }

    fn region(self, mut group: Gd<Node>, name: &str, mesh: &Gd<NavigationPolygon>) -> Gd<Node> {
        let mut region = group.try_get_node_as(name).unwrap_or_else(|| {
            let mut region = NavigationRegion2D::new_alloc();
            region.set_name(name);
            // Regions that touch share their edges, and none must be joined across a thin wall.
            region.set_use_edge_connections(false);
            region.set_navigation_layers(self.layers);
            group.add_child(&region);
            region
        });
        region.set_navigation_polygon(mesh);
        region.upcast()
    }

    fn link(self, mut group: Gd<Node>, name: &str, place: &TileDoor, plane: &Plane) -> Gd<Node> {
        let mut link = NavigationLink2D::new_alloc();
        link.set_name(name);
        link.set_navigation_layers(self.layers);
        link.set_bidirectional(false);
        link.set_start_position(plane.point(place.from));
        link.set_end_position(plane.point(place.to));
        group.add_child(&link);
        link.upcast()
    }
}

impl SeededMaze2D {
    pub(super) fn show_navigation(&mut self) {
        if let Some(built) = &mut self.state.built
            && let Some(navigation) = built.navigation
        {
            navigation.show(built, self.layer as usize);
        }
    }
}
