#pragma once

#include "core/formats/hedge/map_part.h"

#include <QString>

namespace hedgerow {

/// Returns the label of the member `key` of the part `id`, or `key` itself if it has none.
[[nodiscard]] QString describeFieldName(const PartId& id, std::string_view key);

/// Describes the value of that member. A null `value` is an absent member, which gives the default
/// of a rule, a keyword, a flag or an integer, and otherwise a dash.
[[nodiscard]] QString describeFieldValue(const PartId& id, std::string_view key,
                                         const JsonValue* value);

} // namespace hedgerow
