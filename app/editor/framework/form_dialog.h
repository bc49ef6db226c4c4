#pragma once

#include <QDialog>
#include <QFormLayout>

class QLineEdit;

namespace hedgerow {

/// A dialog of labelled rows with an accept and a cancel button.
class FormDialog : public QDialog {
public:
    /// `acceptText` is the text of the button that accepts.
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    /// Returns `field`. A `&` in `label` marks its mnemonic.
    template <class Field> Field* addField(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }
    void showRow(QWidget* field, bool visible) { rows_->setRowVisible(field, visible); }
    /// Enables or disables the accept button.
    void setAcceptable(bool acceptable);
    /// Disables the accept button while `field` is blank.
    void requireText(QLineEdit* field);
    [[nodiscard]] bool prompt() { return exec() == Accepted; }

private:
    void addRow(const QString& label, QWidget* field);

    QFormLayout* rows_;
    QPushButton* accept_;
};

} // namespace hedgerow
