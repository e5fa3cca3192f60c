// A program may have its own comparisons and hashes for cells. They must still compile, and win.
#include <seeded_maze.hpp>

#include "check.h"

#include <unordered_set>

// It ignores the layer, which tells it from the header's.
bool operator==(const SmzCellRef &a, const SmzCellRef &b) { return a.x == b.x && a.y == b.y; }

template <> struct std::hash<SmzCellRef> {
    size_t operator()(const SmzCellRef &cell) const { return static_cast<size_t>(cell.x); }
};

namespace game {

template <class T> auto operator!=(const T &a, const T &b) -> decltype(a.x != b.x) {
    return a.x != b.x;
}

bool differ(SmzCoord a, SmzCoord b) { return a != b; }

} // namespace game

int main() {
    const std::unordered_set<SmzCellRef> columns{{1, 2, 0}, {1, 2, 1}, {1, 3, 0}};
    CHECK_EQ(columns.size(), 2);
    CHECK(game::differ({1, 2}, {2, 2}) && !game::differ({1, 2}, {1, 3}));
    return check_summary();
}
