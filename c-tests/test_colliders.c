/* Colliders, the ways through connectors, and tiles. */
#include "check.h"

/* Two layers, with a stair, a drop and a jump. */
static const SmzGrid *grid;

static SmzConfig cells_of(float size) {
    SmzConfig config;
    smz_config_init(&config, sizeof config);
    config.cell_size = size;
    return config;
}

static void test_colliders(void) {
    const uint32_t kinds[] = {SMZ_SURFACE_WALL, SMZ_SURFACE_FLOOR, SMZ_SURFACE_WALL,
                              SMZ_SURFACE_FLOOR, SMZ_SURFACE_STAIR};
    SmzColliders *colliders;
    size_t count;
    CHECK_OK(smz_colliders_build(grid, NULL, NULL, NULL, &colliders, &error));
    const SmzColliderPart *parts = smz_colliders_parts(colliders, &count);
    REQUIRE(count == COUNT_OF(kinds));
    for (size_t part = 0; part < count; part++) {
        CHECK_EQ(parts[part].kind, kinds[part]);
        CHECK_EQ(parts[part].layer, part >= 2);
        CHECK_EQ(parts[part].box_count == 0, kinds[part] == SMZ_SURFACE_STAIR);
    }
    const SmzBox ground = smz_colliders_boxes(colliders, &count)[parts[3].first_box];
    CHECK_EQ(count, parts[3].first_box + 1);
    CHECK_NEAR(ground.center.y + ground.size.y / 2, -5.7, 1e-5);
    CHECK_NEAR(smz_colliders_positions(colliders, &count)[0].y, -5.7, 1e-5);
    CHECK_EQ(count, parts[4].vertex_count);
    CHECK(smz_colliders_indices(colliders, &count) && count == parts[4].index_count);
    smz_colliders_free(colliders);
}

static void test_a_curved_chunk(void) {
    SmzCurveOptions curves;
    SmzColliders *colliders;
    size_t count;
    smz_curve_options_init(&curves, sizeof curves);
    CHECK_OK(smz_colliders_build_chunk(grid, NULL, &curves, NULL, 0, &colliders, &error));
    const SmzColliderPart *parts = smz_colliders_parts(colliders, &count);
    REQUIRE(count == 2);
    CHECK(parts[0].box_count == 0 && parts[0].index_count > 0);
    smz_colliders_free(colliders);
}

static void test_the_stair(void) {
    const SmzConfig centimetres = cells_of(650);
    SmzConnectorPath *path;
    SmzStairSize size;
    size_t count;
    CHECK_OK(smz_grid_stair_size(grid, NULL, &size, &error));
    CHECK_NEAR(size.width, 1.26, 1e-6);
    CHECK_NEAR(size.headroom, 2.6925, 1e-5);
    CHECK_NEAR(size.slope, 0.5655, 1e-4);
    CHECK_OK(smz_grid_stair_size(grid, &centimetres, &size, &error));
    CHECK_NEAR(size.ring_width, 129.96, 1e-3);

    SmzMeshOptions walker;
    smz_mesh_options_init(&walker, sizeof walker);
    walker.walker_radius = 0.6f;
    CHECK_OK(smz_grid_check_stairs(grid, NULL, &walker, &error));
    walker.walker_radius = 0.7f;
    CHECK_FAILS(smz_grid_check_stairs(grid, NULL, &walker, &error), SMZ_ERROR_DOES_NOT_FIT,
                "use a cell size of 7.9");
    CHECK_FAILS(smz_grid_check_stairs(NULL, NULL, NULL, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "grid is NULL");

    const SmzCellRef on_stair = smz_grid_connectors(grid, NULL)[0].from, outside = {0, 0, 9};
    SmzVec3 middle, place;
    CHECK_OK(smz_grid_cell_to_world(grid, NULL, &on_stair, &middle, &error));
    CHECK_OK(smz_grid_standing_place(grid, NULL, &on_stair, &place, &error));
    CHECK_NEAR(middle.x - place.x, 2.52, 1e-5);
    CHECK_FAILS(smz_grid_standing_place(grid, NULL, &outside, &place, &error),
                SMZ_ERROR_OUTSIDE_GRID, "layer 9");

    CHECK_OK(smz_connector_path_find(grid, NULL, 0, &path, &error));
    const SmzVec3 *points = smz_connector_path_points(path, &count);
    REQUIRE(count == 3 + 8 * 3);
    CHECK_NEAR(points[0].y, 0, 0);
    CHECK_NEAR(points[count - 1].y, -5.7, 1e-5);
    smz_connector_path_free(path);
}

static void test_tiles(void) {
    const SmzCell *cells = smz_grid_cells(grid, NULL) + 5 * 3;
    SmzTiles *tiles;
    size_t count;
    CHECK_OK(smz_tiles_build(grid, 1, &tiles, &error));
    CHECK_EQ(smz_tiles_width(tiles), 11);
    CHECK_EQ(smz_tiles_height(tiles), 7);
    const uint8_t *solid = smz_tiles_values(tiles, &count);
    REQUIRE(count == 11 * 7);
    for (int cell = 0; cell < 5 * 3; cell++) {
        const int tile = (2 * (cell / 5) + 1) * 11 + 2 * (cell % 5) + 1;
        CHECK_EQ(solid[tile], 0);
        CHECK_EQ(solid[tile + 1], (cells[cell].walls & SMZ_WALL_EAST) != 0);
        CHECK_EQ(solid[tile + 11], (cells[cell].walls & SMZ_WALL_SOUTH) != 0);
    }
    smz_tiles_free(tiles);
}

static void test_bad_input(void) {
    const SmzConfig narrow = cells_of(1), negative = cells_of(-1);
    SmzColliders *colliders;
    SmzConnectorPath *path;
    SmzStairSize size;
    SmzTiles *tiles;
    size_t count = 1;
    CHECK_FAILS(smz_colliders_build(NULL, NULL, NULL, NULL, &colliders, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "grid is NULL");
    CHECK_FAILS(smz_colliders_build(grid, &narrow, NULL, NULL, &colliders, &error),
                SMZ_ERROR_DOES_NOT_FIT, "the stair at (");
    CHECK_FAILS(smz_colliders_build_chunk(grid, NULL, NULL, NULL, 2, &colliders, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "but is 2");
    CHECK_FAILS(smz_grid_stair_size(grid, &negative, &size, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "but is -1");
    CHECK_FAILS(smz_connector_path_find(grid, NULL, 3, &path, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "no connector 3");
    CHECK_FAILS(smz_tiles_build(grid, -1, &tiles, &error), SMZ_ERROR_OUTSIDE_GRID, "but is -1");
    CHECK(!colliders && !path && !tiles);

    CHECK(!smz_colliders_parts(NULL, &count) && count == 0);
    CHECK(!smz_colliders_boxes(NULL, NULL) && !smz_colliders_positions(NULL, NULL));
    CHECK(!smz_colliders_indices(NULL, NULL) && !smz_connector_path_points(NULL, NULL));
    CHECK(!smz_tiles_values(NULL, NULL) && !smz_tiles_width(NULL) && !smz_tiles_height(NULL));
    smz_colliders_free(NULL);
    smz_connector_path_free(NULL);
    smz_tiles_free(NULL);
}

int main(void) {
    SmzStack *stack;
    CHECK_OK(smz_stack_generate(5, 3, 2, STR("colliders"), NULL, NULL, &stack, &error));
    grid = smz_stack_grid(stack);
    test_colliders();
    test_a_curved_chunk();
    test_the_stair();
    test_tiles();
    test_bad_input();
    smz_stack_free(stack);
    return check_summary();
}
