#pragma once

#include "core/document/document.h"
#include "core/document/export.h"
#include "core/document/job_runner.h"
#include "core/document/map_io.h"

// Opens, saves, exports and reloads documents. Each function does its slow steps through `runner`
// on a snapshot, and touches a Document only on the calling thread. Each throws UserError.

namespace hedgerow {

/// Opens a map in any format, with the default mapping. Returns null if it is cancelled.
[[nodiscard]] std::unique_ptr<Document> openDocument(const QString& path,
                                                     const JobRunner& runner = runInline);

struct ImportedDocument {
    std::unique_ptr<Document> document;
    QStringList report; ///< What the import could not keep.
};

/// Opens each of `levelNames` in the Tiled or LDtk file `path`, or nothing if it is cancelled.
/// `firstLevel` is the first of them, already read.
[[nodiscard]] std::vector<ImportedDocument>
importDocuments(const QString& path, const QStringList& levelNames, const ForeignMap& firstLevel,
                const Mapping& mapping, const JobRunner& runner = runInline);

/// Returns a document for a level that has no file, such as the result of an import, as modified.
[[nodiscard]] std::unique_ptr<Document> createUnsavedDocument(CompiledLevel compiled,
                                                              const QString& name);

/// Returns the files that no output of `document` may replace, apart from saving over its own.
[[nodiscard]] QStringList listInputs(const Document& document);

/// Makes `path` the document's file. If that is its own file and another program has changed it,
/// or another user document, it is replaced only with ReplaceMode::Confirmed.
void saveDocument(Document& document, const QString& path,
                  ReplaceMode replaceMode = ReplaceMode::Never,
                  const JobRunner& runner = runInline);

struct ExportResult {
    QStringList warnings;
    QByteArray fingerprint; ///< For ExportRequest::earlierFingerprint.
};

/// Returns nullopt, and writes nothing, if it is cancelled.
std::optional<ExportResult> exportDocument(const Document& document, const ExportRequest& request,
                                           const JobRunner& runner = runInline);

enum class DiskSync : std::uint8_t {
    Unchanged,
    Deleted, ///< The document now counts as modified.
    Reloaded,
    Merged,
    KeptOurs, ///< The next save overwrites the other program's change.
    Postponed,
};

/// Returns Reloaded, Merged, KeptOurs or Postponed. With a `readError`, only one of the last two.
using DiskSyncPrompt = std::function<DiskSync(const std::optional<Error>& readError)>;

/// Brings `document` up to date with its file, as an undo step. It reloads an unmodified document,
/// and otherwise does what `prompt` returns. Returns what it did.
DiskSync syncWithDisk(Document& document, const DiskSyncPrompt& prompt,
                      const JobRunner& runner = runInline);

} // namespace hedgerow
