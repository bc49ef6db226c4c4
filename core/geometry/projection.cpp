#include "core/geometry/projection.h"

#include "core/geometry/boost_adapters.h"
#include "core/geometry/globe.h"

#include <boost/geometry.hpp>
#include <boost/geometry/srs/projection.hpp>

#include <numbers>
#include <variant>

namespace hedgerow {

namespace {

namespace srs = boost::geometry::srs;
namespace spar = srs::spar;
using Degrees =
    boost::geometry::model::point<double, 2,
                                  boost::geometry::cs::geographic<boost::geometry::degree>>;

constexpr double radiansPerDegree = std::numbers::pi / 180;

template <class Name>
using Parameters = spar::parameters<Name, spar::r<>, spar::lon_0<>, spar::lat_0<>, spar::lat_ts<>>;
template <class Name> using Static = srs::projection<Parameters<Name>>;

/// `trueLatitude` is the latitude of true scale.
template <class Name> Static<Name> makeProjection(GeoPoint origin, double trueLatitude) {
    return Static<Name>(
        Parameters<Name>(Name(), spar::r<>(earthRadiusKm), spar::lon_0<>(origin.longitude),
                         spar::lat_0<>(origin.latitude), spar::lat_ts<>(trueLatitude)));
}

/// Returns the meridian opposite the largest longitude gap, so that the map's seam lies in that
/// gap. Returns 0 if the gap is below 20°.
double findCentralMeridian(std::span<const GeoPoint> points) {
    std::vector<double> longitudes(points.size());
    std::ranges::transform(points, longitudes.begin(), &GeoPoint::longitude);
    std::ranges::sort(longitudes);
    double maxGap = longitudes.front() + 360 - longitudes.back();
    double centreLongitude = (longitudes.front() + longitudes.back()) / 2;
    for (std::size_t i = 1; i < longitudes.size(); ++i) {
        if (longitudes[i] - longitudes[i - 1] > maxGap) {
            maxGap = longitudes[i] - longitudes[i - 1];
            centreLongitude = std::remainder(((longitudes[i] + longitudes[i - 1]) / 2) + 180, 360);
        }
    }
    constexpr double minGap = 20;
    return maxGap < minGap ? 0 : centreLongitude;
}

} // namespace

struct Projector::Formula {
    using Any = std::variant<Static<spar::proj_stere>, Static<spar::proj_eqc>,
                             Static<spar::proj_merc>, Static<spar::proj_cea>>;
    Any any;

    static Any create(const Projection& projection) {
        const GeoPoint onEquator{projection.centre.longitude, 0};
        const double trueLatitude = std::clamp(projection.centre.latitude, -80.0, 80.0);
        switch (projection.kind) {
        case ProjectionKind::Equirectangular:
            return makeProjection<spar::proj_eqc>(onEquator, trueLatitude);
        case ProjectionKind::Mercator:
            return makeProjection<spar::proj_merc>(onEquator, trueLatitude);
        case ProjectionKind::EqualArea:
            return makeProjection<spar::proj_cea>(onEquator, trueLatitude);
        case ProjectionKind::Stereographic:
            break;
        }
        return makeProjection<spar::proj_stere>(projection.centre, 90);
    }

    [[nodiscard]] std::optional<Vec> forward(GeoPoint point) const {
        Vec at;
        const Degrees degrees(point.longitude, point.latitude);
        const bool isProjected =
            std::visit([&](const auto& f) { return f.forward(degrees, at); }, any);
        return isProjected ? std::optional(Vec{at.x, -at.y}) : std::nullopt;
    }
};

Projector::Projector(const Projection& projection)
    : projection_(projection),
      formula_(std::make_unique<Formula>(Formula{Formula::create(projection)})),
      centreOffset_(formula_->forward(projection.centre).value_or(Vec())) {}

Projector::~Projector() = default;

std::optional<Vec> Projector::toMap(GeoPoint point) const {
    const std::optional<Vec> kilometres = formula_->forward(point);
    if (!kilometres) {
        return std::nullopt;
    }
    const Vec at = ((*kilometres - centreOffset_) * projection_.scale) + projection_.origin;
    constexpr double limit = maxCoordinate / 1000.0;
    return std::abs(at.x) <= limit && std::abs(at.y) <= limit ? std::optional(at) : std::nullopt;
}

std::optional<GeoPoint> Projector::toGlobe(Vec at) const {
    const Vec kilometres = ((at - projection_.origin) * (1 / projection_.scale)) + centreOffset_;
    Degrees degrees;
    const bool found = std::visit(
        [&](const auto& f) { return f.inverse(Vec{kilometres.x, -kilometres.y}, degrees); },
        formula_->any);
    const GeoPoint point{degrees.get<0>(), degrees.get<1>()};
    return found && std::abs(point.latitude) <= 90 ? std::optional(point) : std::nullopt;
}

Box Projector::getGlobeBounds() const {
    const Box plane{{-maxCoordinate, -maxCoordinate}, {maxCoordinate, maxCoordinate}};
    if (projection_.kind == ProjectionKind::Stereographic) {
        return plane;
    }
    const double meridian = projection_.centre.longitude;
    const auto projectLatitude = [&](double latitude, std::int32_t limit) {
        const std::optional<Vec> at = toMap({meridian, latitude});
        return at ? toPosition(*at).y : limit;
    };
    const double halfWidth =
        formula_->forward({meridian + 1, 0}).value_or(Vec()).x * 180 * projection_.scale;
    return {
        {toPosition({projection_.origin.x - halfWidth, 0}).x, projectLatitude(90, plane.min.y)},
        {toPosition({projection_.origin.x + halfWidth, 0}).x, projectLatitude(-90, plane.max.y)}};
}

Projection fitProjection(std::span<const GeoPoint> points, std::optional<ProjectionKind> kind) {
    if (points.empty()) {
        return {.kind = kind.value_or(ProjectionKind::Stereographic)};
    }
    const auto [south, north] = std::ranges::minmax(points, {}, &GeoPoint::latitude);
    const auto roundDegrees = [](double degrees) { return std::round(degrees * 1e7) / 1e7; };
    GeoPoint centre{roundDegrees(findCentralMeridian(points)),
                    roundDegrees((south.latitude + north.latitude) / 2)};

    // At this angle from the centre, the stereographic scale factor is 4/3.
    constexpr double maxAngle = 60 * radiansPerDegree;
    const bool isGlobal = std::ranges::any_of(points, [&](GeoPoint point) {
        return getGreatCircleDistance(centre, point) > maxAngle * earthRadiusKm;
    });
    if (isGlobal && kind != ProjectionKind::Stereographic) {
        centre.latitude = 0;
    }
    return {.kind = kind.value_or(isGlobal ? ProjectionKind::Equirectangular
                                           : ProjectionKind::Stereographic),
            .centre = centre};
}

} // namespace hedgerow
