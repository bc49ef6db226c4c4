#pragma once

#include "core/base/output_files.h"

namespace hedgerow {

/// A conversion of a map in any format to `.hedge` files.
struct MapImportRequest {
    QString sourcePath;
    /// Empty for the first level. With `all` and a project, `outputPath` is a directory that gets a
    /// map for each level.
    QString levelName;
    QString mappingPath; ///< Empty for the default mapping.
    QString outputPath;
    QString savedMappingPath; ///< Where to write the mapping that was used, or empty.
    ReplaceMode replaceMode = ReplaceMode::Never;
};

struct MapImport {
    OutputBatch batch; ///< Its warnings name what could not be kept.
    QStringList mapPaths;
};

/// Throws UserError.
[[nodiscard]] MapImport prepareMapImport(const MapImportRequest& request);

} // namespace hedgerow
