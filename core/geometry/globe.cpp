#include "core/geometry/globe.h"

#include <boost/geometry.hpp>

#include <numbers>

namespace hedgerow {

double getGreatCircleDistance(GeoPoint a, GeoPoint b) {
    namespace bg = boost::geometry;
    using OnSphere = bg::model::point<double, 2, bg::cs::spherical_equatorial<bg::degree>>;
    return bg::distance(OnSphere(a.longitude, a.latitude), OnSphere(b.longitude, b.latitude)) *
           earthRadiusKm;
}

bool SpacingFilter::tryInsert(GeoPoint point) {
    if (kilometres_ <= 0) {
        return true;
    }
    // A 3D grid has no antimeridian or poles, and a chord is never longer than its arc.
    const double lambda = point.longitude * std::numbers::pi / 180;
    const double phi = point.latitude * std::numbers::pi / 180;
    const auto getCubeIndex = [this](double unit) {
        return static_cast<int>(std::floor(unit * earthRadiusKm / std::max(kilometres_, 0.001)));
    };
    const int x = getCubeIndex(std::cos(phi) * std::cos(lambda));
    const int y = getCubeIndex(std::cos(phi) * std::sin(lambda));
    const int z = getCubeIndex(std::sin(phi));
    for (int i = x - 1; i <= x + 1; ++i) {
        for (int j = y - 1; j <= y + 1; ++j) {
            if (std::any_of(pointsByCube_.lower_bound({i, j, z - 1}),
                            pointsByCube_.upper_bound({i, j, z + 1}), [&](const auto& entry) {
                                return getGreatCircleDistance(entry.second, point) < kilometres_;
                            })) {
                return false;
            }
        }
    }
    pointsByCube_.emplace(std::array{x, y, z}, point);
    return true;
}

} // namespace hedgerow
