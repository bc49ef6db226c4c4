#pragma once

#include "core/base/text.h"
#include "core/model/level.h"

namespace hedgerow {

/// Returns `label` in the language of the user.
[[nodiscard]] QString toText(Label label);
/// `3,4` on a grid, and the point's id on a Voronoi board.
[[nodiscard]] QString formatCell(const Level& level, Cell cell);
/// The point's name, or its id if it has none.
[[nodiscard]] QString getPointLabel(const Point& point);

} // namespace hedgerow
