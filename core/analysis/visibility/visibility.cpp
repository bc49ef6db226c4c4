#include "core/analysis/visibility/visibility.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/tactics/attack_search.h"

namespace hedgerow {

CellSet findVisibleCells(const Board& board, Alliance alliance) {
    const Sight sight(board);
    AttackSearch rings(board);
    CancellationPoller poller;
    std::vector<bool> isVisible(board.cellLimit());
    const auto trace = [&](Cell viewer, Cell cell) {
        poller.tick();
        return sight.isClear(viewer, cell);
    };

    std::vector<Cell> unlimitedViewers;
    for (const auto& [key, unit] : board.units()) {
        if (!unit.isAlive() || unit.alliance != alliance) {
            continue;
        }
        board.forEachCoveredCell(unit.cell, unit.size, [&](Cell viewer) {
            isVisible[indexOf(viewer)] = true;
            if (unit.sight >= Cost::whole(maxBoardSide)) {
                unlimitedViewers.push_back(viewer);
                return;
            }
            const AttackRange range{0, static_cast<int>(unit.sight.value())};
            for (const Cell cell : rings.listInRange(viewer, range)) {
                isVisible[indexOf(cell)] = isVisible[indexOf(cell)] || trace(viewer, cell);
            }
        });
    }

    CellSet visible;
    const auto isSeenByUnlimitedViewer = [&](Cell cell) {
        const auto found = std::ranges::find_if(unlimitedViewers,
                                                [&](Cell viewer) { return trace(viewer, cell); });
        if (found == unlimitedViewers.end()) {
            return false;
        }
        // Move-to-front, since consecutive cells tend to have the same viewers.
        std::rotate(unlimitedViewers.begin(), found, found + 1);
        return true;
    };
    board.forEachCell([&](Cell cell) {
        if (isVisible[indexOf(cell)] || isSeenByUnlimitedViewer(cell)) {
            visible.append(cell);
        }
    });
    return visible;
}

} // namespace hedgerow
