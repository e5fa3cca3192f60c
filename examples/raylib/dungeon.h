/* What the rules in dungeon.c share with the drawing in draw.c. */
#ifndef DUNGEON_H
#define DUNGEON_H

#include <raylib.h>
#include <raymath.h>
#include <seeded_maze.h>

/* All that follows from the recipe, and never changes. */
typedef struct Level {
    SmzLevel *handle;
    SmzConfig config;
    SmzScene *scene;
    SmzSpots *torches;
    SmzPathfinder *finder;
    SmzWalkthrough *walkthrough;
    const SmzGrid *grid; /* The handle lends this, the doors and the keys. */
    const SmzDoor *doors;
    const SmzDoorKey *keys;
    size_t door_count, key_count;
} Level;

typedef struct Game {
    SmzObstacles *obstacles; /* which doors are shut */
    SmzPathQuery *query;
    SmzFieldOfView *view;
    SmzExplored *explored;
    Vector3 feet, ghost;
    SmzCellRef cell;
    float yaw, pitch, seconds;
    float unwatched; /* seconds since the player saw the ghost */
    float *sunk;     /* for each door, from 0 while it is shut to 1 */
    bool *taken;     /* for each key */
    SmzDoorKey *held;
    size_t held_count;
    unsigned keys_taken, doors_opened, times_caught;
    bool has_won;
} Game;

extern Level level;
extern Game game;
extern SmzError error;

void load_art(void);
void draw(void);
void unload_art(void);

/* For a call that was given `&error`. A fatal message ends the program. */
static inline void check(int32_t status) {
    if (status != SMZ_OK) TraceLog(LOG_FATAL, "%s", error.message);
}

/* From raylib's vectors to the library's, and back. */
#define AT(v) (&(SmzVec3){(v).x, (v).y, (v).z})
static inline Vector3 vec(SmzVec3 v) { return (Vector3){v.x, v.y, v.z}; }

static inline Vector3 ahead(void) { return (Vector3){sinf(game.yaw), 0, -cosf(game.yaw)}; }
static inline Vector3 rightwards(void) { return (Vector3){cosf(game.yaw), 0, sinf(game.yaw)}; }

static inline Vector3 marker(uint32_t kind, size_t number) {
    return vec(smz_scene_markers(level.scene, kind, NULL)[number].position);
}

#endif
