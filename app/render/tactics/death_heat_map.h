#pragma once

#include "app/render/drawing.h"

namespace hedgerow {

/// Returns a drawing that shades each cell of `deathCounts` relative to the greatest count.
[[nodiscard]] std::shared_ptr<const Drawing>
createDeathHeatMap(const CompiledLevel& compiled, std::map<Cell, std::int64_t> deathCounts);

} // namespace hedgerow
