#pragma once

#include "core/operations/tables.h"

// Operations on tables that come from a ruleset. They do no I/O: `file` is the result of reading
// the ruleset now.

namespace hedgerow {

enum class Sharing : std::uint8_t {
    Own,        ///< The ruleset has no entry of this name.
    Shared,     ///< Equal to the ruleset's entry, and not saved in the map.
    Overridden, ///< The map's version takes precedence.
};

/// Returns the text that stands for an entry in Ruleset::overridden.
template <class Key>
[[nodiscard]] std::string getOverrideName(const GameDefinitions& tables, Key key) {
    return std::string(getKind(key).key) + '/' + getName(getTable<Key>(tables)[key]);
}

template <class Key> [[nodiscard]] Sharing getSharing(const GameDefinitions& tables, Key key) {
    const auto* shared = tables.ruleset ? getTable<Key>(tables.ruleset->tables).find(key) : nullptr;
    const auto* own = getTable<Key>(tables).find(key);
    if (!shared || !own) {
        return Sharing::Own;
    }
    return *shared == *own && !tables.ruleset->overridden.contains(getOverrideName(tables, key))
               ? Sharing::Shared
               : Sharing::Overridden;
}

[[nodiscard]] bool haveSameEntries(const GameDefinitions& a, const GameDefinitions& b);

/// Returns the tables of `level` combined with `file`, whose entries replace those of the same
/// name, except the map's overrides of that same ruleset. No entry is lost and no key changes.
/// Returns nothing if a table would exceed its limit.
[[nodiscard]] std::optional<GameDefinitions> mergeRuleset(const Level& level,
                                                          const GameDefinitions& file);

/// Attaches or reloads a ruleset, as mergeRuleset() does.
[[nodiscard]] PatchResult useRuleset(const Level& level, const GameDefinitions& file);
/// Makes all tables of `level` the content of a ruleset at `path`, which the caller must write.
[[nodiscard]] PatchResult extractRuleset(const Level& level, FilePath path);
/// Makes the ruleset's entries the map's own.
[[nodiscard]] PatchResult detachRuleset(const Level& level);

// In these two, an empty `entry` denotes the rules. Both return ErrorCode::NotFound if `level` has
// no ruleset or no such entry.

/// Reloads the ruleset and copies the map's version of `entry` into it, along with the entries that
/// its unit types refer to. The caller must write the ruleset of the patch's tables.
[[nodiscard]] PatchResult publishToRuleset(const Level& level, const GameDefinitions& file,
                                           EntryKey entry);
/// Drops the map's override of `entry`, and reloads the ruleset.
[[nodiscard]] PatchResult revertToRuleset(const Level& level, const GameDefinitions& file,
                                          EntryKey entry);

} // namespace hedgerow
