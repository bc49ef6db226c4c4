#include "core/formats/hedge/import_fields.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/hedge/read_art.h"
#include "core/formats/hedge/read_objects.h"
#include "core/formats/hedge/read_tables.h"
#include "core/formats/hedge/review_fields.h"
#include "core/formats/hedge/rows.h"
#include "core/model/identity.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

void checkFormat(JsonFields& map) {
    const auto format = map.find("format");
    if (!format || !format->isText() || format->text() != mapFormatName) {
        format.value_or(map.node())
            .fail(FormatTr::tr("this is not a Hedgerow map: \"format\" must be \"hedgerow\""));
    }
    checkVersion(map["version"]);
}

Box readBounds(JsonNode node) {
    const auto side = [list = node.withSize(4)](std::size_t i) {
        return readCoordinate(list.item(i));
    };
    const Box bounds{{side(0), side(1)}, {side(2), side(3)}};
    if (bounds.width() <= 0 || bounds.height() <= 0) {
        node.fail(FormatTr::tr("must be [minX, minY, maxX, maxY], each maximum above its minimum"));
    }
    return bounds;
}

BoardShape readBoard(JsonFields& fields) {
    const auto kind = readKeyword<BoardKind>(fields["kind"]);
    if (kind == BoardKind::Voronoi) {
        return VoronoiShape{readBounds(fields["bounds"])};
    }
    return GridShape{
        fields["width"].integer(1, maxBoardSide), fields["height"].integer(1, maxBoardSide),
        kind == BoardKind::Hex ? readKeyword<GridLayout>(fields["layout"]) : GridLayout::Square};
}

Projection readProjection(JsonFields& fields) {
    const JsonNode centre = fields["center"].withSize(2);
    const JsonNode origin = fields["origin"].withSize(2);
    const JsonNode scale = fields["scale"];
    if (scale.number() <= 0) {
        scale.fail(FormatTr::tr("must be above 0"));
    }
    return {readKeyword<ProjectionKind>(fields["kind"]),
            {centre.item(0).number(-180, 180), centre.item(1).number(-90, 90)},
            scale.number(),
            {origin.item(0).number(), origin.item(1).number()}};
}

/// A ring may repeat its first corner at its end, as in GeoJSON.
IntRing readShore(JsonNode node, std::size_t& corners) {
    corners += node.size();
    if (corners > maxOutlineVertices) {
        node.fail(FormatTr::tr("the outline has more corners than the limit of %1")
                      .arg(maxOutlineVertices));
    }
    IntRing shore;
    node.forEachItem([&shore](JsonNode at) {
        shore.push_back({readCoordinate(at.withSize(2).item(0)), readCoordinate(at.item(1))});
    });
    while (shore.size() > 1 && shore.front() == shore.back()) {
        shore.pop_back();
    }
    if (shore.size() < 3) {
        node.fail(FormatTr::tr("a ring needs at least three corners"));
    }
    return shore;
}

Outline readOutline(JsonNode node) {
    std::vector<IntPolygon> lands;
    std::size_t corners = 0;
    node.forEachItem([&](JsonNode polygon) {
        if (polygon.size() == 0) {
            polygon.fail(FormatTr::tr("a polygon needs an outer ring"));
        }
        IntPolygon& land = lands.emplace_back();
        polygon.forEachItem([&](JsonNode ring) { land.push_back(readShore(ring, corners)); });
    });
    return Outline(std::move(lands));
}

Level readLevel(JsonFields& map) {
    checkFormat(map);
    Outline outline;
    const BoardShape board = JsonFields::read(map["board"], [&outline](JsonFields& fields) {
        const BoardShape shape = readBoard(fields);
        if (getBoardKind(shape) == BoardKind::Voronoi) {
            fields.readInto(outline, "outline", readOutline);
        }
        return shape;
    });
    FieldReader reader(getBoardKind(board));
    Level level(board, readDefinitions(map, reader));
    reader.setLevel(level);
    level.settings.outline = outline;
    map.readInto(level.settings.projection, "projection",
                 [](JsonNode node) { return JsonFields::read(node, readProjection); });
    level.settings.properties = reader.readProperties(map);
    if (level.grid()) {
        if (const auto rows = map.find("terrain")) {
            readTerrainRows(*rows, level);
        }
        if (const auto rows = map.find("heights")) {
            readHeightRows(*rows, level);
        }
    }
    readBoardObjects(map, level, reader);
    readArt(map, level, reader);
    level.imports.edit() = readImportHistory(map);
    reader.checkReferences();
    level.review.edit() = readReview(map, reader);
    ensureUniqueUids(level);
    return level;
}

} // namespace

Level readMap(const QByteArray& bytes, const QString& source) {
    const JsonDocument document(bytes, source);
    return JsonFields::read(document.root(), readLevel);
}

} // namespace hedgerow
