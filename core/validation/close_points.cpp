#include "core/base/executor.h"
#include "core/geometry/measure.h"
#include "core/model/compile/board_geometry.h"
#include "core/model/labels.h"
#include "core/operations/objects.h"
#include "core/validation/check_context.h"

#include <QHash>

namespace hedgerow {
namespace {

/// A spatial hash whose buckets are so small that any two points in one are too close.
class SpatialHash {
public:
    SpatialHash(const Level& level, std::int64_t minDistance)
        : level_(level), minDistance_(minDistance),
          bucketSize_(std::max<std::int64_t>(minDistance * 7 / 10, 1)) {}

    /// Returns an earlier point that is too close, if there is one.
    PointKey add(PointKey key) {
        const Position at = level_.points[key].at;
        const PointKey closePoint = findClosePoint(at);
        buckets_[getBucketKey(at, 0, 0)].push_back(key);
        return closePoint;
    }

private:
    [[nodiscard]] std::pair<qint64, qint64> getBucketKey(Position at, int right, int down) const {
        return {((at.x + maxCoordinate) / bucketSize_) + right,
                ((at.y + maxCoordinate) / bucketSize_) + down};
    }

    [[nodiscard]] PointKey findClosePoint(Position at) const {
        for (const int down : {0, -1, 1, -2, 2}) {
            for (const int right : {0, -1, 1, -2, 2}) {
                const auto bucket = buckets_.find(getBucketKey(at, right, down));
                if (bucket == buckets_.end()) {
                    continue;
                }
                for (const PointKey other : *bucket) {
                    if (getSquaredDistance(level_.points[other].at, at) <
                        minDistance_ * minDistance_) {
                        return other;
                    }
                }
            }
        }
        return PointKey::None;
    }

    const Level& level_;
    std::int64_t minDistance_;
    std::int64_t bucketSize_;
    QHash<std::pair<qint64, qint64>, std::vector<PointKey>> buckets_;
};

void findClosePoints(CheckContext& context) {
    const BoardGeometry geometry(context.compiled);
    const Cost minDistance =
        context.getLimit(CheckKind::ClosePoints).value_or(Cost::nearest(geometry.cellSize() / 20));
    SpatialHash hash(context.level, std::max<std::int64_t>(minDistance.thousandths, 1));
    for (const auto& [key, point] : context.level.points) {
        throwIfCancelled();
        const PointKey closePoint = point.ghost ? PointKey::None : hash.add(key);
        if (closePoint == PointKey::None) {
            continue;
        }
        const Point& other = context.level.points[closePoint];
        const auto getCell = [&](PointKey each) {
            return context.level.grid() ? geometry.cellAt(toVec(context.level.points[each].at))
                                        : cellOf(each);
        };
        const MapLocation location{CellSet::fromCells({getCell(key), getCell(closePoint)}),
                                   getCell(closePoint)};
        const auto getName = [&](const Point& each) {
            return point.name == other.name ? toText(each.id) : getPointLabel(each);
        };
        if (point.at == other.at) {
            context
                .report(CheckTr::tr("Points \"%1\" and \"%2\" have the same position.")
                            .arg(getName(other), getName(point)),
                        location, point.id)
                .fix = {CheckTr::tr("Remove the Second"),
                        [second = key](const CompiledLevel& compiled) {
                            return removeObjects(compiled.level(), ObjectSet::of(second));
                        }};
        } else {
            const Cost distance{static_cast<std::int64_t>(
                Segment{toVec(point.at), toVec(other.at)}.length() * 1000)};
            context.report(
                CheckTr::tr("Points \"%1\" and \"%2\" are %3 apart, less than %4.")
                    .arg(getName(other), getName(point), toText(distance), toText(minDistance)),
                location, point.id);
        }
    }
}

} // namespace

Check makeClosePointsCheck() {
    return {CheckKind::ClosePoints, CheckTr::tr("Close points"), Severity::Warning, findClosePoints,
            CheckTr::tr("Least distance")};
}

} // namespace hedgerow
