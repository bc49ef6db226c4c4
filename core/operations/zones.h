#pragma once

#include "core/operations/objects.h"

namespace hedgerow {

enum class ZonePaint : std::uint8_t { Add, Remove };

/// Adds `cells` to the zone `key`, or removes them from it.
[[nodiscard]] inline PatchResult paintZone(const Level& level, ZoneKey key, const CellSet& cells,
                                           ZonePaint paint) {
    return editObjects<ZoneKey>(level, {key}, [&](Zone& zone) {
        zone.cells = paint == ZonePaint::Add ? zone.cells | cells : zone.cells - cells;
    });
}

} // namespace hedgerow
