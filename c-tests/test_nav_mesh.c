/* The navigation mesh. */
#include "check.h"

static void test_corridor(void) {
    const uint8_t masks[] = {13, 5, 7};
    SmzLayout *layout;
    SmzNavMeshOptions options;
    SmzNavMesh *mesh;
    size_t count;
    CHECK_OK(smz_layout_from_wall_masks(3, 1, masks, 3, &layout, &error));
    smz_nav_mesh_options_init(&options, sizeof options);
    CHECK_NEAR(options.agent_radius, 0.5, 0);
    options.agent_radius = 1;
    CHECK_OK(smz_nav_mesh_build(smz_layout_grid(layout), NULL, NULL, &options, &mesh, &error));

    const SmzNavPolygon *polygons = smz_nav_mesh_polygons(mesh, &count);
    REQUIRE(count == 1);
    CHECK_EQ(polygons[0].index_count, 4);
    const uint32_t *indices = smz_nav_mesh_indices(mesh, &count);
    REQUIRE(count == 4);
    const SmzVec3 *vertices = smz_nav_mesh_vertices(mesh, &count);
    REQUIRE(count == 4);
    CHECK_NEAR(vertices[indices[0]].x, 8.65, 1e-5);
    CHECK_NEAR(vertices[indices[0]].z, -2.15, 1e-5);
    CHECK(smz_nav_mesh_links(mesh, &count) == NULL && count == 0);
    smz_nav_mesh_free(mesh);

    options.agent_radius = 4;
    CHECK_FAILS(smz_nav_mesh_build(smz_layout_grid(layout), NULL, NULL, &options, &mesh, &error),
                SMZ_ERROR_DOES_NOT_FIT, "radius of 4.0");
    CHECK(mesh == NULL);
    smz_layout_free(layout);
}

static void test_curved_stack(void) {
    SmzStack *stack;
    SmzCurveOptions curves;
    SmzNavMesh *mesh;
    size_t count;
    CHECK_OK(smz_stack_generate(5, 5, 2, STR("tower"), NULL, NULL, &stack, &error));
    smz_curve_options_init(&curves, sizeof curves);
    CHECK_OK(smz_curve_options_set_wobble(&curves, 9, 9, STR("tower"), &error));
    CHECK_OK(smz_nav_mesh_build(smz_stack_grid(stack), NULL, &curves, NULL, &mesh, &error));
    const SmzNavLink *links = smz_nav_mesh_links(mesh, &count);
    REQUIRE(count == 3);
    CHECK(links[0].kind == SMZ_CONNECTOR_STAIR && links[0].two_way == 1);
    CHECK(links[1].kind == SMZ_CONNECTOR_DROP && links[1].two_way == 0);
    CHECK(links[2].kind == SMZ_CONNECTOR_JUMP && links[2].two_way == 1);
    CHECK_NEAR(links[1].from.y - links[1].to.y, 5.7, 1e-5);
    const SmzNavPolygon *polygons = smz_nav_mesh_polygons(mesh, &count);
    CHECK_EQ(polygons[count - 1].layer, 1);
    smz_nav_mesh_free(mesh);

    SmzNavMeshOptions options;
    smz_nav_mesh_options_init(&options, sizeof options);
    CHECK_EQ(options.allow_drops, 1);
    options.allow_drops = 0;
    CHECK_OK(smz_nav_mesh_build(smz_stack_grid(stack), NULL, NULL, &options, &mesh, &error));
    links = smz_nav_mesh_links(mesh, &count);
    REQUIRE(count == 2);
    CHECK(links[0].kind == SMZ_CONNECTOR_STAIR && links[1].kind == SMZ_CONNECTOR_JUMP);
    const SmzNavLinkPath *paths = smz_nav_mesh_link_paths(mesh, NULL);
    const SmzVec3 *points = smz_nav_mesh_link_points(mesh, &count);
    CHECK(paths[1].connector == 2 && paths[1].first_point + paths[1].point_count == count);
    CHECK_NEAR(points[count - 1].y, links[1].to.y, 0);
    smz_nav_mesh_free(mesh);

    curves.smoothing = -1;
    CHECK_FAILS(smz_nav_mesh_build(smz_stack_grid(stack), NULL, &curves, NULL, &mesh, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "smoothing");
    smz_stack_free(stack);
}

static void test_null(void) {
    SmzNavMesh *mesh;
    size_t count = 1;
    CHECK_FAILS(smz_nav_mesh_build(NULL, NULL, NULL, NULL, &mesh, &error),
                SMZ_ERROR_INVALID_ARGUMENT, "grid is NULL");
    CHECK(smz_nav_mesh_vertices(NULL, &count) == NULL && count == 0);
    CHECK(smz_nav_mesh_indices(NULL, NULL) == NULL);
    CHECK(smz_nav_mesh_polygons(NULL, NULL) == NULL);
    CHECK(smz_nav_mesh_links(NULL, NULL) == NULL);
    smz_nav_mesh_free(NULL);
}

int main(void) {
    test_corridor();
    test_curved_stack();
    test_null();
    return check_summary();
}
