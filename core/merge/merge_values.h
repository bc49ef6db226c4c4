#pragma once

#include "core/merge/map_parts.h"

namespace hedgerow {

/// A part with the changes of both sides. The two differ only in the fields that conflict.
struct MergedPart {
    std::string ours;
    std::string theirs;

    friend bool operator==(const MergedPart&, const MergedPart&) = default;
};

[[nodiscard]] MergedPart mergePart(const PartId& id, const std::string& base,
                                   const std::string& ours, const std::string& theirs);

/// Returns the keys of `primary` in its order. Each key that only `secondary` has follows its
/// predecessor there.
[[nodiscard]] std::vector<std::string> mergeOrder(const Section& primary, const Section& secondary);

/// A part that another refers to in its member `field`.
struct PartDependency {
    PartId target;
    std::string field;
    bool needsCell = false; ///< Whether the target must not be a ghost.
};

[[nodiscard]] std::vector<PartDependency> findDependencies(const std::string& section,
                                                           const JsonValue& part);

} // namespace hedgerow
