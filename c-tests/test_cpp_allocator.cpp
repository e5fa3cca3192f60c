// A memory resource as the library's allocator.
#include "check.h"

#include <seeded_maze.hpp>

#include <new>

namespace {

// As `std::pmr::memory_resource` does, it says "no" by throwing where it can.
struct Budget {
    std::size_t left = 1 << 20;

    void *allocate(std::size_t size, std::size_t alignment) {
        if (size > left) {
#ifdef __cpp_exceptions
            throw std::bad_alloc();
#else
            return nullptr;
#endif
        }
        left -= size;
        return ::operator new(size, std::align_val_t(alignment));
    }

    void deallocate(void *block, std::size_t size, std::size_t alignment) {
        left += size;
        ::operator delete(block, std::align_val_t(alignment));
    }
};

} // namespace

int main() {
    static Budget budget;
    REQUIRE(smz::set_allocator(budget).ok());
    {
        const auto small = smz::Layout::generate(21, 21, "budget");
        CHECK(small.ok());
        CHECK(budget.left < 1 << 20);
        CHECK_EQ(smz::Layout::generate(2001, 2001, "budget").status(), SMZ_ERROR_OUT_OF_MEMORY);
    }
    CHECK_EQ(budget.left, 1 << 20);
    CHECK_EQ(smz::set_allocator(budget).status(), SMZ_ERROR_INVALID_ARGUMENT);
    return check_summary();
}
