#pragma once

#include "core/model/compile/compiled_level.h"
#include "core/runtime/paths/why_not.h"

#include <QString>

namespace hedgerow {

/// Describes in one sentence why `unit` cannot take `step`.
[[nodiscard]] QString describeHindrance(const CompiledLevel& compiled, const BoardUnit& unit,
                                        Hindrance step);

/// Describes why `unit` cannot stand at `target`, for which the verdict is Impassable.
[[nodiscard]] QString describeImpassable(const CompiledLevel& compiled, const BoardUnit& unit,
                                         Cell target);

/// Describes a result of whyNot(). Of several obstacles it names the first.
[[nodiscard]] QString describeRangeAnswer(const CompiledLevel& compiled, const BoardUnit& unit,
                                          Cell target, const RangeAnswer& answer);

} // namespace hedgerow
