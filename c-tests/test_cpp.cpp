// The C++ header: ownership, errors, and each wrapper's arguments.

// Macros of Unreal, X11 and Windows, which a game may have defined first.
#include <iterator>
#include <string>
#include <unordered_set>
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
// What is lent cannot become an owner, which would free it a second time.
static_assert(!std::is_constructible_v<smz::Mesh, smz::MeshView> &&
              !std::is_constructible_v<smz::Mesh, const SmzMesh *> &&
              std::is_trivially_destructible_v<smz::MeshView>);
// `Curves::build` would take straight walls for its default, which is smoothed.
static_assert(!std::is_convertible_v<smz::Walls, smz::Maybe<SmzCurveOptions>>);
// A fixed room and an endpoint point into their names, which a temporary would not outlive.
constexpr auto named_room =
    [](auto &&name) -> decltype(smz::fixed_room(std::forward<decltype(name)>(name), 3, 3)) {
    return {};
};
static_assert(std::is_invocable_v<decltype(named_room), std::string &> &&
              !std::is_invocable_v<decltype(named_room), std::string>);
static_assert(smz::neighbor({4, 7, 2}, SMZ_SIDE_NORTH) == SmzCellRef{4, 6, 2});

namespace {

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
    smz::MeshOptions giant;
    giant.walker_radius = 1;
    CHECK(grid.check_stairs() && grid.check_stairs({}, giant).status() == SMZ_ERROR_DOES_NOT_FIT);
    CHECK(must(grid.standing_place(stack.goal())).y < -5);
    CHECK(must(smz::ConnectorPath::find(grid, 0)).points()[0].y == 0);
    const smz::NavMesh nav_mesh = must(smz::NavMesh::build(grid));
    CHECK_EQ(nav_mesh.links().size(), 1);
    CHECK_EQ(nav_mesh.link_paths()[0].point_count, nav_mesh.link_points().size());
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
    const SmzWallEdit closing[] = {{{12, 2, 0}, SMZ_SIDE_EAST, 0}};
    const smz::Layout walled = must(maze.edit(closing));
    const auto changed =
        must(smz::DirtyChunks::find_since(edited.grid(), walled.grid(), {}, {}, options));
    REQUIRE(!changed.items().empty());
    const auto redrawn = smz::Mesh::build_chunks(edited.grid(), changed.items(), {}, {}, options);
    CHECK_EQ(redrawn->surfaces()[0].chunk, changed.items()[0]);
    const auto solid =
        smz::Colliders::build_chunks(edited.grid(), changed.items(), {}, {}, options);
    CHECK_EQ(solid->part_chunks()[0], changed.items()[0]);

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
    const SmzModuleMarker gate[] = {
        {STR("Gate"), STR("door"), SMZ_ROLE_PORT, {0, 0, 3.25f}, {0, 0, 0}, 6, 0, 0}};
    const smz::Bytes marked = must(smz::Module::markers_to_json("cell", 6.5f, 6.5f, gate));
    CHECK_EQ(must(smz::Module::from_json(marked.view())).get()->ports[0].side, SMZ_SIDE_SOUTH);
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
    CHECK(kit.warning().empty());
    CHECK(!kit.gaps().empty() && contains(must(kit.gaps_to_json()), "north"));
    CHECK_EQ(must(kit.fill(layout, "seed")).anchors().size(), 1);
}

void walls_by_name(smz::Grid grid) {
    const auto vertices = [&](smz::Walls walls) {
        return must(smz::Mesh::build(grid, {}, walls)).positions().size();
    };
    const smz::CurveOptions options;
    const smz::Walls kept = smz::Walls::curved();
    const size_t straight = vertices(smz::Walls::straight()), curved = vertices(kept);
    CHECK(straight < curved);
    CHECK(vertices({}) == straight && vertices(nullptr) == straight &&
          vertices(smz::Maybe<SmzCurveOptions>()) == straight);
    CHECK(vertices(options) == curved && vertices(&options) == curved &&
          vertices(smz::Maybe<SmzCurveOptions>(options)) == curved);
}

