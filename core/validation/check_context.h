#pragma once

#include "core/analysis/reachability/doors.h"
#include "core/analysis/reachability/reachability.h"
#include "core/runtime/enclosures.h"
#include "core/runtime/nearest_enemies.h"
#include "core/validation/checks.h"
#include <mutex>

namespace hedgerow {

/// Search results that several checks share, each computed lazily and once.
class SharedSearches {
public:
    /// The cells that a movement group can reach in any number of turns.
    struct ReachableSet {
        MovementGroup group;
        CellFlags reached;
    };

    explicit SharedSearches(const Board& board) : board_(board) {}

    /// The turns in which any unit could turn on the switches.
    const SwitchTurns& getSwitchTurns();
    /// The board with each door open whose switch some unit can reach.
    const Board& getOpenBoard();
    /// getOpenBoard() with every arrival whose cells are free.
    const Board& getFinalBoard();
    /// On getFinalBoard(), by path, whatever the map's metric.
    const NearestEnemies& getNearestEnemies();
    const Enclosures& getEnclosures();
    /// On getOpenBoard(), for the units and the arrivals.
    const std::vector<ReachableSet>& getReachableSets();

private:
    template <class T> struct Lazy {
        std::mutex mutex;
        std::optional<T> value;

        const T& get(const auto& make) {
            const std::scoped_lock lock(mutex);
            return value ? *value : value.emplace(make());
        }
    };

    const Board& board_;

    Lazy<SwitchTurns> switchTurns_;
    Lazy<Board> openBoard_;
    Lazy<Board> finalBoard_;
    Lazy<NearestEnemies> nearest_;
    Lazy<Enclosures> enclosures_;
    Lazy<std::vector<ReachableSet>> reachableSets_;
};

/// The inputs and the findings of one run of a check.
class CheckContext {
public:
    CheckContext(const CompiledLevel& snapshot, SharedSearches& shared)
        : compiled(snapshot), level(snapshot.level()), board(snapshot.board()), searches(shared) {}

    [[nodiscard]] std::optional<Cost> getLimit(CheckKind check) const;

    /// `message` has %1 for the unit's id.
    Finding& reportUnit(UnitKey key, const QString& message);
    Finding& report(QString message, MapLocation location, std::string subject = {});

    const CompiledLevel& compiled;
    const Level& level;
    const Board& board;
    SharedSearches& searches;

    std::vector<Finding> findings;
};

} // namespace hedgerow
