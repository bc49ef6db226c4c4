#include "core/operations/tables.h"

namespace hedgerow {

namespace {

template <class Key> Key insertWithUniqueName(GameDefinitions& tables, ObjectOf<Key> entry) {
    const Key key = getNextEntryKey<Key>(tables);
    if (key != Key::None) {
        auto& table = getTable<Key>(tables);
        const std::string stem = getName(entry);
        for (int number = 2; findKeyByName(table, getName(entry)) != Key::None; ++number) {
            getName(entry) = stem + ' ' + std::to_string(number);
        }
        table.exchange(key, std::move(entry));
    }
    return key;
}

/// Drops the uses of a terrain that no field descriptor covers: cells, and tiles that imply it.
void replaceTerrain(const Level& level, Patch& patch, TerrainKey removed, TerrainKey replacement) {
    const auto terrain = level.terrain.view();
    for (Cell cell{}; indexOf(cell) < level.terrain.size(); cell = cell + 1) {
        if (terrain[indexOf(cell)] == removed &&
            (level.grid() || level.points.find(toPointKey(cell)))) {
            appendCell(patch.terrain, cell, replacement);
        }
    }
    for (const auto& [tilesetKey, tileset] : level.art.tilesets) {
        for (const auto& [id, info] : tileset.tiles) {
            if (info.terrain == removed) {
                Art& art = patch.art ? *patch.art : patch.art.emplace(level.art);
                art.tilesets.edit(tilesetKey).tiles.at(id).terrain = TerrainKey::None;
            }
        }
    }
}

template <class Key> PatchResult removeTableEntry(const Level& level, Key key) {
    Patch patch;
    auto& table = getTable<Key>(patch.tables.emplace(level.tables));
    if (!table.find(key)) {
        return makeNotFoundError();
    }
    table.exchange(key, std::nullopt);
    if constexpr (std::same_as<Key, TerrainKey>) {
        replaceTerrain(level, patch, key, table.firstKey());
    }
    dropReferences<Key>(level, patch, [key](Key each) { return each == key; });
    return checkTablePatch(level, std::move(patch));
}

PatchResult removeTableEntry(const Level&, std::monostate) {
    return makeNotFoundError();
}

} // namespace

TerrainKey insertEntry(GameDefinitions& tables, Terrain entry) {
    const auto hasSameSymbol = [&entry](const Terrain& other) {
        return other.symbol == entry.symbol;
    };
    // Tries a to z, and then the accented Latin letters from U+00C0.
    for (char32_t next = U'a'; tables.terrains.findKey(hasSameSymbol) != TerrainKey::None;
         next = next == U'z' ? U'\u00c0' : next + 1) {
        entry.symbol = next;
    }
    return insertWithUniqueName<TerrainKey>(tables, std::move(entry));
}

FenceTypeKey insertEntry(GameDefinitions& tables, FenceType entry) {
    return insertWithUniqueName<FenceTypeKey>(tables, std::move(entry));
}

TeamKey insertEntry(GameDefinitions& tables, Team entry) {
    return insertWithUniqueName<TeamKey>(tables, std::move(entry));
}

UnitTypeKey insertEntry(GameDefinitions& tables, UnitType entry) {
    return insertWithUniqueName<UnitTypeKey>(tables, std::move(entry));
}

std::unexpected<Error> makeTableFullError() {
    return makeError(ErrorCode::LimitExceeded, ModelTr::tr("This table is full."));
}

PatchResult checkTablePatch(const Level& level, Patch patch) {
    bool keepsSharedEntries = true;
    forEachTableKind([&](auto kind) {
        if (!level.tables.ruleset || !patch.tables) {
            return;
        }
        for (const auto& [key, shared] : level.tables.ruleset->tables.*kind.entries) {
            const auto* old = kind.getObjects(level).find(key);
            const auto* entry = (*patch.tables.*kind.entries).find(key);
            bool isKept = !old || (entry && getName(*entry) == getName(*old));
            if constexpr (requires { entry->symbol; }) {
                isKept = isKept && (!old || entry->symbol == old->symbol);
            }
            keepsSharedEntries = keepsSharedEntries && isKept;
        }
    });
    return keepsSharedEntries
               ? checkPatch(level, std::move(patch))
               : makeError(ErrorCode::ReadOnly,
                           ModelTr::tr("An entry of the ruleset cannot be renamed or removed."));
}

PatchResult removeEntry(const Level& level, EntryKey key) {
    return std::visit([&level](auto each) { return removeTableEntry(level, each); }, key);
}

PatchResult editRules(const Level& level, const Mutator<Rules>& mutate) {
    GameDefinitions tables = level.tables;
    mutate(tables.rules);
    return checkPatch(level, {.tables = std::move(tables)});
}

PatchResult editMapSettings(const Level& level, const Mutator<MapSettings>& mutate) {
    MapSettings settings = level.settings;
    mutate(settings);
    return checkPatch(level, {.settings = std::move(settings)});
}

} // namespace hedgerow
