#pragma once

#include "core/merge/map_parts.h"

namespace hedgerow {

struct AlignedVersions {
    std::vector<MapParts> parts; ///< One for each level.
    bool hasRenames = false;
};

/// Decomposes versions of one map so that each object has the same part key in all of them, and
/// different objects have different keys. `levels` is the old and the new version, or the base,
/// ours and theirs; their objects are renamed to match, with all references. `paths` has the file
/// of each.
[[nodiscard]] AlignedVersions alignVersions(std::span<Level> levels, std::span<const QString> paths,
                                            ValueTable& values);

/// Renames an object of the kind `section`, with all references. Throws UserError if `newName` is
/// empty or in use.
void renamePartObject(Level& level, std::string_view section, const std::string& oldName,
                      const std::string& newName);

/// Returns the member of `part` that holds its unique name; empty if `section` has none.
[[nodiscard]] std::string_view getPartNameKey(std::string_view section);

} // namespace hedgerow
