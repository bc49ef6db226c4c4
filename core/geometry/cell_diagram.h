#pragma once

#include "core/geometry/cell_shape.h"

#include <map>
#include <optional>
#include <span>

namespace hedgerow {

struct Site {
    Cell cell;
    Position at;
};

/// Why a site has no area.
enum class NoAreaReason : std::uint8_t { SamePosition, OutOfBounds, AtSea };

/// The Voronoi diagram of a set of sites, clipped to bounds. Adjacency is computed exactly.
class CellDiagram {
public:
    /// A cell edge, from `corner` to the next border's corner.
    struct Border {
        std::uint32_t corner;
        Cell across; ///< Cell::Outside on the bounds.
    };

    /// `sites` must be sorted by cell. Among sites at one position, the first gets the area.
    CellDiagram(std::span<const Site> sites, Box bounds);

    [[nodiscard]] Box bounds() const { return bounds_; }
    [[nodiscard]] std::size_t cellLimit() const { return spans_.size(); }
    /// Sorted by cell.
    [[nodiscard]] std::span<const std::pair<Cell, NoAreaReason>> getCellsWithoutArea() const {
        return cellsWithoutArea_;
    }

    /// Clockwise on screen, each of positive length. Empty for a cell with no area.
    [[nodiscard]] std::span<const Border> getBorders(Cell cell) const {
        const Span span = indexOf(cell) < spans_.size() ? spans_[indexOf(cell)] : Span();
        return std::span(borders_).subspan(span.first, span.count);
    }
    [[nodiscard]] bool has(Cell cell) const { return !getBorders(cell).empty(); }

    [[nodiscard]] std::optional<NoAreaReason> findNoAreaReason(Cell cell) const {
        const auto at = std::ranges::lower_bound(cellsWithoutArea_, cell, {},
                                                 &std::pair<Cell, NoAreaReason>::first);
        return at != cellsWithoutArea_.end() && at->first == cell ? std::optional(at->second)
                                                                  : std::nullopt;
    }

    /// Calls `visit(across, segment)` for each border. After clipping to a coast, several borders
    /// may have the same `across`.
    template <class Visitor> void forEachBorder(Cell cell, Visitor visit) const {
        forEachLoop(cell, [&](std::span<const Border> loop, bool) {
            for (std::size_t i = 0; i < loop.size(); ++i) {
                const Border& next = loop[i + 1 == loop.size() ? 0 : i + 1];
                visit(loop[i].across, Segment{corners_[loop[i].corner], corners_[next.corner]});
            }
        });
    }
    /// Returns one convex polygon, unless the cell was clipped to a coast.
    [[nodiscard]] std::vector<Polygon> getPolygons(Cell cell) const;
    /// `cell` must have an area.
    [[nodiscard]] Extent getExtent(Cell cell) const;

    // For clipping and incremental updates, which must keep adjacent cells consistent. The storage
    // of a replaced shape is not reclaimed.
    [[nodiscard]] CellDiagram cloneForEditing() const;
    void setShape(Cell cell, const CellShape& shape);
    void setNoAreaReason(Cell cell, std::optional<NoAreaReason> reason);

private:
    class Builder;
    struct Span {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Loop {
        std::size_t count;
        bool isHole;
    };

    template <class Visitor> void forEachLoop(Cell cell, Visitor visit) const {
        std::span<const Border> remaining = getBorders(cell);
        if (const auto entry = loops_.find(cell); entry != loops_.end()) {
            for (const Loop& loop : entry->second) {
                visit(remaining.first(loop.count), loop.isHole);
                remaining = remaining.subspan(loop.count);
            }
        } else if (!remaining.empty()) {
            visit(remaining, false);
        }
    }

    Box bounds_;
    std::vector<Span> spans_;
    std::vector<Border> borders_;
    std::vector<Vec> corners_;
    std::vector<std::pair<Cell, NoAreaReason>> cellsWithoutArea_;
    std::map<Cell, std::vector<Loop>> loops_; ///< Only for cells with several loops.
};

} // namespace hedgerow
