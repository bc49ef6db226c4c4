#include "core/model/identity.h"

#include "core/model/kinds.h"

#include <QHash>

#include <format>

namespace hedgerow {

namespace {

/// Makes the uids of `objects` unique. `getNaturalUid(key)` returns the uid that an object has the
/// first claim to, and `setUid(key, uid)` changes one.
template <class Key> void deduplicateUids(const auto& objects, auto getNaturalUid, auto setUid) {
    QHash<std::uint64_t, Key> owners;
    owners.reserve(std::ssize(objects));
    std::vector<Key> unassigned;
    for (const auto& [key, object] : objects) {
        if (object.uid == Uid::None) {
            unassigned.push_back(key);
        } else if (Key& owner = owners[std::to_underlying(object.uid)]; owner == Key::None) {
            owner = key;
        } else {
            unassigned.push_back(getNaturalUid(key) == object.uid &&
                                         getNaturalUid(owner) != object.uid
                                     ? std::exchange(owner, key)
                                     : key);
        }
    }
    // The last uid that was probed for each natural one, which keeps repeated links linear.
    QHash<std::uint64_t, Uid> lastProbes;
    for (const Key key : unassigned) {
        Uid uid = getNaturalUid(key);
        if (owners.contains(std::to_underlying(uid))) {
            Uid& probe = lastProbes[std::to_underlying(uid)];
            do {
                probe = deriveUid("+", probe == Uid::None ? uid : probe);
            } while (owners.contains(std::to_underlying(probe)));
            uid = probe;
        }
        owners.insert(std::to_underlying(uid), key);
        setUid(key, uid);
    }
}

template <class Key, class Object>
void deduplicateUids(SlotMap<Key, Object>& objects, auto getNaturalUid) {
    deduplicateUids<Key>(objects, getNaturalUid,
                         [&](Key key, Uid uid) { objects.edit(key).uid = uid; });
}

/// Returns the ruleset's version of an entry of `tables`, or null.
template <class Key> const auto* findSharedEntry(const GameDefinitions& tables, Key key) {
    return tables.ruleset ? (tables.ruleset->tables.*getKind(key).entries).find(key) : nullptr;
}

} // namespace

Uid deriveUidFromName(std::string_view kindKey, std::string_view name) {
    return deriveUid(name, deriveUid(kindKey));
}

std::string formatLinkEnds(const Level& level, Cell from, Cell to) {
    if (const GridShape* grid = level.grid()) {
        const Coord first = grid->coordOf(from);
        const Coord last = grid->coordOf(to);
        return std::format("{},{} {},{}", first.x, first.y, last.x, last.y);
    }
    return level.points[toPointKey(from)].id + '\n' + level.points[toPointKey(to)].id;
}

void ensureUniqueUids(GameDefinitions& tables) {
    forEachTableKind([&]<class Kind>(Kind kind) {
        auto& entries = tables.*kind.entries;
        deduplicateUids(entries, [&](Kind::Key key) {
            const auto* shared = findSharedEntry(tables, key);
            return shared && shared->uid != Uid::None
                       ? shared->uid
                       : deriveUidFromName(kind.key, getName(entries[key]));
        });
    });
}

void ensureUniqueUids(std::vector<ArtLayer>& layers) {
    std::vector<std::pair<LayerKey, const ArtLayer&>> numbered;
    numbered.reserve(layers.size());
    for (const ArtLayer& layer : layers) {
        numbered.emplace_back(static_cast<LayerKey>(numbered.size() + 1), layer);
    }
    deduplicateUids<LayerKey>(
        numbered,
        [&](LayerKey key) {
            return deriveUidFromName(getKind(key).key, layers[indexOf(key) - 1].name);
        },
        [&](LayerKey key, Uid uid) { layers[indexOf(key) - 1].uid = uid; });
}

void ensureUniqueUids(Level& level) {
    ensureUniqueUids(level.tables);
    ensureUniqueUids(level.art.layers);
    forEachObjectKind([&]<class Kind>(Kind kind) {
        auto& objects = kind.getObjects(level);
        deduplicateUids(objects, [&](Kind::Key key) {
            const auto& object = objects[key];
            if constexpr (std::same_as<typename Kind::Object, Link>) {
                return deriveUidFromName(kind.key, formatLinkEnds(level, object.from, object.to));
            } else {
                return deriveUidFromName(kind.key, getName(object));
            }
        });
    });
}

Level withUids(Level level) {
    bool isMissingUid = std::ranges::contains(level.art.layers, Uid::None, &ArtLayer::uid);
    forEachKind([&]<class Kind>(Kind kind) {
        const auto hasNoUid = [](const auto& object) { return object.uid == Uid::None; };
        isMissingUid = isMissingUid || kind.getObjects(level).findKey(hasNoUid) != Kind::Key::None;
    });
    if (isMissingUid) {
        ensureUniqueUids(level);
    }
    return level;
}

void assignRandomUids(const Level& level, Patch& patch) {
    // One salt for the patch, which may change one new object several times.
    const Uid salt = generateUid();
    const auto makeUid = [salt](auto key) {
        return deriveUid(std::to_string(indexOf(key)), deriveUid(getKind(key).key, salt));
    };
    forEachObjectKind([&](auto kind) {
        for (auto& [key, object] : patch.*kind.changes) {
            if (object) {
                const auto* existing = kind.getObjects(level).find(key);
                object->uid = existing ? existing->uid : makeUid(key);
            }
        }
    });
    if (patch.tables) {
        forEachTableKind([&](auto kind) {
            auto& entries = *patch.tables.*kind.entries;
            for (const auto snapshot = entries; const auto& [key, entry] : snapshot) {
                if (!kind.getObjects(level).find(key) && !findSharedEntry(*patch.tables, key)) {
                    entries.edit(key).uid = makeUid(key);
                }
            }
        });
    }
    if (patch.art) {
        for (ArtLayer& layer : patch.art->layers) {
            layer.uid = level.art.find(layer.key) ? layer.uid : makeUid(layer.key);
        }
    }
}

} // namespace hedgerow
