#pragma once

#include "core/analysis/why_not/map_location.h"
#include "core/formats/hedge/map_part.h"
#include "core/model/compile/board_geometry.h"

#include <unordered_map>

namespace hedgerow {

/// Finds where the parts of a map file lie on a level, which must outlive it. Accepts any JSON.
class PartLocator {
public:
    explicit PartLocator(const CompiledLevel& compiled)
        : compiled_(compiled), geometry_(compiled) {}

    /// Adds to `location` the cells and edges of two versions of a part that the level has.
    void addPart(MapLocation& location, const PartId& id, const JsonValue& first,
                 const JsonValue& second);
    /// Converts cells of planeGrid to those of the level.
    [[nodiscard]] CellSet toBoardCells(const CellSet& cells) const;

private:
    /// Also finds the cells just outside a grid. Returns Outside for any other value.
    Cell findCell(const JsonValue& value);
    CellSet findCells(const JsonValue& list);

    const CompiledLevel& compiled_;
    BoardGeometry geometry_;
    std::unordered_map<std::string_view, PointKey> pointById_;
};

} // namespace hedgerow
