#include "core/model/compile/point_cells.h"

namespace hedgerow {

namespace {

// Past these, repairs have left more to search and to copy than building anew costs.
constexpr std::size_t maxChangedCells = 8192;
constexpr std::size_t maxRepairs = 1000;
constexpr std::size_t maxRepairsAtOnce = 64;

std::vector<std::optional<Seed>> getSeeds(const Level& level) {
    std::vector<std::optional<Seed>> seeds(level.points.keyLimit());
    for (const auto& [key, point] : level.points) {
        seeds[indexOf(key)] = Seed{point.at, point.ghost};
    }
    return seeds;
}

std::shared_ptr<const Coast> makeCoast(const Outline& outline) {
    const auto coast =
        outline.empty() ? nullptr : std::make_shared<const Coast>(Coast::fromOutline(outline));
    return coast && coast->getLandCount() > 0 ? coast : nullptr;
}

} // namespace

PointCells::PointCells(const Level& level, const PointCells* previous)
    : outline_(level.settings.outline),
      partition_(getSeeds(level), level.bounds(),
                 previous && previous->outline_ == outline_ ? previous->partition_.getCoast()
                                                            : makeCoast(outline_)) {}

PointCells::PointCells(Partition partition, std::shared_ptr<const PointCells> base,
                       std::vector<Cell> changed, std::size_t repairs)
    : outline_(base->outline_), partition_(std::move(partition)), base_(std::move(base)),
      changed_(std::move(changed)), repairs_(repairs) {}

std::shared_ptr<const PointCells>
PointCells::updated(const std::shared_ptr<const PointCells>& previous, const Level& level,
                    std::span<const PointKey> points) {
    if (points.size() <= maxRepairsAtOnce && previous->repairs_ < maxRepairs &&
        previous->changed_.size() < maxChangedCells &&
        previous->diagram().bounds() == level.bounds() &&
        previous->outline_ == level.settings.outline) {
        Partition partition = previous->partition_.cloneForEditing();
        std::vector<Cell> changed = previous->changed_;
        if (std::ranges::all_of(points, [&](PointKey key) {
                const Point* point = level.points.find(key);
                const auto seed =
                    point ? std::optional(Seed{point->at, point->ghost}) : std::nullopt;
                return partition.setSeed(cellOf(key), seed, changed);
            })) {
            return std::make_shared<PointCells>(
                std::move(partition), previous->base_ ? previous->base_ : previous,
                std::move(changed), previous->repairs_ + points.size());
        }
    }
    return std::make_shared<PointCells>(level, previous.get());
}

const CellLocator& PointCells::locator() const {
    std::call_once(locatorFlag_, [this] {
        base_ ? locator_.emplace(diagram(), base_->locator(), changed_)
              : locator_.emplace(diagram());
    });
    return *locator_;
}

std::optional<std::vector<Extent>> PointCells::getChangedExtents(const PointCells& other) const {
    if ((base_ ? base_.get() : this) != (other.base_ ? other.base_.get() : &other)) {
        return std::nullopt;
    }
    std::vector<Cell> candidates;
    std::ranges::set_union(changed_, other.changed_, std::back_inserter(candidates));
    std::vector<Extent> areas;
    for (const Cell cell : candidates) {
        if (isOnBoard(cell) == other.isOnBoard(cell) &&
            diagram().getPolygons(cell) == other.diagram().getPolygons(cell)) {
            continue;
        }
        for (const PointCells* each : {this, &other}) {
            if (each->diagram().has(cell)) {
                areas.push_back(each->diagram().getExtent(cell));
            }
        }
    }
    return areas;
}

VoronoiTopology PointCells::topology(std::size_t cellLimit) const {
    CellGraph graph;
    graph.sites.resize(cellLimit);
    std::vector<bool> onBoard(cellLimit);
    for (Cell cell{}; indexOf(cell) < cellLimit; cell = cell + 1) {
        graph.sites[indexOf(cell)] = partition_.findSeed(cell).value_or(Seed()).at;
        onBoard[indexOf(cell)] = isOnBoard(cell);
    }
    graph.first.reserve(cellLimit + 1);
    graph.neighbours.reserve(cellLimit * 6);
    for (Cell cell{}; indexOf(cell) < cellLimit; cell = cell + 1) {
        const auto first = std::ssize(graph.neighbours);
        graph.first.push_back(static_cast<std::uint32_t>(first));
        if (!onBoard[indexOf(cell)]) {
            continue;
        }
        for (const CellDiagram::Border& border : diagram().getBorders(cell)) {
            graph.neighbours.push_back(onBoard[indexOf(border.across)] ? border.across
                                                                       : Cell::Outside);
        }
        // In order, so that no search depends on the edits that led to these cells.
        const auto own = graph.neighbours.begin() + first;
        std::sort(own, graph.neighbours.end());
        graph.neighbours.erase(std::unique(own, graph.neighbours.end()), graph.neighbours.end());
    }
    graph.first.push_back(static_cast<std::uint32_t>(graph.neighbours.size()));
    return {std::make_shared<const CellGraph>(std::move(graph))};
}

} // namespace hedgerow
