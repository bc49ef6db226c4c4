#include "core/operations/references.h"

namespace hedgerow {

namespace {

class Retargeter {
public:
    explicit Retargeter(const Retarget& retarget) : retarget_(retarget) {}

    /// Each overload returns whether it changed a reference.
    bool updateIn(Properties& properties) const {
        bool changed = false;
        for (Property& property : properties) {
            if (auto* target = std::get_if<ObjectRef>(&property.value)) {
                const ObjectRef old = std::exchange(*target, retarget_(*target));
                changed = changed || old != *target;
            }
        }
        return changed;
    }
    bool updateIn(Tileset& tileset) const {
        bool changed = updateIn(tileset.properties);
        for (auto& [id, info] : tileset.tiles) {
            changed = updateIn(info) || changed;
        }
        return changed;
    }
    bool updateIn(Review& review) const {
        const Review before = review;
        const auto retargetId = [this](ObjectKind kind, std::string& id) {
            id = retarget_({kind, id}).id;
        };
        for (Expectation& expectation : review.expectations) {
            retargetId(ObjectKind::Unit, expectation.unit);
        }
        for (Waiver& waiver : review.waivers) {
            using enum CheckKind;
            if (waiver.check == BadGround || waiver.check == StuckUnit ||
                waiver.check == NoEnemyInReach || waiver.check == OversizedUnit ||
                waiver.check == BlockedArrival) {
                retargetId(ObjectKind::Unit, waiver.subject);
            } else if (waiver.check == UnreachedPoint || waiver.check == ClosePoints ||
                       waiver.check == SmallCell) {
                retargetId(ObjectKind::Point, waiver.subject);
            }
        }
        return review != before;
    }
    bool updateIn(auto& object) const { return updateIn(object.properties); }
    template <class Key, class Entry> bool updateIn(SlotMap<Key, Entry>& table) const {
        bool changed = false;
        for (const SlotMap<Key, Entry> before = table; const auto& [key, entry] : before) {
            changed = updateIn(table.edit(key)) || changed;
        }
        return changed;
    }

