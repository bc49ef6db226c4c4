#pragma once

#include "core/operations/references.h"

// Operations on the tables, the rules and the settings of a map. `Key` selects the table.

namespace hedgerow {

/// An entry of one of the tables, or none.
using EntryKey = std::variant<std::monostate, TerrainKey, FenceTypeKey, TeamKey, UnitTypeKey>;

template <class Key>
concept TableKey = requires(Key key) { getKind(key).entries; };

template <class Key> [[nodiscard]] auto& getTable(auto& tables) {
    return tables.*getKind(Key()).entries;
}

/// Returns the key that the next entry gets: at the end while there is room, and then in a gap.
/// Returns None if the table is full.
template <class Key> [[nodiscard]] Key getNextEntryKey(const GameDefinitions& tables) {
    const auto& table = getTable<Key>(tables);
    const std::size_t maxCount = getKind(Key()).maxCount;
    std::size_t index = table.keyLimit() <= maxCount ? table.keyLimit() : 1;
    while (table.find(static_cast<Key>(index))) {
        ++index;
    }
    return index <= maxCount ? static_cast<Key>(index) : Key::None;
}

// Each inserts `entry` into `tables` and returns its key, or None if the table is full. A name that
// is taken gets a number, and a symbol that is taken is replaced.
TerrainKey insertEntry(GameDefinitions& tables, Terrain entry);
FenceTypeKey insertEntry(GameDefinitions& tables, FenceType entry);
TeamKey insertEntry(GameDefinitions& tables, Team entry);
UnitTypeKey insertEntry(GameDefinitions& tables, UnitType entry);

[[nodiscard]] std::unexpected<Error> makeTableFullError();
/// checkPatch() for a patch with tables. Returns ErrorCode::ReadOnly if it removes an entry of the
/// ruleset, or changes its name or symbol, by which other maps refer to it.
[[nodiscard]] PatchResult checkTablePatch(const Level& level, Patch patch);

/// Adds `entry` as insertEntry() does.
[[nodiscard]] PatchResult addEntry(const Level& level, auto entry) {
    GameDefinitions tables = level.tables;
    entry.uid = Uid::None;
    if (indexOf(insertEntry(tables, std::move(entry))) == 0) {
        return makeTableFullError();
    }
    return checkPatch(level, {.tables = std::move(tables)});
}

/// Applies `mutate` to the entry `key`; a change of the uid is ignored.
template <class Key>
[[nodiscard]] PatchResult editEntry(const Level& level, Key key,
                                    const Mutator<ObjectOf<Key>>& mutate) {
    GameDefinitions tables = level.tables;
    if (!getTable<Key>(tables).find(key)) {
        return makeNotFoundError();
    }
    ObjectOf<Key>& entry = getTable<Key>(tables).edit(key);
    mutate(entry);
    entry.uid = getTable<Key>(level.tables)[key].uid;
    return checkTablePatch(level, updateReferences(level, {.tables = std::move(tables)}));
}

/// Removes the entry `key` and all references to it. Objects that require it, such as the units of
/// a team, are removed too. The cells of a terrain get the first of the others.
[[nodiscard]] PatchResult removeEntry(const Level& level, EntryKey key);

[[nodiscard]] PatchResult editRules(const Level& level, const Mutator<Rules>& mutate);
/// Returns ErrorCode::Unsupported if `mutate` changes the board, other than its Voronoi bounds.
[[nodiscard]] PatchResult editMapSettings(const Level& level, const Mutator<MapSettings>& mutate);

} // namespace hedgerow
