#include "core/formats/game_json/result_writer.h"

#include "core/base/executor.h"
#include "core/formats/common/decimals.h"
#include "core/geometry/land/ear_clipping.h"
#include "core/operations/objects.h"
#include "core/runtime/range_search.h"

namespace hedgerow {

Level getPlayableLevel(const CompiledLevel& compiled) {
    Level level = compiled.level();
    compiled.level().fences.forEach([&](Edge edge, const Fence&) {
        if (!compiled.board().hasEdge(edge)) {
            level.fences.exchange(edge, std::nullopt);
        }
    });
    if (compiled.cells()) {
        std::vector<Cell> unplaced;
        for (const auto& [key, point] : level.points) {
            if (!compiled.board().contains(cellOf(key))) {
                unplaced.push_back(cellOf(key));
            }
        }
        applyPatch(level, vacateCells(level, CellSet::fromCells(std::move(unplaced))));
    }
    return level;
}

std::vector<UnitKey> getActiveUnits(const Board& board, UnitKey only) {
    std::vector<UnitKey> units;
    for (const auto& [key, unit] : board.units()) {
        if (unit.isAlive() && (only == UnitKey::None || key == only)) {
            units.push_back(key);
        }
    }
    return units;
}

ResultWriter::ResultWriter(const CompiledLevel& compiled)
    : LevelWriter(getPlayableLevel(compiled), Defaults::SpellOut), compiled_(compiled) {}

void ResultWriter::writeNearest(const NearestOptions& options) {
    const auto& units = compiled_.level().units;
    const NearestEnemies found = findNearestEnemies(compiled_.board(), options, getCrew());
    const auto write = [&](UnitKey unit) {
        writeObject([&] {
            writeField("unit", units[unit].id);
            writeField("distance", found.distanceOf(unit));
            writeKey("enemies").writeList(found.enemiesOf(unit),
                                          [&](UnitKey enemy) { writeValue(units[enemy].id); });
        });
    };
    writeList(getActiveUnits(compiled_.board(), options.only), write, JsonLayout::Lines);
}

void ResultWriter::writeRanges(UnitKey only) {
    const Board& board = compiled_.board();
    RangeSearch search(board);
    const auto writeReach = [&](const Reach& reach) {
        writeObject([&] {
            writeKey("at");
            writeCell(reach.cell);
            writeField("cost", reach.cost);
        });
    };
    const auto write = [&](UnitKey unit) {
        writeObject([&] {
            writeField("unit", compiled_.level().units[unit].id);
            writeKey("cells").writeList(search.rangeOf(board.units()[unit]), writeReach);
        });
    };
    writeList(getActiveUnits(board, only), write, JsonLayout::Lines);
}

void ResultWriter::writeVoronoiCells() {
    const CellAnalysis survey(compiled_);
    const Geography geography(compiled_.level());
    const auto write = [&](PointKey point) {
        writeObject([&] { writeCellFields(survey.getMetrics(point), geography); });
    };
    writeList(survey.points(), write, JsonLayout::Lines);
}

void ResultWriter::writePosition(Vec at) {
    writeArray([&] {
        writeDecimal(at.x, mapDecimalPlaces);
        writeDecimal(at.y, mapDecimalPlaces);
    });
}

void ResultWriter::writeCellFields(const CellMetrics& metrics, const Geography& geography) {
    const auto& points = compiled_.level().points;
    const Point& point = points[metrics.point];
    writeField("id", point.id);
    writeField("name", point.name);
    writeField("site", point.at);
    writeKey("geo");
    const std::optional<GeoPoint> onGlobe = geography.getLocation(point);
    onGlobe ? writeGeo(*onGlobe) : writeNull();
    const std::vector<IntPolygon> polygons = roundToPositions(metrics.polygons);
    writeKey("polygons").writeList(polygons, [&](const IntPolygon& polygon) {
        writeList(polygon, [&](const IntRing& ring) {
            writeList(ring, [&](Position at) { writeValue(at); });
        });
    });
    writeKey("triangles").writeList(polygons, [&](const IntPolygon& polygon) {
        writeList(triangulatePolygon(polygon),
                  [&](Triangle each) { writeTuple(each[0], each[1], each[2]); });
    });
    writeKey("area").writeDecimal(metrics.area, mapDecimalPlaces);
    writeField("centroid", roundToPositions(metrics.centroid));
    const auto writeId = [&](const Neighbour& each) { writeValue(points[each.point].id); };
    writeKey("neighbors").writeList(metrics.neighbours, writeId);
    writeKey("borderLengths").writeList(metrics.neighbours, [&](const Neighbour& each) {
        writeDecimal(each.borderLength, mapDecimalPlaces);
    });
    std::vector<Neighbour> lower;
    std::ranges::copy_if(metrics.neighbours, std::back_inserter(lower), &Neighbour::receivesFlow);
    writeKey("flowsTo").writeList(lower, writeId);
}

} // namespace hedgerow
