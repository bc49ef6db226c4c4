#include "core/runtime/paths/route.h"

#include "core/runtime/tactics/zone_of_control.h"

namespace hedgerow {

Route traceRoute(std::span<const Reach> visited, const Reach& last) {
    Route route{last};
    for (auto reach = visited.rbegin(); route.back().from != Cell::Outside; ++reach) {
        if (reach->cell == route.back().from) {
            route.push_back(*reach);
        }
    }
    std::ranges::reverse(route);
    return route;
}

std::optional<std::vector<std::size_t>> turnEndsAlong(const Board& board, const Route& route,
                                                      const BoardUnit& unit) {
    if (route.empty()) {
        return std::nullopt;
    }
    const auto canStopAt = [&](std::size_t i) {
        return i + 1 == route.size() || !unit.isAlive() || board.canStandAt(unit, route[i].cell);
    };
    std::vector<std::size_t> ends;
    for (std::size_t start = 0; start + 1 < route.size(); start = ends.back()) {
        std::size_t end = start;
        const Cost limit = route[start].cost + unit.move;
        for (std::size_t i = start + 1; i < route.size() && route[i].cost <= limit; ++i) {
            end = canStopAt(i) ? i : end;
            if (stepEndsMove(board, unit, route[i - 1].cell, route[i].cell)) {
                break;
            }
        }
        if (end == start) {
            return std::nullopt;
        }
        ends.push_back(end);
    }
    return ends;
}

} // namespace hedgerow
