#pragma once

#include "core/model/fields.h"

namespace hedgerow {

/// Replaces each cell and each table key in the fields of `object` with `mapper(old)`, for the
/// types that `mapper` accepts. A result of `None` or `Outside` drops the reference. `mapper` is
/// not called for an empty reference. Returns false if a required reference was dropped.
template <class Object> bool remapKeys(Object& object, auto&& mapper) {
    bool isComplete = true;
    const auto remap = [&]<class Type>(const FieldInfo& info, const Type&, Type::Value& value) {
        using Value = Type::Value;
        if constexpr (std::same_as<Type, CellSetType>) {
            if constexpr (std::invocable<decltype(mapper), Cell>) {
                std::vector<Cell> cells;
                value.forEach([&](Cell cell) { cells.push_back(mapper(cell)); });
                value = CellSet::fromCells(std::move(cells));
            }
        } else if constexpr (std::same_as<Type, CellType> ||
                             std::same_as<Type, ReferenceType<Value>>) {
            if constexpr (std::invocable<decltype(mapper), Value>) {
                value = value == Value() ? value : mapper(value);
                isComplete = isComplete && (value != Value() || info.inMap != Presence::Required);
            }
        } else if constexpr (requires { mapper(std::declval<typename Value::key_type>()); }) {
            for (Value old = std::exchange(value, {}); !old.empty();) {
                auto node = old.extract(old.begin());
                if constexpr (requires { node.key(); }) {
                    node.key() = mapper(node.key());
                } else {
                    node.value() = mapper(node.value());
                }
                value.insert(std::move(node));
            }
            value.erase(typename Value::key_type());
        }
    };
    forEachField<Object>(
        [&]<class Type>(const FieldInfo& info, const Type& type, auto& member) {
            if constexpr (std::same_as<decltype(member), typename Type::Value&>) {
                remap(info, type, member);
            } else if constexpr (std::same_as<decltype(*member), typename Type::Value&>) {
                if (member) {
                    remap(info, type, *member);
                }
            }
        },
        object);
    return isComplete;
}

template <class Container, class Key>
concept KeyedBy = std::same_as<typename Container::key_type, Key>;

/// A field visitor that detects a field which can hold a `Reference`.
template <class Reference> struct ReferenceFieldDetector {
    bool isFound = false;

    template <class Type> constexpr void operator()(const FieldInfo&, const Type&) {
        using Value = Type::Value;
        isFound = isFound || std::same_as<Value, Reference> ||
                  (std::same_as<Value, CellSet> && std::same_as<Reference, Cell>) ||
                  KeyedBy<Value, Reference>;
    }
};

/// Whether a field of one of `Objects` can hold a `Reference`, which is a Cell or a key.
template <class Reference, class... Objects> constexpr bool canReferTo() {
    ReferenceFieldDetector<Reference> detector;
    (forEachField<Objects>(detector), ...);
    return detector.isFound;
}

/// Calls `visit(reference)` for each reference of the type `Reference`, a Cell or a key, in
/// the fields of `object`. Skips empty references.
template <class Reference, class Object> void forEachReference(const Object& object, auto&& visit) {
    const auto visitValue = [&]<class Value>(const Value& value) {
        if constexpr (std::same_as<Value, Reference>) {
            if (value != Reference()) {
                visit(value);
            }
        } else if constexpr (std::same_as<Value, CellSet> && std::same_as<Reference, Cell>) {
            value.forEach(visit);
        } else if constexpr (std::same_as<Value, std::set<Reference>>) {
            for (const Reference key : value) {
                visit(key);
            }
        } else if constexpr (KeyedBy<Value, Reference>) {
            for (const auto& entry : value) {
                visit(entry.first);
            }
        }
    };
    forEachField<Object>(
        [&]<class Type>(const FieldInfo&, const Type&, const auto& member) {
            if constexpr (!OptionalMember<decltype(member), Type>) {
                visitValue(member);
            } else if (member) {
                visitValue(*member);
            }
        },
        object);
}

} // namespace hedgerow
