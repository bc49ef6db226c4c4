#include "core/operations/rulesets.h"

namespace hedgerow {

namespace {

class RulesetMerger {
public:
    RulesetMerger(const GameDefinitions& old, const GameDefinitions& file)
        : old_(old), file_(file), tables_(old),
          isReload_(old.ruleset && old.ruleset->path == file.ruleset->path),
          ruleset_{file.ruleset->path,
                   {.rules = file.rules},
                   isReload_ ? old.ruleset->overridden : std::set<std::string>()} {}

    std::optional<GameDefinitions> run(BoardKind board) {
        bool fitsLimits = true;
        forEachTableKind(
            [&]<class Kind>(Kind) { fitsLimits = fitsLimits && mergeTable<typename Kind::Key>(); });
        if (!fitsLimits) {
            return std::nullopt;
        }
        resolveSymbolClashes();
        mergeRules(board);
        tables_.ruleset = std::make_shared<Ruleset>(ruleset_);
        return tables_;
    }

private:
    void mergeRules(BoardKind board) {
        const Rules& oldShared = isReload_ ? old_.ruleset->tables.rules : old_.rules;
        forEachField<Rules>(
            [&](const FieldInfo& info, const auto& type, auto& rule, const auto& oldSharedRule,
                const auto& newSharedRule) {
                if (rule == oldSharedRule && isValidValue(type, newSharedRule, board) &&
                    !ruleset_.overridden.contains("rules/" + std::string(info.key))) {
                    rule = newSharedRule;
                }
            },
            tables_.rules, oldShared, file_.ruleset->tables.rules);
    }

    /// Returns false if the table is full.
    template <class Key> bool mergeTable() {
        for (const auto& [fileKey, listed] : getTable<Key>(file_.ruleset->tables)) {
            auto entry = listed;
            remapKeys(entry, [this](TableKey auto key) { return this->importKey(key); });
            const Key existing = findKeyByName(getTable<Key>(old_), getName(entry));
            const Key key = existing == Key::None ? insertEntry(tables_, entry) : existing;
            if (key == Key::None) {
                return false;
            }
            if (existing == Key::None || !isReload_ || getSharing(old_, key) == Sharing::Shared) {
                getTable<Key>(tables_).edit(key) = entry;
            }
            getTable<Key>(ruleset_.tables).exchange(key, entry);
        }
        return true;
    }

    /// Converts a key of the file to one of the map.
    template <class Key> Key importKey(Key key) {
        const auto& entry = getTable<Key>(file_)[key];
        const Key existing = findKeyByName(getTable<Key>(tables_), getName(entry));
        return existing == Key::None ? insertEntry(tables_, entry) : existing;
    }

    /// Gives another symbol to each of the map's own terrains that has one of the ruleset's.
    void resolveSymbolClashes() {
        for (const auto before = tables_.terrains; const auto& [key, terrain] : before) {
            const Terrain* shared = ruleset_.tables.terrains.find(key);
            if (!shared || shared->symbol != terrain.symbol) {
                GameDefinitions others = tables_;
                others.terrains.exchange(key, std::nullopt);
                const TerrainKey added = insertEntry(others, terrain);
                tables_.terrains.edit(key).symbol = others.terrains[added].symbol;
            }
        }
    }

    const GameDefinitions& old_;
    const GameDefinitions& file_; ///< Includes the defaults that the ruleset may refer to.
    GameDefinitions tables_;
    bool isReload_;
    Ruleset ruleset_;
};

enum class SyncDirection : std::uint8_t { ToRuleset, FromRuleset };

/// Makes the map's and the ruleset's version of an entry equal. Returns false if there is none to
/// copy.
template <class Key> bool synchronize(GameDefinitions& tables, Key key, SyncDirection direction) {
    Ruleset ruleset = *tables.ruleset;
    auto* source = &getTable<Key>(tables);
    auto* target = &getTable<Key>(ruleset.tables);
    if (direction == SyncDirection::FromRuleset) {
        std::swap(source, target);
    }
    if (!source->find(key)) {
        return false;
    }
    target->exchange(key, (*source)[key]);
    ruleset.overridden.erase(getOverrideName(tables, key));
    tables.ruleset = std::make_shared<Ruleset>(std::move(ruleset));
    return true;
}

bool synchronize(GameDefinitions& tables, std::monostate, SyncDirection direction) {
    Ruleset ruleset = *tables.ruleset;
    std::erase_if(ruleset.overridden,
                  [](const std::string& name) { return name.starts_with("rules/"); });
    tables.rules = ruleset.tables.rules =
        direction == SyncDirection::ToRuleset ? tables.rules : ruleset.tables.rules;
    tables.ruleset = std::make_shared<Ruleset>(std::move(ruleset));
    return true;
}

bool synchronizeEntry(GameDefinitions& tables, EntryKey entry, SyncDirection direction) {
    return tables.ruleset &&
           std::visit([&](auto key) { return synchronize(tables, key, direction); }, entry);
}

void publishReferencedEntries(GameDefinitions& tables) {
    for (const auto types = tables.ruleset->tables.unitTypes; const auto& slot : types) {
        forEachTableKind([&]<class Kind>(Kind) {
            forEachReference<typename Kind::Key>(slot.second, [&](auto key) {
                if (getSharing(tables, key) == Sharing::Own) {
                    synchronize(tables, key, SyncDirection::ToRuleset);
                }
            });
        });
    }
}

} // namespace

bool haveSameEntries(const GameDefinitions& a, const GameDefinitions& b) {
    bool isSame = a.rules == b.rules;
    forEachTableKind([&](auto kind) {
        const auto& others = b.*kind.entries;
        isSame = isSame && (a.*kind.entries).size() == others.size();
        for (const auto& [key, entry] : a.*kind.entries) {
            isSame = isSame && others.find(key) && others[key] == entry;
        }
    });
    return isSame;
}

std::optional<GameDefinitions> mergeRuleset(const Level& level, const GameDefinitions& file) {
    return RulesetMerger(level.tables, file).run(level.getBoardKind());
}

PatchResult useRuleset(const Level& level, const GameDefinitions& file) {
    std::optional<GameDefinitions> tables = mergeRuleset(level, file);
    return tables ? checkPatch(level, {.tables = std::move(tables)}) : makeTableFullError();
}

PatchResult extractRuleset(const Level& level, FilePath path) {
    GameDefinitions tables = level.tables;
    tables.ruleset.reset();
    tables.ruleset = std::make_shared<Ruleset>(Ruleset{std::move(path), tables});
    return checkPatch(level, {.tables = std::move(tables)});
}

PatchResult detachRuleset(const Level& level) {
    GameDefinitions tables = level.tables;
    tables.ruleset.reset();
    return checkPatch(level, {.tables = std::move(tables)});
}

PatchResult publishToRuleset(const Level& level, const GameDefinitions& file, EntryKey entry) {
    std::optional<GameDefinitions> tables = mergeRuleset(level, file);
    if (!tables) {
        return makeTableFullError();
    }
    if (!level.tables.ruleset || !synchronizeEntry(*tables, entry, SyncDirection::ToRuleset)) {
        return makeNotFoundError();
    }
    publishReferencedEntries(*tables);
    return checkPatch(level, {.tables = std::move(tables)});
}

PatchResult revertToRuleset(const Level& level, const GameDefinitions& file, EntryKey entry) {
    Level reverted = level;
    if (!synchronizeEntry(reverted.tables, entry, SyncDirection::FromRuleset)) {
        return makeNotFoundError();
    }
    return useRuleset(reverted, file);
}

} // namespace hedgerow
