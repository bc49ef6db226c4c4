#pragma once

#include "core/model/uid.h"

#include <span>
#include <vector>

namespace hedgerow {

struct ObjectIdentity {
    Uid uid = Uid::None;
    std::string name;

    friend bool operator==(const ObjectIdentity&, const ObjectIdentity&) = default;
};

/// When two objects with one name and different uids are the same object. They always are if one of
/// the uids is derived from the name, since a file without uids identifies objects by name.
enum class NameMatching : std::uint8_t {
    DerivedUids,
    Replacements, ///< Also if one is in the base, and the other has replaced it.
    Always,
};

/// A rename that a comparison must see, although the versions have been given one name.
struct OriginalName {
    std::size_t version = 0;
    std::string commonName;
    std::string name;
};

/// Gives each object of the kind `kindKey` one uid and one name in all `versions`, and different
/// objects different names. `versions` is the base and then one side, or ours and theirs.
/// The name is the result of a three-way merge, numbered if another object has it.
/// Returns the old name of each object that the one side renamed; or, for two sides, the names of
/// each object that both renamed differently, or that one renamed and the other removed.
std::vector<OriginalName> matchIdentities(std::span<std::vector<ObjectIdentity>> versions,
                                          std::string_view kindKey, NameMatching matching);

} // namespace hedgerow
