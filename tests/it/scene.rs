//! Scenes: the parts are those of the separate calls, and the markers stand where they should.

use seeded_maze::{
    Colliders, Config, CurveOptions, Frame, Level, MarkerKind, Mesh, NavMesh, Recipe, Route, Scene,
    SceneOptions, Sides,
};

use crate::support::dungeon_kit;

fn markers_only() -> SceneOptions {
    let options = SceneOptions::default().with_mesh(false);
    options.with_colliders(false).with_nav_mesh(false)
}

#[test]
fn its_parts_are_those_of_the_separate_calls() {
    let level = Level::generate(&Recipe::new("a").width(5).height(5).layers(2)).unwrap();
    let (config, curves) = (
        Config::default().frame(Frame::Unity),
        CurveOptions::default(),
    );
    let options = SceneOptions::default().config(config).curves(Some(curves));
    let (scene, grid) = (Scene::new(&level, &options).unwrap(), level.grid());
    let mesh = Mesh::new(grid, &config, Some(&curves), &options.mesh).unwrap();
    let colliders = Colliders::new(grid, &config, Some(&curves), &options.mesh).unwrap();
    let nav_mesh = NavMesh::new(grid, &config, Some(&curves), &options.navigation).unwrap();
    assert_eq!(scene.mesh().unwrap().positions(), mesh.positions());
    assert_eq!(scene.colliders().unwrap().boxes(), colliders.boxes());
    assert_eq!(scene.nav_mesh(), Some(&nav_mesh));

    let bare = Scene::new(&level, &markers_only()).unwrap();
    assert!(bare.mesh().is_none() && bare.colliders().is_none() && bare.nav_mesh().is_none());
}

#[test]
fn markers_stand_clear_in_their_cells() {
    let recipe = Recipe::new("a").width(7).height(7).layers(3).rooms(1);
    let level = Level::generate(&recipe).unwrap();
    let (scene, grid) = (Scene::new(&level, &markers_only()).unwrap(), level.grid());
    let cells = |kind| -> Vec<_> {
        let stand = |marker: &seeded_maze::Marker| {
            let place = grid.standing_place(&Config::default(), marker.cell);
            assert_eq!(place.unwrap(), marker.position);
            marker.cell
        };
        scene.markers(kind).iter().map(stand).collect()
    };
    assert_eq!(cells(MarkerKind::Start), [level.start()]);
    assert_eq!(cells(MarkerKind::Goal), grid.goals());
    assert_eq!(cells(MarkerKind::Exit).len(), 4);
    let dead_ends = grid.dead_ends(&Route::default()).unwrap();
    let dead_ends: Vec<_> = dead_ends.iter().map(|it| it.cell).collect();
    assert_eq!(cells(MarkerKind::DeadEnd), dead_ends);
    let ends: (Vec<_>, Vec<_>) = grid.connectors().iter().map(|it| (it.from, it.to)).unzip();
    assert_eq!(
        (
            cells(MarkerKind::ConnectorTop),
            cells(MarkerKind::ConnectorBottom)
        ),
        ends
    );
    let room = scene.markers(MarkerKind::Room)[2];
    assert!(level.rooms()[2].area.contains(room.cell));
    assert_eq!(room.position.y, -11.4);
}

#[test]
fn a_level_without_a_goal_ends_at_its_farthest_cell() {
    let recipe = Recipe::new("a").width(7).height(7).exits(Sides::NONE);
    let level = Level::generate(&recipe).unwrap();
    let farthest = level
        .grid()
        .farthest_cell(level.start(), Default::default());
    let scene = Scene::new(&level, &markers_only()).unwrap();
    assert_eq!(
        scene.markers(MarkerKind::Goal)[0].cell,
        farthest.unwrap().cell
    );
}

#[test]
fn modules_and_anchors_are_marked_in_their_order() {
    let level = Level::generate(&Recipe::new("a").width(5).height(5).kit(dungeon_kit())).unwrap();
    let (scene, maze) = (
        Scene::new(&level, &markers_only()).unwrap(),
        level.composed().unwrap(),
    );
    let centers = (0..25).map(|index| maze.placement_center(&Config::default(), index).unwrap());
    assert!(
        (scene
            .markers(MarkerKind::Module)
            .iter()
            .map(|it| it.position))
        .eq(centers)
    );
    let tiles = maze.anchors().iter().map(|anchor| anchor.tile);
    assert!(
        (scene
            .markers(MarkerKind::Anchor)
            .iter()
            .map(|it| it.cell.coord()))
        .eq(tiles)
    );
}
