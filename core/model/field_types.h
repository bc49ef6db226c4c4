#pragma once

#include "core/model/level.h"

// The value types of fields, beyond those of core/runtime/field.h. A new type needs an overload in
// each consumer: the map's reader and writer, the schema, and the inspector.

namespace hedgerow {

/// A value of `Type`, or `null`.
template <class Type> struct NullableType {
    using Value = std::optional<typename Type::Value>;
    Type valueType;
    Label nullLabel;
};

struct RealType {
    using Value = double;
    double min = 0;
    double max = 0;
    std::optional<int> decimalPlaces; ///< Without it, any double.
};

/// One axis of a Position, in thousandths of a map unit.
struct CoordinateType {
    using Value = std::int32_t;
};

struct StringType {
    using Value = std::string;
};

/// What getName() returns: not empty, and unique within the kind.
struct NameType {
    using Value = std::string;
};

/// One printable code point other than a space, unique within the kind.
struct SymbolType {
    using Value = char32_t;
};

/// Colour or AlphaColour.
template <class ColourValue> struct ColourType {
    using Value = ColourValue;
};

struct ImagePartType {
    using Value = ImagePart;
};

struct TerrainArtType {
    using Value = TerrainArt;
};

struct CellType {
    using Value = Cell;
};

struct CellSetType {
    using Value = CellSet;
};

/// An object of the kind that has this `Key`, by its name in files. `Key::None` is no reference.
template <class Key> struct ReferenceType {
    using Value = Key;
};

template <class Key> struct ReferenceSetType {
    using Value = std::set<Key>;
};

/// Overrides the member `overridden` for some entries of a table.
template <class Key, class Entry, class Type> struct ReferenceMapType {
    using Value = std::map<Key, typename Type::Value>;
    Type valueType;
    Type::Value Entry::* overridden;
};

} // namespace hedgerow
