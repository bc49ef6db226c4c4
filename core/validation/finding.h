#pragma once

#include "core/analysis/why_not/map_location.h"
#include "core/base/text.h"
#include "core/model/compile/compiled_level.h"
#include "core/operations/fences.h"
#include "core/operations/operation.h"

#include <functional>

namespace hedgerow {

struct QuickFix {
    QString text;
    /// Returns the patch for the level that was checked. Null if there is no fix.
    std::function<PatchResult(const CompiledLevel&)> patch;
};

struct Finding {
    QString message;
    MapLocation location;
    /// The identifier that waivers match, such as a unit's id. If empty, they match the cell.
    std::string subject;
    QuickFix fix;
    std::size_t index = 0; ///< Of its expectation or conflict.
    CheckKind check = CheckKind::FailedExpectation;
    Severity severity = Severity::Warning;
    std::optional<Waiver> waiver;
};

struct FindingCounts {
    int errors = 0;
    int warnings = 0;
    int waived = 0;

    void add(const std::vector<Finding>& findings);
    /// Such as `1 error, 2 warnings`.
    [[nodiscard]] QString text() const;
};

} // namespace hedgerow
