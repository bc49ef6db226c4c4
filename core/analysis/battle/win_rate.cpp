#include "core/analysis/battle/win_rate.h"

namespace hedgerow {

WinRate estimateWinRate(int winCount, int runCount) {
    constexpr double z = 1.959964;
    const double wins = winCount;
    const double runs = runCount;
    const double centre = (wins + (z * z / 2)) / (runs + (z * z));
    const double margin =
        z * std::sqrt((wins * (runs - wins) / runs) + (z * z / 4)) / (runs + (z * z));
    return {wins / runs, std::max(centre - margin, 0.0), std::min(centre + margin, 1.0)};
}

std::set<TeamKey> listFightingTeams(const Board& board, Alliance alliance) {
    std::set<TeamKey> teams;
    const auto add = [&](const BoardUnit& unit) {
        if (unit.alliance == alliance) {
            teams.insert(unit.team);
        }
    };
    for (const auto& [key, unit] : board.units()) {
        add(unit);
    }
    for (const auto& [key, arrival] : board.arrivals()) {
        add(arrival.unit);
    }
    return teams;
}

} // namespace hedgerow
