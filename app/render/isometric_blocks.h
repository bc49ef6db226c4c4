#pragma once

#include "app/render/drawing.h"

#include <functional>

// Cells as blocks of the isometric view. Frame::projection must be set.

namespace hedgerow {

struct Block {
    Cell cell;
    Coord at;
    int height;
    QPolygonF top; ///< The back, right, front and left corners.
};

/// Visits the blocks in the frame from back to front.
void forEachBlock(const Frame& frame, GridShape shape,
                  const std::function<void(const Block&)>& visit);

/// Fills the top face of each block with `colourOf(cell)`, except where a higher block occludes it.
void fillBlocks(QPainter& painter, const Frame& frame, GridShape shape,
                const std::function<QRgb(Cell)>& colourOf);

/// Paints the two visible side faces down to the adjacent cells, with a band for each height level.
void paintBlockSides(QPainter& painter, const Frame& frame, const Block& block,
                     const QColor& colour);

} // namespace hedgerow
