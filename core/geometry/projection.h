#pragma once

#include "core/geometry/plane.h"

#include <memory>
#include <optional>
#include <span>

namespace hedgerow {

/// Degrees east and north.
struct GeoPoint {
    double longitude = 0;
    double latitude = 0;

    friend bool operator==(GeoPoint, GeoPoint) = default;
};

enum class ProjectionKind : std::uint8_t { Stereographic, Equirectangular, Mercator, EqualArea };

/// A spherical map projection, with north up.
struct Projection {
    ProjectionKind kind = ProjectionKind::Stereographic;
    GeoPoint centre;
    double scale = 1; ///< Map units per kilometre.
    Vec origin;       ///< The map coordinates of `centre`.

    friend bool operator==(const Projection&, const Projection&) = default;
};

/// Returns a projection in kilometres, centred on `points`. The default `kind` is stereographic, or
/// equirectangular if a point is over 60° from the centre.
[[nodiscard]] Projection fitProjection(std::span<const GeoPoint> points,
                                       std::optional<ProjectionKind> kind);

class Projector {
public:
    explicit Projector(const Projection& projection);
    ~Projector();

    /// Returns nothing if `point` has no image within maxCoordinate.
    [[nodiscard]] std::optional<Vec> toMap(GeoPoint point) const;
    /// Returns nothing if `at` is outside the projection's range.
    [[nodiscard]] std::optional<GeoPoint> toGlobe(Vec at) const;
    /// Returns the bounding box of the projected globe, clamped to maxCoordinate.
    [[nodiscard]] Box getGlobeBounds() const;

private:
    struct Formula;
    Projection projection_;
    std::unique_ptr<Formula> formula_;
    Vec centreOffset_;
};

} // namespace hedgerow
