#pragma once

#include "app/render/styles.h"
#include "core/model/areas.h"

namespace hedgerow {

[[nodiscard]] inline QColor getColour(const Zone& zone, ZoneKey key) {
    return zone.colour ? QColor(static_cast<QRgb>(*zone.colour))
                       : getDistinctColour(indexOf(key), 0.75F, 0.45F);
}

/// For leaks, and for the names of pens that are not enclosed.
inline const QColor leakColour(0xd8, 0x1b, 0x3c);

} // namespace hedgerow
