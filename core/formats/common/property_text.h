#pragma once

#include "core/model/properties.h"

namespace hedgerow {

/// The value without its type: a file's whole path, a reference's id, and so on.
[[nodiscard]] std::string formatPropertyValue(const PropertyValue& value);

} // namespace hedgerow
