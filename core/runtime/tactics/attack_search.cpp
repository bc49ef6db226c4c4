#include "core/runtime/tactics/attack_search.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/lattice_metric.h"

namespace hedgerow {

namespace {

/// Returns the distance between two intervals, given by their starts and lengths.
int getGap(int start, int length, int otherStart, int otherLength) {
    return std::max({0, otherStart - (start + length - 1), start - (otherStart + otherLength - 1)});
}

/// Calls `callback(isInRange)` with a predicate on the sites of an attacker and a target.
template <IsGrid T>
void visitRangeTest(const AttackPattern& pattern, int targetSize, auto callback) {
    const Metric metric = pattern.metric == AttackMetric::Ring        ? Metric::Ring
                          : pattern.metric == AttackMetric::Manhattan ? Metric::Manhattan
                                                                      : Metric::Euclidean;
    visitLatticeMetric<T>(metric, [&]<class M>(M) {
        const DistanceKey minKey = M::getMaxKeyWithin(Cost::whole(pattern.range.least));
        const DistanceKey maxKey = M::getMaxKeyWithin(Cost::whole(pattern.range.greatest));
        callback(
            [=, isLine = pattern.isLine, size = pattern.size](Position origin, Position target) {
                const int dx = getGap(origin.x, size, target.x, targetSize);
                const int dy = getGap(origin.y, size, target.y, targetSize);
                const DistanceKey key = M::getKey(dx, dy);
                return key >= minKey && key <= maxKey &&
                       (!isLine || dy == 0 || dx == (std::is_same_v<T, HexTopology> ? dy : 0));
            });
    });
}

template <IsGrid T>
void listOnGrid(const T& grid, Cell origin, const AttackPattern& pattern, int targetSize,
                std::vector<Cell>& positions) {
    const GridShape& shape = grid.shape;
    const Coord at = shape.coordOf(origin);
    const Position site = grid.getSite(at);
    const int rings = std::min(pattern.getMaxRings(), 2 * maxBoardSide);
    const int left = std::max(at.x - rings - targetSize + 1, 0);
    const int top = std::max(at.y - rings - targetSize + 1, 0);
    const int right = std::min(at.x + pattern.size - 1 + rings, shape.width - targetSize);
    const int bottom = std::min(at.y + pattern.size - 1 + rings, shape.height - targetSize);
    visitRangeTest<T>(pattern, targetSize, [&](auto isInRange) {
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                if (isInRange(site, grid.getSite({x, y}))) {
                    positions.push_back(shape.cellAt({x, y}));
                }
            }
        }
    });
}

bool isInRangeOnGrid(const Board& board, Cell origin, const AttackPattern& pattern,
                     const BoardUnit& target) {
    bool result = false;
    const auto test = [&]<Topology T>(const T& topology) {
        if constexpr (IsGrid<T>) {
            visitRangeTest<T>(pattern, target.size, [&](auto isInRange) {
                result = isInRange(topology.siteOf(origin), topology.siteOf(target.cell));
            });
        }
    };
    std::visit(test, board.topology());
    return result;
}

} // namespace

AttackSearch::AttackSearch(const Board& board) : board_(board) {
    if (std::holds_alternative<VoronoiTopology>(board.topology())) {
        area_.emplace(board);
    }
    if (board.rules().lineOfSight) {
        sight_.emplace(board);
    }
}

std::span<const Cell> AttackSearch::listInRange(Cell origin, const AttackPattern& pattern,
                                                int targetSize) {
    pollCancellation();
    positions_.clear();
    const auto list = [&]<Topology T>(const T& topology) {
        if constexpr (IsGrid<T>) {
            listOnGrid(topology, origin, pattern, targetSize, positions_);
        } else {
            area_->run(origin, Depths::rings(pattern.range.least, pattern.range.greatest),
                       [this](const Reach& reach) {
                           positions_.push_back(reach.cell);
                           return Visit::Continue;
                       });
            std::ranges::sort(positions_);
        }
    };
    std::visit(list, board_.topology());
    return positions_;
}

bool AttackSearch::isAnyPairVisible(Cell origin, int size, Cell target, int targetSize) const {
    pollCancellation();
    bool isVisible = false;
    board_.forEachCoveredCell(origin, size, [&](Cell from) {
        board_.forEachCoveredCell(target, targetSize, [&](Cell to) {
            isVisible = isVisible || sight_->isClear(from, to);
        });
    });
    return isVisible;
}

std::vector<Cell> AttackSearch::cellsOf(const BoardUnit& unit) {
    std::vector<Cell> cells;
    if (unit.isAlive()) {
        forEachTarget(
            unit.cell, AttackPattern(unit), [](Cell) { return true; },
            [&](Cell cell) {
                cells.push_back(cell);
                return Visit::Continue;
            });
    }
    return cells;
}

/// Calls `visit(key)`, which returns a Visit, once for each enemy that `unit` can hit.
void AttackSearch::forEachEnemyTarget(const BoardUnit& unit, auto visit) {
    if (!unit.isAlive()) {
        return;
    }
    const AttackPattern pattern(unit);
    const auto stopsAt = [&](UnitKey key, const BoardUnit& enemy) {
        return hasClearShot(unit.cell, unit.size, enemy.cell, enemy.size) &&
               visit(key) == Visit::Stop;
    };
    // At a long range, the board has fewer units than the pattern has cells.
    const auto rings = static_cast<std::size_t>(pattern.getMaxRings());
    if (!area_ && rings * rings > board_.units().size()) {
        pollCancellation();
        for (const auto& [key, enemy] : board_.units()) {
            if (holdsEnemyOf(board_, enemy.cell, unit.alliance) &&
                isInRangeOnGrid(board_, unit.cell, pattern, enemy) && stopsAt(key, enemy)) {
                return;
            }
        }
        return;
    }
    const int maxSize = board_.hasLargeUnits() ? maxUnitSize : 1;
    for (int size = 1; size <= maxSize; ++size) {
        for (const Cell position : listInRange(unit.cell, pattern, size)) {
            if (!holdsEnemyOf(board_, position, unit.alliance)) {
                continue;
            }
            const UnitKey key = board_.unitAt(position);
            const BoardUnit& enemy = board_.units()[key];
            if (enemy.cell == position && enemy.size == size && stopsAt(key, enemy)) {
                return;
            }
        }
    }
}

std::vector<UnitKey> AttackSearch::listTargets(const BoardUnit& unit) {
    std::vector<UnitKey> targets;
    forEachEnemyTarget(unit, [&](UnitKey key) {
        targets.push_back(key);
        return Visit::Continue;
    });
    std::ranges::sort(targets, {}, [this](UnitKey key) { return board_.units()[key].cell; });
    return targets;
}

bool AttackSearch::isInContact(const BoardUnit& unit) {
    bool hasTarget = false;
    forEachEnemyTarget(unit, [&](UnitKey) {
        hasTarget = true;
        return Visit::Stop;
    });
    return hasTarget;
}

std::vector<UnitKey> enemiesOn(const Board& board, std::span<const Cell> cells, Alliance alliance) {
    std::vector<UnitKey> enemies;
    for (const Cell cell : cells) {
        if (holdsEnemyOf(board, cell, alliance)) {
            const UnitKey key = board.unitAt(cell);
            if (board.units()[key].size == 1 || std::ranges::count(enemies, key) == 0) {
                enemies.push_back(key);
            }
        }
    }
    return enemies;
}

} // namespace hedgerow
