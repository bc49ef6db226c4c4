#pragma once

#include "core/operations/operation.h"

namespace hedgerow {

/// Adds `link`. It replaces each link that allows one of the same steps, and inherits its
/// properties. The last change of the patch has the key of the new link.
[[nodiscard]] PatchResult addLink(const Level& level, Link link);

} // namespace hedgerow
