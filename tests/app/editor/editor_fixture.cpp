#include "tests/app/editor/editor_fixture.h"

#include "app/editor/framework/background.h"
#include "core/formats/hedge/map_file.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTreeWidget>

namespace hedgerow::test {

namespace {

QtMessageHandler defaultHandler = nullptr;

/// With no display, Qt warns of each window that it cannot size or raise.
void dropPlatformWarnings(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (!text.startsWith("This plugin does not support")) {
        defaultHandler(type, context, text);
    }
}

QString formatRows(GridShape shape, auto getSymbol) {
    QStringList rows(shape.height);
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            rows[y] += getSymbol(indexOf(shape.cellAt({x, y})));
        }
    }
    return rows.join(' ');
}

} // namespace

EditorFixture::EditorFixture() {
    // Qt Test reinstalls its own handler for each class.
    if (const QtMessageHandler old = qInstallMessageHandler(dropPlatformWarnings);
        old != dropPlatformWarnings) {
        defaultHandler = old;
    }
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, getTempPath("settings"));
    QSettings().setValue("files/recovery", getTempPath("recovery"));
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 768);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    // A dialog handler may open another dialog, so it runs outside the timer's slot.
    dialogPollTimer_.callOnTimeout(
        [this] { QTimer::singleShot(0, &dialogPollTimer_, [this] { handleDialog(); }); });
    dialogPollTimer_.start(5);
}

EditorFixture::EditorFixture(Level level) : EditorFixture() {
    getAssembly().sessions.open(std::make_unique<Document>(CompiledLevel(std::move(level))));
    waitUntilIdle();
}

EditorFixture::~EditorFixture() {
    if (!QTest::currentTestFailed()) {
        QVERIFY2(expected_.empty(), "an expected dialog never opened");
    }
}

Vec EditorFixture::getCentre(int x, int y) const {
    return GridGeometry(*getLevel().grid()).getCentre({x, y});
}

QString EditorFixture::formatTerrain() const {
    return formatRows(*getLevel().grid(), [this](std::size_t cell) {
        return QString::fromUcs4(&getLevel().tables.terrains[getLevel().terrain[cell]].symbol, 1);
    });
}

QString EditorFixture::formatHeights() const {
    return formatRows(*getLevel().grid(), [this](std::size_t cell) {
        return QString::number(levelOf(getLevel().heights[cell]), 36);
    });
}

QByteArray EditorFixture::serializeMap() const {
    return writeMap(getLevel());
}

QString EditorFixture::serializeMapWithoutUids() const {
    return QString::fromUtf8(serializeMap()).remove(QRegularExpression(R"(, "uid": "\w+")"));
}

void EditorFixture::pressKeys(const QString& sequence) const {
    if (QApplication::activeWindow() != window_.get()) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }
    QWidget* focused = QApplication::focusWidget();
    QTest::keySequence(focused ? focused : window_.get(), QKeySequence(sequence));
    QCoreApplication::processEvents();
}

void EditorFixture::send(QEvent::Type type, Vec at, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) const {
    const QPointF pixel = getCanvas().toViewport(at);
    QMouseEvent event(type, pixel, getCanvas().viewport()->mapToGlobal(pixel), button,
                      pressedButton_, modifiers);
    QApplication::sendEvent(getCanvas().viewport(), &event);
}

void EditorFixture::moveMouse(Vec at, Qt::KeyboardModifiers modifiers) const {
    send(QEvent::MouseMove, at, Qt::NoButton, modifiers);
}

void EditorFixture::pressMouse(Vec at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    getCanvas().setFocus();
    moveMouse(at, modifiers);
    pressedButton_ = button;
    send(QEvent::MouseButtonPress, at, button, modifiers);
}

void EditorFixture::releaseMouse(Vec at, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonRelease, at, std::exchange(pressedButton_, Qt::NoButton), modifiers);
    QCoreApplication::processEvents();
}

void EditorFixture::dragMouse(const std::vector<Vec>& path, Qt::KeyboardModifiers modifiers,
                              Qt::MouseButton button) {
    pressMouse(path.front(), modifiers, button);
    for (const Vec at : std::span(path).subspan(1)) {
        moveMouse(at, modifiers);
    }
    releaseMouse(path.back(), modifiers);
}

void EditorFixture::runCommand(const QString& command) const {
    QAction* action = findCommand(command);
    QVERIFY2(action && action->isEnabled(), qPrintable(command));
    action->trigger();
    QCoreApplication::processEvents();
}

