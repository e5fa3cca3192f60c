// Doors in the world and chunks of the navigation mesh, through the C++ header.
#include <seeded_maze.hpp>

#include "check.h"

#include <algorithm>

namespace {

int spawned;
void spawn_door(SmzVec3, SmzVec3, const SmzBox &bounds) { spawned += bounds.size.y == 2.2f; }
void spawn_key(SmzVec3 position) { spawned += position.x == -6; }

// The example of docs/doors.md.
void spawn_all(const smz::Level &level) {
    smz::Config config;
    config.cell_size = 3;
    config.wall_height = 3;
    config.door_width = 1.4f;
    config.door_height = 2.2f;
    const auto scene = smz::Scene::build(level, SMZ_SCENE_ALL, config);
    if (!scene) return;
    for (const SmzDoorPlace &door : scene->doors()) {
        spawn_door(door.position, door.facing, door.bounds);
    }
    for (const SmzMarker &key : scene->markers(SMZ_MARKER_KEY)) {
        spawn_key(key.position);
    }
}

} // namespace

int main() {
    spawn_all(*smz::Level::from_json(R"({"floors": [["d557"]], "keys": [{"x": 0, "y": 0, "id": 0}],
        "doors": [{"x": 1, "y": 0, "side": "east", "key": 0}]})"));
    CHECK_EQ(spawned, 2);

    const auto level = smz::Level::from_json(
        R"({"floors": [["d557"]], "doors": [{"x": 1, "y": 0, "side": "east", "kind": "secret"}]})");
    REQUIRE(level.ok());
    const smz::Grid grid = level->grid();
    const auto scene = smz::Scene::build(*level);
    const auto place = grid.door_place(0);
    CHECK(place->position.x == -3.25f && scene->doors()[0].width == place->width);
    CHECK_EQ(grid.door_place(1).status(), SMZ_ERROR_INVALID_ARGUMENT);

    const auto slab = smz::Mesh::build_door(grid, 0);
    CHECK_EQ(slab->surfaces()[0].kind, SMZ_SURFACE_WALL);
    const auto with_doors = grid.to_glb(), without = scene->mesh().to_glb();
    CHECK(with_doors->view().size() > without->view().size());

    const auto neighbors = scene->nav_mesh().neighbors();
    const uint32_t gate = scene->nav_mesh().gates()[0].polygon;
    CHECK_EQ(std::count(neighbors->begin(), neighbors->end(), gate), 2);
    CHECK(!smz::NavMeshView().neighbors());

    smz::NavMeshOptions options;
    options.chunk_size = 3;
    options.local_origin = 1;
    const auto chunk = smz::NavMesh::build_chunk(grid, 1, {}, {}, options);
    CHECK_EQ((*chunk->origin()).x, 3);
    return check_summary();
}
