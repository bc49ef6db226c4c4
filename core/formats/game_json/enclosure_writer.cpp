#include "core/formats/game_json/enclosure_writer.h"

#include "core/formats/common/decimals.h"

namespace hedgerow {

void EnclosureWriter::writeEnclosures() {
    const auto write = [&](const Enclosure& each) {
        out_.writeObject([&] { writeEnclosureFields(each); });
    };
    out_.writeKey("enclosures").writeList(analysis_.enclosures().all(), write, JsonLayout::Lines);
}

void EnclosureWriter::writeEnclosureFields(const Enclosure& enclosure) {
    const Level& level = compiled_.level();
    const EnclosureContents& contents = analysis_.getContents(enclosure.id);
    const EnclosureShape shape = analysis_.getShape(enclosure.id);
    const Pen* pen = contents.names.empty() ? nullptr : &level.pens[contents.names.front()];
    out_.writeKey("id");
    writeId(enclosure.id);
    out_.writeField("name", pen ? std::optional(pen->name) : std::nullopt);
    out_.writeKey("parent");
    writeId(enclosure.parent);
    out_.writeKey("area").writeDecimal(shape.area, mapDecimalPlaces);
    out_.writeKey("perimeter").writeDecimal(shape.perimeter, mapDecimalPlaces);
    out_.writeKey("units").writeList(contents.units,
                                     [&](UnitKey key) { out_.writeValue(level.units[key].id); });
    out_.writeKey("points").writeList(contents.points,
                                      [&](PointKey key) { out_.writeValue(level.points[key].id); });
    if (pen) {
        out_.writeProperties(pen->properties);
    }
    out_.writeKey("polygons").writeList(shape.polygons, [&](const Polygon& polygon) {
        out_.writeList(polygon, [&](const Ring& ring) {
            out_.writeList(ring, [&](Vec corner) { out_.writePosition(corner); });
        });
    });
    out_.writeKey("cells");
    out_.writeCells(analysis_.getCells(enclosure.id));
}

void EnclosureWriter::writeFences() {
    constexpr std::array<std::string_view, 4> insideWords{"neither", "from", "to", "both"};
    const FenceGroups groups(compiled_);
    out_.writeFences([&](Edge edge, const Fence& fence) {
        const Cell to = edge.opposite(fence.from);
        out_.writeField("group", indexOf(groups.getGroup(edge)));
        out_.writeKey("enclosures").writeArray([&] {
            writeId(analysis_.enclosures().at(fence.from));
            writeId(analysis_.enclosures().at(to));
        });
        out_.writeField("inside", insideWords[indexOf(analysis_.getEnclosedSide(fence.from, to))]);
    });
}

void EnclosureWriter::writePens() {
    out_.writePens([this](const Pen& pen) { writePenEnclosure(pen); });
}

void EnclosureWriter::writePenEnclosure(const Pen& pen) {
    out_.writeKey("enclosure");
    writeId(analysis_.enclosures().at(pen.anchor));
}

void EnclosureWriter::writeLeaks() {
    const auto writeGap = [&](DirectedEdge gap) {
        out_.writeObject([&] {
            out_.writeKey("from");
            out_.writeCell(gap.from);
            out_.writeKey("to");
            out_.writeCell(gap.to);
        });
    };
    const auto write = [&](const Leak& leak) {
        out_.writeObject([&] {
            out_.writeKey("gaps").writeList(leak.gaps, writeGap);
            out_.writeField("cellCount", leak.cellCount);
            out_.writeKey("within");
            writeId(analysis_.enclosures().at(leak.gaps[0].from));
        });
    };
    out_.writeKey("leaks").writeList(findLeaks(compiled_), write, JsonLayout::Lines);
}

void EnclosureWriter::writeId(EnclosureId id) {
    out_.writeValue(id == EnclosureId::None ? std::nullopt : std::optional(indexOf(id)));
}

} // namespace hedgerow
