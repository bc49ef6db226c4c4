#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hedgerow {

/// The immutable identity of an object, unique within its kind. Unlike a key, it is saved, and
/// unlike a name, it survives a rename. `None` marks an object that has not been given one yet.
enum class Uid : std::uint64_t { None };

/// Returns a uid that depends only on `seed` and `text`, on every platform and in every version.
[[nodiscard]] Uid deriveUid(std::string_view text, Uid seed = Uid::None);
/// Returns 64 random bits.
[[nodiscard]] Uid generateUid();

/// Returns 16 hexadecimal digits.
[[nodiscard]] std::string formatUid(Uid uid);
/// The inverse of formatUid(). Any other text, as in a hand-written file, is hashed.
[[nodiscard]] Uid parseUid(std::string_view text);

} // namespace hedgerow
