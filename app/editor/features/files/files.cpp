#include "app/editor/features/files/files.h"

#include "app/editor/features/files/disk_watcher.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/output_dialog.h"
#include "app/editor/framework/recent_files.h"
#include "core/document/document_io.h"

#include <QDir>
#include <QMessageBox>
#include <QSettings>

namespace hedgerow {

namespace {

/// Returns whether a map was opened.
bool openInNewTab(const FileServices& services, const QString& path) {
    bool isOpen = false;
    runAndReportErrors(services.window, [&] {
        if (takesMapping(path)) {
            isOpen = services.openWithMapping(path);
        } else if (auto document = openDocument(path, makeModalRunner(services.window))) {
            services.sessions.open(std::move(document));
            isOpen = true;
        }
    });
    return isOpen;
}

QString promptForSavePath(const FileServices& services, const Document& document) {
    const QString name = QFileInfo(document.getTitle()).completeBaseName() + ".hedge";
    return promptForOutputPath(
        services.window,
        {EditorTr::tr("Save Map"), QDir(getDefaultDirectory(services.sessions)).filePath(name),
         EditorTr::tr("Hedgerow map (*.hedge)"), "hedge", listDependencies(document.getLevel())});
}

} // namespace

MapSession* findSession(const SessionManager& sessions, const QString& path) {
    for (MapSession* session : sessions.getSessions()) {
        const DocumentFiles& files = session->getDocument().getFiles();
        const QString ownPath = files.path.isEmpty() ? files.source : files.path;
        if (!ownPath.isEmpty() && QFileInfo::exists(path) &&
            QFileInfo(ownPath) == QFileInfo(path)) {
            return session;
        }
    }
    return nullptr;
}

QStringList getExampleFiles() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.hedge"})) {
        paths << file.filePath();
    }
    return paths;
}

bool openFile(const FileServices& services, const QString& path) {
    const QString absolutePath = QFileInfo(path).absoluteFilePath();
    // An LDtk project may be opened again for a different level.
    if (MapSession* open = findSession(services.sessions, absolutePath);
        open && !absolutePath.endsWith(".ldtk", Qt::CaseInsensitive)) {
        services.sessions.setCurrent(open);
    } else if (openInNewTab(services, absolutePath)) {
        addRecentFile(absolutePath);
    } else {
        return false;
    }
    return true;
}

void openExample(const FileServices& services, const QString& resource) {
    openInNewTab(services, resource);
}

bool saveWithPrompts(const FileServices& services, Document& document, bool saveAs) {
    const bool asksForPath = saveAs || document.getFiles().path.isEmpty();
    const QString path =
        asksForPath ? promptForSavePath(services, document) : document.getFiles().path;
    bool isSaved = false;
    const auto save = [&] {
        if (const MapSession* other = findSession(services.sessions, path);
            other && &other->getDocument() != &document) {
            throw UserError(
                Error{ErrorCode::InUse,
                      EditorTr::tr("%1 is open in another tab. Close it first.").arg(path)});
        }
        if (path != document.getFiles().path || syncWithPrompt(services, document)) {
            saveDocument(document, path, asksForPath ? ReplaceMode::Confirmed : ReplaceMode::Never,
                         makeModalRunner(services.window));
            isSaved = true;
        }
    };
    if (!path.isEmpty()) {
        runAndReportErrors(
            services.window, save,
            EditorTr::tr("The map is not saved. Save As can put it somewhere else."));
    }
    if (isSaved) {
        addRecentFile(path);
        services.status.showStatusMessage(EditorTr::tr("Saved %1").arg(path));
        emit services.sessions.saved(&document);
    }
    return isSaved;
}

bool confirmClose(const FileServices& services, MapSession& session) {
    commitTextInput();
    services.canvases.getCanvas(&session)->cancelGesture();
    if (!session.getDocument().isModified()) {
        return true;
    }
    services.sessions.setCurrent(&session);
    QMessageBox question(
        QMessageBox::Warning, EditorTr::tr("Unsaved Work"),
        EditorTr::tr("Save the changes to %1?").arg(session.getDocument().getTitle()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, services.window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && saveWithPrompts(services, session.getDocument()));
}

void storeOpenMaps(const FileServices& services) {
    QStringList paths;
    for (const MapSession* session : services.canvases.getSessions()) {
        paths << session->getDocument().getFiles().path;
    }
    QSettings().setValue("files/open", paths);
}

void reopenMaps(const FileServices& services) {
    if (!QSettings().value("files/reopens", true).toBool()) {
        return;
    }
    for (const QString& path : QSettings().value("files/open").toStringList()) {
        if (QFileInfo::exists(path)) {
            openFile(services, path);
        }
    }
}

} // namespace hedgerow
