#pragma once

#include "app/render/drawing.h"
#include "core/operations/arranging/symmetry.h"
#include "core/operations/objects.h"

// Highlights for selections and tool previews.

namespace hedgerow {

inline const QColor selectionColour(0x16, 0x6f, 0xff, 60);
inline const QColor removalColour(0xe0, 0x2f, 0x2f, 70);

/// Fills `cells` with `fill` and outlines them.
void highlightCells(QPainter& painter, const Frame& frame, const CompiledLevel& compiled,
                    const CellSet& cells, const QColor& fill);
void highlightObjects(QPainter& painter, const Frame& frame, const CompiledLevel& compiled,
                      const ObjectSet& objects, const QColor& colour);
/// Paints the mirror axes of `symmetry`, or its centre of rotation.
void paintSymmetryAxes(QPainter& painter, const Frame& frame, Extent board, Symmetry symmetry);
void highlightRectangle(QPainter& painter, const Frame& frame, Segment diagonal);

} // namespace hedgerow
