#pragma once

#include "core/geometry/projection.h"

#include <QString>

namespace hedgerow {

/// A coordinate reference system. Datum shifts, which are some hundred metres at most for the
/// usual datums, are not applied.
struct Crs {
    double primeMeridian = 0; ///< In degrees east of Greenwich.
    double degreesPerUnit = 1;
    bool isWebMercator = false;

    [[nodiscard]] GeoPoint toDegrees(double x, double y) const;
    friend bool operator==(const Crs&, const Crs&) = default;
};

/// Looks up the CRS that `name` contains, such as `urn:ogc:def:crs:EPSG::6668` or `CRS84`. Returns
/// nothing unless it is geographic or Web Mercator.
[[nodiscard]] std::optional<Crs> findCrs(const QString& name);

} // namespace hedgerow
