#pragma once

#include "core/formats/hedge/field_reader.h"

namespace hedgerow {

/// Reads the fences, the cell properties and each kind of object into `level`, which must have its
/// board and tables and be the level of `reader`.
void readBoardObjects(JsonFields& map, Level& level, FieldReader& reader);

} // namespace hedgerow
