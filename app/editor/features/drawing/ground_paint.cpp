#include "app/editor/features/drawing/ground_paint.h"

#include "app/editor/canvas/highlights.h"
#include "app/editor/framework/status_reporter.h"
#include "app/render/art/art_painter.h"
#include "app/render/styles.h"
#include "core/operations/ground.h"

namespace hedgerow {

bool paintsTiles(const MapSession& session) {
    return session.getChoices().layer != LayerKey::None;
}

const ArtLayer* getWritableTileLayer(const MapSession& session) {
    const ArtLayer* layer = session.getLevel().art.find(session.getChoices().layer);
    return layer && layer->kind == LayerKind::Tiles && layer->visible && !layer->locked ? layer
                                                                                        : nullptr;
}

void warnIfLayerUnwritable(const MapSession& session, StatusReporter& status) {
    if (paintsTiles(session) && !getWritableTileLayer(session)) {
        status.showStatusMessage(
            EditorTr::tr("The current layer is locked, hidden or not a tile layer."));
    } else if (paintsTiles(session) && session.getLevel().art.tilesets.empty()) {
        status.showStatusMessage(EditorTr::tr("Add a tileset to paint tiles."));
    }
}

GroundPainter createGroundPainter(const MapSession& session, Coord origin) {
    const auto seed = static_cast<std::uint64_t>(session.getDocument().getHistory().index()) << 32U;
    return [origin, seed, choices = session.getChoices(),
            isWritable = getWritableTileLayer(session) != nullptr](const Level& level,
                                                                   const CellSet& cells) {
        if (choices.layer == LayerKey::None) {
            return paintTerrainMix(level, cells, choices.terrains, seed);
        }
        return isWritable ? paintTiles(level, choices.layer, cells, choices.tiles, origin, seed)
                          : Patch();
    };
}

PatchResult createPaintPatch(const MapSession& session, const CellSet& cells, Coord origin) {
    return createGroundPainter(session, origin)(session.getLevel(), cells);
}

Coord getBlockOrigin(const MapSession& session, Vec position) {
    const GridShape* grid = session.getLevel().grid();
    return grid ? session.getChoices().tiles.getOriginAt(GridGeometry(*grid).findCoord(position))
                : Coord();
}

void paintChoicePreview(QPainter& painter, const Frame& frame, const MapSession& session,
                        const CellSet& cells, Coord origin) {
    constexpr std::size_t maxPreviewTiles = 20'000;
    if (getWritableTileLayer(session) && !session.getDocument().isInGesture() &&
        cells.size() <= maxPreviewTiles) {
        paintTilePreview(painter, frame, session.getLevel(),
                         createPaintPatch(session, cells, origin).value_or(Patch()));
    }
    highlightCells(painter, frame, session.getDocument().getCompiled(), cells,
                   getPaintColour(session));
}

QColor getPaintColour(const MapSession& session) {
    if (paintsTiles(session)) {
        return getWritableTileLayer(session) ? withAlpha(selectionColour, 15) : removalColour;
    }
    return withAlpha(
        getStyle(session.getLevel().tables.terrains[session.getChoices().terrains[0]]).colour, 150);
}

bool reorientTiles(MapSession& session, Reorientation reorientation) {
    if (!getWritableTileLayer(session)) {
        return false;
    }
    const bool onHexes = session.getLevel().grid()->isHex();
    const int stepsPerRevolution = onHexes ? 6 : 4;
    TileTransform move = TileTransform::TurnClockwise;
    if (reorientation == Reorientation::FlipHorizontal ||
        reorientation == Reorientation::FlipVertical) {
        move = reorientation == Reorientation::FlipHorizontal ? TileTransform::MirrorX
                                                              : TileTransform::MirrorY;
    }
    ToolChoices choices = session.getChoices();
    for (int times = reorientation == Reorientation::RotateAnticlockwise ? stepsPerRevolution - 1
                                                                         : 1;
         times > 0; --times) {
        choices.tiles = choices.tiles.transform(move, onHexes);
    }
    session.setChoices(choices);
    return true;
}

} // namespace hedgerow
