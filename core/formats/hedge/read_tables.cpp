#include "core/formats/hedge/read_tables.h"

#include "core/formats/common/paths.h"
#include "core/formats/hedge/map_file.h"
#include "core/model/identity.h"

namespace hedgerow {

namespace {

/// Reads the tables of a ruleset, if there is one, and those of a map over them.
class DefinitionReader {
public:
    DefinitionReader(JsonFields& map, JsonFields* shared, FieldReader& reader)
        : map_(map), shared_(shared), reader_(reader) {}

    GameDefinitions read() {
        readRules();
        forEachTableKind([this](auto kind) { readTable(kind); });
        checkTerrains();
        if (shared_) {
            ruleset_.path = resolvePath({}, shared_->node().source().toStdString());
            tables_.ruleset = std::make_shared<Ruleset>(std::move(ruleset_));
        }
        return tables_;
    }

private:
    std::optional<JsonNode> findShared(std::string_view key) {
        return shared_ ? shared_->find(key) : std::nullopt;
    }

    void readRules() {
        const auto readInto = [](Rules& rules, JsonNode node, FieldReader& reader) {
            JsonFields::read(node, [&](JsonFields& fields) { reader.readFields(fields, rules); });
        };
        const auto sharedRules = findShared("rules");
        const auto ownRules = map_.find("rules");
        if (FieldReader anyBoard(std::nullopt); sharedRules) {
            readInto(ruleset_.tables.rules, *sharedRules, anyBoard);
        }
        if (ownRules) {
            readInto(tables_.rules, *ownRules, reader_);
        }
        // A shared rule must suit the board only where the map does not override it.
        forEachField<Rules>(
            [&](const FieldInfo& info, const auto& type, auto& rule) {
                if (ownRules && ownRules->find(info.key)) {
                    ruleset_.overridden.insert("rules/" + std::string(info.key));
                } else if (const auto node =
                               sharedRules ? sharedRules->find(info.key) : std::nullopt) {
                    reader_.readField(*node, info, type, rule);
                }
            },
            tables_.rules);
    }

    template <class Key, class Entry> void readTable(TableKindInfo<Key, Entry> kind) {
        SlotMap<Key, Entry>& table = tables_.*kind.entries;
        const auto sharedList = findShared(kind.key);
        const auto ownList = map_.find(kind.key);
        // A list replaces the default entries, but the built-in fence types stay.
        if ((sharedList || ownList) && !std::same_as<Entry, FenceType>) {
            table = {};
        }
        if (sharedList) {
            FieldReader sharedReader = reader_; // Its properties may refer to other maps.
            mergeEntries(*sharedList, table, sharedReader);
            ensureUniqueUids(tables_);
            ruleset_.tables.*kind.entries = table;
        }
        if (ownList) {
            mergeEntries(*ownList, table, reader_);
            ownList->forEachItem([&](JsonNode entry) {
                ruleset_.overridden.insert(std::string(kind.key) + '/' +
                                           std::string(entry[nameKey<Entry>].text()));
            });
            for (const auto& [key, entry] : ruleset_.tables.*kind.entries) {
                table.edit(key).uid = entry.uid; // An override is the same entry.
            }
            ensureUniqueUids(tables_);
        }
        reader_.setIndex(NameIndex(table));
    }

    /// Adds the entries of `list` to `table`, or replaces those of the same name.
    template <class Key, class Entry>
    void mergeEntries(JsonNode list, SlotMap<Key, Entry>& table, FieldReader& reader) {
        SlotMap<Key, Entry> listed;
        reader.readObjects(list, listed, [&](JsonFields& fields, const Entry& entry) {
            if constexpr (std::same_as<Entry, Terrain>) {
                symbolNodes_.insert_or_assign(entry.name, fields["symbol"]);
            }
        });
        const SlotMap<Key, Entry> before = table;
        const NameIndex existing(before);
        for (const auto& [position, entry] : listed) {
            const Key key = existing.getKey(getName(entry));
            if (key == Key::None && table.size() == getKind(key).maxCount) {
                list.fail(FormatTr::tr("with those that are built in or shared, has more entries "
                                       "than the limit of %1")
                              .arg(table.size()),
                          ErrorCode::LimitExceeded);
            }
            table.exchange(key == Key::None ? table.nextKey() : key, entry);
        }
    }

    void checkTerrains() {
        if (tables_.terrains.empty()) {
            (map_.find("terrains") ? map_ : *shared_)["terrains"].fail(
                FormatTr::tr("must have at least one terrain"));
        }
        NameIndex<TerrainKey> symbols;
        for (const auto& [key, terrain] : tables_.terrains) {
            if (const auto node = symbolNodes_.find(terrain.name); node != symbolNodes_.end()) {
                symbols.define(node->second, key);
            }
        }
    }

    JsonFields& map_;
    JsonFields* shared_;
    FieldReader& reader_;
    GameDefinitions tables_ = makeDefaultDefinitions();
    Ruleset ruleset_;
    std::map<std::string, JsonNode> symbolNodes_; ///< By the name of their terrain.
};

GameDefinitions readWithRuleset(JsonFields& map, const JsonDocument& ruleset, FieldReader& reader) {
    return JsonFields::read(ruleset.root(), [&](JsonFields& shared) {
        shared.find("format"); // Any other kind of file fails by its keys.
        if (const auto version = shared.find("version")) {
            checkVersion(*version);
        }
        return DefinitionReader(map, &shared, reader).read();
    });
}

QByteArray readRulesetBytes(JsonNode path) {
    try {
        return readFile(toText(readPath(path).absolute));
    } catch (const UserError& error) {
        path.fail(error.message(), ErrorCode::ReadFailed);
    }
}

} // namespace

GameDefinitions readDefinitions(JsonFields& map, FieldReader& reader) {
    const auto path = map.find("ruleset");
    if (!path) {
        return DefinitionReader(map, nullptr, reader).read();
    }
    return readWithRuleset(
        map, JsonDocument(readRulesetBytes(*path), toText(readPath(*path).absolute)), reader);
}

GameDefinitions readRuleset(const QString& path) {
    const JsonDocument emptyMap("{}", path);
    FieldReader reader(std::nullopt);
    return JsonFields::read(emptyMap.root(), [&](JsonFields& map) {
        return readWithRuleset(map, JsonDocument(readFile(path), path), reader);
    });
}

} // namespace hedgerow
