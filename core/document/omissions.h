#pragma once

#include "core/model/level.h"

#include <QStringList>

#include <span>

namespace hedgerow {

/// A category of data that an export format may be unable to hold.
enum class MapContent : std::uint8_t {
    GridTerrain, ///< The terrain and heights of a square or hex board.
    Units,
    DeadUnits,
    UnitAttributes, ///< Types, abilities, arrival turns and properties.
    Fences,
    Links,
    LinkAttributes, ///< Names and properties.
    Points,
    Zones,
    Pens,
    Switches,
    CellProperties,
    MapProperties,
    Geography, ///< The projection, the outline, and the points' longitudes and latitudes.
    Art,
    ReferenceLayers,
    CheckSettings, ///< With expectations and waivers.
};

/// Returns a phrase, such as `3 zones`, for each of `categories` that `level` has.
[[nodiscard]] QStringList describeContent(const Level& level,
                                          std::span<const MapContent> categories);

} // namespace hedgerow
