#pragma once

#include "core/model/remap_keys.h"
#include "core/operations/operation.h"
#include "core/operations/selection/object_set.h"

// Building blocks that keep references valid when an operation removes or renames something. They
// do not validate.

namespace hedgerow {

/// Appends to `patch` the changes that drop each `Reference`, a Cell or a key, for which
/// `isRemoved` holds. An object or fence that requires such a reference is removed. For a table
/// key, `patch.tables` must be set.
template <class Reference> void dropReferences(const Level& level, Patch& patch, auto isRemoved) {
    const auto dropFrom = [&]<class Object>(const Object& object, auto store) {
        bool isAffected = false;
        forEachReference<Reference>(
            object, [&](Reference reference) { isAffected = isAffected || isRemoved(reference); });
        if (isAffected) {
            Object copy = object;
            const bool isComplete = remapKeys(copy, [&](Reference reference) {
                return isRemoved(reference) ? Reference() : reference;
            });
            store(isComplete ? std::optional(std::move(copy)) : std::nullopt);
        }
    };
    forEachKind([&]<class Kind>(Kind kind) {
        if constexpr (canReferTo<Reference, typename Kind::Object>()) {
            for (const auto& [key, object] : kind.getObjects(level)) {
                dropFrom(object, [&](auto value) {
                    if constexpr (requires { kind.entries; }) {
                        (patch.tables.value().*kind.entries).exchange(key, std::move(value));
                    } else {
                        (patch.*kind.changes).push_back({key, std::move(value)});
                    }
                });
            }
        }
    });
    if constexpr (canReferTo<Reference, Fence>()) {
        level.fences.forEach([&](Edge edge, const Fence& fence) {
            dropFrom(fence, [&](auto value) { patch.fences.push_back({edge, std::move(value)}); });
        });
    }
}

/// Drops all references to `cells` of a Voronoi board, whose points are removed or become ghosts.
[[nodiscard]] Patch vacateCells(const Level& level, const CellSet& cells);
/// Removes `objects`, and drops all references to them and to the cells of the points among them.
[[nodiscard]] Patch makeRemovalPatch(const Level& level, const ObjectSet& objects);

using Retarget = std::function<ObjectRef(const ObjectRef&)>;

/// Replaces each ObjectRef in the properties, expectations and waivers of `level` with
/// `retarget(reference)`.
[[nodiscard]] Patch retargetReferences(Level level, const Retarget& retarget);

/// Extends `patch` so that references follow the objects that it renames, and leave the points that
/// it turns into ghosts.
[[nodiscard]] Patch updateReferences(const Level& level, Patch patch);

} // namespace hedgerow
