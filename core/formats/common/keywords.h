#pragma once

#include "core/geometry/projection.h"
#include "core/runtime/grid_shape.h"
#include "core/runtime/rules.h"

#include <string>
#include <string_view>

// What files and the command line call the values of enums. These words are never translated.

namespace hedgerow {

template <>
inline constexpr auto keywords<BoardKind> = std::to_array<Keyword<BoardKind>>({
    {BoardKind::Square, "square"},
    {BoardKind::Hex, "hex"},
    {BoardKind::Voronoi, "voronoi"},
});
/// Hex layouts only.
template <>
inline constexpr auto keywords<GridLayout> = std::to_array<Keyword<GridLayout>>({
    {GridLayout::OddRows, "odd-r"},
    {GridLayout::EvenRows, "even-r"},
    {GridLayout::OddColumns, "odd-q"},
    {GridLayout::EvenColumns, "even-q"},
});
template <>
inline constexpr auto keywords<ProjectionKind> = std::to_array<Keyword<ProjectionKind>>({
    {ProjectionKind::Stereographic, "stereographic"},
    {ProjectionKind::Equirectangular, "equirectangular"},
    {ProjectionKind::Mercator, "mercator"},
    {ProjectionKind::EqualArea, "equal-area"},
});

template <class Enum> constexpr std::string_view getKeyword(Enum value) {
    return findKeyword(value)->word;
}

template <class Enum> constexpr std::optional<Enum> parseKeyword(std::string_view word) {
    for (const Keyword<Enum>& keyword : keywords<Enum>) {
        if (keyword.word == word) {
            return keyword.value;
        }
    }
    return std::nullopt;
}

template <class Enum> std::vector<std::string> getKeywords() {
    std::vector<std::string> words;
    words.reserve(keywords<Enum>.size());
    for (const auto& keyword : keywords<Enum>) {
        words.emplace_back(keyword.word);
    }
    return words;
}

} // namespace hedgerow
