#include "core/operations/selection/object_set.h"

namespace hedgerow {

std::size_t ObjectSet::size() const {
    std::size_t count = 0;
    forEachKeySet([&count](const auto& keys) { count += keys.size(); });
    return count;
}

bool ObjectSet::includes(const ObjectSet& other) const {
    bool includesAll = true;
    other.forEachKeySet([&]<class Key>(const std::set<Key>& keys) {
        includesAll = includesAll && std::ranges::includes(get<Key>(), keys);
    });
    return includesAll;
}

void ObjectSet::add(const ObjectSet& other) {
    other.forEachKeySet(
        [&]<class Key>(const std::set<Key>& keys) { get<Key>().insert(keys.begin(), keys.end()); });
}

void ObjectSet::remove(const ObjectSet& other) {
    other.forEachKeySet([&]<class Key>(const std::set<Key>& keys) {
        std::erase_if(get<Key>(), [&](Key key) { return keys.contains(key); });
    });
}

void ObjectSet::keepExisting(const Level& level) {
    forEachKeySet([&]<class Key>(const std::set<Key>&) {
        std::erase_if(get<Key>(), [&](Key key) { return !getObjects<Key>(level).find(key); });
    });
}

bool ObjectSet::existsIn(const Level& level) const {
    bool allExist = true;
    forEachKeySet([&]<class Key>(const std::set<Key>& keys) {
        for (const Key key : keys) {
            allExist = allExist && getObjects<Key>(level).find(key);
        }
    });
    return allExist;
}

} // namespace hedgerow
