#pragma once

#include "core/base/executor.h"
#include "core/model/cell_set.h"
#include "core/runtime/board.h"

namespace hedgerow {

/// Returns the cells connected to `start` through sides for which `canCross(cell, side)` holds. The
/// predicate must be symmetric, and false at the rim.
template <class Predicate> CellSet floodFill(const Board& board, Cell start, Predicate canCross) {
    if (!board.contains(start)) {
        return {};
    }
    std::vector<std::uint8_t> isReached(board.cellLimit());
    const auto flood = [&]<Topology Cells>(const Cells& topology) {
        std::vector<std::pair<Cell, Cell>> pending; // The first and last cells of runs.
        // Extending a run along a grid's row reads memory sequentially.
        const auto addRun = [&](Cell cell) {
            Cell first = cell;
            Cell last = cell;
            if constexpr (IsGrid<Cells>) {
                while (canCross(first, topology.awayFrom(first, GridDirection::East))) {
                    first = first + -1;
                }
                while (canCross(last, topology.toward(last, GridDirection::East))) {
                    last = last + 1;
                }
            }
            std::fill_n(&isReached[indexOf(first)], indexOf(last) - indexOf(first) + 1, 1);
            pending.emplace_back(first, last);
        };
        for (addRun(start); !pending.empty();) {
            const auto [first, last] = pending.back();
            pending.pop_back();
            throwIfCancelled();
            for (Cell cell = first; cell <= last; cell = cell + 1) {
                topology.forEachSide(cell, [&](Side side) {
                    if (isReached[indexOf(side.neighbour)] == 0 && canCross(cell, side)) {
                        addRun(side.neighbour);
                    }
                });
            }
        }
    };
    std::visit(flood, board.topology());

    CellSet cells;
    for (auto first = std::ranges::find(isReached, 1); first != isReached.end();) {
        const auto end = std::find(first, isReached.end(), 0);
        cells.append(static_cast<Cell>(first - isReached.begin()),
                     static_cast<std::uint32_t>(end - first));
        first = std::find(end, isReached.end(), 1);
    }
    return cells;
}

} // namespace hedgerow
