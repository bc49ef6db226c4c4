#pragma once

#include "core/formats/occupancy/occupancy.h"

#include <QStringList>

namespace hedgerow {

struct OccupancyOptions {
    std::optional<OccupancyLabels> labels;  ///< With none, they are detected.
    GridLayout layout = GridLayout::Square; ///< Of a new map.
};

struct OccupancyImport {
    Level level;
    Patch patch; ///< From the target to `level`. Empty for a new map.
    int unitCount = 0;
    QStringList labelGuesses; ///< A message for each edge that may have been misread.
    QStringList removedUnits; ///< A message for each, with all its fields.
};

/// Makes the units of `target` match `matrix`, or with a null `target` creates a map. Throws
/// UserError.
[[nodiscard]] OccupancyImport importOccupancy(const Occupancy& matrix, const CompiledLevel* target,
                                              const OccupancyOptions& options);

} // namespace hedgerow
