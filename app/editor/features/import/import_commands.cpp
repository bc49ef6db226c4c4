#include "app/editor/features/import/import.h"

#include "app/editor/features/import/import_dialog.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/recent_files.h"
#include "app/formats/formats.h"
#include "core/formats/geo/outline_file.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

namespace hedgerow {

namespace {

bool isPlaceFile(const QString& path) {
    return getPlaceExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString getPlaceFileFilter() {
    return EditorTr::tr("Places and outlines (%1)").arg("*." + getPlaceExtensions().join(" *.")) +
           ";;" + EditorTr::tr("All files (*)");
}

/// At least one of `places` and `outline` must be set.
void runImportDialog(const ImportServices& services, const std::optional<PlaceSource>& places,
                     const std::optional<PlaceSource>& outline) {
    Document* document = services.sessions.getDocument();
    const bool isEditable = document && !document->isReadOnly();
    ImportDialog dialog(services.window, places, outline,
                        isEditable ? &document->getLevel() : nullptr);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    auto outcome = dialog.getOutcome();
    if (auto* created = std::get_if<CompiledLevel>(&outcome)) {
        const QString name = QFileInfo((places ? places : outline)->name).completeBaseName();
        services.sessions.openUnsaved(std::move(*created), name);
    } else {
        editWithProgress(
            services.window, *document, EditorTr::tr("Import"),
            [patch = std::get<Patch>(std::move(outcome))](const CompiledLevel&) { return patch; });
    }
}

/// Sources, partitioned into outlines, which contain only polygons, and place lists.
struct SortedSources {
    std::vector<PlaceSource> outlines;
    std::vector<PlaceSource> places;

    void add(PlaceSource source) {
        (containsOnlyRegions(source) ? outlines : places).push_back(std::move(source));
    }
};

/// The first outline is imported together with the first place list.
void importSources(const ImportServices& services, const std::function<SortedSources()>& read) {
    const auto sources = runWithProgress(services.window, EditorTr::tr("Working…"), read);
    if (!sources) {
        return;
    }
    std::span outlines(sources->outlines);
    for (const PlaceSource& places : sources->places) {
        const bool paired = !outlines.empty() && &places == sources->places.data();
        runImportDialog(services, places, paired ? std::optional(outlines.front()) : std::nullopt);
        outlines = outlines.subspan(paired ? 1 : 0);
    }
    for (const PlaceSource& outline : outlines) {
        runImportDialog(services, std::nullopt, outline);
    }
}

void importFiles(const ImportServices& services, const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    importSources(services, [paths] {
        SortedSources sources;
        for (const QString& path : paths) {
            sources.add({QFileInfo(path).fileName(), readFile(path)});
        }
        return sources;
    });
}

void pastePlaces(const ImportServices& services) {
    const QMimeData* clipboard = QApplication::clipboard()->mimeData();
    const QStringList paths = clipboard ? getLocalFiles(*clipboard) : QStringList();
    paths.isEmpty() ? importText(services, QApplication::clipboard()->text())
                    : openOrImport(services, paths);
}

} // namespace

QStringList getLocalFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    return paths;
}

void openOrImport(const ImportServices& services, const QStringList& paths) {
    QStringList imports;
    for (const QString& path : paths) {
        if (isPlaceFile(path) && !takesMapping(path)) {
            imports.append(path);
        } else {
            services.openFile(path);
        }
    }
    runAndReportErrors(services.window, [&] { importFiles(services, imports); });
}

void importText(const ImportServices& services, const QString& text) {
    if (text.trimmed().isEmpty()) {
        services.status.showStatusMessage(EditorTr::tr("There is no text to import."));
        return;
    }
    runAndReportErrors(services.window, [&] {
        importSources(services, [text] {
            SortedSources sources;
            sources.add({EditorTr::tr("Pasted places"), text.toUtf8()});
            return sources;
        });
    });
}

ImportActions addImportCommands(const ImportServices& services) {
    ImportActions actions;
    actions.importPlaces = services.commands.addCommand(
        {"import", EditorTr::tr("&Import Places…"), Menu::File, {QKeySequence("Ctrl+I")}, nullptr},
        [&services] {
            importFiles(services,
                        QFileDialog::getOpenFileNames(
                            services.window, EditorTr::tr("Import Places or an Outline"),
                            getDefaultDirectory(services.sessions), getPlaceFileFilter()));
        });
    actions.pastePlaces =
        services.commands.addCommand({"paste-places",
                                      EditorTr::tr("Import Places from the Clip&board…"),
                                      Menu::File,
                                      {QKeySequence("Ctrl+Shift+I")},
                                      nullptr},
                                     [&services] { pastePlaces(services); });
    return actions;
}

} // namespace hedgerow
