#pragma once

#include "app/render/drawing.h"

namespace hedgerow {

class Canvas;

/// In z-order, the lowest first.
enum class MarkLayer : std::uint8_t { Deaths, Changes, Focus };

/// Displays `drawing` above all layers, replacing the previous one in `slot`. Null clears the slot.
void setMarks(Canvas& canvas, MarkLayer slot, std::shared_ptr<const Drawing> drawing);

} // namespace hedgerow
