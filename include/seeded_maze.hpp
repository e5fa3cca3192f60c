// seeded-maze for C++17: owning, move-only types and range views over the C interface.
// SPDX-License-Identifier: MIT
//
// `smz_noun_verb` is `smz::Noun::verb` here, with its optional arguments last, and seeded_maze.h
// documents it. A call that can fail returns a `Result`, so exceptions and RTTI may be off. A
// `Span`, a `Grid` or any `...View` is valid for as long as the object that lent it, even if that
// object is moved.
//
// Types come before their users, so start reading at "Recipes, levels and scenes".
#ifndef SEEDED_MAZE_HPP
#define SEEDED_MAZE_HPP

#include "seeded_maze.h"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace smz {

// ---- Arguments and results ----------------------------------------------------------------------

/// A view of an array. Any contiguous container converts to it.
template <class T> class Span {
public:
    constexpr Span() = default;
    constexpr Span(const T *data, std::size_t size) : data_(data), size_(size) {}
    /// For an argument such as `{cell}`. The list lasts only until the call returns.
    constexpr Span(std::initializer_list<T> items) : Span(items.begin(), items.size()) {}
    // Exactly `T`: an array of a derived type has another stride.
    template <class Container,
              class = std::enable_if_t<std::is_same_v<
                  decltype(std::data(std::declval<const Container &>())), const T *>>>
    constexpr Span(const Container &items) : Span(std::data(items), std::size(items)) {}

    constexpr const T *data() const { return data_; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const T *begin() const { return data_; }
    constexpr const T *end() const { return data_ + size_; }
    constexpr const T &operator[](std::size_t index) const { return data_[index]; }
    constexpr const T &front() const { return data_[0]; }
    constexpr const T &back() const { return data_[size_ - 1]; }
    constexpr Span subspan(std::size_t first, std::size_t count) const {
        return {data_ + first, count};
    }

private:
    const T *data_ = nullptr;
    std::size_t size_ = 0;
};

/// Whether a call succeeded, and if not, why.
class [[nodiscard]] Outcome {
public:
    explicit Outcome(const SmzError &error) : error_(error) {}

    bool ok() const { return error_.status == SMZ_OK; }
    explicit operator bool() const { return ok(); }
    /// `SMZ_OK` or an `SMZ_ERROR_`.
    int32_t status() const { return error_.status; }
    /// Names the value at fault. It is empty after a success.
    const char *message() const { return error_.message; }

private:
    SmzError error_;
};

namespace detail {

/// Values that say yes or no themselves, for which `if (result)` would be misread.
template <class T>
inline constexpr bool is_answer =
    std::is_same_v<T, bool> || std::is_same_v<T, SmzHit> || std::is_same_v<T, SmzDoorTry>;
template <class T> inline constexpr bool is_answer<std::optional<T>> = true;

} // namespace detail

/// A status and a value. After a failure the value is empty or zero, and safe to use.
template <class T> class [[nodiscard]] Result : public Outcome {
public:
    Result(T value, const SmzError &error) : Outcome(error), value_(std::move(value)) {}

    explicit operator bool() const {
        static_assert(!detail::is_answer<T>,
                      "ambiguous: use ok() for success, or * for the answer");
        return ok();
    }

    T &operator*() & { return value_; }
    const T &operator*() const & { return value_; }
    T operator*() && { return std::move(value_); }
    T *operator->() & { return &value_; }
    const T *operator->() const & { return &value_; }
    /// Whatever a temporary lent would dangle.
    void operator->() && = delete;

private:
    T value_;
};

/// An argument that may be left out with `{}`: options, for their defaults.
template <class T> class Maybe {
public:
    Maybe() = default;
    Maybe(const T &value) : pointer_(&value) {}
    Maybe(const T *pointer) : pointer_(pointer) {}
    operator const T *() const { return pointer_; }

private:
    const T *pointer_ = nullptr;
};

namespace detail {

template <class Raw, void (*Init)(Raw *, std::size_t)> struct Options : Raw {
    Options() : Raw() { Init(this, sizeof(Raw)); }
};

template <class T> class View {
public:
    using Raw = T;

    View() = default;
    explicit View(const T *raw) : raw_(raw) {}

    /// The handle, for calls to the C interface.
    const T *get() const { return raw_; }
    explicit operator bool() const { return raw_ != nullptr; }

protected:
    const T *raw_ = nullptr;
};

template <class Raw, void (*Free)(Raw *), class Base = View<Raw>> class Owner : public Base {
public:
    Owner() = default;
    /// Takes over a handle from the C interface.
    explicit Owner(Raw *raw) : Base(raw) {}
    Owner(const Owner &) = delete;
    Owner(Owner &&other) noexcept : Base(other.release()) {}
    Owner &operator=(const Owner &) = delete;
    Owner &operator=(Owner &&other) noexcept {
        Raw *const taken = other.release();
        Free(release());
        this->raw_ = taken;
        return *this;
    }
    ~Owner() { Free(release()); }

    /// Gives up the handle, which the caller must then free.
    [[nodiscard]] Raw *release() { return const_cast<Raw *>(std::exchange(this->raw_, nullptr)); }

protected:
    Raw *writable() { return const_cast<Raw *>(this->raw_); }
};

template <class Function, class... Arguments>
Outcome run(Function function, Arguments... arguments) {
    SmzError error;
    function(arguments..., &error);
    return Outcome(error);
}

/// Calls a function whose last parameters are `Out *out` and the error.
template <class T, class Out = T, class Function, class... Arguments>
Result<T> ask(Function function, Arguments... arguments) {
    Out out{};
    SmzError error;
    function(arguments..., &out, &error);
    return {T(out), error};
}

/// The same, for an answer that `convert` turns into a value or none.
template <class Out, class Convert, class Function, class... Arguments>
auto ask_optional(Convert convert, Function function, Arguments... arguments) {
    Out out{};
    SmzError error;
    const bool ok = function(arguments..., &out, &error) == SMZ_OK;
    return Result<decltype(convert(out))>(ok ? convert(out) : std::nullopt, error);
}

template <class T, class Function, class... Arguments>
Result<T> make(Function function, Arguments... arguments) {
    return ask<T, typename T::Raw *>(function, arguments...);
}

template <class T, class Raw> T read(void (*function)(const Raw *, T *), const Raw *raw) {
    T out{};
    function(raw, &out);
    return out;
}

template <class Function, class... Arguments> auto lend(Function function, Arguments... arguments) {
    std::size_t count = 0;
    const auto *items = function(arguments..., &count);
    return Span<std::decay_t<decltype(*items)>>(items, count);
}

template <class Function, class... Arguments>
std::string_view text(Function function, Arguments... arguments) {
    const Span<char> bytes = lend(function, arguments...);
    return {bytes.data(), bytes.size()};
}

template <class T, class Function, class... Arguments>
std::vector<T> copy(Function function, Arguments... arguments) {
    std::vector<T> items(function(arguments..., nullptr, 0));
    function(arguments..., items.data(), items.size());
    return items;
}

template <class Allocator>
using String = std::basic_string<char, std::char_traits<char>, Allocator>;

/// A cell or a coordinate as an operand. It takes a conversion to make one, so a program's own
/// operators are always the better match.
template <class T> struct Operand {
    constexpr Operand(const T &operand) : value(operand) {}
    T value;
};

} // namespace detail

// ---- Cells and options --------------------------------------------------------------------------

/// The cell beyond one `SMZ_SIDE_`, whether or not a wall is between them. It may be off the grid.
constexpr SmzCoord neighbor(SmzCoord cell, uint32_t side) {
    return {cell.x + (side == SMZ_SIDE_EAST) - (side == SMZ_SIDE_WEST),
            cell.y + (side == SMZ_SIDE_SOUTH) - (side == SMZ_SIDE_NORTH)};
}
constexpr SmzCellRef neighbor(SmzCellRef cell, uint32_t side) {
    const SmzCoord next = neighbor(SmzCoord{cell.x, cell.y}, side);
    return {next.x, next.y, cell.layer};
}

/// For `std::unordered_set<SmzCellRef, smz::CellHash>`. `std::hash` is left for programs to define.
struct CellHash {
    constexpr std::size_t operator()(const SmzCellRef &cell) const noexcept {
        uint64_t bits = 0;
        for (const int32_t part : {cell.layer, cell.y, cell.x})
            bits = (bits + static_cast<uint32_t>(part)) * 0x9e3779b97f4a7c15u;
        return static_cast<std::size_t>(bits ^ (bits >> 32));
    }
    constexpr std::size_t operator()(const SmzCoord &cell) const noexcept {
        return (*this)(SmzCellRef{cell.x, cell.y, 0});
    }
};

// Option structs, which start out with their defaults.
using Config = detail::Options<SmzConfig, smz_config_init>;
using LayoutOptions = detail::Options<SmzLayoutOptions, smz_layout_options_init>;
using StackOptions = detail::Options<SmzStackOptions, smz_stack_options_init>;
using Route = detail::Options<SmzRoute, smz_route_init>;
using FieldOptions = detail::Options<SmzFieldOptions, smz_field_options_init>;
using ViewOptions = detail::Options<SmzViewOptions, smz_view_options_init>;
using SeedSearch = detail::Options<SmzSeedSearch, smz_seed_search_init>;
using LightmapOptions = detail::Options<SmzLightmapOptions, smz_lightmap_options_init>;
using MeshOptions = detail::Options<SmzMeshOptions, smz_mesh_options_init>;
using NavMeshOptions = detail::Options<SmzNavMeshOptions, smz_nav_mesh_options_init>;
using PathOptions = detail::Options<SmzPathOptions, smz_path_options_init>;
using TileOptions = detail::Options<SmzTileOptions, smz_tile_options_init>;
using ScatterOptions = detail::Options<SmzScatterOptions, smz_scatter_options_init>;
using MountOptions = detail::Options<SmzMountOptions, smz_mount_options_init>;
using TextOptions = detail::Options<SmzTextOptions, smz_text_options_init>;
using SvgOptions = detail::Options<SmzSvgOptions, smz_svg_options_init>;

struct CurveOptions : detail::Options<SmzCurveOptions, smz_curve_options_init> {
    Outcome set_wobble(float amplitude, float wavelength, std::string_view seed) {
        return detail::run(smz_curve_options_set_wobble, this, amplitude, wavelength, seed.data(),
                           seed.size());
    }
};

/// The shape of the walls in a mesh, a collider or a picture. `{}` is straight, and curve options
/// convert to it. `Curves::build`, whose `{}` is smoothed, does not take one.
class Walls {
public:
    static Walls straight() { return {}; }
    static Walls curved(const SmzCurveOptions &options = CurveOptions()) { return options; }

    Walls() = default;
    Walls(const SmzCurveOptions &options) : options_(options), is_curved_(true) {}
    Walls(const SmzCurveOptions *options) : Walls(options ? Walls(*options) : Walls()) {}
    Walls(Maybe<SmzCurveOptions> options) : Walls(static_cast<const SmzCurveOptions *>(options)) {}
    operator const SmzCurveOptions *() const { return is_curved_ ? &options_ : nullptr; }

private:
    SmzCurveOptions options_{};
    bool is_curved_ = false;
};

/// A kit's entry, with the default rules.
inline SmzKitModule kit_module(const SmzModule &module) {
    SmzKitModule entry;
    smz_kit_module_init(&entry);
    entry.module = module;
    return entry;
}

// ---- Grids, layouts and stacks ------------------------------------------------------------------

/// JSON, a drawing, a picture or a saved state.
class Bytes : public detail::Owner<SmzBytes, smz_bytes_free> {
public:
    using Owner::Owner;

    std::string_view view() const { return detail::text(smz_bytes_data, raw_); }
    const char *c_str() const { return raw_ ? smz_bytes_data(raw_, nullptr) : ""; }
};

class Check;
class Recipe;
class Solvability;

/// Obstacles that are only read: an `Obstacles`, or `{}` for none.
class ObstaclesView : public detail::View<SmzObstacles> {
public:
    using View::View;

    bool is_door_shut(std::size_t door) const {
        return smz_obstacles_is_door_shut(raw_, door) != 0;
    }
    bool is_cell_blocked(const SmzCellRef &cell) const {
        return smz_obstacles_is_cell_blocked(raw_, &cell) != 0;
    }
    bool is_opening_blocked(const SmzCellRef &cell, uint32_t side) const {
        return smz_obstacles_is_opening_blocked(raw_, &cell, side) != 0;
    }
};

/// Cells, walls and connectors, lent by a level, a layout, a stack or a composed maze.
class Grid : public detail::View<SmzGrid> {
public:
    using View::View;

    int32_t width() const { return smz_grid_width(raw_); }
    int32_t height() const { return smz_grid_height(raw_); }
    int32_t layer_count() const { return smz_grid_layer_count(raw_); }
    Span<SmzCell> cells() const { return detail::lend(smz_grid_cells, raw_); }
    /// Where a cell of this grid is in `cells()`, and in every other array that has one for each.
    std::size_t index_of(const SmzCellRef &cell) const {
        const int32_t index = (cell.layer * height() + cell.y) * width() + cell.x;
        return static_cast<std::size_t>(index);
    }
    Span<SmzConnector> connectors() const { return detail::lend(smz_grid_connectors, raw_); }
    std::vector<SmzStairwell> stairwells() const {
        return detail::copy<SmzStairwell>(smz_grid_copy_stairwells, raw_);
    }
    std::optional<SmzWindow> window() const {
        SmzWindow place{};
        return smz_grid_window(raw_, &place) != 0 ? std::optional(place) : std::nullopt;
    }
    Span<SmzDoor> doors() const { return detail::lend(smz_grid_doors, raw_); }
    Span<SmzDoorKey> keys() const { return detail::lend(smz_grid_keys, raw_); }
    SmzCellRef start() const { return detail::read(smz_grid_start, raw_); }
    Span<SmzCellRef> goals() const { return detail::lend(smz_grid_goals, raw_); }

    Result<SmzVec3> cell_to_world(const SmzCellRef &cell, Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzVec3>(smz_grid_cell_to_world, raw_, config, &cell);
    }
    Result<SmzCellRef> world_to_cell(const SmzVec3 &position, Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzCellRef>(smz_grid_world_to_cell, raw_, config, &position);
    }
    Result<bool> line_of_sight(const SmzVec3 &from, const SmzVec3 &to,
                               Maybe<SmzConfig> config = {}) const {
        return detail::ask<bool, uint32_t>(smz_grid_line_of_sight, raw_, config, &from, &to);
    }
    Result<bool> line_of_sight_with(const SmzVec3 &from, const SmzVec3 &to, ObstaclesView obstacles,
                                    Maybe<SmzConfig> config = {}) const {
        return detail::ask<bool, uint32_t>(smz_grid_line_of_sight_with, raw_, config, &from, &to,
                                           obstacles.get());
    }
    Result<SmzFarthest> farthest_cell(const SmzCellRef &from,
                                      uint32_t jumps = SMZ_JUMPS_ALLOWED) const {
        return detail::ask<SmzFarthest>(smz_grid_farthest_cell, raw_, &from, jumps);
    }
    Result<std::optional<std::size_t>> door_at(const SmzCellRef &cell, uint32_t side) const {
        const auto found = [](int32_t door) {
            return door < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(door));
        };
        return detail::ask_optional<int32_t>(found, smz_grid_door_at, raw_, &cell, side);
    }
    Result<SmzDoorTry> try_door(std::size_t door, const SmzCellRef &from,
                                Span<SmzDoorKey> held = {}) const {
        return detail::ask<SmzDoorTry>(smz_grid_try_door, raw_, door, &from, held.data(),
                                       held.size());
    }
    /// Not `check`, which is a macro in Unreal Engine.
    Result<Check> check_for_traps(Maybe<SmzRoute> route = {}) const;
    Result<Solvability> solvability() const;
    Result<SmzFigures> figures(Maybe<SmzRoute> route = {}) const {
        return detail::ask<SmzFigures>(smz_grid_figures, raw_, route);
    }
    Result<SmzVec3> standing_place(const SmzCellRef &cell, Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzVec3>(smz_grid_standing_place, raw_, config, &cell);
    }
    Result<SmzDoorPlace> door_place(std::size_t door, Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzDoorPlace>(smz_grid_door_place, raw_, config, door);
    }
    Result<SmzStairSize> stair_size(Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzStairSize>(smz_grid_stair_size, raw_, config);
    }
    Outcome check_stairs(Maybe<SmzConfig> config = {}, Maybe<SmzMeshOptions> options = {}) const {
        return detail::run(smz_grid_check_stairs, raw_, config, options);
    }
    Result<uint32_t> chunk_count(Maybe<SmzMeshOptions> options = {}) const {
        return detail::ask<uint32_t>(smz_grid_chunk_count, raw_, options);
    }
    Result<uint32_t> cell_to_chunk(const SmzCellRef &cell,
                                   Maybe<SmzMeshOptions> options = {}) const {
        return detail::ask<uint32_t>(smz_grid_cell_to_chunk, raw_, options, &cell);
    }
    Result<std::vector<uint8_t>> to_raster(uint32_t kind, int32_t layer = 0) const {
        const auto bytes = [kind](int32_t cells) {
            return static_cast<std::size_t>(kind == SMZ_RASTER_THIN_WALLS ? 2 * cells + 1 : cells);
        };
        std::vector<uint8_t> values(bytes(width()) * bytes(height()));
        SmzError error;
        if (smz_grid_to_raster(raw_, kind, layer, values.data(), values.size(), &error) != SMZ_OK)
            values.clear();
        return {std::move(values), error};
    }
    Result<Bytes> to_text(Maybe<SmzRoute> route = {}, Maybe<SmzTextOptions> options = {}) const {
        return detail::make<Bytes>(smz_grid_to_text, raw_, route, options);
    }
    Result<Bytes> to_svg(Maybe<SmzConfig> config = {}, Walls walls = {}, Maybe<SmzRoute> route = {},
                         Maybe<SmzSvgOptions> options = {}) const {
        return detail::make<Bytes>(smz_grid_to_svg, raw_, config, walls, route, options);
    }
    Result<Bytes> to_glb(Maybe<SmzConfig> config = {}, Walls walls = {},
                         Maybe<SmzMeshOptions> options = {}) const {
        return detail::make<Bytes>(smz_grid_to_glb, raw_, config, walls, options);
    }
};

