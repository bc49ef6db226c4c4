#pragma once

#include "core/model/kinds.h"

namespace hedgerow {

// Uniform access to the kinds of core/model/kinds.h and to fences, whose key is their Edge.

template <class Key> [[nodiscard]] auto& getObjects(auto& level) {
    if constexpr (std::same_as<Key, Edge>) {
        return level.fences;
    } else {
        return getKind(Key()).getObjects(level);
    }
}

template <class Key> [[nodiscard]] auto& getChanges(auto& patch) {
    if constexpr (std::same_as<Key, Edge>) {
        return patch.fences;
    } else {
        return patch.*getKind(Key()).changes;
    }
}

/// The type of the objects, or of the table entries, that have this type of key.
template <class Key>
using ObjectOf =
    std::remove_cvref_t<decltype(*getObjects<Key>(std::declval<Level&>()).find(Key()))>;

/// Calls `visit(ObjectKindInfo)` for the kinds that hit tests find and the clipboard carries: all
/// but zones and pens, which only name cells.
constexpr void forEachSelectableKind(auto&& visit) {
    forEachObjectKind([&visit]<class Kind>(Kind kind) {
        using Object = Kind::Object;
        if constexpr (!std::same_as<Object, Zone> && !std::same_as<Object, Pen>) {
            visit(kind);
        }
    });
}

/// The keys of some objects and fences of a level.
class ObjectSet {
public:
    ObjectSet() = default;
    [[nodiscard]] static ObjectSet of(auto key) {
        ObjectSet objects;
        objects.insert(key);
        return objects;
    }

    template <class Key> [[nodiscard]] std::set<Key>& get() {
        return std::get<std::set<Key>>(keys_);
    }
    template <class Key> [[nodiscard]] const std::set<Key>& get() const {
        return std::get<std::set<Key>>(keys_);
    }
    template <class Key> void insert(Key key) { get<Key>().insert(key); }
    /// Calls `visit(std::set<Key>)` for each kind, and for the fences.
    void forEachKeySet(auto&& visit) const {
        std::apply([&visit](const auto&... keys) { (visit(keys), ...); }, keys_);
    }

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] bool includes(const ObjectSet& other) const;
    void add(const ObjectSet& other);
    void remove(const ObjectSet& other);
    /// Drops the keys that `level` does not have.
    void keepExisting(const Level& level);
    /// Whether `level` has all of the keys.
    [[nodiscard]] bool existsIn(const Level& level) const;

    friend bool operator==(const ObjectSet&, const ObjectSet&) = default;

private:
    template <class... Kinds>
    static std::tuple<std::set<Edge>, std::set<typename Kinds::Key>...>
        makeKeySets(std::tuple<Kinds...>);

    decltype(makeKeySets(objectKinds)) keys_;
};

} // namespace hedgerow
