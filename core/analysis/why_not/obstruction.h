#pragma once

#include "core/analysis/reachability/timed_search.h"
#include "core/analysis/why_not/map_location.h"
#include "core/model/compile/compiled_level.h"

#include <QString>

namespace hedgerow {

/// An obstacle that stops a unit: its description and its location.
struct Obstruction {
    QString reason;
    MapLocation location;
};

/// Finds the first obstacle for `unit` from `endpoints.from` to `endpoints.to`, where `budget` is
/// the cost without obstacles. Returns nothing if no obstacle is the cause.
[[nodiscard]] std::optional<Obstruction>
findObstruction(const CompiledLevel& compiled, BoardUnit unit, DirectedEdge endpoints, Cost budget);

/// Returns a snapshot in which all switches of `switchTurns` are on.
[[nodiscard]] CompiledLevel withDoorsOpen(const CompiledLevel& compiled,
                                          const SwitchTurns& switchTurns);

/// Returns the label of the point in `cell`, if there is one, or else the name of the cell.
[[nodiscard]] QString describeCell(const CompiledLevel& compiled, Cell cell);
/// Returns text such as `3 turns`, or `never` for no value.
[[nodiscard]] QString formatTurns(std::optional<std::int64_t> turns);

} // namespace hedgerow
