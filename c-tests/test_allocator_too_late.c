/* Once the library has allocated, it keeps the system's allocator. */
#include "check.h"

static void *allocate(size_t size, size_t alignment, void *user) {
    (void)size, (void)alignment, (void)user;
    abort();
}

static void deallocate(void *block, size_t size, size_t alignment, void *user) {
    (void)block, (void)size, (void)alignment, (void)user;
    abort();
}

int main(void) {
    SmzLayout *before, *after;
    CHECK_OK(smz_layout_generate(5, 5, SMZ_TEXT("early"), NULL, &before, &error));
    CHECK_FAILS(smz_set_allocator(allocate, deallocate, NULL, &error), SMZ_ERROR_INVALID_ARGUMENT,
                "before any other call");
    CHECK_OK(smz_layout_generate(5, 5, SMZ_TEXT("late"), NULL, &after, &error));
    smz_layout_free(before);
    smz_layout_free(after);
    return check_summary();
}
