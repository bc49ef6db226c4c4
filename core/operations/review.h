#pragma once

#include "core/operations/operation.h"

// Operations on what a map tells its checks.

namespace hedgerow {

/// Appends `expectation`, replacing an equal one.
[[nodiscard]] PatchResult addExpectation(const Level& level, const Expectation& expectation);
/// Returns ErrorCode::NotFound if `level` has no equal expectation.
[[nodiscard]] PatchResult removeExpectation(const Level& level, const Expectation& expectation);
/// Appends `waiver`, replacing an equal one.
[[nodiscard]] PatchResult addWaiver(const Level& level, const Waiver& waiver);
/// Returns ErrorCode::NotFound if `level` has no equal waiver.
[[nodiscard]] PatchResult removeWaiver(const Level& level, const Waiver& waiver);
/// Replaces the settings of all checks. Those that equal the default are not stored.
[[nodiscard]] PatchResult setCheckSettings(const Level& level,
                                           std::map<CheckKind, CheckSetting> settings);

} // namespace hedgerow
