/* A first-person dungeon for raylib. Find the keys and reach the green light, and mind the ghost,
 * which moves only behind your back. WASD and the mouse move you, and Tab lets the autopilot play.
 *
 *     dungeon [--autopilot PICTURE] [RECIPE.json [SEED]]
 *
 * With --autopilot it plays itself at full speed, saves one picture, and fails unless it wins. */
#include "dungeon.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char RECIPE[] =
    "{\"seed\": \"thorn\", \"width\": 13, \"height\": 11, \"layers\": 2, \"connectors\": 1,"
    " \"stairs\": \"far\", \"stairLength\": 2, \"rooms\": 4, \"roomSize\": [2, 4], \"braid\": 200,"
    " \"straightness\": 600, \"sparseness\": 700, \"locks\": 3, \"shortcuts\": 1, \"secrets\": 1}";

/* Metres and seconds. */
static const float WALK_SPEED = 4.5f, GHOST_SPEED = 3, PICTURE_TIME = 31.9f, TIME_LIMIT = 3600;

Level level;
Game game;
SmzError error;

/* ---- Setting up ------------------------------------------------------------------------------ */

static void generate_level(const char *json, const char *seed) {
    SmzRecipe *recipe;
    check(smz_recipe_from_json(json, strlen(json), &recipe, &error));
    if (seed) check(smz_recipe_set_text(recipe, SMZ_TEXT("seed"), seed, strlen(seed), &error));
    check(smz_level_generate(recipe, &level.handle, &error));
    smz_recipe_free(recipe);
    level.grid = smz_level_grid(level.handle);
    level.doors = smz_grid_doors(level.grid, &level.door_count);
    level.keys = smz_grid_keys(level.grid, &level.key_count);
}

static void build_level(void) {
    /* The default frame, glTF's, is raylib's too. */
    smz_config_init(&level.config, sizeof level.config);
    level.config.cell_size = 3;
    level.config.wall_height = 3.6f;
    level.config.wall_thickness = 0.4f;
    level.config.door_width = 1.6f;
    level.config.door_height = 2.6f;

    SmzMeshOptions mesh;
    smz_mesh_options_init(&mesh, sizeof mesh);
    mesh.chunk_size = 8;
    mesh.ceilings = 1;
    mesh.walker_height = 1.8f;
    /* Spiral stairs need larger cells than straight ones. */
    if (smz_grid_check_stairs(level.grid, &level.config, &mesh, NULL) != SMZ_OK)
        level.config.cell_size = 6;
    check(smz_scene_build(level.handle, SMZ_SCENE_MESH, &level.config, NULL, &mesh, NULL,
                          &level.scene, &error));

    SmzMountOptions mounts;
    smz_mount_options_init(&mounts, sizeof mounts);
    mounts.height = 2.2f;
    mounts.spacing = 12;
    check(
        smz_spots_wall_mounts(level.handle, &level.config, NULL, &mounts, &level.torches, &error));

    SmzNavMeshOptions agent;
    smz_nav_mesh_options_init(&agent, sizeof agent);
    agent.agent_radius = 0.4f;
    agent.allow_drops = 0;
    check(smz_pathfinder_build(level.grid, &level.config, NULL, &agent, &level.finder, &error));
    check(smz_walkthrough_find(level.grid, NULL, &level.walkthrough, &error));
}

static void respawn(void) {
    game.feet = marker(SMZ_MARKER_START, 0);
    game.ghost = marker(SMZ_MARKER_GOAL, 0);
}

static void start_game(void) {
    check(smz_obstacles_create(level.grid, &game.obstacles, &error));
    check(smz_field_of_view_create(level.grid, &game.view, &error));
    check(smz_explored_create(level.grid, &game.explored, &error));
    check(smz_path_query_create(level.finder, &game.query, &error));

    SmzPathOptions on_foot;
    smz_path_options_init(&on_foot, sizeof on_foot);
    on_foot.jumps = SMZ_JUMPS_FORBIDDEN;
    on_foot.allow_partial = 1;
    check(smz_path_query_set_options(game.query, &on_foot, &error));

    game.sunk = MemAlloc(level.door_count * sizeof *game.sunk);
    game.taken = MemAlloc(level.key_count * sizeof *game.taken);
    game.held = MemAlloc(level.key_count * sizeof *game.held);
    for (size_t door = 0; door < level.door_count; door++)
        game.sunk[door] = smz_obstacles_is_door_shut(game.obstacles, door) ? 0 : 1;
    respawn();
}

/* ---- Playing --------------------------------------------------------------------------------- */

typedef struct Input {
    float forward, right; /* from -1 to 1 */
    float turn, tilt;     /* in radians */
} Input;

