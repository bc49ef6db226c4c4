#include "core/analysis/incremental/updates.h"

#include "core/analysis/incremental/dirty_region.h"
#include "core/base/executor.h"

namespace hedgerow {

NearestEnemies updateNearestEnemies(const CompiledLevel& compiled, const NearestEnemies& previous,
                                    std::span<const Extent> dirty) {
    const Board& board = compiled.board();
    if (board.rules().nearest != Metric::Path) { // A full query by another metric is fast.
        return findNearestEnemies(board, {board.rules().nearest}, getCrew());
    }
    DirtyRegion dirtyRegion(compiled, dirty);
    NearestEnemies nearest = previous;
    nearest.resize(board.units().keyLimit());
    std::vector<std::pair<Cell, UnitKey>> affected;
    for (std::size_t i = 0; i < nearest.keyLimit(); ++i) {
        const auto key = static_cast<UnitKey>(i);
        const BoardUnit* unit = board.units().find(key);
        if (!unit || !unit->isAlive()) {
            nearest.record(key, Cost::unlimited(), {});
        } else if (dirtyRegion.mayReach(*unit, nearest.horizonOf(key))) {
            affected.emplace_back(unit->cell, key);
        }
    }
    std::ranges::sort(affected);
    std::vector<UnitKey> units(affected.size());
    std::ranges::transform(affected, units.begin(), &std::pair<Cell, UnitKey>::second);
    findNearestByPath(board, units, nearest, getCrew());
    return nearest;
}

Threats updateThreats(const CompiledLevel& compiled, const Board& before, Threats previous,
                      std::span<const Extent> dirty) {
    // A point that moves can turn a line of sight across any number of cells.
    if (!compiled.level().grid()) {
        return {compiled.board(), previous.threatened(), getCrew()};
    }
    DirtyRegion dirtyRegion(compiled, dirty);
    const auto isAffected = [&](const BoardUnit& unit) {
        return dirtyRegion.mayReach(unit, unit.move, unit.attack.greatest);
    };
    previous.update(before, compiled.board(), isAffected, getCrew());
    return previous;
}

} // namespace hedgerow
