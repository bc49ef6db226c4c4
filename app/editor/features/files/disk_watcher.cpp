#include "app/editor/features/files/disk_watcher.h"

#include "app/editor/features/files/files.h"
#include "app/editor/framework/background.h"
#include "core/document/document_io.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace hedgerow {

namespace {

DiskSync promptForSync(QWidget* parent, const Document& document,
                       const std::optional<Error>& readError) {
    const QString text =
        readError
            ? EditorTr::tr("%1 was changed by another program, and no longer opens.")
            : EditorTr::tr("%1 was changed by another program, and you have unsaved work in it.");
    QMessageBox question(
        QMessageBox::Warning, EditorTr::tr("File Changed"),
        (text.arg(document.getTitle()) + "\n\n" + readError.value_or(Error()).toString()).trimmed(),
        QMessageBox::NoButton, parent);
    question.setTextFormat(Qt::PlainText);
    QHash<QAbstractButton*, DiskSync> answers;
    if (!readError) {
        QPushButton* merge = question.addButton(EditorTr::tr("Merge"), QMessageBox::AcceptRole);
        question.setDefaultButton(merge);
        answers[merge] = DiskSync::Merged;
        answers[question.addButton(EditorTr::tr("Reload"), QMessageBox::DestructiveRole)] =
            DiskSync::Reloaded;
    }
    answers[question.addButton(EditorTr::tr("Keep Mine"), QMessageBox::DestructiveRole)] =
        DiskSync::KeptOurs;
    question.addButton(EditorTr::tr("Decide Later"), QMessageBox::RejectRole);
    question.exec();
    return answers.value(question.clickedButton(), DiskSync::Postponed);
}

/// Checks the current map's file when its directory changes, and when the map becomes current.
class DiskWatcher : public QObject {
public:
    explicit DiskWatcher(const FileServices& services)
        : QObject(&services.sessions), services_(services) {
        debounceTimer_.setSingleShot(true);
        debounceTimer_.setInterval(300); // Lets a program that writes in place finish.
        debounceTimer_.callOnTimeout(this, [this] { checkFile(); });
        const auto scheduleCheck = [this] { debounceTimer_.start(); };
        connect(&watcher_, &QFileSystemWatcher::fileChanged, this, scheduleCheck);
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, scheduleCheck);
        connect(&services.sessions, &SessionManager::titleChanged, this, scheduleCheck);
        connect(qApp, &QGuiApplication::applicationStateChanged, this,
                scheduleCheck); // Network drives send no change notifications.
    }

private:
    void checkFile() {
        Document* document = services_.sessions.getDocument();
        if (!document || document->getFiles().path.isEmpty()) {
            return;
        }
        if (QApplication::activeModalWidget() || document->isInGesture() || isModalJobRunning()) {
            debounceTimer_.start();
            return;
        }
        const QFileInfo file(document->getFiles().path);
        // QFileSystemWatcher stops watching a file that is replaced.
        for (const QString& path : {file.filePath(), file.absolutePath()}) {
            if (QFileInfo::exists(path) &&
                !(watcher_.files() + watcher_.directories()).contains(path)) {
                watcher_.addPath(path);
            }
        }
        if (document->pollFileStamp()) {
            runAndReportErrors(services_.window, [&] { syncWithPrompt(services_, *document); });
        }
    }

    const FileServices& services_;
    QFileSystemWatcher watcher_;
    QTimer debounceTimer_;
};

} // namespace

bool syncWithPrompt(const FileServices& services, Document& document) {
    const DiskSync result =
        syncWithDisk(document, std::bind_front(promptForSync, services.window, std::cref(document)),
                     makeModalRunner(services.window));
    if (result == DiskSync::Deleted) {
        services.status.showStatusMessage(
            EditorTr::tr("%1 is no longer on disk.").arg(document.getTitle()));
    } else if (result == DiskSync::Reloaded) {
        services.status.showStatusMessage(
            EditorTr::tr("Reloaded %1, which changed on disk.").arg(document.getTitle()));
    } else if (result == DiskSync::Merged && !document.getLevel().review->conflicts.empty()) {
        services.onMergeConflicts();
    }
    return result != DiskSync::Postponed;
}

void startDiskWatcher(const FileServices& services) {
    new DiskWatcher(services);
}

} // namespace hedgerow
