#include "core/validation/conflicts/conflict_summary.h"

#include "core/validation/conflicts/part_descriptions.h"
#include "core/validation/conflicts/part_locator.h"

namespace hedgerow {

std::vector<ConflictSummary> summariseConflicts(const CompiledLevel& compiled) {
    std::vector<ConflictSummary> summaries;
    PartLocator locator(compiled);
    for (const Conflict& conflict : compiled.level().review->conflicts) {
        QStringList ourTexts;
        QStringList theirTexts;
        MapLocation location;
        for (const ConflictPart& part : conflict) {
            const PartId id{part.section, part.key};
            const JsonValue ours = JsonValue::parse(part.ours);
            const JsonValue theirs = JsonValue::parse(part.theirs);
            if (id.section == "file") {
                ourTexts << MergeTr::tr("this whole map");
                theirTexts << MergeTr::tr(
                                  "a whole map whose edits cannot be combined with ours (%1)")
                                  .arg(describeValue(theirs["board"]));
                continue;
            }
            ourTexts << describeVersion(id, ours, theirs);
            theirTexts << describeVersion(id, theirs, ours);
            locator.addPart(location, id, ours, theirs);
        }
        summaries.push_back({joinAbbreviated(ourTexts, "; "), joinAbbreviated(theirTexts, "; "),
                             std::move(location)});
    }
    return summaries;
}

} // namespace hedgerow
