// The C++ header: ownership, errors, and each wrapper's arguments.

// Macros of Unreal, X11 and Windows, which a game may have defined first.
#include <iterator>
#include <string>
#include <vector>
#define check(condition) engine_macro
#define ensure(condition) engine_macro
#define verify(condition) engine_macro
#define min(a, b) engine_macro
#define max(a, b) engine_macro
#define Status int
#define None 0
#define Success 0

#include <seeded_maze.hpp>

#include "check.h"

#if defined(__cpp_exceptions) || defined(__cpp_rtti)
#error "This test shows that the header needs neither exceptions nor RTTI."
#endif

static_assert(!std::is_copy_constructible_v<smz::Layout> && !std::is_copy_assignable_v<smz::Mesh>);
static_assert(std::is_nothrow_move_constructible_v<smz::Layout> &&
              std::is_nothrow_move_assignable_v<smz::Kit>);
struct Door : SmzWallEdit {
    int key;
};
static_assert(!std::is_convertible_v<std::vector<Door>, smz::Span<SmzWallEdit>>);
static_assert(sizeof(smz::Layout) == sizeof(void *));

namespace {

template <class T> T must(smz::Result<T> result) {
    CHECK_TEXT(result.message(), strlen(result.message()), "");
    REQUIRE(result.ok());
    return *std::move(result);
}

bool contains(const smz::Bytes &bytes, std::string_view part) {
    return bytes.view().find(part) != std::string_view::npos;
}

void owners_move_and_failures_are_empty() {
    smz::Layout first = must(smz::Layout::generate(21, 11, "level-1"));
    const smz::Grid grid = first.grid();
    smz::Layout second = must(smz::Layout::generate(3, 3, ""));
    second = std::move(first);
    CHECK(!first && second.width() == 21); // NOLINT: the moved-from state is what is tested.
    smz::Layout &same = second;
    second = std::move(same);
    CHECK_EQ(grid.cells().size(), 231);
    smz_layout_free(second.release());

    const auto refused = smz::Layout::generate(-4, 3, "");
    CHECK(!refused && refused.status() == SMZ_ERROR_INVALID_ARGUMENT &&
          strstr(refused.message(), "-4"));
    CHECK(refused->cells().empty() && refused->passages().empty());
    CHECK(!smz::Mesh::build(refused->grid()) && !*smz::Bytes().c_str());
}

void layouts(const smz::Layout &maze) {
    CHECK(maze.fingerprint() == 0xd690e0aaa0e037b4u && maze.height() == 11 &&
          maze.center().x == 10);
    CHECK(maze.exits().size() == 4 && maze.passages().size() == 230 &&
          maze.connections(0, 0).size() == 2);
    CHECK(must(smz::Layout::from_wall_masks(21, 11, maze.wall_masks())).fingerprint() ==
          maze.fingerprint());
    const smz::Bytes json = must(maze.to_json());
    CHECK(must(smz::Layout::from_json(json.view())).fingerprint() == maze.fingerprint());
    CHECK_EQ(must(smz::json_kind(json.c_str())), SMZ_JSON_LAYOUT);

    smz::LayoutOptions options;
    options.rooms = 2;
    CHECK_EQ(must(smz::Layout::generate(9, 9, "", options)).rooms().size(), 2);
    CHECK_EQ(must(smz::seed_draw("level-1", "loot", 1)), 3707887552u);
    CHECK_EQ(must(smz::seed_draw_below("level-1", "loot", 1, 100)), 86);
    CHECK(!smz::library_version().empty() && smz::library_abi_version() &&
          smz::library_seed_contract_version());
}

void stacks() {
    smz::StackOptions options;
    options.connectors_per_layer = 1;
    const smz::Stack stack = must(smz::Stack::generate(5, 3, 2, "tower", {}, options));
    CHECK(stack.layer_count() == 2 && stack.layer(1).width() == 5 && !stack.layer(2));
    const smz::LayoutView layers[] = {stack.layer(0), stack.layer(1)};
    const smz::Stack rebuilt =
        must(smz::Stack::from_layers(layers, stack.connectors(), stack.entry(), stack.goal()));
    CHECK(must(smz::Stack::from_json(must(rebuilt.to_json()).view())).fingerprint() ==
          stack.fingerprint());
    CHECK(must(stack.layer(1).edit({})).fingerprint() == stack.layer(1).fingerprint());
    const SmzWallEdit edits[] = {{{0, 0, 1}, SMZ_SIDE_NORTH, 1}};
    CHECK_EQ(must(stack.edit(edits)).layer(1).exits().size(), 5);

    const smz::Solvability report = must(smz::Solvability::of(stack));
    CHECK(report.is_solvable() && report.path_length() > 0 && report.unreachable_layers().empty());
    CHECK(report.reachable_per_layer()[1] == 15 && report.total_per_layer()[1] == 15);
    CHECK(contains(must(report.to_json()), "solvable"));

    const smz::Grid grid = stack.grid();
    CHECK(grid.layer_count() == 2 && grid.connectors().size() == 1 &&
          must(grid.stair_size()).width > 1);
    CHECK(must(grid.standing_place(stack.goal())).y < -5);
    CHECK(must(smz::ConnectorPath::find(grid, 0)).points()[0].y == 0);
    CHECK_EQ(must(smz::NavMesh::build(grid)).links().size(), 1);
}

void paths(smz::Grid grid) {
    const smz::Path path = must(smz::Path::find(grid, grid.start(), grid.goals()[0]));
    CHECK(path.cells().size() == 10 && must(smz::Path::find_solution(grid)).cells().size() == 10);
    smz::Field field = must(smz::Field::create(grid));
    CHECK(field.fill(grid, {grid.goals()[0]}).ok());
    SmzCellRef next{};
    CHECK(field.step(grid.start(), &next) == 9 && next.y == 4 && field.steps().size() == 231);
    CHECK(must(grid.farthest_cell(grid.start())).distance > 9);

    const smz::DeadEnds dead_ends = must(smz::DeadEnds::find(grid));
    const SmzFigures figures = must(grid.figures());
    CHECK_EQ(dead_ends.items().size(), figures.dead_ends);
    smz::SeedSearch search;
    search.first = 7;
    const auto matches = must(smz::SeedMatches::find(5, 5, "level-", search)).items();
    CHECK(contains(must(smz::to_json(matches, "level-")), "level-7"));
    CHECK(contains(must(smz::to_json(grid, path.cells())), "10") &&
          contains(must(smz::to_json(figures)), "loops"));
    CHECK(contains(must(smz::to_json(grid, dead_ends.items())), "depth"));
}

void the_world(const smz::Layout &maze) {
    smz::Config config;
    config.cell_size = 2;
    const smz::Grid grid = maze.grid();
    const SmzVec3 origin{0, 0, 0}, north = must(grid.cell_to_world({10, 4, 0}, config));
    CHECK(north.z == -2 && must(grid.world_to_cell(north, config)).y == 4);
    CHECK(must(grid.line_of_sight(origin, north, config)) &&
          !must(grid.line_of_sight(origin, {2, 0, 0}, config)));

    const smz::Geometry geometry = must(smz::Geometry::build(maze, config));
    CHECK(geometry.walls().size() == 260 && geometry.floor().size.x == 44 &&
          geometry.ceilings().size() == 231);
    CHECK(geometry.nodes()[geometry.center_node()].coord.y == 5 && geometry.exit_nodes()[0] == 6);
    CHECK(geometry.node_connections(0)[0] == 1 && contains(must(geometry.to_json()), "railNodes"));

    smz::CurveOptions options;
    CHECK(options.set_wobble(0.2f, 3, "wobble") && !options.set_wobble(-1, 3, ""));
    const smz::Curves curves = must(smz::Curves::build(grid, config, options));
    const SmzNearestWall nearest = must(curves.nearest_wall(origin));
    CHECK(must(curves.distance_to_wall(origin, static_cast<size_t>(nearest.wall))) ==
          nearest.distance);
    CHECK(must(smz::polylines_min_distance(origin, curves.points(), curves.walls())) ==
          nearest.distance);
    CHECK(must(smz::polyline_distance(origin, {&north, 1}, false)) == 2);
    CHECK(must(curves.line_of_sight(origin, north)) && contains(must(curves.to_json()), "closed"));
    CHECK_NEAR(must(smz::max_deviation(config)), 0.45, 1e-6);
    CHECK(contains(must(grid.to_text()), "S") &&
          contains(must(grid.to_svg(config, options)), "<svg"));
}

void meshes(const smz::Layout &maze) {
    const smz::Grid grid = maze.grid();
    smz::MeshOptions options;
    options.chunk_size = 8;
    const smz::Mesh mesh = must(smz::Mesh::build(grid, {}, {}, options));
    CHECK(mesh.surfaces().size() == 12 && must(grid.chunk_count(options)) == 6);
    CHECK(mesh.tangents().size() == mesh.positions().size() &&
          contains(must(mesh.to_glb()), "glTF"));

    const SmzWallEdit edits[] = {{{12, 2, 0}, SMZ_SIDE_EAST, 1}};
    const smz::Layout edited = must(maze.edit(edits));
    const uint32_t chunk = must(grid.cell_to_chunk(edits[0].cell, options));
    CHECK_EQ(must(smz::DirtyChunks::find(edited.grid(), edits, {}, options)).items()[0], chunk);
    CHECK_EQ(
        must(smz::Mesh::build_chunk(edited.grid(), chunk, {}, {}, options)).surfaces()[0].chunk, 1);
    CHECK(!must(smz::Colliders::build_chunk(grid, chunk, {}, {}, options)).boxes().empty());

    const smz::Colliders curved = must(smz::Colliders::build(grid, {}, smz::CurveOptions()));
    CHECK(curved.parts()[0].index_count == curved.indices().size() && !curved.positions().empty());
    const smz::Tiles tiles = must(smz::Tiles::build(grid));
    CHECK(tiles.width() == 43 && tiles.height() == 23 && tiles.values()[0] == 1);
    const smz::NavMesh ways = must(smz::NavMesh::build(grid));
    CHECK(ways.indices()[ways.polygons()[1].first_index] < ways.vertices().size());
}

void modules() {
    const uint8_t closed[] = {15};
    const SmzAnchor chest{STR("chest"), STR("loot"), 0, 0};
    const SmzModule cell{STR("cell"), closed, 1, nullptr, 0, &chest, 1, 1, 1};
    const smz::Module read = must(smz::Module::from_json(must(smz::to_json(cell)).view()));
    const smz::Span<SmzModule> all(read.get(), 1);
    const SmzPlacement placements[] = {{{0, 0}, 0}};
    const smz::Layout layout = must(smz::Layout::from_wall_masks(1, 1, closed));

    const smz::ComposedMaze maze = must(smz::ComposedMaze::compose(layout, all, placements));
    CHECK(maze.text(maze.anchors()[0].kind) == "loot" &&
          maze.text(maze.placements()[0].id) == "cell");
    CHECK(maze.width() * maze.height() * maze.module_width() * maze.module_height() == 1);
    CHECK(maze.ports().empty() && maze.joins().empty() &&
          maze.tiles().data() == maze.grid().cells().data());
    CHECK(must(maze.placement_center(0)).x == 0);
    CHECK(must(maze.provenance(0, 0)).placement == 0 && contains(must(maze.to_svg()), "chest"));
    const std::string listed(must(smz::to_json(all, placements)).view());
    const std::string request = "{\"layout\":" + std::string(must(layout.to_json()).view()) +
                                ",\"placements\":" + listed + "}";
    CHECK_EQ(must(smz::ComposedMaze::compose_json(layout, listed)).reachable_tiles(), 1);
    CHECK_EQ(must(smz::ComposedMaze::from_placements_json(request)).reachable_tiles(), 1);
    CHECK_EQ(must(smz::ComposedMaze::from_json(must(maze.to_json()).view())).reachable_tiles(), 1);

    const SmzKitModule entries[] = {smz::kit_module(cell)};
    const smz::Kit kit =
        must(smz::Kit::from_json(must(must(smz::Kit::from_modules(entries)).to_json()).view()));
    CHECK(kit.module_count() == 1 && kit.module_id(0) == "cell" && kit.module_scene(0).empty());
    CHECK(kit.module_width() == 1 && kit.module_height() == 1);
    CHECK(!kit.gaps().empty() && contains(must(kit.gaps_to_json()), "north"));
    CHECK_EQ(must(kit.fill(layout, "seed")).anchors().size(), 1);
}

} // namespace

int main() {
    owners_move_and_failures_are_empty();
    const smz::Layout maze = must(smz::Layout::generate(21, 11, "level-1"));
    layouts(maze);
    stacks();
    paths(maze.grid());
    the_world(maze);
    meshes(maze);
    modules();
    return check_summary();
}
