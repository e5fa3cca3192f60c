/* Maps in and out, as rasters. */
#include "check.h"

static void tiles_become_floor_and_rock(void) {
    const uint8_t tiles[] = {0, 255, 0, 0, 0, 0};
    const uint8_t masks[] = {11, SMZ_MASK_ROCK, 11, 12, 5, 6};
    const SmzCellRef start = {0, 0, 0}, goal = {2, 0, 0}, rock = {1, 0, 0};
    uint8_t back[6];
    SmzLevel *level;
    CHECK_OK(
        smz_level_from_raster(SMZ_RASTER_TILES, 3, 2, tiles, 6, &start, &goal, 1, &level, &error));
    const SmzGrid *grid = smz_level_grid(level);
    CHECK_OK(smz_grid_to_raster(grid, SMZ_RASTER_WALL_MASKS, 0, back, sizeof back, &error));
    CHECK(memcmp(back, masks, sizeof masks) == 0);
    size_t count;
    const SmzCellRef *goals = smz_grid_goals(grid, &count);
    CHECK(count == 1 && goals[0].x == 2 && goals[0].y == 0);

    CHECK_FAILS(smz_grid_to_raster(grid, SMZ_RASTER_THIN_WALLS, 0, back, sizeof back, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "has 35 values, but capacity is 6");
    CHECK_FAILS(smz_grid_to_raster(grid, SMZ_RASTER_TILES, 1, back, sizeof back, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "layer");
    CHECK_FAILS(smz_grid_to_raster(grid, SMZ_RASTER_TILES, 0, NULL, 6, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "values is NULL");
    CHECK_FAILS(smz_grid_to_raster(NULL, SMZ_RASTER_TILES, 0, back, sizeof back, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "grid is NULL");
    smz_level_free(level);

    CHECK_FAILS(
        smz_level_from_raster(SMZ_RASTER_TILES, 3, 2, tiles, 6, &rock, NULL, 0, &level, &error),
        SMZ_ERROR_SOLID_CELL, "the start (1, 0) is rock");
    CHECK_FAILS(smz_level_from_raster(3, 3, 2, tiles, 6, NULL, NULL, 0, &level, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "but is 3");
    CHECK(level == NULL);
}

static void a_maze_comes_back_from_thin_walls(void) {
    SmzLayout *layout;
    SmzLevel *level;
    uint8_t raster[19 * 15];
    CHECK_OK(smz_layout_generate(9, 7, SMZ_TEXT("level-1"), NULL, &layout, &error));
    CHECK_OK(smz_grid_to_raster(smz_layout_grid(layout), SMZ_RASTER_THIN_WALLS, 0, raster,
                                sizeof raster, &error));
    CHECK_OK(smz_level_from_raster(SMZ_RASTER_THIN_WALLS, 19, 15, raster, sizeof raster, NULL, NULL,
                                   0, &level, &error));
    CHECK(smz_level_fingerprint(level) == smz_layout_fingerprint(layout));
    smz_level_free(level);
    smz_layout_free(layout);
}

int main(void) {
    tiles_become_floor_and_rock();
    a_maze_comes_back_from_thin_walls();
    return check_summary();
}
