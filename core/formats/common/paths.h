#pragma once

#include "core/model/properties.h"

#include <QString>

// Files name other files by paths from their own folder; the model holds absolute ones.

namespace hedgerow {

/// What `path` means in the file `owner`.
[[nodiscard]] FilePath resolvePath(const QString& owner, std::string_view path);
/// How the file `owner` names `path`. With no owner, from the working folder.
[[nodiscard]] std::string getRelativePath(const QString& owner, const FilePath& path);

} // namespace hedgerow
