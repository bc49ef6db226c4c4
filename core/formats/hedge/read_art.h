#pragma once

#include "core/formats/hedge/field_reader.h"

namespace hedgerow {

[[nodiscard]] ImagePart readImagePart(JsonNode node);
[[nodiscard]] TerrainArt readTerrainArt(JsonNode node);
/// Into a level that has its board and tables.
void readArt(JsonFields& map, Level& level, FieldReader& reader);

} // namespace hedgerow
