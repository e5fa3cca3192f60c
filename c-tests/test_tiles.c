/* Tiles of any width, and their shapes. */
#include "check.h"

/* Three cells in a row, with a locked door after the first and a stair in the last. */
static const char LEVEL[] =
    "{\"floors\": [[\"d57\"], [\"d57\"]], \"start\": {\"x\": 0, \"y\": 0},"
    " \"goal\": {\"x\": 0, \"y\": 0, \"layer\": 1}, \"keys\": [{\"x\": 0, \"y\": 0, \"id\": 1}],"
    " \"doors\": [{\"x\": 0, \"y\": 0, \"side\": \"east\", \"key\": 1}],"
    " \"connectors\": [{\"kind\": \"stair\", \"from\": {\"x\": 2, \"y\": 0, \"layer\": 0},"
    " \"to\": {\"x\": 2, \"y\": 0, \"layer\": 1}}]}";

static void tiles_have_widths_marks_and_masks(const SmzLevel *level, SmzTileOptions options) {
    SmzTiles *tiles;
    CHECK_OK(smz_tiles_from_level(level, 0, &options, &tiles, &error));
    CHECK(smz_tiles_width(tiles) == 10 && smz_tiles_height(tiles) == 4);
    CHECK_EQ(smz_tiles_wall_width(tiles), 1);
    size_t count;
    const uint8_t *marks = smz_tiles_marks(tiles, &count);
    REQUIRE(count == 40);
    CHECK_EQ(marks[11], SMZ_TILE_MARK_START | SMZ_TILE_MARK_KEY);
    CHECK(marks[13] == SMZ_TILE_MARK_DOOR && marks[14] == 0 && marks[18] == SMZ_TILE_MARK_DOWN);
    uint8_t masks[12];
    CHECK_EQ(smz_tiles_copy_masks(tiles, masks, sizeof masks), 40);
    CHECK(masks[0] == 2 + 4 && masks[1] == 2 + 8 && masks[11] == 2 + 4 + 32);

    const SmzCoord cell = {1, 0}, tile = {8, 2}, outside = {10, 0};
    SmzArea area;
    SmzCellRef found;
    CHECK_OK(smz_tiles_cell_to_tiles(tiles, &cell, &area, &error));
    CHECK(area.x == 4 && area.y == 1 && area.width == 2 && area.height == 2);
    CHECK_OK(smz_tiles_tile_to_cell(tiles, &tile, &found, &error));
    CHECK(found.x == 2 && found.y == 0 && found.layer == 0);
    CHECK_FAILS(smz_tiles_tile_to_cell(tiles, &outside, &found, &error), SMZ_ERROR_OUTSIDE_GRID,
                "10 x 4 tiles");
    CHECK_FAILS(smz_tiles_cell_to_tiles(tiles, NULL, &area, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "cell is NULL");
    smz_tiles_free(tiles);

    options.wall_width = -2;
    CHECK_FAILS(smz_tiles_from_level(level, 0, &options, &tiles, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "wall width");
    CHECK(tiles == NULL && smz_tiles_copy_masks(tiles, NULL, 0) == 0);
}

static void shapes_agree_with_them(const SmzLevel *level, SmzTileOptions options) {
    SmzTileShapes *shapes;
    CHECK_OK(smz_tile_shapes_build(level, 0, &options, 0.5f, &shapes, &error));
    size_t count;
    const SmzTileRect *blocks = smz_tile_shapes_blocks(shapes, &count);
    CHECK(count == 4 && blocks[0].width == 10 && blocks[0].height == 1);
    CHECK(smz_tile_shapes_thin_walls(shapes, &count) == NULL && count == 0);
    const SmzVec2 *points = smz_tile_shapes_points(shapes, NULL);
    const SmzTilePolygon *outlines = smz_tile_shapes_outlines(shapes, &count);
    CHECK(count == 2 && outlines[0].point_count == 4 && outlines[0].door == -1);
    CHECK(points[outlines[0].first_point + 2].x == 10);
    const SmzTilePolygon *polygons = smz_tile_shapes_polygons(shapes, &count);
    CHECK(count == 3 && polygons[0].door == -1 && polygons[1].door == 0);
    const SmzTileDoor *doors = smz_tile_shapes_doors(shapes, &count);
    CHECK(count == 1 && doors[0].rect.x == 3 && doors[0].from.x == 2.5f && doors[0].to.x == 4.5f);
    const SmzTileConnector *ways = smz_tile_shapes_connectors(shapes, &count);
    CHECK(count == 1 && ways[0].rect.x == 7 && ways[0].to.layer == 1);
    smz_tile_shapes_free(shapes);

    CHECK_FAILS(smz_tile_shapes_build(level, 0, &options, 1, &shapes, &error),
                SMZ_ERROR_DOES_NOT_FIT, "clear width of 2");
    /* No wall stands between two of its cells, so by default walls take no tiles. */
    CHECK_OK(smz_tile_shapes_build(level, 0, NULL, 0.25f, &shapes, &error));
    CHECK(smz_tile_shapes_thin_walls(shapes, &count) != NULL && count == 4);
    smz_tile_shapes_free(shapes);
}

int main(void) {
    SmzLevel *level;
    CHECK_OK(smz_level_from_json(STR(LEVEL), &level, &error));
    REQUIRE(level);
    SmzTileOptions options;
    smz_tile_options_init(&options, sizeof options);
    CHECK(options.corridor_width == 1 && options.wall_width == -1);
    options.corridor_width = 2;
    options.wall_width = 1;
    tiles_have_widths_marks_and_masks(level, options);
    shapes_agree_with_them(level, options);
    smz_level_free(level);
    return check_summary();
}
