#pragma once

#include "core/formats/hedge/field_reader.h"

namespace hedgerow {

/// Reads the rules and tables of a map file, over those of its ruleset and the defaults. Leaves
/// `reader` with an index of each table, which is valid while the result is.
[[nodiscard]] GameDefinitions readDefinitions(JsonFields& map, FieldReader& reader);

} // namespace hedgerow
