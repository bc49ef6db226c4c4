#pragma once

#include "core/formats/geo/place_table.h"

#include <string_view>

// One reader for each family of formats. Each fills an empty table, or throws UserError.

namespace hedgerow {

/// CSV, TSV and the GeoNames dump.
void readDelimited(std::string_view text, PlaceTable& table);

/// GeoJSON or an array of records, as one JSON text or as a sequence.
void readJsonPlaces(const QByteArray& utf8, PlaceTable& table);

/// GPX or KML.
void readXmlPlaces(const QByteArray& utf8, PlaceTable& table);

/// Whether the text is mostly records such as `City(name: "Rome", x: 41.9, y: 12.48)`.
[[nodiscard]] bool looksLikeSourceCode(std::string_view text);
void readSourceRecords(std::string_view text, PlaceTable& table);

} // namespace hedgerow