class Layout;

/// A layout that something else owns: a `Layout`, a `Level`, or a `Stack` whose layer it is.
class LayoutView : public detail::View<SmzLayout> {
public:
    using View::View;

    Grid grid() const { return Grid(smz_layout_grid(raw_)); }
    int32_t width() const { return smz_layout_width(raw_); }
    int32_t height() const { return smz_layout_height(raw_); }
    Span<SmzCell> cells() const { return detail::lend(smz_layout_cells, raw_); }
    SmzCoord center() const { return detail::read(smz_layout_center, raw_); }
    Span<SmzCoord> exits() const { return detail::lend(smz_layout_exits, raw_); }
    Span<SmzRoom> rooms() const { return detail::lend(smz_layout_rooms, raw_); }
    uint64_t fingerprint() const { return smz_layout_fingerprint(raw_); }
    std::vector<uint8_t> wall_masks() const {
        return detail::copy<uint8_t>(smz_layout_copy_wall_masks, raw_);
    }
    std::vector<SmzPassage> passages() const {
        return detail::copy<SmzPassage>(smz_layout_copy_passages, raw_);
    }
    std::vector<SmzConnection> connections(int32_t x, int32_t y) const {
        return detail::copy<SmzConnection>(smz_layout_copy_connections, raw_, x, y);
    }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_layout_to_json, raw_); }
    Result<Layout> edit(Span<SmzWallEdit> edits) const;
};

