#pragma once

#include "core/base/error.h"
#include "core/runtime/progression/progression.h"

namespace hedgerow {

/// Calls findProgression(). Returns ErrorCode::LimitExceeded where that throws.
[[nodiscard]] std::expected<Progression, Error>
analyseProgression(const Board& board, const BoardUnit& unit, Cell goal);

} // namespace hedgerow
