#pragma once

#include "core/operations/tables.h"

namespace hedgerow {

/// Converts the table keys of one map to those of another by name, and adds missing entries.
class EntryImporter {
public:
    EntryImporter(const GameDefinitions& source, GameDefinitions target)
        : source_(source), tables_(std::move(target)) {}

    /// Returns None for None, and if the table is full.
    template <TableKey Key> Key operator()(Key key) {
        const auto* entry = getTable<Key>(source_).find(key);
        if (!entry) {
            return Key::None;
        }
        // Within one map, this avoids a search for every cell.
        if (const auto* same = getTable<Key>(tables_).find(key);
            same && getName(*same) == getName(*entry)) {
            return key;
        }
        if (const Key existing = findKeyByName(getTable<Key>(tables_), getName(*entry));
            existing != Key::None) {
            return existing;
        }
        auto copy = *entry;
        copy.uid = Uid::None;
        remapKeys(copy, *this);
        hasAddedEntry_ = true;
        return insertEntry(tables_, std::move(copy));
    }

    [[nodiscard]] const GameDefinitions& getTables() const { return tables_; }
    /// Returns nothing unless an entry was added.
    [[nodiscard]] std::optional<GameDefinitions> getChangedTables() const {
        return hasAddedEntry_ ? std::optional(tables_) : std::nullopt;
    }

private:
    const GameDefinitions& source_;
    GameDefinitions tables_;
    bool hasAddedEntry_ = false;
};

} // namespace hedgerow
