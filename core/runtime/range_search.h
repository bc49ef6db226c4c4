#pragma once

#include "core/runtime/movement.h"

#include <span>

namespace hedgerow {

class Frontier;

/// Finds where units can move. Reuse one per thread: it keeps its scratch memory.
/// The board must outlive it. Results are valid until the next call.
class RangeSearch {
public:
    explicit RangeSearch(const Board& board);
    RangeSearch(RangeSearch&&) noexcept;
    ~RangeSearch();

    /// Returns every cell within `budget`, `start` and occupied cells included, each after its
    /// predecessor. Zones of control do not apply.
    [[nodiscard]] std::span<const Reach> reachable(Mover mover, Cell start, Cost budget);

    /// Returns the free positions where `unit` can end its move, sorted by cell.
    [[nodiscard]] std::span<const Reach> rangeOf(const BoardUnit& unit);

    /// Returns the position of `unit`, which must be alive, and then its range, unsorted.
    [[nodiscard]] std::span<const Reach> listDestinations(const BoardUnit& unit);

    /// Returns a legal route to `destination`, which is an entry of the last result.
    [[nodiscard]] Route getRoute(const Reach& destination) const;

private:
    void search(const auto& steps, Cost cheapestStep, Cell start, Cost budget);
    void searchWithControl(const BoardUnit& unit);

    const Board& board_;
    std::unique_ptr<Frontier> frontier_;
    std::vector<Reach> visited_;  ///< Positions from which the move can continue.
    std::vector<Reach> terminal_; ///< Steps that end the move.
    std::vector<Reach> destinations_;
};

} // namespace hedgerow
