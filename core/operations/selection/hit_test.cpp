#include "core/operations/selection/hit_test.h"

#include "core/geometry/measure.h"
#include "core/model/compile/link_arc.h"
#include "core/model/remap_keys.h"
#include "core/operations/fences.h"

namespace hedgerow {

namespace {

/// The position that represents an object in hit tests: by default, the centre of its cell.
Vec getHandlePosition(const BoardGeometry& geometry, const auto& object) {
    Vec position;
    forEachReference<Cell>(object, [&](Cell cell) { position = geometry.getCentre(cell); });
    return position;
}

Vec getHandlePosition(const BoardGeometry&, const Point& point) {
    return toVec(point.at);
}

Vec getHandlePosition(const BoardGeometry& geometry, const Link& link) {
    return getApex(makeLinkArc(geometry, link));
}

/// Considers the kinds that have no hit test of their own.
ObjectSet findNearestHandle(const Level& level, const BoardGeometry& geometry, Vec at,
                            double maxDistance) {
    ObjectSet nearest;
    double minSquaredDistance = maxDistance * maxDistance;
    forEachSelectableKind([&]<class Kind>(Kind kind) {
        using Object = Kind::Object;
        if constexpr (!std::same_as<Object, Unit> && !std::same_as<Object, Link>) {
            for (const auto& [key, object] : kind.getObjects(level)) {
                const Vec offset = getHandlePosition(geometry, object) - at;
                if (const double squared = (offset.x * offset.x) + (offset.y * offset.y);
                    squared < minSquaredDistance) {
                    minSquaredDistance = squared;
                    nearest = ObjectSet::of(key);
                }
            }
        }
    });
    return nearest;
}

} // namespace

UnitKey findUnitOrArrivalOn(const Board& board, Cell cell) {
    if (const UnitKey key = board.unitAt(cell); key != UnitKey::None || !board.contains(cell)) {
        return key;
    }
    return board.arrivals().findKey([&](const PendingArrival& arrival) {
        return board.footprintCovers(arrival.unit.cell, arrival.unit.size, cell);
    });
}

SwitchKey findSwitchOn(const Level& level, Cell cell) {
    return level.switches.findKey([cell](const Switch& object) { return object.cell == cell; });
}

ObjectSet pickObject(const CompiledLevel& compiled, Vec at, HitTolerance tolerance) {
    const BoardGeometry geometry(compiled);
    const Cell cell = geometry.cellAt(at);
    const auto hitsToken = [&](Cell position, int size) {
        const Vec first = geometry.getCentre(position);
        const Vec nearest{std::clamp(at.x, first.x, first.x + (size - 1)),
                          std::clamp(at.y, first.y, first.y + (size - 1))};
        return Segment{at, nearest}.length() < tolerance.unit;
    };
    const UnitKey key = findUnitOrArrivalOn(compiled.board(), cell);
    if (const BoardUnit* unit = compiled.board().findUnitOrArrival(key);
        unit && hitsToken(unit->cell, unit->size)) {
        return ObjectSet::of(key);
    }
    if (ObjectSet hit = findNearestHandle(compiled.level(), geometry, at, tolerance.point);
        !hit.empty()) {
        return hit;
    }
    if (const SwitchKey onCell = findSwitchOn(compiled.level(), cell);
        onCell != SwitchKey::None && hitsToken(cell, 1)) {
        return ObjectSet::of(onCell);
    }
    const auto hit = findNearestEdge(geometry, at, tolerance.fence);
    if (hit && hit->distance < tolerance.fence &&
        compiled.level().fences.find(hit->facing.edge())) {
        return ObjectSet::of(hit->facing.edge());
    }
    const LinkKey link = findNearestLink(compiled, at, tolerance.fence);
    return link == LinkKey::None ? ObjectSet() : ObjectSet::of(link);
}

LinkKey findNearestLink(const CompiledLevel& compiled, Vec at, double maxDistance) {
    const BoardGeometry geometry(compiled);
    LinkKey nearest = LinkKey::None;
    for (const auto& [key, link] : compiled.level().links) {
        const LinkArc arc = makeLinkArc(geometry, link);
        for (std::size_t i = 1; i < arc.size(); ++i) {
            if (const double distance = getDistance(at, {arc[i - 1], arc[i]});
                distance < maxDistance) {
                maxDistance = distance;
                nearest = key;
            }
        }
    }
    return nearest;
}

ObjectSet findObjectsIn(const CompiledLevel& compiled, Extent area) {
    const Level& level = compiled.level();
    const BoardGeometry geometry(compiled);
    const Box box{toPosition(area.min), toPosition(area.max)};
    ObjectSet objects;
    forEachSelectableKind([&](auto kind) {
        for (const auto& [key, object] : kind.getObjects(level)) {
            if (box.contains(toPosition(getHandlePosition(geometry, object)))) {
                objects.insert(key);
            }
        }
    });
    // A large unit is found by any of its cells.
    const auto addLargeUnit = [&](UnitKey key, const BoardUnit& unit) {
        if (unit.size > 1) {
            compiled.board().forEachCoveredCell(unit.cell, unit.size, [&](Cell cell) {
                if (box.contains(toPosition(geometry.getCentre(cell)))) {
                    objects.insert(key);
                }
            });
        }
    };
    for (const auto& [key, unit] : compiled.board().units()) {
        addLargeUnit(key, unit);
    }
    for (const auto& [key, arrival] : compiled.board().arrivals()) {
        addLargeUnit(key, arrival.unit);
    }
    level.fences.forEach([&](Edge edge, const Fence& fence) {
        geometry.forEachSegment(fence.from, edge.opposite(fence.from), [&](Segment border) {
            if (box.contains(toPosition(border.getMidpoint()))) {
                objects.insert(edge);
            }
        });
    });
    return objects;
}

ObjectSet findObjectsOn(const CompiledLevel& compiled, const CellSet& cells) {
    const Level& level = compiled.level();
    const BoardGeometry geometry(compiled);
    const auto liesOnCells = Overloaded{
        [&](PointKey key, const Point& point) {
            return cells.contains(level.grid() ? geometry.cellAt(toVec(point.at)) : cellOf(key));
        },
        [&](auto, const auto& object) {
            bool isInside = true;
            forEachReference<Cell>(object,
                                   [&](Cell cell) { isInside = isInside && cells.contains(cell); });
            return isInside;
        }};
    ObjectSet objects;
    forEachSelectableKind([&](auto kind) {
        for (const auto& [key, object] : kind.getObjects(level)) {
            if (liesOnCells(key, object)) {
                objects.insert(key);
            }
        }
    });
    level.fences.forEach([&](Edge edge, const Fence&) {
        if (cells.contains(edge.low) || cells.contains(edge.high)) {
            objects.insert(edge);
        }
    });
    return objects;
}

} // namespace hedgerow
