#pragma once

#include "core/model/compile/compiled_level.h"
#include "core/operations/selection/object_set.h"

#include <QString>

namespace hedgerow {

/// An object that is stored in the map but is not on the board.
struct MapWarning {
    QString message;
    Cell cell;
    bool isCoincidence = false; ///< Whether two non-ghost points coincide.
    ObjectSet inactiveObjects;  ///< The fence or link that has no effect.
};

/// Points with no cell, units and links on them, and fences between cells that do not touch.
[[nodiscard]] std::vector<MapWarning> findWarnings(const CompiledLevel& compiled);

} // namespace hedgerow
