#pragma once

#include "core/validation/finding.h"

namespace hedgerow {

class CheckContext;

struct Check {
    CheckKind kind;
    QString title;
    Severity severity; ///< The default, which a map may override.
    void (*run)(CheckContext&);
    QString limitTitle; ///< Empty for a check with no limit.
};

[[nodiscard]] const std::vector<Check>& getAllChecks();
[[nodiscard]] const Check& getCheck(CheckKind kind);
[[nodiscard]] Severity getSeverity(const Review& review, const Check& check);

struct CheckOptions {
    Severity minSeverity = Severity::Warning; ///< Checks of a lower severity are skipped.
};

/// Returns errors first and waived findings last. Polls for cancellation.
[[nodiscard]] std::vector<Finding> runChecks(const CompiledLevel& compiled,
                                             const CheckOptions& options = {});

/// Returns the narrowest waiver that accepts `finding`.
[[nodiscard]] Waiver makeWaiver(const Finding& finding, std::string reason);

/// Such as `scout reaches 3,4 within 2 turns`.
[[nodiscard]] QString describeExpectation(const CompiledLevel& compiled,
                                          const Expectation& expectation);

} // namespace hedgerow
