// From a recipe to vertex buffers and a walk to the goal, as an engine would do it.
#include <seeded_maze.hpp>

#include <cstdio>
#include <vector>

namespace {

struct Vertex {
    SmzVec3 position;
    SmzVec3 normal;
    SmzUv uv;
};

// Stands for the engine's own call, which would choose a material by the surface's kind.
void upload(const SmzSurface &surface, smz::Span<Vertex> vertices, smz::Span<uint32_t> indices) {
    std::printf("layer %d, surface kind %u: %zu vertices, %zu triangles\n", surface.layer,
                surface.kind, vertices.size(), indices.size() / 3);
}

void upload(smz::MeshView mesh) {
    std::vector<Vertex> vertices;
    vertices.reserve(mesh.positions().size());
    for (size_t i = 0; i < mesh.positions().size(); i++) {
        vertices.push_back({mesh.positions()[i], mesh.normals()[i], mesh.uvs()[i]});
    }
    for (const SmzSurface &surface : mesh.surfaces()) {
        upload(surface, {&vertices[surface.first_vertex], surface.vertex_count},
               mesh.indices().subspan(surface.first_index, surface.index_count));
    }
}

int fail(const smz::Outcome &outcome) {
    std::fprintf(stderr, "%s\n", outcome.message());
    return 1;
}

} // namespace

int main() {
    const auto tower =
        smz::Level::from_json(R"({"seed": "tower", "width": 15, "height": 15, "layers": 2})");
    if (!tower) return fail(tower);

    smz::Config config;
    config.frame = SMZ_FRAME_UNITY;
    const auto scene = smz::Scene::build(*tower, SMZ_SCENE_ALL, config, smz::Walls::curved());
    if (!scene) return fail(scene);
    upload(scene->mesh());

    const auto path = smz::Path::find_solution(tower->grid());
    if (!path) return fail(path);
    // Not the cells' centres: a stair's column or a hole may be there.
    const auto waypoints = smz::Waypoints::find(tower->grid(), path->cells(), config);
    if (!waypoints) return fail(waypoints);
    for (const SmzVec3 &point : waypoints->points()) {
        std::printf("walk to %g, %g, %g\n", point.x, point.y, point.z);
    }
}
