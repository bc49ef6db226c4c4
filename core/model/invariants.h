#pragma once

#include "core/base/error.h"
#include "core/model/compile/compiled_level.h"

// The invariants of Level. A level that satisfies them can be compiled, saved and read again.
//
//   - Each field is within the range of its descriptor, and each kind within its limit.
//   - Names are unique within their kind, as are terrain symbols and an object's property names.
//   - Each key, cell and tile refers to something that exists, and no cell is a ghost's.
//   - Each unit's footprint lies on the board, and overlaps no other unless one is an arrival.
//   - There is a terrain, and the built-in fence types keep their names.

namespace hedgerow {

/// Checks that `patch` keeps the invariants of `level`, which must satisfy them. Takes time in
/// proportion to the patch, plus one pass over a kind if the patch adds a name to it or places a
/// unit, and over the map if it removes something that others can refer to.
[[nodiscard]] std::expected<void, Error> validatePatch(const Level& level, const Patch& patch);
/// The same, but placing a unit with a generated name takes no pass over the units.
[[nodiscard]] std::expected<void, Error> validatePatch(const CompiledLevel& compiled,
                                                       const Patch& patch);

/// Checks all of `level`.
[[nodiscard]] std::expected<void, Error> validateLevel(const Level& level);

} // namespace hedgerow