    /// Makes a visitor that adds a change for each object that needs one.
    auto makeChangeCollector(auto& changes) const {
        return [this, &changes](auto key, auto object) {
            if (this->updateIn(object)) {
                changes.push_back({key, std::move(object)});
            }
        };
    }

private:
    const Retarget& retarget_;
};

/// Extends `patch` so that expectations and waivers follow the teams and switches that it renames.
void updateReviewNames(const Level& level, Patch& patch) {
    Review review = patch.review.value_or(*level.review);
    if (patch.tables) {
        review.renameTeams([&](const std::string& id) {
            const Team* team = patch.tables->teams.find(findKeyByName(level.tables.teams, id));
            return team ? team->id : id;
        });
    }
    review.renameSwitches([&](const std::string& name) {
        const SwitchKey key = findKeyByName(level.switches, name);
        for (const auto& change : patch.switches) {
            if (change.key == key && change.value) {
                return change.value->name;
            }
        }
        return name;
    });
    if (review != *level.review) {
        patch.review = std::move(review);
    }
}

} // namespace

Patch vacateCells(const Level& level, const CellSet& cells) {
    Patch patch;
    if (level.grid() || cells.empty()) {
        return patch;
    }
    dropReferences<Cell>(level, patch, [&](Cell cell) { return cells.contains(cell); });
    level.fences.forEach([&](Edge edge, const Fence&) {
        if (cells.contains(edge.low) || cells.contains(edge.high)) {
            patch.fences.push_back({edge, std::nullopt});
        }
    });
    cells.forEach([&](Cell cell) {
        if (level.cellProperties.find(cell)) {
            patch.cellProperties.push_back({cell, std::nullopt});
        }
    });
    Review review = *level.review;
    review.moveCells([&](Cell cell) { return cells.contains(cell) ? Cell::Outside : cell; });
    if (review != *level.review) {
        patch.review = std::move(review);
    }
    return patch;
}

Patch makeRemovalPatch(const Level& level, const ObjectSet& objects) {
    CellSet cells;
    for (const PointKey key : objects.get<PointKey>()) {
        cells.append(cellOf(key));
    }
    Patch patch = vacateCells(level, cells);
    forEachObjectKind([&]<class Kind>(Kind kind) {
        using Key = Kind::Key;
        std::set<Key> keys = objects.get<Key>();
        for (const auto& change : patch.*kind.changes) {
            if (!change.value) {
                keys.insert(change.key);
            }
        }
        if (!keys.empty()) {
            // Goes first, so that it cannot restore an object that the patch removes.
            Patch dropped;
            dropReferences<Key>(level, dropped, [&keys](Key key) { return keys.contains(key); });
            dropped.append(std::move(patch));
            patch = std::move(dropped);
        }
    });
    objects.forEachKeySet([&patch]<class Key>(const std::set<Key>& keys) {
        for (const Key key : keys) {
            getChanges<Key>(patch).push_back({key, std::nullopt});
        }
    });
    return patch;
}

Patch retargetReferences(Level level, const Retarget& retarget) {
    const Retargeter retargeter(retarget);
    Patch patch;
    const auto updateAll = [&retargeter](const auto& objects, auto& changes) {
        for (const auto& [key, object] : objects) {
            if (!object.properties.empty()) { // Avoids copying most objects.
                retargeter.makeChangeCollector(changes)(key, object);
            }
        }
    };
    forEachObjectKind([&](auto kind) { updateAll(kind.getObjects(level), patch.*kind.changes); });
    level.fences.forEach(retargeter.makeChangeCollector(patch.fences));
    level.cellProperties.forEach(retargeter.makeChangeCollector(patch.cellProperties));
    if (retargeter.updateIn(level.settings)) {
        patch.settings = level.settings;
    }
    if (retargeter.updateIn(level.review.edit())) {
        patch.review = *level.review;
    }
    bool tablesChanged = false;
    forEachTableKind([&](auto kind) {
        tablesChanged = retargeter.updateIn(kind.getObjects(level)) || tablesChanged;
    });
    if (tablesChanged) {
        patch.tables = level.tables;
    }
    bool artChanged = retargeter.updateIn(level.art.tilesets);
    for (ArtLayer& layer : level.art.layers) {
        artChanged = retargeter.updateIn(layer) || artChanged;
    }
    if (artChanged) {
        patch.art = level.art;
    }
    return patch;
}

Patch updateReferences(const Level& level, Patch patch) {
    std::map<std::pair<ObjectKind, std::string>, std::string> names;
    const auto collectRenames = [&names](ObjectKind kind, const auto& objects,
                                         const auto& changes) {
        for (const auto& [key, value] : changes) {
            if (const auto* old = objects.find(key);
                old && value && getName(*old) != getName(*value)) {
                names[{kind, getName(*old)}] = getName(*value);
            }
        }
    };
    collectRenames(ObjectKind::Unit, level.units, patch.units);
    collectRenames(ObjectKind::Point, level.points, patch.points);
    collectRenames(ObjectKind::Zone, level.zones, patch.zones);
    std::vector<Cell> ghostCells;
    for (const auto& [key, point] : patch.points) {
        if (const Point* old = level.points.find(key);
            old && !old->ghost && point && point->ghost) {
            ghostCells.push_back(cellOf(key));
        }
    }
    if (!ghostCells.empty()) {
        patch.append(vacateCells(level, CellSet::fromCells(std::move(ghostCells))));
    }
    if (patch.tables || !patch.switches.empty()) {
        updateReviewNames(level, patch);
    }
    if (!names.empty()) {
        Level after = level;
        applyPatch(after, patch);
        patch.append(retargetReferences(after, [&names](const ObjectRef& target) {
            const auto found = names.find({target.kind, target.id});
            return found == names.end() ? target : ObjectRef{target.kind, found->second};
        }));
    }
    return patch;
}

} // namespace hedgerow
