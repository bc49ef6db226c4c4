#pragma once

#include "core/base/executor.h"
#include "core/document/document.h"
#include "core/document/job_runner.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <list>
#include <map>

// Crash recovery. Each process has a directory under a common root, with a lock file. A copy in it
// is STEM.hedge, an ordinary map, and STEM.json, which describes its document.

namespace hedgerow {

/// Keeps a copy of each watched document that is modified, written in the background about a second
/// after an edit. Saving or destroying a document removes its copy.
class RecoveryWriter : public QObject {
public:
    /// `onError` is called on this object's thread when a copy cannot be written.
    RecoveryWriter(const QString& rootDirectory, std::function<void(const Error&)> onError);
    ~RecoveryWriter() override;
    Q_DISABLE_COPY_MOVE(RecoveryWriter)

    void watch(Document& document);
    /// Writes the outdated copies now. Returns whether every modified document has one.
    bool flush(const JobRunner& runner = runInline);

private:
    struct Entry {
        QString stem;
        bool isOutdated = false;
    };

    void scheduleUpdate(const Document& document);
    void discardCopy(const Document* document);
    void writeOutdatedCopies();
    /// Runs `task` in a job after all earlier tasks, so that a removal never overtakes a write.
    void enqueueTask(std::function<void()> task);

    std::function<void(const Error&)> onError_;
    QDir directory_;
    QLockFile lock_;
    std::map<const Document*, Entry> entries_;
    QTimer timer_;
    std::shared_ptr<Job> lastTask_ = std::make_shared<Job>();
};

/// A copy whose process ended without closing its document.
struct RecoveryCopy {
    QString stem;
    QDateTime time;
    QString title;
    QString path;           ///< The document's file, if it had one.
    QByteArray fingerprint; ///< Of that file, as the document knew it.
};

/// Lists the orphaned copies under a root, and locks their directories so that no other process
/// offers them too. Destroying it removes the directories that have no copy left.
class OrphanedCopies {
public:
    explicit OrphanedCopies(const QString& rootDirectory);
    ~OrphanedCopies();
    Q_DISABLE_COPY_MOVE(OrphanedCopies)

    [[nodiscard]] const std::vector<RecoveryCopy>& getCopies() const { return copies_; }

private:
    std::list<std::pair<QString, QLockFile>> locks_; ///< With their directories.
    std::vector<RecoveryCopy> copies_;
};

/// Returns a modified document with the level of `copy`, or null if it is cancelled. If the
/// original file is unchanged, the level is an undo step on that file's document. Otherwise the
/// document has no file, so that saving loses neither. Throws UserError.
[[nodiscard]] std::unique_ptr<Document> recoverDocument(const RecoveryCopy& copy,
                                                        const JobRunner& runner = runInline);

void removeRecoveryCopy(const RecoveryCopy& copy);

} // namespace hedgerow
