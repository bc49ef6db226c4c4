#pragma once

#include "core/base/text.h"
#include "core/model/invariants.h"

#include <functional>

// An operation is a function that takes a level and arguments, and returns either a patch that
// keeps the invariants of the level (core/model/invariants.h) or an error. It changes nothing
// itself. Each operation can return the ErrorCode of any invariant that its arguments would break;
// its comment lists only further errors.

namespace hedgerow {

using PatchResult = std::expected<Patch, Error>;

/// Changes a copy of an object on behalf of an operation, which validates the result.
template <class Object> using Mutator = std::type_identity_t<std::function<void(Object&)>>;

[[nodiscard]] inline std::unexpected<Error> makeError(ErrorCode code, QString message) {
    return std::unexpected(Error{code, std::move(message)});
}

/// The error for a key that denotes no object.
[[nodiscard]] std::unexpected<Error> makeNotFoundError();

/// The last step of an operation: returns `patch` if it keeps the invariants of `level`.
[[nodiscard]] PatchResult checkPatch(const Level& level, Patch patch);
[[nodiscard]] PatchResult checkPatch(const CompiledLevel& compiled, Patch patch);

} // namespace hedgerow
