#include "tests/core/formats/schema/schema_generator.h"

#include "core/formats/common/json_reader.h"
#include "core/formats/common/json_writer.h"
#include "core/model/fields.h"
#include "core/model/kinds.h"

namespace hedgerow::test {

namespace {

class SchemaGenerator : public JsonWriter {
public:
    explicit SchemaGenerator(JsonNode definitions) : definitions_(definitions) {}

    template <class Object> void writeDefinition(const std::string& name) {
        const Object defaults{};
        // A new field is not required, so that the exports of earlier releases stay valid.
        const auto previous = definitions_.find(name);
        std::vector<std::string_view> requiredKeys;
        if (previous) {
            (*previous)["required"].forEachItem(
                [&](JsonNode each) { requiredKeys.push_back(each.text()); });
        }
        const auto writeProperty = [&](const FieldInfo& info, const auto& type, const auto&) {
            if (info.inExport != Presence::Never) {
                writeKey(info.key).writeObject([&] { writeType(type); });
            }
            if (!previous && info.inMap == Presence::Required) {
                requiredKeys.push_back(info.key);
            }
        };
        const auto extras = definitions_.find(name + "Extras");
        const auto writeProperties = [&] {
            forEachField<Object>(writeProperty, defaults);
            if (extras) {
                (*extras)["properties"].forEachMember(
                    [&](std::string_view extra, JsonNode) { writeKey(extra).writeObject([] {}); });
            }
            if constexpr (requires { defaults.properties; }) {
                writeKey("properties").writeObject([&] { writeReference("properties"); });
            }
        };
        const auto writeMembers = [&] {
            writeField("type", "object");
            if (extras) {
                writeKey("allOf").writeArray(
                    [&] { writeObject([&] { writeReference(name + "Extras"); }); });
            }
            writeKey("properties").writeObject(writeProperties, JsonLayout::Lines);
            // Stored exports must stay valid, so an existing definition requires no new key.
            if (const auto previous = definitions_.find(name)) {
                std::set<std::string_view> previousKeys;
                (*previous)["required"].forEachItem(
                    [&](JsonNode item) { previousKeys.insert(item.text()); });
                std::erase_if(requiredKeys,
                              [&](std::string_view each) { return !previousKeys.contains(each); });
            }
            writeKey("required").writeList(requiredKeys, [&](std::string_view each) {
                writeValue(each);
            });
            writeField("additionalProperties", false);
        };
        writeKey(name).writeObject(writeMembers, JsonLayout::Lines);
    }

private:
    void writeReference(const std::string& name) { writeField("$ref", "#/definitions/" + name); }

    void writeRange(std::string_view type, double min, double max) {
        writeField("type", type);
        writeKey("minimum").writeNumber(min);
        writeKey("maximum").writeNumber(max);
    }

    void writeNullable(const auto& type) {
        writeKey("oneOf").writeArray([&] {
            writeObject([&] { writeType(type); });
            writeRaw(R"({"type": "null"})");
        });
    }

    void writeType(BooleanType) { writeField("type", "boolean"); }
    void writeType(StringType) { writeField("type", "string"); }
    void writeType(IntegerType type) { writeRange("integer", type.min, type.max); }
    void writeType(DecimalType type) { writeRange("number", type.min.value(), type.max.value()); }
    void writeType(const RealType& type) { writeRange("number", type.min, type.max); }
    void writeType(CoordinateType) {
        writeType(DecimalType{Cost{-maxCoordinate}, Cost{maxCoordinate}});
    }
    void writeType(LimitType type) { writeNullable(type.finite); }
    void writeType(NameType) { writeReference("name"); }
    void writeType(SymbolType) { writeReference("name"); }
    void writeType(ColourType<Colour>) { writeReference("color"); }
    void writeType(ColourType<AlphaColour>) { writeReference("alphaColor"); }
    void writeType(ImagePartType) { writeReference("imagePart"); }
    void writeType(TerrainArtType) { writeReference("terrainArt"); }
    void writeType(CellType) { writeReference("cell"); }
    void writeType(CellSetType) { writeReference("cells"); }
    template <class Key> void writeType(ReferenceType<Key>) { writeReference("name"); }
    template <class Key> void writeType(ReferenceSetType<Key>) { writeReference("names"); }
    template <class Type> void writeType(const NullableType<Type>& type) {
        writeNullable(type.valueType);
    }
    template <class Enum> void writeType(EnumType<Enum>) {
        writeKey("enum").writeList(keywords<Enum>,
                                   [&](const auto& keyword) { writeValue(keyword.word); });
    }
    template <class Pair, class Item> void writeType(const PairType<Pair, Item>& type) {
        writeField("type", "array");
        writeField("minItems", 2);
        writeField("maxItems", 2);
        writeKey("items").writeList(
            type.itemTypes, [&](const Item& item) { writeObject([&] { writeType(item); }); });
    }
    template <class Key, class Entry, class Type>
    void writeType(const ReferenceMapType<Key, Entry, Type>& type) {
        writeField("type", "object");
        writeKey("additionalProperties").writeObject([&] { writeType(type.valueType); });
    }

    JsonNode definitions_;
};

} // namespace

QByteArray regenerateGameSchema(const QByteArray& schema) {
    const JsonDocument document(schema, "game.schema.json");
    SchemaGenerator out(document.root()["definitions"]);
    const auto writeDefinitions = [&] {
        out.writeDefinition<Rules>("rules");
        out.writeDefinition<Fence>("fence");
        out.writeDefinition<ArtLayer>("layer");
        forEachKind([&]<class Kind>(Kind kind) {
            const std::string singular(
                kind.key.substr(0, kind.key.size() - (kind.key.ends_with("ches") ? 2 : 1)));
            out.writeDefinition<typename Kind::Object>(singular);
        });
    };
    out.writeObject(
        [&] { out.writeKey("definitions").writeObject(writeDefinitions, JsonLayout::Lines); },
        JsonLayout::Lines);
    const QByteArray generated = out.finish();
    const char* const start = "\n    \"rules\": {\n";
    return schema.left(schema.indexOf(start)) + generated.mid(generated.indexOf(start));
}

} // namespace hedgerow::test
