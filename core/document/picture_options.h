#pragma once

#include "core/geometry/plane.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace hedgerow {

class Drawing;

inline constexpr int maxPictureSize = 16384;

struct PictureOptions {
    int size = 1024;              ///< Pixels along the longer side.
    QStringList overlays;         ///< By name.
    UnitKey unit = UnitKey::None; ///< Drawn as if selected. With none, `range` shows every unit's.
    bool labelled = true;
    bool isometric = false;               ///< Applies to square boards only.
    std::optional<Extent> area;           ///< With none, the whole map.
    std::shared_ptr<const Drawing> marks; ///< Painted above the map.
    Cell goal = Cell::Outside;            ///< For the overlay of dead ends.
};

} // namespace hedgerow
