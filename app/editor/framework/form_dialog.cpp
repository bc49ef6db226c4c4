#include "app/editor/framework/form_dialog.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace hedgerow {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), rows_(new QFormLayout) {
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->addLayout(rows_);
    layout->addItem(new QSpacerItem(320, 8, QSizePolicy::Minimum));
    layout->addWidget(buttons);
}

void FormDialog::setAcceptable(bool acceptable) {
    accept_->setEnabled(acceptable);
}

void FormDialog::requireText(QLineEdit* field) {
    const auto updateAcceptable = [this, field] {
        setAcceptable(!field->text().trimmed().isEmpty());
    };
    connect(field, &QLineEdit::textChanged, this, updateAcceptable);
    updateAcceptable();
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (!label.isEmpty()) {
        field->setAccessibleName(QString(label).remove('&'));
    }
    rows_->addRow(label, field);
    if (rows_->rowCount() == 1) {
        field->setFocus();
    }
}

} // namespace hedgerow
