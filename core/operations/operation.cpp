#include "core/operations/operation.h"

namespace hedgerow {

std::unexpected<Error> makeNotFoundError() {
    return makeError(ErrorCode::NotFound, ModelTr::tr("The map has no such object."));
}

PatchResult checkPatch(const Level& level, Patch patch) {
    return validatePatch(level, patch).transform([&] { return std::move(patch); });
}

PatchResult checkPatch(const CompiledLevel& compiled, Patch patch) {
    return validatePatch(compiled, patch).transform([&] { return std::move(patch); });
}

} // namespace hedgerow
