#pragma once

#include "core/validation/conflicts/conflict_summary.h"

namespace hedgerow {

// `path` is the map's own file. Paths in conflicts are relative to its directory.

/// Returns a level with the changes that both sides made to `base`. Where they conflict it has
/// ours, and lists both versions in its `review->conflicts`.
[[nodiscard]] Level mergeLevels(const Level& base, const Level& ours, const Level& theirs,
                                const QString& path = {});

/// For an unknown base: returns `ours`, with `theirs` as one conflict unless the two are equal.
[[nodiscard]] Level mergeWithoutBase(const Level& ours, const Level& theirs, const QString& path);

/// Resolves a conflict by leaving the map as it is.
[[nodiscard]] Patch keepOurs(const Level& level, std::size_t conflictIndex);
/// Throws UserError if their version does not fit the map as it is now.
[[nodiscard]] Level takeTheirs(const Level& level, std::size_t conflictIndex,
                               const QString& path = {});

} // namespace hedgerow