/// One floor of a maze.
class Layout : public detail::Owner<SmzLayout, smz_layout_free, LayoutView> {
public:
    using Owner::Owner;

    static Result<Layout> generate(int32_t width, int32_t height, std::string_view seed,
                                   Maybe<SmzLayoutOptions> options = {}) {
        return detail::make<Layout>(smz_layout_generate, width, height, seed.data(), seed.size(),
                                    options);
    }
    static Result<Layout> from_wall_masks(int32_t width, int32_t height, Span<uint8_t> masks) {
        return detail::make<Layout>(smz_layout_from_wall_masks, width, height, masks.data(),
                                    masks.size());
    }
    static Result<Layout> from_json(std::string_view json) {
        return detail::make<Layout>(smz_layout_from_json, json.data(), json.size());
    }
};

inline Result<Layout> LayoutView::edit(Span<SmzWallEdit> edits) const {
    return detail::make<Layout>(smz_layout_edit, raw_, edits.data(), edits.size());
}

class Stack;

/// A stack that something else owns: a `Stack` or a `Level`.
class StackView : public detail::View<SmzStack> {
public:
    using View::View;

    Grid grid() const { return Grid(smz_stack_grid(raw_)); }
    int32_t layer_count() const { return smz_stack_layer_count(raw_); }
    LayoutView layer(int32_t layer) const { return LayoutView(smz_stack_layer(raw_, layer)); }
    Span<SmzConnector> connectors() const { return detail::lend(smz_stack_connectors, raw_); }
    SmzCellRef entry() const { return detail::read(smz_stack_entry, raw_); }
    SmzCellRef goal() const { return detail::read(smz_stack_goal, raw_); }
    uint64_t fingerprint() const { return smz_stack_fingerprint(raw_); }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_stack_to_json, raw_); }
    Result<Stack> edit(Span<SmzWallEdit> edits) const;
};

/// A maze of several floors.
class Stack : public detail::Owner<SmzStack, smz_stack_free, StackView> {
public:
    using Owner::Owner;

    static Result<Stack> generate(int32_t width, int32_t height, int32_t layers,
                                  std::string_view seed,
                                  Maybe<SmzLayoutOptions> layout_options = {},
                                  Maybe<SmzStackOptions> options = {}) {
        return detail::make<Stack>(smz_stack_generate, width, height, layers, seed.data(),
                                   seed.size(), layout_options, options);
    }
    static Result<Stack> from_layers(Span<LayoutView> layers, Span<SmzConnector> connectors,
                                     const SmzCellRef &entry, const SmzCellRef &goal) {
        std::vector<const SmzLayout *> handles;
        for (const LayoutView layer : layers)
            handles.push_back(layer.get());
        return detail::make<Stack>(smz_stack_from_layers, handles.data(), handles.size(),
                                   connectors.data(), connectors.size(), &entry, &goal);
    }
    static Result<Stack> from_json(std::string_view json) {
        return detail::make<Stack>(smz_stack_from_json, json.data(), json.size());
    }
};

inline Result<Stack> StackView::edit(Span<SmzWallEdit> edits) const {
    return detail::make<Stack>(smz_stack_edit, raw_, edits.data(), edits.size());
}

// ---- Pathfinding and analysis -------------------------------------------------------------------

/// What can be reached from the start.
class Solvability : public detail::Owner<SmzSolvability, smz_solvability_free> {
public:
    using Owner::Owner;

    static Result<Solvability> of(StackView stack) {
        return detail::make<Solvability>(smz_solvability_check, stack.get());
    }

    bool is_solvable() const { return smz_solvability_is_solvable(raw_) != 0; }
    int32_t path_length() const { return smz_solvability_path_length(raw_); }
    Span<uint32_t> reachable_per_layer() const {
        return detail::lend(smz_solvability_reachable_per_layer, raw_);
    }
    Span<uint32_t> total_per_layer() const {
        return detail::lend(smz_solvability_total_per_layer, raw_);
    }
    Span<uint32_t> unreachable_layers() const {
        return detail::lend(smz_solvability_unreachable_layers, raw_);
    }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_solvability_to_json, raw_); }
};

inline Result<Solvability> Grid::solvability() const {
    return detail::make<Solvability>(smz_grid_solvability, raw_);
}

/// Each cell's zone, numbered as the player opens them.
class Zones : public detail::Owner<SmzZones, smz_zones_free> {
public:
    using Owner::Owner;

    static Result<Zones> find(Grid grid) { return detail::make<Zones>(smz_zones_find, grid.get()); }

    uint32_t count() const { return smz_zones_count(raw_); }
    Span<uint32_t> cells() const { return detail::lend(smz_zones_cells, raw_); }
};

/// Moves that something else owns: a `Walkthrough`, or the `Check` whose trap they lead into.
class WalkthroughView : public detail::View<SmzWalkthrough> {
public:
    using View::View;

    Span<SmzCellRef> cells() const { return detail::lend(smz_walkthrough_cells, raw_); }
    Span<SmzWalkEvent> events() const { return detail::lend(smz_walkthrough_events, raw_); }
    Span<uint32_t> lock_order() const { return detail::lend(smz_walkthrough_lock_order, raw_); }
    uint32_t backtracking() const { return smz_walkthrough_backtracking(raw_); }
};

/// A way to the goal that fetches the keys.
class Walkthrough : public detail::Owner<SmzWalkthrough, smz_walkthrough_free, WalkthroughView> {
public:
    using Owner::Owner;

    static Result<Walkthrough> find(Grid grid, Maybe<SmzRoute> route = {}) {
        return detail::make<Walkthrough>(smz_walkthrough_find, grid.get(), route);
    }
};

/// Whether a level can be finished whatever the player does.
class Check : public detail::Owner<SmzCheck, smz_check_free> {
public:
    using Owner::Owner;

    uint32_t verdict() const { return smz_check_verdict(raw_); }
    /// Empty if none was found.
    WalkthroughView trap() const { return WalkthroughView(smz_check_trap(raw_)); }
    Span<SmzCellRef> unreachable_cells() const {
        return detail::lend(smz_check_unreachable_cells, raw_);
    }
    uint32_t cells_beyond_goal() const { return smz_check_cells_beyond_goal(raw_); }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_check_to_json, raw_); }
};

inline Result<Check> Grid::check_for_traps(Maybe<SmzRoute> route) const {
    return detail::make<Check>(smz_grid_check, raw_, route);
}

/// Pathfinding: the cells along a shortest path.
class Path : public detail::Owner<SmzPath, smz_path_free> {
public:
    using Owner::Owner;

    static Result<Path> find(Grid grid, const SmzCellRef &from, const SmzCellRef &to,
                             uint32_t jumps = SMZ_JUMPS_ALLOWED) {
        return detail::make<Path>(smz_path_find, grid.get(), &from, &to, jumps);
    }
    static Result<Path> find_with(Grid grid, const SmzCellRef &from, const SmzCellRef &to,
                                  ObstaclesView obstacles, uint32_t jumps = SMZ_JUMPS_ALLOWED) {
        return detail::make<Path>(smz_path_find_with, grid.get(), &from, &to, jumps,
                                  obstacles.get());
    }
    static Result<Path> find_solution(Grid grid, Maybe<SmzRoute> route = {}) {
        return detail::make<Path>(smz_path_find_solution, grid.get(), route);
    }

    Span<SmzCellRef> cells() const { return detail::lend(smz_path_cells, raw_); }
};

/// Which doors are shut, and which cells and openings are blocked.
class Obstacles : public detail::Owner<SmzObstacles, smz_obstacles_free, ObstaclesView> {
public:
    using Owner::Owner;

    static Result<Obstacles> create(Grid grid) {
        return detail::make<Obstacles>(smz_obstacles_create, grid.get());
    }
    static Result<Obstacles> from_bytes(Grid grid, std::string_view bytes) {
        return detail::make<Obstacles>(smz_obstacles_from_bytes, grid.get(), bytes.data(),
                                       bytes.size());
    }

    Result<Obstacles> copy_for(Grid grid) const {
        return detail::make<Obstacles>(smz_obstacles_copy_for, raw_, grid.get());
    }
    Result<Bytes> to_bytes(Grid grid) const {
        return detail::make<Bytes>(smz_obstacles_to_bytes, raw_, grid.get());
    }
    Outcome set_door(std::size_t door, bool shut) {
        return detail::run(smz_obstacles_set_door, writable(), door, shut);
    }
    Outcome set_cell(const SmzCellRef &cell, bool blocked) {
        return detail::run(smz_obstacles_set_cell, writable(), &cell, blocked);
    }
    Outcome set_opening(const SmzCellRef &cell, uint32_t side, bool blocked) {
        return detail::run(smz_obstacles_set_opening, writable(), &cell, side, blocked);
    }
};

/// A flow field: the way to the nearest target from every cell.
class Field : public detail::Owner<SmzField, smz_field_free> {
public:
    using Owner::Owner;

    static Result<Field> create(Grid grid) {
        return detail::make<Field>(smz_field_create, grid.get());
    }