void cells_as_values(const smz::Layout &maze) {
    const SmzCellRef cell{1, 2, 3};
    CHECK((cell == SmzCellRef{1, 2, 3} && cell != SmzCellRef{0, 2, 3} &&
           cell != SmzCellRef{1, 0, 3} && cell != SmzCellRef{1, 2, 0}));
    CHECK((SmzCoord{1, 2} == SmzCoord{1, 2} && SmzCoord{1, 2} != SmzCoord{0, 2} &&
           SmzCoord{1, 2} != SmzCoord{1, 0}));

    std::unordered_set<SmzCoord, smz::CellHash> reached;
    std::unordered_set<size_t> hashes;
    for (int32_t y = 0; y < maze.height(); y++) {
        for (int32_t x = 0; x < maze.width(); x++) {
            for (const SmzConnection &way : maze.connections(x, y)) {
                CHECK(smz::neighbor(SmzCoord{x, y}, way.direction) == way.to);
                reached.insert(way.to);
            }
            for (int32_t layer = 0; layer < 3; layer++)
                hashes.insert(smz::CellHash()({x, y, layer}));
        }
    }
    CHECK_EQ(reached.size(), 231 + maze.exits().size());
    CHECK_EQ(hashes.size(), 3 * 231);
}

void recipes() {
    smz::Recipe recipe = must(smz::Recipe::create());
    CHECK(!recipe.has("seed") && recipe.get_text("seed").empty() && !smz::Level::generate(recipe));
    CHECK(recipe.set_text("seed", "level-1") && recipe.set_int("width", 21) &&
          recipe.set_json("height", "11") && recipe.set_range("roomSize", 2, 4));
    CHECK(recipe.has("seed") && recipe.get_text("seed") == "level-1" &&
          must(recipe.get_int("height")) == 11 &&
          must(recipe.get_json("width")).view().substr(0, 2) == "21");
    CHECK(must(recipe.get_range("roomSize")).min == 2 &&
          must(recipe.get_range("roomSize")).max == 4);
    CHECK(recipe.reset("roomSize") && must(recipe.get_range("roomSize")).max == 5);
    const smz::Outcome refused = recipe.set_int("brade", 1);
    CHECK(!refused && strstr(refused.message(), "braid"));
    CHECK(contains(must(smz::Recipe::json_schema()), "roomSize"));

    const smz::Level level =
        must(smz::Level::generate(must(smz::Recipe::from_json(must(recipe.to_json()).view()))));
    CHECK(level.fingerprint() == 0xd690e0aaa0e037b4u);
    const SmzEdit edits[] = {{SMZ_EDIT_OPEN, {0, 0, 0}, SMZ_SIDE_NORTH}};
    CHECK(recipe.set_edits(edits).ok());
    const smz::Level edited = must(level.edit(edits));
    CHECK(edited.fingerprint() != level.fingerprint() &&
          edited.fingerprint() == must(smz::Level::generate(recipe)).fingerprint());
    CHECK(!edited.layout() && must(edited.to_layout()).exits().size() == 5);
}

void levels(const smz::Layout &maze) {
    const smz::Level flat = must(smz::Level::from_layout(maze));
    CHECK(!flat.stack() && !flat.composed_maze() && flat.layout().passages().size() == 230);
    CHECK_EQ(must(smz::Geometry::build(flat.layout())).walls().size(), 260);
    CHECK(contains(must(flat.to_svg({}, smz::Walls::curved())), "<svg"));

    const smz::Level tower = must(smz::Level::from_json(
        R"({"seed": "tower", "width": 9, "height": 9, "layers": 2, "rooms": 1})"));
    CHECK(must(tower.goal()) == tower.stack().goal() && tower.rooms()[1].area.layer == 1);
    CHECK(must(smz::Level::from_stack(tower.stack())).fingerprint() == tower.fingerprint());
    CHECK(must(smz::Level::from_json(must(tower.to_json()).view())).fingerprint() ==
          tower.fingerprint());
    const int32_t steps = must(tower.grid().solvability()).path_length();
    CHECK(steps > 0 && steps == must(smz::Solvability::of(tower.stack())).path_length());
}

void levels_of_modules() {
    smz::Recipe recipe =
        must(smz::Recipe::from_json(R"({"seed": "kit", "width": 3, "height": 3})"));
    CHECK(recipe
              .set_kit(must(smz::Kit::from_json(R"({"modules": [{"id": "plain", "rows": ["+"]},
        {"id": "vault", "rows": ["+"], "weight": 0, "anchors": [{"id": "chest", "kind": "loot", "x": 0, "y": 0}]}]})")))
              .ok());
    CHECK(recipe.set_pins({{STR("vault"), {2, 1, 0}, 0, 0, 0}}).ok());
    const smz::Level level = must(smz::Level::generate(recipe));
    CHECK(level.text(level.modules()[5].id) == "vault" && level.anchors().size() == 1 &&
          level.text(level.anchors()[0].kind) == "loot");
    CHECK_EQ(level.composed_maze().placements().size(), 9);
    CHECK(level.ports().size() == 36 && level.port_scene(SMZ_PORT_SEALED).empty());
    const smz::Coverage coverage = must(recipe.coverage());
    CHECK(contains(coverage.reason, "Every seed") && coverage.fills == SMZ_FILLS_ALWAYS);
    CHECK(contains(must(recipe.coverage_to_json()), R"("fills":"always")"));
    CHECK(must(smz::Level::from_composed_maze(level.composed_maze())).fingerprint() ==
          level.fingerprint());
}

