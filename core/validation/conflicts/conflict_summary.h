#pragma once

#include "core/validation/finding.h"

namespace hedgerow {

struct ConflictSummary {
    QString ours;
    QString theirs;
    MapLocation location;

    [[nodiscard]] QString message() const {
        return MergeTr::tr("Ours: %1. Theirs: %2.").arg(ours, theirs);
    }
};

/// Returns a summary of each conflict that the level stores.
[[nodiscard]] std::vector<ConflictSummary> summariseConflicts(const CompiledLevel& compiled);

} // namespace hedgerow