    Outcome fill(Grid grid, Span<SmzCellRef> targets, uint32_t jumps = SMZ_JUMPS_ALLOWED) {
        return detail::run(smz_field_fill, writable(), grid.get(), targets.data(), targets.size(),
                           jumps);
    }
    Outcome fill_with(Grid grid, Span<SmzCellRef> targets, Maybe<SmzFieldOptions> options,
                      ObstaclesView obstacles = {}, Span<uint8_t> costs = {}) {
        return detail::run(smz_field_fill_with, writable(), grid.get(), targets.data(),
                           targets.size(), options, obstacles.get(), costs.data(), costs.size());
    }
    Result<SmzVec3> direction(Grid grid, const SmzVec3 &position,
                              Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzVec3>(smz_field_direction, raw_, grid.get(), config, &position);
    }
    Span<SmzStep> steps() const { return detail::lend(smz_field_steps, raw_); }
    int32_t step(const SmzCellRef &from, SmzCellRef *next = nullptr) const {
        return smz_field_step(raw_, &from, next);
    }
};

/// Dead ends, deepest first.
class DeadEnds : public detail::Owner<SmzDeadEnds, smz_dead_ends_free> {
public:
    using Owner::Owner;

    static Result<DeadEnds> find(Grid grid, Maybe<SmzRoute> route = {}) {
        return detail::make<DeadEnds>(smz_dead_ends_find, grid.get(), route);
    }

    Span<SmzDeadEnd> items() const { return detail::lend(smz_dead_ends_items, raw_); }
};

/// The seeds that a search found.
class SeedMatches : public detail::Owner<SmzSeedMatches, smz_seed_matches_free> {
public:
    using Owner::Owner;

    static Result<SeedMatches> find(int32_t width, int32_t height, std::string_view prefix,
                                    Maybe<SmzSeedSearch> search = {},
                                    Maybe<SmzLayoutOptions> layout_options = {},
                                    Maybe<SmzStackOptions> options = {},
                                    Maybe<SmzRoute> route = {}) {
        return detail::make<SeedMatches>(smz_seed_matches_find, width, height, prefix.data(),
                                         prefix.size(), search, layout_options, options, route);
    }
    static Result<SeedMatches> find_for_recipe(const Recipe &recipe, std::string_view prefix,
                                               Maybe<SmzSeedSearch> search = {},
                                               Maybe<SmzRoute> route = {});

    std::vector<SmzSeedMatch> items() const {
        return detail::copy<SmzSeedMatch>(smz_seed_matches_copy, raw_);
    }
    std::vector<SmzWalkthroughFigures> walkthrough_figures() const {
        return detail::copy<SmzWalkthroughFigures>(smz_seed_matches_copy_walkthrough_figures, raw_);
    }
};

// ---- Boxes and curves ---------------------------------------------------------------------------

/// A layout as plain boxes and nodes.
class Geometry : public detail::Owner<SmzGeometry, smz_geometry_free> {
public:
    using Owner::Owner;

    static Result<Geometry> build(LayoutView layout, Maybe<SmzConfig> config = {}) {
        return detail::make<Geometry>(smz_geometry_build, layout.get(), config);
    }

    Span<SmzBox> walls() const { return detail::lend(smz_geometry_walls, raw_); }
    SmzBox floor() const { return detail::read(smz_geometry_floor, raw_); }
    Span<SmzBox> ceilings() const { return detail::lend(smz_geometry_ceilings, raw_); }
    Span<SmzRailNode> nodes() const { return detail::lend(smz_geometry_nodes, raw_); }
    Span<uint32_t> node_connections(uint32_t id) const {
        return detail::lend(smz_geometry_node_connections, raw_, id);
    }
    uint32_t center_node() const { return smz_geometry_center_node(raw_); }
    Span<uint32_t> exit_nodes() const { return detail::lend(smz_geometry_exit_nodes, raw_); }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_geometry_to_json, raw_); }
};

/// A grid's walls as polylines.
class Curves : public detail::Owner<SmzCurves, smz_curves_free> {
public:
    using Owner::Owner;

    static Result<Curves> build(Grid grid, Maybe<SmzConfig> config = {},
                                Maybe<SmzCurveOptions> options = {}) {
        return detail::make<Curves>(smz_curves_build, grid.get(), config, options);
    }

    Span<SmzVec3> points() const { return detail::lend(smz_curves_points, raw_); }
    Span<SmzCurvedWall> walls() const { return detail::lend(smz_curves_walls, raw_); }
    Result<float> distance_to_wall(const SmzVec3 &position, std::size_t wall) const {
        return detail::ask<float>(smz_curves_distance_to_wall, raw_, &position, wall);
    }
    Result<SmzNearestWall> nearest_wall(const SmzVec3 &position) const {
        return detail::ask<SmzNearestWall>(smz_curves_nearest_wall, raw_, &position);
    }
    Result<bool> line_of_sight(const SmzVec3 &from, const SmzVec3 &to) const {
        return detail::ask<bool, uint32_t>(smz_curves_line_of_sight, raw_, &from, &to);
    }
    Result<bool> line_of_sight_with(const SmzVec3 &from, const SmzVec3 &to,
                                    ObstaclesView obstacles) const {
        return detail::ask<bool, uint32_t>(smz_curves_line_of_sight_with, raw_, &from, &to,
                                           obstacles.get());
    }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_curves_to_json, raw_); }
};

// ---- Modules and kits ---------------------------------------------------------------------------

/// A composed maze that something else owns: a `ComposedMaze` or a `Level`.
class ComposedMazeView : public detail::View<SmzComposedMaze> {
public:
    using View::View;

    Grid grid() const { return Grid(smz_composed_maze_grid(raw_)); }
    int32_t width() const { return smz_composed_maze_width(raw_); }
    int32_t height() const { return smz_composed_maze_height(raw_); }
    int32_t module_width() const { return smz_composed_maze_module_width(raw_); }
    int32_t module_height() const { return smz_composed_maze_module_height(raw_); }
    std::size_t reachable_tiles() const { return smz_composed_maze_reachable_tiles(raw_); }
    Span<SmzCell> tiles() const { return detail::lend(smz_composed_maze_tiles, raw_); }
    Span<SmzPlacedModule> placements() const {
        return detail::lend(smz_composed_maze_placements, raw_);
    }
    Span<SmzComposedAnchor> anchors() const {
        return detail::lend(smz_composed_maze_anchors, raw_);
    }
    Span<SmzComposedPort> ports() const { return detail::lend(smz_composed_maze_ports, raw_); }
    Span<SmzJoin> joins() const { return detail::lend(smz_composed_maze_joins, raw_); }
    /// An id, a kind or a scene of this maze.
    std::string_view text(SmzText part) const {
        return {smz_composed_maze_text(raw_, nullptr) + part.offset, part.length};
    }
    Result<SmzVec3> placement_center(std::size_t placement, Maybe<SmzConfig> config = {}) const {
        return detail::ask<SmzVec3>(smz_composed_maze_placement_center, raw_, config, placement);
    }
    Result<SmzProvenance> provenance(int32_t x, int32_t y) const {
        return detail::ask<SmzProvenance>(smz_composed_maze_provenance, raw_, x, y);
    }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_composed_maze_to_json, raw_); }
    Result<Bytes> to_svg(Maybe<SmzConfig> config = {}, Walls walls = {}, Maybe<SmzRoute> route = {},
                         Maybe<SmzSvgOptions> options = {}) const {
        return detail::make<Bytes>(smz_composed_maze_to_svg, raw_, config, walls, route, options);
    }
};

/// A module in each cell of a layout.
class ComposedMaze
    : public detail::Owner<SmzComposedMaze, smz_composed_maze_free, ComposedMazeView> {
public:
    using Owner::Owner;

    static Result<ComposedMaze> compose(LayoutView layout, Span<SmzModule> modules,
                                        Span<SmzPlacement> placements) {
        return detail::make<ComposedMaze>(smz_layout_compose, layout.get(), modules.data(),
                                          modules.size(), placements.data(), placements.size());
    }
    static Result<ComposedMaze> compose_json(LayoutView layout, std::string_view json) {
        return detail::make<ComposedMaze>(smz_layout_compose_json, layout.get(), json.data(),
                                          json.size());
    }
    static Result<ComposedMaze> from_placements_json(std::string_view json) {
        return detail::make<ComposedMaze>(smz_composed_maze_from_placements_json, json.data(),
                                          json.size());
    }
    static Result<ComposedMaze> from_json(std::string_view json) {
        return detail::make<ComposedMaze>(smz_composed_maze_from_json, json.data(), json.size());
    }
};

/// A module that was read from JSON. `*get()` is its `SmzModule`.
class Module : public detail::Owner<SmzModule, smz_module_free> {
public:
    using Owner::Owner;

    static Result<Module> from_json(std::string_view json) {
        return detail::make<Module>(smz_module_from_json, json.data(), json.size());
    }
    static Result<Bytes> markers_to_json(std::string_view id, float width, float depth,
                                         Span<SmzModuleMarker> markers,
                                         Maybe<SmzConfig> config = {}) {
        return detail::make<Bytes>(smz_module_markers_to_json, id.data(), id.size(), width, depth,
                                   markers.data(), markers.size(), config);
    }
};

/// Modules with rules, from which a seed chooses.
class Kit : public detail::Owner<SmzKit, smz_kit_free> {
public:
    using Owner::Owner;

    static Result<Kit> from_modules(Span<SmzKitModule> modules) {
        return detail::make<Kit>(smz_kit_from_modules, modules.data(), modules.size());
    }
    static Result<Kit> from_json(std::string_view json) {
        return detail::make<Kit>(smz_kit_from_json, json.data(), json.size());
    }

