#pragma once

#include "core/runtime/tactics/area_search.h"
#include "core/runtime/tactics/sight.h"

namespace hedgerow {

/// The geometry of an attack.
struct AttackPattern {
    AttackRange range;
    AttackMetric metric = AttackMetric::Ring;
    bool isLine = false; ///< Whether a target must share a row, a column or a hex axis.
    int size = 1;        ///< Of the attacker's footprint.

    explicit(false) AttackPattern(AttackRange rings) : range(rings) {}
    explicit AttackPattern(const UnitTraits& unit)
        : range(unit.attack), metric(unit.attackMetric), isLine(unit.attackLine), size(unit.size) {}

    /// Returns an upper bound on the ring distance of a target.
    [[nodiscard]] int getMaxRings() const {
        // On hexes, the cells of ring n lie at least n√3/2 away.
        return range.greatest + (metric == AttackMetric::Euclidean ? range.greatest / 6 : 0);
    }

    friend bool operator==(const AttackPattern&, const AttackPattern&) = default;
};

/// Finds what can be hit: that within an attack's pattern and, if the rules require it, in sight.
/// Distances between footprints are the minimum over their cells, and any pair of their cells may
/// give the line of sight. Reuse one per thread. The board must outlive it.
class AttackSearch {
public:
    explicit AttackSearch(const Board& board);

    /// Returns the positions of a footprint of `targetSize` that `pattern` reaches from `origin`,
    /// ignoring sight. They are sorted, and valid until the next query.
    [[nodiscard]] std::span<const Cell> listInRange(Cell origin, const AttackPattern& pattern,
                                                    int targetSize = 1);
    /// Whether the rules on line of sight allow an attack between two footprints.
    [[nodiscard]] bool hasClearShot(Cell origin, int size, Cell target, int targetSize) const {
        return !sight_ || isAnyPairVisible(origin, size, target, targetSize);
    }

    /// Calls `visit(cell)`, which returns a Visit, for each cell that can be hit from `origin`.
    /// Cells that `filter(cell)` rejects are skipped before their line of sight is traced.
    template <class Filter, class Visitor>
    void forEachTarget(Cell origin, const AttackPattern& pattern, Filter filter, Visitor visit) {
        for (const Cell cell : listInRange(origin, pattern)) {
            if (filter(cell) && hasClearShot(origin, pattern.size, cell, 1) &&
                visit(cell) == Visit::Stop) {
                return;
            }
        }
    }

    /// Returns the cells that `unit` can hit without moving, sorted. A dead unit hits nothing.
    [[nodiscard]] std::vector<Cell> cellsOf(const BoardUnit& unit);
    /// Returns the enemies that `unit` can hit without moving, sorted by cell.
    [[nodiscard]] std::vector<UnitKey> listTargets(const BoardUnit& unit);
    /// Whether `unit` can hit an enemy without moving.
    [[nodiscard]] bool isInContact(const BoardUnit& unit);

private:
    [[nodiscard]] bool isAnyPairVisible(Cell origin, int size, Cell target, int targetSize) const;
    void forEachEnemyTarget(const BoardUnit& unit, auto visit);

    const Board& board_;
    std::optional<AreaSearch> area_; ///< Only for a Voronoi board.
    std::optional<Sight> sight_;
    std::vector<Cell> positions_;
};

/// Whether a living unit of another alliance than `alliance` covers `cell`.
[[nodiscard]] inline bool holdsEnemyOf(const Board& board, Cell cell, Alliance alliance) {
    const Alliance occupant = board.tile(cell).alliance;
    return occupant != Alliance::None && occupant != alliance;
}

/// Returns the enemies of `alliance` that cover any of `cells`, each once, in the order of `cells`.
[[nodiscard]] std::vector<UnitKey> enemiesOn(const Board& board, std::span<const Cell> cells,
                                             Alliance alliance);

} // namespace hedgerow
