#pragma once

#include "core/model/level.h"

#include <QString>

namespace hedgerow {

/// The rules, tables and check settings that a new map can start with.
struct StartingRuleset {
    QString title;
    QString description;
    /// A map with those, on the kind of board that they are made for.
    Level source;
    bool requiresSquares = false;
};

/// Reads them from resources/rulesets.
[[nodiscard]] std::vector<StartingRuleset> loadStartingRulesets();

/// Returns an empty level with its own copy of `ruleset`, which must suit `board`.
[[nodiscard]] Level makeNewLevel(BoardShape board, const StartingRuleset& ruleset);

} // namespace hedgerow
