#pragma once

#include "core/model/compile/compiled_level.h"

#include <QString>

namespace hedgerow {

/// Returns the position of `input`: a cell such as `3,4`, a point or a unit. Throws UserError if
/// there is none.
[[nodiscard]] Vec resolveLocation(const CompiledLevel& compiled, const QString& input);

} // namespace hedgerow
