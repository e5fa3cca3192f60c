// Sweeps a character along waypoints, against the colliders alone: nothing may be in its way, and
// there must be ground under its feet.
#include <seeded_maze.hpp>

#include "check.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace {

using Vec = SmzVec3;
Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec operator*(Vec a, float k) { return {a.x * k, a.y * k, a.z * k}; }
float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
float length(Vec a) { return std::sqrt(dot(a, a)); }
Vec cross(Vec a, Vec b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

float distance_to_box(Vec point, const SmzBox &box) {
    const Vec away = point - box.center;
    const auto beyond = [](float offset, float size) {
        return std::max(std::abs(offset) - size / 2, 0.0f);
    };
    return length(
        {beyond(away.x, box.size.x), beyond(away.y, box.size.y), beyond(away.z, box.size.z)});
}

float distance_to_triangle(Vec point, const Vec (&corners)[3]) {
    const Vec normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool is_over_face = length(normal) > 1e-9f;
    float to_edges = INFINITY;
    for (int i = 0; i < 3; i++) {
        const Vec edge = corners[(i + 1) % 3] - corners[i], away = point - corners[i];
        const float share = std::clamp(dot(away, edge) / (dot(edge, edge) + 1e-12f), 0.0f, 1.0f);
        to_edges = std::min(to_edges, length(away - edge * share));
        is_over_face &= dot(cross(edge, away), normal) >= 0;
    }
    return is_over_face ? std::abs(dot(point - corners[0], normal)) / length(normal) : to_edges;
}

// A box, or a triangle with a box round it.
struct Shape {
    SmzBox box;
    bool is_triangle;
    Vec corners[3];
};

std::vector<Shape> shapes_of(smz::CollidersView colliders) {
    std::vector<Shape> shapes;
    for (const SmzBox &box : colliders.boxes())
        shapes.push_back({box, false, {}});
    for (const SmzColliderPart &part : colliders.parts()) {
        const auto corner = [&](uint32_t i) {
            return colliders
                .positions()[part.first_vertex + colliders.indices()[part.first_index + i]];
        };
        for (uint32_t i = 0; i < part.index_count; i += 3) {
            const Vec a = corner(i), b = corner(i + 1), c = corner(i + 2);
            const Vec low{std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y}),
                          std::min({a.z, b.z, c.z})};
            const Vec high{std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y}),
                           std::max({a.z, b.z, c.z})};
            shapes.push_back({{(low + high) * 0.5f, high - low}, true, {a, b, c}});
        }
    }
    return shapes;
}

bool touches(const std::vector<Shape> &shapes, Vec center, float radius) {
    return std::any_of(shapes.begin(), shapes.end(), [&](const Shape &shape) {
        return distance_to_box(center, shape.box) < radius &&
               (!shape.is_triangle || distance_to_triangle(center, shape.corners) < radius);
    });
}

struct Character {
    float radius, height;
};

bool is_vertical(Vec a, Vec b) { return a.x == b.x && a.z == b.z; }

bool can_walk_segment(const std::vector<Shape> &all, Character who, Vec from, Vec to,
                      bool needs_ground) {
    std::vector<Shape> near;
    const Vec middle = (from + to) * 0.5f + Vec{0, who.height / 2, 0};
    const float reach = (length(to - from) + who.height) / 2 + who.radius;
    for (const Shape &shape : all) {
        if (distance_to_box(middle, shape.box) < reach) near.push_back(shape);
    }
    // On the steepest ramp, a capsule rests with its lowest centre 1.28 radii over its feet.
    const float lowest = 1.3f * who.radius, highest = who.height - who.radius;
    const int steps = 1 + static_cast<int>(length(to - from) / who.radius);
    for (int step = 0; step <= steps; step++) {
        const Vec feet =
            from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps));
        if (needs_ground && !touches(near, feet, 0.01f)) return false;
        for (const float up : {lowest, (lowest + highest) / 2, highest}) {
            if (touches(near, feet + Vec{0, up, 0}, who.radius)) return false;
        }
    }
    return true;
}

bool can_walk(const std::vector<Shape> &shapes, Character who, smz::Span<Vec> line) {
    for (size_t i = 0; i + 1 < line.size(); i++) {
        // Only a fall or a jump, and the step between its top and the hole's edge, are in the air.
        const bool starts_fall = i + 2 < line.size() && is_vertical(line[i + 1], line[i + 2]) &&
                                 line[i + 2].y < line[i + 1].y;
        const bool ends_jump =
            i > 0 && is_vertical(line[i - 1], line[i]) && line[i - 1].y < line[i].y;
        const bool in_air = starts_fall || ends_jump || is_vertical(line[i], line[i + 1]);
        if (!can_walk_segment(shapes, who, line[i], line[i + 1], !in_air)) return false;
    }
    return true;
}

