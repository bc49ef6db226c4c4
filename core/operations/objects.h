#pragma once

#include "core/operations/references.h"

// Operations that apply to every kind of object. `Key` selects the kind; Edge selects fences.

namespace hedgerow {

/// Adds `object` under the next key of its kind.
template <class Key> [[nodiscard]] PatchResult addObject(const Level& level, ObjectOf<Key> object) {
    Patch patch;
    object.uid = Uid::None;
    getChanges<Key>(patch).push_back({getObjects<Key>(level).nextKey(), std::move(object)});
    return checkPatch(level, std::move(patch));
}

/// Applies `mutate` to each of the objects `keys`; a change of the uid is ignored. References
/// follow a renamed object, and a point that becomes a ghost loses all that is on its cell. Returns
/// ErrorCode::NotFound if `level` lacks one of `keys`.
template <class Key>
[[nodiscard]] PatchResult editObjects(const Level& level, const std::set<Key>& keys,
                                      const Mutator<ObjectOf<Key>>& mutate) {
    Patch patch;
    for (const Key key : keys) {
        const ObjectOf<Key>* old = getObjects<Key>(level).find(key);
        if (!old) {
            return makeNotFoundError();
        }
        ObjectOf<Key> object = *old;
        mutate(object);
        if constexpr (requires { object.uid; }) {
            object.uid = old->uid;
        }
        getChanges<Key>(patch).push_back({key, std::move(object)});
    }
    return checkPatch(level, updateReferences(level, std::move(patch)));
}

/// Removes `objects`, and all that depends on them.
/// Returns ErrorCode::NotFound if `level` lacks one of them.
[[nodiscard]] inline PatchResult removeObjects(const Level& level, const ObjectSet& objects) {
    return objects.existsIn(level) ? checkPatch(level, makeRemovalPatch(level, objects))
                                   : makeNotFoundError();
}

} // namespace hedgerow
