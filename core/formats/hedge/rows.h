#pragma once

#include "core/model/level.h"

// A grid's terrain and heights as lists of texts: one for each row, with a character for each cell.

namespace hedgerow {

class JsonNode;
class JsonWriter;

void readTerrainRows(JsonNode rows, Level& level);
void readHeightRows(JsonNode rows, Level& level);

void writeTerrainRows(JsonWriter& out, const Level& level);
void writeHeightRows(JsonWriter& out, const Level& level);

/// In UTF-8.
[[nodiscard]] std::string formatSymbol(char32_t symbol);

} // namespace hedgerow
