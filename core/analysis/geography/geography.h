#pragma once

#include "core/model/level.h"

#include <QString>

namespace hedgerow {

/// Maps a level's positions to the globe. Without a projection, only imported points have a
/// location.
class Geography {
public:
    explicit Geography(const Level& level);

    [[nodiscard]] std::optional<GeoPoint> getLocation(Vec at) const;
    /// Whether `point` was moved since it was imported.
    [[nodiscard]] bool wasMoved(const Point& point) const;
    /// Returns the imported location, unless `point` was moved since.
    [[nodiscard]] std::optional<GeoPoint> getLocation(const Point& point) const;

private:
    std::optional<Projector> projector_;
};

/// Such as `41.9000° N, 12.4833° E`.
[[nodiscard]] QString toText(GeoPoint location);

} // namespace hedgerow
