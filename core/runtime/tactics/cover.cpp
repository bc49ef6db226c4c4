#include "core/runtime/tactics/cover.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/lattice_metric.h"

namespace hedgerow {

Cover getEdgeCover(const Board& board, Side side) {
    if (!board.contains(side.neighbour)) {
        return Cover::None;
    }
    const EdgeFence fence = board.fence(side.slot);
    return std::max(fence ? board.ruleOf(fence).cover : Cover::None,
                    board.rulebook().terrainCover[indexOf(board.tile(side.neighbour).terrain)]);
}

Cover getCoverAgainst(const Board& board, Cell cell, Cell enemy) {
    const auto findBest = [&]<Topology T>(const T& topology) {
        Cover best = Cover::None;
        topology.forEachSide(cell, [&](Side side) {
            if (const Cover cover = getEdgeCover(board, side); cover > best) {
                const Position site = topology.siteOf(cell);
                const SiteOffset toEnemy(site, topology.siteOf(enemy));
                const SiteOffset toNeighbour(site, topology.siteOf(side.neighbour));
                best = getDotProduct<T>(toEnemy, toNeighbour) > 0 ? cover : best;
            }
        });
        return best;
    };
    return std::visit(findBest, board.topology());
}

CoverSearch::CoverSearch(const Board& board, Alliance alliance) : board_(board), sight_(board) {
    for (const auto& [key, unit] : board.units()) {
        if (unit.isAlive() && unit.alliance != alliance) {
            enemyCells_.push_back(unit.cell);
        }
    }
}

std::optional<Cover> CoverSearch::getCover(Cell cell) const {
    pollCancellation();
    std::optional<Cover> worst;
    for (const Cell enemy : enemyCells_) {
        const Cover cover = getCoverAgainst(board_, cell, enemy);
        if ((!worst || cover < *worst) && sight_.isClear(enemy, cell)) {
            worst = cover;
        }
        if (worst == Cover::None) {
            break;
        }
    }
    return worst;
}

} // namespace hedgerow
