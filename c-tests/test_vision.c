/* Fields of view, explored cells and occlusion culling. The manual shows the first three functions.
 */
#include "check.h"

static int guard_sees(SmzFieldOfView *view, const SmzGrid *grid, const SmzObstacles *obstacles,
                      SmzCellRef guard, SmzVec3 forward, SmzCellRef thief) {
    SmzViewOptions cone;
    smz_view_options_init(&cone, sizeof cone);
    cone.radius = 8; /* cells */
    cone.angle = 90; /* degrees */
    cone.facing = forward;
    smz_field_of_view_look_from_cell(view, grid, NULL, &guard, &cone, obstacles, &error);
    return smz_field_of_view_contains(view, &thief) == 1;
}

/* Returns how many cells were new: at 0, the minimap is up to date. */
static size_t explore(SmzExplored *explored, SmzFieldOfView *view, const SmzGrid *grid,
                      const SmzObstacles *obstacles, SmzVec3 eye) {
    size_t count, added = 0;
    smz_field_of_view_look_from_point(view, grid, NULL, &eye, NULL, obstacles, &error);
    const SmzCellRef *seen = smz_field_of_view_cells(view, &count);
    smz_explored_add(explored, seen, count, &added, &error);
    return added;
}

static void draw_frame(SmzVisibility *visibility, const SmzObstacles *obstacles, SmzVec3 camera,
                       void (*draw_chunk)(uint32_t)) {
    size_t count;
    smz_visibility_update(visibility, &camera, obstacles, &error);
    const uint32_t *chunks = smz_visibility_chunks(visibility, &count);
    for (size_t index = 0; index < count; index++)
        draw_chunk(chunks[index]);
}

static const SmzCellRef west = {0, 0, 0}, east = {7, 0, 0};
static unsigned chunks_drawn;

static void note_chunk(uint32_t chunk) { chunks_drawn |= 1u << chunk; }

static void test_minimap(const SmzGrid *grid, const SmzExplored *explored) {
    SmzExplored *restored;
    SmzBytes *saved, *text, *svg;
    size_t length, count;
    CHECK_OK(smz_explored_to_bytes(explored, grid, &saved, &error));
    const char *bytes = smz_bytes_data(saved, &length);
    CHECK_OK(smz_explored_from_bytes(grid, bytes, length, &restored, &error));
    const uint8_t *mask = smz_explored_mask(restored, &count);
    CHECK(count == 8 && mask[2] == 255 && mask[3] == 0);
    CHECK(smz_explored_contains(restored, &west) && !smz_explored_contains(restored, &east));
    CHECK_OK(smz_explored_to_text(restored, grid, NULL, NULL, &text, &error));
    CHECK(strstr(smz_bytes_data(text, NULL), "\xc2\xb7") &&
          !strchr(smz_bytes_data(text, NULL), '?'));
    CHECK_OK(smz_explored_to_svg(restored, grid, NULL, NULL, NULL, NULL, &svg, &error));
    CHECK(strstr(smz_bytes_data(svg, NULL), "fog") && !strstr(smz_bytes_data(svg, NULL), "secret"));
    smz_bytes_free(svg);
    smz_bytes_free(text);
    smz_bytes_free(saved);
    smz_explored_free(restored);
}

static void test_views(const SmzGrid *grid, const SmzObstacles *obstacles, SmzVec3 eye) {
    const SmzVec3 eastwards = {1, 0, 0};
    SmzFieldOfView *view;
    SmzExplored *explored;
    CHECK_OK(smz_field_of_view_create(grid, &view, &error));
    CHECK_OK(smz_explored_create(grid, &explored, &error));
    CHECK(guard_sees(view, grid, NULL, west, eastwards, east));
    CHECK(!guard_sees(view, grid, NULL, east, eastwards, west));
    CHECK(!guard_sees(view, grid, obstacles, west, eastwards, east));
    CHECK_EQ(explore(explored, view, grid, obstacles, eye), 3);
    CHECK_EQ(explore(explored, view, grid, obstacles, eye), 0);
    test_minimap(grid, explored);
    smz_explored_free(explored);
    smz_field_of_view_free(view);
}

static void test_thick_walls(void) {
    const SmzCellRef round_the_bend = {1, 1, 0};
    SmzLevel *level;
    SmzFieldOfView *view;
    SmzConfig tiles;
    SmzViewOptions options;
    SmzVec3 eye;
    smz_config_init(&tiles, sizeof tiles);
    tiles.cell_size = 2;
    tiles.wall_thickness = 1;
    smz_view_options_init(&options, sizeof options);
    CHECK_OK(smz_level_from_json(STR("{\"floors\": [[\"d3\", \"#e\"]]}"), &level, &error));
    const SmzGrid *grid = smz_level_grid(level);
    CHECK_OK(smz_field_of_view_create(grid, &view, &error));
    CHECK_OK(smz_grid_cell_to_world(grid, &tiles, &west, &eye, &error));
    for (; options.thick_walls < 2; options.thick_walls++) {
        CHECK_OK(
            smz_field_of_view_look_from_point(view, grid, &tiles, &eye, &options, NULL, &error));
        CHECK_EQ(smz_field_of_view_contains(view, &round_the_bend), 1 - options.thick_walls);
    }
    smz_field_of_view_free(view);
    smz_level_free(level);
}

static void test_culling(const SmzLevel *level, const SmzObstacles *obstacles, SmzVec3 eye) {
    SmzVisibility *visibility;
    SmzMeshOptions options;
    size_t rooms, modules;
    smz_mesh_options_init(&options, sizeof options);
    options.chunk_size = 2;
    CHECK_OK(smz_visibility_create(level, NULL, NULL, &options, &visibility, &error));
    draw_frame(visibility, obstacles, eye, note_chunk);
    CHECK(chunks_drawn == 3 && !smz_visibility_contains(visibility, &east));
    draw_frame(visibility, NULL, eye, note_chunk);
    CHECK(chunks_drawn == 15 && smz_visibility_contains(visibility, &east));
    smz_visibility_rooms(visibility, &rooms);
    smz_visibility_modules(visibility, &modules);
    CHECK(rooms == 1 && modules == 0);
    smz_visibility_free(visibility);
}

int main(void) {
    const char json[] =
        "{\"floors\": [[\"d5555557\"]],"
        "\"rooms\": [{\"x\": 6, \"y\": 0, \"width\": 2, \"height\": 1}],"
        "\"doors\": [{\"x\": 2, \"y\": 0, \"side\": \"east\", \"kind\": \"secret\"}]}";
    SmzLevel *level;
    SmzObstacles *obstacles;
    SmzVec3 eye;
    CHECK_OK(smz_level_from_json(STR(json), &level, &error));
    const SmzGrid *grid = smz_level_grid(level);
    CHECK_OK(smz_obstacles_create(grid, &obstacles, &error));
    CHECK_OK(smz_grid_cell_to_world(grid, NULL, &west, &eye, &error));
    test_views(grid, obstacles, eye);
    test_thick_walls();
    test_culling(level, obstacles, eye);
    smz_obstacles_free(obstacles);
    smz_level_free(level);
    return check_summary();
}
