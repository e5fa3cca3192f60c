/* Beside another Rust library, the allocator is either ours to set or plainly refused. */
#include <seeded_maze.h>

#include <stdio.h>
#include <stdlib.h>

static void *allocate(size_t size, size_t alignment, void *user) {
    (void)alignment, (void)user;
    return malloc(size);
}

static void deallocate(void *block, size_t size, size_t alignment, void *user) {
    (void)size, (void)alignment, (void)user;
    free(block);
}

int main(void) {
    SmzError error;
    puts(smz_set_allocator(allocate, deallocate, NULL, &error) == SMZ_OK ? "set" : error.message);
    return 0;
}
