#pragma once

#include "core/base/error.h"
#include "core/model/fields.h"
#include "core/model/kinds.h"
#include "core/model/labels.h"

// The implementation of invariants.h, for single values.

namespace hedgerow {

/// The last change of each key in a list of changes, in key order.
template <class Key, class Value> class FinalChanges {
public:
    using Entry = const Change<Key, Value>*;

    explicit FinalChanges(const std::vector<Change<Key, Value>>& changes) {
        entries_.reserve(changes.size());
        for (const auto& change : changes) {
            entries_.push_back(&change);
        }
        const auto precedes = [](Entry a, Entry b) {
            return a->key != b->key ? a->key < b->key : a > b;
        };
        if (!std::is_sorted(entries_.begin(), entries_.end(), precedes)) {
            std::sort(entries_.begin(), entries_.end(), precedes);
        }
        const auto hasSameKey = [](Entry a, Entry b) { return a->key == b->key; };
        entries_.erase(std::unique(entries_.begin(), entries_.end(), hasSameKey), entries_.end());
    }

    /// Returns null if `key` is unchanged.
    [[nodiscard]] Entry find(Key key) const {
        const auto found = std::partition_point(entries_.begin(), entries_.end(),
                                                [key](Entry each) { return each->key < key; });
        return found != entries_.end() && (*found)->key == key ? *found : nullptr;
    }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
};

/// Checks single values against the state that a level has after a patch, without applying it.
/// Each function throws UserError at a violation.
class ValueChecker {
public:
    ValueChecker(const Level& level, const Patch& patch)
        : tables(patch.tables ? *patch.tables : level.tables),
          art(patch.art ? *patch.art : level.art), level_(level), patch_(patch),
          points_(patch.points) {}

    [[noreturn]] static void fail(ErrorCode code, const QString& message) {
        throw UserError(Error{code, message});
    }
    static void requireInRange(bool isInRange, std::string_view fieldKey) {
        if (!isInRange) {
            fail(ErrorCode::InvalidArgument,
                 ModelTr::tr("The value of \"%1\" is out of range.").arg(toText(fieldKey)));
        }
    }
    static void checkProperties(const Properties& properties);

    template <class Object> void checkFields(const Object& object) const {
        forEachField<Object>([this](const FieldInfo& info, const auto& type,
                                    const auto& member) { this->checkMember(info, type, member); },
                             object);
        if (const BoardKind board = level_.getBoardKind(); hasRestrictedField<Object>(board)) {
            const Object defaults{};
            forEachField<Object>(
                [board](const FieldInfo& info, const auto&, const auto& member, const auto& unset) {
                    if (!includesBoard(info.boards, board) && member != unset) {
                        failUnsupported(info.key);
                    }
                },
                object, defaults);
        }
        if constexpr (requires { object.properties; }) {
            checkProperties(object.properties);
        }
    }

    template <class Key> void checkKey(Key key) const {
        if (!hasKey(key)) {
            fail(ErrorCode::NotFound,
                 toText(getKind(key).notFoundError).arg('#' + QString::number(indexOf(key))));
        }
    }
    /// `count` consecutive cells from `first`.
    void checkCells(Cell first, std::uint32_t count = 1, bool allowsGhosts = false) const;
    void checkFence(Edge edge, const Fence& fence) const;
    void checkTile(TileRef tile) const;
    void checkTileset(const Tileset& tileset) const;
    /// Without the tiles of a tile layer.
    void checkLayer(const ArtLayer& layer) const;
    void checkArtGrid() const;
    void checkSettings(const MapSettings& settings) const;
    void checkReview(const Review& review) const;

    const GameDefinitions& tables;
    const Art& art;

private:
    [[noreturn]] static void failUnsupported(std::string_view fieldKey);
    static bool isValidImagePart(const ImagePart& part);

    template <class Key> [[nodiscard]] bool hasKey(Key key) const {
        if constexpr (requires { getKind(key).entries; }) {
            return (tables.*getKind(key).entries).find(key) != nullptr;
        } else {
            bool exists = getKind(key).getObjects(level_).find(key) != nullptr;
            for (const auto& change : patch_.*getKind(key).changes) {
                exists = change.key == key ? change.value.has_value() : exists;
            }
            return exists;
        }
    }

    template <class Object> static bool hasRestrictedField(BoardKind board) {
        bool isRestricted = false;
        forEachField<Object>([&](const FieldInfo& info, const auto&) {
            isRestricted = isRestricted || !includesBoard(info.boards, board);
        });
        return isRestricted;
    }

    template <class Type>
    void checkMember(const FieldInfo& info, const Type& type, const auto& member) const {
        if constexpr (OptionalMember<decltype(member), Type>) {
            if (member) {
                checkValue(info, type, *member);
            }
        } else {
            checkValue(info, type, member);
        }
    }

    /// The types of core/runtime/field.h, and RealType.
    void checkValue(const FieldInfo& info, const auto& type, const auto& value) const {
        requireInRange(isValidValue(type, value, level_.getBoardKind()), info.key);
    }
    static void checkValue(const FieldInfo&, StringType, const std::string&) {}
    static void checkValue(const FieldInfo&, NameType, const std::string& name);
    static void checkValue(const FieldInfo&, SymbolType, char32_t symbol);
    static void checkValue(const FieldInfo& info, const PairType<Position, CoordinateType>&,
                           const Position& at);
    static void checkValue(const FieldInfo& info, ImagePartType, const ImagePart& part);
    static void checkValue(const FieldInfo& info, TerrainArtType, const TerrainArt& terrainArt);
    template <class Value>
    void checkValue(const FieldInfo&, const ColourType<Value>&, const Value&) const {}
    void checkValue(const FieldInfo&, CellType, Cell cell) const { checkCells(cell); }
    void checkValue(const FieldInfo&, CellSetType, const CellSet& cells) const;

    template <class Type>
    void checkValue(const FieldInfo& info, const NullableType<Type>& type,
                    const NullableType<Type>::Value& value) const {
        checkMember(info, type.valueType, value);
    }
    template <class Key>
    void checkValue(const FieldInfo& info, const ReferenceType<Key>&, const Key& key) const {
        if (key != Key::None || info.inMap == Presence::Required) {
            checkKey(key);
        }
    }
    template <class Key>
    void checkValue(const FieldInfo&, const ReferenceSetType<Key>&,
                    const std::set<Key>& keys) const {
        for (const Key key : keys) {
            checkKey(key);
        }
    }
    template <class Key, class Entry, class Type>
    void checkValue(const FieldInfo& info, const ReferenceMapType<Key, Entry, Type>& type,
                    const std::map<Key, typename Type::Value>& values) const {
        for (const auto& [key, value] : values) {
            checkKey(key);
            checkValue(info, type.valueType, value);
        }
    }

    const Level& level_;
    const Patch& patch_;
    FinalChanges<PointKey, Point> points_;
};

} // namespace hedgerow
