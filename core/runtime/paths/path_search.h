#pragma once

#include "core/runtime/paths/route.h"

namespace hedgerow {

/// Finds cheapest routes for one mover, by A*. Reuse one for many queries: once they have cost
/// about half as much as computing landmarks, it computes them, and later queries are several times
/// faster. The board must outlive it, and nothing that affects the mover's steps may change.
class PathSearch {
public:
    PathSearch(const Board& board, Mover mover);
    PathSearch(PathSearch&&) noexcept;
    ~PathSearch();

    /// `from` and `to` must be on the board. Which of several cheapest routes is returned can
    /// depend on earlier queries.
    [[nodiscard]] Route find(Cell from, Cell to);

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace hedgerow
