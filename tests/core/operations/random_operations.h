#pragma once

#include "core/operations/operation.h"
#include "tests/core/operations/random_arguments.h"

namespace hedgerow::test {

struct RandomOperation {
    std::string name;
    std::function<PatchResult(const CompiledLevel&, RandomArguments&)> run;
    bool canFail = true; ///< With the arguments that `run` generates.
};

/// Returns every operation that yields a patch. Those on rulesets use the file `rulesetPath`, which
/// must hold the level's ruleset if it has one.
[[nodiscard]] std::vector<RandomOperation> listRandomOperations(const QString& rulesetPath);

} // namespace hedgerow::test
