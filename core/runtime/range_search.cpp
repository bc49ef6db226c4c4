#include "core/runtime/range_search.h"

#include "core/runtime/frontier.h"
#include "core/runtime/paths/route.h"
#include "core/runtime/steps.h"
#include "core/runtime/tactics/zone_of_control.h"

#include <tuple>

namespace hedgerow {

namespace {

/// Withholds the steps that end a move from a search, and collects them in `terminal`.
template <class StepSource> struct ControlledSteps {
    const StepSource& steps;
    const Board& board;
    const BoardUnit& unit;
    const std::vector<Reach>& visited;
    std::vector<Reach>& terminal;

    void forEach(Cell cell, auto filter, auto step) const {
        const Cost costSoFar = visited.back().cost;
        if (costSoFar + steps.cheapest() > unit.move) {
            return;
        }
        steps.forEach(cell, filter, [&](Cell to, Cost cost) {
            if (!stepEndsMove(board, unit, cell, to)) {
                step(to, cost);
            } else if (costSoFar + cost <= unit.move && filter(to)) {
                terminal.push_back({to, cell, costSoFar + cost});
            }
        });
    }
};

} // namespace

RangeSearch::RangeSearch(const Board& board)
    : board_(board), frontier_(std::make_unique<Frontier>(board.cellLimit())) {}
RangeSearch::RangeSearch(RangeSearch&&) noexcept = default;
RangeSearch::~RangeSearch() = default;

void RangeSearch::search(const auto& steps, Cost cheapestStep, Cell start, Cost budget) {
    visited_.clear();
    frontier_->reset(cheapestStep, budget);
    frontier_->start(start);
    frontier_->run(steps, [this](const Reach& reach) {
        visited_.push_back(reach);
        return Visit::Continue;
    });
}

std::span<const Reach> RangeSearch::reachable(Mover mover, Cell start, Cost budget) {
    if (budget == Cost::unlimited()) {
        visited_.reserve(board_.cellLimit());
    }
    visitSteps(board_, mover,
               [&](const auto& steps) { search(steps, steps.cheapest(), start, budget); });
    return visited_;
}

/// A position can have both a terminal route and a more expensive one that may continue. The
/// search follows the latter, and the result keeps the cheaper.
void RangeSearch::searchWithControl(const BoardUnit& unit) {
    terminal_.clear();
    visitSteps(board_, Mover::of(unit), [&]<class StepSource>(const StepSource& steps) {
        search(ControlledSteps<StepSource>{steps, board_, unit, visited_, terminal_},
               steps.cheapest(), unit.cell, unit.move);
    });
    std::ranges::sort(terminal_, {}, [](const Reach& reach) {
        return std::tie(reach.cell, reach.cost, reach.from);
    });
    const auto duplicates = std::ranges::unique(terminal_, {}, &Reach::cell);
    terminal_.erase(duplicates.begin(), duplicates.end());
    for (const Reach& reach : visited_) {
        const auto same = std::ranges::lower_bound(terminal_, reach.cell, {}, &Reach::cell);
        if (same == terminal_.end() || same->cell != reach.cell) {
            destinations_.push_back(reach);
        } else if (reach.cost <= same->cost) {
            *same = reach;
        }
    }
    destinations_.insert(destinations_.end(), terminal_.begin(), terminal_.end());
}

std::span<const Reach> RangeSearch::listDestinations(const BoardUnit& unit) {
    destinations_.clear();
    if (isSubjectToControl(board_, unit)) {
        searchWithControl(unit);
    } else {
        std::ignore = reachable(Mover::of(unit), unit.cell, unit.move);
        destinations_ = visited_;
    }
    std::erase_if(destinations_,
                  [&](const Reach& reach) { return !board_.canStandAt(unit, reach.cell); });
    return destinations_;
}

std::span<const Reach> RangeSearch::rangeOf(const BoardUnit& unit) {
    if (!unit.isAlive() || listDestinations(unit).empty()) {
        return {};
    }
    const auto range = std::span(destinations_).subspan(1);
    std::ranges::sort(range, {}, &Reach::cell);
    return range;
}

Route RangeSearch::getRoute(const Reach& destination) const {
    return traceRoute(visited_, destination);
}

} // namespace hedgerow
