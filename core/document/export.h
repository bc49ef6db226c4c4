#pragma once

#include "core/document/format_registry.h"

namespace hedgerow {

struct ExportRequest {
    QString path;
    const ExportFormat* format = nullptr;
    ExportOptions options;
    ReplaceMode replaceMode = ReplaceMode::Never;
    /// The file that holds the map as it is exported, if any. An export in that file's own format
    /// may replace it.
    QString sourcePath;
    /// Of the last export to `path`, in a format with no OutputDetector. A file that still has it
    /// counts as an earlier output.
    QByteArray earlierFingerprint;
};

/// Returns the message for a level with merge conflicts, which is exported only as a picture.
[[nodiscard]] QString describeUnresolvedConflicts(const Level& level);

/// Returns the batch of an export without its bytes, for checkOutputs(). `inputs` are the files
/// that `level` was read from.
[[nodiscard]] OutputBatch planExport(const Level& level, const ExportRequest& request,
                                     const QStringList& inputs);

/// Returns the files of an export, for writeOutputs(), and warnings that name what they omit.
/// Throws UserError.
[[nodiscard]] OutputBatch prepareExport(const CompiledLevel& compiled, const ExportRequest& request,
                                        const QStringList& inputs);

} // namespace hedgerow