void shapes_and_room_graphs() {
    smz::Recipe recipe =
        must(smz::Recipe::from_json(R"({"seed": "a", "layers": 2, "connectors": 1})"));
    SmzFixedRoom lair = smz::fixed_room("lair", 2, 2);
    lair.given = SMZ_FIXED_ROOM_LAYER;
    lair.corner.layer = 1;
    lair.doors = {1, 1};
    CHECK(recipe.set_text("mask", "#....\n.....\n.....\n.....") && recipe.set_fixed_rooms({lair}) &&
          recipe.set_stairs({{1, 3, 0}}));
    const auto goal_json = [&](const smz::Endpoint &goal) {
        CHECK(recipe.set_endpoint("goal", goal).ok());
        return must(recipe.get_json("goal"));
    };
    CHECK(contains(goal_json(smz::Endpoint::within_steps(3, 8)), "[3,8]"));
    CHECK(contains(goal_json(smz::Endpoint::at_exit(SMZ_SIDE_WEST)), "west"));
    CHECK(contains(goal_json(smz::Endpoint::in_room("lair")), "lair"));
    CHECK(recipe.set_endpoint("start", smz::Endpoint::at_cell({4, 0, 0})).ok());
    const smz::Level level = must(smz::Level::generate(recipe));
    CHECK((level.grid().start() == SmzCellRef{4, 0, 0} &&
           level.grid().connectors()[0].from == SmzCellRef{1, 3, 0}));

    const smz::RoomGraph graph = must(smz::RoomGraph::build(level));
    CHECK(graph.regions().size() == 3 && graph.regions()[0].layer == 1);
    CHECK(graph.doorways().size() == 1 && graph.links().size() == 2);
    CHECK(graph.cell_regions()[0] == SMZ_ROOM_GRAPH_NONE && graph.cell_regions()[4] == 1);
    CHECK(graph.depths()[4] == 0 && graph.figures().loops == 0);
    CHECK_EQ(graph.figures().solution_length, must(level.grid().figures()).solution_length);
    CHECK(contains(must(graph.to_json()), "doorways"));
}

void rasters() {
    const std::vector<uint8_t> tiles{0, 0, 0, 1, 1, 0};
    const SmzCellRef start{0, 0, 0}, goal{2, 1, 0};
    const smz::Level level =
        must(smz::Level::from_raster(SMZ_RASTER_TILES, 3, 2, tiles, start, {goal}));
    CHECK(level.grid().start() == start && must(level.goal()) == goal);
    const std::vector<uint8_t> thin = must(level.grid().to_raster(SMZ_RASTER_THIN_WALLS));
    const smz::Level read = must(smz::Level::from_raster(SMZ_RASTER_THIN_WALLS, 7, 5, thin));
    CHECK(must(read.grid().to_raster(SMZ_RASTER_TILES)) == tiles);
    const auto refused = level.grid().to_raster(SMZ_RASTER_TILES, 1);
    CHECK(!refused && refused->empty());
}

void flights_and_hollow_rock() {
    const smz::Level level = must(smz::Level::from_json(R"({"seed": "a", "width": 7, "height": 7,
        "layers": 2, "connectors": 1, "stairLength": 2, "sparseness": 500})"));
    smz::Config config;
    config.cell_size = 2;
    config.wall_height = 3;
    smz::MeshOptions options;
    options.walker_radius = 0.4f;
    CHECK(level.grid().check_stairs(config, options).ok());
    CHECK(must(smz::NavMesh::build(level.grid(), config)).links().empty());

    const auto glb = [&](uint32_t hollow_rock, uint32_t floor_margin) {
        config.hollow_rock = hollow_rock;
        options.floor_margin = floor_margin;
        const smz::Mesh mesh = must(smz::Mesh::build(level.grid(), config, {}, options));
        return std::string(must(mesh.to_glb()).view());
    };
    const std::string own = glb(SMZ_CHOICE_DEFAULT, SMZ_CHOICE_DEFAULT);
    CHECK(own == glb(SMZ_CHOICE_ON, SMZ_CHOICE_OFF) && own != glb(SMZ_CHOICE_OFF, SMZ_CHOICE_OFF));
    CHECK(glb(SMZ_CHOICE_OFF, SMZ_CHOICE_OFF) != glb(SMZ_CHOICE_OFF, SMZ_CHOICE_ON));
}

