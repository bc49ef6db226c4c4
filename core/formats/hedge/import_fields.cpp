#include "core/formats/hedge/import_fields.h"

#include "core/formats/hedge/values.h"

namespace hedgerow {
namespace {

constexpr std::array<std::pair<std::string_view, std::string ImportSource::*>, 7> sourceTextFields{{
    {"latitudeColumn", &ImportSource::latitudeColumn},
    {"longitudeColumn", &ImportSource::longitudeColumn},
    {"nameColumn", &ImportSource::nameColumn},
    {"keyColumn", &ImportSource::keyColumn},
    {"decimalMark", &ImportSource::decimalMark},
    {"letterO", &ImportSource::letterO},
    {"rankColumn", &ImportSource::rankColumn},
}};

std::vector<std::string> readStringList(JsonNode list) {
    std::vector<std::string> strings;
    list.forEachItem([&](JsonNode item) { strings.emplace_back(item.text()); });
    return strings;
}

template <class Item>
std::vector<Item> readObjectList(JsonFields& owner, std::string_view key,
                                 Item (*readItem)(JsonFields&)) {
    std::vector<Item> items;
    if (const auto list = owner.find(key)) {
        list->forEachItem(
            [&](JsonNode item) { items.push_back(JsonFields::read(item, readItem)); });
    }
    return items;
}

ColumnCondition readColumnCondition(JsonFields& fields) {
    return {std::string(fields["column"].text()), readStringList(fields["values"])};
}

ImportSource readImportSource(JsonFields& fields) {
    ImportSource source{std::string(fields["name"].text())};
    for (const auto& [key, member] : sourceTextFields) {
        fields.readInto(source.*member, key, &JsonNode::text);
    }
    source.conditions = readObjectList(fields, "where", readColumnCondition);
    fields.readInto(source.maxCount, "largest", [](JsonNode node) {
        return static_cast<std::size_t>(node.integer(1, maxPoints));
    });
    fields.readInto(source.minSpacing, "spacing", [](JsonNode node) {
        return node.number(0, std::numeric_limits<double>::max());
    });
    return source;
}

ImportedPlace readImportedPlace(JsonFields& fields) {
    ImportedPlace place{.pointId = std::string(fields["point"].text()),
                        .source = std::string(fields["source"].text()),
                        .geo = readGeo(fields["position"]),
                        .properties = readProperties(fields)};
    fields.readInto(place.name, "name", &JsonNode::text);
    fields.readInto(place.key, "key", &JsonNode::text);
    fields.readInto(place.conflicts, "conflicts", readStringList);
    return place;
}

void writeUnlessEmpty(LevelWriter& out, std::string_view key, const std::string& text) {
    if (!text.empty()) {
        out.writeField(key, text);
    }
}

void writeStringList(JsonWriter& out, const std::vector<std::string>& strings) {
    out.writeList(strings, [&](const std::string& each) { out.writeValue(each); });
}

void writeImportSource(LevelWriter& out, const ImportSource& source) {
    out.writeField("name", source.name);
    for (const auto& [key, member] : sourceTextFields) {
        writeUnlessEmpty(out, key, source.*member);
    }
    if (!source.conditions.empty()) {
        out.writeKey("where").writeList(source.conditions, [&](const ColumnCondition& condition) {
            out.writeObject([&] {
                out.writeField("column", condition.column);
                writeStringList(out.writeKey("values"), condition.values);
            });
        });
    }
    if (source.maxCount > 0) {
        out.writeField("largest", source.maxCount);
    }
    if (source.minSpacing > 0) {
        out.writeKey("spacing").writeNumber(source.minSpacing);
    }
}

void writeImportedPlace(LevelWriter& out, const ImportedPlace& place) {
    out.writeField("point", place.pointId);
    out.writeField("source", place.source);
    writeUnlessEmpty(out, "name", place.name);
    out.writeKey("position");
    out.writeGeo(place.geo);
    writeUnlessEmpty(out, "key", place.key);
    out.writeProperties(place.properties);
    if (!place.conflicts.empty()) {
        writeStringList(out.writeKey("conflicts"), place.conflicts);
    }
}

} // namespace

ImportHistory readImportHistory(JsonFields& map) {
    return {readObjectList(map, "importSources", readImportSource),
            readObjectList(map, "importedPlaces", readImportedPlace)};
}

void writeImportHistory(LevelWriter& out, const ImportHistory& history) {
    const auto writeList = [&out](std::string_view key, const auto& items, auto writeItem) {
        if (!items.empty()) {
            out.writeKey(key).writeList(
                items, [&](const auto& item) { out.writeObject([&] { writeItem(out, item); }); },
                JsonLayout::Lines);
        }
    };
    writeList("importSources", history.sources, writeImportSource);
    writeList("importedPlaces", history.places, writeImportedPlace);
}

} // namespace hedgerow
