#include "core/analysis/geography/geography.h"

#include "core/base/text.h"

namespace hedgerow {

Geography::Geography(const Level& level) {
    if (level.settings.projection) {
        projector_.emplace(*level.settings.projection);
    }
}

std::optional<GeoPoint> Geography::getLocation(Vec at) const {
    return projector_ ? projector_->toGlobe(at) : std::nullopt;
}

bool Geography::wasMoved(const Point& point) const {
    if (!projector_ || !point.geo) {
        return false;
    }
    constexpr double roundingTolerance = 0.00075; // Half a thousandth each way.
    const std::optional<Vec> imported = projector_->toMap(*point.geo);
    return !imported || Segment{*imported, toVec(point.at)}.length() > roundingTolerance;
}

std::optional<GeoPoint> Geography::getLocation(const Point& point) const {
    return point.geo && !wasMoved(point) ? point.geo : getLocation(toVec(point.at));
}

QString toText(GeoPoint location) {
    const auto degrees = [](double value) { return QString::number(std::abs(value), 'f', 4); };
    return (location.latitude < 0 ? AnalysisTr::tr("%1° S") : AnalysisTr::tr("%1° N"))
               .arg(degrees(location.latitude)) +
           ", " +
           (location.longitude < 0 ? AnalysisTr::tr("%1° W") : AnalysisTr::tr("%1° E"))
               .arg(degrees(location.longitude));
}

} // namespace hedgerow
