#include "app/editor/canvas/tool.h"

#include "app/editor/canvas/tool_manager.h"
#include "app/editor/framework/status_reporter.h"
#include "app/render/symbols.h"
#include "core/operations/arranging/clip.h"
#include "core/operations/selection/cell_shapes.h"

namespace hedgerow {

bool Tool::isActive() const {
    return services_.tools.getActiveTool() == this && services_.sessions.getCurrent();
}

Canvas& Tool::getCanvas() const {
    return *services_.canvases.getCurrent();
}

MapSession& Tool::getSession() const {
    return *services_.sessions.getCurrent();
}

void Tool::showStatusMessage(const QString& message) const {
    services_.status.showStatusMessage(message);
}

void Tool::refreshOptions() const {
    services_.tools.refreshToolOptions();
}

ObjectSet Tool::findObjectAt(const PointerEvent& pointer) const {
    const BoardGeometry board = getGeometry();
    const double token =
        getTokenSize(board.getUnitSize() / pointer.unitsPerPixel) * pointer.unitsPerPixel;
    return pickObject(getCompiledLevel(), pointer.position,
                      {.unit = token * 0.55,
                       .point = 8 * pointer.unitsPerPixel,
                       .fence = std::min(8 * pointer.unitsPerPixel, board.cellSize() * 0.3)});
}

CellSet Tool::clipToSelection(const CellSet& cells) const {
    const CellSet& selected = getSession().getSelection().cells;
    return selected.empty() ? cells : cells & selected;
}

void Tool::warnIfUnselected(const PointerEvent& pointer) const {
    if (pointer.cell != Cell::Outside &&
        clipToSelection(CellSet::fromCells({pointer.cell})).empty()) {
        showStatusMessage(EditorTr::tr("Painting stays within the selection. Esc clears it."));
    }
}

Vec Tool::snapToCell(const PointerEvent& pointer) const {
    if (!getLevel().grid()) {
        return pointer.position;
    }
    return GridGeometry(*getLevel().grid()).findNearestCentre(pointer.position);
}

void Tool::onRightClick(const PointerEvent& pressed, const PointerEvent& pointer) {
    const CellSet cells =
        pointer.exceedsDragThreshold(pressed)
            ? getCellsInRectangle(getCompiledLevel(), {pressed.position, pointer.position})
            : CellSet();
    if (cells.size() > 1) {
        services_.tools.requestStamp(makeClip(getCompiledLevel(), cells), StampMode::Repeated);
    } else {
        onPick(pressed, pointer);
    }
}

void Tool::onPick(const PointerEvent&, const PointerEvent& pointer) {
    ToolChoices picked = getChoices();
    const ObjectSet hit = findObjectAt(pointer);
    const ArtLayer* layer = getLevel().art.find(picked.layer);
    if (info_.paintTarget == PaintTarget::Terrain && layer) {
        if (layer->kind == LayerKind::Tiles &&
            layer->tiles[indexOf(pointer.cell)] != TileRef::None) {
            picked.tiles = {.tiles = {layer->tiles[indexOf(pointer.cell)]}};
        }
    } else if (info_.paintTarget == PaintTarget::Terrain && pointer.cell != Cell::Outside) {
        picked.terrains = {getLevel().terrain[indexOf(pointer.cell)]};
    } else if (!hit.get<UnitKey>().empty()) {
        picked.team = getLevel().units[*hit.get<UnitKey>().begin()].team;
        picked.unitType = getLevel().units[*hit.get<UnitKey>().begin()].type;
    } else if (!hit.get<Edge>().empty()) {
        picked.fenceType = getLevel().fences.find(*hit.get<Edge>().begin())->type;
    }
    getSession().setChoices(picked);
}

} // namespace hedgerow
