#include "app/editor/features/preferences/command_list.h"
#include "app/editor/features/preferences/preferences.h"
#include "app/editor/framework/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace hedgerow {

namespace {

/// Finishes after one key combination, instead of waiting for a sequence.
class ShortcutField : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) {
            emit editingFinished();
        }
    }
};

/// Changes apply immediately. Assigning a shortcut removes it from any other command.
class ShortcutsDialog : public QDialog {
public:
    ShortcutsDialog(QWidget* window, CommandRegistry& commands)
        : QDialog(window), commands_(commands), list_(new CommandList(commands.getCommands())),
          shortcutField_(new ShortcutField), note_(createPlainLabel()) {
        setWindowTitle(EditorTr::tr("Keyboard Shortcuts"));
        resize(560, 520);
        shortcutField_->setAccessibleName(EditorTr::tr("New shortcut"));
        connect(shortcutField_, &QKeySequenceEdit::editingFinished, this, [this] {
            if (const QKeySequence keys = shortcutField_->keySequence(); !keys.isEmpty()) {
                shortcutField_->clear();
                assignShortcuts({keys});
                list_->setFocus();
            }
        });
        auto* row = new QHBoxLayout;
        row->addWidget(createPlainLabel(shortcutField_->accessibleName()));
        row->addWidget(shortcutField_, 1);
        row->addWidget(createButton(EditorTr::tr("Remove"), [this] { assignShortcuts({}); }));
        row->addWidget(createButton(EditorTr::tr("Reset"), [this] {
            assignShortcuts(commands_.getDefaultShortcuts(list_->getSelectedCommand()));
        }));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(createButton(EditorTr::tr("Reset All"), [this] { resetAll(); }),
                           QDialogButtonBox::ResetRole);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(list_->getSearchField());
        layout->addWidget(list_);
        layout->addLayout(row);
        layout->addWidget(note_);
        layout->addWidget(buttons);
        list_->getSearchField()->setFocus();
    }

private:
    QPushButton* createButton(const QString& text, const std::function<void()>& handler) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, handler);
        return button;
    }

    void assignShortcuts(const QList<QKeySequence>& keys) {
        QAction* selected = list_->getSelectedCommand();
        if (!selected) {
            return;
        }
        note_->clear();
        for (QAction* other : commands_.getCommands()) {
            QList<QKeySequence> retained = other->shortcuts();
            if (other != selected && retained.removeIf([&keys](const QKeySequence& key) {
                    return keys.contains(key);
                }) > 0) {
                commands_.setShortcuts(other, retained);
                note_->setText(
                    EditorTr::tr("This key was taken from \"%1\".").arg(other->iconText()));
            }
        }
        commands_.setShortcuts(selected, keys);
    }

    void resetAll() {
        note_->clear();
        for (QAction* command : commands_.getCommands()) {
            commands_.setShortcuts(command, commands_.getDefaultShortcuts(command));
        }
    }

    CommandRegistry& commands_;
    CommandList* list_;
    QKeySequenceEdit* shortcutField_;
    QLabel* note_;
};

} // namespace

void addShortcutsCommand(QWidget* window, CommandRegistry& commands) {
    commands.addCommand({"keys", EditorTr::tr("&Keyboard Shortcuts…"), Menu::Edit, {}, nullptr},
                        [window, &commands] { ShortcutsDialog(window, commands).exec(); });
}

} // namespace hedgerow
