#pragma once

#include "app/editor/framework/controls.h"
#include "app/editor/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <deque>

namespace hedgerow::test {

/// A real main window with default settings and a temporary directory, driven by mouse and key
/// events. Positions are in map units.
class EditorFixture {
public:
    /// Shows the start page.
    EditorFixture();
    explicit EditorFixture(Level level);
    ~EditorFixture();
    Q_DISABLE_COPY_MOVE(EditorFixture)

    [[nodiscard]] MainWindow& getWindow() const { return *window_; }
    [[nodiscard]] Assembly& getAssembly() const { return window_->getAssembly(); }
    [[nodiscard]] SessionManager& getSessions() const { return getAssembly().sessions; }
    [[nodiscard]] MapSession& getSession() const { return *getSessions().getCurrent(); }
    [[nodiscard]] Canvas& getCanvas() const { return *getAssembly().canvases.getCurrent(); }
    [[nodiscard]] Document& getDocument() const { return getSession().getDocument(); }
    [[nodiscard]] QString getActiveToolId() const {
        return getAssembly().tools.getActiveTool()->getInfo().id;
    }
    /// Null if no command has `id`.
    [[nodiscard]] QAction* findCommand(const QString& id) const {
        return window_->findChild<QAction*>(id);
    }
    [[nodiscard]] const Level& getLevel() const { return getDocument().getLevel(); }
    [[nodiscard]] QString getTempPath(const QString& name) const {
        return directory_.filePath(name);
    }
    [[nodiscard]] Cell getCell(int x, int y) const { return getLevel().grid()->cellAt({x, y}); }
    [[nodiscard]] Vec getCentre(int x, int y) const;
    /// The rows of a grid's terrain symbols or heights, joined by spaces.
    [[nodiscard]] QString formatTerrain() const;
    [[nodiscard]] QString formatHeights() const;
    [[nodiscard]] QByteArray serializeMap() const;
    /// For comparing the results of two edits, whose new objects have random uids.
    [[nodiscard]] QString serializeMapWithoutUids() const;

    /// Sends `sequence`, such as "Ctrl+Z", or several combinations separated by commas.
    void pressKeys(const QString& sequence) const;
    void moveMouse(Vec at, Qt::KeyboardModifiers modifiers = {}) const;
    void pressMouse(Vec at, Qt::KeyboardModifiers modifiers = {},
                    Qt::MouseButton button = Qt::LeftButton);
    void releaseMouse(Vec at, Qt::KeyboardModifiers modifiers = {});
    void dragMouse(const std::vector<Vec>& path, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton);
    void clickMouse(Vec at, Qt::KeyboardModifiers modifiers = {}) { dragMouse({at}, modifiers); }
    /// Triggers the command with this id.
    void runCommand(const QString& command) const;

    /// Returns the visible control with the accessible name `name`. Aborts if there is none.
    template <class Widget = QWidget>
    Widget* findControl(const QString& name, QWidget* within = nullptr) const {
        return dynamic_cast<Widget*>(findVisibleWidget(
            name, within, [](QWidget* each) { return dynamic_cast<Widget*>(each) != nullptr; }));
    }
    void clickControl(const QString& name, QWidget* within = nullptr) const;
    /// Replaces a field's text and removes the focus.
    void typeText(const QString& name, const QString& text, QWidget* within = nullptr) const;
    /// Selects `item` in a combo box by keyboard.
    void selectItem(const QString& name, const QString& item, QWidget* within = nullptr) const;
    /// Clicks an entry on a page of the palette.
    void pickEntry(const QString& page, const QString& name,
                   Qt::KeyboardModifiers modifiers = {}) const;

    /// Passes the next modal dialog to a handler. An unexpected dialog fails the test.
    void expectDialog(std::function<void(QWidget*)> work);
    void setFallbackDialogHandler(std::function<void(QWidget*)> work) {
        fallbackHandler_ = std::move(work);
    }
    /// Clicks `button` in the next message box, and stores its text for getLastMessage().
    void expectMessage(const QString& button);
    void expectFileDialog(const QString& path);
    [[nodiscard]] const QString& getLastMessage() const { return message_; }

    /// Waits until every overlay reflects the current level.
    void waitUntilIdle() const;
    /// The status bar's text for a map position.
    [[nodiscard]] QString getStatusAt(Vec at) const;

private:
    QWidget* findVisibleWidget(const QString& name, QWidget* within, bool (*fits)(QWidget*)) const;
    void send(QEvent::Type type, Vec at, Qt::MouseButton button,
              Qt::KeyboardModifiers modifiers) const;
    void handleDialog();

    QTemporaryDir directory_;
    std::unique_ptr<MainWindow> window_;
    Qt::MouseButton pressedButton_ = Qt::NoButton;
    std::deque<std::function<void(QWidget*)>> expected_;
    std::function<void(QWidget*)> fallbackHandler_;
    QTimer dialogPollTimer_;
    QString message_;
};

} // namespace hedgerow::test
