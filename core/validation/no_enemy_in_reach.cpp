#include "core/validation/check_context.h"

#include <set>

namespace hedgerow {

namespace {

void findUnitsWithoutReachableEnemy(CheckContext& context) {
    const Board& board = context.searches.getFinalBoard();
    std::set<Alliance> alliances;
    for (const auto& [key, unit] : board.units()) {
        alliances.insert(unit.alliance);
    }
    alliances.erase(Alliance::None);
    if (alliances.size() < 2) {
        return;
    }
    for (const auto& [key, unit] : board.units()) {
        // A large unit with no move need not fit through the gaps by which enemies reach it.
        const bool needsRoute = unit.size == 1 || unit.move > Cost();
        if (unit.isAlive() && needsRoute && !context.searches.getNearestEnemies().distanceOf(key)) {
            context.reportUnit(key, CheckTr::tr("Unit \"%1\" cannot reach any enemy."));
        }
    }
}

} // namespace

Check makeNoEnemyInReachCheck() {
    return {CheckKind::NoEnemyInReach, CheckTr::tr("No enemy in reach"), Severity::Warning,
            findUnitsWithoutReachableEnemy};
}

} // namespace hedgerow
