// Tiles and their shapes through the C++ header. The manual shows `show_floor`.
#include <seeded_maze.hpp>

#include "check.h"

namespace {

int solid_tiles = 0, gates = 0, occluders = 0;
float covered = 0;

void set_tile(std::size_t /*index*/, bool solid, int /*mask*/) { solid_tiles += solid ? 1 : 0; }
void add_collider(const SmzTileRect &rect) { covered += rect.width * rect.height; }
void add_occluder(smz::Span<SmzVec2> points) { occluders += points.size() >= 4 ? 1 : 0; }
void add_navigation(smz::Span<SmzVec2> /*points*/, int32_t door) { gates += door >= 0 ? 1 : 0; }

bool show_floor(const smz::Level &level, int32_t layer) {
    smz::TileOptions options;
    options.corridor_width = 2;
    const auto tiles = smz::Tiles::from_level(level, layer, options);
    const auto shapes = smz::TileShapes::build(level, layer, options, 0.4f);
    if (!tiles || !shapes) return false;

    const std::vector<uint8_t> masks = tiles->masks();
    for (std::size_t index = 0; index < masks.size(); index++)
        set_tile(index, tiles->values()[index] == 1, masks[index] & 15);
    for (const SmzTileRect &block : shapes->blocks())
        add_collider(block);
    for (const SmzTileRect &wall : shapes->thin_walls())
        add_collider(wall);
    for (const SmzTilePolygon &loop : shapes->outlines())
        add_occluder(shapes->points().subspan(loop.first_point, loop.point_count));
    for (const SmzTilePolygon &area : shapes->polygons())
        add_navigation(shapes->points().subspan(area.first_point, area.point_count), area.door);
    return true;
}

} // namespace

int main() {
    const auto level =
        must(smz::Level::from_json(R"({"seed": "tiles", "width": 9, "height": 7, "locks": 2})"));
    CHECK(show_floor(level, 0) && !show_floor(level, 1));
    CHECK(solid_tiles > 100 && occluders >= 2);
    CHECK_NEAR(covered, solid_tiles, 0);

    const auto shapes = must(smz::TileShapes::build(level));
    CHECK_EQ(gates, shapes.doors().size());
    CHECK(gates >= 2 && shapes.connectors().empty());
    const auto tiles = must(smz::Tiles::from_level(level));
    const SmzCellRef start = level.grid().start();
    const SmzArea area = must(tiles.cell_to_tiles({start.x, start.y}));
    CHECK(tiles.wall_width() == 1 && must(tiles.tile_to_cell({area.x, area.y})) == start);
    const int32_t index = area.y * tiles.width() + area.x;
    CHECK(tiles.marks()[static_cast<std::size_t>(index)] & SMZ_TILE_MARK_START);
    return check_summary();
}
