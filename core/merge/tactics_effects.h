#pragma once

#include "core/merge/diff.h"

namespace hedgerow {

/// Returns the effects of changes to doors, switches, arrivals, attack rules, zones of control and
/// combat values. It searches only where those differ between the versions.
[[nodiscard]] std::vector<Effect> findTacticsEffects(const CompiledLevel& before,
                                                     const CompiledLevel& after);

} // namespace hedgerow
