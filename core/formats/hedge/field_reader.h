#pragma once

#include "core/formats/hedge/values.h"
#include "core/model/fields.h"

namespace hedgerow {

/// Reads the objects of a map or ruleset file by their field descriptors.
class FieldReader {
public:
    /// Rejects the keys and values that `board` cannot have; none without it.
    explicit FieldReader(std::optional<BoardKind> board) : board_(board) {}

    /// Cells are read on the board of `level`, which must outlive the reader.
    void setLevel(const Level& level) { level_ = &level; }
    /// Resolves later references to this kind of object by `index`.
    template <class Key> void setIndex(NameIndex<Key> index) {
        std::get<NameIndex<Key>>(indices_) = std::move(index);
    }

    /// Assigns the fields that are in `fields`, and leaves the others unchanged.
    template <class Object> void readFields(JsonFields& fields, Object& object) {
        forEachField<Object>(
            [&](const FieldInfo& info, const auto& type, auto& member) {
                if (const auto node = info.inMap == Presence::Required ? fields[info.key]
                                                                       : fields.find(info.key)) {
                    readField(*node, info, type, member);
                }
            },
            object);
        if constexpr (requires { object.properties; }) {
            object.properties = readProperties(fields);
        }
        if constexpr (requires { object.uid; }) {
            fields.readInto(object.uid, "uid", readUid);
        }
    }

    template <class Type>
    void readField(JsonNode node, const FieldInfo& info, const Type& type, auto& member) const {
        requireBoard(node, info.boards);
        if constexpr (OptionalMember<decltype(member), Type>) {
            readField(node, info, type, member.emplace());
        } else {
            member = readValue(node, type);
        }
    }

    /// Appends the objects of `list` to the empty `objects`, and returns their keys by name.
    /// `readExtra(fields, object)` reads what the descriptors do not cover, and validates.
    template <class Key, class Object>
    NameIndex<Key> readObjects(JsonNode list, SlotMap<Key, Object>& objects, auto readExtra) {
        requireMaxSize(list, getKind(Key()).maxCount);
        NameIndex<Key> names;
        names.reserve(hasUniqueName<Object> ? list.size() : 0);
        list.forEachItem([&](JsonNode item) {
            JsonFields::read(item, [&](JsonFields& fields) {
                if constexpr (hasUniqueName<Object>) {
                    names.define(fields[nameKey<Object>], objects.nextKey());
                }
                Object object;
                readFields(fields, object);
                readExtra(fields, object);
                objects.add(std::move(object));
            });
        });
        return names;
    }

    [[nodiscard]] Properties readProperties(JsonFields& owner) {
        return hedgerow::readProperties(owner, &propertyReferences_);
    }
    /// Throws at the first property that was read and refers to an object which the level lacks.
    void checkReferences() const;

    /// `margin` is how far outside a grid the cell may be.
    [[nodiscard]] Cell readCell(JsonNode node, int margin = 0) const;
    template <class Key> Key readKey(JsonNode node) const {
        return std::get<NameIndex<Key>>(indices_).find(node.text(), node);
    }
    /// Throws at `node` unless the board is one of `boards`.
    void requireBoard(JsonNode node, BoardMask boards) const {
        if (boards != BoardMask::All && board_ && !includesBoard(boards, *board_)) {
            node.fail(describeRequiredBoard(boards), ErrorCode::Unsupported);
        }
    }

private:
    static Uid readUid(JsonNode node) { return parseUid(readNonEmptyText(node)); }
    static QString describeRequiredBoard(BoardMask boards);

    static bool readValue(JsonNode node, BooleanType) { return node.boolean(); }
    static int readValue(JsonNode node, IntegerType type) {
        return node.integer(type.min, type.max);
    }
    static Cost readValue(JsonNode node, DecimalType type) {
        return readCost(node, type.min, type.max);
    }
    static Cost readValue(JsonNode node, LimitType type) {
        return node.isNull() ? Cost::unlimited() : readValue(node, type.finite);
    }
    static double readValue(JsonNode node, const RealType& type) {
        return type.decimalPlaces ? node.decimal(type.min, type.max, *type.decimalPlaces)
                                  : node.number(type.min, type.max);
    }
    static std::int32_t readValue(JsonNode node, CoordinateType) { return readCoordinate(node); }
    static std::string readValue(JsonNode node, StringType) { return std::string(node.text()); }
    static std::string readValue(JsonNode node, NameType) { return std::string(node.text()); }
    static char32_t readValue(JsonNode node, SymbolType);
    static Colour readValue(JsonNode node, ColourType<Colour>) { return readColour(node); }
    static AlphaColour readValue(JsonNode node, ColourType<AlphaColour>) {
        return readAlphaColour(node);
    }
    static ImagePart readValue(JsonNode node, ImagePartType);
    static TerrainArt readValue(JsonNode node, TerrainArtType);
    [[nodiscard]] Cell readValue(JsonNode node, CellType) const { return readCell(node); }
    [[nodiscard]] CellSet readValue(JsonNode node, CellSetType) const;

    template <class Enum> Enum readValue(JsonNode node, EnumType<Enum>) const {
        const Enum value = readKeyword<Enum>(node);
        requireBoard(node, findKeyword(value)->boards);
        return value;
    }
    template <class Type>
    NullableType<Type>::Value readValue(JsonNode node, const NullableType<Type>& type) const {
        return node.isNull() ? std::nullopt : std::optional(readValue(node, type.valueType));
    }
    template <class Pair, class ItemType>
    Pair readValue(JsonNode node, const PairType<Pair, ItemType>& type) const {
        const auto first = readValue(node.withSize(2).item(0), type.itemTypes[0]);
        ItemType secondType = type.itemTypes[1];
        if constexpr (requires { secondType.min; }) {
            secondType.min = type.isOrdered ? first : secondType.min;
        }
        return {first, readValue(node.item(1), secondType)};
    }
    template <class Key> Key readValue(JsonNode node, ReferenceType<Key>) const {
        return readKey<Key>(node);
    }
    template <class Key> std::set<Key> readValue(JsonNode node, ReferenceSetType<Key>) const {
        std::set<Key> keys;
        node.forEachItem([&](JsonNode name) {
            if (!keys.insert(readKey<Key>(name)).second) {
                failDuplicate(name, toText(name.text()));
            }
        });
        return keys;
    }
    template <class Key, class Entry, class Type>
    auto readValue(JsonNode node, const ReferenceMapType<Key, Entry, Type>& type) const
        -> std::map<Key, typename Type::Value> {
        std::map<Key, typename Type::Value> values;
        node.forEachMember([&](std::string_view name, JsonNode value) {
            const Key key = std::get<NameIndex<Key>>(indices_).find(name, value);
            if (!values.emplace(key, readValue(value, type.valueType)).second) {
                value.fail(FormatTr::tr("this key is given twice"));
            }
        });
        return values;
    }

    std::optional<BoardKind> board_;
    const Level* level_ = nullptr;
    /// One for each kind that a field can refer to.
    std::tuple<NameIndex<TerrainKey>, NameIndex<FenceTypeKey>, NameIndex<TeamKey>,
               NameIndex<UnitTypeKey>, NameIndex<PointKey>, NameIndex<SwitchKey>>
        indices_;
    PropertyReferences propertyReferences_;
};

} // namespace hedgerow
