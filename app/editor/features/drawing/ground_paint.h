#pragma once

#include "app/editor/canvas/tool.h"

// Shared by the brush, fill and shape tools, which paint tiles if a layer is current and terrain
// otherwise.

namespace hedgerow {

[[nodiscard]] bool paintsTiles(const MapSession& session);
/// The current layer if it is a visible, unlocked tile layer; otherwise null.
[[nodiscard]] const ArtLayer* getWritableTileLayer(const MapSession& session);
/// Shows a status message if the current layer cannot be painted.
void warnIfLayerUnwritable(const MapSession& session, StatusReporter& status);

/// Paints `cells` with the chosen terrains or tiles. A random mix has a new seed for each undo
/// step, and a block of tiles repeats from `origin`.
[[nodiscard]] PatchResult createPaintPatch(const MapSession& session, const CellSet& cells,
                                           Coord origin);
using GroundPainter = std::function<PatchResult(const Level&, const CellSet&)>;
/// Returns createPaintPatch() with a copy of the current choices, for use in a job.
[[nodiscard]] GroundPainter createGroundPainter(const MapSession& session, Coord origin);
/// The origin of the chosen block when it is centred on `position`.
[[nodiscard]] Coord getBlockOrigin(const MapSession& session, Vec position);
/// Paints the effect of createPaintPatch().
void paintChoicePreview(QPainter& painter, const Frame& frame, const MapSession& session,
                        const CellSet& cells, Coord origin);
[[nodiscard]] QColor getPaintColour(const MapSession& session);

/// Flips or rotates the chosen tiles. Returns false if no tile layer is writable.
bool reorientTiles(MapSession& session, Reorientation reorientation);

} // namespace hedgerow
