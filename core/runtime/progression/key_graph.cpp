#include "core/runtime/progression/key_graph.h"

#include "core/runtime/frontier.h"
#include "core/runtime/steps.h"

namespace hedgerow {

namespace {

/// Affordable steps that do not continue from a key node other than `start`.
template <class StepSource> struct StepsBetweenKeys {
    const StepSource& steps;
    const ScratchArray<KeyGraph::Key>& keysPlusOne;
    Cell start;
    Cost move;

    void forEach(Cell cell, auto filter, auto step) const {
        if (keysPlusOne[cell] == 0 || cell == start) {
            steps.forEach(cell, filter, [&](Cell to, Cost cost) {
                if (cost <= move) {
                    step(to, cost);
                }
            });
        }
    }
};

} // namespace

KeyGraph::KeyGraph(const SwitchGraph& graph) {
    ScratchArray<Key> keysPlusOne(graph.board.cellLimit());
    std::vector<Cell> positions;
    const auto getKey = [&](SwitchGraph::Node node) {
        Key& keyPlusOne = keysPlusOne[graph.positions[node]];
        if (keyPlusOne == 0) {
            positions.push_back(graph.positions[node]);
            switches_.push_back(graph.getSwitchesAt(node));
            edges_.emplace_back();
            keyPlusOne = static_cast<Key>(positions.size());
        }
        return keyPlusOne - 1;
    };
    getKey(SwitchGraph::startNode);
    goal_ = getKey(graph.goalNode);
    for (const auto& [node, switches] : graph.switchesByNode) {
        triggers_.push_back(getKey(node));
    }
    for (const SwitchGraph::ConditionalStep& step : graph.conditionalSteps) {
        const Key to = getKey(step.to);
        const Key from = getKey(step.from);
        edges_[from].push_back({to, step.required, step.cost.thousandths});
    }
    Frontier frontier(graph.board.cellLimit());
    visitSteps(graph.board, Mover::ignoringUnits(*graph.unit.movement),
               [&]<class StepSource>(const StepSource& steps) {
                   for (Key key = 0; key < positions.size(); ++key) {
                       frontier.reset(steps.cheapest(), key == goal_ ? Cost() : Cost::unlimited());
                       frontier.start(positions[key]);
                       frontier.run(StepsBetweenKeys<StepSource>{steps, keysPlusOne, positions[key],
                                                                 graph.unit.move},
                                    [&](const Reach& reach) {
                                        if (keysPlusOne[reach.cell] != 0 &&
                                            reach.from != Cell::Outside) {
                                            edges_[key].push_back({keysPlusOne[reach.cell] - 1, 0,
                                                                   reach.cost.thousandths});
                                        }
                                        return Visit::Continue;
                                    });
                   }
               });
}

const std::vector<KeyGraph::Label>& KeyGraph::search(Key start, SwitchMask open,
                                                     SwitchMask stopAt) {
    pollCancellation();
    labels_.assign(edges_.size(), Label());
    labels_[start].cost = 0;
    heap_.assign(1, {0, start});
    while (!heap_.empty()) {
        std::ranges::pop_heap(heap_, std::greater());
        const auto [cost, key] = heap_.back();
        heap_.pop_back();
        if (cost > labels_[key].cost) {
            continue;
        }
        for (const KeyEdge& edge : edges_[key]) {
            if ((edge.required & ~open) == 0 && cost + edge.cost < labels_[edge.to].cost) {
                labels_[edge.to] = {cost + edge.cost, key, edge.required};
                if ((switches_[edge.to] & stopAt) == 0) {
                    heap_.emplace_back(cost + edge.cost, edge.to);
                    std::ranges::push_heap(heap_, std::greater());
                }
            }
        }
    }
    return labels_;
}

} // namespace hedgerow
