#include "app/editor/canvas/dirty_areas.h"

#include "core/geometry/measure.h"
#include "core/model/compile/art_space.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

std::optional<std::vector<Extent>> findDirtyAreas(const CompiledLevel& compiled, Patch dirtied,
                                                  const PointCells* previous) {
    constexpr std::size_t maxListedCount = 4000;
    const auto terrain = std::exchange(dirtied.terrain, {});
    const auto heights = std::exchange(dirtied.heights, {});
    const auto tiles = std::exchange(dirtied.tiles, {});
    const auto cells = std::exchange(dirtied.cellProperties, {});
    const auto fences = std::exchange(dirtied.fences, {});
    const auto units = std::exchange(dirtied.units, {});
    const auto points = std::exchange(dirtied.points, {});
    dirtied.zones.clear(); // Only overlays draw zones and pens.
    dirtied.pens.clear();
    if (!dirtied.empty() || terrain.size() + heights.size() + tiles.size() + cells.size() +
                                    fences.size() + units.size() + points.size() >
                                maxListedCount) {
        return std::nullopt;
    }

    std::vector<Extent> areas;
    if (const PointCells* cells = compiled.cells().get(); cells != previous) {
        // Moving an endpoint changes a link's arc far outside the dirty cells.
        auto reshaped = previous && cells && compiled.level().links.empty()
                            ? cells->getChangedExtents(*previous)
                            : std::nullopt;
        if (!reshaped) {
            return std::nullopt;
        }
        areas = std::move(*reshaped);
    }
    const BoardGeometry geometry(compiled);
    // Autotiled terrain also changes the tiles of adjacent cells.
    const double margin =
        0.6 + getTileOverhang(compiled.level()) + getLayerOverhang(compiled.level());
    const auto addCells = [&](Cell first, std::uint32_t count) {
        if (compiled.level().grid()) {
            const Segment ends{geometry.getCentre(first), geometry.getCentre(first + (count - 1))};
            areas.push_back(makeExtent(ends, margin));
            return;
        }
        for (Cell cell = first; cell < first + count; cell = cell + 1) {
            if (compiled.board().contains(cell)) {
                for (const Polygon& piece : geometry.getPolygons(cell)) {
                    areas.push_back(getExtent(piece[0]));
                }
            }
        }
    };
    for (const auto& run : terrain) {
        addCells(run.first, run.count);
    }
    for (const auto& run : heights) {
        addCells(run.first, run.count);
    }
    for (const auto& run : tiles) {
        addCells(run.first, run.count);
    }
    for (const auto& change : cells) {
        addCells(change.key, 1);
    }
    for (const auto& change : fences) {
        addCells(change.key.high, 1);
    }
    for (const auto& change : units) {
        if (change.value) {
            const int size =
                compiled.level().tables.getUnitSize(change.value->abilities, change.value->type);
            compiled.board().forEachCoveredCell(change.value->cell, size,
                                                [&](Cell cell) { addCells(cell, 1); });
        }
    }
    for (const auto& change : points) {
        if (change.value) {
            areas.push_back({toVec(change.value->at), toVec(change.value->at)});
        }
    }
    return areas;
}

void addArrivalAreas(const CompiledLevel& compiled,
                     const SlotMap<UnitKey, PendingArrival>& previous, std::vector<Extent>& areas) {
    const Board& board = compiled.board();
    const auto addDifference = [&](const auto& arrivals, const auto& excluded) {
        for (const auto& [key, arrival] : arrivals) {
            if (!excluded.find(key) && board.contains(arrival.unit.cell)) {
                const BoardGeometry geometry(compiled);
                board.forEachCoveredCell(arrival.unit.cell, arrival.unit.size, [&](Cell cell) {
                    for (const Polygon& piece : geometry.getPolygons(cell)) {
                        areas.push_back(getExtent(piece[0]));
                    }
                });
            }
        }
    };
    addDifference(previous, board.arrivals());
    addDifference(board.arrivals(), previous);
}

} // namespace hedgerow
