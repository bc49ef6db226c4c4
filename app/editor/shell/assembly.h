#pragma once

#include "app/editor/features/art/art.h"
#include "app/editor/features/editing/editing.h"
#include "app/editor/features/files/files.h"
#include "app/editor/features/import/import.h"
#include "app/editor/features/review/review.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/editor/features/view/view.h"

#include <QMainWindow>

namespace hedgerow {

/// Owns the editor's services, and passes each feature those that it uses. This is the only code
/// that knows more than one feature.
struct Assembly {
    explicit Assembly(QMainWindow& mainWindow);
    Q_DISABLE_COPY_MOVE(Assembly)

    QMainWindow& window;
    SessionManager sessions;
    StatusReporter status;
    CommandRegistry commands{window, sessions};
    PanelRegistry panels{window, commands};
    CanvasTabs canvases{sessions};
    ToolManager tools{sessions, canvases, commands};

    // Features keep references to these.
    FileServices files;
    ImportServices import;
    EditingServices editing{&window, sessions, canvases, tools, commands, status};
    ArtServices art{&window, sessions, tools, commands, status};
    ReviewServices review{&window, sessions, canvases, commands, status};

    // Widgets and actions that the main window lays out.
    QList<QAction*> startPageActions;
    QWidget* symmetrySelector = nullptr;

    CompareFunction compareWithFile;

private:
    /// Commands that one feature adds and another triggers.
    struct SharedActions {
        QAction* importPlaces = nullptr;
        QAction* scatterPoints = nullptr;
        QAction* pointTool = nullptr;
        QAction* showProblems = nullptr;
        QList<QAction*> reorient;
        ArtActions art;
        OverlayToggles overlays;
        ReplayStarter startReplay;
    };

    void addCommands();
    void addPanels();
    void addTools();

    SharedActions shared_;
};

} // namespace hedgerow
