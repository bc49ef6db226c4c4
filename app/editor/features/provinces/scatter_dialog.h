#pragma once

#include "app/editor/canvas/canvas.h"

namespace hedgerow {

/// Previews the points on `canvas`. Returns nullopt if the user cancels.
[[nodiscard]] std::optional<Patch> promptForScatter(Canvas& canvas);

} // namespace hedgerow
