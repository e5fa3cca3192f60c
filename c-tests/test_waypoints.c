/* Waypoints: their values and refusals. test_cpp_walk.cpp walks them against the colliders. */
#include "check.h"

/* Two floors of three cells in a row, with a stair in the middle and a drop in the east. */
static const char LEVEL[] = "{\"floors\": [[\"d57\"], [\"d7f\"]], \"connectors\": ["
                            "{\"kind\": \"stair\", \"from\": {\"x\": 1, \"y\": 0, \"layer\": 0},"
                            " \"to\": {\"x\": 1, \"y\": 0, \"layer\": 1}},"
                            "{\"kind\": \"drop\", \"from\": {\"x\": 2, \"y\": 0, \"layer\": 0},"
                            " \"to\": {\"x\": 2, \"y\": 0, \"layer\": 1}}]}";

static void go_round_a_stair(const SmzGrid *grid) {
    SmzConfig config;
    smz_config_init(&config, sizeof config);
    config.cell_size = 5.25f; /* the walkway is then 1 wide */
    config.wall_thickness = 0.25f;
    const SmzCellRef cells[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}};
    const float expected[][2] = {{-5.25f, 0}, {-2, 0}, {-2, -2}, {2, -2}, {2, 0}, {3.25f, 0}};
    SmzWaypoints *waypoints;
    CHECK_OK(smz_waypoints_find(grid, &config, cells, COUNT_OF(cells), &waypoints, &error));
    size_t count;
    const SmzVec3 *points = smz_waypoints_points(waypoints, &count);
    REQUIRE(count == COUNT_OF(expected));
    for (size_t i = 0; i < count; i++) {
        CHECK(points[i].x == expected[i][0] && points[i].y == 0 && points[i].z == expected[i][1]);
    }
    smz_waypoints_free(waypoints);

    for (size_t length = 0; length < 2; length++) {
        CHECK_OK(smz_waypoints_find(grid, NULL, cells, length, &waypoints, &error));
        smz_waypoints_points(waypoints, &count);
        CHECK_EQ(count, length);
        smz_waypoints_free(waypoints);
    }
}

static void refuse_what_is_no_path(const SmzGrid *grid) {
    const SmzCellRef no_steps[][2] = {
        {{1, 0, 1}, {2, 0, 1}}, /* through a wall */
        {{2, 0, 1}, {2, 0, 0}}, /* up a drop */
        {{0, 0, 0}, {0, 0, 1}}, /* through a floor */
        {{0, 0, 0}, {2, 0, 0}}, /* past a cell */
    };
    SmzWaypoints *waypoints;
    for (size_t i = 0; i < COUNT_OF(no_steps); i++) {
        CHECK_FAILS(smz_waypoints_find(grid, NULL, no_steps[i], 2, &waypoints, &error),
                    SMZ_ERROR_UNREACHABLE, "no single step");
    }
    const SmzCellRef outside[] = {{0, 0, 0}, {-1, 0, 0}};
    CHECK_FAILS(smz_waypoints_find(grid, NULL, outside, 2, &waypoints, &error),
                SMZ_ERROR_OUTSIDE_GRID, "-1");
    CHECK_FAILS(smz_waypoints_find(grid, NULL, outside + 1, 1, &waypoints, &error),
                SMZ_ERROR_OUTSIDE_GRID, "-1");
    CHECK_FAILS(smz_waypoints_find(grid, NULL, NULL, 1, &waypoints, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "cells");
    CHECK(smz_waypoints_points(waypoints, NULL) == NULL);
}

int main(void) {
    SmzLevel *level;
    CHECK_OK(smz_level_from_json(STR(LEVEL), &level, &error));
    go_round_a_stair(smz_level_grid(level));
    refuse_what_is_no_path(smz_level_grid(level));
    smz_level_free(level);
    return check_summary();
}
