#pragma once

#include "core/formats/common/keywords.h"
#include "core/model/level.h"

// What the reader and the writer of map files agree on.

namespace hedgerow {

inline constexpr std::string_view mapFormatName = "hedgerow";
inline constexpr std::string_view rulesetFormatName = "hedgerow-rules";
inline constexpr int mapFormatVersion = 2;

inline constexpr std::string_view heightDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
static_assert(heightDigits.size() == maxHeight + 1);

/// The key under which an object holds what getName() returns.
template <class Object>
inline constexpr std::string_view nameKey = requires(Object object) { object.id; } ? "id" : "name";

} // namespace hedgerow
