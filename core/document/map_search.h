#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <vector>

namespace hedgerow {

struct MapSearchResult {
    QStringList paths;         ///< Sorted.
    std::vector<Error> errors; ///< For each map or directory that cannot be opened.
    QStringList warnings;      ///< For each map that is skipped on purpose.
};

/// Finds the `.hedge` files in and below `directory`, following symbolic links. With
/// `includesForeignMaps`, also the `.tmx`, `.tmj` and `.ldtk` files. Finding none is an error.
[[nodiscard]] MapSearchResult findMaps(const QString& directory, bool includesForeignMaps);

} // namespace hedgerow
