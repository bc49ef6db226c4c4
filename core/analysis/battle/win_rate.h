#pragma once

#include "core/runtime/board.h"

#include <set>

namespace hedgerow {

/// A proportion from 0 to 1, with its confidence interval.
struct WinRate {
    double value = 0;
    double min = 0;
    double max = 0;
};

/// Returns the 95% Wilson score interval. `runCount` must be positive.
[[nodiscard]] WinRate estimateWinRate(int winCount, int runCount);

/// Returns the teams of `alliance` that have a living unit or a pending arrival.
[[nodiscard]] std::set<TeamKey> listFightingTeams(const Board& board, Alliance alliance);

} // namespace hedgerow
