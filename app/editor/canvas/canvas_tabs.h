#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/framework/session_manager.h"

#include <QTabWidget>

namespace hedgerow {

/// Shows a canvas for each session in a tab, and forwards the signals of the current canvas.
class CanvasTabs : public QObject {
    Q_OBJECT

public:
    explicit CanvasTabs(SessionManager& sessions);

    /// The caller inserts it into a layout, which then owns it.
    [[nodiscard]] QTabWidget* getWidget() const { return tabs_; }
    /// Null while no map is open.
    [[nodiscard]] Canvas* getCurrent() const { return getCanvas(sessions_.getCurrent()); }
    [[nodiscard]] Canvas* getCanvas(const MapSession* session) const {
        return canvases_.value(session);
    }
    /// In tab order.
    [[nodiscard]] std::vector<MapSession*> getSessions() const;

    /// All canvases share these options.
    [[nodiscard]] const ViewOptions& getViewOptions() const { return viewOptions_; }
    void setViewOptions(ViewOptions options);

signals:
    void closeRequested(hedgerow::MapSession* session);
    void viewOptionsChanged();

    // These concern the current canvas, and are also emitted when another becomes current.
    void statusChanged();
    void viewChanged();

private:
    [[nodiscard]] MapSession* getSessionAt(int tabIndex) const;
    void addCanvas(MapSession* session);
    void removeCanvas(const MapSession* session);
    void showCurrentCanvas();

    SessionManager& sessions_;
    QTabWidget* tabs_;
    QHash<const MapSession*, Canvas*> canvases_;
    ViewOptions viewOptions_;
};

} // namespace hedgerow
