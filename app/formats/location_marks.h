#pragma once

#include "app/render/picture.h"
#include "core/merge/diff.h"

#include <QColor>

namespace hedgerow {

struct LocationMark {
    MapLocation location;
    QColor colour;
};

/// For the selected location.
inline const QColor focusColour(0xd0, 0x10, 0xa0);
[[nodiscard]] QColor getChangeColour(ChangeKind kind);
[[nodiscard]] std::vector<LocationMark> makeDiffMarks(const MapDiff& diff);

/// To be painted above the map.
[[nodiscard]] std::shared_ptr<const Drawing> drawMarks(const CompiledLevel& compiled,
                                                       std::vector<LocationMark> marks);

/// The middle of a cell, or the point of a Voronoi cell that has no area.
[[nodiscard]] Vec getCellPosition(const CompiledLevel& compiled, Cell cell);
/// The location and a few cells around it; the whole map for an empty location.
[[nodiscard]] Extent getSurroundingExtent(const CompiledLevel& compiled,
                                          const MapLocation& location);

} // namespace hedgerow
