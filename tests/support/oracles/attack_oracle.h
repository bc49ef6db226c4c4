#pragma once

#include "tests/support/oracles/reference_map.h"

namespace hedgerow::oracle {

/// The ring distance of every cell that has one.
[[nodiscard]] std::map<Cell, int> findRingDistances(const ReferenceMap& map, Cell start);
/// Follows the line from `a` to `b` by clipping it against every pair of sites.
[[nodiscard]] bool hasLineOfSight(const ReferenceMap& map, Cell a, Cell b);
/// What the unit could hit if it stood there.
[[nodiscard]] std::set<Cell> listTargetCells(const ReferenceMap& map, const Unit& unit,
                                             Cell position);

/// Returns the enemies that `unit` can hit without moving, sorted by key.
[[nodiscard]] std::vector<UnitKey> listHittableEnemies(const ReferenceMap& map, const Unit& unit);
[[nodiscard]] Cover getCoverAgainst(const ReferenceMap& map, Cell cell, Cell enemy);

/// Tests targets for a unit at one position, over all pairs of cells.
class AttackPredicate {
public:
    AttackPredicate(const ReferenceMap& map, const Unit& unit, Cell position);
    [[nodiscard]] bool hits(const std::vector<Cell>& targetCells) const;

private:
    [[nodiscard]] std::int64_t measure(Cell from, Cell to) const;
    [[nodiscard]] bool isOnAxis(Cell from, Cell to) const;

    const ReferenceMap& map_;
    Abilities abilities_;
    std::vector<Cell> cells_;
    std::map<Cell, int> rings_; ///< Empty on a square board.
};

} // namespace hedgerow::oracle
