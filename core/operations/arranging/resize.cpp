#include "core/operations/arranging/resize.h"

#include "core/base/executor.h"
#include "core/model/compile/art_space.h"
#include "core/operations/arranging/footprint.h"
#include "core/operations/references.h"

namespace hedgerow {

namespace {

GridLayout getShiftedLayout(GridShape shape, Coord first) {
    if (!shape.isHex()) {
        return shape.layout;
    }
    if (shape.shiftsRows()) {
        return shape.isShifted(first) ? GridLayout::EvenRows : GridLayout::OddRows;
    }
    return shape.isShifted(first) ? GridLayout::EvenColumns : GridLayout::OddColumns;
}

/// Starts from a copy of the level, so that the remaining objects keep their keys.
class Resizer {
public:
    Resizer(const Level& level, CoordRange range)
        : old_(level), from_(*level.grid()), first_(range.first),
          to_{range.last.x - range.first.x + 1, range.last.y - range.first.y + 1,
              getShiftedLayout(from_, range.first)},
          shift_(GridGeometry(to_).getCentre({}) - GridGeometry(from_).getCentre(range.first)),
          level_(level) {}

    ResizeResult run() && {
        level_.settings.board = to_;
        if (auto& projection = level_.settings.projection) {
            projection->origin = projection->origin + shift_;
        }
        const Level blank(to_, old_.tables);
        level_.terrain = copyPlane(blank.terrain, old_.terrain);
        level_.heights = copyPlane(blank.heights, old_.heights);
        moveArt();
        moveFences();
        moveObjects();
        moveCellProperties();
        return {std::move(level_), droppedCount_};
    }

private:
    /// The result may be off the new board.
    [[nodiscard]] Coord coordOf(Cell cell) const {
        const Coord at = from_.coordOf(cell);
        return {at.x - first_.x, at.y - first_.y};
    }

    /// Returns Cell::Outside for a cell that is cut off.
    [[nodiscard]] Cell mapCell(Cell cell) const {
        return to_.contains(coordOf(cell)) ? to_.cellAt(coordOf(cell)) : Cell::Outside;
    }

    /// Calls `visit(old cell, new cell, count)` for the remaining part of a run in one row.
    void clipRun(Cell first, std::uint32_t count, auto visit) const {
        const Coord at = coordOf(first);
        const int left = std::max(at.x, 0);
        const int right = std::min(at.x + static_cast<int>(count), to_.width);
        if (left < right && to_.contains({left, at.y})) {
            visit(first + (left - at.x), to_.cellAt({left, at.y}),
                  static_cast<std::uint32_t>(right - left));
        }
    }

    template <class Value>
    [[nodiscard]] SharedArray<Value> copyPlane(SharedArray<Value> plane,
                                               const SharedArray<Value>& old) const {
        const auto copy = [&](Cell from, Cell to, std::uint32_t count) {
            for (std::size_t copiedCount = 0; copiedCount < count;) {
                const auto source =
                    old.getContiguous(indexOf(from) + copiedCount, count - copiedCount);
                const auto target = plane.getContiguous(indexOf(to) + copiedCount, source.size());
                // Chunks that are never written take no memory.
                if (!std::equal(target.begin(), target.end(), source.begin())) {
                    std::copy_n(
                        source.begin(), target.size(),
                        plane.editContiguous(indexOf(to) + copiedCount, target.size()).begin());
                }
                copiedCount += target.size();
            }
        };
        for (int y = 0; y < from_.height; ++y) {
            throwIfCancelled();
            clipRun(from_.cellAt({0, y}), static_cast<std::uint32_t>(from_.width), copy);
        }
        return plane;
    }

    void moveArt() {
        const Vec pixels = ArtSpace(level_).toArt(shift_) - ArtSpace(old_).toArt({});
        for (ArtLayer& layer : level_.art.layers) {
            if (layer.kind == LayerKind::Tiles) {
                layer.tiles = copyPlane(SharedArray<TileRef>(to_.cellLimit()), layer.tiles);
            } else {
                layer.offset = {layer.offset.x + pixels.x, layer.offset.y + pixels.y};
            }
        }
    }

