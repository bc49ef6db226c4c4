#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

/// Inlines all callees of a function. Searches are composed of many small functions, which exceed
/// the compiler's default inlining limits.
#if defined(__GNUC__)
#define HEDGEROW_FLATTEN [[gnu::flatten]]
#else
#define HEDGEROW_FLATTEN
#endif

namespace hedgerow {

/// A cell of any board. On a grid, GridShape turns it into coordinates; on a Voronoi board it has
/// the number of its point. `Outside` is on no board.
enum class Cell : std::uint32_t { Outside };

// Keys are stable under insertion and removal. `None` is the null key.
enum class TerrainKey : std::uint8_t { None };
enum class FenceTypeKey : std::uint8_t { None };
enum class TeamKey : std::uint8_t { None };
enum class UnitKey : std::uint32_t { None };
enum class SwitchKey : std::uint32_t { None };

/// Teams that fight together. Living units of different alliances are enemies.
enum class Alliance : std::uint8_t { None };

enum class Height : std::uint8_t { Ground };

inline constexpr int maxBoardSide = 8192;
inline constexpr int maxHeight = 35;
inline constexpr int maxUnitSize = 4;
inline constexpr std::size_t maxTerrains = 255;
inline constexpr std::size_t maxFenceTypes = 127;
inline constexpr std::size_t maxTeams = 64;

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::size_t indexOf(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr int levelOf(Height height) {
    return static_cast<int>(height);
}

constexpr Cell operator+(Cell cell, std::ptrdiff_t offset) {
    return static_cast<Cell>(static_cast<std::ptrdiff_t>(cell) + offset);
}

/// A cost or distance in whole thousandths, so that every machine gets the same sums.
struct Cost {
    std::int64_t thousandths = 0;

    static constexpr Cost whole(std::int64_t count) { return {count * 1000}; }
    static Cost nearest(double value) { return {std::llround(value * 1000)}; }
    /// Returns a cost above that of any route, to which adding does not overflow.
    static constexpr Cost unlimited() { return {std::numeric_limits<std::int64_t>::max() / 4}; }

    [[nodiscard]] constexpr double value() const { return static_cast<double>(thousandths) / 1000; }

    friend constexpr Cost operator+(Cost a, Cost b) { return {a.thousandths + b.thousandths}; }
    friend constexpr Cost operator-(Cost a, Cost b) { return {a.thousandths - b.thousandths}; }
    friend constexpr auto operator<=>(Cost, Cost) = default;
};

/// A map position in integer thousandths, with y downward.
struct Position {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr auto operator<=>(Position, Position) = default;
};

/// A rectangle that includes its sides.
struct Box {
    Position min;
    Position max;

    /// Returns the identity element of include().
    static constexpr Box empty() {
        constexpr auto limit = std::numeric_limits<std::int32_t>::max();
        return {{limit, limit}, {-limit, -limit}};
    }
    constexpr void include(Position at) {
        min = {std::min(min.x, at.x), std::min(min.y, at.y)};
        max = {std::max(max.x, at.x), std::max(max.y, at.y)};
    }
    [[nodiscard]] constexpr bool contains(Position at) const {
        return at.x >= min.x && at.x <= max.x && at.y >= min.y && at.y <= max.y;
    }
    [[nodiscard]] constexpr std::int64_t width() const { return std::int64_t{max.x} - min.x; }
    [[nodiscard]] constexpr std::int64_t height() const { return std::int64_t{max.y} - min.y; }

    friend constexpr bool operator==(Box, Box) = default;
};

/// The border between two cells, whichever way it is crossed. On the rim, one of them is off the
/// board: the coordinate just off a grid, or Cell::Outside on a Voronoi board.
struct Edge {
    Cell low = Cell::Outside;
    Cell high = Cell::Outside;

    static constexpr Edge between(Cell a, Cell b) { return {std::min(a, b), std::max(a, b)}; }
    [[nodiscard]] constexpr Cell opposite(Cell cell) const { return cell == low ? high : low; }

    friend constexpr auto operator<=>(Edge, Edge) = default;
};

/// Marks a cell filter as optional: a step source may also report cells that it rejects.
template <class Filter> struct PruningHint : Filter {};
template <class Filter> PruningHint(Filter) -> PruningHint<Filter>;
template <class> inline constexpr bool isPruningHint = false;
template <class Filter> inline constexpr bool isPruningHint<PruningHint<Filter>> = true;

/// Lets std::visit take one lambda for each alternative.
template <class... Lambdas> struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas> Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace hedgerow
