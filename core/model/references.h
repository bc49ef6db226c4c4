#pragma once

#include "core/model/level.h"

#include <unordered_set>

namespace hedgerow {

/// Looks up whether the target of a reference exists. The level must outlive it.
class ReferenceIndex {
public:
    [[nodiscard]] bool has(const Level& level, const ObjectRef& reference);

private:
    /// By kind, each made when it is first needed.
    std::array<std::optional<std::unordered_set<std::string_view>>, 3> ids_;
};

} // namespace hedgerow
