#include "core/formats/hedge/field_reader.h"

#include "core/formats/hedge/read_art.h"
#include "core/model/references.h"

namespace hedgerow {

void FieldReader::checkReferences() const {
    ReferenceIndex ids;
    for (const auto& [node, target] : propertyReferences_) {
        if (!ids.has(*level_, target)) {
            node.fail(FormatTr::tr("there is no object \"%1\"").arg(toText(target.id)),
                      ErrorCode::NotFound);
        }
    }
}

Cell FieldReader::readCell(JsonNode node, int margin) const {
    if (const GridShape* grid = level_->grid()) {
        return grid->cellAt({node.withSize(2).item(0).integer(-margin, grid->width - 1 + margin),
                             node.item(1).integer(-margin, grid->height - 1 + margin)});
    }
    const auto point = readKey<PointKey>(node);
    if (level_->points[point].ghost) {
        node.fail(
            FormatTr::tr("point \"%1\" is a ghost, so it has no cell").arg(toText(node.text())),
            ErrorCode::InvalidCell);
    }
    return cellOf(point);
}

QString FieldReader::describeRequiredBoard(BoardMask boards) {
    switch (boards) {
    case BoardMask::Square:
        return FormatTr::tr("this needs a square board");
    case BoardMask::Hex:
        return FormatTr::tr("this needs a hex board");
    case BoardMask::Voronoi:
        return FormatTr::tr("this needs a Voronoi board");
    default:
        return FormatTr::tr("this needs a square or hex board");
    }
}

char32_t FieldReader::readValue(JsonNode node, SymbolType) {
    const std::u32string symbols = toText(node.text()).toStdU32String();
    if (symbols.size() != 1 || QChar::isSpace(symbols[0]) ||
        QChar::category(symbols[0]) == QChar::Other_Control) {
        node.fail(FormatTr::tr("must be one printable character other than a space"));
    }
    return symbols[0];
}

ImagePart FieldReader::readValue(JsonNode node, ImagePartType) {
    return readImagePart(node);
}

TerrainArt FieldReader::readValue(JsonNode node, TerrainArtType) {
    return readTerrainArt(node);
}

/// Cells may come in any order. On a grid, `[x, y, count]` is a run along a row.
CellSet FieldReader::readValue(JsonNode node, CellSetType) const {
    const GridShape* grid = level_->grid();
    std::vector<std::pair<Cell, Cell>> runs;
    node.forEachItem([&](JsonNode item) {
        if (grid && item.size() == 3) {
            const Coord at{item.item(0).integer(0, grid->width - 1),
                           item.item(1).integer(0, grid->height - 1)};
            const Cell first = grid->cellAt(at);
            runs.emplace_back(first, first + item.item(2).integer(1, grid->width - at.x));
        } else {
            const Cell cell = readCell(item);
            runs.emplace_back(cell, cell + 1);
        }
    });
    std::ranges::sort(runs);
    CellSet cells;
    Cell coveredEnd = Cell::Outside;
    for (const auto& [start, end] : runs) {
        if (const Cell first = std::max(start, coveredEnd); first < end) {
            cells.append(first, static_cast<std::uint32_t>(indexOf(end) - indexOf(first)));
            coveredEnd = end;
        }
    }
    return cells;
}

} // namespace hedgerow
