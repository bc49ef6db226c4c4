#pragma once

#include "core/model/level.h"

// The cells that a unit covers. The footprint of `unit` must lie on the board of `level`.

namespace hedgerow {

/// Returns the cells of the footprint of `unit` in cell order, so the top-left cell is first.
[[nodiscard]] inline std::vector<Cell> getFootprint(const Level& level, const Unit& unit) {
    const int size = level.tables.getUnitSize(unit.abilities, unit.type);
    std::vector cells{unit.cell};
    for (int i = 1; i < size * size; ++i) {
        const Coord origin = level.grid()->coordOf(unit.cell);
        cells.push_back(level.grid()->cellAt({origin.x + (i % size), origin.y + (i / size)}));
    }
    return cells;
}

/// Returns the top-left cell of the image of the footprint under `mapCell`. Returns Cell::Outside
/// if `mapCell` does so for any of its cells.
[[nodiscard]] Cell mapFootprint(const Level& level, const Unit& unit, auto mapCell) {
    std::vector<Cell> cells = getFootprint(level, unit);
    std::ranges::transform(cells, cells.begin(), mapCell);
    return std::ranges::contains(cells, Cell::Outside) ? Cell::Outside : std::ranges::min(cells);
}

} // namespace hedgerow
