#pragma once

#include "app/editor/features/files/starting_rulesets.h"

class QWidget;

namespace hedgerow {

struct NewMapRequest {
    BoardShape board;
    StartingRuleset ruleset;
};

[[nodiscard]] std::optional<NewMapRequest> promptForNewMap(QWidget* parent);

} // namespace hedgerow
