#include "app/editor/features/files/export_dialog.h"
#include "app/editor/features/files/files.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/output_dialog.h"
#include "app/editor/framework/recent_files.h"
#include "core/document/document_io.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QToolBar>

namespace hedgerow {

namespace {

QString getExportSettingKey(const QString& mapPath) {
    return "exports/" + QCryptographicHash::hash(mapPath.toUtf8(), QCryptographicHash::Md5).toHex();
}

/// Remembers a document's last export. It is a child of the document, and persists in the settings
/// under the map's path.
class ExportMemory : public QObject {
public:
    static ExportMemory& get(Document& document) {
        for (QObject* child : document.children()) {
            if (auto* memory = dynamic_cast<ExportMemory*>(child)) {
                return *memory;
            }
        }
        return *new ExportMemory(document);
    }

    [[nodiscard]] const std::optional<ExportRequest>& getLastExport() const { return lastExport_; }

    void setLastExport(std::optional<ExportRequest> lastExport) {
        lastExport_ = std::move(lastExport);
        if (mapPath_.isEmpty()) {
            return;
        }
        if (!lastExport_) {
            QSettings().remove(getExportSettingKey(mapPath_));
            return;
        }
        const ExportRequest& request = *lastExport_;
        QVariantMap stored{{"path", request.path},
                           {"format", request.format->name},
                           {"size", request.options.picture.size},
                           {"fingerprint", request.earlierFingerprint}};
        for (const ExportPart& part : getExportParts()) {
            stored[part.name] = request.options.analyses.*part.included;
        }
        QSettings().setValue(getExportSettingKey(mapPath_), stored);
    }

    /// A map that is saved under a second name is another map, so it has no target yet.
    void onSaved(const QString& mapPath) {
        const QString oldPath = std::exchange(mapPath_, mapPath);
        if (oldPath != mapPath) {
            setLastExport(oldPath.isEmpty() ? lastExport_ : std::nullopt);
        }
    }

private:
    explicit ExportMemory(Document& document)
        : QObject(&document), mapPath_(document.getFiles().path) {
        const QVariantMap stored = QSettings().value(getExportSettingKey(mapPath_)).toMap();
        if (const ExportFormat* format = findExportFormat(stored["format"].toString())) {
            ExportRequest request{stored["path"].toString(), format};
            request.options.picture.size = stored["size"].toInt();
            for (const ExportPart& part : getExportParts()) {
                request.options.analyses.*part.included = stored[part.name].toBool();
            }
            request.earlierFingerprint = stored["fingerprint"].toByteArray();
            lastExport_ = request;
        }
    }

    QString mapPath_;
    std::optional<ExportRequest> lastExport_;
};

void runExport(const FileServices& services, Document& document, ExportRequest request) {
    const Focus focus = services.canvases.getCurrent()->getFocus();
    request.options.picture.isometric = services.canvases.getViewOptions().isometric;
    request.options.picture.overlays = services.canvases.getViewOptions().overlays.values();
    request.options.picture.unit =
        services.sessions.getCurrent()->getSelection().objects.get<UnitKey>().empty()
            ? UnitKey::None
            : focus.unit;
    if (const auto result = exportDocument(document, request, makeModalRunner(services.window))) {
        services.status.showStatusMessage(
            (QStringList(EditorTr::tr("Exported %1")
                             .arg(result->warnings.isEmpty()
                                      ? request.path
                                      : QFileInfo(request.path).fileName())) +
             result->warnings)
                .join(" — "));
        request.replaceMode = ReplaceMode::Never;
        request.earlierFingerprint = result->fingerprint;
        ExportMemory::get(document).setLastExport(request);
    }
}

bool confirmExport(QWidget* parent, const Document& document, ExportRequest request) {
    request.earlierFingerprint.clear(); // Comparing it would read the whole file.
    return confirmOutput(parent, planExport(document.getLevel(), request, listInputs(document)));
}

void exportAs(const FileServices& services) {
    Document& document = *services.sessions.getDocument();
    const ExportFormat& defaultFormat = getExportFormats().front();
    const QString name =
        QFileInfo(document.getTitle()).completeBaseName() + '.' + defaultFormat.extension;
    const auto& lastExport = ExportMemory::get(document).getLastExport();
    auto request = promptForExport(
        services.window, document.getLevel(),
        lastExport ? *lastExport
                   : ExportRequest{QDir(getDefaultDirectory(services.sessions)).filePath(name),
                                   &defaultFormat},
        [&](QWidget* dialog, const ExportRequest& selected) {
            return confirmExport(dialog, document, selected);
        });
    if (request) {
        request->replaceMode = ReplaceMode::Confirmed;
        runExport(services, document, *request);
    }
}

/// Asks only if the file is no longer the earlier output.
void repeatExport(const FileServices& services, Document& document, ExportRequest request) {
    try {
        runExport(services, document, request);
    } catch (const UserError& error) {
        if (error.getError().code != ErrorCode::OverwriteRefused ||
            error.getError().location.file != request.path) {
            throw;
        }
        if (confirmExport(services.window, document, request)) {
            request.replaceMode = ReplaceMode::Confirmed;
            runExport(services, document, request);
        }
    }
}

void exportAgain(const FileServices& services) {
    if (const auto& lastExport =
            ExportMemory::get(*services.sessions.getDocument()).getLastExport()) {
        repeatExport(services, *services.sessions.getDocument(), *lastExport);
    } else {
        exportAs(services);
    }
}

} // namespace

void addExportCommands(const FileServices& services) {
    services.commands.getToolBar()->addAction(services.commands.addCommand(
        {"export", EditorTr::tr("&Export"), Menu::File, {QKeySequence("Ctrl+E")}},
        [&services] { exportAgain(services); }));
    services.commands.addCommand(
        {"export-as", EditorTr::tr("Export As…"), Menu::File, {QKeySequence("Ctrl+Shift+E")}},
        [&services] { exportAs(services); });
    const QAction* onSave = services.commands.addToggle(
        {"export-on-save", EditorTr::tr("Export on E&very Save"), Menu::File, {}, nullptr}, false,
        [](bool) {});
    QObject::connect(&services.sessions, &SessionManager::opened, onSave,
                     [](Document* document) { ExportMemory::get(*document); });
    QObject::connect(&services.sessions, &SessionManager::saved, onSave,
                     [&services, onSave](Document* document) {
                         ExportMemory& memory = ExportMemory::get(*document);
                         memory.onSaved(document->getFiles().path);
                         if (const auto& lastExport = memory.getLastExport();
                             lastExport && onSave->isChecked()) {
                             runAndReportErrors(services.window, [&] {
                                 repeatExport(services, *document, *lastExport);
                             });
                         }
                     });
}

} // namespace hedgerow
