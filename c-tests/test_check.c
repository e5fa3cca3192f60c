/* Doors, keys, zones, checks and walkthroughs. */
#include "check.h"

/* The key lies in a niche, and a one-way door lets the player leave it behind. */
static const char forgetful[] =
    "{\"floors\":[[\"9557\",\"e###\"]],\"start\":{\"x\":0,\"y\":0},\"goal\":{\"x\":3,\"y\":0},"
    "\"doors\":[{\"x\":0,\"y\":0,\"side\":\"east\",\"kind\":\"oneWay\"},"
    "{\"x\":2,\"y\":0,\"side\":\"east\",\"key\":7}],"
    "\"keys\":[{\"x\":0,\"y\":1,\"id\":7,\"consumed\":true}]}";

static void doors_keys_and_zones(const SmzGrid *grid) {
    size_t count;
    const SmzDoor *doors = smz_grid_doors(grid, &count);
    REQUIRE(count == 2);
    CHECK(doors[0].kind == SMZ_DOOR_ONE_WAY && doors[1].kind == SMZ_DOOR_LOCKED);
    CHECK(doors[1].cell.x == 2 && doors[1].side == SMZ_SIDE_EAST && doors[1].width == 1);
    const SmzDoorKey *keys = smz_grid_keys(grid, &count);
    REQUIRE(count == 1);
    CHECK(keys[0].cell.y == 1 && keys[0].id == doors[1].key && keys[0].consumed == 1);

    const SmzCellRef goal = {3, 0, 0};
    int32_t door;
    CHECK_OK(smz_grid_door_at(grid, &goal, SMZ_SIDE_WEST, &door, &error));
    CHECK_EQ(door, 1);
    CHECK_OK(smz_grid_door_at(grid, &goal, SMZ_SIDE_EAST, &door, &error));
    CHECK_EQ(door, -1);
    CHECK_FAILS(smz_grid_door_at(grid, &goal, 3, &door, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "side");

    const SmzDoorKey held[] = {{{0, 0, 0}, 6, 0, {0}}, keys[0], {{0, 0, 0}, 7, 0, {0}}};
    SmzDoorTry tried;
    CHECK_OK(smz_grid_try_door(grid, 1, &goal, held, 1, &tried, &error));
    CHECK(!tried.opens && tried.spent_key == -1);
    CHECK_OK(smz_grid_try_door(grid, 1, &goal, held, 2, &tried, &error));
    CHECK(tried.opens && tried.spent_key == 1);
    CHECK_OK(smz_grid_try_door(grid, 1, &goal, held, 3, &tried, &error));
    CHECK(tried.opens && tried.spent_key == -1);
    CHECK_OK(smz_grid_try_door(grid, 0, &doors[0].cell, NULL, 0, &tried, &error));
    CHECK(tried.opens);
    CHECK_OK(smz_grid_try_door(grid, 0, &goal, NULL, 0, &tried, &error));
    CHECK(!tried.opens);
    CHECK_FAILS(smz_grid_try_door(grid, 2, &goal, NULL, 0, &tried, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "no door 2");

    SmzZones *zones;
    CHECK_OK(smz_zones_find(grid, &zones, &error));
    CHECK_EQ(smz_zones_count(zones), 3);
    const uint32_t *cells = smz_zones_cells(zones, &count);
    REQUIRE(count == 8);
    CHECK(cells[0] == 0 && cells[2] == 1 && cells[3] == 2 && cells[5] == SMZ_ZONE_NONE);
    smz_zones_free(zones);
}

static void the_trap(const SmzGrid *grid) {
    SmzCheck *check;
    SmzBytes *json;
    size_t count;
    CHECK_OK(smz_grid_check(grid, NULL, &check, &error));
    CHECK_EQ(smz_check_verdict(check), SMZ_VERDICT_TRAP);
    const SmzCellRef *moves = smz_walkthrough_cells(smz_check_trap(check), &count);
    CHECK(count == 2 && moves[1].x == 1);
    CHECK(!smz_check_unreachable_cells(check, &count) && count == 0);
    CHECK_EQ(smz_check_cells_beyond_goal(check), 0);
    CHECK_OK(smz_check_to_json(check, &json, &error));
    CHECK(strstr(smz_bytes_data(json, NULL), "\"completable\":true,\"trap\":{"));
    smz_bytes_free(json);
    smz_check_free(check);
    CHECK_EQ(smz_check_verdict(NULL), SMZ_VERDICT_UNDECIDED);
}

static void the_walkthrough(const SmzGrid *grid) {
    SmzWalkthrough *walk;
    size_t count;
    CHECK_OK(smz_walkthrough_find(grid, NULL, &walk, &error));
    const SmzCellRef *cells = smz_walkthrough_cells(walk, &count);
    CHECK(count == 6 && cells[1].y == 1 && cells[5].x == 3);
    const SmzWalkEvent *events = smz_walkthrough_events(walk, &count);
    REQUIRE(count == 2);
    CHECK(events[0].step == 1 && events[0].kind == SMZ_WALK_EVENT_KEY && events[0].number == 0);
    CHECK(events[1].step == 5 && events[1].kind == SMZ_WALK_EVENT_DOOR && events[1].number == 1);
    const uint32_t *locks = smz_walkthrough_lock_order(walk, &count);
    CHECK(count == 1 && locks[0] == 1);
    CHECK_EQ(smz_walkthrough_backtracking(walk), 1);
    smz_walkthrough_free(walk);
}

static void a_search_with_a_recipe(void) {
    SmzRecipe *recipe;
    SmzSeedMatches *matches;
    SmzSeedSearch search;
    SmzWalkthroughFigures figures[2];
    CHECK_OK(
        smz_recipe_from_json(STR("{\"width\":11,\"height\":11,\"locks\":2}"), &recipe, &error));
    smz_seed_search_init(&search, sizeof search);
    search.count = 2;
    search.backtracking.min = 30;
    CHECK_OK(smz_seed_matches_find_for_recipe(recipe, STR("k"), &search, NULL, &matches, &error));
    REQUIRE(smz_seed_matches_copy_walkthrough_figures(matches, figures, 2) == 2);
    CHECK(figures[1].backtracking >= 30 && figures[1].length > figures[1].backtracking);
    smz_seed_matches_free(matches);
    smz_recipe_free(recipe);
}

int main(void) {
    SmzLevel *level;
    CHECK_OK(smz_level_from_json(STR(forgetful), &level, &error));
    doors_keys_and_zones(smz_level_grid(level));
    the_trap(smz_level_grid(level));
    the_walkthrough(smz_level_grid(level));
    smz_level_free(level);
    a_search_with_a_recipe();
    return check_summary();
}