    std::size_t module_count() const { return smz_kit_module_count(raw_); }
    int32_t module_width() const { return smz_kit_module_width(raw_); }
    int32_t module_height() const { return smz_kit_module_height(raw_); }
    std::string_view module_id(std::size_t index) const {
        return detail::text(smz_kit_module_id, raw_, index);
    }
    std::string_view module_scene(std::size_t index) const {
        return detail::text(smz_kit_module_scene, raw_, index);
    }
    /// Empty unless its file has keys of format 2 but does not say that format.
    std::string_view warning() const { return detail::text(smz_kit_warning, raw_); }
    std::vector<SmzGap> gaps() const { return detail::copy<SmzGap>(smz_kit_copy_gaps, raw_); }
    Result<ComposedMaze> fill(LayoutView layout, std::string_view seed,
                              Span<SmzPin> pins = {}) const {
        return detail::make<ComposedMaze>(smz_kit_fill, raw_, layout.get(), seed.data(),
                                          seed.size(), pins.data(), pins.size());
    }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_kit_to_json, raw_); }
    Result<Bytes> gaps_to_json() const { return detail::make<Bytes>(smz_kit_gaps_to_json, raw_); }
};

// ---- Meshes, colliders and navigation meshes ----------------------------------------------------

/// A mesh that something else owns: a `Mesh` or a `Scene`.
class MeshView : public detail::View<SmzMesh> {
public:
    using View::View;

    Span<SmzSurface> surfaces() const { return detail::lend(smz_mesh_surfaces, raw_); }
    Span<SmzVec3> positions() const { return detail::lend(smz_mesh_positions, raw_); }
    Span<SmzVec3> normals() const { return detail::lend(smz_mesh_normals, raw_); }
    Span<SmzTangent> tangents() const { return detail::lend(smz_mesh_tangents, raw_); }
    Span<SmzUv> uvs() const { return detail::lend(smz_mesh_uvs, raw_); }
    Span<uint32_t> indices() const { return detail::lend(smz_mesh_indices, raw_); }
    Result<Bytes> to_glb() const { return detail::make<Bytes>(smz_mesh_to_glb, raw_); }
};

/// Walls, floors, ceilings and stairs as vertex buffers.
class Mesh : public detail::Owner<SmzMesh, smz_mesh_free, MeshView> {
public:
    using Owner::Owner;

    static Result<Mesh> build(Grid grid, Maybe<SmzConfig> config = {}, Walls walls = {},
                              Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Mesh>(smz_mesh_build, grid.get(), config, walls, options);
    }
    static Result<Mesh> build_chunk(Grid grid, uint32_t chunk, Maybe<SmzConfig> config = {},
                                    Walls walls = {}, Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Mesh>(smz_mesh_build_chunk, grid.get(), config, walls, options, chunk);
    }
    static Result<Mesh> build_chunks(Grid grid, Span<uint32_t> chunks, Maybe<SmzConfig> config = {},
                                     Walls walls = {}, Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Mesh>(smz_mesh_build_chunks, grid.get(), config, walls, options,
                                  chunks.data(), chunks.size());
    }
    static Result<Mesh> build_door(Grid grid, std::size_t door, Maybe<SmzConfig> config = {},
                                   Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Mesh>(smz_mesh_build_door, grid.get(), config, options, door);
    }
};

/// Where each vertex of a mesh lies in a square atlas, for an engine to bake light into.
class Lightmap : public detail::Owner<SmzLightmap, smz_lightmap_free> {
public:
    using Owner::Owner;

    static Result<Lightmap> build(MeshView mesh, Maybe<SmzLightmapOptions> options = {}) {
        return detail::make<Lightmap>(smz_lightmap_build, mesh.get(), options);
    }

    Span<SmzUv> uvs() const { return detail::lend(smz_lightmap_uvs, raw_); }
    Span<uint32_t> sizes() const { return detail::lend(smz_lightmap_sizes, raw_); }
};

/// A level as a list of a game's own modular pieces.
class Pieces : public detail::Owner<SmzPieces, smz_pieces_free> {
public:
    using Owner::Owner;

    static Result<Pieces> build(Grid grid, Span<SmzPieceVariant> variants, std::string_view seed,
                                Maybe<SmzConfig> config = {}, Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Pieces>(smz_pieces_build, grid.get(), config, options, variants.data(),
                                    variants.size(), seed.data(), seed.size());
    }

    Span<SmzPiece> items() const { return detail::lend(smz_pieces_items, raw_); }
    Span<SmzPieceBatch> batches() const { return detail::lend(smz_pieces_batches, raw_); }
};

/// The chunks that some edits change.
class DirtyChunks : public detail::Owner<SmzDirtyChunks, smz_dirty_chunks_free> {
public:
    using Owner::Owner;

    static Result<DirtyChunks> find(Grid grid, Span<SmzWallEdit> edits, Walls walls = {},
                                    Maybe<SmzMeshOptions> options = {}) {
        return detail::make<DirtyChunks>(smz_dirty_chunks_find, grid.get(), walls, options,
                                         edits.data(), edits.size());
    }
    static Result<DirtyChunks> find_since(Grid grid, Grid before, Maybe<SmzConfig> config = {},
                                          Walls walls = {}, Maybe<SmzMeshOptions> options = {}) {
        return detail::make<DirtyChunks>(smz_dirty_chunks_find_since, grid.get(), before.get(),
                                         config, walls, options);
    }

    Span<uint32_t> items() const { return detail::lend(smz_dirty_chunks_items, raw_); }
};

/// Colliders that something else owns: a `Colliders` or a `Scene`.
class CollidersView : public detail::View<SmzColliders> {
public:
    using View::View;

    Span<SmzColliderPart> parts() const { return detail::lend(smz_colliders_parts, raw_); }
    Span<uint32_t> part_chunks() const { return detail::lend(smz_colliders_part_chunks, raw_); }
    Span<SmzBox> boxes() const { return detail::lend(smz_colliders_boxes, raw_); }
    Span<SmzVec3> positions() const { return detail::lend(smz_colliders_positions, raw_); }
    Span<uint32_t> indices() const { return detail::lend(smz_colliders_indices, raw_); }
};

/// Boxes and triangles for a physics engine.
class Colliders : public detail::Owner<SmzColliders, smz_colliders_free, CollidersView> {
public:
    using Owner::Owner;

    static Result<Colliders> build(Grid grid, Maybe<SmzConfig> config = {}, Walls walls = {},
                                   Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Colliders>(smz_colliders_build, grid.get(), config, walls, options);
    }
    static Result<Colliders> build_chunks(Grid grid, Span<uint32_t> chunks,
                                          Maybe<SmzConfig> config = {}, Walls walls = {},
                                          Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Colliders>(smz_colliders_build_chunks, grid.get(), config, walls,
                                       options, chunks.data(), chunks.size());
    }
    static Result<Colliders> build_chunk(Grid grid, uint32_t chunk, Maybe<SmzConfig> config = {},
                                         Walls walls = {}, Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Colliders>(smz_colliders_build_chunk, grid.get(), config, walls,
                                       options, chunk);
    }
};

/// The line that a walker's feet follow through a connector.
class ConnectorPath : public detail::Owner<SmzConnectorPath, smz_connector_path_free> {
public:
    using Owner::Owner;

    static Result<ConnectorPath> find(Grid grid, std::size_t connector,
                                      Maybe<SmzConfig> config = {}) {
        return detail::make<ConnectorPath>(smz_connector_path_find, grid.get(), config, connector);
    }

    Span<SmzVec3> points() const { return detail::lend(smz_connector_path_points, raw_); }
};

/// A path of cells as a line that a character can walk: round stairs and holes, and through them.
class Waypoints : public detail::Owner<SmzWaypoints, smz_waypoints_free> {
public:
    using Owner::Owner;

    static Result<Waypoints> find(Grid grid, Span<SmzCellRef> cells, Maybe<SmzConfig> config = {}) {
        return detail::make<Waypoints>(smz_waypoints_find, grid.get(), config, cells.data(),
                                       cells.size());
    }

    Span<SmzVec3> points() const { return detail::lend(smz_waypoints_points, raw_); }
};

class Level;

/// One layer as solid or open tiles, for tile maps.
class Tiles : public detail::Owner<SmzTiles, smz_tiles_free> {
public:
    using Owner::Owner;

    static Result<Tiles> build(Grid grid, int32_t layer = 0) {
        return detail::make<Tiles>(smz_tiles_build, grid.get(), layer);
    }
    static Result<Tiles> from_level(const Level &level, int32_t layer = 0,
                                    Maybe<SmzTileOptions> options = {});

    int32_t width() const { return smz_tiles_width(raw_); }
    int32_t height() const { return smz_tiles_height(raw_); }
    Span<uint8_t> values() const { return detail::lend(smz_tiles_values, raw_); }
    int32_t wall_width() const { return smz_tiles_wall_width(raw_); }
    Span<uint8_t> marks() const { return detail::lend(smz_tiles_marks, raw_); }
    std::vector<uint8_t> masks() const { return detail::copy<uint8_t>(smz_tiles_copy_masks, raw_); }
    Result<SmzArea> cell_to_tiles(const SmzCoord &cell) const {
        return detail::ask<SmzArea>(smz_tiles_cell_to_tiles, raw_, &cell);
    }
    Result<SmzCellRef> tile_to_cell(const SmzCoord &tile) const {
        return detail::ask<SmzCellRef>(smz_tiles_tile_to_cell, raw_, &tile);
    }
};

/// A navigation mesh that something else owns: a `NavMesh` or a `Scene`.
class NavMeshView : public detail::View<SmzNavMesh> {
public:
    using View::View;

    Span<SmzVec3> vertices() const { return detail::lend(smz_nav_mesh_vertices, raw_); }
    Span<uint32_t> indices() const { return detail::lend(smz_nav_mesh_indices, raw_); }
    Span<SmzNavPolygon> polygons() const { return detail::lend(smz_nav_mesh_polygons, raw_); }
    Span<SmzNavLink> links() const { return detail::lend(smz_nav_mesh_links, raw_); }
    Span<SmzNavLinkPath> link_paths() const { return detail::lend(smz_nav_mesh_link_paths, raw_); }
    Span<SmzVec3> link_points() const { return detail::lend(smz_nav_mesh_link_points, raw_); }
    Span<SmzNavGate> gates() const { return detail::lend(smz_nav_mesh_gates, raw_); }
    Result<SmzCellRef> origin() const { return detail::ask<SmzCellRef>(smz_nav_mesh_origin, raw_); }
    Result<std::vector<uint32_t>> neighbors() const {
        std::vector<uint32_t> items(indices().size());
        SmzError error;
        if (smz_nav_mesh_find_neighbors(raw_, items.data(), items.size(), &error) != SMZ_OK)
            items.clear();
        return {std::move(items), error};
    }
};

