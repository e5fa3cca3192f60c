/* A tour of the library: generates a recipe's level, draws it, builds it and saves two pictures.
 *
 *     demo [SIZE [SEED [FOLDER]]]
 *
 * SIZE is 21 or 21x11, and FOLDER is where the pictures go. A SIZE or a SEED of "-" leaves the
 * recipe's own. */
#include <seeded_maze.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JSON(...) #__VA_ARGS__

/* The README shows this recipe and its level: `cargo xtask header` redoes both. */
// clang-format off
static const char RECIPE[] = JSON(
{ "seed": "level-1", "width": 25, "height": 13, "bias": 300, "straightness": 500,
  "rooms": 6, "roomDoors": [1, 4], "sparseness": 750,
  "exits": [], "start": {"exit": "west"}, "goal": "farthest" }
);
// clang-format on

typedef struct Demo {
    const char *folder;
    const SmzLevel *level;
    const SmzGrid *grid; /* the level's cells, which pathfinding and pictures take */
} Demo;

/* Each step returns the library's status, and leaves the reason for a failure in `error`. */
typedef int32_t Step(const Demo *demo, SmzError *error);

static int32_t draw(const Demo *demo, SmzError *error) {
    SmzTextOptions options;
    smz_text_options_init(&options, sizeof options);
    options.solution = 1;
#ifdef _WIN32
    options.ascii = 1; /* its console may not expect UTF-8 */
#endif
    SmzBytes *text;
    if (smz_grid_to_text(demo->grid, NULL, &options, &text, error) != SMZ_OK) return error->status;

    printf("%s\n", smz_bytes_data(text, NULL));
    smz_bytes_free(text);
    return SMZ_OK;
}

static int32_t report_level(const Demo *demo, SmzError *error) {
    SmzFigures figures;
    if (smz_grid_figures(demo->grid, NULL, &figures, error) != SMZ_OK) return error->status;

    size_t rooms;
    smz_level_rooms(demo->level, &rooms);
    printf("Level        %d x %d x %d cells with %zu rooms, fingerprint %016llx\n",
           smz_grid_width(demo->grid), smz_grid_height(demo->grid),
           smz_grid_layer_count(demo->grid), rooms,
           (unsigned long long)smz_level_fingerprint(demo->level));
    printf("Solution     %d steps and %u decisions, past %u dead ends\n", figures.solution_length,
           figures.decisions, figures.dead_ends);
    return SMZ_OK;
}

static void report_scene(const SmzScene *scene) {
    size_t vertices, indices, boxes, polygons, loot;
    smz_mesh_positions(smz_scene_mesh(scene), &vertices);
    smz_mesh_indices(smz_scene_mesh(scene), &indices);
    printf("Mesh         %zu vertices and %zu triangles\n", vertices, indices / 3);

    smz_colliders_boxes(smz_scene_colliders(scene), &boxes);
    smz_nav_mesh_polygons(smz_scene_nav_mesh(scene), &polygons);
    printf("Colliders    %zu boxes\n", boxes);
    printf("Navigation   %zu polygons\n", polygons);

    const SmzVec3 start = smz_scene_markers(scene, SMZ_MARKER_START, NULL)->position;
    smz_scene_markers(scene, SMZ_MARKER_DEAD_END, &loot);
    printf("Spawn points the player at %g, %g, %g, and %zu places for loot\n", start.x, start.y,
           start.z, loot);
}

/* Writes a picture to the demo's folder, says where it is, and frees it. */
static void save(const Demo *demo, const char *label, const char *name, SmzBytes *picture) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", demo->folder, name);
    size_t length;
    const char *bytes = smz_bytes_data(picture, &length);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    printf("%-12s %s\n", label, path);
    smz_bytes_free(picture);
}

