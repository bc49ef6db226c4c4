#include "core/geometry/cell_locator.h"

#include "core/geometry/boost_adapters.h"
#include "core/geometry/measure.h"

#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>

namespace hedgerow {

namespace index = boost::geometry::index;

struct CellLocator::Tree {
    using Entry = std::pair<BoostBox, Cell>;
    index::rtree<Entry, index::linear<16>> boxes;
};

CellLocator::CellLocator(const CellDiagram& diagram) : diagram_(diagram) {
    std::vector<Tree::Entry> entries;
    entries.reserve(diagram.cellLimit());
    for (Cell cell{}; indexOf(cell) < diagram.cellLimit(); cell = cell + 1) {
        if (diagram.has(cell)) {
            const Extent extent = diagram.getExtent(cell);
            entries.emplace_back(BoostBox(extent.min, extent.max), cell);
        }
    }
    tree_ = std::make_shared<Tree>(Tree{{entries.begin(), entries.end()}});
}

CellLocator::CellLocator(const CellDiagram& diagram, const CellLocator& previous,
                         std::vector<Cell> changed)
    : diagram_(diagram), tree_(previous.tree_), changed_(std::move(changed)) {
    for (const Cell cell : changed_) {
        if (diagram.has(cell)) {
            changedExtents_.emplace_back(diagram.getExtent(cell), cell);
        }
    }
}

Cell CellLocator::cellAt(Vec at) const {
    for (const Cell cell : findCells({at, at})) {
        if (covers(diagram_.getPolygons(cell), at)) {
            return cell;
        }
    }
    return Cell::Outside;
}

std::vector<Cell> CellLocator::findCells(Extent area) const {
    std::vector<Tree::Entry> entries;
    tree_->boxes.query(index::intersects(BoostBox(area.min, area.max)),
                       std::back_inserter(entries));
    std::vector<Cell> cells(entries.size());
    std::ranges::transform(entries, cells.begin(), &Tree::Entry::second);
    std::erase_if(cells, [this](Cell cell) { return std::ranges::binary_search(changed_, cell); });
    for (const auto& [extent, cell] : changedExtents_) {
        if (extent.touches(area)) {
            cells.push_back(cell);
        }
    }
    std::ranges::sort(cells);
    return cells;
}

} // namespace hedgerow
