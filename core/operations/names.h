#pragma once

#include "core/model/level.h"
#include "core/model/name_counters.h"

// Default names for new objects.

namespace hedgerow {

/// Returns counters that cover the names of `objects`, in one pass over them.
template <class Key, class Object>
[[nodiscard]] NameCounters countNames(const SlotMap<Key, Object>& objects) {
    NameCounters names;
    for (const auto& [key, object] : objects) {
        names.addName(getName(object));
    }
    return names;
}

/// Returns an unused name such as `Zone 3`, for kinds whose names are labels.
template <class Key, class Object>
[[nodiscard]] std::string makeNumberedName(const SlotMap<Key, Object>& objects,
                                           const std::string& stem) {
    for (std::size_t number = objects.size() + 1;; ++number) {
        if (std::string name = stem + ' ' + std::to_string(number);
            findKeyByName(objects, name) == Key::None) {
            return name;
        }
    }
}

} // namespace hedgerow
