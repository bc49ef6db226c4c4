#include "core/operations/provinces/provinces.h"

#include "core/geometry/land/polygon_boolean.h"
#include "core/operations/names.h"
#include "core/operations/objects.h"
#include "core/operations/tables.h"

namespace hedgerow {

PatchResult addPoint(const Level& level, Position at, bool isGhost, TerrainKey terrain) {
    const PointKey key = level.points.nextKey();
    Patch patch;
    patch.points.push_back(
        {key,
         Point{.id = countNames(level.points).generateName("point"), .at = at, .ghost = isGhost}});
    if (!level.grid()) {
        appendCell(patch.terrain, cellOf(key), terrain);
    }
    return checkPatch(level, std::move(patch));
}

PatchResult paintOwner(const Level& level, const CellSet& cells, TeamKey owner) {
    if (level.grid()) {
        return makeError(ErrorCode::Unsupported, ModelTr::tr("Only a Voronoi board has owners."));
    }
    std::set<PointKey> keys;
    cells.forEach([&](Cell cell) {
        if (const Point* point = level.points.find(toPointKey(cell));
            !point || point->owner != owner) {
            keys.insert(keys.end(), toPointKey(cell));
        }
    });
    return editObjects(level, keys, [owner](Point& point) { point.owner = owner; });
}

PatchResult setOutline(const Level& level, Outline outline) {
    return editMapSettings(level,
                           [&](MapSettings& settings) { settings.outline = std::move(outline); });
}

PatchResult editOutline(const Level& level, const IntRing& ring, OutlineEdit edit) {
    const IntPolygon drawn(1, ring);
    // The polygon operations require a ring that would be a valid outline by itself.
    if (PatchResult alone = setOutline(level, Outline(std::vector<IntPolygon>(1, drawn))); !alone) {
        return alone;
    }
    std::vector<IntPolygon> lands = level.settings.outline.getPolygons();
    if (edit == OutlineEdit::AddLand) {
        lands.push_back(drawn);
        lands = unitePolygons(lands);
    } else {
        if (lands.empty()) {
            const auto [min, max] = level.bounds();
            lands.emplace_back(1, IntRing{min, {max.x, min.y}, max, {min.x, max.y}});
        }
        lands = subtractPolygons(lands, std::vector<IntPolygon>(1, drawn));
    }
    if (lands.empty()) {
        return makeError(ErrorCode::InvalidArgument, ModelTr::tr("That would leave no land."));
    }
    return setOutline(level, Outline(std::move(lands)));
}

} // namespace hedgerow
