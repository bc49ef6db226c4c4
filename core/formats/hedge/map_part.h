#pragma once

#include "core/formats/common/json_value.h"
#include "core/model/cell_set.h"
#include "core/runtime/grid_shape.h"

// How diffs and stored conflicts address the parts of a map file.

namespace hedgerow {

/// The JSON of a part that a version does not have.
inline const std::string absentPart = "null";

struct PartId {
    std::string section;          ///< A list of the map file, or `map` for its other members.
    std::string key = absentPart; ///< JSON.

    /// Whether it is terrain, heights, or the tiles of the layer that has this key.
    [[nodiscard]] bool isPlane() const {
        return section == "terrain" || section == "heights" || section == "tiles";
    }
    friend auto operator<=>(const PartId&, const PartId&) = default;
};

/// Planes number their cells as this grid does, so that a resize does not change the numbers.
inline constexpr GridShape planeGrid{maxBoardSide, maxBoardSide};

/// Returns the cells of planeGrid in a list of `[x, y, count]`. Throws UserError unless the runs
/// are on that grid and in order.
[[nodiscard]] CellSet parseCellRuns(const JsonValue& runs);
[[nodiscard]] JsonValue makeCellRun(Cell first, std::uint32_t count);

/// Returns the keys of `first`, then those that only `second` has.
[[nodiscard]] std::vector<std::string> getKeyUnion(const JsonValue& first, const JsonValue& second);

} // namespace hedgerow
