#pragma once

#include "core/geometry/cell_locator.h"
#include "core/geometry/land/partition.h"
#include "core/model/level.h"

#include <mutex>

namespace hedgerow {

/// The Voronoi cells of a level's points, ghosts included. Safe to read from any thread.
class PointCells {
public:
    explicit PointCells(const Level& level) : PointCells(level, nullptr) {}
    /// Saves preparing the coast again if `previous` has the same outline.
    PointCells(const Level& level, const PointCells* previous);
    /// For updated(): `partition` differs from that of `base` in the `changed` cells.
    PointCells(Partition partition, std::shared_ptr<const PointCells> base,
               std::vector<Cell> changed, std::size_t repairs);

    /// The cells of a level whose points differ from those of `previous` only under these keys.
    /// A few are repaired in place of building all.
    static std::shared_ptr<const PointCells>
    updated(const std::shared_ptr<const PointCells>& previous, const Level& level,
            std::span<const PointKey> points);

    [[nodiscard]] const CellDiagram& diagram() const { return partition_.getDiagram(); }
    /// Null with no outline.
    [[nodiscard]] const Coast* coast() const { return partition_.getCoast().get(); }
    /// Built on first use: only pictures and the pointer need it.
    [[nodiscard]] const CellLocator& locator() const;

    /// Holds the old and the new shape of all cells that differ from the other's. Nothing where
    /// that is not known, since one was not repaired from the same cells as the other.
    [[nodiscard]] std::optional<std::vector<Extent>>
    getChangedExtents(const PointCells& other) const;

    /// Whether it has an area and is no ghost.
    [[nodiscard]] bool isOnBoard(Cell cell) const {
        return diagram().has(cell) && !partition_.findSeed(cell)->ghost;
    }
    /// How the cells touch. Ghosts, the outline and the bounds are the rim.
    [[nodiscard]] VoronoiTopology topology(std::size_t cellLimit) const;

private:
    Outline outline_;
    Partition partition_;
    std::shared_ptr<const PointCells> base_; ///< The last that was built whole, or null for this.
    std::vector<Cell> changed_;
    std::size_t repairs_ = 0;
    mutable std::once_flag locatorFlag_;
    mutable std::optional<CellLocator> locator_;
};

} // namespace hedgerow
