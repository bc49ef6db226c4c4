#include "core/analysis/gravity/gravity_puzzle.h"

namespace hedgerow {

GravityPuzzle::GravityPuzzle(const CompiledLevel& compiled, int clickLimit)
    : pieces_(compiled.level().points.keyLimit()), clickLimit_(clickLimit) {
    const CellAnalysis analysis(compiled);
    FlowGraph graph;
    graph.centroids.resize(pieces_.size());
    graph.neighbours.resize(pieces_.size());
    graph.sources.resize(pieces_.size());
    for (const PointKey point : analysis.points()) {
        pieces_[indexOf(point)] = compiled.level().terrain[indexOf(point)];
        graph.centroids[indexOf(point)] = analysis.getCentroid(point);
        graph.lowestFirst.push_back(cellOf(point));
        for (const Neighbour& neighbour : analysis.getNeighbours(point)) {
            graph.neighbours[indexOf(point)].push_back(cellOf(neighbour.point));
            if (neighbour.receivesFlow) {
                graph.sources[indexOf(neighbour.point)].push_back(cellOf(point));
            }
        }
    }
    const auto getPosition = [&graph](Cell cell) {
        return roundToPositions(graph.centroids[indexOf(cell)]);
    };
    std::ranges::stable_sort(graph.lowestFirst, {}, [&](Cell cell) {
        return std::pair(-getPosition(cell).y, getPosition(cell).x);
    });
    for (const Cell cell : graph.lowestFirst) {
        const Position to = getPosition(cell);
        std::ranges::stable_sort(graph.sources[indexOf(cell)], [&](Cell one, Cell other) {
            const Position a = getPosition(one);
            const Position b = getPosition(other);
            return std::pair(std::int64_t{std::abs(a.x - to.x)} * (to.y - b.y), a.x) <
                   std::pair(std::int64_t{std::abs(b.x - to.x)} * (to.y - a.y), b.x);
        });
    }
    pieceCount_ = graph.lowestFirst.size();
    graph_ = std::make_shared<const FlowGraph>(std::move(graph));
}

int GravityPuzzle::getClickLimit(const Level& level) {
    const Properties& properties = level.settings.properties;
    const auto found = std::ranges::find(properties, "clickLimit", &Property::name);
    const auto* limit =
        found == properties.end() ? nullptr : std::get_if<std::int64_t>(&found->value);
    return limit ? static_cast<int>(std::clamp<std::int64_t>(*limit, 1, maxClickLimit)) : 10;
}

std::vector<Cell> GravityPuzzle::findGroup(Cell cell) const {
    std::set<Cell> group;
    for (std::vector<Cell> pending{cell}; !pending.empty() && getPiece(cell) != TerrainKey::None;) {
        const Cell next = pending.back();
        pending.pop_back();
        if (getPiece(next) == getPiece(cell) && group.insert(next).second) {
            std::ranges::copy(graph_->neighbours[indexOf(next)], std::back_inserter(pending));
        }
    }
    return {group.begin(), group.end()};
}

bool GravityPuzzle::click(Cell cell) {
    if (clicks_ >= clickLimit_ || getPiece(cell) == TerrainKey::None) {
        return false;
    }
    ++clicks_;
    for (const Cell each : findGroup(cell)) {
        pieces_[indexOf(each)] = TerrainKey::None;
        --pieceCount_;
    }
    return true;
}

std::vector<GravityPuzzle::Move> GravityPuzzle::step() {
    // A piece moves only into a cell that was processed already, and leaves only to lower cells,
    // which were processed too. So no piece moves twice.
    std::vector<Move> moves;
    for (const Cell cell : graph_->lowestFirst) {
        if (getPiece(cell) != TerrainKey::None) {
            continue;
        }
        const std::vector<Cell>& sources = graph_->sources[indexOf(cell)];
        const auto source = std::ranges::find_if(
            sources, [this](Cell each) { return getPiece(each) != TerrainKey::None; });
        if (source != sources.end()) {
            std::swap(pieces_[indexOf(cell)], pieces_[indexOf(*source)]);
            moves.push_back({*source, cell});
        }
    }
    return moves;
}

void GravityPuzzle::runUntilStable() {
    while (!step().empty()) {
    }
}

bool hasNoInflow(const CellAnalysis& analysis, PointKey point) {
    return std::ranges::none_of(analysis.getNeighbours(point), [&](const Neighbour& above) {
        return std::ranges::any_of(
            analysis.getNeighbours(above.point),
            [point](const Neighbour& each) { return each.point == point && each.receivesFlow; });
    });
}

} // namespace hedgerow