/// Where the middle of an agent may go.
class NavMesh : public detail::Owner<SmzNavMesh, smz_nav_mesh_free, NavMeshView> {
public:
    using Owner::Owner;

    static Result<NavMesh> build(Grid grid, Maybe<SmzConfig> config = {}, Walls walls = {},
                                 Maybe<SmzNavMeshOptions> options = {}) {
        return detail::make<NavMesh>(smz_nav_mesh_build, grid.get(), config, walls, options);
    }
    static Result<NavMesh> build_chunk(Grid grid, uint32_t chunk, Maybe<SmzConfig> config = {},
                                       Walls walls = {}, Maybe<SmzNavMeshOptions> options = {}) {
        return detail::make<NavMesh>(smz_nav_mesh_build_chunk, grid.get(), config, walls, options,
                                     chunk);
    }
};

/// Where one size of agent can go. Threads share it, each with a `PathQuery` of its own.
class Pathfinder : public detail::Owner<SmzPathfinder, smz_pathfinder_free> {
public:
    using Owner::Owner;

    static Result<Pathfinder> build(Grid grid, Maybe<SmzConfig> config = {}, Walls walls = {},
                                    Maybe<SmzNavMeshOptions> options = {}) {
        return detail::make<Pathfinder>(smz_pathfinder_build, grid.get(), config, walls, options);
    }

    Result<SmzHit> slide(const SmzVec3 &from, const SmzVec3 &to,
                         ObstaclesView obstacles = {}) const {
        return detail::ask<SmzHit>(smz_pathfinder_slide, raw_, &from, &to, obstacles.get());
    }
    Result<SmzHit> ray_cast(const SmzVec3 &from, const SmzVec3 &to,
                            ObstaclesView obstacles = {}) const {
        return detail::ask<SmzHit>(smz_pathfinder_ray_cast, raw_, &from, &to, obstacles.get());
    }
};

/// One thread's searches. What it lends lasts until the next path is asked for.
class PathQuery : public detail::Owner<SmzPathQuery, smz_path_query_free> {
public:
    using Owner::Owner;

    static Result<PathQuery> create(const Pathfinder &finder) {
        return detail::make<PathQuery>(smz_path_query_create, finder.get());
    }

    Outcome set_options(Maybe<SmzPathOptions> options) {
        return detail::run(smz_path_query_set_options, writable(), options);
    }
    Outcome set_keys(Span<uint32_t> ids) {
        return detail::run(smz_path_query_set_keys, writable(), ids.data(), ids.size());
    }
    Outcome find_points(const Pathfinder &finder, const SmzVec3 &from, const SmzVec3 &to,
                        ObstaclesView obstacles = {}) {
        return detail::run(smz_path_query_find_points, writable(), finder.get(), &from, &to,
                           obstacles.get());
    }
    Outcome find_cells(const Pathfinder &finder, const SmzCellRef &from, const SmzCellRef &to,
                       ObstaclesView obstacles = {}) {
        return detail::run(smz_path_query_find_cells, writable(), finder.get(), &from, &to,
                           obstacles.get());
    }
    Result<float> distance(const Pathfinder &finder, const SmzVec3 &from, const SmzVec3 &to,
                           ObstaclesView obstacles = {}) {
        return detail::ask<float>(smz_path_query_distance, writable(), finder.get(), &from, &to,
                                  obstacles.get());
    }
    Result<SmzVec3> random_point(const Pathfinder &finder, const SmzVec3 &from, float within,
                                 std::string_view seed, uint32_t index,
                                 ObstaclesView obstacles = {}) {
        return detail::ask<SmzVec3>(smz_path_query_random_point, writable(), finder.get(), &from,
                                    within, seed.data(), seed.size(), index, obstacles.get());
    }
    Span<SmzVec3> points() const { return detail::lend(smz_path_query_points, raw_); }
    Span<SmzPathMark> marks() const { return detail::lend(smz_path_query_marks, raw_); }
    Span<SmzCellRef> cells() const { return detail::lend(smz_path_query_cells, raw_); }
    float length() const { return smz_path_query_length(raw_); }
    bool is_partial() const { return smz_path_query_is_partial(raw_) != 0; }
};

// ---- Recipes, levels and scenes -----------------------------------------------------------------

/// Where a recipe's level starts or ends. A room's name is not copied until the recipe takes it.
struct Endpoint : SmzEndpoint {
    static Endpoint at_cell(const SmzCellRef &place) {
        return {{nullptr, 0, SMZ_ENDPOINT_CELL, place, {}, 0, 0}};
    }
    static Endpoint in_room(std::string_view name) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is beside it.
        return {{name.data(), name.size(), SMZ_ENDPOINT_ROOM, {}, {}, 0, 0}};
    }
    /// The name would be gone before the recipe takes it.
    template <class Allocator> static void in_room(detail::String<Allocator> &&) = delete;
    static Endpoint at_exit(uint32_t exit_side) {
        return {{nullptr, 0, SMZ_ENDPOINT_EXIT, {}, {}, exit_side, 0}};
    }
    static Endpoint within_steps(int32_t minimum, int32_t maximum) {
        return {{nullptr, 0, SMZ_ENDPOINT_STEPS, {}, {minimum, maximum}, 0, 0}};
    }
};

/// A fixed room that the seed places, with the recipe's `roomDoors`. It points into `name`.
inline SmzFixedRoom fixed_room(std::string_view name, int32_t width, int32_t height) {
    return {name.data(), name.size(), width, height, {0, 0}, 0, {0, 0, 0}};
}
template <class Allocator> void fixed_room(detail::String<Allocator> &&, int32_t, int32_t) = delete;

/// Whether a recipe's kit fills every seed.
struct Coverage {
    /// An `SMZ_FILLS_` verdict.
    uint32_t fills = SMZ_FILLS_UNKNOWN;
    /// Why, for the kit's designer.
    Bytes reason;
};

/// A seed and every option that shapes its level. Keys are named as in JSON.
class Recipe : public detail::Owner<SmzRecipe, smz_recipe_free> {
public:
    using Owner::Owner;

    static Result<Recipe> create() { return detail::make<Recipe>(smz_recipe_create); }
    static Result<Recipe> from_json(std::string_view json) {
        return detail::make<Recipe>(smz_recipe_from_json, json.data(), json.size());
    }
    static Result<Bytes> json_schema() { return detail::make<Bytes>(smz_recipe_json_schema); }

    Outcome set_int(std::string_view key, int32_t value) {
        return detail::run(smz_recipe_set_int, writable(), key.data(), key.size(), value);
    }
    Outcome set_range(std::string_view key, int32_t minimum, int32_t maximum) {
        return detail::run(smz_recipe_set_range, writable(), key.data(), key.size(), minimum,
                           maximum);
    }
    Outcome set_text(std::string_view key, std::string_view value) {
        return detail::run(smz_recipe_set_text, writable(), key.data(), key.size(), value.data(),
                           value.size());
    }
    Outcome set_json(std::string_view key, std::string_view json) {
        return detail::run(smz_recipe_set_json, writable(), key.data(), key.size(), json.data(),
                           json.size());
    }
    Outcome set_endpoint(std::string_view key, const SmzEndpoint &endpoint) {
        return detail::run(smz_recipe_set_endpoint, writable(), key.data(), key.size(), &endpoint);
    }
    Outcome set_fixed_rooms(Span<SmzFixedRoom> rooms) {
        return detail::run(smz_recipe_set_fixed_rooms, writable(), rooms.data(), rooms.size());
    }
    Outcome set_stairs(Span<SmzCellRef> cells) {
        return detail::run(smz_recipe_set_stairs, writable(), cells.data(), cells.size());
    }
    Outcome set_kit(const Kit &kit) {
        return detail::run(smz_recipe_set_kit, writable(), kit.get());
    }
    Outcome set_pins(Span<SmzRecipePin> pins) {
        return detail::run(smz_recipe_set_pins, writable(), pins.data(), pins.size());
    }
    Outcome set_edits(Span<SmzEdit> edits) {
        return detail::run(smz_recipe_set_edits, writable(), edits.data(), edits.size());
    }
    Outcome reset(std::string_view key) {
        return detail::run(smz_recipe_reset, writable(), key.data(), key.size());
    }

    bool has(std::string_view key) const {
        return smz_recipe_has(raw_, key.data(), key.size()) != 0;
    }
    Result<int32_t> get_int(std::string_view key) const {
        return detail::ask<int32_t>(smz_recipe_get_int, raw_, key.data(), key.size());
    }
    Result<SmzRange> get_range(std::string_view key) const {
        return detail::ask<SmzRange>(smz_recipe_get_range, raw_, key.data(), key.size());
    }
    /// Valid until the recipe changes.
    std::string_view get_text(std::string_view key) const {
        return detail::text(smz_recipe_get_text, raw_, key.data(), key.size());
    }
    Result<Bytes> get_json(std::string_view key) const {
        return detail::make<Bytes>(smz_recipe_get_json, raw_, key.data(), key.size());
    }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_recipe_to_json, raw_); }
    Result<Coverage> coverage() const {
        uint32_t fills = SMZ_FILLS_UNKNOWN;
        SmzBytes *reason = nullptr;
        SmzError error;
        smz_recipe_coverage(raw_, &fills, &reason, &error);
        return {{fills, Bytes(reason)}, error};
    }
    Result<Bytes> coverage_to_json() const {
        return detail::make<Bytes>(smz_recipe_coverage_to_json, raw_);
    }
};

