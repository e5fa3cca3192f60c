// From a seed to vertex buffers and a path, as an engine would do it.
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

int fail(const smz::Outcome &outcome) {
    std::fprintf(stderr, "%s\n", outcome.message());
    return 1;
}

} // namespace

int main() {
    const auto tower = smz::Stack::generate(15, 15, 2, "tower");
    if (!tower) return fail(tower);

    smz::Config config;
    config.frame = SMZ_FRAME_UNITY;
    const auto mesh = smz::Mesh::build(tower->grid(), config, smz::CurveOptions());
    if (!mesh) return fail(mesh);

    std::vector<Vertex> vertices;
    vertices.reserve(mesh->positions().size());
    for (size_t i = 0; i < mesh->positions().size(); i++) {
        vertices.push_back({mesh->positions()[i], mesh->normals()[i], mesh->uvs()[i]});
    }
    for (const SmzSurface &surface : mesh->surfaces()) {
        upload(surface, {&vertices[surface.first_vertex], surface.vertex_count},
               mesh->indices().subspan(surface.first_index, surface.index_count));
    }

    const auto path = smz::Path::find(tower->grid(), tower->entry(), tower->goal());
    if (!path) return fail(path);
    for (const SmzCellRef &cell : path->cells()) {
        const SmzVec3 waypoint = *tower->grid().cell_to_world(cell, config);
        std::printf("walk to %g, %g, %g\n", waypoint.x, waypoint.y, waypoint.z);
    }
}
