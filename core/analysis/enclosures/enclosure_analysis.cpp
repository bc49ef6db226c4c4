#include "core/analysis/enclosures/enclosure_analysis.h"

#include "core/analysis/cells/point_locations.h"
#include "core/analysis/enclosures/polygon_assembly.h"
#include "core/base/executor.h"

namespace hedgerow {

EnclosureAnalysis::EnclosureAnalysis(const CompiledLevel& compiled)
    : geometry_(compiled), board_(compiled.board()), enclosures_(board_),
      cells_(enclosures_.all().size() + 1), contents_(cells_.size()) {
    enclosures_.forEachRun([this](EnclosureId id, Cell first, std::uint32_t count) {
        cells_[indexOf(id)].append(first, count);
    });
    const auto getContentsAt = [this](Cell cell) -> EnclosureContents& {
        return contents_[indexOf(enclosures_.at(cell))];
    };
    for (const auto& [key, pen] : compiled.level().pens) {
        getContentsAt(pen.anchor).names.push_back(key);
    }
    for (const auto& [key, unit] : board_.units()) {
        if (unit.isAlive()) {
            getContentsAt(unit.cell).units.push_back(key);
        }
    }
    for (const auto& [key, cell] : getPointCells(compiled)) {
        getContentsAt(cell).points.push_back(key);
    }
}

EnclosureShape EnclosureAnalysis::getShape(EnclosureId id) const {
    EnclosureShape shape;
    std::vector<Segment> borders;
    getCells(id).forEach([&](Cell cell) {
        throwIfCancelled();
        shape.area += geometry_.getArea(cell);
        board_.forEachSide(cell, [&](Side side) {
            if (enclosures_.at(side.neighbour) != id) {
                geometry_.forEachSegment(cell, side.neighbour, [&](Segment border) {
                    borders.push_back(border);
                    shape.perimeter += border.length();
                });
            }
        });
    });
    shape.polygons = assemblePolygons(borders);
    return shape;
}

EnclosedSide EnclosureAnalysis::getEnclosedSide(Cell from, Cell to) const {
    const auto isInside = [this](Cell cell, Cell across) {
        const EnclosureId own = enclosures_.at(cell);
        const EnclosureId other = enclosures_.at(across);
        return own != EnclosureId::None && own != other &&
               (other == EnclosureId::None || enclosures_[other].parent != own);
    };
    if (isInside(from, to)) {
        return isInside(to, from) ? EnclosedSide::Both : EnclosedSide::From;
    }
    return isInside(to, from) ? EnclosedSide::To : EnclosedSide::Neither;
}

} // namespace hedgerow