inline Result<SeedMatches> SeedMatches::find_for_recipe(const Recipe &recipe,
                                                        std::string_view prefix,
                                                        Maybe<SmzSeedSearch> search,
                                                        Maybe<SmzRoute> route) {
    return detail::make<SeedMatches>(smz_seed_matches_find_for_recipe, recipe.get(), prefix.data(),
                                     prefix.size(), search, route);
}

/// What a recipe gives: cells on any number of floors, a start, a goal, rooms and modules.
class Level : public detail::Owner<SmzLevel, smz_level_free> {
public:
    using Owner::Owner;

    static Result<Level> generate(const Recipe &recipe) {
        return detail::make<Level>(smz_level_generate, recipe.get());
    }
    static Result<Level> from_json(std::string_view json) {
        return detail::make<Level>(smz_level_from_json, json.data(), json.size());
    }
    static Result<Level> from_raster(uint32_t kind, int32_t width, int32_t height,
                                     Span<uint8_t> values, Maybe<SmzCellRef> start = {},
                                     Span<SmzCellRef> goals = {}) {
        return detail::make<Level>(smz_level_from_raster, kind, width, height, values.data(),
                                   values.size(), start, goals.data(), goals.size());
    }
    static Result<Level> from_layout(LayoutView layout) {
        return detail::make<Level>(smz_level_from_layout, layout.get());
    }
    static Result<Level> from_stack(StackView stack) {
        return detail::make<Level>(smz_level_from_stack, stack.get());
    }
    static Result<Level> from_composed_maze(ComposedMazeView maze) {
        return detail::make<Level>(smz_level_from_composed_maze, maze.get());
    }

    Grid grid() const { return Grid(smz_level_grid(raw_)); }
    Result<SmzCellRef> goal() const { return detail::ask<SmzCellRef>(smz_level_goal, raw_); }
    uint64_t fingerprint() const { return smz_level_fingerprint(raw_); }
    Span<SmzLevelRoom> rooms() const { return detail::lend(smz_level_rooms, raw_); }
    Span<SmzLevelModule> modules() const { return detail::lend(smz_level_modules, raw_); }
    Span<SmzLevelAnchor> anchors() const { return detail::lend(smz_level_anchors, raw_); }
    Span<SmzLevelPort> ports() const { return detail::lend(smz_level_ports, raw_); }
    std::string_view port_scene(uint32_t status) const {
        return detail::text(smz_level_port_scene, raw_, status);
    }
    /// A name, an id, a kind or a scene of this level.
    std::string_view text(SmzText part) const {
        return {smz_level_text(raw_, nullptr) + part.offset, part.length};
    }
    /// This and the next two are empty unless the level came from one.
    LayoutView layout() const { return LayoutView(smz_level_layout(raw_)); }
    StackView stack() const { return StackView(smz_level_stack(raw_)); }
    ComposedMazeView composed_maze() const {
        return ComposedMazeView(smz_level_composed_maze(raw_));
    }
    Result<Level> edit(Span<SmzEdit> edits) const {
        return detail::make<Level>(smz_level_edit, raw_, edits.data(), edits.size());
    }
    Result<Layout> to_layout() const { return detail::make<Layout>(smz_level_to_layout, raw_); }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_level_to_json, raw_); }
    Result<Bytes> to_svg(Maybe<SmzConfig> config = {}, Walls walls = {}, Maybe<SmzRoute> route = {},
                         Maybe<SmzSvgOptions> options = {}) const {
        return detail::make<Bytes>(smz_level_to_svg, raw_, config, walls, route, options);
    }
};

/// A level without a size, of which any window can be had, on any thread.
class Endless : public detail::Owner<SmzEndless, smz_endless_free> {
public:
    using Owner::Owner;

    static Result<Endless> create(const Recipe &recipe) {
        return detail::make<Endless>(smz_endless_create, recipe.get());
    }

    Result<Level> window(SmzCoord corner, int32_t width, int32_t height) const {
        return detail::make<Level>(smz_endless_window, raw_, corner.x, corner.y, width, height);
    }
    Result<Level> chunk(SmzCoord which, int32_t size) const {
        return detail::make<Level>(smz_endless_chunk, raw_, which.x, which.y, size);
    }
    Result<Endless> edit(Span<SmzEdit> edits) const {
        return detail::make<Endless>(smz_endless_edit, raw_, edits.data(), edits.size());
    }
};

/// Decides which chunks of an endless level to load and to drop.
class Streamer : public detail::Owner<SmzStreamer, smz_streamer_free> {
public:
    using Owner::Owner;

    static Result<Streamer> create(int32_t chunk_size, int32_t radius) {
        return detail::make<Streamer>(smz_streamer_create, chunk_size, radius);
    }

    Result<std::optional<SmzCoord>> next_to_load(SmzCoord cell) {
        return detail::ask_optional<SmzNextChunk>(found, smz_streamer_next_to_load, writable(),
                                                  cell.x, cell.y);
    }
    Result<std::optional<SmzCoord>> next_to_drop(SmzCoord cell) {
        return detail::ask_optional<SmzNextChunk>(found, smz_streamer_next_to_drop, writable(),
                                                  cell.x, cell.y);
    }
    Outcome forget(SmzCoord chunk) {
        return detail::run(smz_streamer_forget, writable(), chunk.x, chunk.y);
    }

private:
    static std::optional<SmzCoord> found(const SmzNextChunk &next) {
        return next.found != 0 ? std::optional(next.chunk) : std::nullopt;
    }
};

/// A level's rooms and corridors, their doorways, and how far each is from the start.
class RoomGraph : public detail::Owner<SmzRoomGraph, smz_room_graph_free> {
public:
    using Owner::Owner;

    static Result<RoomGraph> build(const Level &level) {
        return detail::make<RoomGraph>(smz_room_graph_build, level.get());
    }

    Span<SmzRegion> regions() const { return detail::lend(smz_room_graph_regions, raw_); }
    Span<uint32_t> cell_regions() const { return detail::lend(smz_room_graph_cell_regions, raw_); }
    Span<uint32_t> depths() const { return detail::lend(smz_room_graph_depths, raw_); }
    Span<SmzDoorway> doorways() const { return detail::lend(smz_room_graph_doorways, raw_); }
    Span<SmzRegionLink> links() const { return detail::lend(smz_room_graph_links, raw_); }
    SmzFigures figures() const { return detail::read(smz_room_graph_figures, raw_); }
    Result<Bytes> to_json() const { return detail::make<Bytes>(smz_room_graph_to_json, raw_); }
};

inline Result<Tiles> Tiles::from_level(const Level &level, int32_t layer,
                                       Maybe<SmzTileOptions> options) {
    return detail::make<Tiles>(smz_tiles_from_level, level.get(), layer, options);
}

/// One layer's collision, light occluders and navigation for a 2D engine, in tiles.
class TileShapes : public detail::Owner<SmzTileShapes, smz_tile_shapes_free> {
public:
    using Owner::Owner;

    static Result<TileShapes> build(const Level &level, int32_t layer = 0,
                                    Maybe<SmzTileOptions> options = {},
                                    float agent_radius = 0.25f) {
        return detail::make<TileShapes>(smz_tile_shapes_build, level.get(), layer, options,
                                        agent_radius);
    }

    Span<SmzTileRect> blocks() const { return detail::lend(smz_tile_shapes_blocks, raw_); }
    Span<SmzTileRect> thin_walls() const { return detail::lend(smz_tile_shapes_thin_walls, raw_); }
    Span<SmzTilePolygon> outlines() const { return detail::lend(smz_tile_shapes_outlines, raw_); }
    Span<SmzTilePolygon> polygons() const { return detail::lend(smz_tile_shapes_polygons, raw_); }
    Span<SmzVec2> points() const { return detail::lend(smz_tile_shapes_points, raw_); }
    Span<SmzTileDoor> doors() const { return detail::lend(smz_tile_shapes_doors, raw_); }
    Span<SmzTileConnector> connectors() const {
        return detail::lend(smz_tile_shapes_connectors, raw_);
    }
};

/// Places for things: chests and monsters on the floor, or torches on the walls.
class Spots : public detail::Owner<SmzSpots, smz_spots_free> {
public:
    using Owner::Owner;

    static Result<Spots> scatter(const Level &level, std::string_view seed, std::string_view label,
                                 Maybe<SmzConfig> config = {}, Walls walls = {},
                                 Maybe<SmzScatterOptions> options = {},
                                 Span<SmzCellRef> avoid = {}) {
        return detail::make<Spots>(smz_spots_scatter, level.get(), config, walls, seed.data(),
                                   seed.size(), label.data(), label.size(), options, avoid.data(),
                                   avoid.size());
    }
    static Result<Spots> wall_mounts(const Level &level, Maybe<SmzConfig> config = {},
                                     Walls walls = {}, Maybe<SmzMountOptions> options = {}) {
        return detail::make<Spots>(smz_spots_wall_mounts, level.get(), config, walls, options);
    }

    Span<SmzSpot> items() const { return detail::lend(smz_spots_items, raw_); }
};

/// A level in the world: a mesh, colliders, a navigation mesh and spawn points.
class Scene : public detail::Owner<SmzScene, smz_scene_free> {
public:
    using Owner::Owner;

    static Result<Scene> build(const Level &level, uint32_t parts = SMZ_SCENE_ALL,
                               Maybe<SmzConfig> config = {}, Walls walls = {},
                               Maybe<SmzMeshOptions> mesh_options = {},
                               Maybe<SmzNavMeshOptions> nav_mesh_options = {}) {
        return detail::make<Scene>(smz_scene_build, level.get(), parts, config, walls, mesh_options,
                                   nav_mesh_options);
    }

