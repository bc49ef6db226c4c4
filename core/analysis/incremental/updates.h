#pragma once

#include "core/model/compile/compiled_level.h"
#include "core/runtime/nearest_enemies.h"
#include "core/runtime/tactics/threat.h"

// Incremental updates. The previous level differs only in the terrain, fences and units within
// `dirty`, so only units whose search reached that area are recomputed.

namespace hedgerow {

/// Uses the metric of the level's rules.
[[nodiscard]] NearestEnemies updateNearestEnemies(const CompiledLevel& compiled,
                                                  const NearestEnemies& previous,
                                                  std::span<const Extent> dirty);

/// `previous` are the threats on `before`.
[[nodiscard]] Threats updateThreats(const CompiledLevel& compiled, const Board& before,
                                    Threats previous, std::span<const Extent> dirty);

} // namespace hedgerow
