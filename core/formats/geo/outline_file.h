#pragma once

#include "core/formats/geo/places.h"
#include "core/geometry/outline.h"
#include "core/geometry/projection.h"

namespace hedgerow {

/// An outer ring, then its holes.
using GeoPolygon = std::vector<std::vector<GeoPoint>>;

/// A GeoJSON feature that has an area.
struct Region {
    QString name;       ///< Its number in the file, if it has no name property.
    QStringList values; ///< Its id and its string properties.
    std::vector<GeoPolygon> polygons;
};

/// Throws UserError, also when the file has no polygon.
[[nodiscard]] std::vector<Region> readRegions(const PlaceSource& source);
/// Returns true for GeoJSON with polygons and no points. Searches the bytes without parsing.
[[nodiscard]] bool containsOnlyRegions(const PlaceSource& source);

/// Matches `name` case-insensitively against the names or, failing that, the property values.
[[nodiscard]] std::vector<Region> findRegions(const std::vector<Region>& regions,
                                              const QString& name);

/// Returns the region that contains over two thirds of a sample of `places`, or null.
[[nodiscard]] const Region* findMajorityRegion(const std::vector<Region>& regions,
                                               const std::vector<Place>& places);

/// Unites adjacent polygons, also across the antimeridian. Throws UserError if one crosses the
/// projection's seam.
[[nodiscard]] Outline projectRegions(const std::vector<Region>& regions,
                                     const Projection& projection);

} // namespace hedgerow