// Spiral stairs, and holes in every cell that can have one.
smz::Level crowded_tower(int seed) {
    smz::Recipe recipe = must(smz::Recipe::create());
    REQUIRE(recipe.set_text("seed", std::to_string(seed)) && recipe.set_int("width", 5) &&
            recipe.set_int("height", 3) && recipe.set_int("layers", 4) &&
            recipe.set_int("connectors", 1 + seed % 6) && recipe.set_int("braid", 300));
    return must(smz::Level::generate(recipe));
}

// Returns how many of the walks would fail if they went by the cells' centres.
int walk_towers(const smz::Config &config, smz::Walls walls, Character who, int seeds) {
    int stuck_by_centers = 0;
    for (int seed = 0; seed < seeds; seed++) {
        const smz::Level level = crowded_tower(seed);
        const smz::Grid grid = level.grid();
        const smz::Scene scene = must(smz::Scene::build(level, SMZ_SCENE_COLLIDERS, config, walls));
        const std::vector<Shape> shapes = shapes_of(scene.colliders());
        const SmzCellRef top = grid.start(), bottom = must(level.goal());
        const SmzCellRef ends[][2] = {{top, bottom},
                                      {bottom, top},
                                      {{0, 0, 1}, {4, 2, 1}},
                                      {grid.connectors()[0].to, {0, 2, 3}}};
        for (const auto &[from, to] : ends) {
            const uint32_t jumps = seed % 5 ? SMZ_JUMPS_ALLOWED : SMZ_JUMPS_FORBIDDEN;
            const smz::Path path = must(smz::Path::find(grid, from, to, jumps));
            const smz::Waypoints waypoints = must(smz::Waypoints::find(grid, path.cells(), config));
            const smz::Span<Vec> line = waypoints.points();
            CHECK(length(line[0] - must(grid.standing_place(from, config))) == 0);
            CHECK(length(line[line.size() - 1] - must(grid.standing_place(to, config))) == 0);
            if (!CHECK(can_walk(shapes, who, line))) {
                fprintf(stderr, "  seed %d, cell size %g, layer %d to %d\n", seed, config.cell_size,
                        from.layer, to.layer);
            }
            std::vector<Vec> centers;
            for (const SmzCellRef &cell : path.cells())
                centers.push_back(must(grid.cell_to_world(cell, config)));
            stuck_by_centers += !can_walk(shapes, who, centers);
        }
    }
    return stuck_by_centers;
}

// Walks down through every floor and back up, and both ways along each flight.
void walk_flights(float cell_size, smz::Walls walls, const std::string &keys) {
    smz::Config config;
    config.cell_size = cell_size;
    config.wall_height = 3;
    smz::MeshOptions options;
    options.ceilings = 1;
    for (int seed = 0; seed < 8; seed++) {
        const smz::Level level = must(smz::Level::from_json(
            R"({"width": 7, "height": 7, "layers": 3, "connectors": 2, "stairLength": 2, "seed": )" +
            std::to_string(seed) + ", " + keys + "}"));
        const smz::Grid grid = level.grid();
        const smz::Colliders colliders = must(smz::Colliders::build(grid, config, walls, options));
        const std::vector<Shape> shapes = shapes_of(colliders);
        const auto walk_both_ways = [&](SmzCellRef top, SmzCellRef bottom) {
            for (const auto &[from, to] : {std::pair{top, bottom}, std::pair{bottom, top}}) {
                const smz::Path path = must(smz::Path::find(grid, from, to, SMZ_JUMPS_ALLOWED));
                const smz::Waypoints line = must(smz::Waypoints::find(grid, path.cells(), config));
                if (!CHECK(can_walk(shapes, {0.4f, 1.8f}, line.points())))
                    fprintf(stderr, "  seed %d, cell size %g, %s\n", seed, cell_size, keys.c_str());
            }
        };
        walk_both_ways(grid.start(), must(level.goal()));
        for (const SmzConnector &connector : grid.connectors())
            walk_both_ways(connector.from, connector.to);
    }
}

} // namespace

int main() {
    smz::Config as_in_level_cpp;
    as_in_level_cpp.frame = SMZ_FRAME_UNITY;
    CHECK(walk_towers(as_in_level_cpp, smz::Walls::curved(), {0.5f, 2}, 24) > 24);

    smz::Config as_in_tutorial_c;
    as_in_tutorial_c.cell_size = 4;
    as_in_tutorial_c.wall_height = 3;
    CHECK(walk_towers(as_in_tutorial_c, smz::Walls::straight(), {0.3f, 1.8f}, 60) > 60);

    walk_flights(2, smz::Walls::straight(), R"("connectorKinds": ["stair"])");
    walk_flights(2, smz::Walls::curved(), R"("connectorKinds": ["stair"], "sparseness": 600)");
    walk_flights(3, smz::Walls::curved(), R"("sparseness": 300, "braid": 300)");
    return check_summary();
}