/* Slides a body along walls, and up and down stairs. This is all the physics that there is. */
static Vector3 walk(Vector3 from, Vector3 step, const SmzObstacles *obstacles) {
    const Vector3 to = Vector3Add(from, step);
    SmzHit hit;
    check(smz_pathfinder_slide(level.finder, AT(from), AT(to), obstacles, &hit, &error));
    return vec(hit.position);
}

/* A step along the shortest path, never past a bend. A search is cheap enough for each frame. */
static Vector3 step_to(Vector3 from, Vector3 to, float stride, const SmzObstacles *obstacles) {
    check(
        smz_path_query_find_points(game.query, level.finder, AT(from), AT(to), obstacles, &error));
    size_t count;
    const SmzVec3 *points = smz_path_query_points(game.query, &count);
    Vector3 step = {0};
    for (size_t i = 0; i < count && Vector3Length(step) < 0.01f; i++)
        step = (Vector3){points[i].x - from.x, 0, points[i].z - from.z};
    return Vector3ClampValue(step, 0, stride);
}

static void take_keys(void) {
    for (size_t key = 0; key < level.key_count; key++) {
        if (game.taken[key] || Vector3Distance(game.feet, marker(SMZ_MARKER_KEY, key)) > 1.2f)
            continue;
        game.taken[key] = true;
        game.held[game.held_count++] = level.keys[key];
        game.keys_taken++;
    }
}

/* Tries the door that the player walks towards. One that opens sinks into the floor. */
static void open_doors(Vector3 way, float elapsed) {
    const Vector3 reach = Vector3Add(game.feet, Vector3Scale(Vector3Normalize(way), 1.2f));
    SmzHit hit;
    check(smz_pathfinder_ray_cast(level.finder, AT(game.feet), AT(reach), game.obstacles, &hit,
                                  &error));
    if (hit.kind == SMZ_HIT_DOOR && game.sunk[hit.number] == 0) {
        SmzDoorTry tried;
        check(smz_grid_try_door(level.grid, hit.number, &game.cell, game.held, game.held_count,
                                &tried, &error));
        if (tried.spent_key >= 0) game.held[tried.spent_key] = game.held[--game.held_count];
        if (tried.opens) game.sunk[hit.number] = EPSILON;
        game.doors_opened += tried.opens;
    }
    for (size_t door = 0; door < level.door_count; door++) {
        if (game.sunk[door] > 0) game.sunk[door] = fminf(game.sunk[door] + 1.5f * elapsed, 1);
        if (game.sunk[door] > 0.7f) check(smz_obstacles_set_door(game.obstacles, door, 0, &error));
    }
}

/* No door stops the ghost, so it is given no obstacles. */
static void haunt(float elapsed) {
    uint32_t in_sight = 0;
    smz_grid_line_of_sight_with(level.grid, &level.config, AT(game.feet), AT(game.ghost),
                                game.obstacles, &in_sight, NULL);
    const bool is_ahead = Vector3DotProduct(ahead(), Vector3Subtract(game.ghost, game.feet)) > 0;
    game.unwatched = in_sight && is_ahead ? 0 : game.unwatched + elapsed;
    if (game.unwatched < 0.5f) return;

    const Vector3 step = step_to(game.ghost, game.feet, GHOST_SPEED * elapsed, NULL);
    game.ghost = walk(game.ghost, step, NULL);
    if (Vector3Distance(game.ghost, game.feet) > 0.5f) return;
    game.times_caught++;
    respawn();
}

static void explore(void) {
    size_t count;
    check(smz_grid_world_to_cell(level.grid, &level.config, AT(game.feet), &game.cell, &error));
    check(smz_field_of_view_look_from_point(game.view, level.grid, &level.config, AT(game.feet),
                                            NULL, game.obstacles, &error));
    const SmzCellRef *seen = smz_field_of_view_cells(game.view, &count);
    check(smz_explored_add(game.explored, seen, count, NULL, &error));
}

static void play(Input input, float elapsed) {
    const Vector3 way =
        Vector3Add(Vector3Scale(ahead(), input.forward), Vector3Scale(rightwards(), input.right));
    const Vector3 step = Vector3Scale(Vector3ClampValue(way, 0, 1), WALK_SPEED * elapsed);
    game.feet = walk(game.feet, step, game.obstacles);
    game.yaw += input.turn;
    game.pitch = Clamp(game.pitch + input.tilt, -1.5f, 1.5f);
    game.seconds += elapsed;
    explore();
    take_keys();
    open_doors(way, elapsed);
    haunt(elapsed);
    game.has_won = Vector3Distance(game.feet, marker(SMZ_MARKER_GOAL, 0)) < 1;
}

