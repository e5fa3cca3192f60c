/* The level's meshes, its torchlight, what glows in it, and the minimap. */
#include "dungeon.h"
#include "shaders.h"

#include <rlgl.h>

enum { TEXELS_PER_CELL = 12 };

typedef struct Part {
    Mesh mesh;
    uint32_t kind;
} Part;

static Part *parts; /* each door, and then the level's surfaces */
static size_t part_count;
static Material stone;
static Texture2D halo;

static Vector3 above(Vector3 v, float height) { return (Vector3){v.x, v.y + height, v.z}; }

static Color key_color(uint32_t id) {
    const Color colors[] = {{230, 60, 50, 255}, SKYBLUE, GOLD, VIOLET, PINK, LIME};
    return colors[id % 6];
}

static Color door_color(size_t door) {
    return level.doors[door].kind == SMZ_DOOR_LOCKED ? key_color(level.doors[door].key) : BROWN;
}

static void set_uniform(const char *name, const void *value, int type) {
    SetShaderValue(stone.shader, GetShaderLocation(stone.shader, name), value, type);
}

/* ---- Loading --------------------------------------------------------------------------------- */

/* Vertices go straight from the library's arrays to the GPU. Chunks keep indices to 16 bits. */
static void upload(const SmzMesh *source) {
    size_t count;
    const SmzSurface *surfaces = smz_mesh_surfaces(source, &count);
    parts = MemRealloc(parts, (part_count + count) * sizeof *parts);
    for (const SmzSurface *it = surfaces; it < surfaces + count; it++) {
        Mesh mesh = {.vertexCount = (int)it->vertex_count,
                     .triangleCount = (int)it->index_count / 3,
                     .vertices = (float *)(smz_mesh_positions(source, NULL) + it->first_vertex),
                     .normals = (float *)(smz_mesh_normals(source, NULL) + it->first_vertex),
                     .tangents = (float *)(smz_mesh_tangents(source, NULL) + it->first_vertex),
                     .texcoords = (float *)(smz_mesh_uvs(source, NULL) + it->first_vertex),
                     .indices = MemAlloc(it->index_count * sizeof *mesh.indices)};
        const uint32_t *indices = smz_mesh_indices(source, NULL) + it->first_index;
        for (uint32_t i = 0; i < it->index_count; i++)
            mesh.indices[i] = (unsigned short)indices[i];
        UploadMesh(&mesh, false);
        mesh.vertices = mesh.normals = mesh.tangents = mesh.texcoords = NULL; /* only lent */
        parts[part_count++] = (Part){mesh, it->kind};
    }
}

static Vector3 flame(const SmzSpot *torch) {
    return Vector3Add(vec(torch->position), Vector3Scale(vec(torch->facing), 0.35f));
}

/* Adds a torch to the plan of its floor. Line of sight gives it its shadows. */
static void light_up(Color *plan, int columns, int rows, SmzVec3 corner, Vector3 from) {
    const float texel = level.config.cell_size / TEXELS_PER_CELL, reach = 9;
    for (int row = 0; row < rows; row++) {
        Vector3 to = {0, from.y, corner.z + ((float)row + 0.5f) * texel};
        for (int column = 0; column < columns && fabsf(to.z - from.z) < reach; column++) {
            to.x = corner.x + ((float)column + 0.5f) * texel;
            const float away = Vector3Distance(from, to);
            if (away > reach) continue;
            uint32_t is_lit = 0; /* Rock is an error, and stays dark. */
            smz_grid_line_of_sight(level.grid, &level.config, AT(from), AT(to), &is_lit, NULL);
            const float light = is_lit ? 255 * (1 - away / reach) / hypotf(1, 0.6f * away) : 0;
            Color *it = &plan[row * columns + column];
            it->r = (unsigned char)fminf(hypotf(it->r, light), 255);
        }
    }
}

/* One texture holds a plan of each floor, so any number of torches costs the shader one look. */
static Texture2D bake_torchlight(void) {
    const int columns = smz_grid_width(level.grid) * TEXELS_PER_CELL;
    const int rows = smz_grid_height(level.grid) * TEXELS_PER_CELL;
    const SmzCellRef first = {0, 0, 0};
    SmzVec3 corner;
    check(smz_grid_cell_to_world(level.grid, &level.config, &first, &corner, &error));
    corner.x -= level.config.cell_size / 2;
    corner.z -= level.config.cell_size / 2;
    const float texels_per_metre = TEXELS_PER_CELL / level.config.cell_size;
    set_uniform("plan", &(Vector4){texels_per_metre, corner.x, corner.z, (float)rows},
                SHADER_UNIFORM_VEC4);

    const Image image = GenImageColor(columns, rows * smz_grid_layer_count(level.grid), BLACK);
    size_t count;
    const SmzSpot *torches = smz_spots_items(level.torches, &count);
    for (const SmzSpot *it = torches; it < torches + count; it++) {
        Color *plan = (Color *)image.data + (size_t)it->cell.layer * rows * columns;
        light_up(plan, columns, rows, corner, flame(it));
    }
    const Texture2D texture = LoadTextureFromImage(image);
    SetTextureFilter(texture, TEXTURE_FILTER_BILINEAR);
    UnloadImage(image);
    return texture;
}

