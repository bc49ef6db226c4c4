#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <optional>

namespace hedgerow {

/// Calls `action`, and returns the error if it throws UserError or runs out of memory.
[[nodiscard]] std::optional<Error> catchError(const auto& action) {
    try {
        action();
    } catch (const UserError& error) {
        return error.getError();
    } catch (const std::bad_alloc&) {
        return Error{ErrorCode::LimitExceeded, DocumentTr::tr("There is not enough memory.")};
    }
    return std::nullopt;
}

} // namespace hedgerow
