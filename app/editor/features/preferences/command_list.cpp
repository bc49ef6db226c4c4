#include "app/editor/features/preferences/command_list.h"

#include "core/base/text.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace hedgerow {

CommandList::CommandList(const QList<QAction*>& commands)
    : commands_(commands), search_(new QLineEdit(this)) {
    setAccessibleName(EditorTr::tr("Actions"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const QAction* command : commands) {
        auto* item = new QTreeWidgetItem(this);
        item->setIcon(0, command->icon().isNull() ? blank : command->icon());
        const auto describe = [item, command] {
            item->setText(0, command->iconText());
            item->setText(
                1, QKeySequence::listToString(command->shortcuts(), QKeySequence::NativeText));
        };
        connect(command, &QAction::changed, this, describe);
        describe();
    }
    search_->setAccessibleName(EditorTr::tr("Search"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &CommandList::applyFilter);
    applyFilter({});
}

QAction* CommandList::getSelectedCommand() const {
    return commands_.value(indexOfTopLevelItem(currentItem()));
}

void CommandList::applyFilter(const QString& input) {
    const QStringList words = input.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    const auto hasPrefix = [&input](const QTreeWidgetItem* item) {
        return item->text(0).startsWith(input, Qt::CaseInsensitive);
    };
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setHidden(!std::ranges::all_of(words, [item](const QString& word) {
            return (item->text(0) + ' ' + item->text(1)).contains(word, Qt::CaseInsensitive);
        }));
        if (!item->isHidden() && (!best || (hasPrefix(item) && !hasPrefix(best)))) {
            best = item;
        }
    }
    setCurrentItem(best);
}

bool CommandList::eventFilter(QObject* watched, QEvent* event) {
    if (watched == search_ && event->type() == QEvent::KeyPress) {
        auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Up || press->key() == Qt::Key_Down) {
            keyPressEvent(press);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace hedgerow