void load_art(void) {
    for (size_t door = 0; door < level.door_count; door++) {
        SmzMesh *mesh;
        check(smz_mesh_build_door(level.grid, &level.config, NULL, door, &mesh, &error));
        upload(mesh);
        smz_mesh_free(mesh);
    }
    upload(smz_scene_mesh(level.scene));
    stone = LoadMaterialDefault();
    stone.shader = LoadShaderFromMemory(VERTEX_SHADER, FRAGMENT_SHADER);
    stone.maps->texture = bake_torchlight();
    const Image image = GenImageGradientRadial(64, 64, 0, WHITE, BLACK);
    halo = LoadTextureFromImage(image);
    SetTextureFilter(halo, TEXTURE_FILTER_BILINEAR);
    UnloadImage(image);
}

void unload_art(void) {
    for (size_t i = 0; i < part_count; i++)
        UnloadMesh(parts[i].mesh);
    MemFree(parts);
    UnloadMaterial(stone);
    UnloadTexture(halo);
}

/* ---- Each frame ------------------------------------------------------------------------------ */

static void draw_level(Camera camera) {
    static const struct {
        Color color;
        Vector2 block;
    } looks[] = {[SMZ_SURFACE_WALL] = {{165, 160, 155, 255}, {0.9f, 0.45f}},
                 [SMZ_SURFACE_FLOOR] = {{135, 140, 145, 255}, {1, 1}},
                 [SMZ_SURFACE_CEILING] = {{105, 88, 75, 255}, {6, 0.5f}},
                 [SMZ_SURFACE_STAIR] = {{175, 170, 160, 255}, {1.3f, 9}},
                 [SMZ_SURFACE_DOOR_FRAME] = {{205, 190, 160, 255}, {0.5f, 0.65f}},
                 [SMZ_SURFACE_DOOR] = {{0}, {0.27f, 9}}};
    set_uniform("eye", &camera.position, SHADER_UNIFORM_VEC3);
    for (size_t i = 0; i < part_count; i++) {
        const uint32_t kind = parts[i].kind; /* A secret door's is a wall's. */
        const float sunk = i < level.door_count ? game.sunk[i] : 0;
        if (sunk == 1) continue;
        stone.maps->color = kind == SMZ_SURFACE_DOOR ? door_color(i) : looks[kind].color;
        set_uniform("block", &looks[kind].block, SHADER_UNIFORM_VEC2);
        DrawMesh(parts[i].mesh, stone, MatrixTranslate(0, -sunk * level.config.wall_height, 0));
    }
}

/* A bright core in a faint halo. */
static void glow(Camera camera, Vector3 at, float size, Color color) {
    BeginBlendMode(BLEND_ADDITIVE);
    rlDisableDepthMask();
    DrawBillboard(camera, halo, at, size, Fade(color, 0.3f));
    DrawBillboard(camera, halo, at, size * 0.45f, color);
    DrawBillboard(camera, halo, at, size * 0.25f, ColorBrightness(color, 0.3f));
    EndBlendMode();
    rlEnableDepthMask();
}

static void draw_torch(Camera camera, const SmzSpot *torch) {
    const Vector3 foot = above(vec(torch->position), -0.5f), head = flame(torch);
    DrawCylinderEx(foot, above(head, -0.08f), 0.02f, 0.05f, 6, (Color){40, 24, 16, 255});
    for (int i = 0; i < 4; i++) {
        const float age = fmodf(2 * game.seconds + (float)i / 4, 1);
        glow(camera, above(head, 0.3f * age), 0.7f * (1 - age), (Color){255, 110, 20, 255});
    }
}

static void draw_key(Camera camera, Vector3 at, Color color) {
    const Vector3 turned = {0.15f * cosf(2 * game.seconds), 0, 0.15f * sinf(2 * game.seconds)};
    DrawSphere(above(at, 0.2f), 0.1f, color);
    DrawCylinderEx(above(at, 0.2f), above(at, -0.3f), 0.025f, 0.025f, 6, color);
    for (int i = 0; i < 2; i++) {
        const Vector3 tooth = above(at, -0.27f + 0.1f * (float)i);
        DrawCylinderEx(tooth, Vector3Add(tooth, turned), 0.025f, 0.025f, 6, color);
    }
    glow(camera, above(at, 0.2f), 1.2f, color);
}

