#pragma once

#include "core/formats/common/json_reader.h"
#include "core/formats/hedge/level_writer.h"

namespace hedgerow {

/// Reads the map file's `importSources` and `importedPlaces`.
[[nodiscard]] ImportHistory readImportHistory(JsonFields& map);
/// Adds both lists to the open object. An empty list is omitted.
void writeImportHistory(LevelWriter& out, const ImportHistory& history);

} // namespace hedgerow
