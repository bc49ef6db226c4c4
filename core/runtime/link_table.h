#pragma once

#include "core/runtime/rules.h"

#include <span>
#include <vector>

namespace hedgerow {

/// One direction of a link.
struct LinkStep {
    Cell from = Cell::Outside;
    Cell to = Cell::Outside;
    Cost cost;

    friend auto operator<=>(const LinkStep&, const LinkStep&) = default;
};

/// The steps that a board's links allow, indexed by both ends.
class LinkTable {
public:
    explicit LinkTable(std::vector<LinkStep> steps = {});

    [[nodiscard]] std::span<const LinkStep> all() const { return byStart_; }
    [[nodiscard]] std::span<const LinkStep> leaving(Cell cell) const;
    [[nodiscard]] std::span<const LinkStep> entering(Cell cell) const;
    /// Returns a lower bound on the cost of a link.
    [[nodiscard]] Cost cheapest() const { return cheapest_; }

private:
    std::vector<LinkStep> byStart_;
    std::vector<LinkStep> byEnd_;
    Cost cheapest_ = maxStepCost;
};

} // namespace hedgerow
