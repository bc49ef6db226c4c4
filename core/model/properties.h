#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace hedgerow {

/// 0xRRGGBB.
enum class Colour : std::uint32_t {};
/// 0xAARRGGBB.
enum class AlphaColour : std::uint32_t {};

/// Absolute, with forward slashes, so that it stays right wherever the map is saved. Empty for
/// none.
struct FilePath {
    std::string absolute;

    [[nodiscard]] bool empty() const { return absolute.empty(); }
    friend bool operator==(const FilePath&, const FilePath&) = default;
};

struct Choice {
    std::string value; ///< One of the options.
    std::vector<std::string> options;

    friend bool operator==(const Choice&, const Choice&) = default;
};

enum class ObjectKind : std::uint8_t { Unit, Point, Zone };

/// It stays when its object is removed, so that undo restores it, but is then saved as empty.
struct ObjectRef {
    ObjectKind kind = ObjectKind::Unit;
    std::string id; ///< Empty for none.

    friend bool operator==(const ObjectRef&, const ObjectRef&) = default;
};

using PropertyValue =
    std::variant<bool, std::int64_t, double, std::string, AlphaColour, Choice, ObjectRef, FilePath>;

/// Data that only the game understands. All text in the model is UTF-8.
struct Property {
    std::string name;
    PropertyValue value;

    friend bool operator==(const Property&, const Property&) = default;
};

/// In the order that the designer gave them. Names are unique.
using Properties = std::vector<Property>;

/// Null if there is none of that name.
inline const PropertyValue* findProperty(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &found->value;
}

inline void setProperty(Properties& properties, Property property) {
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    (found == properties.end() ? properties.emplace_back() : *found) = std::move(property);
}

} // namespace hedgerow
