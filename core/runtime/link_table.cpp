#include "core/runtime/link_table.h"

namespace hedgerow {

LinkTable::LinkTable(std::vector<LinkStep> steps) : byStart_(std::move(steps)) {
    std::ranges::sort(byStart_);
    byEnd_ = byStart_;
    std::ranges::stable_sort(byEnd_, {}, &LinkStep::to);
    for (const LinkStep& step : byStart_) {
        cheapest_ = std::min(cheapest_, step.cost);
    }
}

std::span<const LinkStep> LinkTable::leaving(Cell cell) const {
    const auto [first, last] = std::ranges::equal_range(byStart_, cell, {}, &LinkStep::from);
    return {first, last};
}

std::span<const LinkStep> LinkTable::entering(Cell cell) const {
    const auto [first, last] = std::ranges::equal_range(byEnd_, cell, {}, &LinkStep::to);
    return {first, last};
}

} // namespace hedgerow
