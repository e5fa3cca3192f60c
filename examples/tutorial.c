/* From a recipe to a level that an agent walks through. docs/tutorial.md explains each part. */
#include <seeded_maze.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SmzError error;

static void require(int32_t status) {
    if (status == SMZ_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static const char RECIPE[] = "{ \"width\": 11, \"height\": 9, \"layers\": 2, \"connectors\": 1,"
                             "  \"rooms\": 2, \"braid\": 200, \"exits\": [] }";

static SmzLevel *generate(const char *seed) {
    SmzRecipe *recipe;
    SmzLevel *level;
    require(smz_recipe_from_json(RECIPE, strlen(RECIPE), &recipe, &error));
    require(smz_recipe_set_text(recipe, SMZ_TEXT("seed"), seed, strlen(seed), &error));
    require(smz_level_generate(recipe, &level, &error));
    smz_recipe_free(recipe);
    return level;
}

static SmzConfig dimensions(void) {
    SmzConfig config;
    smz_config_init(&config, sizeof config);
    config.cell_size = 4;
    config.wall_height = 3;
    config.frame = SMZ_FRAME_GLTF; /* or _GODOT, _UNITY, _UNREAL */
    return config;
}

static SmzScene *build(const SmzLevel *level, const SmzConfig *config) {
    SmzMeshOptions mesh;
    smz_mesh_options_init(&mesh, sizeof mesh);
    mesh.walker_height = 1.8f;
    mesh.walker_radius = 0.3f;

    SmzNavMeshOptions navigation;
    smz_nav_mesh_options_init(&navigation, sizeof navigation);
    navigation.agent_radius = 0.3f;

    SmzScene *scene;
    require(smz_scene_build(level, SMZ_SCENE_ALL, config, NULL /* straight walls */, &mesh,
                            &navigation, &scene, &error));
    return scene;
}

static void add_meshes(const SmzMesh *mesh) {
    size_t count;
    const SmzSurface *surfaces = smz_mesh_surfaces(mesh, &count);
    for (size_t i = 0; i < count; i++) {
        const SmzSurface *surface = &surfaces[i];
        const SmzVec3 *positions = smz_mesh_positions(mesh, NULL) + surface->first_vertex;
        const uint32_t *indices = smz_mesh_indices(mesh, NULL) + surface->first_index;
        printf("draw %u triangles with material %u, the first at height %g\n",
               surface->index_count / 3, surface->kind, positions[indices[0]].y);
    }
}

static void add_colliders(const SmzColliders *colliders) {
    size_t count;
    const SmzBox *boxes = smz_colliders_boxes(colliders, &count);
    for (size_t i = 0; i < count; i++) {
        printf("collide with a box of %g x %g x %g\n", boxes[i].size.x, boxes[i].size.y,
               boxes[i].size.z);
    }
    const SmzColliderPart *parts = smz_colliders_parts(colliders, &count);
    for (size_t i = 0; i < count; i++) {
        if (parts[i].index_count) printf("collide with %u triangles\n", parts[i].index_count / 3);
    }
}

static void spawn(const SmzScene *scene, uint32_t kind, size_t limit, const char *thing) {
    size_t count;
    const SmzMarker *markers = smz_scene_markers(scene, kind, &count);
    for (size_t i = 0; i < count && i < limit; i++) {
        const SmzVec3 at = markers[i].position;
        printf("spawn %s at %g, %g, %g\n", thing, at.x, at.y, at.z);
    }
}

static SmzWaypoints *find_way(const SmzGrid *grid, const SmzConfig *config, SmzCellRef from,
                              SmzCellRef to) {
    SmzPath *path;
    require(smz_path_find(grid, &from, &to, SMZ_JUMPS_FORBIDDEN, &path, &error));
    size_t count;
    const SmzCellRef *cells = smz_path_cells(path, &count);

    SmzWaypoints *waypoints;
    require(smz_waypoints_find(grid, config, cells, count, &waypoints, &error));
    smz_path_free(path);
    return waypoints;
}

/* Moves at most `stride` towards `target`, and returns whether it is there. */
static int move_towards(SmzVec3 *at, SmzVec3 target, float stride) {
    const SmzVec3 gap = {target.x - at->x, target.y - at->y, target.z - at->z};
    const float share = stride / sqrtf(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z + 1e-12f);
    if (share >= 1) {
        *at = target;
        return 1;
    }
    *at = (SmzVec3){at->x + gap.x * share, at->y + gap.y * share, at->z + gap.z * share};
    return 0;
}

static SmzVec3 walk(SmzVec3 agent, const SmzWaypoints *waypoints) {
    const float speed = 3, frame_time = 1.0f / 60;
    float seconds = 0;
    size_t count;
    const SmzVec3 *points = smz_waypoints_points(waypoints, &count);
    for (size_t next = 0; next < count;) {
        seconds += frame_time;
        if (move_towards(&agent, points[next], speed * frame_time)) next++;
    }
    printf("the agent is at %g, %g, %g after %.0f seconds\n", agent.x, agent.y, agent.z, seconds);
    return agent;
}

int main(int argc, char **argv) {
    SmzLevel *level = generate(argc > 1 ? argv[1] : "crypt-7");
    const SmzConfig config = dimensions();
    SmzScene *scene = build(level, &config);

    add_meshes(smz_scene_mesh(scene));
    add_colliders(smz_scene_colliders(scene));
    spawn(scene, SMZ_MARKER_START, 1, "the agent");
    spawn(scene, SMZ_MARKER_GOAL, 1, "the portal");
    spawn(scene, SMZ_MARKER_DEAD_END, 3, "a chest");

    const SmzMarker start = *smz_scene_markers(scene, SMZ_MARKER_START, NULL);
    const SmzMarker goal = *smz_scene_markers(scene, SMZ_MARKER_GOAL, NULL);
    SmzWaypoints *waypoints = find_way(smz_level_grid(level), &config, start.cell, goal.cell);
    const SmzVec3 end = walk(start.position, waypoints);

    smz_waypoints_free(waypoints);
    smz_scene_free(scene);
    smz_level_free(level);
    const int arrived =
        end.x == goal.position.x && end.y == goal.position.y && end.z == goal.position.z;
    return arrived ? EXIT_SUCCESS : EXIT_FAILURE;
}
