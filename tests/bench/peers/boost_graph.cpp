#include "tests/bench/peers/peers.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

namespace hedgerow::bench {

struct Weight {
    std::int32_t cost;
};

using RowGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                       boost::no_property, std::uint32_t, std::uint32_t>;

namespace {

auto byVertex(auto& values) {
    return boost::make_iterator_property_map(values.data(),
                                             boost::typed_identity_property_map<std::uint32_t>());
}

/// Boost.Graph's documented way to end a search.
struct GoalFound {};

struct GoalVisitor : boost::default_astar_visitor {
    std::uint32_t goal = 0;

    void examine_vertex(std::uint32_t vertex, const RowGraph&) const {
        if (vertex == goal) {
            throw GoalFound();
        }
    }
};

} // namespace

struct BoostGraph::Parts {
    RowGraph graph;
    std::vector<std::int32_t> costs;
    std::vector<std::int32_t> ranks;
    std::vector<std::uint32_t> parents;
    std::vector<boost::default_color_type> colours;
};

BoostGraph::BoostGraph(std::size_t vertexCount, std::span<const Arc> arcs)
    : parts_(std::make_unique<Parts>()) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    std::vector<Weight> weights;
    for (const Arc& arc : arcs) {
        ends.emplace_back(arc.from, arc.to);
        weights.push_back({arc.cost});
    }
    parts_->graph = RowGraph(boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(),
                             static_cast<std::uint32_t>(vertexCount));
    parts_->costs.resize(vertexCount);
    parts_->ranks.resize(vertexCount);
    parts_->parents.resize(vertexCount);
    parts_->colours.resize(vertexCount);
}

BoostGraph::~BoostGraph() = default;

const std::vector<std::int32_t>& BoostGraph::costsFrom(std::uint32_t start) {
    boost::dijkstra_shortest_paths(parts_->graph, start,
                                   boost::weight_map(boost::get(&Weight::cost, parts_->graph))
                                       .distance_map(byVertex(parts_->costs))
                                       .predecessor_map(byVertex(parts_->parents)));
    return parts_->costs;
}

std::int32_t BoostGraph::octileCost(std::uint32_t start, std::uint32_t goal, int width) {
    const auto estimate = [width, end = std::div(static_cast<int>(goal), width)](auto vertex) {
        const int dx = std::abs((static_cast<int>(vertex) % width) - end.rem);
        const int dy = std::abs((static_cast<int>(vertex) / width) - end.quot);
        return (1000 * std::max(dx, dy)) + (414 * std::min(dx, dy));
    };
    GoalVisitor visitor;
    visitor.goal = goal;
    try {
        boost::astar_search(parts_->graph, start, estimate,
                            boost::weight_map(boost::get(&Weight::cost, parts_->graph))
                                .distance_map(byVertex(parts_->costs))
                                .rank_map(byVertex(parts_->ranks))
                                .predecessor_map(byVertex(parts_->parents))
                                .color_map(byVertex(parts_->colours))
                                .visitor(visitor));
    } catch (const GoalFound&) {
        return parts_->costs[goal];
    }
    return -1;
}

} // namespace hedgerow::bench
