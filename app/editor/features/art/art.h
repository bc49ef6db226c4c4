#pragma once

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/form.h"
#include "app/editor/framework/panel_registry.h"
#include "app/editor/framework/status_reporter.h"

// Tilesets, art layers and images.

namespace hedgerow {

struct ArtServices {
    QWidget* window;
    SessionManager& sessions;
    ToolManager& tools;
    CommandRegistry& commands;
    StatusReporter& status;
};

struct ArtActions {
    QAction* addTileset = nullptr;
    QList<QAction*> addLayer;
    QAction* relinkImages = nullptr;
};

ArtActions addArtCommands(const ArtServices& services);
void addLayersPanel(SessionManager& sessions, PanelRegistry& panels, const ArtActions& actions);
/// The Tiles page of the palette.
[[nodiscard]] QWidget* createTilePage(const ArtServices& services, const ArtActions& actions);
/// The inspector page of the current layer or tiles.
void addArtPage(Form& form, Document& document);

} // namespace hedgerow
