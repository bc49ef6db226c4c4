#pragma once

#include "core/formats/geo/angles.h"

#include <QStringList>

namespace hedgerow {

/// Returns the words in lower case and without accents: `Città_nameID` gives `citta`, `name`, `id`.
[[nodiscard]] QStringList splitWords(const QString& text);

/// The part of a coordinate that a column contains.
enum class CoordinatePart : std::uint8_t { Unknown, Minutes, Seconds, Hemisphere };

/// What a header says about its column. A score is 0 for no match, and higher for a better one.
struct HeaderInfo {
    GeoAxis axis = GeoAxis::Unknown;
    bool namesOnlyAxis = false; ///< Its other words are units, as in `Latitude (deg)`.
    /// For a header that names both axes, the first one.
    GeoAxis firstAxisOfPair = GeoAxis::Unknown;
    CoordinatePart part = CoordinatePart::Unknown;
    /// The direction of positive values, as in `Longitude (°W)`.
    Hemisphere hemisphere = Hemisphere::None;
    int nameScore = 0;
    int keyScore = 0;
    bool isXOrY = false;
};

[[nodiscard]] HeaderInfo classifyHeader(const QString& header);

} // namespace hedgerow
