#include "app/editor/features/files/recovery.h"

#include "app/editor/framework/background.h"
#include "app/editor/framework/recent_files.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace hedgerow {

namespace {

QString getRecoveryRoot() {
    const QString defaultRoot =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    return QSettings().value("files/recovery", defaultRoot).toString();
}

QMessageBox::ButtonRole promptToRecover(QWidget* parent, const std::vector<RecoveryCopy>& copies) {
    QStringList lines;
    for (const RecoveryCopy& copy : copies) {
        lines << QString("%1 (%2)").arg(copy.title,
                                        QLocale().toString(copy.time, QLocale::ShortFormat));
    }
    QMessageBox question(QMessageBox::Question, EditorTr::tr("Unsaved Work"),
                         EditorTr::tr("Hedgerow ended with unsaved work in:") + "\n\n" +
                             lines.join('\n'),
                         QMessageBox::Discard, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(question.addButton(EditorTr::tr("Recover"), QMessageBox::AcceptRole));
    question.addButton(EditorTr::tr("Ask Next Time"), QMessageBox::RejectRole);
    question.exec();
    return question.buttonRole(question.clickedButton());
}

} // namespace

Recovery::Recovery(const FileServices& services)
    : services_(services), writer_(getRecoveryRoot(), [&services](const Error& error) {
          services.status.showStatusMessage(
              EditorTr::tr("No recovery copy was made. %1").arg(error.toString()));
      }) {
    QObject::connect(&services.sessions, &SessionManager::opened, &writer_,
                     [this](Document* document) { writer_.watch(*document); });
}

bool Recovery::openCopy(RecoveryCopy copy) {
    MapSession* original = findSession(services_.sessions, copy.path);
    if (original && original->getDocument().isModified()) {
        copy.fingerprint.clear(); // The file's tab has other work, so the copy opens with no file.
    }
    std::unique_ptr<Document> document;
    runAndReportErrors(services_.window, [&] {
        document = recoverDocument(copy, makeModalRunner(services_.window));
    });
    if (!document) {
        return false;
    }
    if (!document->getFiles().path.isEmpty()) {
        addRecentFile(copy.path);
        if (original) {
            services_.sessions.close(*original);
        }
    }
    services_.sessions.open(std::move(document));
    return true;
}

void Recovery::offerOrphanedCopies() {
    const OrphanedCopies orphaned(getRecoveryRoot());
    std::vector<RecoveryCopy> copies = orphaned.getCopies();
    const auto answer =
        copies.empty() ? QMessageBox::RejectRole : promptToRecover(services_.window, copies);
    if (answer == QMessageBox::AcceptRole) {
        std::erase_if(copies, [this](const RecoveryCopy& copy) { return !openCopy(copy); });
    }
    // A recovered copy is removed only after this editor has written its own.
    if (answer == QMessageBox::DestructiveRole ||
        (answer == QMessageBox::AcceptRole && writer_.flush(makeModalRunner(services_.window)))) {
        std::ranges::for_each(copies, removeRecoveryCopy);
    }
}

} // namespace hedgerow
