#pragma once

#include "core/model/compile/board_geometry.h"

namespace hedgerow {

/// Returns each non-ghost point with the cell that it owns or lies in, or Cell::Outside.
inline std::vector<std::pair<PointKey, Cell>> getPointCells(const CompiledLevel& compiled) {
    const BoardGeometry geometry(compiled);
    std::vector<std::pair<PointKey, Cell>> cells;
    for (const auto& [key, point] : compiled.level().points) {
        if (!point.ghost) {
            const Cell cell = compiled.cells() ? cellOf(key) : geometry.cellAt(toVec(point.at));
            cells.emplace_back(key, compiled.board().contains(cell) ? cell : Cell::Outside);
        }
    }
    return cells;
}

} // namespace hedgerow
