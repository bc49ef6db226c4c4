#include "core/operations/arranging/footprint.h"
#include "core/operations/arranging/paste.h"
#include "core/operations/ground.h"
#include "core/operations/references.h"

namespace hedgerow {

namespace {

bool needsCells(const Clip& clip) {
    return !clip.cells.empty() || clip.objects.size() > clip.objects.get<PointKey>().size();
}

Placement movePoints(const Clip& clip, const Transform& transform) {
    Placement moved{.cells = clip.cells, .objects = clip.objects};
    for (const PointKey key : clip.objects.get<PointKey>()) {
        Point point = clip.source.level().points[key];
        point.at = toPosition(transform(toVec(point.at)));
        moved.patch.points.push_back({key, std::move(point)});
    }
    return moved;
}

PlacementResult checkPlacement(const CompiledLevel& target, Placement placement) {
    return validatePatch(target, placement.patch).transform([&] { return std::move(placement); });
}

/// Checks that the source of `clip` has its objects and cells.
std::expected<void, Error> validateClip(const Clip& clip) {
    const Level& level = clip.source.level();
    if (!clip.objects.existsIn(level)) {
        return makeNotFoundError();
    }
    return setHeights(level, clip.cells, Height::Ground).transform([](const Patch&) {});
}

Patch buildClearingPatch(const Clip& clip) {
    const Level& level = clip.source.level();
    Patch patch;
    clip.cells.forEachRun([&](Cell first, std::uint32_t count) {
        if (level.grid()) {
            patch.terrain.push_back({first, count, level.tables.terrains.firstKey()});
            patch.heights.push_back({first, count, Height::Ground});
        }
        for (const ArtLayer& layer : level.art.layers) {
            if (layer.kind == LayerKind::Tiles && !layer.locked) {
                patch.tiles.push_back({first, count, {layer.key}});
            }
        }
        level.cellProperties.forEachIn(first, first + (count - 1),
                                       [&patch](Cell cell, const Properties&) {
                                           patch.cellProperties.push_back({cell, std::nullopt});
                                       });
    });
    patch.append(makeRemovalPatch(level, clip.objects));
    return patch;
}

} // namespace

Vec Clip::getCentre() const {
    const Level& level = source.level();
    const BoardGeometry geometry(source);
    Box box = Box::empty();
    const auto includeCell = [&](Cell cell) {
        if (source.board().contains(cell)) {
            box.include(toPosition(geometry.getCentre(cell)));
        }
    };
    cells.forEachRun([&](Cell first, std::uint32_t count) {
        includeCell(first);
        includeCell(first + (count - 1));
    });
    forEachSelectableKind([&]<class Kind>(Kind kind) {
        for (const auto key : objects.get<typename Kind::Key>()) {
            forEachReference<Cell>(kind.getObjects(level)[key], includeCell);
        }
    });
    for (const UnitKey key : objects.get<UnitKey>()) {
        includeCell(getFootprint(level, level.units[key]).back());
    }
    // On a grid, the fences and markers around the cells would shift the centre off theirs.
    if (cells.empty() || !level.grid()) {
        for (const PointKey key : objects.get<PointKey>()) {
            box.include(level.points[key].at);
        }
        for (const Edge edge : objects.get<Edge>()) {
            includeCell(edge.low);
            includeCell(edge.high);
        }
    }
    return Segment{toVec(box.min), toVec(box.max)}.getMidpoint();
}

bool Clip::fitsBoard(const Level& target) const {
    const GridShape* from = source.level().grid();
    const GridShape* to = target.grid();
    return !needsCells(*this) || (!from && !to) ||
           (from && to && from->isHex() == to->isHex() && from->shiftsRows() == to->shiftsRows());
}

Transform Clip::getPlacementTransform(const Transform& orientation, const Level& target,
                                      Segment path) const {
    if (!target.grid() || !source.level().grid() || !needsCells(*this)) {
        return orientation.anchorAt(path.from, path.to);
    }
    const Vec from = GridGeometry(*source.level().grid()).findNearestCentre(path.from);
    // The offset breaks the tie for a position on the border of two cells.
    const Vec to = orientation.anchorAt(path.from, path.to)(from) + Vec{0.01, 0.005};
    return orientation.anchorAt(from, GridGeometry(*target.grid()).findNearestCentre(to));
}

Clip makeClip(const CompiledLevel& compiled, const CellSet& cells, ObjectSet objects) {
    CellSet carried = cells;
    if (!compiled.level().grid()) {
        std::vector<Cell> pointCells(objects.get<PointKey>().size());
        std::ranges::transform(objects.get<PointKey>(), pointCells.begin(), cellOf);
        carried = cells | CellSet::fromCells(std::move(pointCells));
    }
    if (!carried.empty()) {
        objects.add(findObjectsOn(compiled, carried));
    }
    return {compiled, cells, std::move(objects)};
}

PlacementResult pasteClip(const Clip& clip, const CompiledLevel& target,
                          const Transform& transform) {
    if (!clip.fitsBoard(target.level())) {
        return makeError(ErrorCode::Unsupported,
                         ModelTr::tr("These cells come from another kind of board."));
    }
    return validateClip(clip).and_then([&] {
        return checkPlacement(target, buildPlacement(clip, target, transform, PasteMode::Copy));
    });
}

PatchResult clearClip(const Clip& clip) {
    return validateClip(clip).and_then(
        [&] { return checkPatch(clip.source, buildClearingPatch(clip)); });
}

PlacementResult moveClip(const Clip& clip, const Transform& transform) {
    if (const auto valid = validateClip(clip); !valid) {
        return std::unexpected(valid.error());
    }
    const Level& level = clip.source.level();
    if (!needsCells(clip) || (!level.grid() && !clip.objects.get<PointKey>().empty())) {
        return checkPlacement(clip.source, movePoints(clip, transform));
    }
    Patch patch = buildClearingPatch(clip);
    CompiledLevel cleared = clip.source;
    cleared.apply(patch);
    Placement moved = buildPlacement(clip, cleared, transform, PasteMode::Move);
    patch.append(std::move(moved.patch));
    moved.patch = std::move(patch);
    return checkPlacement(clip.source, std::move(moved));
}

} // namespace hedgerow
