#include "app/editor/features/editing/clips.h"
#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/background.h"
#include "core/operations/fences.h"
#include "core/operations/selection/cell_shapes.h"

#include <QMenu>

namespace hedgerow {

namespace {

void selectAll(const EditingServices& services) {
    constexpr double limit = maxCoordinate / 1000.0;
    MapSession& session = *services.sessions.getCurrent();
    Document& document = session.getDocument();
    if (services.tools.getActiveTool()->selectsCells()) {
        session.setSelection({.cells = getAllCells(document.getCompiled())});
    } else {
        session.setSelection(
            {.objects = findObjectsIn(document.getCompiled(), {{-limit, -limit}, {limit, limit}})});
    }
}

/// Reorients the active tool's content, or else the selection.
void reorient(const EditingServices& services, Reorientation reorientation, const QString& text) {
    MapSession& session = *services.sessions.getCurrent();
    Document& document = session.getDocument();
    if (services.tools.getActiveTool()->onReorient(reorientation) || document.isInGesture() ||
        !hasSelection(session)) {
        services.canvases.getCurrent()->viewport()->update();
        return;
    }
    const Clip clip = getSelectedClip(session);
    const auto move = [clip, orientation = toTransform(reorientation, document.getLevel())](
                          const CompiledLevel& compiled) {
        const Vec centre = clip.getCentre();
        PlacementResult moved = moveClip(
            clip, clip.getPlacementTransform(orientation, compiled.level(), {centre, centre}));
        const bool fits =
            moved && moved->droppedCount == 0 && moved->cells.size() >= clip.cells.size();
        return fits ? *std::move(moved) : Placement();
    };
    const std::optional<Placement> moved = placeWithProgress(services.window, document, text, move);
    if (!moved) {
        return;
    }
    if (moved->cells.empty() && moved->objects.empty()) {
        services.status.showStatusMessage(EditorTr::tr("There is no room for that here."));
        return;
    }
    session.setSelection(
        {.cells = moved->cells, .objects = clip.cells.empty() ? moved->objects : ObjectSet()});
}

QList<QAction*> addReorientCommands(const EditingServices& services) {
    const auto add = [&services](const QString& name, const QString& text, const QKeySequence& key,
                                 Reorientation reorientation) {
        return services.commands.addCommand(
            {.id = name,
             .text = text,
             .menu = Menu::Edit,
             .shortcuts = {key},
             .keepsGesture = true},
            [&services, reorientation, text] { reorient(services, reorientation, text); });
    };
    const QList actions{
        add("flip-across", EditorTr::tr("Flip Left to Right"), Qt::Key_X,
            Reorientation::FlipHorizontal),
        add("flip-down", EditorTr::tr("Flip Top to Bottom"), Qt::Key_Y,
            Reorientation::FlipVertical),
        add("turn", EditorTr::tr("Turn Clockwise"), Qt::Key_Z, Reorientation::RotateClockwise)};
    add("turn-back", EditorTr::tr("Turn Anticlockwise"), QKeySequence("Shift+Z"),
        Reorientation::RotateAnticlockwise);
    return actions;
}

} // namespace

QList<QAction*> addSelectionCommands(const EditingServices& services) {
    QMenu* menu = services.commands.getMenu(Menu::Edit);

    menu->addSeparator();
    services.commands.addCommand({.id = "select-all",
                                  .text = EditorTr::tr("Select &All"),
                                  .menu = Menu::Edit,
                                  .shortcuts = {QKeySequence::SelectAll},
                                  .modifiesMap = false},
                                 [&services] { selectAll(services); });
    services.commands.addCommand({.id = "select-none",
                                  .text = EditorTr::tr("Select &None"),
                                  .menu = Menu::Edit,
                                  .shortcuts = {QKeySequence("Ctrl+Shift+A")},
                                  .modifiesMap = false},
                                 [&services] { services.sessions.getCurrent()->setSelection({}); });
    menu->addSeparator();
    const QList<QAction*> reorientActions = addReorientCommands(services);
    services.commands.addCommand(
        {"fence-selection",
         EditorTr::tr("Fence the &Selection"),
         Menu::Edit,
         {QKeySequence("Shift+G")},
         [](const MapSession& session) { return !session.getSelection().cells.empty(); }},
        [&services] {
            MapSession& session = *services.sessions.getCurrent();
            Document& document = session.getDocument();
            const auto createPatch =
                [cells = session.getSelection().cells,
                 type = session.getChoices().fenceType](const CompiledLevel& compiled) {
                    return placeFences(compiled, getBoundaryEdges(compiled.board(), cells), type);
                };
            editWithProgress(services.window, document, EditorTr::tr("Fence"), createPatch,
                             document.getSymmetry());
        });
    return reorientActions;
}

} // namespace hedgerow
