#include "app/editor/shell/main_window.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/theme.h"
#include "app/editor/shell/start_page.h"
#include "app/editor/shell/toolbox.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>

namespace hedgerow {

namespace {

/// Applies the settings that must precede the creation of docks and toolbars.
QMainWindow& configureWindow(QMainWindow& window) {
    applyTheme(static_cast<Theme>(QSettings().value("theme").toInt()));
    window.setAcceptDrops(true);
    window.setContextMenuPolicy(Qt::NoContextMenu);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    return window;
}

} // namespace

MainWindow::MainWindow()
    : assembly_(configureWindow(*this)), recovery_(assembly_.files), pages_(new QStackedWidget) {
    addLayoutCommands();
    pages_->addWidget(createStartPage(assembly_.files, assembly_.startPageActions));
    pages_->addWidget(createMapPage());
    setCentralWidget(pages_);

    resize(screen()->availableSize().boundedTo({1440, 900}));
    assembly_.panels.applyDefaultSizes();
    defaultLayout_ = saveState();
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()) &&
        height() == screen()->availableSize().height()) {
        // The window frame would not fit on the screen otherwise.
        setWindowState(Qt::WindowMaximized);
    }
    restoreState(QSettings().value("window/layout").toByteArray());

    connect(&assembly_.sessions, &SessionManager::titleChanged, this, &MainWindow::updateTitle);
    connect(&assembly_.sessions, &SessionManager::currentChanged, this, &MainWindow::updatePanels);
    updateTitle();
    updatePanels();
}

MainWindow::~MainWindow() {
    assembly_.sessions.disconnect(this);
    for (MapSession* session : assembly_.sessions.getSessions()) {
        assembly_.sessions.close(*session);
    }
    // Children would outlive the services that they refer to.
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

QWidget* MainWindow::createMapPage() {
    OptionsBar* options = createOptionsBar(assembly_.sessions, assembly_.tools);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* above = new QHBoxLayout;
    above->addWidget(options, 1);

    assembly_.symmetrySelector->setFixedHeight(options->height());
    above->addWidget(assembly_.symmetrySelector);
    layout->addLayout(above);
    layout->addWidget(assembly_.canvases.getWidget(), 1);
    layout->addWidget(createLegend(assembly_.sessions, assembly_.canvases));
    layout->addWidget(createGameStateBar(assembly_.sessions));
    return page;
}

void MainWindow::addLayoutCommands() {
    assembly_.commands.getMenu(Menu::Window)->addSeparator();
    // The shortcut is scoped to the canvas, so that Tab still moves the focus between fields.
    QAction* hide = assembly_.commands.addCommand(
        {"hide-panels", EditorTr::tr("Hide or Show Panels"), Menu::Window, {Qt::Key_Tab}}, [this] {
            showsPanels_ = !showsPanels_;
            updatePanels();
        });
    removeAction(hide);
    hide->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    assembly_.canvases.getWidget()->addAction(hide);
    assembly_.commands.addCommand({"reset-layout", EditorTr::tr("Reset Layout"), Menu::Window},
                                  [this] {
                                      showsPanels_ = true;
                                      hiddenLayout_ = defaultLayout_;
                                      updatePanels();
                                  });
}

void MainWindow::updateTitle() {
    const Document* document = assembly_.sessions.getDocument();
    // Doubling escapes Qt's "[*]" placeholder for the modified marker.
    setWindowTitle(
        document ? document->getTitle().replace("[*]", "[*][*]") +
                       (document->isReadOnly() ? ' ' + EditorTr::tr("(read-only)") : QString()) +
                       "[*] – Hedgerow"
                 : "Hedgerow[*]");
    setWindowModified(document && document->isModified());
}

void MainWindow::updatePanels() {
    const bool hasMap = assembly_.sessions.getDocument() != nullptr;
    pages_->setCurrentIndex(hasMap ? 1 : 0);
    // Otherwise the hidden start page would contribute to the minimum width.
    pages_->widget(0)->setSizePolicy(hasMap ? QSizePolicy::Ignored : QSizePolicy::Preferred,
                                     hasMap ? QSizePolicy::Ignored : QSizePolicy::Preferred);
    if (hasMap && showsPanels_) {
        if (hiddenLayout_) {
            restoreState(*std::exchange(hiddenLayout_, std::nullopt));
        }
    } else if (!hiddenLayout_) {
        hiddenLayout_ = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            dock->hide();
        }
    }
    for (QToolBar* bar : findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->setVisible(hasMap);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto isConfirmed = [this](MapSession* session) {
        return confirmClose(assembly_.files, *session);
    };
    if (!std::ranges::all_of(assembly_.canvases.getSessions(), isConfirmed)) {
        event->ignore();
        return;
    }
    storeOpenMaps(assembly_.files);
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/layout", hiddenLayout_.value_or(saveState()));
}

/// Enter in a field returns the focus to the canvas, so that tool shortcuts work again.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && isTextInputFocused() && assembly_.canvases.getCurrent()) {
        assembly_.canvases.getCurrent()->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasText() ||
        std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Deferred, since a modal dialog would block the drag's source application.
    QTimer::singleShot(
        0, this,
        [this, paths = getLocalFiles(*event->mimeData()), text = event->mimeData()->text()] {
            paths.isEmpty() ? importText(assembly_.import, text)
                            : openOrImport(assembly_.import, paths);
        });
}

} // namespace hedgerow
