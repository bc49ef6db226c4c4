#pragma once

#include "core/runtime/board.h"
#include "core/runtime/crew.h"

#include <unordered_map>

namespace hedgerow {

struct NearestOptions {
    Metric metric = Metric::Path;
    Cost within = Cost::unlimited(); ///< Enemies at a greater distance are ignored.
    UnitKey only = UnitKey::None;    ///< Restricts the query to this unit.
    Alliance side = Alliance::None;  ///< Restricts the query to this alliance.
};

/// For each unit, the minimum distance to an enemy and all enemies at that distance.
class NearestEnemies {
public:
    explicit NearestEnemies(std::size_t keyLimit) : entries_(keyLimit) {}

    [[nodiscard]] std::size_t keyLimit() const { return entries_.size(); }

    /// Returns the nearest enemies, sorted by key. Empty if `unit` has none, is dead or was
    /// filtered out.
    [[nodiscard]] std::span<const UnitKey> enemiesOf(UnitKey unit) const {
        const Entry& entry = entries_[indexOf(unit)];
        return entry.count <= entry.inlineEnemies.size()
                   ? std::span(entry.inlineEnemies).first(entry.count)
                   : overflow_.at(unit);
    }
    [[nodiscard]] std::optional<Cost> distanceOf(UnitKey unit) const {
        const Entry& entry = entries_[indexOf(unit)];
        return entry.count == 0 ? std::nullopt : std::optional(entry.distance);
    }

    /// Returns the maximum cost that the search for the enemies of `unit` examined.
    [[nodiscard]] Cost horizonOf(UnitKey unit) const { return entries_[indexOf(unit)].distance; }

    /// Replaces the result of `unit`. `enemies` may have duplicates; if it is empty, `distance` is
    /// the horizon. Thread-safe for distinct units.
    void record(UnitKey unit, Cost distance, std::span<const UnitKey> enemies) {
        if (enemies.size() == 1) {
            entries_[indexOf(unit)] = {distance, 1, {enemies[0]}};
        } else {
            recordTies(unit, distance, enemies);
        }
    }
    /// Added keys have an empty result.
    void resize(std::size_t keyLimit) { entries_.resize(keyLimit); }

private:
    struct Entry {
        Cost distance = Cost::unlimited();
        std::uint32_t count = 0;
        std::array<UnitKey, 3> inlineEnemies{};
    };

    void recordTies(UnitKey unit, Cost distance, std::span<const UnitKey> enemies);

    std::vector<Entry> entries_;
    std::unordered_map<UnitKey, std::vector<UnitKey>>
        overflow_; ///< Ties that do not fit in `inlineEnemies`.
};

/// Throws std::invalid_argument for the Manhattan metric on a board that is not square.
[[nodiscard]] NearestEnemies findNearestEnemies(const Board& board, const NearestOptions& options,
                                                const Crew& crew = {});

/// Stores in `result` the nearest enemies by path of `units`, which must be alive. It is fastest if
/// they are sorted by cell.
void findNearestByPath(const Board& board, std::span<const UnitKey> units, NearestEnemies& result,
                       const Crew& crew = {});

} // namespace hedgerow
