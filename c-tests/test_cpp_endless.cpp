// Endless levels, through the C++ header. `stream` is shown in docs/endless.md.
#include <seeded_maze.hpp>

#include "check.h"

#include <map>
#include <utility>

namespace {

std::map<std::pair<int32_t, int32_t>, uint64_t> shown;

void show(SmzCoord chunk, const smz::Level &level, const smz::Scene &) {
    shown[{chunk.x, chunk.y}] = level.fingerprint();
}

void hide(SmzCoord chunk) { CHECK(shown.erase({chunk.x, chunk.y}) == 1); }

// Once a frame. The streamer is smz::Streamer::create(32, 40).
bool stream(const smz::Endless &endless, smz::Streamer &streamer, SmzCoord player) {
    if (const auto gone = *streamer.next_to_drop(player)) hide(*gone);
    const auto next = *streamer.next_to_load(player);
    if (!next) return false;
    const auto level = endless.chunk(*next, 32);
    if (!level) return false;
    const auto scene = smz::Scene::build(*level);
    if (scene) show(*next, *level, *scene);
    return true;
}

} // namespace

int main() {
    const auto recipe = smz::Recipe::from_json(R"({"seed": "deep"})");
    const auto endless = smz::Endless::create(*recipe);
    auto streamer = smz::Streamer::create(32, 40);
    REQUIRE(endless && streamer);
    for (const SmzCoord player : {SmzCoord{16, 16}, SmzCoord{2000000016, 16}}) {
        while (stream(*endless, *streamer, player)) {
        }
        CHECK(shown.size() == 9);
    }
    CHECK(streamer->forget({62500000, 0}) && stream(*endless, *streamer, {2000000016, 16}));

    const SmzEdit fill = {SMZ_EDIT_FILL, {-5, 7, 0}, 0};
    const auto edited = endless->edit({fill});
    REQUIRE(edited);
    const auto window = edited->window({-5, 7}, 2, 2);
    REQUIRE(window);
    CHECK(window->grid().cells()[0].flags & SMZ_CELL_SOLID);
    CHECK(window->grid().window().value_or(SmzWindow{}).x == -5);
    return check_summary();
}
