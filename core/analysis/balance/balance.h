#pragma once

#include "core/analysis/reachability/turns.h"
#include "core/analysis/teams/teams.h"
#include "core/analysis/territory/territory.h"

namespace hedgerow {

/// The minimum cost and turns of a team to an objective. They may come from different units.
struct ObjectiveDistance {
    std::optional<Cost> cost;
    Turns turns;

    friend bool operator==(const ObjectiveDistance&, const ObjectiveDistance&) = default;
};

/// A zone, which is reached at its nearest cell, or the cell that holds a point.
using Objective = std::variant<ZoneKey, PointKey>;

struct TeamBalance {
    TeamKey team = TeamKey::None;
    std::size_t units = 0; ///< On the board, so without pending arrivals.
    Turns turnsToContact;  ///< Until a unit of the team can hit an enemy or be hit.
    Turns turnsToEnemy;    ///< Until one of its units can reach the cell on which an enemy starts.
    std::vector<ObjectiveDistance> objectiveDistances; ///< By objective.
};

struct Balance {
    Territory territory;
    std::vector<Objective> objectives; ///< Zones, then the points that are not ghosts.
    std::vector<TeamBalance> teams;
};

[[nodiscard]] Balance measureBalance(const CompiledLevel& compiled);

} // namespace hedgerow
