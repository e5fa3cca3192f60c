/* Boxes, rail nodes and the conversions between cells and the world. */
#include "check.h"

#include <math.h>

static void geometry_follows_the_config(const SmzLayout *maze) {
    SmzConfig config;
    smz_config_init(&config, sizeof config);
    CHECK(config.cell_size == 6.5f && config.wall_height == 5.5f && config.wall_thickness == 0.2f);
    config.cell_size = 2;
    config.frame = SMZ_FRAME_UNITY;
    SmzGeometry *geometry;
    CHECK_OK(smz_geometry_build(maze, &config, &geometry, &error));

    size_t count;
    const SmzBox *walls = smz_geometry_walls(geometry, &count);
    REQUIRE(count == 12);
    CHECK(walls[0].center.x == -2 && walls[0].center.y == 2.75f && walls[0].center.z == 3);
    CHECK_NEAR(walls[0].size.x, 2.2, 1e-6);
    SmzBox ground;
    smz_geometry_floor(geometry, &ground);
    CHECK(ground.size.x == 8 && ground.size.y == 0);
    CHECK(smz_geometry_ceilings(geometry, &count)[8].center.y == 5.5f && count == 9);

    const SmzRailNode *center =
        &smz_geometry_nodes(geometry, &count)[smz_geometry_center_node(geometry)];
    CHECK(count == 9 && center->coord.x == 1 && (center->cell.flags & SMZ_CELL_CENTER));
    CHECK(center->connection_count == 1 && center->connections[0] == 7);
    CHECK(smz_geometry_node_connections(geometry, 7, &count)[0] == 4 && count == 3);
    CHECK(smz_geometry_node_connections(geometry, 9, &count) == NULL && count == 0);
    CHECK(smz_geometry_exit_nodes(geometry, &count)[1] == 5 && count == 4);
    smz_geometry_free(geometry);

    config.cell_size = NAN;
    CHECK_FAILS(smz_geometry_build(maze, &config, &geometry, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "NaN");
    config.cell_size = 3e38f;
    CHECK_FAILS(smz_geometry_build(maze, &config, &geometry, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "overflow");
    config.frame = 4;
    CHECK_FAILS(smz_geometry_build(maze, &config, &geometry, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "but is 4");
}

static void cells_and_positions_convert(const SmzGrid *grid) {
    SmzCellRef cell = {2, 0, 0};
    SmzVec3 position;
    CHECK_OK(smz_grid_cell_to_world(grid, NULL, &cell, &position, &error));
    CHECK(position.x == 6.5f && position.y == 0 && position.z == -6.5f);
    position.x = 13;
    CHECK_OK(smz_grid_world_to_cell(grid, NULL, &position, &cell, &error));
    CHECK(cell.layer == 0 && cell.x == 3 && cell.y == 0);

    position.z = INFINITY;
    CHECK_FAILS(smz_grid_world_to_cell(grid, NULL, &position, &cell, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "inf");
    CHECK_FAILS(smz_grid_cell_to_world(grid, NULL, NULL, &position, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "cell is NULL");
}

static void null_handles_are_empty(void) {
    SmzGeometry *geometry;
    CHECK_FAILS(smz_geometry_build(NULL, NULL, &geometry, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "layout is NULL");
    CHECK(!smz_geometry_walls(NULL, NULL) && !smz_geometry_ceilings(NULL, NULL) &&
          !smz_geometry_nodes(NULL, NULL));
    CHECK(!smz_geometry_node_connections(NULL, 0, NULL) && !smz_geometry_exit_nodes(NULL, NULL));
    CHECK(!smz_geometry_center_node(NULL));
    smz_geometry_floor(NULL, NULL);
    smz_geometry_free(NULL);
}

static const char FLIGHT[] = "{\"floors\": [[\"f##f\", \"####\"], [\"f##f\", \"####\"]], "
                             "\"hollow\": true, \"connectors\": [{"
                             "\"kind\": \"stair\", \"from\": {\"x\": 0, \"y\": 0, \"layer\": 0},"
                             "\"to\": {\"x\": 3, \"y\": 0, \"layer\": 1}, \"length\": 2}]}";

/* From the top floor's north edge to its south edge. */
static float floor_depth(const SmzGrid *grid, uint32_t hollow_rock, uint32_t floor_margin) {
    SmzConfig config;
    SmzMeshOptions options;
    SmzMesh *mesh;
    smz_config_init(&config, sizeof config);
    smz_mesh_options_init(&options, sizeof options);
    config.hollow_rock = hollow_rock;
    options.floor_margin = floor_margin;
    if (smz_mesh_build(grid, &config, NULL, &options, &mesh, &error) != SMZ_OK) return -1;
    const float depth = smz_mesh_surfaces(mesh, NULL)[1].bounds.size.z;
    smz_mesh_free(mesh);
    return depth;
}

static void a_level_may_be_hollow_and_have_flights(void) {
    SmzLevel *level;
    CHECK_OK(smz_level_from_json(FLIGHT, sizeof FLIGHT - 1, &level, &error));
    const SmzGrid *grid = smz_level_grid(level);
    CHECK_NEAR(floor_depth(grid, SMZ_CHOICE_DEFAULT, SMZ_CHOICE_DEFAULT), 6.7, 1e-5);
    CHECK_NEAR(floor_depth(grid, SMZ_CHOICE_OFF, SMZ_CHOICE_DEFAULT), 13.2, 1e-5);
    CHECK_NEAR(floor_depth(grid, SMZ_CHOICE_ON, SMZ_CHOICE_ON), 9.85, 1e-5);
    CHECK_NEAR(floor_depth(grid, SMZ_CHOICE_OFF, SMZ_CHOICE_ON), 19.5, 1e-5);
    CHECK(floor_depth(grid, 3, 0) == -1 && floor_depth(grid, 0, 3) == -1);

    const SmzVec3 near_the_top = {-8, -1, -6.5f};
    SmzCellRef cell;
    CHECK_OK(smz_grid_world_to_cell(grid, NULL, &near_the_top, &cell, &error));
    CHECK(cell.x == 0 && cell.y == 0 && cell.layer == 0);
    smz_level_free(level);
}

int main(void) {
    a_level_may_be_hollow_and_have_flights();
    SmzLayout *maze;
    CHECK_OK(smz_layout_generate(3, 3, NULL, 0, NULL, &maze, &error));
    geometry_follows_the_config(maze);
    cells_and_positions_convert(smz_layout_grid(maze));
    null_handles_are_empty();
    smz_layout_free(maze);
    return check_summary();
}
