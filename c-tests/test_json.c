/* JSON from C: every reader and writer, on good input and bad. */
#include "check.h"

#define WALLS(east, west) \
    "{\"walls\":{\"north\":true,\"east\":" east ",\"south\":true,\"west\":" west "}}"

/* Two cells side by side, with an exit to the west. */
static const char corridor_json[] = "{\"width\":2,\"height\":1,\"cells\":[[" WALLS(
    "false", "false") "," WALLS("true", "false") "]]}";

static SmzBytes *json;

/* Checks that the last JSON written holds `fragment`, and frees it. */
static void check_written(const char *fragment) {
    size_t length;
    const char *text = smz_bytes_data(json, &length);
    CHECK_EQ(strlen(text), length);
    if (!CHECK(strstr(text, fragment) != NULL)) {
        fprintf(stderr, "  %s is not in %s\n", fragment, text);
    }
    smz_bytes_free(json);
}

static void test_layout_results(void) {
    SmzLayout *layout;
    CHECK_OK(smz_layout_from_json(STR(corridor_json), &layout, &error));
    const SmzGrid *grid = smz_layout_grid(layout);
    CHECK_OK(smz_layout_to_json(layout, &json, &error));
    check_written("\"center\":{\"x\":1,\"y\":0},\"exits\":[{\"x\":0,\"y\":0}]}");

    SmzGeometry *geometry;
    CHECK_OK(smz_geometry_build(layout, NULL, &geometry, &error));
    CHECK_OK(smz_geometry_to_json(geometry, &json, &error));
    check_written("\"centerNodeId\":\"1,0\",\"exitNodeIds\":[\"0,0\"]}");
    smz_geometry_free(geometry);

    SmzCurves *curves;
    CHECK_OK(smz_curves_build(grid, NULL, NULL, &curves, &error));
    CHECK_OK(smz_curves_to_json(curves, &json, &error));
    check_written("}],\"closed\":false}]");
    smz_curves_free(curves);

    SmzPath *path;
    CHECK_OK(smz_path_find_solution(grid, NULL, &path, &error));
    size_t count;
    const SmzCellRef *cells = smz_path_cells(path, &count);
    CHECK_OK(smz_path_to_json(grid, cells, count, &json, &error));
    check_written("[{\"x\":1,\"y\":0},{\"x\":0,\"y\":0}]");
    CHECK_FAILS(smz_path_to_json(NULL, cells, count, &json, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "grid");
    smz_path_free(path);

    SmzRoute from_the_exit;
    smz_route_init(&from_the_exit, sizeof from_the_exit);
    from_the_exit.has_start = 1;
    SmzDeadEnds *dead_ends;
    CHECK_OK(smz_dead_ends_find(grid, &from_the_exit, &dead_ends, &error));
    const SmzDeadEnd *items = smz_dead_ends_items(dead_ends, &count);
    CHECK_OK(smz_dead_ends_to_json(grid, items, count, &json, &error));
    check_written("[{\"cell\":{\"x\":1,\"y\":0},\"depth\":1}]");
    smz_dead_ends_free(dead_ends);
    smz_layout_free(layout);
}

static void test_stack_round_trip(void) {
    SmzStack *stack, *copy;
    CHECK_OK(smz_stack_generate(3, 3, 2, STR("tower"), NULL, NULL, &stack, &error));
    CHECK_OK(smz_stack_to_json(stack, &json, &error));
    size_t length;
    const char *text = smz_bytes_data(json, &length);

    uint32_t kind;
    CHECK_OK(smz_json_kind(text, length, &kind, &error));
    CHECK_EQ(kind, SMZ_JSON_STACK);
    CHECK_OK(smz_stack_from_json(text, length, &copy, &error));
    CHECK(smz_stack_fingerprint(copy) == smz_stack_fingerprint(stack));
    SmzLayout *layout;
    CHECK_FAILS(smz_layout_from_json(text, length, &layout, &error), SMZ_ERROR_INVALID_JSON,
                "expected a layout, but the JSON holds a stack");
    CHECK(layout == NULL);
    smz_bytes_free(json);

    SmzSolvability *report;
    CHECK_OK(smz_solvability_check(copy, &report, &error));
    CHECK_OK(smz_solvability_to_json(report, &json, &error));
    check_written("\"reachablePerLayer\":[9,9],\"totalPerLayer\":[9,9],\"unreachableLayers\":[]}");
    smz_solvability_free(report);
    smz_stack_free(copy);
    smz_stack_free(stack);
}

static void test_figures_and_seeds(void) {
    const SmzFigures figures = {-1, 2, 3, 4, 5};
    CHECK_OK(smz_figures_to_json(&figures, &json, &error));
    check_written(
        "{\"solutionLength\":null,\"decisions\":2,\"deadEnds\":3,\"junctions\":4,\"loops\":5}");

    SmzSeedMatches *matches;
    CHECK_OK(smz_seed_matches_find(5, 5, STR("level-"), NULL, NULL, NULL, NULL, &matches, &error));
    SmzSeedMatch found;
    CHECK_EQ(smz_seed_matches_copy(matches, &found, 1), 1);
    CHECK_OK(smz_seed_matches_to_json(&found, 1, STR("level-"), &json, &error));
    check_written("[{\"seed\":\"level-0\",\"number\":0,\"figures\":{");
    CHECK_FAILS(smz_seed_matches_to_json(&found, 1, STR("\xff"), &json, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "prefix is not UTF-8");
    smz_seed_matches_free(matches);
}

static void test_bad_text(void) {
    SmzLayout *layout;
    SmzStack *stack;
    uint32_t kind;
    CHECK_FAILS(smz_layout_from_json(STR("{\n\"width\": true}"), &layout, &error),
                SMZ_ERROR_INVALID_JSON, "line 2 column 13, in width");
    CHECK_FAILS(
        smz_layout_from_json(STR("{\"width\":40000,\"height\":1,\"cells\":[]}"), &layout, &error),
        SMZ_ERROR_LIMIT_EXCEEDED, "40000");
    CHECK_FAILS(smz_layout_from_json(NULL, 3, &layout, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "json is NULL");
    CHECK_FAILS(smz_stack_from_json(NULL, 0, &stack, &error), SMZ_ERROR_INVALID_JSON,
                "ends too soon");
    CHECK_FAILS(smz_json_kind(STR("{\"a\":1}"), &kind, &error), SMZ_ERROR_INVALID_JSON,
                "top-level keys");
}

static void test_null_handles(void) {
    const int32_t invalid = SMZ_ERROR_INVALID_ARGUMENT;
    CHECK_FAILS(smz_layout_to_json(NULL, &json, &error), invalid, "layout is NULL");
    CHECK_FAILS(smz_stack_to_json(NULL, &json, &error), invalid, "stack is NULL");
    CHECK_FAILS(smz_geometry_to_json(NULL, &json, &error), invalid, "geometry is NULL");
    CHECK_FAILS(smz_solvability_to_json(NULL, &json, &error), invalid, "report is NULL");
    CHECK_FAILS(smz_dead_ends_to_json(NULL, NULL, 0, &json, &error), invalid, "is NULL");
    CHECK_FAILS(smz_figures_to_json(NULL, &json, &error), invalid, "figures is NULL");
    CHECK_FAILS(smz_curves_to_json(NULL, &json, &error), invalid, "curves is NULL");
    CHECK(json == NULL);
    size_t length = 1;
    CHECK(smz_bytes_data(NULL, &length) == NULL);
    CHECK_EQ(length, 0);
    smz_bytes_free(NULL);
}

int main(void) {
    test_layout_results();
    test_stack_round_trip();
    test_figures_and_seeds();
    test_bad_text();
    test_null_handles();
    return check_summary();
}
