#include "core/validation/checks.h"

#include "core/base/executor.h"
#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

bool accepts(const Waiver& waiver, const Finding& finding) {
    return waiver.check == finding.check &&
           (waiver.subject.empty() || waiver.subject == finding.subject) &&
           (waiver.cell == Cell::Outside || finding.location.cells.contains(waiver.cell));
}

} // namespace

// Each check has its own file.
Check makeMergeConflictCheck();
Check makeFailedExpectationCheck();
Check makeMissingImageCheck();
Check makeBadGroundCheck();
Check makeStuckUnitCheck();
Check makeNoEnemyInReachCheck();
Check makeUnreachedPointCheck();
Check makeOneWayTrapCheck();
Check makeLeakyPenCheck();
Check makeClosePointsCheck();
Check makeSmallCellCheck();
Check makeCutOffProvinceCheck();
Check makeUnfairStartsCheck();
Check makeOutOfPlayCheck();
Check makeLockedDoorCheck();
Check makeOversizedUnitCheck();
Check makeBlockedArrivalCheck();

const std::vector<Check>& getAllChecks() {
    static const std::vector<Check> checks{
        makeMergeConflictCheck(),  makeFailedExpectationCheck(), makeMissingImageCheck(),
        makeBadGroundCheck(),      makeStuckUnitCheck(),         makeNoEnemyInReachCheck(),
        makeUnreachedPointCheck(), makeOneWayTrapCheck(),        makeLeakyPenCheck(),
        makeClosePointsCheck(),    makeSmallCellCheck(),         makeCutOffProvinceCheck(),
        makeUnfairStartsCheck(),   makeOutOfPlayCheck(),         makeLockedDoorCheck(),
        makeOversizedUnitCheck(),  makeBlockedArrivalCheck(),
    };
    return checks;
}

const Check& getCheck(CheckKind kind) {
    return *std::ranges::find(getAllChecks(), kind, &Check::kind);
}

Severity getSeverity(const Review& review, const Check& check) {
    const auto setting = review.checks.find(check.kind);
    return setting == review.checks.end() ? check.severity
                                          : setting->second.severity.value_or(check.severity);
}

std::vector<Finding> runChecks(const CompiledLevel& compiled, const CheckOptions& options) {
    const Review& review = *compiled.level().review;
    SharedSearches searches(compiled.board());
    const std::vector<Check>& checks = getAllChecks();
    std::vector<std::vector<Finding>> byCheck(checks.size());
    getCrew().forEach(checks.size(), [&](std::size_t part) {
        const std::size_t i = checks.size() - 1 - part; // The slowest come late in the list.
        if (getSeverity(review, checks[i]) >= options.minSeverity) {
            CheckContext context(compiled, searches);
            checks[i].run(context);
            byCheck[i] = std::move(context.findings);
        }
    });
    std::vector<Finding> findings;
    for (std::size_t i = 0; i < checks.size(); ++i) {
        for (Finding& finding : byCheck[i]) {
            finding.check = checks[i].kind;
            finding.severity = getSeverity(review, checks[i]);
            const auto waiver = std::ranges::find_if(
                review.waivers, [&](const Waiver& each) { return accepts(each, finding); });
            if (waiver != review.waivers.end()) {
                finding.waiver = *waiver;
            }
            findings.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::pair(finding.waiver.has_value(), finding.severity != Severity::Error);
    });
    return findings;
}

Waiver makeWaiver(const Finding& finding, std::string reason) {
    const bool hasSubject = !toText(finding.subject).trimmed().isEmpty();
    return {finding.check, hasSubject ? finding.subject : std::string(),
            hasSubject ? Cell::Outside : finding.location.cell, std::move(reason)};
}

void FindingCounts::add(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        ++(finding.waiver ? waived : finding.severity == Severity::Error ? errors : warnings);
    }
}

QString FindingCounts::text() const {
    QStringList parts;
    if (errors > 0) {
        parts << CheckTr::tr("%n error(s)", nullptr, errors);
    }
    if (warnings > 0) {
        parts << CheckTr::tr("%n warning(s)", nullptr, warnings);
    }
    if (parts.empty()) {
        parts << CheckTr::tr("No problems");
    }
    if (waived > 0) {
        parts << CheckTr::tr("%1 waived").arg(waived);
    }
    return parts.join(", ");
}

} // namespace hedgerow
