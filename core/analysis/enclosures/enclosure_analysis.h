#pragma once

#include "core/model/compile/board_geometry.h"
#include "core/runtime/enclosures.h"

namespace hedgerow {

/// Each list is in the order of its keys.
struct EnclosureContents {
    std::vector<PenKey> names;  ///< Several when pens have merged; the first then names the whole.
    std::vector<UnitKey> units; ///< The living ones.
    std::vector<PointKey> points;
};

struct EnclosureShape {
    std::vector<Polygon> polygons;
    double area = 0;
    double perimeter = 0; ///< Of all rings, holes too.
};

/// The side of a fence that lies in the enclosure that it bounds.
enum class EnclosedSide : std::uint8_t { Neither, From, To, Both };

/// The enclosures of a level, with what is in them. The level must outlive it.
class EnclosureAnalysis {
public:
    explicit EnclosureAnalysis(const CompiledLevel& compiled);

    [[nodiscard]] const Enclosures& enclosures() const { return enclosures_; }
    [[nodiscard]] const CellSet& getCells(EnclosureId id) const { return cells_[indexOf(id)]; }
    [[nodiscard]] const EnclosureContents& getContents(EnclosureId id) const {
        return contents_[indexOf(id)];
    }
    /// Takes time linear in the enclosure's cell count.
    [[nodiscard]] EnclosureShape getShape(EnclosureId id) const;
    /// Between an enclosure and its parent, only the child counts. A fence that bounds nothing
    /// gives Neither.
    [[nodiscard]] EnclosedSide getEnclosedSide(Cell from, Cell to) const;

private:
    BoardGeometry geometry_;
    const Board& board_;
    Enclosures enclosures_;
    std::vector<CellSet> cells_;
    std::vector<EnclosureContents> contents_;
};

} // namespace hedgerow
