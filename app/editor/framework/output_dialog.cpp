#include "app/editor/framework/output_dialog.h"

#include "core/base/text.h"

#include <QFileDialog>
#include <QMessageBox>

namespace hedgerow {

bool confirmOutput(QWidget* parent, OutputBatch batch) {
    QMessageBox box(QMessageBox::Question, EditorTr::tr("Replace File"),
                    EditorTr::tr("%1 exists. Replace it?").arg(batch.files.front().path),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    try {
        batch.replaceMode = ReplaceMode::Confirmed;
        if (checkOutputs(batch).front() == TargetState::Vacant) {
            return true;
        }
    } catch (const UserError& error) {
        box.setIcon(QMessageBox::Warning);
        box.setText(error.message());
        box.setStandardButtons(QMessageBox::Ok);
    }
    return box.exec() == QMessageBox::Yes;
}

QString promptForOutputPath(QWidget* parent, const SaveDialogOptions& options) {
    QFileDialog dialog(parent, options.title, options.suggestedPath, options.nameFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(options.extension);
    const QString path =
        dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    const OutputBatch batch{.files = {{.path = path}}, .inputs = options.inputs};
    return !path.isEmpty() && confirmOutput(parent, batch) ? path : QString();
}

} // namespace hedgerow
