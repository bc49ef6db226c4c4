#pragma once

#include "core/model/level.h"

#include <QStringList>

namespace hedgerow::test {

/// A square level from a picture with a character for each cell and each edge, so that cell
/// (x, y) is character 2x + 1 of line 2y + 1.
/// Cells: a default terrain's symbol, a digit for a height, `R` or `B` for a red or blue unit,
/// `x` for a dead blue one. Edges: `|` or `-` for a wall, `>` or `<` for a one-way fence.
[[nodiscard]] Level sketch(const QStringList& lines);

/// Each row of a grid as the texts of its cells, with spaces between them.
template <class Describe> QStringList pictureOf(const GridShape& shape, Describe describe) {
    QStringList rows;
    for (int y = 0; y < shape.height; ++y) {
        QStringList row;
        for (int x = 0; x < shape.width; ++x) {
            row.append(describe(shape.cellAt({x, y})));
        }
        rows.append(row.join(' '));
    }
    return rows;
}

} // namespace hedgerow::test
