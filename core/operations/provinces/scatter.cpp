#include "core/operations/provinces/scatter.h"

#include "core/base/executor.h"
#include "core/geometry/land/scatter.h"
#include "core/geometry/measure.h"
#include "core/operations/names.h"
#include "core/operations/references.h"

namespace hedgerow {

namespace {

/// Selects the terrain of a scattered point. Changing it would change the board of every seed.
std::uint64_t hashPosition(Position at) {
    std::uint64_t bits =
        (std::uint64_t{static_cast<std::uint32_t>(at.x)} << 32) | static_cast<std::uint32_t>(at.y);
    bits = (bits ^ (bits >> 31) ^ 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 29)) * 0x9E3779B97F4A7C15;
    return bits >> 32;
}

} // namespace

PatchResult scatterPoints(const CompiledLevel& compiled, const ScatterRequest& request) {
    const Level& level = compiled.level();
    if (request.spacing < Cost()) {
        return makeError(ErrorCode::InvalidArgument,
                         ModelTr::tr("The spacing must not be negative."));
    }
    ScatterArea area{level.bounds(), compiled.cells() ? compiled.cells()->coast() : nullptr};
    ObjectSet replaced;
    NameCounters names;
    for (const auto& [key, point] : level.points) {
        if (request.replacesPoints && !point.pinned && !point.ghost) {
            replaced.insert(key);
        } else {
            area.taken.push_back(point.at);
            names.addName(point.id);
        }
    }
    const std::vector<Position> positions =
        scatterPositions(area, std::min(request.count, maxPoints - area.taken.size()),
                         request.spacing.thousandths, request.seed);
    if (positions.size() < request.count) {
        return makeError(ErrorCode::LimitExceeded,
                         ModelTr::tr("%1 points do not fit %2 apart: there is room for about %3.")
                             .arg(request.count)
                             .arg(toText(request.spacing))
                             .arg(positions.size()));
    }
    Patch patch = makeRemovalPatch(level, replaced);
    patch.points.reserve(patch.points.size() + positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const PointKey key = level.points.nextKey(i);
        patch.points.push_back({key, Point{.id = names.generateName("point"), .at = positions[i]}});
        if (!level.grid()) {
            appendCell(
                patch.terrain, cellOf(key),
                request.terrains.empty()
                    ? level.tables.terrains.firstKey()
                    : request.terrains[hashPosition(positions[i]) % request.terrains.size()]);
        }
    }
    return checkPatch(compiled, std::move(patch));
}

PatchResult relaxPoints(const CompiledLevel& compiled, int roundCount,
                        const std::set<PointKey>& keys) {
    Level level = compiled.level();
    std::shared_ptr<const PointCells> cells = compiled.cells();
    for (int round = 0; round < roundCount; ++round) {
        if (round > 0 || !cells) {
            cells = std::make_shared<PointCells>(level, cells.get());
        }
        for (const auto& [key, point] : compiled.level().points) {
            throwIfCancelled();
            if (point.pinned || !cells->isOnBoard(cellOf(key)) ||
                !(keys.empty() || keys.contains(key))) {
                continue;
            }
            // Uses only the main polygon: the centroid with islands, or of a bay, may be at sea.
            const std::vector<Polygon> polygons = cells->diagram().getPolygons(cellOf(key));
            const std::span<const Polygon> mainPolygon(polygons.data(), 1);
            if (const Vec centroid = getCentroid(mainPolygon);
                !cells->coast() || covers(mainPolygon, centroid)) {
                level.points.edit(key).at = toPosition(centroid);
            }
        }
    }
    Patch patch;
    for (const auto& [key, point] : level.points) {
        if (point.at != compiled.level().points[key].at) {
            patch.points.push_back({key, point});
        }
    }
    return checkPatch(compiled, std::move(patch));
}

} // namespace hedgerow
