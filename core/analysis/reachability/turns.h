#pragma once

#include <cstdint>
#include <optional>

namespace hedgerow {

/// A number of turns; nothing for never.
using Turns = std::optional<std::int64_t>;

} // namespace hedgerow
