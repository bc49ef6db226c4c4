#include "app/editor/features/import/import.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "app/editor/framework/recent_files.h"
#include "core/base/files.h"
#include "core/document/occupancy_import.h"
#include "core/formats/common/keywords.h"

#include <QFileDialog>
#include <QMessageBox>

namespace hedgerow {

namespace {

constexpr int detectLabelsIndex = 4;

void runOccupancyImport(const ImportServices& services) {
    const QString path = QFileDialog::getOpenFileName(
        services.window, EditorTr::tr("Import Occupancy"), getDefaultDirectory(services.sessions),
        EditorTr::tr("Matrices of numbers (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const auto matrix = runWithProgress(services.window,
                                        EditorTr::tr("Reading %1…").arg(QFileInfo(path).fileName()),
                                        [path] { return readOccupancy(readFile(path), path); });
    if (!matrix) {
        return;
    }

    // The entries for a new map are in the order of GridLayout.
    QStringList targets{EditorTr::tr("A new square map")};
    for (const auto& layout : keywords<GridLayout>) {
        targets << EditorTr::tr("A new hex map, %1").arg(toText(layout.word));
    }
    const auto openMap = static_cast<int>(targets.size());
    Document* document = services.sessions.getDocument();
    if (document && !document->isReadOnly()) {
        targets << EditorTr::tr("The open map, in place of its units");
    }
    FormDialog dialog(services.window, EditorTr::tr("Import Occupancy"), EditorTr::tr("Import"));
    auto* target = dialog.addField(EditorTr::tr("&Into"), new ChoiceBox(targets, 0));
    auto* labels = dialog.addField(
        EditorTr::tr("&Labels"),
        new ChoiceBox({EditorTr::tr("None"), EditorTr::tr("First row"),
                       EditorTr::tr("First column"), EditorTr::tr("First row and column"),
                       EditorTr::tr("Detect")},
                      detectLabelsIndex));
    dialog.showRow(labels, findCountingEdges(*matrix) != OccupancyLabels());
    dialog.addField(
        QString(),
        createPlainLabel(EditorTr::tr("%1 by %2 numbers").arg(matrix->width).arg(matrix->height)));
    if (!dialog.prompt()) {
        return;
    }
    const bool isIntoOpenMap = target->currentIndex() == openMap;
    OccupancyOptions options{
        .layout = static_cast<GridLayout>(isIntoOpenMap ? 0 : target->currentIndex())};
    if (const int index = labels->currentIndex(); index != detectLabelsIndex) {
        options.labels = {index % 2 == 1, index >= 2};
    }
    const auto snapshot =
        isIntoOpenMap && document ? std::optional(document->getCompiled()) : std::nullopt;
    auto result = runWithProgress(
        services.window, EditorTr::tr("Working…"), [matrix = *matrix, snapshot, options] {
            OccupancyImport imported =
                importOccupancy(matrix, snapshot ? &*snapshot : nullptr, options);
            PreparedEdit edit(snapshot ? *snapshot : CompiledLevel(imported.level), imported.patch);
            return std::pair(std::move(edit), std::move(imported));
        });
    if (!result) {
        return;
    }
    auto& [edit, imported] = *result;
    if (snapshot) {
        document->edit(EditorTr::tr("Import Occupancy"), edit);
    } else {
        services.sessions.openUnsaved(std::move(edit.result), QFileInfo(path).completeBaseName());
    }
    services.status.showStatusMessage(imported.labelGuesses.join("; "));
    if (!imported.removedUnits.isEmpty()) {
        QMessageBox report(QMessageBox::Information, EditorTr::tr("Import report"),
                           EditorTr::tr("%n unit(s) removed. Undo restores them.", nullptr,
                                        static_cast<int>(imported.removedUnits.size())),
                           QMessageBox::Ok, services.window);
        report.setDetailedText(imported.removedUnits.join('\n'));
        report.exec();
    }
}

} // namespace

void addOccupancyImportCommand(const ImportServices& services) {
    services.commands.addCommand(
        {"import-occupancy", EditorTr::tr("Import Occupancy…"), Menu::File, {}, nullptr},
        [&services] { runOccupancyImport(services); });
}

} // namespace hedgerow
