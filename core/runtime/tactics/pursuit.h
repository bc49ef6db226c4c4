#pragma once

#include "core/runtime/frontier.h"
#include "core/runtime/paths/path_search.h"

#include <functional>
#include <map>

namespace hedgerow {

/// A unit and its nearest enemies.
struct PursuitRequest {
    UnitKey unit = UnitKey::None;
    std::vector<UnitKey> targets;
};

/// Finds cheapest routes from units of one movement profile to their targets. Units do not block
/// these routes. The board and the profile must outlive it.
class PursuitPlanner {
public:
    /// Ranks a position by its progress toward the target; lower is closer.
    using RankFunction = std::function<std::int64_t(Cell)>;
    struct Plan {
        UnitKey target;
        RankFunction getRank;
    };

    PursuitPlanner(const Board& board, const MovementProfile& movement);

    /// Runs one backward search from all targets, which gives the routes of most units.
    void prepare(std::span<const PursuitRequest> requests);
    /// Returns the plan for a unit of the last prepare() that has not moved since, valid until the
    /// next one. Its targets must be on the board. With no route, the rank is the straight-line
    /// distance.
    [[nodiscard]] Plan getPlan(const PursuitRequest& request);
    /// Discards what depends on the fences. Call it after a door has opened.
    void invalidateRoutes();

private:
    /// The target that is cheapest to reach from a position.
    struct FieldEntry {
        std::int64_t cost;
        UnitKey target;
        std::uint32_t generation; ///< The entry is valid only if this equals `generation_`.
    };

    /// A node of the shortest-path tree toward one target.
    struct TreeEntry {
        std::int64_t cost;
        Cell next;
        std::uint32_t generation;
    };

    /// Returns the target that the field leads the unit to, if it is one of its own.
    [[nodiscard]] std::optional<UnitKey> findTargetInField(const PursuitRequest& request) const;
    void startAt(UnitKey target, auto onStart);
    void batchRequests(std::span<const PursuitRequest> requests);
    /// Stores the routes of `units` to `target` with one backward search. If `isGuided`, the field
    /// serves as its potential function.
    void findRoutesTo(UnitKey target, std::span<const UnitKey> units, bool isGuided);
    [[nodiscard]] Route findRoute(UnitKey unit, UnitKey target);
    [[nodiscard]] RankFunction rankByDistance(Cell target) const;

    const Board& board_;
    Mover mover_;
    Frontier frontier_;
    ScratchArray<FieldEntry> field_;
    std::uint32_t generation_ = 0;
    std::int64_t fieldRadius_ = 0; ///< The field has every position that costs less.
    std::size_t preparedUnitCount_ = 0;
    std::optional<PathSearch> paths_;
    std::optional<ScratchArray<TreeEntry>> tree_;
    std::uint32_t treeGeneration_ = 0;
    /// The first turn's part of precomputed routes, by unit and target.
    std::map<std::pair<UnitKey, UnitKey>, Route> routes_;
};

} // namespace hedgerow
