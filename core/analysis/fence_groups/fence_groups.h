#pragma once

#include "core/model/compile/compiled_level.h"

namespace hedgerow {

/// Groups count from 1, in the order of their first fences.
enum class FenceGroup : std::uint32_t { None };

/// The connected components of a board's fences, joined at shared vertices, whatever their types.
class FenceGroups {
public:
    explicit FenceGroups(const CompiledLevel& compiled);

    [[nodiscard]] std::size_t count() const { return count_; }
    /// None for an edge with no fence on the board.
    [[nodiscard]] FenceGroup getGroup(Edge edge) const {
        const FenceGroup* group = groups_.find(edge);
        return group ? *group : FenceGroup::None;
    }
    [[nodiscard]] const CellMap<Edge, FenceGroup>& getGroupsByEdge() const { return groups_; }

private:
    CellMap<Edge, FenceGroup> groups_;
    std::size_t count_ = 0;
};

} // namespace hedgerow
