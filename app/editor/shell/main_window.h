#pragma once

#include "app/editor/features/files/recovery.h"
#include "app/editor/shell/assembly.h"

#include <QMainWindow>

class QStackedWidget;

namespace hedgerow {

/// Lays out the assembled features, and stores the layout.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Assembly& getAssembly() { return assembly_; }
    [[nodiscard]] Recovery& getRecovery() { return recovery_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* createMapPage();
    void addLayoutCommands();
    void updateTitle();
    void updatePanels();

    Assembly assembly_;
    Recovery recovery_;
    QStackedWidget* pages_;
    QByteArray defaultLayout_;
    /// The layout to restore; set while the panels are hidden.
    std::optional<QByteArray> hiddenLayout_;
    bool showsPanels_ = true;
};

} // namespace hedgerow
