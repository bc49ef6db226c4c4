#include "core/analysis/warnings/warnings.h"
#include "core/operations/objects.h"
#include "core/validation/check_context.h"

namespace hedgerow {

namespace {

void findObjectsOutOfPlay(CheckContext& context) {
    for (const MapWarning& warning : findWarnings(context.compiled)) {
        if (warning.isCoincidence) {
            continue; // Reported by the close-points check.
        }
        Finding& finding = context.report(warning.message, MapLocation::from(warning.cell));
        if (!warning.inactiveObjects.empty()) {
            finding.fix = {CheckTr::tr("Remove"),
                           [objects = warning.inactiveObjects](const CompiledLevel& compiled) {
                               return removeObjects(compiled.level(), objects);
                           }};
        }
    }
}

} // namespace

Check makeOutOfPlayCheck() {
    return {CheckKind::OutOfPlay, CheckTr::tr("Out of play"), Severity::Warning,
            findObjectsOutOfPlay};
}

} // namespace hedgerow