QWidget* EditorFixture::findVisibleWidget(const QString& name, QWidget* within,
                                          bool (*fits)(QWidget*)) const {
    // Panels rebuild and show their fields in the next event loop iterations.
    QTest::qWait(1);
    QCoreApplication::processEvents();
    QWidget* found = nullptr;
    const auto matches = [&](QWidget* each) {
        // A panel in an inactive tab is visible to Qt, but positioned far outside the window.
        const bool behind = each->mapTo(each->window(), QPoint()).x() < 0;
        found = each;
        return each->isVisible() && !behind && each->accessibleName() == name && fits(each);
    };
    if (QTest::qWaitFor([&] {
            return std::ranges::any_of((within ? within : window_.get())->findChildren<QWidget*>(),
                                       matches);
        })) {
        return found;
    }
    qFatal("no visible control is named \"%s\"", qPrintable(name));
}

void EditorFixture::clickControl(const QString& name, QWidget* within) const {
    auto* button = findControl<QAbstractButton>(name, within);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(6, button->height() / 2));
    QCoreApplication::processEvents();
}

void EditorFixture::typeText(const QString& name, const QString& text, QWidget* within) const {
    QWidget* field = findControl(name, within);
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    QKeyEvent typed(QEvent::KeyPress, 0, {}, text);
    QApplication::sendEvent(field, &typed);
    QFocusEvent left(QEvent::FocusOut);
    QApplication::sendEvent(field, &left);
    field->clearFocus();
    QCoreApplication::processEvents();
}

void EditorFixture::selectItem(const QString& name, const QString& item, QWidget* within) const {
    auto* box = findControl<QComboBox>(name, within);
    const int expected = box->findText(item, Qt::MatchStartsWith);
    QVERIFY2(expected >= 0, qPrintable(item));
    for (int steps = expected - box->currentIndex(); steps != 0; steps -= steps > 0 ? 1 : -1) {
        QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
    QCoreApplication::processEvents();
}

void EditorFixture::pickEntry(const QString& page, const QString& name,
                              Qt::KeyboardModifiers modifiers) const {
    QTabBar* tabs = findControl<QTabWidget>("Palette")->tabBar();
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == page) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        }
    }
    if (!name.isEmpty()) {
        auto* list = findControl<QTreeWidget>(page);
        QTreeWidgetItem* item = list->findItems(name, Qt::MatchExactly).value(0);
        QVERIFY2(item, qPrintable(name));
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                          list->visualItemRect(item).center());
    }
}

void EditorFixture::expectDialog(std::function<void(QWidget*)> work) {
    expected_.push_back(std::move(work));
}

void EditorFixture::expectMessage(const QString& button) {
    expectDialog([this, button](QWidget* dialog) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QVERIFY(box);
        message_ = box->text();
        for (QAbstractButton* each : box->buttons()) {
            if (each->text().remove('&') == button ||
                (button == "Discard" && box->standardButton(each) == QMessageBox::Discard)) {
                QTest::mouseClick(each, Qt::LeftButton);
            }
        }
    });
}

void EditorFixture::expectFileDialog(const QString& path) {
    expectDialog([path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name);
        // Typing deselects the suggested file only if the field has the focus.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorFixture::handleDialog() {
    const QPointer<QWidget> dialog = QApplication::activeModalWidget();
    // Input is blocked during a modal job, and a handler's nested event loop would delay its
    // return.
    if (!dialog || isModalJobRunning() || dialog->property("worked").toBool()) {
        return;
    }
    dialog->setProperty("worked", true);
    if (expected_.empty() && fallbackHandler_) {
        fallbackHandler_(dialog);
    } else if (expected_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(
            qPrintable("unexpected dialog: " + (box ? box->text() : dialog->windowTitle())),
            __FILE__, __LINE__);
    } else {
        const auto work = std::move(expected_.front());
        expected_.pop_front();
        work(dialog);
    }
    if (dialog && dialog->isVisible()) {
        dialog->close();
    }
    if (dialog) {
        dialog->setProperty("worked", false); // It may be shown again after an error.
    }
}

void EditorFixture::waitUntilIdle() const {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return !getCanvas().isBusy(); }, 60'000));
}

QString EditorFixture::getStatusAt(Vec at) const {
    moveMouse(at);
    waitUntilIdle();
    return findControl<QLabel>("Under the pointer")->text();
}

} // namespace hedgerow::test