void locks_and_checks() {
    smz::Recipe recipe =
        must(smz::Recipe::from_json(R"({"seed": "k", "width": 11, "height": 11, "locks": 2})"));
    const smz::Level level = must(smz::Level::generate(recipe));
    const smz::Grid grid = level.grid();
    REQUIRE(grid.doors().size() == 2 && grid.keys().size() == 2);
    const SmzDoor lock = grid.doors()[1];
    CHECK(must(grid.door_at(lock.cell, lock.side)) == 1u);
    CHECK(!must(grid.door_at({-1, -1, 0}, lock.side)) && !grid.door_at(lock.cell, 3).ok());
    CHECK(must(grid.try_door(1, lock.cell, grid.keys())).opens);
    CHECK(!must(grid.try_door(1, lock.cell)).opens);
    CHECK_EQ(grid.index_of({grid.width() - 1, grid.height() - 1, 0}), grid.cells().size() - 1);
    const smz::Zones zones = must(smz::Zones::find(grid));
    CHECK(zones.count() == 3 && zones.cells().size() == grid.cells().size());

    const smz::Check report = must(grid.check_for_traps());
    CHECK(report.verdict() == SMZ_VERDICT_SAFE && !report.trap());
    CHECK(report.unreachable_cells().empty() && report.cells_beyond_goal() == 0);
    CHECK(must(report.to_json()).view().find(R"("trap":null)") != std::string_view::npos);
    const smz::Walkthrough walk = must(smz::Walkthrough::find(grid));
    CHECK(walk.events().size() == 4 && walk.lock_order().size() == 2);
    CHECK(walk.cells().front() == grid.start() && walk.cells().back() == must(level.goal()));
    CHECK(walk.backtracking() > 0 && walk.backtracking() < walk.cells().size());

    smz::SeedSearch search;
    search.backtracking.min = 30;
    const smz::SeedMatches found = must(smz::SeedMatches::find_for_recipe(recipe, "k", search));
    CHECK(found.items().size() == 1 && found.walkthrough_figures()[0].backtracking >= 30);
}

void scenes() {
    const smz::Level level =
        must(smz::Level::from_stack(must(smz::Stack::generate(5, 5, 2, "tower"))));
    const smz::Grid grid = level.grid();
    smz::Config config;
    config.cell_size = 7;
    smz::MeshOptions mesh_options;
    mesh_options.ceilings = 1;
    smz::NavMeshOptions agent;
    agent.agent_radius = 0.25f;
    const smz::Walls walls = smz::Walls::curved();
    smz::Scene built =
        must(smz::Scene::build(level, SMZ_SCENE_ALL, config, walls, mesh_options, agent));
    const smz::MeshView mesh = built.mesh();
    const smz::Scene scene = std::move(built);
    CHECK(must(mesh.to_glb()).view() ==
          must(must(smz::Mesh::build(grid, config, walls, mesh_options)).to_glb()).view());
    CHECK_EQ(scene.colliders().indices().size(),
             must(smz::Colliders::build(grid, config, walls, mesh_options)).indices().size());
    CHECK(scene.nav_mesh().vertices()[0].x ==
          must(smz::NavMesh::build(grid, config, walls, agent)).vertices()[0].x);
    CHECK(scene.markers(SMZ_MARKER_GOAL)[0].cell == must(level.goal()));
    CHECK(scene.port_places().empty() && !scene.nearest_port_place(0, SmzVec3{0, 0, 0}));

    const smz::Scene bare = must(smz::Scene::build(level, SMZ_SCENE_COLLIDERS));
    CHECK(bare.colliders() && !bare.mesh() && bare.mesh().indices().empty() && !bare.nav_mesh());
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
    walls_by_name(maze.grid());
    cells_as_values(maze);
    recipes();
    levels(maze);
    levels_of_modules();
    shapes_and_room_graphs();
    rasters();
    flights_and_hollow_rock();
    locks_and_checks();
    scenes();
    return check_summary();
}