    void moveFences() {
        level_.fences = {};
        old_.fences.forEach([this](Edge edge, Fence fence) {
            const Coord from = coordOf(fence.from);
            const Coord to = coordOf(edge.opposite(fence.from));
            if (!to_.contains(from) && !to_.contains(to)) {
                ++droppedCount_;
                return;
            }
            fence.from = to_.cellAt(to_.contains(from) ? from : to);
            level_.fences.exchange(Edge::between(to_.cellAt(from), to_.cellAt(to)),
                                   std::move(fence));
        });
    }

    // Each returns false if the object is cut off.

    bool moveObject(auto& object) const {
        return remapKeys(object, [this](Cell cell) { return mapCell(cell); });
    }

    bool moveObject(Unit& unit) const {
        unit.cell = mapFootprint(old_, unit, [this](Cell cell) { return mapCell(cell); });
        return unit.cell != Cell::Outside;
    }

    bool moveObject(Point& point) const {
        // A point that was already off the board is kept.
        const bool wasOutside = !old_.bounds().contains(point.at);
        point.at = toPosition(toVec(point.at) + shift_);
        return wasOutside || level_.bounds().contains(point.at);
    }

    /// Works on runs, since a zone can have millions of cells.
    bool moveObject(Zone& zone) const {
        std::exchange(zone.cells, {}).forEachRun([&](Cell first, std::uint32_t count) {
            clipRun(first, count, [&zone](Cell, Cell to, std::uint32_t keptCount) {
                zone.cells.append(to, keptCount);
            });
        });
        return true;
    }

    void moveObjects() {
        ObjectSet dropped;
        forEachObjectKind([&](auto kind) {
            for (const auto& [key, object] : kind.getObjects(old_)) {
                if (!this->moveObject(kind.getObjects(level_).edit(key))) {
                    dropped.insert(key);
                }
            }
        });
        droppedCount_ += dropped.size();
        applyPatch(level_, makeRemovalPatch(level_, dropped));
        level_.review.edit().moveCells([this](Cell cell) { return mapCell(cell); });
    }

    void moveCellProperties() {
        level_.cellProperties = {};
        old_.cellProperties.forEach([this](Cell cell, const Properties& properties) {
            if (const Cell image = mapCell(cell); image != Cell::Outside) {
                level_.cellProperties.exchange(image, properties);
            }
        });
    }

    const Level& old_;
    GridShape from_;
    Coord first_;
    GridShape to_;
    Vec shift_;
    Level level_;
    std::size_t droppedCount_ = 0;
};

} // namespace

std::expected<ResizeResult, Error> resizeGrid(const CompiledLevel& compiled, CoordRange range) {
    if (!compiled.level().grid()) {
        return makeError(ErrorCode::Unsupported, ModelTr::tr("Only a grid can be resized."));
    }
    const auto isValidSide = [](std::int64_t first, std::int64_t last) {
        return first <= last && last - first < maxBoardSide && std::abs(first) <= maxBoardSide;
    };
    if (!isValidSide(range.first.x, range.last.x) || !isValidSide(range.first.y, range.last.y)) {
        return makeError(
            ErrorCode::LimitExceeded,
            ModelTr::tr("Each side of a board has from 1 to %1 cells.").arg(maxBoardSide));
    }
    return Resizer(compiled.level(), range).run();
}

CoordRange getBoundingRange(GridShape shape, const CellSet& cells) {
    CoordRange range{shape.coordOf(cells.first()), shape.coordOf(cells.first())};
    cells.forEachRun([&](Cell first, std::uint32_t count) {
        const Coord end = shape.coordOf(first + (count - 1));
        range.first.x = std::min(range.first.x, shape.coordOf(first).x);
        range.last = {std::max(range.last.x, end.x), end.y};
    });
    return range;
}

} // namespace hedgerow
