// Fields of view, explored cells and occlusion culling through the C++ header.
#include <seeded_maze.hpp>

#include "check.h"

int main() {
    const auto level = must(smz::Level::from_json(R"({"floors": [["d557d557"]]})"));
    const smz::Grid grid = level.grid();
    const SmzCellRef west{0, 0, 0}, east{7, 0, 0};
    const SmzVec3 eye = must(grid.cell_to_world(west));

    auto view = must(smz::FieldOfView::create(grid));
    auto explored = must(smz::Explored::create(grid));
    smz::ViewOptions options;
    options.radius = 1;
    CHECK(view.look_from_cell(grid, west, {}, options));
    CHECK_EQ(must(explored.add(view.cells())), 2);
    CHECK(view.look_from_point(grid, eye) && view.contains(west) && !view.contains(east));
    CHECK_EQ(must(explored.add(view.cells())), 2);

    const auto saved = must(explored.to_bytes(grid));
    const auto restored = must(smz::Explored::from_bytes(grid, saved.view()));
    CHECK(restored.contains(west) && restored.mask()[grid.index_of({4, 0, 0})] == 0);
    CHECK(must(restored.to_text(grid)).view().size() < must(grid.to_text()).view().size());
    CHECK(must(restored.to_svg(grid)).view().find("fog") != std::string_view::npos);

    auto visibility = must(smz::Visibility::create(level));
    CHECK(visibility.update(eye) && visibility.contains(west) && !visibility.contains(east));
    CHECK(visibility.chunks().size() == 1 && visibility.rooms().empty() &&
          visibility.modules().empty());
    return check_summary();
}
