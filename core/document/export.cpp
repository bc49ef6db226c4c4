#include "core/document/export.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/document/map_io.h"
#include "core/formats/tiled/write_tiled.h"

#include <QFileInfo>

namespace hedgerow {

QString describeUnresolvedConflicts(const Level& level) {
    return DocumentTr::tr("Resolve %n merge conflict(s) in the editor's Problems panel first.",
                          nullptr, static_cast<int>(level.review->conflicts.size()));
}

OutputBatch planExport(const Level& level, const ExportRequest& request,
                       const QStringList& inputs) {
    const ExportFormat& format = *request.format;
    OutputBatch batch{.files = {{request.path, {}, format.isEarlierOutput}},
                      .inputs = inputs + listDependencies(level),
                      .replaceMode = request.replaceMode};
    if (!request.earlierFingerprint.isEmpty() &&
        computeFingerprint(request.path) == request.earlierFingerprint) {
        batch.replaceMode = ReplaceMode::Confirmed;
    }
    // A map that came from an earlier Tiled export may use its ground sheet, which is regenerated.
    batch.inputs.removeIf([suffix = TerrainAtlas::getImagePath({})](const QString& path) {
        return path.endsWith(suffix);
    });
    if (findExportFormatForPath(request.sourcePath) == &format) {
        if (!isForeignMap(request.sourcePath)) {
            batch.files.front().originals = {request.sourcePath};
        } else if (QFileInfo(request.sourcePath) == QFileInfo(request.path)) {
            // An import may be lossy, so this file is treated like any other in its format.
            batch.inputs.removeIf(
                [&](const QString& path) { return QFileInfo(path) == QFileInfo(request.path); });
        }
    }
    return batch;
}

OutputBatch prepareExport(const CompiledLevel& compiled, const ExportRequest& request,
                          const QStringList& inputs) {
    const Level& level = compiled.level();
    const ExportFormat& format = *request.format;
    if (!format.isPicture && !level.review->conflicts.empty()) {
        throw UserError(Error{ErrorCode::UnresolvedConflict,
                              describeUnresolvedConflicts(level),
                              {inputs.value(0).isEmpty() ? request.path : inputs.front()}});
    }
    OutputBatch batch = planExport(level, request, inputs);
    checkOutputs(batch); // Refuses before the slow part.
    batch.files.front().bytes = format.write(compiled, request.options, request.path);
    if (const QStringList omitted = describeContent(level, format.omittedContent);
        !omitted.isEmpty()) {
        batch.warnings
            << DocumentTr::tr("%1: this format omits: %2").arg(request.path, omitted.join("; "));
    }
    if (format.extendBatch) {
        format.extendBatch(level, request.path, batch);
    }
    return batch;
}

} // namespace hedgerow
