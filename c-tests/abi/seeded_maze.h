/* Generated from src/ffi by `cargo xtask header`: do not edit. SPDX-License-Identifier: MIT */
#ifndef SEEDED_MAZE_H
#define SEEDED_MAZE_H

#include <stddef.h>
#include <stdint.h>

/* A string literal as the pointer and the length that calls take. */
#define SMZ_TEXT(literal) ("" literal), (sizeof(literal) - 1)

#ifdef __cplusplus
extern "C" {
#endif

/* ==============================================================================================
 * seeded-maze: deterministic mazes and levels for games.
 *
 * These rules hold for every function, and are not repeated:
 *
 * - A call that can fail returns `SMZ_OK` or an `SMZ_ERROR_` status, and fills `error` unless it
 *   is NULL. On failure its `out` handle is NULL, and there is nothing to free.
 * - Results are opaque handles. None borrows from its inputs, and only an `SmzRecipe` and those that
 *   say so ever change, so any thread may read them and free them, in any order.
 *   Each `_free` accepts NULL.
 * - "Lends" means that the handle owns the memory: the pointer is valid until that is freed, and
 *   you never free it. Lending never allocates. `count` may be NULL. An empty array is NULL.
 * - A `_copy` function returns the whole count. Call it with a NULL buffer to learn the size.
 * - A call that has no status returns 0 or NULL when its handle is NULL.
 * - Fill an option struct with its `_init` before you change a field, or pass NULL for the defaults.
 * - A string is a pointer and a length in bytes, with no terminator. NULL with length 0 is empty.
 *   `SMZ_TEXT("literal")` gives both.
 * - Any other pointer must be valid for what its type and count say, until the call returns.
 *
 * docs/tutorial.md goes from a recipe to a walkable level, and docs/glossary.md defines the terms.
 * ============================================================================================== */

/* ==============================================================================================
 * How a call reports failure.
 * ============================================================================================== */

/** The call succeeded. Any other status is a failure, and later releases may add more. */
#define SMZ_OK 0

/** A pointer is NULL, a value is out of range, or content breaks a rule. */
#define SMZ_ERROR_INVALID_ARGUMENT 1

/** The input or the result would exceed one of the `SMZ_MAX_` limits. */
#define SMZ_ERROR_LIMIT_EXCEEDED 2

/** Out of memory. */
#define SMZ_ERROR_OUT_OF_MEMORY 3

/** The text is not JSON, or not of the expected shape. */
#define SMZ_ERROR_INVALID_JSON 4

/** A cell lies outside the grid. */
#define SMZ_ERROR_OUTSIDE_GRID 5

/** A cell is solid rock, so nothing can stand in it. */
#define SMZ_ERROR_SOLID_CELL 6

/** No path leads from one cell to the other. */
#define SMZ_ERROR_UNREACHABLE 7

/** The request is valid, but cannot be met: rooms, stairs or modules do not fit. */
#define SMZ_ERROR_DOES_NOT_FIT 8

/** A bug in the library was caught. The inputs are unharmed. */
#define SMZ_ERROR_INTERNAL 9

/** Why a call failed. The caller owns it, and may pass NULL instead. */
typedef struct SmzError {
    /** What the call returned. */
    int32_t status;
    /** Null-terminated UTF-8 that names the value at fault. It is empty after a success. */
    char message[512];
} SmzError;

/* ==============================================================================================
 * Versions and limits.
 * ============================================================================================== */

/**
 * The version of this header's interface. A library serves every program whose number is no
 * higher than its own.
 */
#define SMZ_ABI_VERSION 2

/** The maximum number of cells on one side of a layout. */
#define SMZ_MAX_SIDE 32767

/** The maximum number of cells in a layout, or in all layers of a stack. */
#define SMZ_MAX_CELLS 67108864

/** The maximum number of layers in a stack or a level. */
#define SMZ_MAX_LAYERS 65536

/** The maximum number of cells that a straight flight of stairs takes. */
#define SMZ_MAX_STAIR_LENGTH 32

/** Locks in a recipe, and likewise its shortcuts and its secrets. */
#define SMZ_MAX_LOCKS 256

/** Chunks in the radius within which a streamer loads them. */
#define SMZ_MAX_STREAMED_RADIUS 32

/** The maximum number of tiles in a composed maze, solid ones included. */
#define SMZ_MAX_COMPOSED_CELLS 1000000

/** Cells of a layout times modules of the kit that fills it. */
#define SMZ_MAX_KIT_CHOICES 67108864

/** Tiles that the markers of one module lie on or beside, counted once for each marker. */
#define SMZ_MAX_MARKED_TILES 4194304

/** Variants in a pack of pieces. */
#define SMZ_MAX_PIECE_VARIANTS 65536

/** The maximum number of smoothing passes over a curved wall. */
#define SMZ_MAX_SMOOTHING 8

/** The states that a check looks at before it is undecided. */
#define SMZ_MAX_CHECK_STATES 100000

/** Likewise the moves from zone to zone that it tries. */
#define SMZ_MAX_CHECK_STEPS 30000000

/** The maximum number of bytes in a seed, or in the label of a draw. */
#define SMZ_MAX_SEED_BYTES 65536

/** The maximum number of bytes of JSON, read or written. */
#define SMZ_MAX_JSON_BYTES 536870912

/**
 * The maximum number of bytes in any other derived result: geometry, curves, a mesh or a picture.
 */
#define SMZ_MAX_RESULT_BYTES 2147483648

/** The loaded library's version, such as "1.0.0": terminated, and never freed. */
const char *smz_library_version(void);

/** The loaded library's `SMZ_ABI_VERSION`. If it is below the header's, the library is too old. */
uint32_t smz_library_abi_version(void);

/** The version of the rules by which a seed gives a level. */
uint32_t smz_library_seed_contract_version(void);

/* ==============================================================================================
 * Memory from the host's own allocator.
 * ============================================================================================== */

/**
 * Gives `size` bytes at a multiple of `alignment`, or NULL if there are none. `size` is never 0,
 * and `alignment` is a power of two.
 */
typedef void *(*SmzAllocate)(size_t size, size_t alignment, void *user);

/**
 * Takes back a block, which is never NULL, with the size and alignment that it was asked for with.
 */
typedef void (*SmzDeallocate)(void *block, size_t size, size_t alignment, void *user);

/**
 * Sends every allocation of the library to `allocate` and `deallocate`, which get `user` back.
 * Call it once, before any other function: it is refused after the library has allocated.
 *
 * The two are called on whichever threads use the library, this call included, until the last
 * handle is freed. They must not call the library, throw or jump out. When `allocate` gives NULL,
 * the call that needed the memory fails with `SMZ_ERROR_OUT_OF_MEMORY`.
 */
int32_t smz_set_allocator(SmzAllocate allocate, SmzDeallocate deallocate, void *user,
                          SmzError *error);

/* ==============================================================================================
 * Cells, and the grid view that levels, layouts, stacks and composed mazes lend.
 * ============================================================================================== */

/** The bit of a wall mask for the wall towards smaller y. */
#define SMZ_WALL_NORTH 1

/** The bit for the wall towards larger x. */
#define SMZ_WALL_EAST 2

/** The bit for the wall towards larger y. */
#define SMZ_WALL_SOUTH 4

/** The bit for the wall towards smaller x. */
#define SMZ_WALL_WEST 8

/** The north side. A side has the value of its wall's bit, so `walls & side` tests for a wall. */
#define SMZ_SIDE_NORTH 1

/** The east side. */
#define SMZ_SIDE_EAST 2

/** The south side. */
#define SMZ_SIDE_SOUTH 4

/** The west side. */
#define SMZ_SIDE_WEST 8

/** All four sides, where a set is taken. */
#define SMZ_SIDES_ALL 15

/** The cell is its layer's centre. */
#define SMZ_CELL_CENTER 1

/** The cell is one of its layer's exits. */
#define SMZ_CELL_EXIT 2

/** The cell is rock, so nothing can stand in it. */
#define SMZ_CELL_SOLID 4

/** The cell lies in a room. */
#define SMZ_CELL_ROOM 8

/**
 * A connector starts or ends in the cell, or if it is rock, a stairwell takes it.
 * A stack's single layers do not say so.
 */
#define SMZ_CELL_CONNECTOR 16

/** A connector that is walked both ways. */
#define SMZ_CONNECTOR_STAIR 0

/** A connector that leads downwards only. */
#define SMZ_CONNECTOR_DROP 1

/** A connector that leads both ways, for those who may jump. */
#define SMZ_CONNECTOR_JUMP 2

/**
 * One cell. In an array, the cell at `x`, `y`, `layer` has index `(layer * height + y) * width + x`.
 */
typedef struct SmzCell {
    /** `SMZ_WALL_` bits, from 0 to 15. */
    uint8_t walls;
    /** `SMZ_CELL_` bits. The others are the library's own, so test bits rather than the whole. */
    uint8_t flags;
} SmzCell;

/** A cell of one layer, counted from the north-west corner. */
typedef struct SmzCoord {
    /** Cells to the east. */
    int32_t x;
    /** Cells to the south. */
    int32_t y;
} SmzCoord;

/** A cell of any grid. Layouts and composed mazes have only layer 0. */
typedef struct SmzCellRef {
    /** Cells to the east. */
    int32_t x;
    /** Cells to the south. */
    int32_t y;
    /** Layers down from the top. */
    int32_t layer;
} SmzCellRef;

/** A rectangle of cells on one layer. */
typedef struct SmzArea {
    /** Its westernmost column. */
    int32_t x;
    /** Its northernmost row. */
    int32_t y;
    /** Its layer. */
    int32_t layer;
    /** Cells from west to east. */
    int32_t width;
    /** Cells from north to south. */
    int32_t height;
} SmzArea;

/**
 * A way from one layer to the one below. A stair whose ends lie in line, with only rock between
 * them on both floors, is a straight flight through those cells.
 */
typedef struct SmzConnector {
    /** An `SMZ_CONNECTOR_` kind. */
    uint32_t kind;
    /** Its upper end. */
    SmzCellRef from;
    /** Its lower end, on the next layer. */
    SmzCellRef to;
} SmzConnector;

/** A change to one wall, which the cell behind it shares. */
typedef struct SmzWallEdit {
    /** A cell beside the wall. */
    SmzCellRef cell;
    /** The `SMZ_SIDE_` of that cell where the wall is. */
    uint32_t side;
    /** 1 takes the wall out, and 0 puts it in. */
    uint32_t open;
} SmzWallEdit;

/**
 * A read-only view of cells, walls and connectors, which pathfinding, meshes and pictures take.
 * A level, a layout, a stack or a composed maze lends it until it is freed itself.
 */
typedef struct SmzGrid SmzGrid;

/** Cells from west to east. */
int32_t smz_grid_width(const SmzGrid *grid);

/** Cells from north to south. */
int32_t smz_grid_height(const SmzGrid *grid);

/** Layers from top to bottom. */
int32_t smz_grid_layer_count(const SmzGrid *grid);

/** Lends every cell, row-major, layer after layer. */
const SmzCell *smz_grid_cells(const SmzGrid *grid, size_t *count);

/** Lends the ways between layers. */
const SmzConnector *smz_grid_connectors(const SmzGrid *grid, size_t *count);

/**
 * Writes where the solution starts by default: a level's start, a layout's centre or a stack's entry.
 */
void smz_grid_start(const SmzGrid *grid, SmzCellRef *out);

/**
 * Lends where the solution may end by default: a level's goals, a layout's exits or a stack's goal.
 */
const SmzCellRef *smz_grid_goals(const SmzGrid *grid, size_t *count);

/* ==============================================================================================
 * Edits, which a recipe or a finished level takes.
 * ============================================================================================== */

/** Takes out the wall on one side of a cell. Neither side of it may be rock. */
#define SMZ_EDIT_OPEN 0

/** Puts a wall on one side of a cell. */
#define SMZ_EDIT_CLOSE 1

/** Turns rock into a floor cell with four walls, which later edits can open. */
#define SMZ_EDIT_DIG 2

/** Turns a cell into rock. */
#define SMZ_EDIT_FILL 3

/** A change to a level. */
typedef struct SmzEdit {
    /** An `SMZ_EDIT_` kind. */
    uint32_t kind;
    /** The cell, which with a kit is a tile. */
    SmzCellRef cell;
    /** The `SMZ_SIDE_` of the wall. It is not read for rock. */
    uint32_t side;
} SmzEdit;

/* ==============================================================================================
 * Recipes: a seed and all the options that shape its level.
 *
 * A key is named as in JSON, such as `SMZ_TEXT("roomSize")`, and docs/recipes.md lists them all.
 * An unknown key, or a value of the wrong type or out of range, is refused and changes nothing.
 * ============================================================================================== */

/** A recipe. The setters change it, and no other thread may use it during one. */
typedef struct SmzRecipe SmzRecipe;

/** A minimum and a maximum, both included. */
typedef struct SmzRange {
    /** The minimum. */
    int32_t min;
    /** The maximum. */
    int32_t max;
} SmzRange;

/** A cell whose module a recipe chooses. */
typedef struct SmzRecipePin {
    /** The module's id, in UTF-8. */
    const char *module_id;
    /** Its length in bytes. */
    size_t module_id_length;
    /** The cell of the maze, not a tile. */
    SmzCellRef cell;
    /** 1 if `turn` counts, or 0 for any turn that fits. */
    uint32_t has_turn;
    /** Clockwise quarter-turns, from 0 to 3. */
    uint32_t turn;
    /** Padding, which is not read. */
    uint32_t reserved;
} SmzRecipePin;

/** Makes a recipe of the defaults. It needs a `seed`, a `width` and a `height`. */
int32_t smz_recipe_create(SmzRecipe **out, SmzError *error);

/** Frees a recipe. Its levels do not need it. */
void smz_recipe_free(SmzRecipe *recipe);

/**
 * Sets a key that is a number, 0 or 1 for a switch, a mask of `SMZ_SIDE_` bits or of other names
 * in their order, or the index of a choice.
 */
int32_t smz_recipe_set_int(SmzRecipe *recipe, const char *key, size_t key_length, int32_t value,
                           SmzError *error);

/** Sets a key that is a minimum and a maximum. */
int32_t smz_recipe_set_range(SmzRecipe *recipe, const char *key, size_t key_length, int32_t min,
                             int32_t max, SmzError *error);

/** Sets a key that is text or the name of a choice. The seed may be any bytes. */
int32_t smz_recipe_set_text(SmzRecipe *recipe, const char *key, size_t key_length,
                            const char *value, size_t value_length, SmzError *error);

/** Brings back any key's default. */
int32_t smz_recipe_reset(SmzRecipe *recipe, const char *key, size_t key_length, SmzError *error);

/** Validated modules, each with rules for where and how often it is placed. */
typedef struct SmzKit SmzKit;

/** Gives the recipe a copy of a kit. */
int32_t smz_recipe_set_kit(SmzRecipe *recipe, const SmzKit *kit, SmzError *error);

/** Replaces its pins with copies of these. */
int32_t smz_recipe_set_pins(SmzRecipe *recipe, const SmzRecipePin *pins, size_t pin_count,
                            SmzError *error);

/** Replaces its edits with copies of these. */
int32_t smz_recipe_set_edits(SmzRecipe *recipe, const SmzEdit *edits, size_t edit_count,
                             SmzError *error);

/** 1 if a key has a value, and 0 if it is unknown, or optional and not set. */
uint32_t smz_recipe_has(const SmzRecipe *recipe, const char *key, size_t key_length);

/** Writes the value of a key that `smz_recipe_set_int` sets. A key that has none is refused. */
int32_t smz_recipe_get_int(const SmzRecipe *recipe, const char *key, size_t key_length,
                           int32_t *out, SmzError *error);

/** Writes the value of a key that `smz_recipe_set_range` sets. A key that has none is refused. */
int32_t smz_recipe_get_range(const SmzRecipe *recipe, const char *key, size_t key_length,
                             SmzRange *out, SmzError *error);

/**
 * Lends a key's text, with no terminator, until the recipe changes. It is NULL if the key holds none.
 *
 * A `kit` holds text if the recipe names it by a path. The library opens no files, so load that
 * one and pass it to `smz_recipe_set_kit`.
 */
const char *smz_recipe_get_text(const SmzRecipe *recipe, const char *key, size_t key_length,
                                size_t *length);

/* ==============================================================================================
 * The keys of a recipe that shape a dungeon, for those who want no JSON.
 *
 * `smz_recipe_set_text` sets the rest: a `mask` as lines, with a blank one between layers, `stairs`
 * as "deadEnds" or "far", and the `goal` as "farthest".
 * ============================================================================================== */

/** The endpoint is its `cell`. */
#define SMZ_ENDPOINT_CELL 0

/** It is the middle of the fixed room that `room` names. */
#define SMZ_ENDPOINT_ROOM 1

/** It is an exit on its `side`. */
#define SMZ_ENDPOINT_EXIT 2

/** It is a goal that is within its `steps` from the start. */
#define SMZ_ENDPOINT_STEPS 3

/** Where a level starts or ends. Only the fields that its kind names are read. */
typedef struct SmzEndpoint {
    /** A fixed room's name, in UTF-8. */
    const char *room;
    /** Its length in bytes. */
    size_t room_length;
    /** An `SMZ_ENDPOINT_` kind. */
    uint32_t kind;
    /** A cell. */
    SmzCellRef cell;
    /** Steps from the start. */
    SmzRange steps;
    /** An `SMZ_SIDE_`. */
    uint32_t side;
    /** Padding, which is not read. */
    uint32_t reserved;
} SmzEndpoint;

/** A fixed room's `corner.x` counts. */
#define SMZ_FIXED_ROOM_X 1

/** Its `corner.y` counts. */
#define SMZ_FIXED_ROOM_Y 2

/** Its `corner.layer` counts. */
#define SMZ_FIXED_ROOM_LAYER 4

/** A walled room that every seed's level has, such as an entrance hall or a boss's lair. */
typedef struct SmzFixedRoom {
    /** Its name, in UTF-8. */
    const char *name;
    /** Its length in bytes. */
    size_t name_length;
    /** Cells from west to east. */
    int32_t width;
    /** Cells from north to south. */
    int32_t height;
    /** How many doorways it has, or 0 and 0 for the recipe's `roomDoors`. */
    SmzRange doors;
    /** `SMZ_FIXED_ROOM_` bits for the parts of `corner` that count. The seed chooses the others. */
    uint32_t given;
    /** Its north-western cell. */
    SmzCellRef corner;
} SmzFixedRoom;

/** Sets the `key` "start" or "goal". */
int32_t smz_recipe_set_endpoint(SmzRecipe *recipe, const char *key, size_t key_length,
                                const SmzEndpoint *endpoint, SmzError *error);

/** Replaces its `fixedRooms` with copies of these. */
int32_t smz_recipe_set_fixed_rooms(SmzRecipe *recipe, const SmzFixedRoom *rooms, size_t room_count,
                                   SmzError *error);

/** Sets its `stairs` to lead down from these cells. */
int32_t smz_recipe_set_stairs(SmzRecipe *recipe, const SmzCellRef *cells, size_t cell_count,
                              SmzError *error);

/* ==============================================================================================
 * Levels: what a recipe gives, and what every kind of maze converts to.
 * ============================================================================================== */

/** A finished level: its cells on any number of floors, a start, a goal, rooms and modules. */
typedef struct SmzLevel SmzLevel;

/** A part of the UTF-8 that its owner's `_text` function lends. It has no terminator. */
typedef struct SmzText {
    /** Bytes before it. */
    uint32_t offset;
    /** Bytes in it. */
    uint32_t length;
} SmzText;

/** A room of a level. */
typedef struct SmzLevelRoom {
    /** The cells that it covers. */
    SmzArea area;
    /** Its name, or empty. */
    SmzText name;
} SmzLevelRoom;

/** A module that stands in a level. */
typedef struct SmzLevelModule {
    /** The tiles that it covers. Other modules may stand in the notch of an L or a T. */
    SmzArea area;
    /** Its id. */
    SmzText id;
    /** The scene or prefab that the kit names for it, or empty. */
    SmzText scene;
    /** Clockwise quarter-turns, seen from above, from 0 to 3. */
    uint32_t turn;
    /** Its distance from the start in the maze's cells, in thousandths of the greatest. */
    uint32_t depth;
    /** The zone that it lies in. The start's is 0. */
    uint32_t zone;
} SmzLevelModule;

/** One tile of an opening that a module could have. */
typedef struct SmzLevelPort {
    /** Its tile. */
    SmzCellRef cell;
    /** The `SMZ_SIDE_` that it faces, once its module is turned. */
    uint32_t side;
    /** Unique within its module. */
    SmzText id;
    /** Its type. */
    SmzText kind;
    /** An `SMZ_PORT_` status: whether it is open, and to what. */
    uint32_t status;
    /** The index of its module among the level's. */
    uint32_t module;
} SmzLevelPort;

/** A named tile of a module, where a game puts something. */
typedef struct SmzLevelAnchor {
    /** Its tile. */
    SmzCellRef cell;
    /** Unique within its module. */
    SmzText id;
    /** What the game puts there. */
    SmzText kind;
    /** The index of its module among the level's. */
    uint32_t module;
    /** The `SMZ_SIDE_` that it looks to once its module is turned, or 0 if it has no facing. */
    uint32_t facing;
} SmzLevelAnchor;

/** Generates a recipe's level: the same one on every machine and in every release. */
int32_t smz_level_generate(const SmzRecipe *recipe, SmzLevel **out, SmzError *error);

/** One floor of a maze. */
typedef struct SmzLayout SmzLayout;

/** Makes a level of a copy of a layout. */
int32_t smz_level_from_layout(const SmzLayout *layout, SmzLevel **out, SmzError *error);

/** A maze of several floors. Layer 0 is the top. */
typedef struct SmzStack SmzStack;

/** Makes a level of a copy of a stack. */
int32_t smz_level_from_stack(const SmzStack *stack, SmzLevel **out, SmzError *error);

/** A grid of tiles, some of them solid. Every open tile can be reached from every other. */
typedef struct SmzComposedMaze SmzComposedMaze;

/** Makes a level of a copy of a composed maze. */
int32_t smz_level_from_composed_maze(const SmzComposedMaze *maze, SmzLevel **out, SmzError *error);

/**
 * Makes a copy with the edits made in order. It may no longer be connected.
 *
 * Exits follow the outer walls, and so do the goals if they are the exits. Rooms and modules stay
 * as they are, and ports follow their walls. The start, any other goal, keys and the ends of connectors cannot become rock.
 */
int32_t smz_level_edit(const SmzLevel *level, const SmzEdit *edits, size_t edit_count,
                       SmzLevel **out, SmzError *error);

/** Frees a level, and all that it lent. */
void smz_level_free(SmzLevel *level);

/**
 * Lends the grid, which has the cells, the connectors and the start, and which pathfinding, meshes
 * and pictures take. With a kit, its cells are tiles.
 */
const SmzGrid *smz_level_grid(const SmzLevel *level);

/**
 * Writes where the player must get to: the nearest of `smz_grid_goals`, or else the first. A level
 * that has none gives `SMZ_ERROR_UNREACHABLE`.
 */
int32_t smz_level_goal(const SmzLevel *level, SmzCellRef *out, SmzError *error);

/**
 * 64 bits that stand for the level on every machine and in every release. They cover its size,
 * walls, rock, connectors, start and goals, each module with its turn, the keys, and all doors but
 * plain ones. A level that a layout
 * or a stack could hold has the fingerprint of that.
 */
uint64_t smz_level_fingerprint(const SmzLevel *level);

/** Lends the rooms, floor after floor. */
const SmzLevelRoom *smz_level_rooms(const SmzLevel *level, size_t *count);

/** Lends the modules, by floor and then row-major. Without a kit there is none. */
const SmzLevelModule *smz_level_modules(const SmzLevel *level, size_t *count);

/** Lends the anchors of those modules. */
const SmzLevelAnchor *smz_level_anchors(const SmzLevel *level, size_t *count);

/** Lends the ports of those modules, open or not, by module. */
const SmzLevelPort *smz_level_ports(const SmzLevel *level, size_t *count);

/**
 * Lends the name of the scene or prefab that the kit has for a port with this `SMZ_PORT_` status,
 * with no terminator, or NULL for none. An exit takes the one for joined ports.
 */
const char *smz_level_port_scene(const SmzLevel *level, uint32_t status, size_t *length);

/** Lends the UTF-8 that each `SmzText` of this level is a part of. */
const char *smz_level_text(const SmzLevel *level, size_t *length);

/**
 * Lends the layout that the level was generated as or made of, before any kit filled it, or NULL.
 *
 * This and the next two give NULL once the level has been edited or read from a level's document.
 */
const SmzLayout *smz_level_layout(const SmzLevel *level);

/** Lends the stack that it was generated as or made of, or NULL. */
const SmzStack *smz_level_stack(const SmzLevel *level);

/**
 * Lends the composed maze that it was generated as or made of, or NULL. A recipe gives one only
 * for a plain maze of one floor, and a kit that is not of format 2.
 */
const SmzComposedMaze *smz_level_composed_maze(const SmzLevel *level);

/**
 * Copies any level of one floor into a layout, for the calls that take only that. The start
 * becomes the centre, and rock becomes cells with four walls.
 */
int32_t smz_level_to_layout(const SmzLevel *level, SmzLayout **out, SmzError *error);

/* ==============================================================================================
 * Maps from other tools: a floor as a byte for each tile or cell, row-major from the north-west.
 * ============================================================================================== */

/**
 * A byte for each cell: 0 for floor, and anything else for rock. Walls stand round the rock, and
 * along the map's edge.
 */
#define SMZ_RASTER_TILES 0

/**
 * `2 * width + 1` by `2 * height + 1` bytes: 0 for open, and anything else for solid. Cell (x, y)
 * is at (2x + 1, 2y + 1), with its walls beside it and corners between those.
 */
#define SMZ_RASTER_THIN_WALLS 1

/** A byte for each cell: its `SMZ_WALL_` bits, or `SMZ_MASK_ROCK`. */
#define SMZ_RASTER_WALL_MASKS 2

/** Rock, among wall masks. */
#define SMZ_MASK_ROCK 16

/**
 * Makes a level of one floor from `width * height` bytes of an `SMZ_RASTER_` kind. Its parts need
 * not be joined. A cell that opens off the map or into rock is an exit.
 *
 * `start` and `goals` count in cells. With a NULL `start`, it is the floor cell nearest to the
 * middle. With no goals, they are the exits.
 */
int32_t smz_level_from_raster(uint32_t kind, int32_t width, int32_t height, const uint8_t *values,
                              size_t value_count, const SmzCellRef *start, const SmzCellRef *goals,
                              size_t goal_count, SmzLevel **out, SmzError *error);

/**
 * Writes one floor as a raster of an `SMZ_RASTER_` kind, in which solid is 1. `capacity` must be
 * at least the grid's `width * height`, or for thin walls `(2 * width + 1) * (2 * height + 1)`.
 *
 * `smz_level_from_raster` gives back the same walls and rock, except that tiles shut the exits.
 * Tiles are refused if a wall stands between two floor cells.
 */
int32_t smz_grid_to_raster(const SmzGrid *grid, uint32_t kind, int32_t layer, uint8_t *values,
                           size_t capacity, SmzError *error);

/* ==============================================================================================
 * Scenes: a level as a mesh, colliders, a navigation mesh and spawn points, in one call.
 * ============================================================================================== */

/** The part of a scene that is drawn. */
#define SMZ_SCENE_MESH 1

/** The part that is collided with. */
#define SMZ_SCENE_COLLIDERS 2

/** The navigation mesh and its links. */
#define SMZ_SCENE_NAV_MESH 4

/** All three. */
#define SMZ_SCENE_ALL 7

/** Where the player starts. There is always one. */
#define SMZ_MARKER_START 0

/** The nearest goal, or if none can be reached, the farthest cell that can. There is always one. */
#define SMZ_MARKER_GOAL 1

/** Each exit, row-major, layer after layer. */
#define SMZ_MARKER_EXIT 2

/** Each dead end off the solution, deepest first: places for loot. */
#define SMZ_MARKER_DEAD_END 3

/** The upper end of each of `smz_grid_connectors`. */
#define SMZ_MARKER_CONNECTOR_TOP 4

/** The lower end of each. */
#define SMZ_MARKER_CONNECTOR_BOTTOM 5

/** The middle of each of `smz_level_rooms`, whatever is there. */
#define SMZ_MARKER_ROOM 6

/** The middle of each of `smz_level_modules`: the point that its prefab turns about. */
#define SMZ_MARKER_MODULE 7

/** The middle of the tile of each of `smz_level_anchors`. */
#define SMZ_MARKER_ANCHOR 8

/** Each of `smz_grid_keys`. */
#define SMZ_MARKER_KEY 9

/** A level in the world. */
typedef struct SmzScene SmzScene;

/** A position, direction or size in world units, along the axes of the config's frame. */
typedef struct SmzVec3 {
    /** East, in every frame. */
    float x;
    /** Up, or south in Unreal's frame. */
    float y;
    /** South, or north in Unity's frame and up in Unreal's. */
    float z;
} SmzVec3;

/** A point on the floor. Unless it is the middle of something, it is clear of stairs and holes. */
typedef struct SmzMarker {
    /** Where it is in the world. */
    SmzVec3 position;
    /** The cell that it is in. */
    SmzCellRef cell;
} SmzMarker;

/**
 * A maze's dimensions, in any one unit of length, and the frame (coordinate system) of every position.
 *
 * The origin is the centre of cell `(width / 2, height / 2)`, on the floor of layer 0. Further
 * layers lie below it.
 */
typedef struct SmzConfig {
    /** Set by `smz_config_init`. */
    uint32_t struct_size;
    /** From one cell's centre to the next, above 0. Default 6.5. */
    float cell_size;
    /** From the floor to the top of a wall, above 0. Default 5.5. */
    float wall_height;
    /** Above 0, and less than a cell, or for curved walls than half of one. Default 0.2. */
    float wall_thickness;
    /**
     * From one layer's floor to the next, at least `wall_height`. Default 0, which means
     * `wall_height + wall_thickness`.
     */
    float layer_height;
    /** An `SMZ_FRAME_`. Default `SMZ_FRAME_GLTF`. */
    uint32_t frame;
    /**
     * An `SMZ_CHOICE_`: whether rock is empty space behind walls that curve like any other, rather
     * than square blocks. By default it is in a level with a mask or sparseness.
     */
    uint32_t hollow_rock;
    /**
     * The width to which a frame narrows the opening of a door that is one cell wide. Each further
     * cell adds its size. Default 0, which means from wall to wall.
     */
    float door_width;
    /**
     * The height to which a frame lowers a door's opening. Default 0, which means `wall_height`.
     */
    float door_height;
} SmzConfig;

/**
 * The shape of curved walls. Smoothing comes first, then wobble.
 *
 * Where a call builds either straight or curved walls, NULL for this struct means straight.
 */
typedef struct SmzCurveOptions {
    /** Set by `smz_curve_options_init`. */
    uint32_t struct_size;
    /**
     * Passes of Chaikin corner cutting, from 0 to `SMZ_MAX_SMOOTHING`. Default 2, and 0 keeps
     * corners sharp.
     */
    int32_t smoothing;
    /**
     * The height of the wobble's crests in world units, 0 or more. It is clamped to
     * `smz_config_max_deviation`. Default 0, which is no wobble.
     */
    float wobble_amplitude;
    /**
     * From one crest to the next in world units, above 0. It is raised to at least 1/32 of a cell.
     * Default 13.
     */
    float wobble_wavelength;
    /**
     * The wobble's seed, as `smz_curve_options_set_wobble` hashes it. Default: the empty seed's.
     */
    uint32_t wobble_key[2];
} SmzCurveOptions;

/** What goes into a mesh or into colliders. */
typedef struct SmzMeshOptions {
    /** Set by `smz_mesh_options_init`. */
    uint32_t struct_size;
    /** The width of each chunk in cells, 0 or more. Default 0, which gives each layer one chunk. */
    int32_t chunk_size;
    /** 1 gives each layer a ceiling. Default 0. */
    uint32_t ceilings;
    /** How often a texture repeats in one world unit, above 0. Default 1. */
    float uv_scale;
    /**
     * Stairs are refused unless they have this much headroom, in world units, and a third of it in
     * width. It does not change their shape. Default 0, which means a third of the wall height.
     */
    float walker_height;
    /**
     * Stairs are refused unless they are wider than twice this, in world units. It does not change
     * their shape. Default 0, which is not checked.
     */
    float walker_radius;
    /**
     * An `SMZ_CHOICE_`: whether floors reach half a cell past the grid's rim, rather than end with the
     * outer wall. By default they do, unless the level has a mask, sparseness or keys.
     */
    uint32_t floor_margin;
} SmzMeshOptions;

/** The agent that a navigation mesh is built for, and how the mesh is cut up. */
typedef struct SmzNavMeshOptions {
    /** Set by `smz_nav_mesh_options_init`. */
    uint32_t struct_size;
    /** The clearance from walls, holes and stairs in world units, 0 or more. Default 0.5. */
    float agent_radius;
    /** 1 gives each drop a link. With 0, agents go round the holes. Default 1. */
    uint32_t allow_drops;
    /**
     * The most vertices that a polygon may have, 3 or more. Detour takes 6. Default 0, which is no limit.
     */
    uint32_t max_polygon_vertices;
    /**
     * The width of a chunk in cells, for `smz_nav_mesh_build_chunk`. Default 0, which gives each layer one.
     */
    int32_t chunk_size;
    /**
     * With 1, a chunk's positions count from its own north-west cell: see `smz_nav_mesh_origin`. Default 0.
     */
    uint32_t local_origin;
} SmzNavMeshOptions;

/**
 * Builds the markers, and the `parts` that a mask of `SMZ_SCENE_` bits asks for. Walls curve as
 * `curves` says, or are straight if that is NULL.
 */
int32_t smz_scene_build(const SmzLevel *level, uint32_t parts, const SmzConfig *config,
                        const SmzCurveOptions *curves, const SmzMeshOptions *mesh_options,
                        const SmzNavMeshOptions *nav_mesh_options, SmzScene **out, SmzError *error);

/** Frees a scene, and all that it lent. */
void smz_scene_free(SmzScene *scene);

/**
 * Walls, floors, ceilings and stairs as vertex buffers, in the conventions of the config's frame.
 */
typedef struct SmzMesh SmzMesh;

/** Lends the mesh, or NULL if it was not asked for. */
const SmzMesh *smz_scene_mesh(const SmzScene *scene);

/**
 * Boxes for straight walls, solid cells, floors and ceilings, and triangles for curved walls and
 * stairs. Stairs are ramps, which a character climbs with no code for steps.
 */
typedef struct SmzColliders SmzColliders;

/** Lends the colliders, or NULL if they were not asked for. */
const SmzColliders *smz_scene_colliders(const SmzScene *scene);

/**
 * A navigation mesh: convex polygons that cover where an agent's centre may go.
 *
 * Polygons that touch share a whole edge and its two vertices, so a side may be several collinear
 * edges. Seen from above, they have the winding order of the frame's front faces.
 */
typedef struct SmzNavMesh SmzNavMesh;

/** Lends the navigation mesh, or NULL if it was not asked for. */
const SmzNavMesh *smz_scene_nav_mesh(const SmzScene *scene);

/** An axis-aligned box. */
typedef struct SmzBox {
    /** Its centre. */
    SmzVec3 center;
    /** Its full size along each axis. A floor or ceiling quad has no height. */
    SmzVec3 size;
} SmzBox;

/** A door in the world. */
typedef struct SmzDoorPlace {
    /** The middle of its threshold, on the floor. */
    SmzVec3 position;
    /** The unit direction through it, out of its own cell. */
    SmzVec3 facing;
    /** The clear width of its opening. */
    float width;
    /** The clear height. */
    float height;
    /** The box that fills the opening and is as thick as a wall: the collider of the shut door. */
    SmzBox bounds;
} SmzDoorPlace;

/**
 * Lends the place of each of `smz_grid_doors`. The mesh and the colliders have their frames, and
 * leave them open.
 */
const SmzDoorPlace *smz_scene_doors(const SmzScene *scene, size_t *count);

/** Lends the markers of one `SMZ_MARKER_` kind. An unknown kind has none. */
const SmzMarker *smz_scene_markers(const SmzScene *scene, uint32_t kind, size_t *count);

/* ==============================================================================================
 * Room graphs: a level's rooms and corridors, their doorways, and how far each is from the start.
 * ============================================================================================== */

/** The region of rock, and the depth of what cannot be reached. */
#define SMZ_ROOM_GRAPH_NONE 4294967295

/** What a game needs to pace its monsters, place its doors and reveal its map. */
typedef struct SmzRoomGraph SmzRoomGraph;

/** A room, or all the corridor of one floor that can be walked without passing through a room. */
typedef struct SmzRegion {
    /** Its floor. */
    int32_t layer;
    /** How many floor cells it has. */
    uint32_t cell_count;
    /** Steps from the start to its nearest cell, or `SMZ_ROOM_GRAPH_NONE`. */
    uint32_t depth;
} SmzRegion;

/** An opening in a room's outline, other than an exit. */
typedef struct SmzDoorway {
    /** The room's own cell. */
    SmzCellRef cell;
    /** The `SMZ_SIDE_` of that cell that is open. */
    uint32_t side;
    /** The room, which is also its region. */
    uint32_t room;
    /** The region that it leads to. */
    uint32_t beyond;
} SmzDoorway;

/** Two regions that a doorway or a connector joins. */
typedef struct SmzRegionLink {
    /** The one with the lower number. */
    uint32_t first;
    /** The other. */
    uint32_t second;
} SmzRegionLink;

/** Surveys a level. Depths count jumps as allowed. */
int32_t smz_room_graph_build(const SmzLevel *level, SmzRoomGraph **out, SmzError *error);

/** Frees a room graph, and all that it lent. */
void smz_room_graph_free(SmzRoomGraph *graph);

/** Lends the regions: first each of `smz_level_rooms`, in its order, and then the corridors. */
const SmzRegion *smz_room_graph_regions(const SmzRoomGraph *graph, size_t *count);

/** Lends the region of each cell of the grid, or `SMZ_ROOM_GRAPH_NONE` for rock. */
const uint32_t *smz_room_graph_cell_regions(const SmzRoomGraph *graph, size_t *count);

/** Lends the steps from the start to each cell of the grid, or `SMZ_ROOM_GRAPH_NONE`. */
const uint32_t *smz_room_graph_depths(const SmzRoomGraph *graph, size_t *count);

/** Lends the doorways, room after room. One between two rooms is listed for each. */
const SmzDoorway *smz_room_graph_doorways(const SmzRoomGraph *graph, size_t *count);

/** Lends each pair of regions that adjoin, once and sorted. */
const SmzRegionLink *smz_room_graph_links(const SmzRoomGraph *graph, size_t *count);

/** A maze's difficulty figures, along one route. */
typedef struct SmzFigures {
    /** Steps from the start to the goal, or -1 if it is unreachable. */
    int32_t solution_length;
    /** Cells of the solution, before the goal, with more than one way forward. */
    uint32_t decisions;
    /** How many dead ends `smz_dead_ends_find` lists. */
    uint32_t dead_ends;
    /** Cells where three or more ways meet. An exit's opening is a way, and so is a connector. */
    uint32_t junctions;
    /**
     * How many passages or connectors could be closed without disconnecting any cell, counting
     * drops as two-way. A perfect maze has none.
     */
    uint32_t loops;
} SmzFigures;

/**
 * Writes the level's difficulty figures, with each room counted as one place rather than as its
 * cells. With a NULL graph it writes nothing.
 */
void smz_room_graph_figures(const SmzRoomGraph *graph, SmzFigures *out);

/* ==============================================================================================
 * Layouts: one floor of a maze, generated or authored.
 * ============================================================================================== */

/** How a layout is generated. The same options are needed to get a seed's maze again. */
typedef struct SmzLayoutOptions {
    /** Set by `smz_layout_options_init`. */
    uint32_t struct_size;
    /**
     * How often the growing tree carves on from its newest cell, in thousandths: 0 gives short,
     * branching corridors and 1000 long, winding ones. Default 700.
     */
    int32_t bias;
    /** 1 leaves an even width or height even. Default 0: it grows by one. */
    uint32_t exact_size;
    /**
     * The `SMZ_SIDE_` bits of the sides that get an exit, or 0 for none. Default `SMZ_SIDES_ALL`.
     */
    uint32_t exits;
    /** The share of dead ends that is opened into loops, in thousandths, 0 to 1000. Default 0. */
    int32_t braid;
    /** How many rectangular rooms there are, from 0. Default 0. */
    int32_t rooms;
    /** The minimum width and height of a room, in cells, from 2. Default 3. */
    int32_t room_min_size;
    /** The maximum width and height of a room, in cells, from `room_min_size`. Default 5. */
    int32_t room_max_size;
} SmzLayoutOptions;

/** An open wall between two cells. */
typedef struct SmzPassage {
    /** The cell that it was carved from. */
    SmzCoord from;
    /** The neighbour that it was carved into. */
    SmzCoord to;
    /** The `SMZ_SIDE_` of `from` that it opens. */
    uint32_t direction;
} SmzPassage;

/** One step through an open side. */
typedef struct SmzConnection {
    /** Where the step ends. Through an exit, that is outside the grid. */
    SmzCoord to;
    /** The `SMZ_SIDE_` that it leaves by. */
    uint32_t direction;
} SmzConnection;

/** A rectangle of cells with no wall inside it. */
typedef struct SmzRoom {
    /** Its westernmost column. */
    int32_t x;
    /** Its northernmost row. */
    int32_t y;
    /** Cells from west to east. */
    int32_t width;
    /** Cells from north to south. */
    int32_t height;
} SmzRoom;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_layout_options_init(SmzLayoutOptions *options, size_t size);

/**
 * Generates a maze. By default it is perfect, with every cell reachable and no loop, and has an
 * exit on each side.
 *
 * `width` and `height` are from 2 to `SMZ_MAX_SIDE`, and an even one grows by one. With
 * `exact_size` they are from 3. `seed` is any `seed_length` bytes, and gives the same maze on every
 * machine and in every release.
 */
int32_t smz_layout_generate(int32_t width, int32_t height, const char *seed, size_t seed_length,
                            const SmzLayoutOptions *options, SmzLayout **out, SmzError *error);

/**
 * Builds a layout from `width * height` masks of `SMZ_WALL_` bits, row-major.
 *
 * Any size from 1 x 1 is valid, and so are loops and unreachable parts, but neighbours must agree
 * on the wall between them. Each cell with an open outer wall is an exit.
 */
int32_t smz_layout_from_wall_masks(int32_t width, int32_t height, const uint8_t *masks,
                                   size_t mask_count, SmzLayout **out, SmzError *error);

/**
 * Makes a copy with the edits made in order, for doors and for walls that break. Exits and
 * passages follow the walls; the centre and the rooms stay.
 */
int32_t smz_layout_edit(const SmzLayout *layout, const SmzWallEdit *edits, size_t edit_count,
                        SmzLayout **out, SmzError *error);

/** Frees a layout, and all that it lent. */
void smz_layout_free(SmzLayout *layout);

/** Lends the grid, which pathfinding, meshes and pictures take. */
const SmzGrid *smz_layout_grid(const SmzLayout *layout);

/** Cells from west to east. */
int32_t smz_layout_width(const SmzLayout *layout);

/** Cells from north to south. */
int32_t smz_layout_height(const SmzLayout *layout);

/** Lends every cell, row-major. */
const SmzCell *smz_layout_cells(const SmzLayout *layout, size_t *count);

/** Writes the cell where carving began, and where the solution starts. */
void smz_layout_center(const SmzLayout *layout, SmzCoord *out);

/**
 * Lends the cells that open to the outside. Generated ones come in the order north, east, south,
 * west.
 */
const SmzCoord *smz_layout_exits(const SmzLayout *layout, size_t *count);

/** Lends the rooms. */
const SmzRoom *smz_layout_rooms(const SmzLayout *layout, size_t *count);

/**
 * Copies up to `capacity` wall masks, row-major, and returns how many there are. With the width
 * and the height, they are the compact way to save a layout.
 */
size_t smz_layout_copy_wall_masks(const SmzLayout *layout, uint8_t *buffer, size_t capacity);

/**
 * Copies up to `capacity` passages, and returns how many there are. The carved ones come in
 * carving order, then any others row-major.
 */
size_t smz_layout_copy_passages(const SmzLayout *layout, SmzPassage *buffer, size_t capacity);

/**
 * Copies up to `capacity` steps that can be taken from a cell, clockwise from north, and returns
 * how many there are: at most 4, and none from outside the grid.
 */
size_t smz_layout_copy_connections(const SmzLayout *layout, int32_t x, int32_t y,
                                   SmzConnection *buffer, size_t capacity);

/**
 * A 64-bit hash of the size and the walls, the same on every machine and in every release, so that
 * two players can check that they have the same maze.
 */
uint64_t smz_layout_fingerprint(const SmzLayout *layout);

/* ==============================================================================================
 * Stacks: multi-floor mazes, whose layouts are joined by connectors (stairs, drops and jumps).
 * ============================================================================================== */

/** How a stack's layers are joined. The same options are needed to get a seed's stack again. */
typedef struct SmzStackOptions {
    /** Set by `smz_stack_options_init`. */
    uint32_t struct_size;
    /**
     * Connectors between each two layers, from 1: a stair, then drops and jumps alternately.
     * A cell holds at most one of them. Default 3.
     */
    int32_t connectors_per_layer;
    /**
     * The `SMZ_SIDE_` bits of the exits that the layers above the bottom one keep. With 0, no upper
     * floor opens onto the void. Default `SMZ_SIDES_ALL`.
     */
    uint32_t upper_exits;
} SmzStackOptions;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_stack_options_init(SmzStackOptions *options, size_t size);

/**
 * Generates `layers` mazes, from 1, each joined to the next by vertical connectors.
 *
 * The size and the seed are as for `smz_layout_generate`, and layer 0 is the layout that it gives.
 */
int32_t smz_stack_generate(int32_t width, int32_t height, int32_t layers, const char *seed,
                           size_t seed_length, const SmzLayoutOptions *layout_options,
                           const SmzStackOptions *options, SmzStack **out, SmzError *error);

/**
 * Builds a stack from copies of `layers`, top first. It need not be solvable.
 *
 * Each connector leads from one layer to the next, and need not be vertical. Layers of different
 * sizes are aligned at their north-west corners, and the stack's grid pads them with solid cells.
 */
int32_t smz_stack_from_layers(const SmzLayout *const *layers, size_t layer_count,
                              const SmzConnector *connectors, size_t connector_count,
                              const SmzCellRef *entry, const SmzCellRef *goal, SmzStack **out,
                              SmzError *error);

/** Makes a copy with the edits made in order, as `smz_layout_edit` makes them. Connectors stay. */
int32_t smz_stack_edit(const SmzStack *stack, const SmzWallEdit *edits, size_t edit_count,
                       SmzStack **out, SmzError *error);

/** Frees a stack, and all that it lent. */
void smz_stack_free(SmzStack *stack);

/** Lends the grid, which pathfinding, meshes and pictures take. */
const SmzGrid *smz_stack_grid(const SmzStack *stack);

/** How many floors there are. */
int32_t smz_stack_layer_count(const SmzStack *stack);

/** Lends one floor, which must not be freed. It is NULL if there is no such layer. */
const SmzLayout *smz_stack_layer(const SmzStack *stack, int32_t layer);

/** Lends the stairs, drops and jumps. Generated ones come from the top down. */
const SmzConnector *smz_stack_connectors(const SmzStack *stack, size_t *count);

/** Writes where the player starts: the centre of the top layer, if generated. */
void smz_stack_entry(const SmzStack *stack, SmzCellRef *out);

/** Writes where the player must get to: the centre of the bottom layer, if generated. */
void smz_stack_goal(const SmzStack *stack, SmzCellRef *out);

/** A 64-bit hash of the layers' sizes and walls, the connectors, the entry and the goal. */
uint64_t smz_stack_fingerprint(const SmzStack *stack);

/** A reachability report: what can be reached from the start. */
typedef struct SmzSolvability SmzSolvability;

/** Searches from the entry, never up a drop. An unsolvable stack is a report, not a failure. */
int32_t smz_solvability_check(const SmzStack *stack, SmzSolvability **out, SmzError *error);

/** The same report for any grid, such as a level's. */
int32_t smz_grid_solvability(const SmzGrid *grid, SmzSolvability **out, SmzError *error);

/** Frees a report, and all that it lent. */
void smz_solvability_free(SmzSolvability *report);

/** 1 if the goal is reachable and every layer has a reachable cell, and 0 if not. */
uint32_t smz_solvability_is_solvable(const SmzSolvability *report);

/** Steps from the entry to the goal, or -1 if it is unreachable. */
int32_t smz_solvability_path_length(const SmzSolvability *report);

/** Lends the number of reachable cells on each layer. */
const uint32_t *smz_solvability_reachable_per_layer(const SmzSolvability *report, size_t *count);

/** Lends the number of all cells on each layer. */
const uint32_t *smz_solvability_total_per_layer(const SmzSolvability *report, size_t *count);

/** Lends the layers where no cell is reachable. */
const uint32_t *smz_solvability_unreachable_layers(const SmzSolvability *report, size_t *count);

/* ==============================================================================================
 * Pathfinding, flow fields and dead ends.
 * ============================================================================================== */

/** Pathfinding uses jump connectors in both directions, like stairs. */
#define SMZ_JUMPS_ALLOWED 0

/**
 * Pathfinding does not use jump connectors. A jump is still a hole that a player can fall down,
 * though paths, flow fields and figures then treat its cell as floor.
 */
#define SMZ_JUMPS_FORBIDDEN 1

/** The solution's start and goal. Dead ends, figures and pictures all use that solution. */
typedef struct SmzRoute {
    /** Set by `smz_route_init`. */
    uint32_t struct_size;
    /** 1 starts at `start`. Default 0: at `smz_grid_start`. */
    uint32_t has_start;
    /** A cell that is inside the grid and not solid. */
    SmzCellRef start;
    /** 1 ends at `goal`. Default 0: at the nearest of `smz_grid_goals`; a tie goes to the first. */
    uint32_t has_goal;
    /** A cell that is inside the grid and not solid. */
    SmzCellRef goal;
    /** An `SMZ_JUMPS_`. Default `SMZ_JUMPS_ALLOWED`. */
    uint32_t jumps;
} SmzRoute;

/** Fills `route` with the defaults. `size` is `sizeof *route`. */
void smz_route_init(SmzRoute *route, size_t size);

/** A path: the cells from a start to a goal. */
typedef struct SmzPath SmzPath;

/**
 * Pathfinding: finds a shortest path, across layers but never up a drop or against a one-way
 * door. Its cost follows the number of cells searched, not the size of the grid. `jumps` is an
 * `SMZ_JUMPS_`.
 *
 * If `from` and `to` are the same, the path is that one cell. With no path, the status says why:
 * `SMZ_ERROR_OUTSIDE_GRID`, `SMZ_ERROR_SOLID_CELL` or `SMZ_ERROR_UNREACHABLE`.
 */
int32_t smz_path_find(const SmzGrid *grid, const SmzCellRef *from, const SmzCellRef *to,
                      uint32_t jumps, SmzPath **out, SmzError *error);

/**
 * The game's state beside a level that never changes: which doors are shut, and which cells and
 * openings are blocked. Paths, flow fields and sight take it, or NULL for none. It works with any
 * grid that has the same size and doors, such as an edited copy.
 *
 * Unlike most handles, it changes. A change takes constant time, allocates nothing and rebuilds
 * nothing, but no other thread may use the handle meanwhile.
 */
typedef struct SmzObstacles SmzObstacles;

/**
 * `smz_path_find` that passes no shut door or blocked opening, and enters no blocked cell. It may
 * start in one. `obstacles` may be NULL.
 */
int32_t smz_path_find_with(const SmzGrid *grid, const SmzCellRef *from, const SmzCellRef *to,
                           uint32_t jumps, const SmzObstacles *obstacles, SmzPath **out,
                           SmzError *error);

/** Finds the solution along a route. The path is empty if no goal is reachable. */
int32_t smz_path_find_solution(const SmzGrid *grid, const SmzRoute *route, SmzPath **out,
                               SmzError *error);

/** Frees a path, and all that it lent. */
void smz_path_free(SmzPath *path);

/** Lends the cells in the order walked, both ends included. */
const SmzCellRef *smz_path_cells(const SmzPath *path, size_t *count);

/** The cell that takes the most steps to reach. */
typedef struct SmzFarthest {
    /** Where it is. */
    SmzCellRef cell;
    /** Steps to it. */
    uint32_t distance;
} SmzFarthest;

/**
 * Writes the reachable cell that is the most steps from `from`. Ties go to the lowest layer
 * number, then y, then x. `jumps` is an `SMZ_JUMPS_`.
 */
int32_t smz_grid_farthest_cell(const SmzGrid *grid, const SmzCellRef *from, uint32_t jumps,
                               SmzFarthest *out, SmzError *error);

/**
 * A flow field: each cell's distance to the nearest target, and its next step towards it. One
 * search serves any number of agents. It leads to the targets, and never up a drop.
 *
 * Unlike most handles, it changes. No other thread may use it during a fill.
 */
typedef struct SmzField SmzField;

/** One cell of a flow field. */
typedef struct SmzStep {
    /** Steps to the nearest target, or their cost, or -1 if none can be reached. */
    int32_t distance;
    /** The index of the cell to go to next, or -1. A target has its own index. */
    int32_t next;
} SmzStep;

/** Makes a flow field for grids of this one's size, with no target yet. */
int32_t smz_field_create(const SmzGrid *grid, SmzField **out, SmzError *error);

/**
 * Points a flow field at new targets, without allocating. On failure it is unchanged.
 *
 * `grid` may be any grid of the field's size, such as an edited copy. `jumps` is an `SMZ_JUMPS_`.
 */
int32_t smz_field_fill(SmzField *field, const SmzGrid *grid, const SmzCellRef *targets,
                       size_t target_count, uint32_t jumps, SmzError *error);

/** How a flow field is filled. */
typedef struct SmzFieldOptions {
    /** Set by `smz_field_options_init`. */
    uint32_t struct_size;
    /** An `SMZ_JUMPS_`. Default `SMZ_JUMPS_ALLOWED`. */
    uint32_t jumps;
    /**
     * A radius, in steps or in their cost. Cells that are farther from every target have no path,
     * and a fill takes no time over them. Default -1: like any negative number, no radius.
     */
    int32_t max_distance;
} SmzFieldOptions;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_field_options_init(SmzFieldOptions *options, size_t size);

/**
 * `smz_field_fill` within a radius, round obstacles, and by the cheapest way. `obstacles` may be NULL.
 *
 * `costs` is empty, or has what it costs to enter each cell, in the order of `smz_grid_cells`: 1 is
 * a plain step, and 0 bars the cell. Distances are then sums of costs. Only the first fill with
 * obstacles or costs, and the first with costs, allocate.
 */
int32_t smz_field_fill_with(SmzField *field, const SmzGrid *grid, const SmzCellRef *targets,
                            size_t target_count, const SmzFieldOptions *options,
                            const SmzObstacles *obstacles, const uint8_t *costs, size_t cost_count,
                            SmzError *error);

/**
 * Writes the unit vector along which an agent with its feet at `position` should move, on the grid
 * that the field was filled for. It is zero in a target's cell, and wherever there is no path.
 *
 * It leads through the middle of each opening, diagonally across open floor, round stairs and holes,
 * and along the connectors that the field takes. Only on those does it rise or fall, and only at
 * those does it allocate.
 */
int32_t smz_field_direction(const SmzField *field, const SmzGrid *grid, const SmzConfig *config,
                            const SmzVec3 *position, SmzVec3 *out, SmzError *error);

/** Frees a flow field, and all that it lent. */
void smz_field_free(SmzField *field);

/** Lends every cell's step, in the order of `smz_grid_cells`. A fill does not move the array. */
const SmzStep *smz_field_steps(const SmzField *field, size_t *count);

/**
 * Returns the steps from a cell to the nearest target, and writes the cell to go to next, unless
 * `next` is NULL. If the cell is outside, solid or has no path, it returns -1 and writes nothing.
 */
int32_t smz_field_step(const SmzField *field, const SmzCellRef *from, SmzCellRef *next);

/** A cell with one open side, off the solution: a place for loot. */
typedef struct SmzDeadEnd {
    /** Where it is. */
    SmzCellRef cell;
    /** Steps to it from the nearest cell of the solution: at least 1. */
    uint32_t depth;
} SmzDeadEnd;

/** A list of dead ends. */
typedef struct SmzDeadEnds SmzDeadEnds;

/**
 * Finds the reachable dead ends. An exit's opening counts as an open side. Cells with a connector
 * are left out, and so are the solution's. If no goal is reachable, depths are measured from the start.
 */
int32_t smz_dead_ends_find(const SmzGrid *grid, const SmzRoute *route, SmzDeadEnds **out,
                           SmzError *error);

/** Frees a list of dead ends, and all that it lent. */
void smz_dead_ends_free(SmzDeadEnds *dead_ends);

/** Lends the dead ends, deepest first, and then by layer, y and x. */
const SmzDeadEnd *smz_dead_ends_items(const SmzDeadEnds *dead_ends, size_t *count);

/* ==============================================================================================
 * Figures that tell how hard a maze is, and the search for seeds that have them.
 * ============================================================================================== */

/** Measures a maze's difficulty along a route. */
int32_t smz_grid_figures(const SmzGrid *grid, const SmzRoute *route, SmzFigures *out,
                         SmzError *error);

/** The range that a figure must be in, both ends included. */
typedef struct SmzBounds {
    /** The minimum. Default 0. */
    uint32_t min;
    /** The maximum: at least `min`. Default `UINT32_MAX`. */
    uint32_t max;
} SmzBounds;

/** A search through numbered seeds, such as "level-0", "level-1" and so on. */
typedef struct SmzSeedSearch {
    /** Set by `smz_seed_search_init`. */
    uint32_t struct_size;
    /** The first number to try. Default 0. */
    uint32_t first;
    /** The maximum number of seeds to try: at least 1. Default 10,000. */
    uint32_t attempts;
    /** The search stops after this many matches: at least 1. Default 1. */
    uint32_t count;
    /** The number of floors. With 1 each seed gives a layout, and with more a stack. Default 1. */
    int32_t layers;
    /** Bounds on the solution's length. A maze with no solution passes only the default. */
    SmzBounds solution_length;
    /** Bounds on the decisions. */
    SmzBounds decisions;
    /** Bounds on the dead ends. */
    SmzBounds dead_ends;
    /** Bounds on the junctions. */
    SmzBounds junctions;
    /** Bounds on the loops. */
    SmzBounds loops;
    /** Bounds on the walkthrough's length, or without doors on the solution's. */
    SmzBounds walkthrough_length;
    /** Bounds on the walkthrough's backtracking, which without doors counts as 0. */
    SmzBounds backtracking;
} SmzSeedSearch;

/** A seed that a search found. */
typedef struct SmzSeedMatch {
    /** The seed is the search's prefix followed by this number in decimal. */
    uint32_t number;
    /** Its maze's figures. */
    SmzFigures figures;
} SmzSeedMatch;

/** The seeds that a search found. */
typedef struct SmzSeedMatches SmzSeedMatches;

/** Fills `search` with the defaults. `size` is `sizeof *search`. */
void smz_seed_search_init(SmzSeedSearch *search, size_t size);

/**
 * Generates the maze of `prefix` followed by each number in turn, and keeps those whose figures
 * along `route` are within bounds. If the attempts run out, there are fewer than `count`, or none.
 */
int32_t smz_seed_matches_find(int32_t width, int32_t height, const char *prefix,
                              size_t prefix_length, const SmzSeedSearch *search,
                              const SmzLayoutOptions *layout_options,
                              const SmzStackOptions *options, const SmzRoute *route,
                              SmzSeedMatches **out, SmzError *error);

/**
 * The same for a recipe's levels, with each seed in place of its own. The search's `layers` is not
 * used. A seed for which the recipe's kit or edits fail ends the search with that error.
 */
int32_t smz_seed_matches_find_for_recipe(const SmzRecipe *recipe, const char *prefix,
                                         size_t prefix_length, const SmzSeedSearch *search,
                                         const SmzRoute *route, SmzSeedMatches **out,
                                         SmzError *error);

/** Frees the matches. */
void smz_seed_matches_free(SmzSeedMatches *matches);

/**
 * Copies up to `capacity` matches, in ascending order of number, and returns how many there are.
 */
size_t smz_seed_matches_copy(const SmzSeedMatches *matches, SmzSeedMatch *buffer, size_t capacity);

/** The figures of a level's walkthrough. Both are -1 unless it has doors and can be finished. */
typedef struct SmzWalkthroughFigures {
    /** Its steps. */
    int32_t length;
    /** How many of those lead to a cell where it has been before. */
    int32_t backtracking;
} SmzWalkthroughFigures;

/** Copies the same matches' walkthrough figures in the same way. */
size_t smz_seed_matches_copy_walkthrough_figures(const SmzSeedMatches *matches,
                                                 SmzWalkthroughFigures *buffer, size_t capacity);

/* ==============================================================================================
 * Deterministic random numbers for a game's own use.
 * ============================================================================================== */

/**
 * Writes 32 random bits that depend on the arguments alone, and are the same on every machine.
 *
 * Give each purpose its own `label`, such as "loot", and each thing its own `index`. No draw
 * affects another, or the maze.
 */
int32_t smz_seed_draw(const char *seed, size_t seed_length, const char *label, size_t label_length,
                      uint64_t index, uint32_t *out, SmzError *error);

/** Writes the same draw, mapped onto 0 to `bound - 1`. `bound` is from 1. */
int32_t smz_seed_draw_below(const char *seed, size_t seed_length, const char *label,
                            size_t label_length, uint64_t index, uint32_t bound, uint32_t *out,
                            SmzError *error);

/* ==============================================================================================
 * The world: dimensions, frames, wall boxes and rail nodes.
 * ============================================================================================== */

/** +X east, +Y up, +Z south, with counter-clockwise front faces. */
#define SMZ_FRAME_GLTF 0

/** glTF's axes, with clockwise front faces. */
#define SMZ_FRAME_GODOT 1

/** +X east, +Y up, +Z north. */
#define SMZ_FRAME_UNITY 2

/** +X east, +Y south, +Z up. */
#define SMZ_FRAME_UNREAL 3

/** A cell's centre, as a node of the graph that things move along. Its id is its cell's index. */
typedef struct SmzRailNode {
    /** Where it is, on the floor. */
    SmzVec3 position;
    /** Its place in the grid. */
    SmzCoord coord;
    /** The ids of the nodes one step away, in side order. */
    uint32_t connections[4];
    /** How many of `connections` are in use, from 0 to 4. */
    uint16_t connection_count;
    /** Its walls, and whether it is the centre or an exit. */
    SmzCell cell;
} SmzRailNode;

/** A layout as plain boxes and nodes. */
typedef struct SmzGeometry SmzGeometry;

/** Fills `config` with the defaults. `size` is `sizeof *config`. */
void smz_config_init(SmzConfig *config, size_t size);

/** Writes the middle of a cell's floor. The cell may lie outside the grid. */
int32_t smz_grid_cell_to_world(const SmzGrid *grid, const SmzConfig *config, const SmzCellRef *cell,
                               SmzVec3 *out, SmzError *error);

/**
 * Writes the cell that holds a position, which may be outside the grid. A position on a
 * border goes east or south. The layer is the one that holds it, or else the top or the bottom one.
 * In a stairwell it is the cell at the connector's nearer end, from which a path can start.
 */
int32_t smz_grid_world_to_cell(const SmzGrid *grid, const SmzConfig *config,
                               const SmzVec3 *position, SmzCellRef *out, SmzError *error);

/** Builds the wall boxes, floor and ceiling quads, and nodes of a layout. */
int32_t smz_geometry_build(const SmzLayout *layout, const SmzConfig *config, SmzGeometry **out,
                           SmzError *error);

/** Frees geometry, and all that it lent. */
void smz_geometry_free(SmzGeometry *geometry);

/**
 * Lends one box for each wall, a cell plus a wall thickness long. They come row-major: a cell's
 * north and west walls, then its south on the last row and its east on the last column.
 */
const SmzBox *smz_geometry_walls(const SmzGeometry *geometry, size_t *count);

/** Writes the quad under the whole maze, which has half a cell of margin all round. */
void smz_geometry_floor(const SmzGeometry *geometry, SmzBox *out);

/** Lends one quad over each cell, at the wall height, by node id. */
const SmzBox *smz_geometry_ceilings(const SmzGeometry *geometry, size_t *count);

/** Lends one node for each cell, by id. */
const SmzRailNode *smz_geometry_nodes(const SmzGeometry *geometry, size_t *count);

/** Lends the ids of the nodes one step from node `id`, in side order. An unknown id has none. */
const uint32_t *smz_geometry_node_connections(const SmzGeometry *geometry, uint32_t id,
                                              size_t *count);

/** The id of the centre's node. */
uint32_t smz_geometry_center_node(const SmzGeometry *geometry);

/** Lends the ids of the exits' nodes. */
const uint32_t *smz_geometry_exit_nodes(const SmzGeometry *geometry, size_t *count);

/* ==============================================================================================
 * Curved walls, and distances to them.
 * ============================================================================================== */

/** One polyline: a range of an array of points. */
typedef struct SmzCurvedWall {
    /** The index of its first point. */
    uint32_t first_point;
    /** How many points it has. */
    uint32_t point_count;
    /** The layer that it stands on. */
    int32_t layer;
    /** 1 if its last point joins its first, which it does not repeat. Otherwise 0. */
    uint32_t closed;
} SmzCurvedWall;

/** The place on a curved wall that is nearest to a position. */
typedef struct SmzNearestWall {
    /** Where it is, on the floor and in the middle of the wall's thickness. */
    SmzVec3 point;
    /** The horizontal distance to it. Infinite if the layer has no wall. */
    float distance;
    /** The wall's index in `smz_curves_walls`, or -1 if the layer has no wall. */
    int32_t wall;
} SmzNearestWall;

/** A grid's walls as polylines, one for each run between free ends and junctions. */
typedef struct SmzCurves SmzCurves;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_curve_options_init(SmzCurveOptions *options, size_t size);

/**
 * Sets the three wobble fields of options that `smz_curve_options_init` has filled. The seed need
 * not be the maze's. On failure the options stay as they were.
 */
int32_t smz_curve_options_set_wobble(SmzCurveOptions *options, float amplitude, float wavelength,
                                     const char *seed, size_t seed_length, SmzError *error);

/** Writes how far a curved wall may stray from its grid line: 0.225 of a cell. */
int32_t smz_config_max_deviation(const SmzConfig *config, float *out, SmzError *error);

/**
 * Chains, smooths and wobbles the walls of every layer. NULL options are the defaults.
 *
 * Solid cells stay square, and so does a connector's cell, to hold its stair or hole.
 */
int32_t smz_curves_build(const SmzGrid *grid, const SmzConfig *config,
                         const SmzCurveOptions *options, SmzCurves **out, SmzError *error);

/** Frees curves, and all that they lent. */
void smz_curves_free(SmzCurves *curves);

/** Lends the points of all walls, each on the floor of its layer. */
const SmzVec3 *smz_curves_points(const SmzCurves *curves, size_t *count);

/** Lends the walls, layer after layer. */
const SmzCurvedWall *smz_curves_walls(const SmzCurves *curves, size_t *count);

/**
 * Writes the horizontal distance from a position to the wall with this index in `smz_curves_walls`.
 */
int32_t smz_curves_distance_to_wall(const SmzCurves *curves, const SmzVec3 *position, size_t wall,
                                    float *out, SmzError *error);

/**
 * Writes the nearest wall on the layer that a position is in.
 *
 * It allocates nothing, and its distance is exactly what a scan of every wall gives.
 */
int32_t smz_curves_nearest_wall(const SmzCurves *curves, const SmzVec3 *position,
                                SmzNearestWall *out, SmzError *error);

/**
 * Writes the horizontal distance from a position to a polyline of your own, which is infinite if
 * it has no points. `closed` is 0 or 1, and `frame` is the `SMZ_FRAME_` that says which way is up.
 */
int32_t smz_polyline_distance(const SmzVec3 *position, const SmzVec3 *points, size_t point_count,
                              uint32_t closed, uint32_t frame, float *out, SmzError *error);

/**
 * Writes the horizontal distance to the nearest of your own polylines, whatever their layers. It is
 * infinite if there is none. This looks at every point: `smz_curves_nearest_wall` has an index.
 */
int32_t smz_polylines_min_distance(const SmzVec3 *position, const SmzVec3 *points,
                                   size_t point_count, const SmzCurvedWall *walls,
                                   size_t wall_count, uint32_t frame, float *out, SmzError *error);

/* ==============================================================================================
 * Line of sight.
 * ============================================================================================== */

/**
 * Writes 1 if the line between two positions misses every straight wall, thickness included, and
 * otherwise 0. An answer allocates nothing.
 *
 * The test is 2D, as seen from above. Height only picks the layer, and no layer sees another, but an
 * end on a flight of stairs is on both of its layers. An end
 * gives `SMZ_ERROR_OUTSIDE_GRID` if it is beyond the outer wall, or `SMZ_ERROR_SOLID_CELL`.
 */
int32_t smz_grid_line_of_sight(const SmzGrid *grid, const SmzConfig *config, const SmzVec3 *from,
                               const SmzVec3 *to, uint32_t *out, SmzError *error);

/**
 * `smz_grid_line_of_sight` that shut doors, blocked openings and blocked cells stop too. They have
 * no thickness, and a blocked cell that holds an end is not in the way. `obstacles` may be NULL.
 */
int32_t smz_grid_line_of_sight_with(const SmzGrid *grid, const SmzConfig *config,
                                    const SmzVec3 *from, const SmzVec3 *to,
                                    const SmzObstacles *obstacles, uint32_t *out, SmzError *error);

/**
 * `smz_grid_line_of_sight` for curved walls, which block whatever comes within half the wall
 * thickness of them.
 */
int32_t smz_curves_line_of_sight(const SmzCurves *curves, const SmzVec3 *from, const SmzVec3 *to,
                                 uint32_t *out, SmzError *error);

/**
 * `smz_grid_line_of_sight_with` for curved walls. An obstacle reaches from wall to wall, wherever
 * they have moved.
 */
int32_t smz_curves_line_of_sight_with(const SmzCurves *curves, const SmzVec3 *from,
                                      const SmzVec3 *to, const SmzObstacles *obstacles,
                                      uint32_t *out, SmzError *error);

/* ==============================================================================================
 * Modules: rooms and corridor pieces that you author as rectangles of tiles, like prefabs.
 * ============================================================================================== */

/** A module's tile that nothing can stand in. Any other is a mask of `SMZ_WALL_` bits. */
#define SMZ_TILE_SOLID 16

/** A socket on a module's edge, one tile wide, which opens if the cell is open on that side. */
typedef struct SmzPort {
    /** UTF-8, not empty, and unique among the module's ports. */
    const char *id;
    /** Bytes in `id`. */
    size_t id_length;
    /** Its type: UTF-8, not empty. It joins only a port of the same type. */
    const char *kind;
    /** Bytes in `kind`. */
    size_t kind_length;
    /** The `SMZ_SIDE_` that it faces. */
    uint32_t side;
    /**
     * Its tile's x on the north and south, and its y on the east and west. The tile must be open.
     */
    int32_t offset;
} SmzPort;

/** A named open tile of a module, such as a spawn point for loot or an enemy. */
typedef struct SmzAnchor {
    /** UTF-8, not empty, and unique among the module's anchors. */
    const char *id;
    /** Bytes in `id`. */
    size_t id_length;
    /** What the game puts there: UTF-8, not empty. */
    const char *kind;
    /** Bytes in `kind`. */
    size_t kind_length;
    /** Tiles to the east, within the module. */
    int32_t x;
    /** Tiles to the south, within the module. */
    int32_t y;
} SmzAnchor;

/**
 * A rectangle of tiles that fills one cell of a layout.
 *
 * Its open tiles must be connected, agree on the walls between them, and have a wall towards each
 * solid tile and all round the edge.
 */
typedef struct SmzModule {
    /** UTF-8, not empty. */
    const char *id;
    /** Bytes in `id`. */
    size_t id_length;
    /** Each tile's `SMZ_WALL_` bits, or `SMZ_TILE_SOLID`, row-major. */
    const uint8_t *tiles;
    /** `width * height`. */
    size_t tile_count;
    /** Where its edge may be opened, in any order. */
    const SmzPort *ports;
    /** How many `ports` there are. */
    size_t port_count;
    /** Named tiles, in any order. */
    const SmzAnchor *anchors;
    /** How many `anchors` there are. */
    size_t anchor_count;
    /** Tiles from west to east, from 1. */
    int32_t width;
    /** Tiles from north to south, from 1. */
    int32_t height;
} SmzModule;

/* ==============================================================================================
 * Composed mazes: a module in each cell of a layout.
 *
 * Here a cell is a cell of the layout, and a tile is one of the squares of the module in it.
 * ============================================================================================== */

/** The port's cell has a wall on that side, so it stays sealed. */
#define SMZ_PORT_SEALED 0

/** The port opens into the neighbouring module. */
#define SMZ_PORT_JOINED 1

/** The port opens to the outside. */
#define SMZ_PORT_EXIT 2

/** The module that the caller puts in one cell. */
typedef struct SmzPlacement {
    /** The cell of the layout. */
    SmzCoord cell;
    /** The module's index. */
    uint32_t module;
} SmzPlacement;

/** The module that was placed in one cell. */
typedef struct SmzPlacedModule {
    /** The module's id. */
    SmzText id;
    /** The scene or prefab that a kit names for it, or empty. */
    SmzText scene;
    /** The cell of the layout. */
    SmzCoord cell;
    /** Its north-western tile. */
    SmzCoord origin;
    /** Its index among the modules that were given, or in the kit. */
    uint32_t module;
    /** Clockwise quarter-turns, seen from above, from 0 to 3. Only a kit rotates modules. */
    uint32_t turn;
} SmzPlacedModule;

/** An anchor of a placed module. */
typedef struct SmzComposedAnchor {
    /** Unique within its placement. */
    SmzText id;
    /** What the game puts there. */
    SmzText kind;
    /** Its tile in the maze. */
    SmzCoord tile;
    /** Its tile counted from its placement's origin. */
    SmzCoord local;
    /** The index of its placement. */
    uint32_t placement;
} SmzComposedAnchor;

/** A port of a placed module. */
typedef struct SmzComposedPort {
    /** Unique within its placement. */
    SmzText id;
    /** Its type. */
    SmzText kind;
    /** Its tile in the maze. */
    SmzCoord tile;
    /** Its tile counted from its placement's origin. */
    SmzCoord local;
    /** The index of its placement. */
    uint32_t placement;
    /** The `SMZ_SIDE_` that it faces. */
    uint32_t side;
    /** Tiles from the western or northern end of that side. */
    int32_t offset;
    /** An `SMZ_PORT_` status. */
    uint32_t status;
} SmzComposedPort;

/** Two ports of one type that open into each other. */
typedef struct SmzJoin {
    /** The index of the port that faces east or south. */
    uint32_t from;
    /** The index of the port that faces it. */
    uint32_t to;
} SmzJoin;

/** Where a tile came from. */
typedef struct SmzProvenance {
    /** The index of its placement. */
    uint32_t placement;
    /** That placement's cell. */
    SmzCoord cell;
    /** The tile counted from that placement's origin. */
    SmzCoord local;
} SmzProvenance;

/**
 * Stamps a module into each cell, and opens its ports where the cell has no wall.
 *
 * `placements` names each cell once, in any order. The modules that it uses must all be of one
 * size, and each is checked once. An open side needs ports, and a neighbour whose ports have the
 * same offsets and types. The result may have up to `SMZ_MAX_COMPOSED_CELLS` tiles. Nothing
 * is chosen, turned or repaired. An error message starts with "composeMazeModules:".
 */
int32_t smz_layout_compose(const SmzLayout *layout, const SmzModule *modules, size_t module_count,
                           const SmzPlacement *placements, size_t placement_count,
                           SmzComposedMaze **out, SmzError *error);

/** Frees a composed maze, and all that it lent. */
void smz_composed_maze_free(SmzComposedMaze *maze);

/**
 * Lends the grid, which pathfinding, meshes and pictures take. Its cells are the tiles.
 *
 * It starts at the open tile nearest the middle of the middle module, and its goals are the tiles
 * of the exit ports.
 */
const SmzGrid *smz_composed_maze_grid(const SmzComposedMaze *maze);

/** Tiles from west to east. */
int32_t smz_composed_maze_width(const SmzComposedMaze *maze);

/** Tiles from north to south. */
int32_t smz_composed_maze_height(const SmzComposedMaze *maze);

/** Tiles from west to east in each module. */
int32_t smz_composed_maze_module_width(const SmzComposedMaze *maze);

/** Tiles from north to south in each module. */
int32_t smz_composed_maze_module_height(const SmzComposedMaze *maze);

/** How many tiles are not solid, all of which are reachable. */
size_t smz_composed_maze_reachable_tiles(const SmzComposedMaze *maze);

/** Lends every tile, row-major. A solid one has `SMZ_CELL_SOLID`. */
const SmzCell *smz_composed_maze_tiles(const SmzComposedMaze *maze, size_t *count);

/** Lends the module in each cell, row-major. */
const SmzPlacedModule *smz_composed_maze_placements(const SmzComposedMaze *maze, size_t *count);

/** Lends every anchor, by placement and then by id, compared in UTF-16 code units. */
const SmzComposedAnchor *smz_composed_maze_anchors(const SmzComposedMaze *maze, size_t *count);

/** Lends every port, open or not, by placement, side and offset. */
const SmzComposedPort *smz_composed_maze_ports(const SmzComposedMaze *maze, size_t *count);

/** Lends the pairs of ports that were opened, by placement, east before south, and by offset. */
const SmzJoin *smz_composed_maze_joins(const SmzComposedMaze *maze, size_t *count);

/** Lends the UTF-8 that every `SmzText` of this maze is a part of. It has no terminator. */
const char *smz_composed_maze_text(const SmzComposedMaze *maze, size_t *length);

/**
 * Writes the middle of the floor of number `placement` of `smz_composed_maze_placements`: the point
 * that its scene or prefab turns about.
 */
int32_t smz_composed_maze_placement_center(const SmzComposedMaze *maze, const SmzConfig *config,
                                           size_t placement, SmzVec3 *out, SmzError *error);

/** Writes where the tile at `x`, `y` came from, solid or not. */
int32_t smz_composed_maze_provenance(const SmzComposedMaze *maze, int32_t x, int32_t y,
                                     SmzProvenance *out, SmzError *error);

/* ==============================================================================================
 * Kits: modules with rules, from which a seed chooses one for each cell of a layout.
 * ============================================================================================== */

/**
 * The bit of `SmzKitModule.turns` for a module as it is drawn. A single `turn` is no such bit, but
 * a count of quarter-turns.
 */
#define SMZ_TURNS_ALLOW_0 1

/** The bit for one clockwise quarter-turn, which takes north to east. */
#define SMZ_TURNS_ALLOW_90 2

/** The bit for two quarter-turns. */
#define SMZ_TURNS_ALLOW_180 4

/** The bit for three quarter-turns. */
#define SMZ_TURNS_ALLOW_270 8

/** The layout's centre. */
#define SMZ_PLACE_CENTER 1

/** One of its exits. */
#define SMZ_PLACE_EXIT 2

/** A cell with one open side. */
#define SMZ_PLACE_DEAD_END 4

/** A cell of one of its rooms. */
#define SMZ_PLACE_ROOM 8

/** A cell that is none of those. */
#define SMZ_PLACE_CORRIDOR 16

/** Every cell. */
#define SMZ_PLACES_ANYWHERE 31

/**
 * The start. This and the next five are roles: a cell that plays one is also one of the places
 * above, and takes a module that names the role before any other.
 */
#define SMZ_PLACE_START 32

/** A goal. */
#define SMZ_PLACE_GOAL 64

/** Either end of a stair, a drop or a jump. */
#define SMZ_PLACE_CONNECTOR 128

/** A cell where a key lies. */
#define SMZ_PLACE_KEY 256

/** The cell in front of a locked door. */
#define SMZ_PLACE_LOCK 512

/** The cell behind a secret door. */
#define SMZ_PLACE_SECRET 1024

/** No module fits the shape. */
#define SMZ_GAP_NO_MODULE 0

/** Every module that fits it has a `max_count`, so a large maze can use them up. */
#define SMZ_GAP_ONLY_LIMITED 1

/**
 * Modules fit it, but none has a port pattern that matches any module of some shape of neighbour.
 */
#define SMZ_GAP_NO_MATCHING_DOOR 2

/** No chain of matching port patterns joins a module to most of the kit, so no maze has both. */
#define SMZ_GAP_ISOLATED 3

/** A module, and the rules by which a kit places it. */
typedef struct SmzKitModule {
    /** The module, not rotated. Its id must be unique in the kit. */
    SmzModule module;
    /** UTF-8 that names the engine's own scene or prefab for it, and is only passed on. */
    const char *scene;
    /** Bytes in `scene`. Default 0. */
    size_t scene_length;
    /**
     * Its relative chance among the modules that fit a cell, from 0. With 0 it is placed only by a
     * pin, to meet `min_count`, or where no other fits. Default 1.
     */
    int32_t weight;
    /**
     * The `SMZ_TURNS_ALLOW_` bits of the rotations that it may take. Default 0: all four if it is
     * square, and otherwise 0 and 180 degrees.
     */
    uint32_t turns;
    /** The minimum number of times that it is placed, from 0. Default 0. */
    int32_t min_count;
    /** The maximum number of times, from `min_count`. Default -1: no limit. */
    int32_t max_count;
    /** The `SMZ_PLACE_` bits of where it may go, unless pinned. Default `SMZ_PLACES_ANYWHERE`. */
    uint32_t places;
    /** 1 if every side that has ports must be open. Default 0: spare ports stay sealed. */
    uint32_t exact_fit;
} SmzKitModule;

/**
 * A cell whose module the caller chooses. It counts towards the module's `min_count` and
 * `max_count`, and overrides its places and weight.
 */
typedef struct SmzPin {
    /** The module's id, in UTF-8. */
    const char *module_id;
    /** Bytes in `module_id`. */
    size_t module_id_length;
    /** The cell of the layout. */
    SmzCoord cell;
    /** 1 if the module must take `turn`, and 0 if any turn that fits will do. */
    uint32_t has_turn;
    /** Clockwise quarter-turns, from 0 to 3: one of the module's turns. */
    uint32_t turn;
} SmzPin;

/** A shape of cell or a module that can make a fill fail. */
typedef struct SmzGap {
    /** The `SMZ_SIDE_` bits of the cell's open sides, or of the module's sides that have ports. */
    uint32_t openings;
    /** The `SMZ_PLACE_` bits of where such a cell is not covered, or where the module may go. */
    uint32_t places;
    /** An `SMZ_GAP_` reason. */
    uint32_t reason;
    /** With `SMZ_GAP_NO_MATCHING_DOOR`, the `SMZ_SIDE_` where the neighbour is. Otherwise 0. */
    uint32_t side;
    /** With `SMZ_GAP_NO_MATCHING_DOOR`, the `SMZ_SIDE_` bits of its open sides. Otherwise 0. */
    uint32_t neighbour_openings;
    /** With `SMZ_GAP_ISOLATED`, the module's index in the kit. Otherwise -1. */
    int32_t module;
    /** All that as a null-terminated UTF-8 sentence, for the kit's designer. */
    char message[512];
} SmzGap;

/** Fills `entry` with an empty module and the default rules. */
void smz_kit_module_init(SmzKitModule *entry);

/**
 * Builds a kit from copies of `modules`, and checks each with its rules. Their order does not
 * change what a seed gives. For large modules and the rules of format 2, use `smz_kit_from_json`.
 */
int32_t smz_kit_from_modules(const SmzKitModule *modules, size_t module_count, SmzKit **out,
                             SmzError *error);

/** Frees a kit, and all that it lent. */
void smz_kit_free(SmzKit *kit);

/** How many modules there are. */
size_t smz_kit_module_count(const SmzKit *kit);

/** Tiles from west to east in a cell, and so in each module that is not large. */
int32_t smz_kit_module_width(const SmzKit *kit);

/** Tiles from north to south in a cell. */
int32_t smz_kit_module_height(const SmzKit *kit);

/**
 * Lends a module's id, with no terminator, or NULL if there is no such `index`. Modules keep the
 * order in which they were given.
 */
const char *smz_kit_module_id(const SmzKit *kit, size_t index, size_t *length);

/** Lends a module's scene in the same way, so that a game can load each before it fills a maze. */
const char *smz_kit_module_scene(const SmzKit *kit, size_t index, size_t *length);

/**
 * Lends a sentence for the kit's designer, with no terminator, if its file has keys of format 2
 * but does not say that format. Otherwise it gives NULL.
 */
const char *smz_kit_warning(const SmzKit *kit, size_t *length);

/**
 * Copies up to `capacity` gaps, and returns how many there are: first the shapes that the kit does
 * not cover, then the modules that cannot meet the rest.
 *
 * A kit with none, no `min_count` and one port pattern fills every generated maze.
 */
size_t smz_kit_copy_gaps(const SmzKit *kit, SmzGap *buffer, size_t capacity);

/**
 * Chooses a module and a turn for each cell of `layout`, and composes them. `pins` may be empty.
 *
 * The same layout, kit, seed and pins give the same maze on every machine and in every release.
 * A kit that cannot fill the layout gives `SMZ_ERROR_DOES_NOT_FIT`, with the reason.
 */
int32_t smz_kit_fill(const SmzKit *kit, const SmzLayout *layout, const char *seed,
                     size_t seed_length, const SmzPin *pins, size_t pin_count,
                     SmzComposedMaze **out, SmzError *error);

/* ==============================================================================================
 * Meshes and their chunks.
 * ============================================================================================== */

/** Walls, and solid cells. */
#define SMZ_SURFACE_WALL 0

/** A floor, with the rest of its slab where there is a layer below. */
#define SMZ_SURFACE_FLOOR 1

/** A ceiling, which looks down. */
#define SMZ_SURFACE_CEILING 2

/** Stairs. They belong to the layer that they stand on. */
#define SMZ_SURFACE_STAIR 3

/** What narrows and lowers the opening of a door, and the post of one that ends in the open. */
#define SMZ_SURFACE_DOOR_FRAME 4

/** A shut door, which only `smz_mesh_build_door` gives. */
#define SMZ_SURFACE_DOOR 5

/** The triangles of one kind in one chunk: ranges of a mesh's arrays. */
typedef struct SmzSurface {
    /** An `SMZ_SURFACE_` kind. Give each a material. */
    uint32_t kind;
    /** The layer that it is on. */
    int32_t layer;
    /** Its chunk. Chunks are numbered row-major, layer after layer. */
    uint32_t chunk;
    /** Where its positions, normals, tangents and UVs start. */
    uint32_t first_vertex;
    /** How many of each it has. Past 65,535 it needs 32-bit indices. */
    uint32_t vertex_count;
    /** Where its indices start. They count from its own first vertex. */
    uint32_t first_index;
    /** Three for each triangle. */
    uint32_t index_count;
    /** Its axis-aligned bounding box. */
    SmzBox bounds;
} SmzSurface;

/** The unit direction in which a texture's U grows, along the axes of the frame. */
typedef struct SmzTangent {
    /** Its X component. */
    float x;
    /** Its Y component. */
    float y;
    /** Its Z component. */
    float z;
    /** 1 or -1: the bitangent is `cross(normal, tangent) * w`. */
    float w;
} SmzTangent;

/** Texture coordinates: distances in the world, times `uv_scale`. */
typedef struct SmzUv {
    /** Grows to the right of whoever looks at a wall. */
    float u;
    /** Grows down a wall, or up it in Unity's frame. */
    float v;
} SmzUv;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_mesh_options_init(SmzMeshOptions *options, size_t size);

/**
 * Builds every chunk. Walls are straight if `curves` is NULL.
 *
 * A stair that is too small for the walker gives `SMZ_ERROR_DOES_NOT_FIT`, and a connector that is
 * not vertical gives `SMZ_ERROR_INVALID_ARGUMENT`. The message names the cell.
 */
int32_t smz_mesh_build(const SmzGrid *grid, const SmzConfig *config, const SmzCurveOptions *curves,
                       const SmzMeshOptions *options, SmzMesh **out, SmzError *error);

/** Builds one chunk alone. It is identical to that chunk of the whole mesh. */
int32_t smz_mesh_build_chunk(const SmzGrid *grid, const SmzConfig *config,
                             const SmzCurveOptions *curves, const SmzMeshOptions *options,
                             uint32_t chunk, SmzMesh **out, SmzError *error);

/**
 * Builds some chunks, which are listed in ascending order. A curved wall that runs through several
 * is shaped only once.
 */
int32_t smz_mesh_build_chunks(const SmzGrid *grid, const SmzConfig *config,
                              const SmzCurveOptions *curves, const SmzMeshOptions *options,
                              const uint32_t *chunks, size_t chunk_count, SmzMesh **out,
                              SmzError *error);

/**
 * Builds one of `smz_grid_doors`, shut: one surface, which fills the `bounds` of its place. Its texture
 * lies as a straight wall's does, and a secret door's kind is `SMZ_SURFACE_WALL`, so that nothing
 * tells it from one.
 */
int32_t smz_mesh_build_door(const SmzGrid *grid, const SmzConfig *config,
                            const SmzMeshOptions *options, size_t door, SmzMesh **out,
                            SmzError *error);

/** Frees a mesh, and all that it lent. */
void smz_mesh_free(SmzMesh *mesh);

/** Lends the surfaces that have any triangles, by chunk and then by kind. */
const SmzSurface *smz_mesh_surfaces(const SmzMesh *mesh, size_t *count);

/** Lends the vertex positions. */
const SmzVec3 *smz_mesh_positions(const SmzMesh *mesh, size_t *count);

/** Lends a unit normal for each vertex. */
const SmzVec3 *smz_mesh_normals(const SmzMesh *mesh, size_t *count);

/** Lends a tangent for each vertex. */
const SmzTangent *smz_mesh_tangents(const SmzMesh *mesh, size_t *count);

/** Lends texture coordinates for each vertex. */
const SmzUv *smz_mesh_uvs(const SmzMesh *mesh, size_t *count);

/** Lends three indices for each triangle, counted from the first vertex of their surface. */
const uint32_t *smz_mesh_indices(const SmzMesh *mesh, size_t *count);

/** Writes how many chunks a grid has, on all of its layers. */
int32_t smz_grid_chunk_count(const SmzGrid *grid, const SmzMeshOptions *options, uint32_t *out,
                             SmzError *error);

/** Writes the chunk that holds a cell, with its north and west walls. */
int32_t smz_grid_cell_to_chunk(const SmzGrid *grid, const SmzMeshOptions *options,
                               const SmzCellRef *cell, uint32_t *out, SmzError *error);

/** The chunks that some edits change. */
typedef struct SmzDirtyChunks SmzDirtyChunks;

/**
 * Finds the chunks to rebuild, given the edited grid and the edits that made it. Every other
 * chunk is unchanged, in a mesh and in colliders.
 */
int32_t smz_dirty_chunks_find(const SmzGrid *grid, const SmzCurveOptions *curves,
                              const SmzMeshOptions *options, const SmzWallEdit *edits,
                              size_t edit_count, SmzDirtyChunks **out, SmzError *error);

/**
 * Finds the chunks in which a grid differs from an earlier one. Every other is the same in
 * `smz_mesh_build_chunks` and `smz_colliders_build_chunks`. All differ, unless any number of edits
 * could have made `grid` from `before`.
 */
int32_t smz_dirty_chunks_find_since(const SmzGrid *grid, const SmzGrid *before,
                                    const SmzConfig *config, const SmzCurveOptions *curves,
                                    const SmzMeshOptions *options, SmzDirtyChunks **out,
                                    SmzError *error);

/** Frees the list, and all that it lent. */
void smz_dirty_chunks_free(SmzDirtyChunks *chunks);

/** Lends the chunks' numbers, in ascending order. */
const uint32_t *smz_dirty_chunks_items(const SmzDirtyChunks *chunks, size_t *count);

/* ==============================================================================================
 * Colliders, paths through connectors, and rasters for tile maps.
 * ============================================================================================== */

/** The colliders of one kind on one layer: ranges of the colliders' arrays. */
typedef struct SmzColliderPart {
    /** The `SMZ_SURFACE_` kind that it stands for. */
    uint32_t kind;
    /** The layer that it is on. */
    int32_t layer;
    /** Where its boxes start. */
    uint32_t first_box;
    /** How many it has, which may be none. */
    uint32_t box_count;
    /** Where its positions start. */
    uint32_t first_vertex;
    /** How many it has, which may be none. */
    uint32_t vertex_count;
    /** Where its indices start. They count from its own first vertex. */
    uint32_t first_index;
    /** Three for each triangle. */
    uint32_t index_count;
} SmzColliderPart;

/**
 * Builds the colliders for what `smz_mesh_build` draws, and refuses what it does. They are not cut
 * into chunks, whatever the chunk size, because a rolling body catches on every seam.
 */
int32_t smz_colliders_build(const SmzGrid *grid, const SmzConfig *config,
                            const SmzCurveOptions *curves, const SmzMeshOptions *options,
                            SmzColliders **out, SmzError *error);

/**
 * Builds the colliders of one chunk, cut off at its borders, for a level that streams or changes.
 */
int32_t smz_colliders_build_chunk(const SmzGrid *grid, const SmzConfig *config,
                                  const SmzCurveOptions *curves, const SmzMeshOptions *options,
                                  uint32_t chunk, SmzColliders **out, SmzError *error);

/**
 * Builds the colliders of some chunks, which are listed in ascending order, for a level that
 * changes: see `smz_dirty_chunks_find_since`. Each part is of one chunk.
 *
 * They have no more seams than need be: a box of the whole grid's stays whole, in the chunk of its
 * middle. Only where floors end with curved walls are boxes cut, as triangles are.
 */
int32_t smz_colliders_build_chunks(const SmzGrid *grid, const SmzConfig *config,
                                   const SmzCurveOptions *curves, const SmzMeshOptions *options,
                                   const uint32_t *chunks, size_t chunk_count, SmzColliders **out,
                                   SmzError *error);

/** Frees colliders, and all that they lent. */
void smz_colliders_free(SmzColliders *colliders);

/** Lends the parts that hold anything, by layer, then by chunk and then by kind. */
const SmzColliderPart *smz_colliders_parts(const SmzColliders *colliders, size_t *count);

/** Lends the chunk of each part. In the colliders of a whole grid, each layer is one. */
const uint32_t *smz_colliders_part_chunks(const SmzColliders *colliders, size_t *count);

/** Lends the boxes of all parts. */
const SmzBox *smz_colliders_boxes(const SmzColliders *colliders, size_t *count);

/** Lends the vertices of all parts' triangles. */
const SmzVec3 *smz_colliders_positions(const SmzColliders *colliders, size_t *count);

/**
 * Lends three indices for each triangle, wound as the frame's meshes are, and counted from the
 * first vertex of their part.
 */
const uint32_t *smz_colliders_indices(const SmzColliders *colliders, size_t *count);

/** The dimensions of the stairs that a config gives, in world units. */
typedef struct SmzStairSize {
    /** The width of each flight and landing, or 0 if no stair can be built. */
    float width;
    /** The minimum clear height over the stair. */
    float headroom;
    /** Rise over run, at most 0.8. */
    float slope;
    /** The width of the walkway between a stair or a hole and its cell's walls. */
    float ring_width;
} SmzStairSize;

/** Writes the dimensions of every stair in a grid, to check against a game's characters. */
int32_t smz_grid_stair_size(const SmzGrid *grid, const SmzConfig *config, SmzStairSize *out,
                            SmzError *error);

/**
 * Gives the error that `smz_mesh_build` would for stairs that are too small for the walker in
 * `options`, and builds nothing. Its message names a cell size that fits. A grid with no stairs
 * passes.
 *
 * To warn rather than refuse, call this with `walker_radius` set, and build with it at 0.
 */
int32_t smz_grid_check_stairs(const SmzGrid *grid, const SmzConfig *config,
                              const SmzMeshOptions *options, SmzError *error);

/**
 * Writes where to put a character or an item in a cell: the middle of its floor, or if a stair or
 * a hole is there, the middle of the walkway to its west. The cell must be inside and not solid.
 */
int32_t smz_grid_standing_place(const SmzGrid *grid, const SmzConfig *config,
                                const SmzCellRef *cell, SmzVec3 *out, SmzError *error);

/** The line that a walker's feet follow through a connector. */
typedef struct SmzConnectorPath SmzConnectorPath;

/**
 * Finds the waypoints through number `connector` of `smz_grid_connectors`, from the walkway of its
 * upper cell to that of its lower. Follow it backwards to climb a stair. Through a hole, the fall
 * is the one segment that leads straight down.
 */
int32_t smz_connector_path_find(const SmzGrid *grid, const SmzConfig *config, size_t connector,
                                SmzConnectorPath **out, SmzError *error);

/** Frees a connector's path, and all that it lent. */
void smz_connector_path_free(SmzConnectorPath *path);

/** Lends its points, from the top down. */
const SmzVec3 *smz_connector_path_points(const SmzConnectorPath *path, size_t *count);

/**
 * One layer as solid or open tiles, for an engine's tile map. The tiles between cells are their
 * walls, and a corner is solid if any wall meets it, or a door ends there.
 */
typedef struct SmzTiles SmzTiles;

/**
 * Builds `2 * width + 1` by `2 * height + 1` tiles of one layer: cell `(x, y)` is tile
 * `(2x + 1, 2y + 1)`. `smz_tiles_from_level` takes other widths.
 */
int32_t smz_tiles_build(const SmzGrid *grid, int32_t layer, SmzTiles **out, SmzError *error);

/** Frees tiles, and all that they lent. */
void smz_tiles_free(SmzTiles *tiles);

/** Tiles from west to east. */
int32_t smz_tiles_width(const SmzTiles *tiles);

/** Tiles from north to south. */
int32_t smz_tiles_height(const SmzTiles *tiles);

/** Lends 1 for each solid tile and 0 for each open one, row-major. */
const uint8_t *smz_tiles_values(const SmzTiles *tiles, size_t *count);

/* ==============================================================================================
 * Two dimensions: a layer as tiles of any width, and the shapes that a 2D engine needs round them.
 * ============================================================================================== */

/** The mark of a room's floor. */
#define SMZ_TILE_MARK_ROOM 1

/** An opening in which a door stands. If walls take no tiles, it is on the door's own side. */
#define SMZ_TILE_MARK_DOOR 2

/** A key's cell. */
#define SMZ_TILE_MARK_KEY 4

/** A stair or a jump that leads up. */
#define SMZ_TILE_MARK_UP 8

/** A stair that leads down. */
#define SMZ_TILE_MARK_DOWN 16

/** A drop or a jump that leads down. */
#define SMZ_TILE_MARK_HOLE 32

/** The start's cell. */
#define SMZ_TILE_MARK_START 64

/** Each goal's cell. */
#define SMZ_TILE_MARK_GOAL 128

/** How a level's cells become tiles. */
typedef struct SmzTileOptions {
    /** Set by `smz_tile_options_init`. */
    uint32_t struct_size;
    /** Tiles across a cell, from 1 to 64. Default 1. */
    int32_t corridor_width;
    /**
     * Tiles across a wall, from 0 to 64. With 0 only rock is solid, and other walls are thin.
     * Default -1, which is 0 for a level that has modules, or no wall between two floor cells, as
     * an imported tile map. For any other it is 1.
     */
    int32_t wall_width;
} SmzTileOptions;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_tile_options_init(SmzTileOptions *options, size_t size);

/** Builds the tiles of one layer, with corridors and walls as wide as `options` say. */
int32_t smz_tiles_from_level(const SmzLevel *level, int32_t layer, const SmzTileOptions *options,
                             SmzTiles **out, SmzError *error);

/** Tiles across a wall: what the options said, or else what suits the level. */
int32_t smz_tiles_wall_width(const SmzTiles *tiles);

/** Lends the `SMZ_TILE_MARK_` bits of each tile, row-major. A solid tile has none. */
const uint8_t *smz_tiles_marks(const SmzTiles *tiles, size_t *count);

/**
 * Copies for each tile which of its neighbours are solid if it is, or open if it is. All is open
 * outside.
 *
 * North is 1, east 2, south 4 and west 8, which is all that a set of 16 tiles needs. North-east is
 * 16, south-east 32, south-west 64 and north-west 128, each only if both sides beside it count
 * too, so there are 47 masks.
 */
size_t smz_tiles_copy_masks(const SmzTiles *tiles, uint8_t *buffer, size_t capacity);

/** Gives the square of tiles that a cell has, without its walls. */
int32_t smz_tiles_cell_to_tiles(const SmzTiles *tiles, const SmzCoord *cell, SmzArea *out,
                                SmzError *error);

/**
 * Gives the cell that a tile belongs to. For a tile of a wall or an opening it is the nearest, and
 * of two as near, the one to the east or the south.
 */
int32_t smz_tiles_tile_to_cell(const SmzTiles *tiles, const SmzCoord *tile, SmzCellRef *out,
                               SmzError *error);

/** A point, in tiles from the north-western corner of the first. */
typedef struct SmzVec2 {
    /** To the east. */
    float x;
    /** To the south. */
    float y;
} SmzVec2;

/** A rectangle, in tiles from the north-western corner of the first. */
typedef struct SmzTileRect {
    /** Its western edge. */
    float x;
    /** Its northern edge. */
    float y;
    /** From west to east. */
    float width;
    /** From north to south. */
    float height;
} SmzTileRect;

/** A closed loop: a range of `smz_tile_shapes_points`. */
typedef struct SmzTilePolygon {
    /** Where its points begin. */
    uint32_t first_point;
    /** How many it has, 4 or more. */
    uint32_t point_count;
    /** The index in `smz_grid_doors` of the door that a navigation polygon lies in, or else -1. */
    int32_t door;
} SmzTilePolygon;

/** A door among tiles. */
typedef struct SmzTileDoor {
    /** Its index in `smz_grid_doors`. */
    uint32_t door;
    /** What it fills while it is shut. */
    SmzTileRect rect;
    /**
     * A point on the edge of the navigation polygons on its own side. A link from here can replace
     * the door's polygons, as it must for a one-way door.
     */
    SmzVec2 from;
    /** The point across from it, on the far side. */
    SmzVec2 to;
} SmzTileDoor;

/** A stair or a hole by which a layer of tiles can be left. */
typedef struct SmzTileConnector {
    /** Its index in `smz_grid_connectors`. */
    uint32_t connector;
    /** The floor that it takes: its stairwell, or else the cell at this end. */
    SmzTileRect rect;
    /** The cell at its other end. */
    SmzCellRef to;
} SmzTileConnector;

/**
 * One layer's collision, light occluders and navigation, which agree with its tiles. The unit is a
 * tile: tile (x, y) reaches from (x, y) to (x + 1, y + 1).
 */
typedef struct SmzTileShapes SmzTileShapes;

/** Builds the shapes of one layer, for an agent whose radius in tiles is under half a corridor. */
int32_t smz_tile_shapes_build(const SmzLevel *level, int32_t layer, const SmzTileOptions *options,
                              float agent_radius, SmzTileShapes **out, SmzError *error);

/** Frees shapes, and all that they lent. */
void smz_tile_shapes_free(SmzTileShapes *shapes);

/** Lends merged rectangles that cover each solid tile once, to collide with. */
const SmzTileRect *smz_tile_shapes_blocks(const SmzTileShapes *shapes, size_t *count);

/**
 * If walls take no tiles, lends those that no rock shows: between two floor cells, and along the
 * map's edge. They are an eighth of a tile thick. Collide with them, and draw them.
 */
const SmzTileRect *smz_tile_shapes_thin_walls(const SmzTileShapes *shapes, size_t *count);

/**
 * Lends the edges of all that is solid, thin walls included, to cast shadows from. Solid is on
 * their right: on a map they go clockwise round it, and anticlockwise round floor that it encloses.
 */
const SmzTilePolygon *smz_tile_shapes_outlines(const SmzTileShapes *shapes, size_t *count);

/**
 * Lends convex polygons, clockwise on a map, that cover where the agent's centre may go. Those that
 * touch share a whole edge. Without a door's own, nothing leads through it. Stairs and holes count
 * as floor.
 */
const SmzTilePolygon *smz_tile_shapes_polygons(const SmzTileShapes *shapes, size_t *count);

/** Lends the points of the outlines and the polygons. */
const SmzVec2 *smz_tile_shapes_points(const SmzTileShapes *shapes, size_t *count);

/** Lends the doors on this layer, in order. The other shapes leave them open. */
const SmzTileDoor *smz_tile_shapes_doors(const SmzTileShapes *shapes, size_t *count);

/** Lends the stairs and holes that lead from this layer, in order. */
const SmzTileConnector *smz_tile_shapes_connectors(const SmzTileShapes *shapes, size_t *count);

/* ==============================================================================================
 * The navigation mesh.
 * ============================================================================================== */

/**
 * A flat, convex polygon: a range of `smz_nav_mesh_indices`. Its first three vertices are never
 * collinear.
 */
typedef struct SmzNavPolygon {
    /** Where its indices begin. */
    uint32_t first_index;
    /** How many it has: 4 or more, or with `max_polygon_vertices`, 3 or more. */
    uint32_t index_count;
    /** The layer whose floor it lies on. */
    int32_t layer;
} SmzNavPolygon;

/** An off-mesh link: a connector, as two points on a navigation mesh. */
typedef struct SmzNavLink {
    /** Its upper end. */
    SmzVec3 from;
    /** Its lower end. */
    SmzVec3 to;
    /** An `SMZ_CONNECTOR_` kind. */
    uint32_t kind;
    /** 1 if it also leads upwards, or 0 for a drop. */
    uint32_t two_way;
} SmzNavLink;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_nav_mesh_options_init(SmzNavMeshOptions *options, size_t size);

/**
 * Builds the mesh for walls that curve as `curves` says, or for straight walls if that is NULL.
 *
 * An agent that is too wide for a corridor, a door, a stair or the way round a stair or a hole gives
 * `SMZ_ERROR_DOES_NOT_FIT`. A slanted connector with no stairwell is refused. The mesh is not cut into
 * chunks, whatever the chunk size.
 */
int32_t smz_nav_mesh_build(const SmzGrid *grid, const SmzConfig *config,
                           const SmzCurveOptions *curves, const SmzNavMeshOptions *options,
                           SmzNavMesh **out, SmzError *error);

/**
 * Builds one chunk alone, at a cost that follows its size. Chunks are numbered as a mesh's are.
 *
 * Together they cover just what the whole mesh does, and where two touch, both have the same edges.
 * A link belongs to the chunk of its upper end, and a flight to the one at its foot.
 */
int32_t smz_nav_mesh_build_chunk(const SmzGrid *grid, const SmzConfig *config,
                                 const SmzCurveOptions *curves, const SmzNavMeshOptions *options,
                                 uint32_t chunk, SmzNavMesh **out, SmzError *error);

/** Frees a navigation mesh, and all that it lent. */
void smz_nav_mesh_free(SmzNavMesh *mesh);

/**
 * Writes the cell in the middle of whose floor its positions are 0: the grid's origin, unless it is a
 * chunk with a local one.
 */
int32_t smz_nav_mesh_origin(const SmzNavMesh *mesh, SmzCellRef *out, SmzError *error);

/** Lends the vertices, each on the floor of its layer. */
const SmzVec3 *smz_nav_mesh_vertices(const SmzNavMesh *mesh, size_t *count);

/** Lends indices into the vertices, polygon after polygon. */
const uint32_t *smz_nav_mesh_indices(const SmzNavMesh *mesh, size_t *count);

/** Lends the polygons, layer after layer. */
const SmzNavPolygon *smz_nav_mesh_polygons(const SmzNavMesh *mesh, size_t *count);

/** The neighbour of an edge that no other polygon has. */
#define SMZ_NO_NEIGHBOR 4294967295

/**
 * Writes, for each of `smz_nav_mesh_indices`, the polygon across the edge from that vertex to its
 * polygon's next, or `SMZ_NO_NEIGHBOR`. A `capacity` below the count of those indices is refused.
 */
int32_t smz_nav_mesh_find_neighbors(const SmzNavMesh *mesh, uint32_t *neighbors, size_t capacity,
                                    SmzError *error);

/**
 * A polygon that lies in a door. With all of a door's gates left out, nothing leads through it.
 *
 * A door has one, or several if it is wide and something cuts it.
 */
typedef struct SmzNavGate {
    /** The door's index in `smz_grid_doors`. */
    uint32_t door;
    /** The index of the polygon. */
    uint32_t polygon;
    /**
     * A point on the edge of the floor on the door's own side. A link from here can replace the polygon.
     */
    SmzVec3 from;
    /** The point across from it, on the far side. */
    SmzVec3 to;
    /** 1 if it may also be passed from `to` to `from`, or 0 for a one-way door. */
    uint32_t two_way;
} SmzNavGate;

/** Lends the polygons that lie in doors, in the order of the polygons. */
const SmzNavGate *smz_nav_mesh_gates(const SmzNavMesh *mesh, size_t *count);

/**
 * Lends one link for each of `smz_grid_connectors`, in the same order. Straight flights are
 * polygons, and have none. Drops are left out if
 * `allow_drops` is 0.
 */
const SmzNavLink *smz_nav_mesh_links(const SmzNavMesh *mesh, size_t *count);

/**
 * The way along one link: a range of `smz_nav_mesh_link_points`, from its upper end to its lower.
 * It suits an agent that steers at one point after another, and turns a little early.
 */
typedef struct SmzNavLinkPath {
    /** The index of the link's connector. */
    uint32_t connector;
    /** Where its points begin. */
    uint32_t first_point;
    /** How many it has: 2 or more. */
    uint32_t point_count;
} SmzNavLinkPath;

/** Lends the way along each of `smz_nav_mesh_links`. */
const SmzNavLinkPath *smz_nav_mesh_link_paths(const SmzNavMesh *mesh, size_t *count);

/** Lends the points of those ways, link after link. */
const SmzVec3 *smz_nav_mesh_link_points(const SmzNavMesh *mesh, size_t *count);

/* ==============================================================================================
 * Text and files that the library writes.
 * ============================================================================================== */

/** JSON, a drawing, a picture or a saved state, held in memory. */
typedef struct SmzBytes SmzBytes;

/**
 * Lends the bytes, and writes their `length` unless it is NULL. Text is UTF-8. A zero follows,
 * which `length` does not count, so text is also a C string.
 */
const char *smz_bytes_data(const SmzBytes *bytes, size_t *length);

/** Frees the bytes. */
void smz_bytes_free(SmzBytes *bytes);

/* ==============================================================================================
 * JSON.
 *
 * Readers take UTF-8 of up to `SMZ_MAX_JSON_BYTES`, ignore unknown keys outside a recipe, and say
 * where in the text an error is. Bad syntax or a wrong shape is `SMZ_ERROR_INVALID_JSON`. Content
 * that breaks a rule has the status that it would have from arrays.
 * ============================================================================================== */

/** The document is a layout. */
#define SMZ_JSON_LAYOUT 0

/** The document is a stack. */
#define SMZ_JSON_STACK 1

/** The document is one module. */
#define SMZ_JSON_MODULE 2

/** The document holds modules in their places. */
#define SMZ_JSON_PLACEMENTS 3

/** The document is a composed maze. */
#define SMZ_JSON_COMPOSED_MAZE 4

/** The document is a kit. */
#define SMZ_JSON_KIT 5

/** The document is a level. */
#define SMZ_JSON_LEVEL 6

/** The document is a recipe. */
#define SMZ_JSON_RECIPE 7

/**
 * Writes the `SMZ_JSON_` kind of a document, detected from its top-level keys, to choose a reader.
 * Later releases may add kinds.
 */
int32_t smz_json_kind(const char *json, size_t json_length, uint32_t *out, SmzError *error);

/** Reads a layout. It needs only `width`, `height` and each cell's `walls`. */
int32_t smz_layout_from_json(const char *json, size_t json_length, SmzLayout **out,
                             SmzError *error);

/** Writes a whole layout, at about 190 bytes a cell. */
int32_t smz_layout_to_json(const SmzLayout *layout, SmzBytes **out, SmzError *error);

/** Reads a stack: its `layers`, `connectors`, `entry` and `goal`. */
int32_t smz_stack_from_json(const char *json, size_t json_length, SmzStack **out, SmzError *error);

/** Writes a whole stack. */
int32_t smz_stack_to_json(const SmzStack *stack, SmzBytes **out, SmzError *error);

/** Writes geometry, with its frame's two horizontal axes as `x` and `z`, and node ids as "x,y". */
int32_t smz_geometry_to_json(const SmzGeometry *geometry, SmzBytes **out, SmzError *error);

/** Writes a solvability report. */
int32_t smz_solvability_to_json(const SmzSolvability *report, SmzBytes **out, SmzError *error);

/** Writes curved walls, with their frame's two horizontal axes as `x` and `z`. */
int32_t smz_curves_to_json(const SmzCurves *curves, SmzBytes **out, SmzError *error);

/** Writes cells of `grid`, such as `smz_path_cells` lends. Only a stack's have a `layer`. */
int32_t smz_path_to_json(const SmzGrid *grid, const SmzCellRef *cells, size_t cell_count,
                         SmzBytes **out, SmzError *error);

/** Writes dead ends of `grid`. Only a stack's have a `layer`. */
int32_t smz_dead_ends_to_json(const SmzGrid *grid, const SmzDeadEnd *dead_ends,
                              size_t dead_end_count, SmzBytes **out, SmzError *error);

/** Writes a maze's difficulty figures. */
int32_t smz_figures_to_json(const SmzFigures *figures, SmzBytes **out, SmzError *error);

/** Writes seeds that a search found under `prefix`, which must be UTF-8, with their figures. */
int32_t smz_seed_matches_to_json(const SmzSeedMatch *matches, size_t match_count,
                                 const char *prefix, size_t prefix_length, SmzBytes **out,
                                 SmzError *error);

/** The report of `smz_grid_check`. */
typedef struct SmzCheck SmzCheck;

/** Writes the report of a check, as `seeded-maze check` prints it. */
int32_t smz_check_to_json(const SmzCheck *check, SmzBytes **out, SmzError *error);

/* ==============================================================================================
 * Recipes and levels as JSON.
 * ============================================================================================== */

/**
 * Reads a recipe. An unknown key is refused, so that an older library never builds another level
 * in silence. `$schema` and keys that start with `_` are passed over. The seed may be set later.
 */
int32_t smz_recipe_from_json(const char *json, size_t json_length, SmzRecipe **out,
                             SmzError *error);

/** Writes the keys that differ from their defaults. The seed must be UTF-8. */
int32_t smz_recipe_to_json(const SmzRecipe *recipe, SmzBytes **out, SmzError *error);

/**
 * Writes what `smz_recipe_coverage` finds as `fills` and `message`, with any `seed` that is refused,
 * any `module` that would make it `always`, and the kit's `warning`.
 */
int32_t smz_recipe_coverage_to_json(const SmzRecipe *recipe, SmzBytes **out, SmzError *error);

/** Sets any key from its value in JSON. A refusal changes nothing. */
int32_t smz_recipe_set_json(SmzRecipe *recipe, const char *key, size_t key_length, const char *json,
                            size_t json_length, SmzError *error);

/** Writes one key's value, which is `null` if it has none. */
int32_t smz_recipe_get_json(const SmzRecipe *recipe, const char *key, size_t key_length,
                            SmzBytes **out, SmzError *error);

/**
 * Writes every key with its type, range, default and help, as a JSON Schema. An editor of your
 * own can make its controls from it.
 */
int32_t smz_recipe_json_schema(SmzBytes **out, SmzError *error);

/**
 * Reads whatever gives a level: a level's document, a recipe, a layout, a stack, a composed maze,
 * or a layout with its placements.
 */
int32_t smz_level_from_json(const char *json, size_t json_length, SmzLevel **out, SmzError *error);

/** Writes a level's document, at about a byte a cell. */
int32_t smz_level_to_json(const SmzLevel *level, SmzBytes **out, SmzError *error);

/** Writes a room graph's regions, doorways, links and figures. */
int32_t smz_room_graph_to_json(const SmzRoomGraph *graph, SmzBytes **out, SmzError *error);

/* ==============================================================================================
 * JSON for modules, composed mazes and kits.
 * ============================================================================================== */

/**
 * Reads a module, given as `cells` or drawn as `rows`. Its rules are checked when it is used.
 *
 * `*out` and all that it points to belong to the library until `smz_module_free`. Copy the struct
 * into an array to compose it, and do not change it in place.
 */
int32_t smz_module_from_json(const char *json, size_t json_length, SmzModule **out,
                             SmzError *error);

/** Frees a module from `smz_module_from_json`, and no other. */
void smz_module_free(SmzModule *module);

/** Writes a module, with its `cells`. */
int32_t smz_module_to_json(const SmzModule *module, SmzBytes **out, SmzError *error);

/** Writes an array of placements, each of which holds its whole module. */
int32_t smz_placements_to_json(const SmzModule *modules, size_t module_count,
                               const SmzPlacement *placements, size_t placement_count,
                               SmzBytes **out, SmzError *error);

/**
 * Composes such an array, or an object that has one as its `placements`, as
 * `smz_layout_compose` does.
 */
int32_t smz_layout_compose_json(const SmzLayout *layout, const char *json, size_t json_length,
                                SmzComposedMaze **out, SmzError *error);

/** Composes a document that has a `layout` and its `placements`. */
int32_t smz_composed_maze_from_placements_json(const char *json, size_t json_length,
                                               SmzComposedMaze **out, SmzError *error);

/**
 * Reads a composed maze, and checks it as composition does. Unless a kit filled it, each
 * placement's `module` is then its own index.
 */
int32_t smz_composed_maze_from_json(const char *json, size_t json_length, SmzComposedMaze **out,
                                    SmzError *error);

/** Writes a whole composed maze, at about 150 bytes for each open tile. */
int32_t smz_composed_maze_to_json(const SmzComposedMaze *maze, SmzBytes **out, SmzError *error);

/**
 * Reads a kit, whose modules may be drawn as rows of text. A key that looks like a typo for a
 * known one is refused, so that a misspelt rule cannot silently change the dungeon.
 */
int32_t smz_kit_from_json(const char *json, size_t json_length, SmzKit **out, SmzError *error);

/** Writes a kit, with each module's `cells` and all of its rules. */
int32_t smz_kit_to_json(const SmzKit *kit, SmzBytes **out, SmzError *error);

/** Writes the shapes that a kit does not cover, as an array. */
int32_t smz_kit_gaps_to_json(const SmzKit *kit, SmzBytes **out, SmzError *error);

/* ==============================================================================================
 * Pictures: drawings in text, top-down SVG maps and glTF models.
 * ============================================================================================== */

/** What a text drawing shows. */
typedef struct SmzTextOptions {
    /** Set by `smz_text_options_init`. */
    uint32_t struct_size;
    /** 1 draws the solution, which where doors bar the way is the walkthrough. Default 0. */
    uint32_t solution;
    /** 1 keeps to ASCII. Default 0: walls are box-drawing characters. */
    uint32_t ascii;
} SmzTextOptions;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_text_options_init(SmzTextOptions *options, size_t size);

/** Draws a maze for a terminal, with `S` at the route's start and `G` at its goal. */
int32_t smz_grid_to_text(const SmzGrid *grid, const SmzRoute *route, const SmzTextOptions *options,
                         SmzBytes **out, SmzError *error);

/**
 * The cells that a player has seen so far, for fog of war and a minimap. It works with any grid of
 * its size, such as an edited copy.
 *
 * Unlike most handles, it changes. No other thread may use it during `smz_explored_add`.
 */
typedef struct SmzExplored SmzExplored;

/**
 * Draws a minimap: `smz_grid_to_text` of the explored cells alone, with a dot on their floor and no
 * legend. A secret door is a wall until both of its sides are explored.
 */
int32_t smz_explored_to_text(const SmzExplored *explored, const SmzGrid *grid,
                             const SmzRoute *route, const SmzTextOptions *options, SmzBytes **out,
                             SmzError *error);

/** What an SVG map shows. */
typedef struct SmzSvgOptions {
    /** Set by `smz_svg_options_init`. */
    uint32_t struct_size;
    /** 0 leaves out the solution, which where doors bar the way is the walkthrough. Default 1. */
    uint32_t solution;
    /** 0 leaves out captions, the legend, and the ids of modules and anchors. Default 1. */
    uint32_t labels;
    /** The size of a cell in pixels, from 1 to 1000. Default 24. */
    int32_t cell_pixels;
} SmzSvgOptions;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_svg_options_init(SmzSvgOptions *options, size_t size);

/**
 * Draws a top-down map of every layer as SVG. Walls are straight if `curves` is NULL, and at least
 * an eighth of a cell thick. North is up in every frame.
 */
int32_t smz_grid_to_svg(const SmzGrid *grid, const SmzConfig *config, const SmzCurveOptions *curves,
                        const SmzRoute *route, const SmzSvgOptions *options, SmzBytes **out,
                        SmzError *error);

/**
 * Draws a minimap: that map with fog over all but the explored cells, and no zones or legend of
 * doors. A secret door is a wall until both of its sides are explored.
 */
int32_t smz_explored_to_svg(const SmzExplored *explored, const SmzGrid *grid,
                            const SmzConfig *config, const SmzCurveOptions *curves,
                            const SmzRoute *route, const SmzSvgOptions *options, SmzBytes **out,
                            SmzError *error);

/** Draws the whole map of a level, with its modules and anchors too. */
int32_t smz_level_to_svg(const SmzLevel *level, const SmzConfig *config,
                         const SmzCurveOptions *curves, const SmzRoute *route,
                         const SmzSvgOptions *options, SmzBytes **out, SmzError *error);

/** Draws the same map of a composed maze, with its modules and anchors too. */
int32_t smz_composed_maze_to_svg(const SmzComposedMaze *maze, const SmzConfig *config,
                                 const SmzCurveOptions *curves, const SmzRoute *route,
                                 const SmzSvgOptions *options, SmzBytes **out, SmzError *error);

/**
 * Writes a mesh as a `.glb` file, with a node for each surface and a material for each kind.
 * Whatever the mesh's frame, the file is in glTF's.
 */
int32_t smz_mesh_to_glb(const SmzMesh *mesh, SmzBytes **out, SmzError *error);

/**
 * Builds a grid's mesh and writes it likewise, with a further node for each door and each key. Those
 * stand at their places and have plain colours, but a secret door has the walls' material. Their
 * `extras` hold what a level's document says of them.
 */
int32_t smz_grid_to_glb(const SmzGrid *grid, const SmzConfig *config, const SmzCurveOptions *curves,
                        const SmzMeshOptions *options, SmzBytes **out, SmzError *error);

/* ==============================================================================================
 * Whether a level with doors and keys can always be finished, and a walkthrough of it.
 * ============================================================================================== */

/** The search passed `SMZ_MAX_CHECK_STATES` or `SMZ_MAX_CHECK_STEPS`. */
#define SMZ_VERDICT_UNDECIDED 0

/** A goal stays within reach whatever the player does. */
#define SMZ_VERDICT_SAFE 1

/** The level can be finished, but some moves put every goal out of reach. */
#define SMZ_VERDICT_TRAP 2

/** No goal can be reached, so the start itself is a trap. */
#define SMZ_VERDICT_IMPOSSIBLE 3

/** A key is picked up. */
#define SMZ_WALK_EVENT_KEY 0

/** A locked door, a secret one or a shortcut is passed for the first time. */
#define SMZ_WALK_EVENT_DOOR 1

/** A player's moves: to a goal, or into a trap. */
typedef struct SmzWalkthrough SmzWalkthrough;

/** A key that is taken, or a door that is opened. */
typedef struct SmzWalkEvent {
    /** The place in `smz_walkthrough_cells` of the key's cell, or of the cell behind the door. */
    uint32_t step;
    /** An `SMZ_WALK_EVENT_` kind. */
    uint32_t kind;
    /** Its place in `smz_grid_keys` or `smz_grid_doors`. */
    uint32_t number;
} SmzWalkEvent;

/**
 * Finds a way along a route that fetches the keys it needs and no others, and uses a secret door
 * only if there is no way without it. It has no cells if no goal can be reached. Where
 * `smz_grid_check` would be undecided, this may fail with `SMZ_ERROR_LIMIT_EXCEEDED`.
 */
int32_t smz_walkthrough_find(const SmzGrid *grid, const SmzRoute *route, SmzWalkthrough **out,
                             SmzError *error);

/** Frees a walkthrough, and all that it lent. */
void smz_walkthrough_free(SmzWalkthrough *walkthrough);

/** Lends every cell in turn, from the start. */
const SmzCellRef *smz_walkthrough_cells(const SmzWalkthrough *walkthrough, size_t *count);

/** Lends what happens on the way, in order. */
const SmzWalkEvent *smz_walkthrough_events(const SmzWalkthrough *walkthrough, size_t *count);

/** Lends the numbers of the locked doors that it opens, in order. */
const uint32_t *smz_walkthrough_lock_order(const SmzWalkthrough *walkthrough, size_t *count);

/** How many of its steps lead to a cell where it has been before. */
uint32_t smz_walkthrough_backtracking(const SmzWalkthrough *walkthrough);

/**
 * Plays a level in every way that matters, with its doors, keys and drops. Bad news is a report,
 * not an error. Where the route forbids jumps, their holes are drops.
 */
int32_t smz_grid_check(const SmzGrid *grid, const SmzRoute *route, SmzCheck **out, SmzError *error);

/** Frees a report, and all that it lent. */
void smz_check_free(SmzCheck *check);

/** Its `SMZ_VERDICT_`. */
uint32_t smz_check_verdict(const SmzCheck *check);

/** Lends moves from the start after which no goal can be reached, or NULL if none were found. */
const SmzWalkthrough *smz_check_trap(const SmzCheck *check);

/**
 * Lends the floor cells that no player gets to, not even one who walks on past a goal. An
 * undecided report lists none.
 */
const SmzCellRef *smz_check_unreachable_cells(const SmzCheck *check, size_t *count);

/** How many more cells only a player who walks on past a goal gets to. */
uint32_t smz_check_cells_beyond_goal(const SmzCheck *check);

/* ==============================================================================================
 * Whether a recipe's kit fills every seed.
 * ============================================================================================== */

/** The kit fills the maze of every seed. It is proven, not sampled. */
#define SMZ_FILLS_ALWAYS 1

/** A seed has been found that is refused. */
#define SMZ_FILLS_NOT_ALWAYS 2

/** Neither could be shown. */
#define SMZ_FILLS_UNKNOWN 0

/**
 * Says whether a recipe's kit fills the maze of every seed. It needs no seed, and leaves edits aside.
 *
 * `fills`, which may be NULL, gets an `SMZ_FILLS_` verdict. `out` gets sentences for the kit's
 * designer: why, and what would make it `SMZ_FILLS_ALWAYS`. They are one line, and the kit's
 * `smz_kit_warning`, if it has one, is a second. Without a proof it fills up to 256 seeds, so call
 * it from a tool or a test rather than in play.
 */
int32_t smz_recipe_coverage(const SmzRecipe *recipe, uint32_t *fills, SmzBytes **out,
                            SmzError *error);

/* ==============================================================================================
 * Where doors stand in the world.
 * ============================================================================================== */

/**
 * Writes where one of `smz_grid_doors` stands. It is the same between curved walls, which hold still
 * at a door. A key lies at its cell's `smz_grid_standing_place`.
 */
int32_t smz_grid_door_place(const SmzGrid *grid, const SmzConfig *config, size_t door,
                            SmzDoorPlace *out, SmzError *error);

/* ==============================================================================================
 * Doors, their keys, and the zones into which they cut a level.
 * ============================================================================================== */

/** A door that anyone opens, from either side. */
#define SMZ_DOOR_PLAIN 0

/** A door that its key opens, from either side. */
#define SMZ_DOOR_LOCKED 1

/** A door that looks like a wall. Whoever finds it opens it, from either side. */
#define SMZ_DOOR_SECRET 2

/** A door that is first opened from its own cell, and then stays open. */
#define SMZ_DOOR_SHORTCUT 3

/** A door that is passed only from its own cell. */
#define SMZ_DOOR_ONE_WAY 4

/** The zone of rock. */
#define SMZ_ZONE_NONE 4294967295

/** A door. It stands in an opening and changes no wall: whether it is shut is the game's state. */
typedef struct SmzDoor {
    /** Its own cell, or the northern or western one of several. */
    SmzCellRef cell;
    /** The `SMZ_SIDE_` of that cell on which it stands. */
    uint32_t side;
    /** The cells that it spans, counted east or south. */
    int32_t width;
    /** An `SMZ_DOOR_` kind. */
    uint32_t kind;
    /** The `id` of the keys that open it if it is locked, and otherwise 0. */
    uint32_t key;
} SmzDoor;

/** A key, which the player picks up on entering its cell. */
typedef struct SmzDoorKey {
    /** Where it lies. */
    SmzCellRef cell;
    /** It opens the locked doors whose `key` is this. */
    uint32_t id;
    /** 1 for a small key, which the first door that it opens uses up, and otherwise 0. */
    uint8_t consumed;
    /** Zero. */
    uint8_t reserved[3];
} SmzDoorKey;

/** Lends the doors. A door's place in this array is its number everywhere. */
const SmzDoor *smz_grid_doors(const SmzGrid *grid, size_t *count);

/** Lends the keys to the locked doors. */
const SmzDoorKey *smz_grid_keys(const SmzGrid *grid, size_t *count);

/**
 * Writes the number of the door on one `SMZ_SIDE_` of a cell, from whichever side of the door it
 * is asked. It writes -1 if there is none, as outside the grid.
 */
int32_t smz_grid_door_at(const SmzGrid *grid, const SmzCellRef *cell, uint32_t side, int32_t *out,
                         SmzError *error);

/** What comes of trying a door. */
typedef struct SmzDoorTry {
    /** 1 if it opens, and otherwise 0. */
    uint32_t opens;
    /** The place in `held` of the small key that this uses up, or -1. */
    int32_t spent_key;
} SmzDoorTry;

/**
 * Writes whether a player in the cell `from` can open a shut door, such as one that
 * `smz_pathfinder_slide` has hit. Of that cell, only the side of the door that it is on matters.
 * `held` has a copy of each key that the player carries. One that lasts is used before a small one.
 *
 * It changes nothing and allocates nothing: drop the spent key, and call `smz_obstacles_set_door`.
 */
int32_t smz_grid_try_door(const SmzGrid *grid, size_t door, const SmzCellRef *from,
                          const SmzDoorKey *held, size_t held_count, SmzDoorTry *out,
                          SmzError *error);

/**
 * Each cell's zone. Within a zone a player walks from any cell to any other and back, by plain
 * doors, stairs and jumps. Every other door parts zones, and so does a drop, unless another way
 * joins its two sides.
 */
typedef struct SmzZones SmzZones;

/**
 * Finds the zones. Zone 0 has the start, and the others are numbered as a player who picks up every
 * key comes to them. A secret door is left until no other opens, and zones that never open come last.
 */
int32_t smz_zones_find(const SmzGrid *grid, SmzZones **out, SmzError *error);

/** Frees the zones, and what they lent. */
void smz_zones_free(SmzZones *zones);

/** How many zones there are. */
uint32_t smz_zones_count(const SmzZones *zones);

/** Lends the zone of each cell of the grid, or `SMZ_ZONE_NONE` for rock. */
const uint32_t *smz_zones_cells(const SmzZones *zones, size_t *count);

/* ==============================================================================================
 * Endless levels, their windows, and the streaming of their chunks.
 * ============================================================================================== */

/**
 * A level without a size. Each window of it depends only on the recipe and the window's place, on
 * any thread and in any order.
 */
typedef struct SmzEndless SmzEndless;

/** Where a grid lies in an endless level. */
typedef struct SmzWindow {
    /** The endless level's column that is the grid's column 0. */
    int64_t x;
    /** The endless level's row that is the grid's row 0. */
    int64_t y;
    /**
     * Cells on each side that only tell what lies round it. Geometry is built for the rest, which
     * is its core.
     */
    int32_t margin;
    /** Zero. */
    uint32_t reserved;
} SmzWindow;

/**
 * Makes an endless level from a copy of a recipe that has no size. A key that needs a size or an
 * end, such as `goal` or `locks`, is refused by name.
 */
int32_t smz_endless_create(const SmzRecipe *recipe, SmzEndless **out, SmzError *error);

/**
 * Makes a copy with more edits, made in order. Their cells are the endless level's, not a window's.
 */
int32_t smz_endless_edit(const SmzEndless *endless, const SmzEdit *edits, size_t edit_count,
                         SmzEndless **out, SmzError *error);

/** Frees an endless level. Its windows live on. */
void smz_endless_free(SmzEndless *endless);

/**
 * Makes a level of one rectangle on all floors, from its north-western cell at `x`, `y`. With a
 * kit, cells are tiles. It has no goal, and openings on its rim are no exits.
 */
int32_t smz_endless_window(const SmzEndless *endless, int32_t x, int32_t y, int32_t width,
                           int32_t height, SmzLevel **out, SmzError *error);

/**
 * Makes the window whose core is the square of `size` cells from cell `x * size`, `y * size`, with
 * the margin that it needs for its geometry to meet its neighbours'.
 */
int32_t smz_endless_chunk(const SmzEndless *endless, int32_t x, int32_t y, int32_t size,
                          SmzLevel **out, SmzError *error);

/** Gives 1 and writes the grid's place if it is a window of an endless level, and otherwise 0. */
uint32_t smz_grid_window(const SmzGrid *grid, SmzWindow *out);

/**
 * Decides which chunks of an endless level to load and to drop. It builds nothing itself. It
 * changes, so one thread at a time may use it.
 */
typedef struct SmzStreamer SmzStreamer;

/**
 * Makes a streamer for chunks of `chunk_size` cells. It wants all of which any cell is within
 * `radius` cells, which is at most `SMZ_MAX_STREAMED_RADIUS` chunks.
 */
int32_t smz_streamer_create(int32_t chunk_size, int32_t radius, SmzStreamer **out, SmzError *error);

/** Frees a streamer. */
void smz_streamer_free(SmzStreamer *streamer);

/** A streamer's answer. */
typedef struct SmzNextChunk {
    /** 1 if there is such a chunk, and otherwise 0. */
    uint32_t found;
    /** Its column and row among the chunks. */
    SmzCoord chunk;
} SmzNextChunk;

/**
 * Writes the nearest chunk to cell `x`, `y` that should be loaded and is not. From now on it counts
 * as loaded. Call it as often in a frame as you have time for.
 */
int32_t smz_streamer_next_to_load(SmzStreamer *streamer, int32_t x, int32_t y, SmzNextChunk *out,
                                  SmzError *error);

/**
 * Writes the farthest loaded chunk from cell `x`, `y`, if it is half a chunk past the radius. From
 * now on it counts as dropped.
 */
int32_t smz_streamer_next_to_drop(SmzStreamer *streamer, int32_t x, int32_t y, SmzNextChunk *out,
                                  SmzError *error);

/**
 * Counts the chunk in column `x` and row `y` as not loaded, so that it is given again: after an
 * edit, say.
 */
int32_t smz_streamer_forget(SmzStreamer *streamer, int32_t x, int32_t y, SmzError *error);

/* ==============================================================================================
 * A second set of UVs, for lightmaps.
 * ============================================================================================== */

/** How a lightmap is laid out. */
typedef struct SmzLightmapOptions {
    /** Set by `smz_lightmap_options_init`. */
    uint32_t struct_size;
    /**
     * The width of a texel in world units, above 0. An atlas that would be over 4096 texels wide
     * gets larger ones. Default 0.2.
     */
    float texel_size;
    /** Empty texels between charts, and round the atlas, from 0 to 64. Default 2. */
    int32_t padding;
    /**
     * 1 gives each surface an atlas of its own. Default 0, with which those of a chunk share one.
     */
    uint32_t atlas_per_surface;
} SmzLightmapOptions;

/** Where each vertex of a mesh lies in a square atlas, for an engine to bake light into. */
typedef struct SmzLightmap SmzLightmap;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_lightmap_options_init(SmzLightmapOptions *options, size_t size);

/**
 * Unwraps a mesh as it is: no vertex is added or moved. A chunk gets the same UVs alone as in the
 * whole mesh.
 */
int32_t smz_lightmap_build(const SmzMesh *mesh, const SmzLightmapOptions *options,
                           SmzLightmap **out, SmzError *error);

/** Frees a lightmap, and all that it lent. */
void smz_lightmap_free(SmzLightmap *lightmap);

/** Lends coordinates from 0 to 1 for each of the mesh's vertices. */
const SmzUv *smz_lightmap_uvs(const SmzLightmap *lightmap, size_t *count);

/** Lends, for each of the mesh's surfaces, the width and height of its atlas in texels. */
const uint32_t *smz_lightmap_sizes(const SmzLightmap *lightmap, size_t *count);

/* ==============================================================================================
 * Shut doors, and blocked cells and openings.
 * ============================================================================================== */

/**
 * Makes the state in which a game starts: locked, secret and shortcut doors are shut, plain and
 * one-way doors are open, and nothing is blocked.
 */
int32_t smz_obstacles_create(const SmzGrid *grid, SmzObstacles **out, SmzError *error);

/**
 * Makes a copy for any grid, such as an edited level whose doors have other numbers. What is
 * blocked keeps its place, if the grid has that place. A door is open or shut like the one that
 * stood in its place, and otherwise as when a game starts.
 */
int32_t smz_obstacles_copy_for(const SmzObstacles *obstacles, const SmzGrid *grid,
                               SmzObstacles **out, SmzError *error);

/** Frees obstacles. */
void smz_obstacles_free(SmzObstacles *obstacles);

/**
 * Shuts a door with 1, or opens it with 0. `door` is its place in the grid's list. It asks for no
 * key: that is for the game. An open one-way door is still passed only one way.
 */
int32_t smz_obstacles_set_door(SmzObstacles *obstacles, size_t door, uint32_t shut,
                               SmzError *error);

/**
 * Blocks a cell with 1, or clears it with 0. Nothing enters a blocked cell or sees through it, but
 * whoever stands in it can leave it, see out and be seen.
 */
int32_t smz_obstacles_set_cell(SmzObstacles *obstacles, const SmzCellRef *cell, uint32_t blocked,
                               SmzError *error);

/**
 * Blocks one `SMZ_SIDE_` of a cell in both directions with 1, or clears it with 0. A door there
 * keeps its own state.
 */
int32_t smz_obstacles_set_opening(SmzObstacles *obstacles, const SmzCellRef *cell, uint32_t side,
                                  uint32_t blocked, SmzError *error);

/** Returns 1 if a door is shut, and 0 if it is open or does not exist. */
uint32_t smz_obstacles_is_door_shut(const SmzObstacles *obstacles, size_t door);

/** Returns 1 if a cell is blocked, and otherwise 0. */
uint32_t smz_obstacles_is_cell_blocked(const SmzObstacles *obstacles, const SmzCellRef *cell);

/**
 * Returns 1 if `smz_obstacles_set_opening` blocked one `SMZ_SIDE_` of a cell, from either side, and
 * otherwise 0.
 */
uint32_t smz_obstacles_is_opening_blocked(const SmzObstacles *obstacles, const SmzCellRef *cell,
                                          uint32_t side);

/**
 * Makes bytes for a saved game, which every later release reads on every platform. They name
 * `grid`, the level as it now is.
 */
int32_t smz_obstacles_to_bytes(const SmzObstacles *obstacles, const SmzGrid *grid, SmzBytes **out,
                               SmzError *error);

/**
 * Restores what `smz_obstacles_to_bytes` saved. It refuses damaged bytes, and those of a level with
 * other walls, connectors or doors.
 */
int32_t smz_obstacles_from_bytes(const SmzGrid *grid, const char *bytes, size_t length,
                                 SmzObstacles **out, SmzError *error);

/* ==============================================================================================
 * Option structs that start with their own size, so that they can grow.
 * ============================================================================================== */

/** The level decides. */
#define SMZ_CHOICE_DEFAULT 0

/** On, whatever the level. */
#define SMZ_CHOICE_ON 1

/** Off, whatever the level. */
#define SMZ_CHOICE_OFF 2

/* ==============================================================================================
 * Pathfinding between points, and moving a body.
 * ============================================================================================== */

/**
 * Where one size of agent can go in a grid: the floor of its navigation mesh, and its stairs. It
 * never changes, so threads share it, each with an `SmzPathQuery` of its own.
 *
 * Positions are those of the agent's feet. A position's height picks its layer, or its turn of a
 * spiral, so that of its eyes serves too. Without obstacles every door is open, though a one-way
 * door still leads one way.
 */
typedef struct SmzPathfinder SmzPathfinder;

/**
 * The memory for searches, the agent's options and keys, and the last path. It works with any
 * pathfinder. A search that succeeds allocates nothing, unless it outgrows all before it, and also
 * the room that a new query has: 8,192 steps.
 *
 * Unlike most handles, it changes. Keep one for each thread.
 */
typedef struct SmzPathQuery SmzPathQuery;

/** What an agent may do, and what becomes of a request that cannot be met as it stands. */
typedef struct SmzPathOptions {
    /** Set by `smz_path_options_init`. */
    uint32_t struct_size;
    /** An `SMZ_JUMPS_`. Default `SMZ_JUMPS_ALLOWED`. */
    uint32_t jumps;
    /**
     * 1 passes the shut doors that the agent can open: plain and one-way doors, a shortcut from its
     * own side, and a locked door whose key it holds. A secret door is a wall until the game opens
     * it. With 0, so is every shut door. Default 1.
     */
    uint32_t opens_doors;
    /**
     * How far a point may be moved sideways to the nearest place where the agent can stand, 0 or
     * more. One that is farther gives `SMZ_ERROR_SOLID_CELL`, or `SMZ_ERROR_OUTSIDE_GRID`.
     * Default infinity.
     */
    float snap_distance;
    /**
     * With 1, a goal that cannot be reached gives the path to the nearest place that can. Default 0:
     * it gives `SMZ_ERROR_UNREACHABLE`.
     */
    uint32_t allow_partial;
} SmzPathOptions;

/** Plain floor lies ahead. */
#define SMZ_PATH_MARK_FLOOR 0

/** A door lies ahead. The agent can get this far while it is shut. */
#define SMZ_PATH_MARK_DOOR 1

/** A connector starts here. */
#define SMZ_PATH_MARK_CONNECTOR 2

/** The point is part of the way through a connector. */
#define SMZ_PATH_MARK_ON_CONNECTOR 3

/** What one of a path's points leads to. */
typedef struct SmzPathMark {
    /** An `SMZ_PATH_MARK_`. */
    uint32_t kind;
    /** The place of that door or connector in the grid's list, or 0 for floor. */
    uint32_t number;
} SmzPathMark;

/** It went the whole way. */
#define SMZ_HIT_NOTHING 0

/** A wall, a door's frame, the edge of a stair or of the grid, or a blocked cell or opening. */
#define SMZ_HIT_WALL 1

/** A shut door, or a one-way door from the wrong side. */
#define SMZ_HIT_DOOR 2

/** The rim of a hole, or of a stairwell that the game fills. */
#define SMZ_HIT_CONNECTOR 3

/** Where a move or a ray ended, and what it met. */
typedef struct SmzHit {
    /** Where the agent's feet are. */
    SmzVec3 position;
    /** The level unit direction away from what it met, or zero. */
    SmzVec3 normal;
    /** An `SMZ_HIT_`. Of two things, a door or a connector counts before a wall. */
    uint32_t kind;
    /** The place of that door or connector in the grid's list, or else 0. */
    uint32_t number;
} SmzHit;

/**
 * Builds a pathfinder for walls that curve as `curves` says, or for straight walls if that is NULL.
 *
 * Of the options it reads `agent_radius` and `allow_drops`, and it refuses the same agents as
 * `smz_nav_mesh_build`.
 */
int32_t smz_pathfinder_build(const SmzGrid *grid, const SmzConfig *config,
                             const SmzCurveOptions *curves, const SmzNavMeshOptions *options,
                             SmzPathfinder **out, SmzError *error);

/** Frees a pathfinder. */
void smz_pathfinder_free(SmzPathfinder *finder);

/**
 * Moves the agent from one position towards another, sliding along whatever is in its way, and up
 * and down stairs. The height of `to` is not read. `obstacles` may be NULL. It allocates nothing.
 *
 * Every shut door stops it, whatever keys it has, and so does the rim of a hole. A start that is off
 * the floor is first moved onto it.
 */
int32_t smz_pathfinder_slide(const SmzPathfinder *finder, const SmzVec3 *from, const SmzVec3 *to,
                             const SmzObstacles *obstacles, SmzHit *out, SmzError *error);

/**
 * The same as `smz_pathfinder_slide`, but it stops at the first thing that it meets. So it tells
 * whether the agent can walk straight to a place.
 */
int32_t smz_pathfinder_ray_cast(const SmzPathfinder *finder, const SmzVec3 *from, const SmzVec3 *to,
                                const SmzObstacles *obstacles, SmzHit *out, SmzError *error);

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_path_options_init(SmzPathOptions *options, size_t size);

/** Makes a query that has the default options, no keys, and room for this pathfinder's searches. */
int32_t smz_path_query_create(const SmzPathfinder *finder, SmzPathQuery **out, SmzError *error);

/** Frees a query, and all that it lent. */
void smz_path_query_free(SmzPathQuery *query);

/** Sets the options of all later searches. */
int32_t smz_path_query_set_options(SmzPathQuery *query, const SmzPathOptions *options,
                                   SmzError *error);

/**
 * Sets the `id` of each key that the agent holds. A path spends none, so one small key opens every
 * lock on it: search again after the agent has used one.
 */
int32_t smz_path_query_set_keys(SmzPathQuery *query, const uint32_t *ids, size_t id_count,
                                SmzError *error);

/**
 * Finds a taut path at any angle, which keeps the agent's radius from walls and includes both ends.
 * `obstacles` may be NULL. Read it with `smz_path_query_points`.
 */
int32_t smz_path_query_find_points(SmzPathQuery *query, const SmzPathfinder *finder,
                                   const SmzVec3 *from, const SmzVec3 *to,
                                   const SmzObstacles *obstacles, SmzError *error);

/**
 * Finds a path of the fewest steps from one cell to another, as `smz_path_find` does, but for this
 * agent. `obstacles` may be NULL. Read it with `smz_path_query_cells`.
 */
int32_t smz_path_query_find_cells(SmzPathQuery *query, const SmzPathfinder *finder,
                                  const SmzCellRef *from, const SmzCellRef *to,
                                  const SmzObstacles *obstacles, SmzError *error);

/**
 * Gives the length of the path that `smz_path_query_find_points` would find, or infinity if the goal
 * cannot be reached. The last path stays as it is.
 */
int32_t smz_path_query_distance(SmzPathQuery *query, const SmzPathfinder *finder,
                                const SmzVec3 *from, const SmzVec3 *to,
                                const SmzObstacles *obstacles, float *out, SmzError *error);

/**
 * Gives a random place on a floor, to which the agent's path from `from` is at most `distance` long.
 * It depends on its arguments alone: give each draw its own `index`. If none is found, as in a
 * distance of 0, it is the start. The last path stays as it is.
 */
int32_t smz_path_query_random_point(SmzPathQuery *query, const SmzPathfinder *finder,
                                    const SmzVec3 *from, float distance, const char *seed,
                                    size_t seed_length, uint32_t index,
                                    const SmzObstacles *obstacles, SmzVec3 *out, SmzError *error);

/**
 * Lends the last path's points, until the next path is asked for. There are none after a search
 * that failed, or after a path of cells.
 */
const SmzVec3 *smz_path_query_points(const SmzPathQuery *query, size_t *count);

/** Lends, for each of those points, whether a door or a connector starts there. */
const SmzPathMark *smz_path_query_marks(const SmzPathQuery *query, size_t *count);

/** Returns the length of the line through those points. */
float smz_path_query_length(const SmzPathQuery *query);

/** Lends the cells that `smz_path_query_find_cells` found, until the next path is asked for. */
const SmzCellRef *smz_path_query_cells(const SmzPathQuery *query, size_t *count);

/** Returns 1 if the last path ends short of its goal, as `allow_partial` lets it, or else 0. */
uint32_t smz_path_query_is_partial(const SmzPathQuery *query);

/* ==============================================================================================
 * Levels built from a game's own modular pieces.
 * ============================================================================================== */

/** A cell's floor, round its middle. */
#define SMZ_PIECE_FLOOR 0

/** A cell's ceiling, at the wall height. */
#define SMZ_PIECE_CEILING 1

/** The wall on a cell's north edge, with its front to the south. Two cells share one. */
#define SMZ_PIECE_WALL 2

/** One side of a wall. Each of the two cells has its own. */
#define SMZ_PIECE_WALL_FACE 3

/** Where a wall from the north ends. */
#define SMZ_PIECE_WALL_END 4

/** Where walls from the north and the east meet. */
#define SMZ_PIECE_CORNER 5

/** Where walls from the north, the east and the south meet. */
#define SMZ_PIECE_TEE 6

/** Where four walls meet. */
#define SMZ_PIECE_CROSS 7

/** Where walls from the north and the south meet. It stands in for the four kinds before it. */
#define SMZ_PIECE_PILLAR 8

/** A wall with the opening for a door. It is stretched across a wide one. */
#define SMZ_PIECE_DOORWAY 9

/** A flight that climbs one layer northwards in one cell. It is stretched over its stairwell. */
#define SMZ_PIECE_STAIR 10

/** A spiral stair in one cell. It is stretched to fill a stairwell. */
#define SMZ_PIECE_SPIRAL 11

/** The north edge of an opening in a floor, a cell long. It is stretched to that edge. */
#define SMZ_PIECE_HOLE_RIM 12

/** A cell of rock that is not hollow. */
#define SMZ_PIECE_ROCK 13

/** A whole cell, with its floor and walls, that is open to the north. */
#define SMZ_PIECE_BLOCK_DEAD_END 14

/** The same, open to the north and the south. */
#define SMZ_PIECE_BLOCK_STRAIGHT 15

/** The same, open to the north and the east. */
#define SMZ_PIECE_BLOCK_BEND 16

/** The same, open to the north, the east and the south. */
#define SMZ_PIECE_BLOCK_TEE 17

/** The same, open all round. */
#define SMZ_PIECE_BLOCK_CROSS 18

/**
 * One mesh or prefab of a pack. It is scaled, then turned, then moved by its offset, and must then
 * stand as its kind says, in the config's dimensions and frame.
 */
typedef struct SmzPieceVariant {
    /** An `SMZ_PIECE_` kind. */
    uint32_t kind;
    /** How often it is picked, against the others of its kind. At 0 it is left out. */
    uint32_t weight;
    /** Quarter-turns clockwise, seen from above: from 0 to 3. */
    int32_t turn;
    /** In world units. */
    SmzVec3 offset;
    /**
     * Along its own axes, each above 0. All three at 0 mean 1, so `{kind, weight}` is a whole variant.
     */
    SmzVec3 scale;
} SmzPieceVariant;

/** A rotation, as a unit quaternion along the axes of the config's frame. */
typedef struct SmzQuaternion {
    /** Its X component. */
    float x;
    /** Its Y component. */
    float y;
    /** Its Z component. */
    float z;
    /** Its real part. */
    float w;
} SmzQuaternion;

/** One copy of a variant. Scale its art, rotate it and move it: all else is in those. */
typedef struct SmzPiece {
    /**
     * The `SMZ_PIECE_` kind that the level has there. The variant is of another kind if it stands in.
     */
    uint32_t kind;
    /** Its place in the list of variants. */
    uint32_t variant;
    /** Its chunk, as a mesh numbers them. */
    uint32_t chunk;
    /** The number of the secret door that it hides, or -1. */
    int32_t secret_door;
    /**
     * The cell that it lies in or faces, that it is the north-west corner of, or that is at a stair's
     * foot. On the rim, that may be outside the grid.
     */
    SmzCellRef cell;
    /** Quarter-turns clockwise, seen from above, without its variant's own. */
    int32_t turn;
    /** Where its art's origin goes. */
    SmzVec3 position;
    /** How its art is turned. */
    SmzQuaternion rotation;
    /** Along its art's own axes. */
    SmzVec3 scale;
} SmzPiece;

/** The pieces of one variant in one chunk, for one instanced draw. */
typedef struct SmzPieceBatch {
    /** Its place in the list of variants. */
    uint32_t variant;
    /** Its chunk. */
    uint32_t chunk;
    /** The layer that it is on. */
    int32_t layer;
    /** The number of the secret door that it hides, or -1. */
    int32_t secret_door;
    /** Where its pieces start. */
    uint32_t first_piece;
    /** How many it has. */
    uint32_t piece_count;
} SmzPieceBatch;

/** A level as a list of pieces. */
typedef struct SmzPieces SmzPieces;

/**
 * Lists where a pack's `variants` go, to fit the colliders of straight walls for the same `config`
 * and `mesh_options`. A wall and a floor are enough: they stand in for each kind that is missing.
 *
 * The seed and a piece's own place alone pick its variant, so an edit changes no other.
 */
int32_t smz_pieces_build(const SmzGrid *grid, const SmzConfig *config,
                         const SmzMeshOptions *mesh_options, const SmzPieceVariant *variants,
                         size_t variant_count, const char *seed, size_t seed_length,
                         SmzPieces **out, SmzError *error);

/** Frees pieces, and all that they lent. */
void smz_pieces_free(SmzPieces *pieces);

/** Lends every piece, batch after batch. */
const SmzPiece *smz_pieces_items(const SmzPieces *pieces, size_t *count);

/** Lends the batches: by chunk, then by secret door, then by variant. */
const SmzPieceBatch *smz_pieces_batches(const SmzPieces *pieces, size_t *count);

/* ==============================================================================================
 * Where the doorways of a kit's modules are, so that you can seal or frame them.
 * ============================================================================================== */

/**
 * One doorway of a placed module: ports that lie side by side, and have one type and one status.
 */
typedef struct SmzPortPlace {
    /** Its middle, on the floor, on the line between the module and what is beyond. */
    SmzVec3 position;
    /** The way out of the module, of length 1. */
    SmzVec3 facing;
    /** The width of all its tiles, in world units. */
    float width;
    /** The index of its module in `smz_level_modules`. */
    uint32_t module;
    /** The index in `smz_level_ports` of its northern or western port. */
    uint32_t port;
    /** Its `SMZ_PORT_` status. */
    uint32_t status;
    /**
     * 1 if the kit's scene for its status goes here, and otherwise 0. Of two that are joined, only
     * the one that faces east or south takes it.
     */
    uint32_t takes_scene;
} SmzPortPlace;

/** Lends the doorways of the level's modules: by module, then by side, then from north or west. */
const SmzPortPlace *smz_scene_port_places(const SmzScene *scene, size_t *count);

/**
 * Lends the doorway of a `module` that is nearest to a `position` in the world, such as that of a
 * port marker in its placed prefab. It is NULL if the module has none.
 */
const SmzPortPlace *smz_scene_nearest_port_place(const SmzScene *scene, uint32_t module,
                                                 const SmzVec3 *position);

/* ==============================================================================================
 * Prefabs: a module from the markers in a room that an artist has built in your engine.
 * ============================================================================================== */

/**
 * Where nothing can walk. It fills each tile whose middle it covers, and is a thin wall where it
 * only stands between two middles.
 */
#define SMZ_ROLE_BLOCK 0

/**
 * The middle of a doorway in the module's edge. It takes the whole number of tiles that is nearest
 * to its width, and always faces out.
 */
#define SMZ_ROLE_PORT 1

/**
 * An anchor on the nearest open tile. With a width and a depth, it is one on each open tile whose
 * middle it covers.
 */
#define SMZ_ROLE_ANCHOR 2

/** A node or component that an artist has put in a room. */
typedef struct SmzModuleMarker {
    /** UTF-8: what a refusal calls it. If it is empty, its index is used. */
    const char *name;
    /** Bytes in `name`. */
    size_t name_length;
    /** UTF-8: a port's type, or an anchor's kind. A block has none. */
    const char *kind;
    /** Bytes in `kind`. */
    size_t kind_length;
    /** Its `SMZ_ROLE_`. */
    uint32_t role;
    /** Its middle, from the middle of the module's floor. Its height is not read. */
    SmzVec3 position;
    /** The way that it looks. An anchor takes the nearest side, or none if this is zero. */
    SmzVec3 facing;
    /** Its size from its left to its right, in world units. */
    float width;
    /** Its size along `facing`, or from north to south if that is zero. A port has none. */
    float depth;
    /** Padding, which is not read. */
    uint32_t reserved;
} SmzModuleMarker;

/**
 * Measures a room whose floor is `width` by `depth` world units, and writes it as a module for the
 * `modules` of a kit of format 2. All the floor is open, but for the blocks and what they cut off
 * from the ports.
 *
 * Of `config`, it reads the frame, and the cell size, which is that of one tile.
 */
int32_t smz_module_markers_to_json(const char *id, size_t id_length, float width, float depth,
                                   const SmzModuleMarker *markers, size_t marker_count,
                                   const SmzConfig *config, SmzBytes **out, SmzError *error);

/* ==============================================================================================
 * Spots for a game's things: scattered over the floor, and mounted on walls.
 * ============================================================================================== */

/** Any zone, or any layer, in an `SmzSpotFilter`. */
#define SMZ_SPOT_ANY 2147483647

/** The part of a level in which to look for spots. Only what a player can reach has any. */
typedef struct SmzSpotFilter {
    /** 1 if rooms count, or 0. Default 1. */
    uint32_t rooms;
    /** 1 if all that is neither room nor dead end counts, or 0. Default 1. */
    uint32_t corridors;
    /** 1 if dead ends count, or 0. With a kit, a dead end is a whole module. Default 1. */
    uint32_t dead_ends;
    /** Thousandths of the greatest distance from the start, with every door open. Default 0. */
    int32_t min_depth;
    /** The same. Default 1000. */
    int32_t max_depth;
    /** One zone. Default `SMZ_SPOT_ANY`. */
    int32_t zone;
    /** One floor. Default `SMZ_SPOT_ANY`. */
    int32_t layer;
} SmzSpotFilter;

/** How many spots to scatter, and where. */
typedef struct SmzScatterOptions {
    /** Set by `smz_scatter_options_init`. */
    uint32_t struct_size;
    /** The maximum number of spots. Default 10. */
    uint32_t count;
    /** The minimum walking distance between two spots, in cells. Default 1. */
    uint32_t min_steps;
    /** From walls, and from each cell that is kept free, in world units. Default 0.5. */
    float clearance;
    /** How far a spot may lie from the middle of its cell: from 0 to 1 for anywhere. Default 0. */
    float jitter;
    /** The part of the level to use. By default, all of it. */
    SmzSpotFilter filter;
} SmzScatterOptions;

/** Where on the walls to mount things. */
typedef struct SmzMountOptions {
    /** Set by `smz_mount_options_init`. */
    uint32_t struct_size;
    /** Above the floor, from 0 to the wall height. Default 1.8. */
    float height;
    /**
     * The minimum distance from one to the next along a wall, round corners too. It grows to a
     * whole number of cells, or to a whole share of one. Default 8.
     */
    float spacing;
    /** From corners and the ends of walls, doors, stairs and holes. Default 0.3. */
    float clearance;
    /** The part of the level to use. By default, all of it. */
    SmzSpotFilter filter;
} SmzMountOptions;

/** A place for one thing. */
typedef struct SmzSpot {
    /** On the floor, or on the face of a wall. */
    SmzVec3 position;
    /** A level unit vector: the wall's normal, or on the floor, the way back towards the start. */
    SmzVec3 facing;
    /** The floor cell that it belongs to. */
    SmzCellRef cell;
    /** The `SMZ_SIDE_` of that cell that is at its back, where a mount's wall stands. */
    uint32_t side;
} SmzSpot;

/** Places for chests, monsters or torches. */
typedef struct SmzSpots SmzSpots;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_scatter_options_init(SmzScatterOptions *options, size_t size);

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_mount_options_init(SmzMountOptions *options, size_t size);

/**
 * Finds seeded places on the floor, at most one to a cell, for walls that curve as `curves` says,
 * or for straight walls if that is NULL. If fewer than `count` fit, it gives those that do.
 *
 * It keeps free the cells in `avoid`, and those of the start, goals, exits, stairs, holes, doors,
 * keys and anchors. Give each kind of thing its own `label`: no label affects another. A greater
 * `count` gives the same spots first.
 */
int32_t smz_spots_scatter(const SmzLevel *level, const SmzConfig *config,
                          const SmzCurveOptions *curves, const char *seed, size_t seed_length,
                          const char *label, size_t label_length, const SmzScatterOptions *options,
                          const SmzCellRef *avoid, size_t avoid_count, SmzSpots **out,
                          SmzError *error);

/**
 * Finds places on the faces of the walls that `smz_mesh_build` makes for the same `config` and
 * `curves`. They come in the order of their cells.
 */
int32_t smz_spots_wall_mounts(const SmzLevel *level, const SmzConfig *config,
                              const SmzCurveOptions *curves, const SmzMountOptions *options,
                              SmzSpots **out, SmzError *error);

/** Frees spots, and all that they lent. */
void smz_spots_free(SmzSpots *spots);

/** Lends the spots. */
const SmzSpot *smz_spots_items(const SmzSpots *spots, size_t *count);

/* ==============================================================================================
 * The cells that connectors take for themselves.
 * ============================================================================================== */

/**
 * The rectangle of cells that a connector takes: a straight flight, or a spiral or a hole that is
 * larger than a cell. They are rock to every search, and the connector's ends are floor cells.
 */
typedef struct SmzStairwell {
    /** The index of its connector. */
    uint32_t connector;
    /** What is cut out of the upper floor, and out of the ceiling below. */
    SmzArea area;
    /** 1 if the game brings the stair or the ladder, so that only the opening is built, or 0. */
    uint32_t custom;
} SmzStairwell;

/**
 * Copies the stairwells, in the order of their connectors. A connector that has none lies inside
 * the cells at its ends.
 */
size_t smz_grid_copy_stairwells(const SmzGrid *grid, SmzStairwell *buffer, size_t capacity);

/* ==============================================================================================
 * Occlusion culling.
 * ============================================================================================== */

/**
 * Occlusion culling: the chunks, rooms and modules of a level that may be visible from a point, in
 * any direction, and through stairs and holes too. All the rest can be hidden.
 *
 * It may list what cannot be seen, but never leaves out what can. It takes walls and floors to be
 * opaque, and whatever stands in a cell to be no taller than the walls.
 *
 * Unlike most handles, it changes. No other thread may use it during `smz_visibility_update`.
 */
typedef struct SmzVisibility SmzVisibility;

/**
 * Takes what the level's mesh is built with. `curves` is NULL for straight walls, and of `options`
 * the chunk size and the ceilings matter. Nothing is visible until the first update. After an edit,
 * make another.
 */
int32_t smz_visibility_create(const SmzLevel *level, const SmzConfig *config,
                              const SmzCurveOptions *curves, const SmzMeshOptions *options,
                              SmzVisibility **out, SmzError *error);

/** Frees it, and all that it lent. */
void smz_visibility_free(SmzVisibility *visibility);

/**
 * Finds what may be visible from a camera at `eye`, which may be anywhere but inside a wall or a
 * floor. It allocates nothing, and its cost follows what it finds.
 *
 * Of the obstacles, only shut doors hide anything. Pass NULL if one can see through your doors.
 */
int32_t smz_visibility_update(SmzVisibility *visibility, const SmzVec3 *eye,
                              const SmzObstacles *obstacles, SmzError *error);

/** Lends the chunks that may be visible, in ascending order, until the next update. */
const uint32_t *smz_visibility_chunks(const SmzVisibility *visibility, size_t *count);

/** The same for the rooms whose inside may be visible, as places in `smz_level_rooms`. */
const uint32_t *smz_visibility_rooms(const SmzVisibility *visibility, size_t *count);

/** The same for modules, as places in `smz_level_modules`. */
const uint32_t *smz_visibility_modules(const SmzVisibility *visibility, size_t *count);

/**
 * Returns 1 if what stands in a cell may be visible, and otherwise 0, in constant time. For a door,
 * ask about the cells on both sides.
 */
uint32_t smz_visibility_contains(const SmzVisibility *visibility, const SmzCellRef *cell);

/* ==============================================================================================
 * Fields of view and explored cells.
 * ============================================================================================== */

/** How far and how wide a field of view reaches. */
typedef struct SmzViewOptions {
    /** Set by `smz_view_options_init`. */
    uint32_t struct_size;
    /** From the eye to the middle of the farthest cell that it sees, in cells. Default infinity. */
    float radius;
    /** The whole width of the cone, in degrees. Default 360. */
    float angle;
    /**
     * The middle of a cone that is narrower than that, as a direction in the config's frame. Its
     * length and its height do not matter.
     */
    SmzVec3 facing;
    /**
     * 1 gives walls, the posts at their ends and shut doors the config's wall thickness, as tiles
     * have them. A cell is then only what lies between them. Default 0.
     */
    uint32_t thick_walls;
} SmzViewOptions;

/** Fills `options` with the defaults. `size` is `sizeof *options`. */
void smz_view_options_init(SmzViewOptions *options, size_t size);

/**
 * A field of view: the cells that one eye sees on its layer, for fog of war and for guards.
 *
 * Walls, rock and obstacles stop sight. Walls count as straight, and by default as thin. A line
 * that only touches the end of one is stopped too. Rock is seen where sight meets it. A look costs
 * what it sees, and allocates only if it needs more room than any before.
 *
 * Unlike most handles, it changes. No other thread may use it during a look.
 */
typedef struct SmzFieldOfView SmzFieldOfView;

/** Makes a field of view for grids of this one's size, which has seen nothing yet. */
int32_t smz_field_of_view_create(const SmzGrid *grid, SmzFieldOfView **out, SmzError *error);

/** Frees a field of view, and all that it lent. */
void smz_field_of_view_free(SmzFieldOfView *view);

/**
 * Sees the cells whose middles are in sight from the middle of `eye`. With no cone, one floor cell
 * sees another exactly when that one sees it. `obstacles` may be NULL.
 */
int32_t smz_field_of_view_look_from_cell(SmzFieldOfView *view, const SmzGrid *grid,
                                         const SmzConfig *config, const SmzCellRef *eye,
                                         const SmzViewOptions *options,
                                         const SmzObstacles *obstacles, SmzError *error);

/**
 * Sees the cells of which any part is in sight from a position. On a stair that has cells of its
 * own, it sees on both floors. `obstacles` may be NULL.
 */
int32_t smz_field_of_view_look_from_point(SmzFieldOfView *view, const SmzGrid *grid,
                                          const SmzConfig *config, const SmzVec3 *eye,
                                          const SmzViewOptions *options,
                                          const SmzObstacles *obstacles, SmzError *error);

/**
 * Lends the cells that the last look saw, each once, until the next look. The eye's own is among them.
 */
const SmzCellRef *smz_field_of_view_cells(const SmzFieldOfView *view, size_t *count);

/** Returns 1 if the last look saw a cell, and otherwise 0, in constant time. */
uint32_t smz_field_of_view_contains(const SmzFieldOfView *view, const SmzCellRef *cell);

/** Makes a set of explored cells that has none of a grid's. */
int32_t smz_explored_create(const SmzGrid *grid, SmzExplored **out, SmzError *error);

/** Frees a set of explored cells, and all that it lent. */
void smz_explored_free(SmzExplored *explored);

/**
 * Adds cells, such as those of a field of view, and writes how many were new to `added`, unless that
 * is NULL. It allocates nothing. If one is outside the grid, none is added.
 */
int32_t smz_explored_add(SmzExplored *explored, const SmzCellRef *cells, size_t cell_count,
                         size_t *added, SmzError *error);

/** Returns 1 if a cell is explored, and otherwise 0. */
uint32_t smz_explored_contains(const SmzExplored *explored, const SmzCellRef *cell);

/**
 * Lends a byte for each cell, in the order of `smz_grid_cells`: 255 if it is explored, and otherwise
 * 0. Each layer is thus a texture for fog of war. Adding cells does not move the array.
 */
const uint8_t *smz_explored_mask(const SmzExplored *explored, size_t *count);

/**
 * Makes bytes for a saved game, which every later release reads on every platform. They name
 * `grid`, the level as it now is.
 */
int32_t smz_explored_to_bytes(const SmzExplored *explored, const SmzGrid *grid, SmzBytes **out,
                              SmzError *error);

/**
 * Restores what `smz_explored_to_bytes` saved. It refuses damaged bytes, and those of a level with
 * other walls, connectors or doors.
 */
int32_t smz_explored_from_bytes(const SmzGrid *grid, const char *bytes, size_t length,
                                SmzExplored **out, SmzError *error);

/* ==============================================================================================
 * Waypoints: a path of cells as a line in the world that a character can walk.
 * ============================================================================================== */

/** The line that a character's feet follow along a path. */
typedef struct SmzWaypoints SmzWaypoints;

/**
 * Finds the line along `cells`, such as `smz_path_cells` lends, or an agent's cell and the next in
 * a flow field. A cell that is not one step from the one before gives `SMZ_ERROR_UNREACHABLE`.
 *
 * It starts and ends at `smz_grid_standing_place`. It runs through the middle of each cell, round
 * any stair or hole by the walkway, and through each connector that the path takes. Only a fall or
 * a jump is a vertical segment.
 */
int32_t smz_waypoints_find(const SmzGrid *grid, const SmzConfig *config, const SmzCellRef *cells,
                           size_t cell_count, SmzWaypoints **out, SmzError *error);

/** Frees waypoints, and all that they lent. */
void smz_waypoints_free(SmzWaypoints *waypoints);

/** Lends the points, in walking order. No point repeats the one before it. */
const SmzVec3 *smz_waypoints_points(const SmzWaypoints *waypoints, size_t *count);

#ifdef __cplusplus
} /* extern "C" */
#endif

#endif /* SEEDED_MAZE_H */
