#include "core/validation/check_context.h"
#include "core/validation/conflicts/conflict_summary.h"

namespace hedgerow {

namespace {

void findMergeConflicts(CheckContext& context) {
    for (ConflictSummary& conflict : summariseConflicts(context.compiled)) {
        const std::size_t index = context.findings.size();
        context.report(conflict.message(), std::move(conflict.location)).index = index;
    }
}

} // namespace

Check makeMergeConflictCheck() {
    return {CheckKind::MergeConflict, CheckTr::tr("Merge conflict"), Severity::Error,
            findMergeConflicts};
}

} // namespace hedgerow