static Input keyboard_and_mouse(void) {
    /* The pointer jumps as the window takes it. */
    const Vector2 mouse = Vector2Scale(GetMouseDelta(), game.seconds < 0.25f ? 0 : 0.003f);
    return (Input){(float)(IsKeyDown(KEY_W) - IsKeyDown(KEY_S)),
                   (float)(IsKeyDown(KEY_D) - IsKeyDown(KEY_A)), mouse.x, -mouse.y};
}

/* The walkthrough's first key or door that is still to do, and after the last of them the goal. */
static Vector3 next_errand(void) {
    size_t count;
    const SmzWalkEvent *events = smz_walkthrough_events(level.walkthrough, &count);
    const SmzCellRef *cells = smz_walkthrough_cells(level.walkthrough, NULL);
    for (const SmzWalkEvent *it = events; it < events + count; it++) {
        const bool is_door = it->kind == SMZ_WALK_EVENT_DOOR;
        if (is_door ? game.sunk[it->number] == 1 : game.taken[it->number]) continue;
        if (is_door)
            check(smz_path_query_set_keys(game.query, &level.doors[it->number].key, 1, &error));
        SmzVec3 place;
        check(smz_grid_standing_place(level.grid, &level.config, &cells[it->step], &place, &error));
        return vec(place);
    }
    return marker(SMZ_MARKER_GOAL, 0);
}

/* Gives the input that a player would. */
static Input autopilot(float elapsed) {
    const float stride = WALK_SPEED * elapsed, agility = 6 * elapsed;
    const Vector3 step = step_to(game.feet, next_errand(), stride, game.obstacles);
    const float forward = Vector3DotProduct(step, ahead()) / stride;
    const float right = Vector3DotProduct(step, rightwards()) / stride;
    return (Input){forward, right, atan2f(right, forward) * agility, -game.pitch * agility};
}

/* ---- The program ----------------------------------------------------------------------------- */

static void free_all(void) {
    MemFree(game.sunk);
    MemFree(game.taken);
    MemFree(game.held);
    smz_explored_free(game.explored);
    smz_field_of_view_free(game.view);
    smz_path_query_free(game.query);
    smz_obstacles_free(game.obstacles);
    smz_walkthrough_free(level.walkthrough);
    smz_pathfinder_free(level.finder);
    smz_spots_free(level.torches);
    smz_scene_free(level.scene);
    smz_level_free(level.handle);
}

static void play_by_hand(void) {
    bool is_automatic = false;
    DisableCursor();
    while (!WindowShouldClose()) {
        const float elapsed = Clamp(GetFrameTime(), 0.001f, 0.1f);
        if (IsKeyPressed(KEY_TAB)) is_automatic = !is_automatic;
        if (!game.has_won) play(is_automatic ? autopilot(elapsed) : keyboard_and_mouse(), elapsed);
        BeginDrawing();
        draw();
        EndDrawing();
    }
}

static void play_until(float time) {
    const float elapsed = 1.0f / 60;
    while (!game.has_won && game.seconds < time)
        play(autopilot(elapsed), elapsed);
}

static void play_by_autopilot(const char *picture) {
    play_until(PICTURE_TIME);
    draw();
    const Image image = LoadImageFromScreen();
    if (!ExportImage(image, picture)) TraceLog(LOG_FATAL, "cannot write %s", picture);
    UnloadImage(image);
    play_until(TIME_LIMIT);
}

int main(int argc, char **argv) {
    const char *picture = argc > 2 && strcmp(argv[1], "--autopilot") == 0 ? argv[2] : NULL;
    const int first = picture ? 3 : 1;
    SetTraceLogLevel(LOG_WARNING);
    char *file = argc > first ? LoadFileText(argv[first]) : NULL;
    if (argc > first && !file) TraceLog(LOG_FATAL, "usage: dungeon [RECIPE.json [SEED]]");
    generate_level(file ? file : RECIPE, argc > first + 1 ? argv[first + 1] : NULL);
    UnloadFileText(file);
    build_level();
    start_game();

    SetConfigFlags(FLAG_VSYNC_HINT | FLAG_MSAA_4X_HINT | FLAG_WINDOW_RESIZABLE);
    InitWindow(960, 540, "seeded-maze");
    if (!IsWindowReady()) return EXIT_FAILURE;
    load_art();
    if (picture)
        play_by_autopilot(picture);
    else
        play_by_hand();
    printf("%s after %.0f s: took %u keys and opened %u doors, and was caught %u times\n",
           game.has_won ? "Won" : "Stopped", game.seconds, game.keys_taken, game.doors_opened,
           game.times_caught);
    unload_art();
    free_all();
    CloseWindow();
    return game.has_won || !picture ? EXIT_SUCCESS : EXIT_FAILURE;
}
