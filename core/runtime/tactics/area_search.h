#pragma once

#include "core/runtime/movement.h"

#include <functional>

namespace hedgerow {

class Frontier;

/// An inclusive range of depths.
struct Depths {
    Cost least;
    Cost greatest = Cost::unlimited();

    static Depths rings(int least, int greatest) {
        return {Cost::whole(least), Cost::whole(greatest)};
    }
};

/// Searches outward from a cell, ring by ring or by a caller's own costs. On a square board a step
/// may be diagonal; links are no steps. Reuse one per thread: it keeps its scratch memory. The
/// board must outlive it, and a visitor must not start another search on the same object.
class AreaSearch {
public:
    using Visitor = std::function<Visit(const Reach& reach)>;
    /// Returns a cost from 0 to 500,000, or nothing to forbid the step.
    using StepCost = std::function<std::optional<Cost>(Cell from, Cell to)>;

    explicit AreaSearch(const Board& board);
    AreaSearch(AreaSearch&&) noexcept;
    ~AreaSearch();

    /// Calls `visit` for each cell whose ring distance from `start` is within `depths`, nearest
    /// first, until it returns Visit::Stop.
    void run(Cell start, Depths depths, const Visitor& visit);
    /// The same, where a cell's depth is the minimum sum of `stepCost`.
    void run(Cell start, Depths depths, const StepCost& stepCost, const Visitor& visit);

    /// Returns the living units within `depths`, sorted by key, each with its ring distance. That
    /// of a large unit is the minimum over its cells.
    [[nodiscard]] std::vector<std::pair<UnitKey, Cost>> unitsWithin(Cell centre, Depths depths);

private:
    void search(const auto& steps, Cost cheapestStep, Cell start, Depths depths,
                const Visitor& visit);

    const Board& board_;
    std::unique_ptr<Frontier> frontier_;
};

} // namespace hedgerow
