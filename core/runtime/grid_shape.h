#pragma once

#include "core/runtime/types.h"

namespace hedgerow {

/// Squares, or hexes whose odd or even rows shift right, or whose odd or even columns shift down.
enum class GridLayout : std::uint8_t { Square, OddRows, EvenRows, OddColumns, EvenColumns };

/// A column and a row.
struct Coord {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Coord, Coord) = default;
};

/// Indexes the cells of a grid in row-major order, with a frame one cell thick around them. The
/// frame identifies the far side of rim fences and removes bounds tests from searches.
struct GridShape {
    int width = 1;
    int height = 1;
    GridLayout layout = GridLayout::Square;

    [[nodiscard]] constexpr int stride() const { return width + 2; }
    [[nodiscard]] constexpr std::size_t cellLimit() const {
        return static_cast<std::size_t>(stride()) * static_cast<std::size_t>(height + 2);
    }
    [[nodiscard]] constexpr bool contains(Coord at) const {
        return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
    }
    [[nodiscard]] constexpr bool frameContains(Coord at) const {
        return at.x >= -1 && at.y >= -1 && at.x <= width && at.y <= height;
    }
    /// The coordinate must be on the grid or its frame.
    [[nodiscard]] constexpr Cell cellAt(Coord at) const {
        return static_cast<Cell>(((at.y + 1) * stride()) + at.x + 1);
    }
    [[nodiscard]] constexpr Coord coordOf(Cell cell) const {
        const auto number = static_cast<int>(cell);
        return {(number % stride()) - 1, (number / stride()) - 1};
    }

    [[nodiscard]] constexpr bool isHex() const { return layout != GridLayout::Square; }
    [[nodiscard]] constexpr bool shiftsRows() const {
        return layout == GridLayout::OddRows || layout == GridLayout::EvenRows;
    }
    /// Whether a hex is offset by half a cell to the right or downward.
    [[nodiscard]] constexpr bool isShifted(Coord at) const {
        const bool odd = (shiftsRows() ? at.y : at.x) % 2 != 0;
        return isHex() &&
               odd == (layout == GridLayout::OddRows || layout == GridLayout::OddColumns);
    }

    friend constexpr bool operator==(GridShape, GridShape) = default;
};

} // namespace hedgerow
