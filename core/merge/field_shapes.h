#pragma once

#include <cstdint>
#include <string_view>

namespace hedgerow {

/// How the changes of two sides to one JSON value are combined.
enum class MergeStrategy : std::uint8_t {
    ByMember, ///< An object merges member by member, and any other value as a whole.
    Atomic,
    Map,         ///< An object whose members are atomic.
    Set,         ///< An array in any order.
    CellSet,     ///< A set of point ids, or runs of grid cells.
    ListById,    ///< An array of objects that have an `id`.
    UnnamedList, ///< A set, unless both sides removed or changed one item.
};

/// What a merge needs to know of a field.
struct FieldShape {
    MergeStrategy strategy = MergeStrategy::ByMember;
    /// The section that its value, its items or its keys name a part of. Empty for none.
    std::string_view targetSection;
    bool needsCell = false; ///< Whether the target must not be a ghost.
};

/// Returns the shape of the member `key` within a part of `section`, from its descriptor if it has
/// one.
[[nodiscard]] FieldShape getFieldShape(std::string_view section, std::string_view key);

} // namespace hedgerow
