#include "core/formats/hedge/read_objects.h"

namespace hedgerow {

namespace {

class ObjectReader {
public:
    ObjectReader(Level& level, FieldReader& reader)
        : level_(level), grid_(level.grid()), reader_(reader) {}

    void read(JsonFields& map) {
        // Points come first, since they name the cells of a Voronoi board, and doors name switches.
        reader_.setIndex(readKind(map, getKind(PointKey())));
        reader_.setIndex(readKind(map, getKind(SwitchKey())));
        if (const auto list = map.find("fences")) {
            list->forEachItem([this](JsonNode item) {
                JsonFields::read(item, [this](JsonFields& fields) { readFence(fields); });
            });
        }
        forEachObjectKind([&]<class Kind>(Kind kind) {
            if constexpr (!std::same_as<typename Kind::Key, PointKey> &&
                          !std::same_as<typename Kind::Key, SwitchKey>) {
                readKind(map, kind);
            }
        });
        if (const auto list = map.find("cellProperties")) {
            list->forEachItem([this](JsonNode item) {
                JsonFields::read(item, [this](JsonFields& fields) { readCellProperties(fields); });
            });
        }
    }

private:
    template <class Key, class Object>
    NameIndex<Key> readKind(JsonFields& map, ObjectKindInfo<Key, Object> kind) {
        const auto list = map.find(kind.key);
        if (!list) {
            return {};
        }
        return reader_.readObjects(
            *list, level_.*kind.objects,
            [this](JsonFields& fields, Object& object) { this->finishObject(fields, object); });
    }

    // What the descriptors cannot state: the keys and the constraints that involve other fields.

    static void finishObject(JsonFields&, auto&) {}

    static void finishObject(JsonFields& fields, Link& link) {
        if (link.from == link.to) {
            fields["to"].fail(FormatTr::tr("a link must join two different cells"));
        }
    }

    void finishObject(JsonFields& fields, Unit& unit) {
        const int size = level_.tables.getUnitSize(unit.abilities, unit.type);
        const Coord origin = grid_ ? grid_->coordOf(unit.cell) : Coord();
        if (size > 1 && !grid_->contains({origin.x + size - 1, origin.y + size - 1})) {
            fields["at"].fail(
                FormatTr::tr("a unit of size %1 does not fit on the board here").arg(size),
                ErrorCode::InvalidCell);
        }
        // An arrival waits until its cells are free.
        for (int i = 0; i < size * size && !unit.arrivalTurn; ++i) {
            const Cell cell =
                i == 0 ? unit.cell : grid_->cellAt({origin.x + (i % size), origin.y + (i / size)});
            if (const auto other = occupants_.exchange(cell, level_.units.nextKey())) {
                const QString id = toText(level_.units[*other].id);
                fields["at"].fail(
                    size == 1 ? FormatTr::tr("unit \"%1\" already stands on this cell").arg(id)
                              : FormatTr::tr("this unit overlaps unit \"%1\" at %2")
                                    .arg(id, formatCell(level_, cell)),
                    ErrorCode::CellOccupied);
            }
        }
    }

    void finishObject(JsonFields& fields, Point& point) {
        point.importedName = point.geo ? point.name : std::string();
        fields.readInto(point.importedName, "importedName", &JsonNode::text);
        if (grid_) {
            return;
        }
        const std::size_t cell = indexOf(level_.points.nextKey());
        level_.growToPoints(cell + 1);
        const auto terrain = fields.find("terrain");
        level_.terrain.edit(cell) =
            terrain ? reader_.readKey<TerrainKey>(*terrain) : level_.tables.terrains.firstKey();
        if (const auto height = fields.find("height")) {
            level_.heights.edit(cell) = static_cast<Height>(height->integer(0, maxHeight));
        }
    }

    void readFence(JsonFields& fields) {
        Fence fence{reader_.readCell(fields["from"])};
        const Edge edge = Edge::between(fence.from, readNeighbour(fields["to"], fence.from));
        reader_.readFields(fields, fence);
        if (level_.fences.exchange(edge, std::move(fence))) {
            fields.node().fail(FormatTr::tr("there is already a fence on this edge"));
        }
    }

    /// Voronoi cells need not touch: a fence is kept while their points are apart.
    [[nodiscard]] Cell readNeighbour(JsonNode node, Cell from) const {
        if (!grid_ && node.isNull()) {
            return Cell::Outside;
        }
        const Cell to = reader_.readCell(node, 1);
        if (to == from || (grid_ && !slotBetween(topologyOf(*grid_), from, to))) {
            node.fail(FormatTr::tr("%1 is not a neighbour of %2")
                          .arg(formatCell(level_, to), formatCell(level_, from)));
        }
        return to;
    }

    void readCellProperties(JsonFields& fields) {
        const Cell cell = reader_.readCell(fields["at"]);
        Properties properties = reader_.readProperties(fields);
        if (!properties.empty() && level_.cellProperties.exchange(cell, std::move(properties))) {
            failDuplicate(fields.node(), formatCell(level_, cell));
        }
    }

    Level& level_;
    const GridShape* grid_;
    FieldReader& reader_;
    CellMap<Cell, UnitKey> occupants_;
};

} // namespace

void readBoardObjects(JsonFields& map, Level& level, FieldReader& reader) {
    ObjectReader(level, reader).read(map);
}

} // namespace hedgerow
