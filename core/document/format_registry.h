#pragma once

#include "core/base/output_files.h"
#include "core/document/omissions.h"
#include "core/document/picture_options.h"
#include "core/formats/game_json/game_json.h"

#include <functional>
#include <list>

namespace hedgerow {

struct ExportOptions {
    GameAnalyses analyses;
    PictureOptions picture;
};

struct ExportFormat {
    QString name;      ///< For `--format`.
    QString extension; ///< Without the dot.
    QString title;     ///< For file dialogs.
    /// Returns the bytes of the file at `path`, whose directory paths in it start from.
    std::function<QByteArray(const CompiledLevel&, const ExportOptions&, const QString& path)>
        write;
    OutputDetector isEarlierOutput = nullptr;
    /// What a map may have and the format cannot hold. An export warns of each.
    std::vector<MapContent> omittedContent;
    bool isPicture = false;
    /// Adds companion files and further warnings for the file at `path`. May be empty.
    std::function<void(const Level&, const QString& path, OutputBatch&)> extendBatch;
};

/// An optional analysis in game data.
struct ExportPart {
    QString name; ///< For `--with` and `--without`.
    QString title;
    bool GameAnalyses::* included;
};

[[nodiscard]] const std::vector<ExportPart>& getExportParts();

/// Returns the formats, the default one first. Their addresses never change.
[[nodiscard]] const std::list<ExportFormat>& getExportFormats();
/// Adds `format` before the one called `successorName`, or last. Does nothing if its name is
/// registered already. No job may be running.
void registerExportFormat(ExportFormat format, const QString& successorName = {});

/// Returns null if no format is called `name`.
[[nodiscard]] const ExportFormat* findExportFormat(const QString& name);
/// Returns null if no format has the extension of `path`.
[[nodiscard]] const ExportFormat* findExportFormatForPath(const QString& path);
/// Throws UserError unless `path` has the extension of a picture format.
[[nodiscard]] const ExportFormat& getPictureFormat(const QString& path);

} // namespace hedgerow
