#include "core/runtime/tactics/area_search.h"

#include "core/runtime/frontier.h"
#include "core/runtime/steps.h"

namespace hedgerow {

namespace {

template <Topology T> struct CustomCostSteps {
    RingSteps<T> ringSteps;
    const AreaSearch::StepCost& stepCost;

    void forEach(Cell cell, auto filter, auto step) const {
        ringSteps.forEach(cell, filter, [&](Cell to, Cost) {
            if (const std::optional<Cost> cost = stepCost(cell, to)) {
                step(to, *cost);
            }
        });
    }
};

} // namespace

AreaSearch::AreaSearch(const Board& board)
    : board_(board), frontier_(std::make_unique<Frontier>(board.cellLimit())) {}
AreaSearch::AreaSearch(AreaSearch&&) noexcept = default;
AreaSearch::~AreaSearch() = default;

void AreaSearch::search(const auto& steps, Cost cheapestStep, Cell start, Depths depths,
                        const Visitor& visit) {
    frontier_->reset(cheapestStep, depths.greatest);
    frontier_->start(start);
    frontier_->run(steps, [&](const Reach& reach) {
        return reach.cost < depths.least ? Visit::Continue : visit(reach);
    });
}

void AreaSearch::run(Cell start, Depths depths, const Visitor& visit) {
    const auto runOn = [&](const Topology auto& topology) {
        const RingSteps steps(board_, topology);
        search(steps, steps.cheapest(), start, depths, visit);
    };
    std::visit(runOn, board_.topology());
}

void AreaSearch::run(Cell start, Depths depths, const StepCost& stepCost, const Visitor& visit) {
    const auto runOn = [&]<Topology T>(const T& topology) {
        search(CustomCostSteps<T>{{board_, topology}, stepCost}, Cost(), start, depths, visit);
    };
    std::visit(runOn, board_.topology());
}

std::vector<std::pair<UnitKey, Cost>> AreaSearch::unitsWithin(Cell centre, Depths depths) {
    using Entry = std::pair<UnitKey, Cost>;
    std::vector<Entry> units;
    run(centre, {Cost(), depths.greatest}, [&](const Reach& reach) {
        if (board_.tile(reach.cell).alliance != Alliance::None) {
            units.emplace_back(board_.unitAt(reach.cell), reach.cost);
        }
        return Visit::Continue;
    });
    std::ranges::sort(units);
    const auto duplicates = std::ranges::unique(units, {}, &Entry::first);
    units.erase(duplicates.begin(), duplicates.end());
    std::erase_if(units, [&](const Entry& entry) { return entry.second < depths.least; });
    return units;
}

} // namespace hedgerow
