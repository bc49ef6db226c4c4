#pragma once

#include "core/model/compile/compiled_level.h"

#include <QByteArray>
#include <QString>

// A board's units as a plain matrix of numbers: 0 is empty, and each other number a team. A team
// whose id is a whole number has that number; the others count up from 1 in their order.
// A Voronoi board has a number for each cell, in the order of its points.

namespace hedgerow {

struct Occupancy {
    QString source;
    int width = 0;
    int height = 0;
    std::vector<std::pair<Coord, int>> occupied; ///< In reading order.
};

/// Which edges of a matrix number its columns and rows, and so are not cells.
struct OccupancyLabels {
    bool hasHeaderRow = false;
    bool hasIndexColumn = false;

    friend bool operator==(OccupancyLabels, OccupancyLabels) = default;
};

/// Returns the edges of `matrix` that count up from 0 or from 1.
[[nodiscard]] OccupancyLabels findCountingEdges(const Occupancy& matrix);
[[nodiscard]] Occupancy removeLabels(Occupancy matrix, OccupancyLabels labels);

/// Removes labels only where a blank corner marks them. Throws UserError, naming `source`, the line
/// and the column.
[[nodiscard]] Occupancy readOccupancy(const QByteArray& bytes, const QString& source,
                                      const QString& encoding = "UTF-8");

/// Makes the living units match the matrix, and adds the teams that are missing. A unit that
/// matches already stays as it is. Throws UserError if the matrix does not fit the board.
[[nodiscard]] Patch applyOccupancy(const CompiledLevel& compiled, const Occupancy& matrix);

/// A new map of the matrix's size, whose teams are named by their numbers.
[[nodiscard]] Level createOccupancyLevel(const Occupancy& matrix, GridLayout layout);

/// CSV. The dead count as empty.
[[nodiscard]] QByteArray writeOccupancy(const CompiledLevel& compiled);

} // namespace hedgerow
