#include "app/editor/features/inspector/ruleset_editing.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/linked_files.h"
#include "app/editor/framework/output_dialog.h"
#include "core/document/document_io.h"
#include "core/document/ruleset_io.h"

#include <QApplication>
#include <QFileDialog>

namespace hedgerow {

namespace {

QString promptForRuleset(const Document& document, QFileDialog::AcceptMode mode) {
    const SaveDialogOptions options{
        EditorTr::tr("Ruleset"), QFileInfo(document.getFiles().source).path(),
        EditorTr::tr("Hedgerow ruleset (*.hedgerules)"), "hedgerules", listInputs(document)};
    return mode == QFileDialog::AcceptSave
               ? promptForOutputPath(QApplication::activeWindow(), options)
               : QFileDialog::getOpenFileName(QApplication::activeWindow(), options.title,
                                              options.suggestedPath, options.nameFilter);
}

QString getRulesetName(const GameDefinitions& tables) {
    return QFileInfo(toText(tables.ruleset->path.absolute)).fileName();
}

/// Offers both ways to end a difference from the ruleset.
void addSyncButtons(Form& form, Document& document, EntryKey entry, bool canRevert) {
    form.addButton(EditorTr::tr("Save to the Ruleset"),
                   [&document, entry] { saveEntryToRuleset(document, entry); });
    if (canRevert) {
        form.addButton(EditorTr::tr("Go Back to the Ruleset"),
                       [&document, entry] { revertEntryToRuleset(document, entry); });
    }
}

} // namespace

void addRulesetFields(Form& form, Document& document) {
    const GameDefinitions& tables = document.getLevel().tables;
    form.addHeading(EditorTr::tr("Ruleset"));
    if (!tables.ruleset) {
        form.addButton(EditorTr::tr("Move the Tables to a Ruleset…"), [&document] {
            if (const QString path = promptForRuleset(document, QFileDialog::AcceptSave);
                !path.isEmpty()) {
                moveToRuleset(document, path, ReplaceMode::Confirmed);
            }
        });
        form.addButton(EditorTr::tr("Use a Ruleset…"), [&document] {
            if (const QString path = promptForRuleset(document, QFileDialog::AcceptOpen);
                !path.isEmpty()) {
                attachRuleset(document, path);
            }
        });
        return;
    }
    form.addNote(
        EditorTr::tr("Shared through %1. A change stays in this map until you save it there.")
            .arg(getRulesetName(tables)));
    addSyncButtons(form, document, {}, true);
    form.addButton(EditorTr::tr("Stop Sharing"), [&document] {
        document.edit(EditorTr::tr("Stop Sharing"), detachRuleset(document.getLevel()));
    });
}

void addSharingFields(Form& form, Document& document, EntryKey entry) {
    const GameDefinitions& tables = document.getLevel().tables;
    const auto add = [&](auto key) {
        const Sharing sharing = getSharing(tables, key);
        form.addHeading(EditorTr::tr("Ruleset"));
        form.addNote(
            (sharing == Sharing::Shared
                 ? EditorTr::tr(
                       "Shared through %1. A change stays in this map until you save it there.")
                 : EditorTr::tr("This map differs here from %1."))
                .arg(getRulesetName(tables)));
        addSyncButtons(form, document, key, sharing != Sharing::Own);
    };
    if (tables.ruleset) {
        std::visit(Overloaded{[](std::monostate) {}, add}, entry);
    }
}

} // namespace hedgerow
