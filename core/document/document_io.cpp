#include "core/document/document_io.h"

#include "core/base/catch_error.h"
#include "core/base/text.h"
#include "core/merge/merge.h"

#include <QFileInfo>

namespace hedgerow {

namespace {

/// Call it before reading the file, so that a change during the read is noticed later.
FileVersion readFileVersion(const QString& path) {
    return {readFileStamp(path), computeFingerprint(path)};
}

QString describeOpening(const QString& path) {
    return DocumentTr::tr("Opening %1…").arg(QFileInfo(path).fileName());
}

struct DiskState {
    FileVersion version;
    std::optional<CompiledLevel> compiled; ///< Only if the file has changed and can be read.
    std::optional<Error> error;
};

DiskState readDiskState(const DocumentFiles& files) {
    DiskState state{readFileVersion(files.path)};
    if (!state.version.fingerprint.isEmpty() &&
        state.version.fingerprint != files.version.fingerprint) {
        state.error = catchError([&] { state.compiled.emplace(openMap(files.path)); });
    }
    return state;
}

} // namespace

std::unique_ptr<Document> openDocument(const QString& path, const JobRunner& runner) {
    auto loaded = runCancellable(runner, describeOpening(path), [path] {
        DocumentFiles files{.source = path};
        if (path.startsWith(":/")) {
            files = {.name = QFileInfo(path).completeBaseName()}; // A bundled example.
        } else if (!isForeignMap(path)) {
            files.path = path;
            files.version = readFileVersion(path);
        }
        return std::pair(CompiledLevel(openMap(path)), files);
    });
    return loaded ? std::make_unique<Document>(std::move(loaded->first), loaded->second) : nullptr;
}

std::vector<ImportedDocument> importDocuments(const QString& path, const QStringList& levelNames,
                                              const ForeignMap& firstLevel, const Mapping& mapping,
                                              const JobRunner& runner) {
    auto levels =
        runCancellable(runner, describeOpening(path), [path, levelNames, firstLevel, mapping] {
            std::vector<std::pair<CompiledLevel, QStringList>> imported;
            for (const QString& name : levelNames) {
                ImportedMap map = imported.empty() ? applyMapping(firstLevel, mapping)
                                                   : importMap(path, mapping, name);
                imported.emplace_back(CompiledLevel(std::move(map.level)), map.report);
            }
            return imported;
        });
    std::vector<ImportedDocument> documents;
    for (qsizetype index = 0; levels && index < levelNames.size(); ++index) {
        auto& [compiled, report] = (*levels)[static_cast<std::size_t>(index)];
        documents.push_back(
            {std::make_unique<Document>(std::move(compiled),
                                        DocumentFiles{.source = path, .name = levelNames[index]}),
             report});
    }
    return documents;
}

std::unique_ptr<Document> createUnsavedDocument(CompiledLevel compiled, const QString& name) {
    auto document = std::make_unique<Document>(std::move(compiled), DocumentFiles{.name = name});
    document->getHistory().resetClean();
    return document;
}

QStringList listInputs(const Document& document) {
    return QStringList{document.getFiles().path, document.getFiles().source} +
           listDependencies(document.getLevel());
}

void saveDocument(Document& document, const QString& path, ReplaceMode replaceMode,
                  const JobRunner& runner) {
    FileVersion version;
    const auto write = [&, level = document.getLevel(), files = document.getFiles()] {
        const bool isOwnFile =
            path == files.path && (replaceMode == ReplaceMode::Confirmed ||
                                   computeFingerprint(path) == files.version.fingerprint);
        OutputBatch batch{.replaceMode = replaceMode};
        addMapOutput(batch, level, path, isOwnFile ? QStringList(path) : QStringList());
        writeOutputs(batch);
        version = readFileVersion(path);
    };
    runner(DocumentTr::tr("Saving %1…").arg(QFileInfo(path).fileName()), write,
           Cancellation::Forbidden);
    document.markSaved(path, version);
}

std::optional<ExportResult> exportDocument(const Document& document, const ExportRequest& request,
                                           const JobRunner& runner) {
    const auto batch =
        runCancellable(runner, DocumentTr::tr("Exporting…"),
                       [compiled = document.getCompiled(), request, inputs = listInputs(document)] {
                           return prepareExport(compiled, request, inputs);
                       });
    if (!batch) {
        return std::nullopt;
    }
    ExportResult result{batch->warnings};
    const auto write = [&] {
        writeOutputs(*batch);
        if (!request.format->isEarlierOutput) {
            result.fingerprint = computeFingerprint(request.path);
        }
    };
    runner(DocumentTr::tr("Exporting…"), write, Cancellation::Forbidden);
    return result;
}

DiskSync syncWithDisk(Document& document, const DiskSyncPrompt& prompt, const JobRunner& runner) {
    const DocumentFiles files = document.getFiles();
    const auto state =
        runCancellable(runner, DocumentTr::tr("Reading %1…").arg(document.getTitle()),
                       [files] { return readDiskState(files); });
    if (!state) {
        return DiskSync::Postponed;
    }
    if (state->version.fingerprint == files.version.fingerprint) {
        return DiskSync::Unchanged;
    }
    const Level theirs = state->compiled ? state->compiled->level() : document.getSavedLevel();
    const DiskSync action = state->version.fingerprint.isEmpty()        ? DiskSync::Deleted
                            : state->compiled && !document.isModified() ? DiskSync::Reloaded
                                                                        : prompt(state->error);
    if (action == DiskSync::Postponed) {
        return action;
    }
    if (action == DiskSync::Reloaded && state->compiled) {
        document.replace(DocumentTr::tr("Reload"), *state->compiled);
        document.markSaved(files.path, state->version);
        return action;
    }
    if (action == DiskSync::Merged) {
        auto merged = runCancellable(
            runner, DocumentTr::tr("Merging…"),
            [base = document.getSavedLevel(), ours = document.getLevel(), theirs,
             path = files.path] { return CompiledLevel(mergeLevels(base, ours, theirs, path)); });
        if (!merged) {
            return DiskSync::Postponed;
        }
        document.replace(DocumentTr::tr("Merge"), std::move(*merged));
    }
    document.markChangedOnDisk(theirs, state->version);
    return action;
}

} // namespace hedgerow