static void draw_ghost(Camera camera, Vector3 head) {
    for (int i = 0; i < 10; i++) {
        const float tail = (float)i / 10, sway = 0.2f * tail * sinf(3 * game.seconds - 5 * tail);
        const Vector3 at = Vector3Add(above(head, -1.3f * tail), Vector3Scale(rightwards(), sway));
        glow(camera, at, 1.7f - 1.2f * tail, (Color){20, 60, 95, 255});
    }
    DrawSphere(Vector3Add(head, Vector3Scale(rightwards(), 0.11f)), 0.055f, BLACK);
    DrawSphere(Vector3Add(head, Vector3Scale(rightwards(), -0.11f)), 0.055f, BLACK);
}

static void draw_things(Camera camera) {
    const float bob = 0.1f * sinf(3 * game.seconds);
    size_t count;
    const SmzSpot *torches = smz_spots_items(level.torches, &count);
    for (size_t i = 0; i < count; i++)
        if (smz_field_of_view_contains(game.view, &torches[i].cell))
            draw_torch(camera, &torches[i]);
    for (size_t i = 0; i < level.key_count; i++) {
        const Vector3 at = above(marker(SMZ_MARKER_KEY, i), 1.1f + bob);
        if (!game.taken[i]) draw_key(camera, at, key_color(level.keys[i].id));
    }
    glow(camera, above(marker(SMZ_MARKER_GOAL, 0), 1.5f), 2.5f + bob, GREEN);
    draw_ghost(camera, above(game.ghost, 1.7f + bob));
}

/* In metres. A secret door is drawn as a wall until it is opened. */
static void draw_on_map(SmzCellRef at, SmzCell cell) {
    const bool is_stair = cell.flags & SMZ_CELL_CONNECTOR;
    if (cell.flags & SMZ_CELL_SOLID && !is_stair) return;
    SmzVec3 middle;
    check(smz_grid_cell_to_world(level.grid, &level.config, &at, &middle, &error));
    const float size = level.config.cell_size, x = middle.x - size / 2, y = middle.z - size / 2;
    const Vector2 corners[] = {{x, y}, {x + size, y}, {x + size, y + size}, {x, y + size}, {x, y}};
    DrawRectangleRec((Rectangle){x, y, size, size}, Fade(is_stair ? ORANGE : SKYBLUE, 0.25f));
    for (int i = 0; i < 4; i++) {
        const uint32_t side = SMZ_SIDE_NORTH << i; /* clockwise */
        int32_t door;
        check(smz_grid_door_at(level.grid, &at, side, &door, &error));
        const bool is_shut = door >= 0 && smz_obstacles_is_door_shut(game.obstacles, door);
        if (is_shut && level.doors[door].kind != SMZ_DOOR_SECRET)
            DrawLineEx(corners[i], corners[i + 1], size / 3, door_color(door));
        else if (is_shut || cell.walls & side)
            DrawLineEx(corners[i], corners[i + 1], size / 8, LIGHTGRAY);
    }
}

/* The explored cells of this floor, round the player, with north up. */
static void draw_minimap(Rectangle box) {
    const Vector2 middle = {box.x + box.width / 2, box.y + box.height / 2};
    const int32_t width = smz_grid_width(level.grid), area = width * smz_grid_height(level.grid);
    const SmzCell *cells = smz_grid_cells(level.grid, NULL);
    DrawRectangleRec(box, Fade(BLACK, 0.8f));
    BeginScissorMode((int)box.x, (int)box.y, (int)box.width, (int)box.height);
    BeginMode2D((Camera2D){middle, {game.feet.x, game.feet.z}, 0, 12 / level.config.cell_size});
    for (int32_t i = 0; i < area; i++) {
        const SmzCellRef at = {i % width, i / width, game.cell.layer};
        if (smz_explored_contains(game.explored, &at)) draw_on_map(at, cells[at.layer * area + i]);
    }
    EndMode2D();
    DrawCircleSector(middle, 22, game.yaw * RAD2DEG - 125, game.yaw * RAD2DEG - 55, 8,
                     Fade(GOLD, 0.35f));
    DrawCircleV(middle, 3, GOLD);
    EndScissorMode();
}

void draw(void) {
    const Vector3 eye = above(game.feet, 1.6f);
    const Vector3 look = above(Vector3Add(eye, ahead()), tanf(game.pitch));
    const Camera camera = {eye, look, {0, 1, 0}, 65, CAMERA_PERSPECTIVE};
    ClearBackground((Color){24, 35, 50, 255});
    BeginMode3D(camera);
    draw_level(camera);
    draw_things(camera);
    EndMode3D();
    draw_minimap((Rectangle){(float)GetScreenWidth() - 196, 16, 180, 180});
    const char *title = game.has_won ? "You are out!" : TextFormat("Floor %d", game.cell.layer + 1);
    DrawText(title, 16, 16, 20, RAYWHITE);
    for (int i = 0; i < (int)game.held_count; i++)
        DrawPoly((Vector2){26 + 26 * (float)i, 56}, 4, 10, 0, key_color(game.held[i].id));
    rlDrawRenderBatchActive();
}
