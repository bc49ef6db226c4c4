#pragma once

#include <QTest>

namespace hedgerow::test {

/// Calls `check(seed)` for each seed, and names the first that fails. For a longer hunt,
/// HEDGEROW_SEED_FACTOR multiplies the count.
template <class Check> void forEachSeed(int count, Check check) {
    count *= std::max(qEnvironmentVariableIntValue("HEDGEROW_SEED_FACTOR"), 1);
    for (int seed = 0; seed < count && !QTest::currentTestFailed(); ++seed) {
        check(static_cast<std::uint64_t>(seed));
        if (QTest::currentTestFailed()) {
            qWarning("The seed was %d", seed);
        }
    }
}

} // namespace hedgerow::test
