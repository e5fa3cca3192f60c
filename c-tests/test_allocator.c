/* A host's allocator: nothing escapes it, and its failure is a status. */
#include "check.h"

/* A level of most features, from text with escapes and with a note that is passed over. */
static const char recipe[] =
    "{\"seed\": \"caf\\u00e9\\n\", \"width\": 9, \"height\": 7, \"layers\": 2, \"rooms\": 1,"
    " \"locks\": 1, \"goal\": \"farthest\", \"_note\": [[[[[[[[[[{\"a\": \"\\\"\"}]]]]]]]]]]}";
static const char broken_recipe[] = "{\"seed\": \"a\\tb\", \"roomSize\": [3, 5,]}";

/* It hands out one array, so that no block of its own comes from malloc. */
typedef struct Arena {
    unsigned char bytes[1 << 23];
    size_t used, live_blocks, requests;
    /* The first request that fails, or 0. */
    size_t fails_from;
} Arena;

/* Before each block, for checking what comes back. */
typedef struct Label {
    size_t size, alignment;
} Label;

static Arena arena;

static void *allocate(size_t size, size_t alignment, void *user) {
    REQUIRE(user == &arena && size > 0 && alignment > 0 && (alignment & (alignment - 1)) == 0);
    if (++arena.requests >= arena.fails_from && arena.fails_from > 0) {
        return NULL;
    }
    /* An odd multiple of the alignment, so that asking for too little shows. */
    size_t start = arena.used + sizeof(Label);
    while ((uintptr_t)(arena.bytes + start) % (2 * alignment) != alignment) {
        start++;
    }
    REQUIRE(start + size <= sizeof arena.bytes);
    const Label label = {size, alignment};
    memcpy(arena.bytes + start - sizeof label, &label, sizeof label);
    arena.used = start + size;
    arena.live_blocks++;
    return memset(arena.bytes + start, 0xAB, size);
}

static int is_in_arena(const void *block) {
    return (uintptr_t)block - (uintptr_t)arena.bytes < sizeof arena.bytes;
}

static void deallocate(void *block, size_t size, size_t alignment, void *user) {
    REQUIRE(user == &arena && is_in_arena(block));
    Label label;
    memcpy(&label, (unsigned char *)block - sizeof label, sizeof label);
    REQUIRE(label.size == size && label.alignment == alignment);
    memset((unsigned char *)block - sizeof label, 0xDD, sizeof label + size);
    if (--arena.live_blocks == 0) {
        arena.used = 0;
    }
}

#ifdef COUNTS_SYSTEM_CALLS
/* The linker sends the library's calls of the system's allocator here. */
static size_t system_calls;
/* NOLINTBEGIN(bugprone-reserved-identifier) */
#define COUNTED(result, name, parameters, arguments) \
    result __real_##name parameters; \
    result __wrap_##name parameters { \
        system_calls++; \
        return __real_##name arguments; \
    }
COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(void *, realloc, (void *block, size_t size), (block, size))
COUNTED(int, posix_memalign, (void **out, size_t alignment, size_t size), (out, alignment, size))
/* NOLINTEND(bugprone-reserved-identifier) */
#endif

/* From a recipe to a scene and a save, as a game would. */
static int32_t load(const char *json) {
    SmzLevel *level = NULL;
    SmzScene *scene = NULL;
    SmzBytes *save = NULL;
    int32_t status = smz_level_from_json(json, strlen(json), &level, &error);
    if (status == SMZ_OK) {
        status = smz_scene_build(level, SMZ_SCENE_ALL, NULL, NULL, NULL, NULL, &scene, &error);
    }
    if (status == SMZ_OK) {
        status = smz_level_to_json(level, &save, &error);
    }
    if (status == SMZ_OK) {
        CHECK(is_in_arena(level) && is_in_arena(scene) && is_in_arena(smz_bytes_data(save, NULL)));
    }
    smz_bytes_free(save);
    smz_scene_free(scene);
    smz_level_free(level);
    return status;
}

/* Loads with ample memory, and then with the supply ending at every `stride`th request. */
static void starve(const char *json, int32_t status, size_t stride) {
    arena.requests = arena.fails_from = 0;
    CHECK_EQ(load(json), status);
    CHECK_EQ(arena.live_blocks, 0);
    const size_t needed = arena.requests;
    CHECK(needed > 3);
    for (arena.fails_from = 1; arena.fails_from <= needed; arena.fails_from += stride) {
        arena.requests = 0;
        CHECK_FAILS(load(json), SMZ_ERROR_OUT_OF_MEMORY, "out of memory");
        CHECK_EQ(arena.live_blocks, 0);
    }
}

int main(void) {
    CHECK_FAILS(smz_set_allocator(allocate, NULL, &arena, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "NULL");
    CHECK_OK(smz_set_allocator(allocate, deallocate, &arena, &error));
    CHECK_FAILS(smz_set_allocator(allocate, deallocate, NULL, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "once");

    starve(broken_recipe, SMZ_ERROR_INVALID_JSON, 1);
    starve(recipe, SMZ_OK, 7);

#ifdef COUNTS_SYSTEM_CALLS
    CHECK_EQ(system_calls, 0);
    void *volatile block = malloc(1);
    free(block);
    CHECK_EQ(system_calls, 1);
#endif
    return check_summary();
}
