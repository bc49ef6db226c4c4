#include "app/editor/shell/assembly.h"

#include "app/editor/features/areas/areas.h"
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/features/inspector/inspector.h"
#include "app/editor/features/preferences/preferences.h"
#include "app/editor/features/provinces/provinces.h"
#include "app/editor/shell/toolbox.h"
#include "app/formats/formats.h"
#include "app/render/layers.h"

#include <QMainWindow>

namespace hedgerow {

Assembly::Assembly(QMainWindow& mainWindow)
    : window(mainWindow),
      files{
          .window = &window,
          .sessions = sessions,
          .canvases = canvases,
          .commands = commands,
          .status = status,
          .openWithMapping = [this](const QString& path) { return openWithMapping(import, path); },
          .onVoronoiMapCreated = [this] { shared_.pointTool->trigger(); },
          .onMergeConflicts = [this] { shared_.showProblems->trigger(); }},
      import{.window = &window,
             .sessions = sessions,
             .commands = commands,
             .status = status,
             .openFile = [this](const QString& path) { openFile(files, path); }} {
    registerPaintingFormats();
    addCommands();
    addPanels();
    addCommandSearch(&window, commands);
    addAboutCommand(&window, commands);
    addTools();
    symmetrySelector = createSymmetrySelector(editing);
    startDiskWatcher(files);
    startLinkedFileWatcher(files);
}

/// The call order is the order of the menus and the main toolbar.
void Assembly::addCommands() {
    startPageActions = addFileCommands(files);
    const ImportActions importActions = addImportCommands(import);
    shared_.importPlaces = importActions.importPlaces;
    startPageActions << importActions.importPlaces;
    addOccupancyImportCommand(import);
    addExportCommands(files);
    addReadOnlyToggle(review);
    compareWithFile = addChangesPanel(review, panels);
    addCloseCommands(files);

    addHistoryCommands(editing);
    const QAction* cancel = addCancelCommand(editing);
    addClipboardCommands(editing, importActions.pastePlaces);
    shared_.reorient = addSelectionCommands(editing);
    addPreferencesCommand(&window, commands);
    addShortcutsCommand(&window, commands);
    addReportCommands(review, cancel);

    addViewCommands(canvases, commands);
    shared_.overlays = addOverlayToggles(canvases, commands);

    addResizeCommands(editing);
    shared_.scatterPoints = addProvinceCommands(canvases, commands, status);
    shared_.art = addArtCommands(art);
}

/// The call order is the order of the tabs and the Window menu.
void Assembly::addPanels() {
    addStatusBar(*window.statusBar(), sessions, canvases, tools, status);
    addPalette(sessions, tools, status, panels, createTilePage(art, shared_.art));
    addMinimap(sessions, canvases, panels);
    addHistoryPanel(sessions, panels);
    addInspector(sessions, panels,
                 {addUnitPage, addPointPage, addFencePage, addLinkPage, addSwitchPage, addZonePage,
                  createPenPage(sessions), addEntryPage, addArtPage, addCellPage});
    addLayersPanel(sessions, panels, shared_.art);
    addBattlePanel(sessions, canvases, panels, shared_.startReplay);
    addObjectList(sessions, canvases, panels);
    shared_.showProblems = addProblemsPanel(review, panels, *window.statusBar());
    addBalancePanel(sessions, panels, shared_.overlays.at(createTerritoryOverlay().name));
    addMovementCostPanel(sessions, status, panels);
}

void Assembly::addTools() {
    const ToolServices services{sessions, canvases, tools, status};
    auto* toolbox = new Toolbox(commands.getMenu(Menu::Tools));
    window.addToolBar(Qt::LeftToolBarArea, toolbox);
    toolbox->addGroup({
        tools.addTool(createBrushTool(services)),
        tools.addTool(createFillTool(services)),
        tools.addTool(createShapeTool(services)),
        tools.addTool(createHeightTool(services)),
        tools.addTool(createEraserTool(services)),
        tools.addTool(createStampTool(services, shared_.reorient)),
    });
    toolbox->addGroup({
        tools.addTool(createUnitTool(services)),
        tools.addTool(createFenceTool(services)),
        shared_.pointTool = tools.addTool(createPointTool(services, shared_.scatterPoints)),
        tools.addTool(createZoneTool(services, shared_.overlays.at(createZoneOverlay().name))),
        tools.addTool(createPenTool(services)),
        tools.addTool(createLinkTool(services)),
        tools.addTool(createSwitchTool(services)),
        tools.addTool(createOwnerTool(services)),
        tools.addTool(createOutlineTool(services, shared_.importPlaces)),
    });
    toolbox->addGroup({
        tools.addTool(createSelectTool(services)),
        tools.addTool(createRectangleTool(services)),
        tools.addTool(createWandTool(services)),
    });
    toolbox->addGroup({
        tools.addTool(createMeasureTool(services)),
        tools.addTool(createBlastTool(services)),
        tools.addTool(createSkirmishTool(services, shared_.startReplay)),
        tools.addTool(createGoalTool(services, shared_.overlays.at(createDeadEndOverlay().name))),
        tools.addTool(createGravityTool(services)),
    });
}

} // namespace hedgerow
