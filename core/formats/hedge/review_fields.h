#pragma once

#include "core/formats/hedge/field_reader.h"
#include "core/formats/hedge/level_writer.h"

namespace hedgerow {

/// The map file's `checks`, `expectations`, `waivers` and `conflicts`.
[[nodiscard]] Review readReview(JsonFields& map, const FieldReader& reader);
void writeReview(LevelWriter& out, const Review& review);
/// Adds `parts` to the object that is open.
void writeConflictParts(LevelWriter& out, const Conflict& conflict);

} // namespace hedgerow
