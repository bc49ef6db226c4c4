#pragma once

#include "core/runtime/types.h"

#include <array>
#include <concepts>
#include <optional>
#include <string_view>

// Field descriptors. A described type has an overload of describeFields(), which calls
//
//     visit(FieldInfo, type, objects.member...)
//
// for each field. With one object a visitor reads or writes it, and with two it compares or copies
// them. The default of a field is its member's initialiser. The value types that only the editor
// needs are in core/model/field_types.h.

namespace hedgerow {

/// Selects the overload of describeFields() for `T`.
template <class T> struct FieldsOf {};

/// Text for users, before translation.
struct Label {
    const char* context = nullptr;
    const char* text = nullptr;

    constexpr explicit operator bool() const { return text != nullptr; }
};

/// lupdate extracts the arguments of this function, which must be literals.
constexpr Label makeLabel(const char* context, const char* text) {
    return {context, text};
}

enum class BoardKind : std::uint8_t { Square, Hex, Voronoi };

/// A bit for each BoardKind.
enum class BoardMask : std::uint8_t { Square = 1, Hex = 2, Grids = 3, Voronoi = 4, All = 7 };

constexpr bool includesBoard(BoardMask mask, BoardKind board) {
    return ((static_cast<unsigned>(mask) >> static_cast<unsigned>(board)) & 1U) != 0;
}

/// When a file has the key of a field. An empty optional or reference never has it.
enum class Presence : std::uint8_t {
    Required,   ///< Always written, and a reader rejects an object without it.
    Always,     ///< Always written.
    NonDefault, ///< Written if it differs from its default.
    Never,
};

struct FieldInfo {
    std::string_view key;
    Label label{}; ///< Without one, the inspector does not show the field.
    Presence inMap = Presence::NonDefault;
    Presence inExport = Presence::Always;
    BoardMask boards = BoardMask::All;  ///< On other boards the key is an error.
    BoardMask shownOn = BoardMask::All; ///< On other boards it is kept, but has no effect.
    Label toolTip{};
};

/// The name of an enumerator in files and on the command line, which is never translated.
template <class Enum> struct Keyword {
    Enum value;
    std::string_view word;
    Label label{};
    BoardMask boards = BoardMask::All; ///< On other boards this value is an error.
};

/// Specialised as an array of Keyword for each enum that files name.
template <class Enum> inline constexpr std::nullptr_t keywords = nullptr;

/// Returns null if `value` is not one of keywords<Enum>.
template <class Enum> constexpr const Keyword<Enum>* findKeyword(Enum value) {
    for (const Keyword<Enum>& keyword : keywords<Enum>) {
        if (keyword.value == value) {
            return &keyword;
        }
    }
    return nullptr;
}

// Value types. Each names its C++ `Value`. The member is a `Value`, or an std::optional of it where
// the key may be absent.

struct BooleanType {
    using Value = bool;
};

struct IntegerType {
    using Value = int;
    int min = 0;
    int max = 0;
};

/// A number with at most three decimal places.
struct DecimalType {
    using Value = Cost;
    Cost min;
    Cost max;
};

/// A decimal, or `null` for Cost::unlimited().
struct LimitType {
    using Value = Cost;
    DecimalType finite;
};

/// One of keywords<Enum>.
template <class Enum> struct EnumType {
    using Value = Enum;
};

/// An array of two items, for any `Pair` that a structured binding splits in two.
template <class Pair, class ItemType> struct PairType {
    using Value = Pair;
    std::array<ItemType, 2> itemTypes;
    std::array<Label, 2> labels;
    bool isOrdered = false; ///< Whether the first item must not exceed the second.
};

/// Whether `Type` is an instance of the class template, as in `isInstanceOf<Type, PairType>`.
template <class Type, template <class...> class Template>
inline constexpr bool isInstanceOf = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

/// Whether `Member` is an std::optional around the value of `Type`, and so may be absent.
template <class Member, class Type>
concept OptionalMember = !std::same_as<std::remove_cvref_t<Member>, typename Type::Value>;

/// Whether `value` is in the range of a `type` from this file, on `board`.
template <class Type>
constexpr bool isValidValue(const Type& type, const auto& value, BoardKind board) {
    if constexpr (OptionalMember<decltype(value), Type>) {
        return !value || isValidValue(type, *value, board);
    } else if constexpr (std::same_as<Type, LimitType>) {
        return value == Cost::unlimited() || isValidValue(type.finite, value, board);
    } else if constexpr (isInstanceOf<Type, EnumType>) {
        const auto* keyword = findKeyword(value);
        return keyword && includesBoard(keyword->boards, board);
    } else if constexpr (isInstanceOf<Type, PairType>) {
        const auto& [first, second] = value;
        return isValidValue(type.itemTypes[0], first, board) &&
               isValidValue(type.itemTypes[1], second, board) &&
               (!type.isOrdered || first <= second);
    } else if constexpr (std::same_as<Type, BooleanType>) {
        return true;
    } else {
        return type.min <= value && value <= type.max;
    }
}

/// Calls `visit(info, type, objects.member...)` for each field of `T`. Any type with the same
/// members will do as one of the `objects`.
template <class T> constexpr void forEachField(auto&& visit, auto&... objects) {
    describeFields(FieldsOf<T>(), visit, objects...);
}

/// Assigns each field of `T` in `source` to `target`.
template <class T> constexpr void copyFields(auto& target, const auto& source) {
    forEachField<T>([](const FieldInfo&, const auto&, auto& to, const auto& from) { to = from; },
                    target, source);
}

} // namespace hedgerow
