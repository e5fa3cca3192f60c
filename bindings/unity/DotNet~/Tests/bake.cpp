// Bakes triangles with Recast as Unity's NavMesh builder is set up, and says whether a path joins
// two points. Standard input holds the voxel size, the agent's radius and height, the two points,
// and then each triangle as "walkable x y z x y z x y z".
#include <recastnavigation/Recast.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <numeric>
#include <vector>

namespace {

using Point = std::array<float, 3>;

// Unity's default agent type, and its default build settings.
constexpr float MAX_SLOPE = 45;
constexpr float STEP_HEIGHT = 0.75F;
constexpr float MIN_REGION_AREA = 2;
constexpr float MAX_EDGE_ERROR = 1.3F;
constexpr int CORNERS = 6;

// Where surfaces merge, Recast keeps the higher area, as Unity lets Not Walkable win.
constexpr unsigned char WALKABLE = 1;
constexpr unsigned char NOT_WALKABLE = RC_WALKABLE_AREA;

struct Input {
    float voxel = 0;
    float radius = 0;
    float height = 0;
    Point start{};
    Point goal{};
    std::vector<float> vertices;
    std::vector<unsigned char> areas;
};

void require(bool succeeded) {
    if (!succeeded) {
        std::cerr << "Recast failed\n";
        std::abort();
    }
}

Input read() {
    Input input;
    std::cin >> input.voxel >> input.radius >> input.height;
    for (Point *point : {&input.start, &input.goal}) {
        std::cin >> (*point)[0] >> (*point)[1] >> (*point)[2];
    }
    for (bool walkable = false; std::cin >> walkable;) {
        input.areas.push_back(walkable ? WALKABLE : NOT_WALKABLE);
        for (int number = 0; number < 9; ++number) {
            std::cin >> input.vertices.emplace_back();
        }
    }
    return input;
}

void rasterize(rcContext &context, Input &input, rcHeightfield &field, int climb) {
    const int count = static_cast<int>(input.areas.size());
    Point low{};
    Point high{};
    rcCalcBounds(input.vertices.data(), 3 * count, low.data(), high.data());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        low[axis] = std::floor((low[axis] - 1) / input.voxel) * input.voxel;
        high[axis] += 1;
    }
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), input.voxel, &width, &depth);
    require(rcCreateHeightfield(&context, field, width, depth, low.data(), high.data(), input.voxel,
                                input.voxel / 2));
    std::vector<int> indices(3 * input.areas.size());
    std::iota(indices.begin(), indices.end(), 0);
    rcClearUnwalkableTriangles(&context, MAX_SLOPE, input.vertices.data(), 3 * count,
                               indices.data(), count, input.areas.data());
    require(rcRasterizeTriangles(&context, input.vertices.data(), input.areas.data(), count, field,
                                 climb));
    for (int column = 0; column < width * depth; ++column) {
        for (rcSpan *span = field.spans[column]; span != nullptr; span = span->next) {
            if (span->area == NOT_WALKABLE) {
                span->area = RC_NULL_AREA;
            }
        }
    }
}

// The program ends after one bake, and so frees nothing.
const rcPolyMesh &bake(Input &input) {
    rcContext context(false);
    const int climb = static_cast<int>(STEP_HEIGHT / (input.voxel / 2));
    const int height = static_cast<int>(std::ceil(input.height / (input.voxel / 2)));
    const int radius = static_cast<int>(std::ceil(input.radius / input.voxel));
    const int min_region = static_cast<int>(MIN_REGION_AREA / (input.voxel * input.voxel));

    rcHeightfield &field = *rcAllocHeightfield();
    rasterize(context, input, field, climb);
    rcFilterLedgeSpans(&context, height, climb, field);
    rcFilterWalkableLowHeightSpans(&context, height, field);
    rcCompactHeightfield &open = *rcAllocCompactHeightfield();
    require(rcBuildCompactHeightfield(&context, height, climb, field, open));
    require(rcErodeWalkableArea(&context, radius, open));
    require(rcBuildRegionsMonotone(&context, open, 0, min_region, 0));
    rcContourSet &contours = *rcAllocContourSet();
    require(rcBuildContours(&context, open, MAX_EDGE_ERROR, 0, contours));
    rcPolyMesh &mesh = *rcAllocPolyMesh();
    require(rcBuildPolyMesh(&context, contours, CORNERS, mesh));
    return mesh;
}

// A polygon's corners, followed by its neighbours.
const unsigned short *polygon(const rcPolyMesh &mesh, int index) {
    return mesh.polys + (static_cast<std::ptrdiff_t>(index) * 2 * CORNERS);
}

// The polygon with the corner that is nearest to a point, of those at about its height, or -1.
int nearest(const rcPolyMesh &mesh, const Point &point) {
    int best = -1;
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < mesh.npolys; ++index) {
        const unsigned short *corners = polygon(mesh, index);
        for (int at = 0; at < CORNERS && corners[at] != RC_MESH_NULL_IDX; ++at) {
            const unsigned short *vertex = mesh.verts + (std::ptrdiff_t{3} * corners[at]);
            const auto offset = [&](std::size_t axis, float step) {
                return mesh.bmin[axis] + (static_cast<float>(vertex[axis]) * step) - point[axis];
            };
            const float distance = std::hypot(offset(0, mesh.cs), offset(2, mesh.cs));
            if (std::abs(offset(1, mesh.ch)) < STEP_HEIGHT && distance < least) {
                least = distance;
                best = index;
            }
        }
    }
    return best;
}

bool joins(const rcPolyMesh &mesh, int start, int goal) {
    std::vector<bool> seen(static_cast<std::size_t>(mesh.npolys));
    std::vector<int> pending{start};
    while (!pending.empty() && pending.back() != goal) {
        const unsigned short *neighbours = polygon(mesh, pending.back()) + CORNERS;
        pending.pop_back();
        for (int at = 0; at < CORNERS; ++at) {
            if (neighbours[at] < mesh.npolys && !seen[neighbours[at]]) {
                seen[neighbours[at]] = true;
                pending.push_back(neighbours[at]);
            }
        }
    }
    return !pending.empty();
}

} // namespace

int main() {
    Input input = read();
    const rcPolyMesh &mesh = bake(input);
    const int start = nearest(mesh, input.start);
    const bool joined = start >= 0 && joins(mesh, start, nearest(mesh, input.goal));
    std::cout << (joined ? "joined" : "cut");
}
