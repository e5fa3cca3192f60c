/* Doors in the world, and the ways to cut a navigation mesh. */
#include <seeded_maze.h>

#include "check.h"

/* A corridor of four cells, with a one-way door in its middle and a key at its west end. */
static const char HALL[] =
    "{\"floors\": [[\"d557\"]], \"keys\": [{\"x\": 0, \"y\": 0, \"id\": 0}],"
    " \"doors\": [{\"x\": 2, \"y\": 0, \"side\": \"west\", \"kind\": \"oneWay\"}]}";

static SmzLevel *level;
static const SmzGrid *grid;
static SmzConfig config;

static void a_door_has_a_place_a_frame_and_a_slab(void) {
    SmzDoorPlace place;
    SmzScene *scene;
    SmzMesh *slab;
    SmzBytes *model;
    size_t count;
    CHECK_OK(smz_grid_door_place(grid, &config, 0, &place, &error));
    CHECK(place.position.x == -2 && place.facing.x == -1 && place.bounds.size.x == 0.5f);
    CHECK(place.width == 1.5f && place.height == 2);
    CHECK_FAILS(smz_grid_door_place(grid, &config, 1, &place, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "there is no door 1");

    CHECK_OK(smz_scene_build(level, SMZ_SCENE_ALL, &config, NULL, NULL, NULL, &scene, &error));
    CHECK(smz_scene_doors(scene, &count)->bounds.center.y == 1);
    CHECK_EQ(count, 1);
    CHECK(smz_scene_markers(scene, SMZ_MARKER_KEY, NULL)->position.x == -8);
    CHECK_EQ(smz_mesh_surfaces(smz_scene_mesh(scene), NULL)[2].kind, SMZ_SURFACE_DOOR_FRAME);
    CHECK_EQ(smz_colliders_parts(smz_scene_colliders(scene), NULL)[2].box_count, 3);
    smz_scene_free(scene);

    CHECK_OK(smz_mesh_build_door(grid, &config, NULL, 0, &slab, &error));
    CHECK_EQ(smz_mesh_surfaces(slab, NULL)->kind, SMZ_SURFACE_DOOR);
    CHECK(smz_mesh_surfaces(slab, NULL)->bounds.size.z == 1.5f);
    smz_mesh_free(slab);

    CHECK_OK(smz_grid_to_glb(grid, &config, NULL, NULL, &model, &error));
    CHECK(strstr(smz_bytes_data(model, NULL) + 20, "door_0_oneWay"));
    smz_bytes_free(model);
}

static void a_gate_lies_between_its_neighbours(void) {
    SmzNavMeshOptions options;
    SmzNavMesh *mesh;
    uint32_t neighbors[16];
    size_t count, shared = 0;
    CHECK_OK(smz_nav_mesh_build(grid, &config, NULL, NULL, &mesh, &error));
    const SmzNavGate *gate = smz_nav_mesh_gates(mesh, &count);
    REQUIRE(count == 1);
    CHECK(gate->door == 0 && !gate->two_way && gate->from.x == -1.25f && gate->to.x == -2.75f);
    CHECK_OK(smz_nav_mesh_find_neighbors(mesh, neighbors, 16, &error));
    for (size_t i = 0; i < 16; i++)
        shared += neighbors[i] == gate->polygon;
    CHECK_EQ(shared, 2);
    CHECK_EQ(neighbors[0], SMZ_NO_NEIGHBOR);
    CHECK_FAILS(smz_nav_mesh_find_neighbors(mesh, neighbors, 15, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "at least the 16 indices");
    CHECK_FAILS(smz_nav_mesh_find_neighbors(mesh, NULL, 16, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "neighbors is NULL");
    smz_nav_mesh_free(mesh);

    smz_nav_mesh_options_init(&options, sizeof options);
    options.max_polygon_vertices = 3;
    CHECK_OK(smz_nav_mesh_build(grid, &config, NULL, &options, &mesh, &error));
    smz_nav_mesh_polygons(mesh, &count);
    CHECK_EQ(count, 4 + 2 + 4);
    smz_nav_mesh_free(mesh);
    options.agent_radius = 0.75f;
    CHECK_FAILS(smz_nav_mesh_build(grid, &config, NULL, &options, &mesh, &error),
                SMZ_ERROR_DOES_NOT_FIT, "must be over 1.5");
}

static void a_chunk_has_an_origin_and_edits_dirty_it(void) {
    const SmzEdit fill = {SMZ_EDIT_FILL, {3, 0, 0}, 0};
    SmzNavMeshOptions options;
    SmzMeshOptions chunked;
    SmzNavMesh *mesh;
    SmzCellRef origin;
    SmzLevel *edited;
    SmzDirtyChunks *dirty;
    size_t count;
    smz_nav_mesh_options_init(&options, sizeof options);
    options.chunk_size = 1;
    options.local_origin = 1;
    CHECK_OK(smz_nav_mesh_build_chunk(grid, &config, NULL, &options, 3, &mesh, &error));
    CHECK_OK(smz_nav_mesh_origin(mesh, &origin, &error));
    CHECK_EQ(origin.x, 3);
    CHECK(smz_nav_mesh_vertices(mesh, &count)[1].x == 1.25f);
    CHECK_EQ(count, 4);
    smz_nav_mesh_free(mesh);

    smz_mesh_options_init(&chunked, sizeof chunked);
    chunked.chunk_size = 1;
    CHECK_OK(smz_level_edit(level, &fill, 1, &edited, &error));
    CHECK_OK(smz_dirty_chunks_find_since(smz_level_grid(edited), grid, &config, NULL, &chunked,
                                         &dirty, &error));
    CHECK_EQ(smz_dirty_chunks_items(dirty, &count)[0], 2);
    CHECK_EQ(count, 2);
    smz_dirty_chunks_free(dirty);
    smz_level_free(edited);
}

int main(void) {
    CHECK_OK(smz_level_from_json(STR(HALL), &level, &error));
    grid = smz_level_grid(level);
    smz_config_init(&config, sizeof config);
    config.cell_size = 4;
    config.wall_thickness = 0.5f;
    config.door_width = 1.5f;
    config.door_height = 2;
    a_door_has_a_place_a_frame_and_a_slab();
    a_gate_lies_between_its_neighbours();
    a_chunk_has_an_origin_and_edits_dirty_it();
    smz_level_free(level);
    return check_summary();
}