static int32_t save_map(const Demo *demo, SmzError *error) {
    SmzBytes *svg;
    int32_t status = smz_level_to_svg(demo->level, NULL, NULL, NULL, NULL, &svg, error);
    if (status == SMZ_OK) save(demo, "Map", "maze.svg", svg);
    return status;
}

static int32_t build_scene(const Demo *demo, SmzError *error) {
    SmzScene *scene;
    int32_t status =
        smz_scene_build(demo->level, SMZ_SCENE_ALL, NULL, NULL, NULL, NULL, &scene, error);
    if (status != SMZ_OK) return status;

    report_scene(scene);
    SmzBytes *glb;
    status = smz_mesh_to_glb(smz_scene_mesh(scene), &glb, error);
    if (status == SMZ_OK) save(demo, "Model", "maze.glb", glb);
    smz_scene_free(scene);
    return status;
}

static int32_t run(const Demo *demo, SmzError *error) {
    Step *const steps[] = {draw, report_level, build_scene, save_map};
    for (size_t step = 0; step < sizeof steps / sizeof steps[0]; step++) {
        int32_t status = steps[step](demo, error);
        if (status == SMZ_ERROR_LIMIT_EXCEEDED) {
            printf("Too large    %s\n", error->message);
        } else if (status != SMZ_OK) {
            return status;
        }
    }
    return SMZ_OK;
}

/* Reads "21" or "21x11". The library checks the numbers. */
static int parse_size(const char *text, int32_t size[2]) {
    for (int axis = 0; axis < 2; axis++) {
        char *end;
        long long number = strtoll(text, &end, 10);
        if (end == text || number < INT32_MIN || number > INT32_MAX) return 0;
        size[axis] = size[1] = (int32_t)number;
        if (*end != 'x') return *end == '\0';
        text = end + 1;
    }
    return 0;
}

/* A `size` or a `seed` that is not NULL replaces the recipe's. */
static int32_t generate(SmzRecipe *recipe, const int32_t *size, const char *seed, SmzLevel **level,
                        SmzError *error) {
    if (size && (smz_recipe_set_int(recipe, SMZ_TEXT("width"), size[0], error) != SMZ_OK ||
                 smz_recipe_set_int(recipe, SMZ_TEXT("height"), size[1], error) != SMZ_OK)) {
        return error->status;
    }
    if (seed &&
        smz_recipe_set_text(recipe, SMZ_TEXT("seed"), seed, strlen(seed), error) != SMZ_OK) {
        return error->status;
    }
    int32_t status = smz_level_generate(recipe, level, error);
    if (status != SMZ_ERROR_DOES_NOT_FIT) return status;

    printf("No rooms     %s\n", error->message);
    status = smz_recipe_reset(recipe, SMZ_TEXT("rooms"), error);
    return status == SMZ_OK ? smz_level_generate(recipe, level, error) : status;
}

int main(int argc, char **argv) {
    const int has_size = argc > 1 && strcmp(argv[1], "-") != 0;
    const char *seed = argc > 2 && strcmp(argv[2], "-") != 0 ? argv[2] : NULL;
    int32_t size[2] = {0, 0};
    if (has_size && !parse_size(argv[1], size)) {
        fprintf(stderr, "demo: a size is like 21 or 21x11, not \"%s\"\n", argv[1]);
        return 2;
    }

    SmzError error;
    SmzRecipe *recipe;
    SmzLevel *level = NULL;
    int32_t status = smz_recipe_from_json(RECIPE, strlen(RECIPE), &recipe, &error);
    if (status == SMZ_OK) status = generate(recipe, has_size ? size : NULL, seed, &level, &error);
    if (status == SMZ_OK) {
        const Demo demo = {argc > 3 ? argv[3] : ".", level, smz_level_grid(level)};
        status = run(&demo, &error);
    }
    if (status != SMZ_OK) fprintf(stderr, "demo: %s\n", error.message);
    smz_level_free(level);
    smz_recipe_free(recipe);
    return status == SMZ_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
