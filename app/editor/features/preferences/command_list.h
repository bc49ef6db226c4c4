#pragma once

#include <QTreeWidget>

class QLineEdit;

namespace hedgerow {

/// Lists commands with their shortcuts, filtered by the words in a search field.
class CommandList : public QTreeWidget {
public:
    explicit CommandList(const QList<QAction*>& commands);

    /// The caller adds it to a layout. It forwards Up and Down to the list.
    [[nodiscard]] QLineEdit* getSearchField() const { return search_; }
    /// Null if no command matches.
    [[nodiscard]] QAction* getSelectedCommand() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter(const QString& input);

    QList<QAction*> commands_;
    QLineEdit* search_;
};

} // namespace hedgerow
