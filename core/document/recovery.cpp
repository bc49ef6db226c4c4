#include "core/document/recovery.h"

#include "core/base/catch_error.h"
#include "core/base/text.h"
#include "core/document/document_io.h"
#include "core/formats/common/json_reader.h"
#include "core/formats/common/json_writer.h"

#include <QUuid>

namespace hedgerow {

namespace {

constexpr std::chrono::seconds recoveryDelay{1};

QString makeUniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

QFileInfoList listCopyFiles(const QString& directory) {
    return QDir(directory).entryInfoList({"*.hedge"}, QDir::Files);
}

void writeRecoveryCopy(const RecoveryCopy& copy, const Level& level) {
    JsonWriter description;
    description.writeObject([&] {
        description.writeField("title", copy.title.toStdString());
        description.writeField("path", copy.path.toStdString());
        description.writeField("fingerprint", copy.fingerprint.toStdString());
    });
    const QStringList paths{copy.stem + ".json", copy.stem + ".hedge"};
    OutputBatch batch{{{paths.front(), description.finish(), nullptr, paths}}};
    addMapOutput(batch, level, paths.back(), paths);
    writeOutputs(batch);
}

RecoveryCopy readRecoveryCopy(const QFileInfo& mapFile) {
    RecoveryCopy copy{mapFile.dir().filePath(mapFile.completeBaseName()), mapFile.lastModified()};
    try {
        const JsonDocument description(readFile(copy.stem + ".json"), copy.stem);
        copy.title = toText(description.root()["title"].text());
        copy.path = toText(description.root()["path"].text());
        copy.fingerprint = toText(description.root()["fingerprint"].text()).toLatin1();
    } catch (const UserError&) {
        copy.title = DocumentTr::tr("Untitled"); // The map is still worth recovering.
    }
    return copy;
}

} // namespace

RecoveryWriter::RecoveryWriter(const QString& rootDirectory,
                               std::function<void(const Error&)> onError)
    : onError_(std::move(onError)), directory_(QDir(rootDirectory).filePath(makeUniqueName())),
      lock_(directory_.filePath("lock")) {
    lock_.setStaleLockTime(0);
    timer_.setSingleShot(true);
    timer_.setInterval(recoveryDelay);
    timer_.callOnTimeout(
        this, [this] { lastTask_->isFinished() ? writeOutdatedCopies() : timer_.start(); });
}

RecoveryWriter::~RecoveryWriter() {
    lastTask_->wait();
    lock_.unlock();
    QDir().rmdir(directory_.path());
}

void RecoveryWriter::watch(Document& document) {
    entries_[&document] = {directory_.filePath(makeUniqueName())};
    const auto update = [this, &document] { scheduleUpdate(document); };
    connect(&document.getHistory(), &QUndoStack::indexChanged, this, update);
    connect(&document, &Document::titleChanged, this, update);
    connect(&document, &QObject::destroyed, this, [this, key = &document] {
        discardCopy(key);
        entries_.erase(key);
    });
    update();
}

bool RecoveryWriter::flush(const JobRunner& runner) {
    writeOutdatedCopies();
    runner(
        DocumentTr::tr("Recovering…"), [task = lastTask_] { task->wait(); },
        Cancellation::Forbidden);
    return std::ranges::all_of(entries_, [](const auto& entry) {
        return !entry.first->isModified() || QFileInfo::exists(entry.second.stem + ".hedge");
    });
}

void RecoveryWriter::scheduleUpdate(const Document& document) {
    if (!document.isModified()) {
        discardCopy(&document);
        return;
    }
    entries_[&document].isOutdated = true;
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void RecoveryWriter::discardCopy(const Document* document) {
    Entry& entry = entries_[document];
    entry.isOutdated = false;
    enqueueTask([copy = RecoveryCopy{entry.stem}] { removeRecoveryCopy(copy); });
}

void RecoveryWriter::enqueueTask(std::function<void()> task) {
    lastTask_ = std::make_shared<Job>(
        [previous = lastTask_, task = std::move(task)]() mutable {
            std::exchange(previous, nullptr)->wait();
            task();
        },
        nullptr);
}

void RecoveryWriter::writeOutdatedCopies() {
    if (!lock_.isLocked() && directory_.mkpath(".")) {
        lock_.tryLock();
    }
    for (auto& [document, entry] : entries_) {
        if (!std::exchange(entry.isOutdated, false)) {
            continue;
        }
        const DocumentFiles& files = document->getFiles();
        enqueueTask(
            [this,
             copy =
                 RecoveryCopy{
                     entry.stem, {}, document->getTitle(), files.path, files.version.fingerprint},
             level = document->getGestureBase().level()] {
                if (const std::optional<Error> error =
                        catchError([&] { writeRecoveryCopy(copy, level); })) {
                    QMetaObject::invokeMethod(this,
                                              [this, reported = *error] { onError_(reported); });
                }
            });
    }
}

OrphanedCopies::OrphanedCopies(const QString& rootDirectory) {
    for (const QFileInfo& directory :
         QDir(rootDirectory).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        // The root may hold unrelated directories.
        if (QUuid::fromRfc4122(QByteArray::fromHex(directory.fileName().toLatin1())).isNull()) {
            continue;
        }
        QLockFile& lock =
            locks_.emplace_back(directory.filePath(), directory.filePath() + "/lock").second;
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            std::ranges::transform(listCopyFiles(directory.filePath()), std::back_inserter(copies_),
                                   readRecoveryCopy);
        }
    }
}

OrphanedCopies::~OrphanedCopies() {
    for (auto& [directory, lock] : locks_) {
        if (lock.isLocked() && listCopyFiles(directory).isEmpty()) {
            lock.unlock();
            QDir(directory).removeRecursively();
        }
    }
}

std::unique_ptr<Document> recoverDocument(const RecoveryCopy& copy, const JobRunner& runner) {
    auto loaded = runCancellable(runner, DocumentTr::tr("Recovering…"), [copy] {
        return std::pair(CompiledLevel(openMap(copy.stem + ".hedge")),
                         !copy.fingerprint.isEmpty() &&
                             computeFingerprint(copy.path) == copy.fingerprint);
    });
    if (!loaded) {
        return nullptr;
    }
    auto& [compiled, isOriginalUnchanged] = *loaded;
    std::unique_ptr<Document> document;
    // An original that no longer opens, for example without its ruleset, counts as changed.
    if (isOriginalUnchanged && !catchError([&] { document = openDocument(copy.path, runner); }) &&
        document) {
        document->replace(DocumentTr::tr("Recover"), std::move(compiled));
        return document;
    }
    return createUnsavedDocument(
        std::move(compiled),
        DocumentTr::tr("%1 (recovered)").arg(QFileInfo(copy.title).completeBaseName()));
}

void removeRecoveryCopy(const RecoveryCopy& copy) {
    QFile::remove(copy.stem + ".hedge");
    QFile::remove(copy.stem + ".json");
}

} // namespace hedgerow
