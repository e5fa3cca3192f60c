/* Shaped levels and their room graphs. */
#include "check.h"

static SmzLevel *generate_without_json(void) {
    const SmzFixedRoom lair = {SMZ_TEXT("lair"), 2, 2, {1, 1}, SMZ_FIXED_ROOM_LAYER, {0, 0, 1}};
    const SmzEndpoint start = {NULL, 0, SMZ_ENDPOINT_EXIT, {0, 0, 0}, {0, 0}, SMZ_SIDE_WEST, 0};
    SmzEndpoint goal = {SMZ_TEXT("lair"), SMZ_ENDPOINT_ROOM, {0, 0, 0}, {0, 0}, 0, 0};
    const SmzCellRef stair = {1, 3, 0};
    SmzRecipe *recipe;
    SmzLevel *level;
    SmzBytes *json;
    CHECK_OK(smz_recipe_create(&recipe, &error));
    CHECK_OK(smz_recipe_set_text(recipe, SMZ_TEXT("seed"), SMZ_TEXT("a"), &error));
    CHECK_OK(smz_recipe_set_text(recipe, SMZ_TEXT("mask"),
                                 SMZ_TEXT("#....\r\n.....\r\n.....\r\n.....\r\n"), &error));
    CHECK_OK(smz_recipe_set_text(recipe, SMZ_TEXT("algorithm"), SMZ_TEXT("Wilson"), &error));
    CHECK_OK(smz_recipe_set_int(recipe, SMZ_TEXT("layers"), 2, &error));
    CHECK_OK(smz_recipe_set_int(recipe, SMZ_TEXT("connectors"), 1, &error));
    CHECK_OK(smz_recipe_set_fixed_rooms(recipe, &lair, 1, &error));
    CHECK_OK(smz_recipe_set_stairs(recipe, &stair, 1, &error));
    CHECK_OK(smz_recipe_set_endpoint(recipe, SMZ_TEXT("start"), &start, &error));
    CHECK_OK(smz_recipe_set_endpoint(recipe, SMZ_TEXT("goal"), &goal, &error));
    CHECK_FAILS(smz_recipe_set_endpoint(recipe, SMZ_TEXT("bias"), &goal, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "take an endpoint");
    goal.kind = 4;
    CHECK_FAILS(smz_recipe_set_endpoint(recipe, SMZ_TEXT("goal"), &goal, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "kind");
    CHECK_OK(smz_recipe_to_json(recipe, &json, &error));
    const char *text = smz_bytes_data(json, NULL);
    CHECK_TEXT(text, strlen(text),
               "{\"seed\":\"a\",\"mask\":[\"#....\",\".....\",\".....\",\".....\"],"
               "\"algorithm\":\"wilson\",\"fixedRooms\":[{\"name\":\"lair\",\"width\":2,"
               "\"height\":2,\"layer\":1,\"doors\":1}],\"start\":{\"exit\":\"west\"},"
               "\"goal\":{\"room\":\"lair\"},\"layers\":2,\"connectors\":1,"
               "\"stairs\":[{\"layer\":0,\"x\":1,\"y\":3}]}");
    CHECK_OK(smz_level_generate(recipe, &level, &error));
    smz_bytes_free(json);
    smz_recipe_free(recipe);
    return level;
}

int main(void) {
    SmzLevel *level = generate_without_json();
    SmzRoomGraph *graph;
    SmzFigures figures;
    SmzCellRef goal;
    SmzBytes *json;
    size_t count;
    CHECK_OK(smz_level_goal(level, &goal, &error));
    CHECK_OK(smz_room_graph_build(level, &graph, &error));
    smz_level_free(level);

    const SmzRegion *regions = smz_room_graph_regions(graph, &count);
    CHECK(count == 3 && regions[0].cell_count == 4 && regions[1].cell_count == 19);
    const SmzDoorway *doorways = smz_room_graph_doorways(graph, &count);
    CHECK(count == 1 && doorways[0].room == 0 && doorways[0].beyond == 2);
    const SmzRegionLink *links = smz_room_graph_links(graph, &count);
    CHECK(count == 2 && links[1].first == 1 && links[1].second == 2);
    const size_t goal_index = (size_t)(((goal.layer * 4) + goal.y) * 5) + (size_t)goal.x;
    const uint32_t *cell_regions = smz_room_graph_cell_regions(graph, &count);
    CHECK(count == 40 && cell_regions[0] == SMZ_ROOM_GRAPH_NONE && cell_regions[goal_index] == 0);
    smz_room_graph_figures(graph, &figures);
    CHECK_EQ(figures.solution_length, smz_room_graph_depths(graph, NULL)[goal_index]);
    CHECK_EQ(figures.loops, 0);
    CHECK_OK(smz_room_graph_to_json(graph, &json, &error));
    CHECK(strstr(smz_bytes_data(json, NULL), "\"links\":[[0,2],[1,2]]"));
    smz_bytes_free(json);
    smz_room_graph_free(graph);
    return check_summary();
}