    /// This and the next two are empty unless the part was asked for.
    MeshView mesh() const { return MeshView(smz_scene_mesh(raw_)); }
    CollidersView colliders() const { return CollidersView(smz_scene_colliders(raw_)); }
    NavMeshView nav_mesh() const { return NavMeshView(smz_scene_nav_mesh(raw_)); }
    Span<SmzDoorPlace> doors() const { return detail::lend(smz_scene_doors, raw_); }
    Span<SmzMarker> markers(uint32_t kind) const {
        return detail::lend(smz_scene_markers, raw_, kind);
    }
    Span<SmzPortPlace> port_places() const { return detail::lend(smz_scene_port_places, raw_); }
    std::optional<SmzPortPlace> nearest_port_place(uint32_t module, const SmzVec3 &position) const {
        const SmzPortPlace *place = smz_scene_nearest_port_place(raw_, module, &position);
        return place ? std::optional(*place) : std::nullopt;
    }
};

// ---- Vision -------------------------------------------------------------------------------------

/// The cells that one eye sees. What it lends lasts until the next look.
class FieldOfView : public detail::Owner<SmzFieldOfView, smz_field_of_view_free> {
public:
    using Owner::Owner;

    static Result<FieldOfView> create(Grid grid) {
        return detail::make<FieldOfView>(smz_field_of_view_create, grid.get());
    }

    Outcome look_from_cell(Grid grid, const SmzCellRef &eye, Maybe<SmzConfig> config = {},
                           Maybe<SmzViewOptions> options = {}, ObstaclesView obstacles = {}) {
        return detail::run(smz_field_of_view_look_from_cell, writable(), grid.get(), config, &eye,
                           options, obstacles.get());
    }
    Outcome look_from_point(Grid grid, const SmzVec3 &eye, Maybe<SmzConfig> config = {},
                            Maybe<SmzViewOptions> options = {}, ObstaclesView obstacles = {}) {
        return detail::run(smz_field_of_view_look_from_point, writable(), grid.get(), config, &eye,
                           options, obstacles.get());
    }
    Span<SmzCellRef> cells() const { return detail::lend(smz_field_of_view_cells, raw_); }
    bool contains(const SmzCellRef &cell) const {
        return smz_field_of_view_contains(raw_, &cell) != 0;
    }
};

/// The cells that a player has seen so far.
class Explored : public detail::Owner<SmzExplored, smz_explored_free> {
public:
    using Owner::Owner;

    static Result<Explored> create(Grid grid) {
        return detail::make<Explored>(smz_explored_create, grid.get());
    }
    static Result<Explored> from_bytes(Grid grid, std::string_view bytes) {
        return detail::make<Explored>(smz_explored_from_bytes, grid.get(), bytes.data(),
                                      bytes.size());
    }

    /// Gives how many of the cells were new.
    Result<std::size_t> add(Span<SmzCellRef> cells) {
        return detail::ask<std::size_t>(smz_explored_add, writable(), cells.data(), cells.size());
    }
    bool contains(const SmzCellRef &cell) const { return smz_explored_contains(raw_, &cell) != 0; }
    Span<uint8_t> mask() const { return detail::lend(smz_explored_mask, raw_); }
    Result<Bytes> to_bytes(Grid grid) const {
        return detail::make<Bytes>(smz_explored_to_bytes, raw_, grid.get());
    }
    Result<Bytes> to_text(Grid grid, Maybe<SmzRoute> route = {},
                          Maybe<SmzTextOptions> options = {}) const {
        return detail::make<Bytes>(smz_explored_to_text, raw_, grid.get(), route, options);
    }
    Result<Bytes> to_svg(Grid grid, Maybe<SmzConfig> config = {}, Walls walls = {},
                         Maybe<SmzRoute> route = {}, Maybe<SmzSvgOptions> options = {}) const {
        return detail::make<Bytes>(smz_explored_to_svg, raw_, grid.get(), config, walls, route,
                                   options);
    }
};

/// Occlusion culling: the chunks, rooms and modules that may be visible from a point. What it lends
/// lasts until the next update.
class Visibility : public detail::Owner<SmzVisibility, smz_visibility_free> {
public:
    using Owner::Owner;

    static Result<Visibility> create(const Level &level, Maybe<SmzConfig> config = {},
                                     Walls walls = {}, Maybe<SmzMeshOptions> options = {}) {
        return detail::make<Visibility>(smz_visibility_create, level.get(), config, walls, options);
    }

    Outcome update(const SmzVec3 &eye, ObstaclesView obstacles = {}) {
        return detail::run(smz_visibility_update, writable(), &eye, obstacles.get());
    }
    Span<uint32_t> chunks() const { return detail::lend(smz_visibility_chunks, raw_); }
    Span<uint32_t> rooms() const { return detail::lend(smz_visibility_rooms, raw_); }
    Span<uint32_t> modules() const { return detail::lend(smz_visibility_modules, raw_); }
    bool contains(const SmzCellRef &cell) const {
        return smz_visibility_contains(raw_, &cell) != 0;
    }
};

// ---- Free functions -----------------------------------------------------------------------------

inline std::string_view library_version() { return smz_library_version(); }
inline uint32_t library_abi_version() { return smz_library_abi_version(); }
inline uint32_t library_seed_contract_version() { return smz_library_seed_contract_version(); }

/// Sends the library's allocations to `allocator`, which must outlive every handle. It needs
/// `allocate(size, alignment)`, which may throw or give `nullptr`, and
/// `deallocate(block, size, alignment)`, as a `std::pmr::memory_resource` has.
template <class Allocator> Outcome set_allocator(Allocator &allocator) {
    const auto allocate = [](std::size_t size, std::size_t alignment, void *user) -> void * {
#ifdef __cpp_exceptions
        try {
            return static_cast<Allocator *>(user)->allocate(size, alignment);
        } catch (...) {
            return nullptr;
        }
#else
        return static_cast<Allocator *>(user)->allocate(size, alignment);
#endif
    };
    const auto deallocate = [](void *block, std::size_t size, std::size_t alignment, void *user) {
        static_cast<Allocator *>(user)->deallocate(block, size, alignment);
    };
    SmzError error;
    smz_set_allocator(allocate, deallocate, &allocator, &error);
    return Outcome(error);
}

inline Result<uint32_t> seed_draw(std::string_view seed, std::string_view label, uint64_t index) {
    return detail::ask<uint32_t>(smz_seed_draw, seed.data(), seed.size(), label.data(),
                                 label.size(), index);
}
inline Result<uint32_t> seed_draw_below(std::string_view seed, std::string_view label,
                                        uint64_t index, uint32_t bound) {
    return detail::ask<uint32_t>(smz_seed_draw_below, seed.data(), seed.size(), label.data(),
                                 label.size(), index, bound);
}

inline Result<float> max_deviation(Maybe<SmzConfig> config = {}) {
    return detail::ask<float>(smz_config_max_deviation, config);
}
inline Result<float> polyline_distance(const SmzVec3 &position, Span<SmzVec3> points, bool closed,
                                       uint32_t frame = SMZ_FRAME_GLTF) {
    return detail::ask<float>(smz_polyline_distance, &position, points.data(), points.size(),
                              uint32_t{closed}, frame);
}
inline Result<float> polylines_min_distance(const SmzVec3 &position, Span<SmzVec3> points,
                                            Span<SmzCurvedWall> walls,
                                            uint32_t frame = SMZ_FRAME_GLTF) {
    return detail::ask<float>(smz_polylines_min_distance, &position, points.data(), points.size(),
                              walls.data(), walls.size(), frame);
}

inline Result<uint32_t> json_kind(std::string_view json) {
    return detail::ask<uint32_t>(smz_json_kind, json.data(), json.size());
}
inline Result<Bytes> to_json(Grid grid, Span<SmzCellRef> path) {
    return detail::make<Bytes>(smz_path_to_json, grid.get(), path.data(), path.size());
}
inline Result<Bytes> to_json(Grid grid, Span<SmzDeadEnd> dead_ends) {
    return detail::make<Bytes>(smz_dead_ends_to_json, grid.get(), dead_ends.data(),
                               dead_ends.size());
}
inline Result<Bytes> to_json(const SmzFigures &figures) {
    return detail::make<Bytes>(smz_figures_to_json, &figures);
}
inline Result<Bytes> to_json(Span<SmzSeedMatch> matches, std::string_view prefix) {
    return detail::make<Bytes>(smz_seed_matches_to_json, matches.data(), matches.size(),
                               prefix.data(), prefix.size());
}
inline Result<Bytes> to_json(const SmzModule &module) {
    return detail::make<Bytes>(smz_module_to_json, &module);
}
inline Result<Bytes> to_json(Span<SmzModule> modules, Span<SmzPlacement> placements) {
    return detail::make<Bytes>(smz_placements_to_json, modules.data(), modules.size(),
                               placements.data(), placements.size());
}

} // namespace smz

// Beside the C structs, so that the standard containers and algorithms find them.
constexpr bool operator==(smz::detail::Operand<SmzCoord> a, smz::detail::Operand<SmzCoord> b) {
    return a.value.x == b.value.x && a.value.y == b.value.y;
}
constexpr bool operator!=(smz::detail::Operand<SmzCoord> a, smz::detail::Operand<SmzCoord> b) {
    return !(a == b);
}
constexpr bool operator==(smz::detail::Operand<SmzCellRef> a, smz::detail::Operand<SmzCellRef> b) {
    return a.value.x == b.value.x && a.value.y == b.value.y && a.value.layer == b.value.layer;
}
constexpr bool operator!=(smz::detail::Operand<SmzCellRef> a, smz::detail::Operand<SmzCellRef> b) {
    return !(a == b);
}

#endif // SEEDED_MAZE_HPP
