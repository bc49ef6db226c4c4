#pragma once

#include "app/editor/features/review/review.h"
#include "core/validation/finding.h"

namespace hedgerow {

// Each function edits the current map as one undo step, unless the user cancels.

void promptForExpectation(const ReviewServices& services);
void promptForCheckSettings(const ReviewServices& services);
void promptForWaiver(const ReviewServices& services, const Finding& finding);

} // namespace hedgerow
