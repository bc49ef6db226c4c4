#pragma once

#include "core/base/text.h"
#include "core/formats/common/json_reader.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/format.h"
#include "core/model/kinds.h"
#include "core/model/labels.h"

#include <QHash>

// Readers for the values that several sections of a map file hold.

namespace hedgerow {

[[nodiscard]] Cost readCost(JsonNode node, Cost min, Cost max);
[[nodiscard]] std::int32_t readCoordinate(JsonNode node);
[[nodiscard]] GeoPoint readGeo(JsonNode node);
[[nodiscard]] Colour readColour(JsonNode node);
[[nodiscard]] AlphaColour readAlphaColour(JsonNode node);
[[nodiscard]] FilePath readPath(JsonNode node);
[[nodiscard]] std::string_view readNonEmptyText(JsonNode node);
/// The properties that refer to an object, each with its node.
using PropertyReferences = std::vector<std::pair<JsonNode, ObjectRef>>;
/// Reads the member `properties`, if any, and appends its references to `references`.
[[nodiscard]] Properties readProperties(JsonFields& owner,
                                        PropertyReferences* references = nullptr);
/// Call it first, since no other key of a newer file can be validated.
void checkVersion(JsonNode version);
void requireMaxSize(JsonNode list, std::size_t maxCount);
[[noreturn]] void failKeyword(JsonNode node, const std::vector<std::string>& words);
[[noreturn]] void failDuplicate(JsonNode node, const QString& name);

template <class Enum> Enum readKeyword(JsonNode node) {
    const std::optional<Enum> value =
        node.isText() ? parseKeyword<Enum>(node.text()) : std::nullopt;
    if (!value) {
        failKeyword(node, getKeywords<Enum>());
    }
    return *value;
}

/// The keys of one kind of object, by name. The names must outlive it.
template <class Key> class NameIndex {
public:
    NameIndex() = default;
    template <class Entry> explicit NameIndex(const SlotMap<Key, Entry>& entries) {
        for (const auto& [key, entry] : entries) {
            keys_.insert(getName(entry), key);
        }
    }

    void reserve(std::size_t count) { keys_.reserve(static_cast<qsizetype>(count)); }

    /// Reads the name of a new object.
    std::string_view define(JsonNode node, Key key) {
        const std::string_view name = readNonEmptyText(node);
        if (std::exchange(keys_[name], key) != Key::None) {
            failDuplicate(node, toText(name));
        }
        return name;
    }

    /// Returns None if no object has the name.
    [[nodiscard]] Key getKey(std::string_view name) const { return keys_.value(name, Key::None); }
    /// Throws at `node` if no object has the name.
    [[nodiscard]] Key find(std::string_view name, JsonNode node) const {
        const Key key = getKey(name);
        if (key == Key::None) {
            node.fail(toText(getKind(key).notFoundError).arg(toText(name)), ErrorCode::NotFound);
        }
        return key;
    }

private:
    QHash<std::string_view, Key> keys_;
};

} // namespace hedgerow
