#pragma once

#include "core/base/output_files.h"
#include "core/formats/mapping/mapping.h"

// Reads maps in every format, and writes them in Hedgerow's. Each function throws UserError.

namespace hedgerow {

/// A format that opens as a map.
struct MapFormat {
    QString extension; ///< Without the dot.
    QString title;     ///< For file dialogs.
    // One of these two is set.
    Level (*read)(const QByteArray& bytes, const QString& source) = nullptr;
    ForeignMap (*readForeign)(const QString& path, const QString& levelName) = nullptr;
};

/// Returns the formats, Hedgerow's own first.
[[nodiscard]] const std::vector<MapFormat>& getMapFormats();
/// Returns whether `path` names another program's map, which opens but is never saved over.
[[nodiscard]] bool isForeignMap(const QString& path);
/// Returns whether `path` names a file of Tiled or LDtk, which a Mapping interprets.
[[nodiscard]] bool takesMapping(const QString& path);
/// Returns the level names of a project, or nothing for a file that is one map.
[[nodiscard]] QStringList listLevels(const QString& path);
/// Returns `path#levelName`, or `path` if `levelName` is empty.
[[nodiscard]] inline QString makeLevelLabel(const QString& path, const QString& levelName) {
    return levelName.isEmpty() ? path : path + '#' + levelName;
}
/// `path` must take a mapping. An empty `levelName` selects the first level.
[[nodiscard]] ForeignMap readForeignMap(const QString& path, const QString& levelName);

/// Reads a map in the format of its extension, or else as a Hedgerow map. The result's `files`
/// start with `path`.
[[nodiscard]] ImportedMap importMap(const QString& path, const Mapping& mapping,
                                    const QString& levelName);
/// Returns the level that importMap() gives with the default mapping.
[[nodiscard]] Level openMap(const QString& path);
/// Reads `copyPath`, a revision of the Hedgerow map `homePath`, whose directory its paths start
/// from.
[[nodiscard]] ImportedMap openMapRevision(const QString& copyPath, const QString& homePath);

/// Returns the paths of the ruleset and the images of `level`.
[[nodiscard]] QStringList listDependencies(const Level& level);

/// Adds to `batch` the map file `path`, which may replace one of `originals`. Paths in it start
/// from the directory of `homePath`, or of `path` if that is empty.
void addMapOutput(OutputBatch& batch, const Level& level, const QString& path,
                  const QStringList& originals = {}, const QString& homePath = {});
/// Writes `level` to `path`, which the caller knows to be the map's own file.
void saveMap(const Level& level, const QString& path);

} // namespace hedgerow
