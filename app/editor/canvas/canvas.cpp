#include "app/editor/canvas/canvas.h"

#include "app/editor/canvas/dirty_areas.h"
#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/layer_item.h"
#include "app/render/art/art_painter.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"

// Rendering and view state. Input handling is in canvas_input.cpp.

namespace hedgerow {

Canvas::Canvas(MapSession& session) : session_(session) {
    setAccessibleName(EditorTr::tr("Map"));
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    for (const Layer& layer : getAllLayers()) {
        items_.push_back(new LayerItem(*this, layer));
        scene()->addItem(items_.back());
    }
    connect(&session, &MapSession::levelChanged, this, &Canvas::onLevelChanged);
    connect(&session, &MapSession::gameStateChanged, this, [this] { onLevelChanged(nullptr); });
    connect(&session, &MapSession::canvasFocusRequested, this, [this] { setFocus(); });
    connect(&session, &MapSession::selectionChanged, this, &Canvas::onFocusChanged);
    onLevelChanged(nullptr);
}

Canvas::~Canvas() {
    scene()->clear();
}

const CompiledLevel& Canvas::getDisplayedLevel() const {
    return previewLevel_ ? *previewLevel_ : session_.getLevelInState();
}

void Canvas::setPreviewLevel(std::optional<CompiledLevel> level, const Patch* dirtied) {
    if (level || previewLevel_) {
        previewLevel_ = std::move(level);
        onLevelChanged(dirtied);
    }
}

bool Canvas::isLayerVisible(const LayerItem& item) const {
    return !item.getLayer().overlay || options_.overlays.contains(item.getLayer().overlay);
}

void Canvas::setOptions(ViewOptions options) {
    const ViewOptions previous = std::exchange(options_, std::move(options));
    updateAppearance();
    for (LayerItem* item : items_) {
        if (!isLayerVisible(*item)) {
            item->reset();
        } else if (item->getLayer().overlay &&
                   !previous.overlays.contains(item->getLayer().overlay)) {
            item->refresh(std::nullopt);
        }
    }
}

void Canvas::onLevelChanged(const Patch* dirtied) {
    const CompiledLevel& compiled = getDisplayedLevel();
    const BoardGeometry geometry(compiled);
    const BoardShape shape = compiled.level().settings.board;
    const bool resized = std::exchange(shape_, shape) != shape;
    const auto previousCells = std::exchange(cells_, compiled.cells());
    updateAppearance();
    setMapExtent(geometry.extent(), geometry.cellSize());
    if (pointer_) {
        pointer_->cell = findCellAt(pointer_->position);
    }
    updateFocus();
    const bool rescaled = std::exchange(cellSize_, geometry.cellSize()) != geometry.cellSize();
    auto dirty = dirtied && !rescaled ? findDirtyAreas(compiled, *dirtied, previousCells.get())
                                      : std::nullopt;
    const auto previousArrivals = std::exchange(arrivals_, compiled.board().arrivals());
    if (dirty) {
        addArrivalAreas(compiled, previousArrivals, *dirty);
    }
    for (LayerItem* item : items_) {
        if (resized) {
            item->reset();
        }
        if (isLayerVisible(*item)) {
            item->refresh(dirty);
        }
    }
    viewport()->update();
    emit statusChanged();
}

void Canvas::updateAppearance() {
    const Level& level = getDisplayedLevel().level();
    Frame style = getFrame();
    const bool isometric = (options_.isometric || level.art.grid.isometric) && level.isSquare();
    const bool turns = isometric != style.projection.has_value();
    if (!isometric) {
        style.projection.reset();
    } else if (!style.projection || !style.projection->matchesLevel(level)) {
        style.projection.emplace(level);
    }
    style.showsGrid = options_.showsGrid;
    style.showsReferences = true;
    style.fadesArt = hasVisibleTiles(level) && session_.getChoices().layer == LayerKey::None &&
                     tool_ && tool_->getInfo().paintTarget == PaintTarget::Terrain;
    setAppearance(style);
    if (turns) {
        fit();
    }
}

void Canvas::updateFocus() {
    const std::set<UnitKey>& selected = session_.getSelection().objects.get<UnitKey>();
    focus_ = {.team = session_.getChoices().team, .goal = session_.getChoices().goal};
    if (selected.size() == 1) {
        focus_.unit = *selected.begin();
        focus_.team = session_.getLevel().units[focus_.unit].team;
        if (pointer_ && tool_ && tool_->allowsCursorOverlays() && drag_ == Drag::None) {
            focus_.cursor = pointer_->cell;
        }
    } else if (pointer_) {
        focus_.unit = getDisplayedLevel().board().unitAt(pointer_->cell);
    }
}

void Canvas::onFocusChanged() {
    updateAppearance();
    const Focus previous = focus_;
    updateFocus();
    for (LayerItem* item : items_) {
        const Layer& layer = item->getLayer();
        if (isLayerVisible(*item) &&
            ((layer.dependsOnUnit && previous.unit != focus_.unit) ||
             (layer.dependsOnTeam && previous.team != focus_.team) ||
             (layer.dependsOnGoal && previous.goal != focus_.goal) ||
             (layer.dependsOnCursor && previous.cursor != focus_.cursor))) {
            item->restart();
        }
    }
    viewport()->update();
}

std::vector<std::shared_ptr<const Drawing>> Canvas::getDrawings() const {
    std::vector<std::shared_ptr<const Drawing>> result;
    for (const LayerItem* item : items_) {
        if (item->getDrawing()) {
            result.push_back(item->getDrawing());
        }
    }
    return result;
}

bool Canvas::isBusy() const {
    return std::ranges::any_of(items_, &LayerItem::isBusy);
}

void Canvas::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, palette().color(QPalette::Mid));
}

void Canvas::drawForeground(QPainter* painter, const QRectF&) {
    Frame view = getFrame();
    view.cursor = pointer_ ? pointer_->cell : Cell::Outside;
    painter->setRenderHint(QPainter::Antialiasing);
    if (!previewLevel_) {
        highlightCells(*painter, view, getDisplayedLevel(), session_.getSelection().cells,
                       selectionColour);
        highlightObjects(*painter, view, getDisplayedLevel(), session_.getSelection().objects,
                         selectionColour);
    }
    paintSymmetryAxes(*painter, view, BoardGeometry(getDisplayedLevel()).extent(),
                      session_.getDocument().getSymmetry());
    // Labels are painted above an editing tool's preview, and below a query tool's result.
    const bool labelsAboveTool = tool_ && tool_->modifiesMap();
    if (!labelsAboveTool) {
        paintAnnotations(*painter, view, getDrawings());
    }
    if (tool_) {
        tool_->paint(*painter, view);
        if (pointer_ && drag_ != Drag::Pan && !spaceHeld_) {
            tool_->paintPreview(*painter, view, *pointer_);
        }
    }
    if (labelsAboveTool) {
        paintAnnotations(*painter, view, getDrawings());
    }
    if (drag_ == Drag::Pick && pointer_) {
        highlightRectangle(*painter, view, {pressed_.position, pointer_->position});
    }
}

} // namespace hedgerow
