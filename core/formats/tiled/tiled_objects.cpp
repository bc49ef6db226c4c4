#include "core/formats/tiled/tiled_objects.h"

#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/formats/common/decimals.h"
#include "core/formats/common/paths.h"
#include "core/formats/tiled/tiled_values.h"

#include <QFileInfo>

#include <numbers>

namespace hedgerow {

namespace {

/// Rounds to four decimal places, so that rotation and projection round-trip.
double roundPixels(double pixels) {
    return roundTo(std::clamp(pixels, -maxArtOffset, maxArtOffset), 4);
}

Ring readCornerList(const TiledNode& object, const char* name) {
    Ring corners;
    if (object.json()) {
        object.forEach("", name, [&](const TiledNode& at) {
            corners.push_back({at.number("x"), at.number("y")});
        });
        return corners;
    }
    const TiledNode shape = object.child(name).value_or(object);
    for (const QString& pair : toText(shape.text("points")).split(' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        const Vec at{pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY)};
        if (!hasX || !hasY || !std::isfinite(at.x + at.y) ||
            std::hypot(at.x, at.y) > maxArtOffset) {
            shape.fail("points", FormatTr::tr("must be a number"));
        }
        corners.push_back(at);
    }
    return corners.empty() ? Ring{{}} : corners;
}

} // namespace

ObjectSpace::ObjectSpace(const Level& level, Coord origin, int rows)
    : art_(level), isometricCellHeight_(level.art.grid.isometric ? level.art.grid.cellHeight : 0),
      origin_{static_cast<double>(origin.x), static_cast<double>(origin.y)} {
    const Vec pitch = (art_.getTileOrigin({2, 2}) - art_.getTileOrigin({})) * 0.5;
    shift_ = isometricCellHeight_ > 0
                 ? art_.toArt(origin_ * -1) - Vec{rows * level.art.grid.cellWidth / 2.0, 0}
                 : Vec{-origin_.x * pitch.x, -origin_.y * pitch.y};
}

Vec ObjectSpace::toArt(Vec position) const {
    return isometricCellHeight_ > 0 ? art_.toArt((position * (1 / isometricCellHeight_)) - origin_)
                                    : position + shift_;
}

Vec ObjectSpace::fromArt(Vec pixel) const {
    return isometricCellHeight_ > 0 ? art_.toMap(pixel) * isometricCellHeight_ : pixel;
}

Vec rotateVector(Vec offset, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {(offset.x * std::cos(angle)) - (offset.y * std::sin(angle)),
            (offset.x * std::sin(angle)) + (offset.y * std::cos(angle))};
}

void TiledObjectReader::read(const TiledNode& group, ArtLayer& layer) {
    std::vector<TiledNode> nodes;
    group.forEach("object", "objects", [&nodes](const TiledNode& node) { nodes.push_back(node); });
    const auto isTile = [](const TiledNode& node) {
        return node.has("gid") || node.has("template");
    };
    if (group.text("draworder", "topdown") == "topdown" && std::ranges::any_of(nodes, isTile)) {
        std::ranges::stable_sort(nodes, {}, [this](const TiledNode& node) {
            return space_.toArt({node.number("x"), node.number("y")}).y;
        });
    }
    for (const TiledNode& node : nodes) {
        throwIfCancelled();
        readObject(resolveTemplate(node), layer);
    }
}

TiledObjectReader::Source TiledObjectReader::resolveTemplate(const TiledNode& node) {
    if (!node.has("template")) {
        return {node};
    }
    const FilePath path = resolvePath(node.path(), node.text("template"));
    if (!QFileInfo(toText(path.absolute)).isFile()) {
        map_.report.add(FormatTr::tr("Files that are missing"), path.absolute);
        return {node};
    }
    Template& found = templates_[path.absolute];
    if (!found.file) {
        map_.files << toText(path.absolute);
        found.file = std::make_unique<TiledFile>(toText(path.absolute));
        found.numbering = tilesets_.read(found.file->root());
    }
    return {node, found.file->root().child("object"), &found.numbering};
}

void TiledObjectReader::readObject(const Source& source, ArtLayer& layer) {
    const TiledNode& instance = source.instance;
    // Legacy maps have no object ids.
    const std::int64_t id =
        instance.getInt64("id", 0, std::numeric_limits<int>::max(), -1 - std::ssize(map_.objects));
    ForeignObject object{
        .id = std::to_string(id),
        .name = source.getOwnerOf("name").text("name"),
        .kind = getClassName(getClassName(instance).empty() ? source.base.value_or(instance)
                                                            : instance),
        .layer = layer.name,
        .properties = source.base ? readTiledProperties(*source.base) : Properties()};
    for (Property& property : readTiledProperties(instance)) {
        setProperty(object.properties, std::move(property));
    }
    if (source.getOwnerOf("gid").number("gid") != 0) {
        readTileObject(source, layer, object);
        if (object.name.empty() && object.kind.empty() && object.properties.empty()) {
            return;
        }
    } else {
        const Vec position{instance.number("x"), instance.number("y")};
        const Vec pivot = space_.toArt(position);
        const double degrees = source.getOwnerOf("rotation").number("rotation");
        for (const Vec corner : readCorners(source, object)) {
            object.corners.push_back(
                pivot + rotateVector(space_.toArt(position + corner) - pivot, degrees));
        }
    }
    for (Vec& corner : object.corners) {
        corner = space_.art().toMap(corner + toVec(layer.offset));
    }
    map_.objects.push_back(std::move(object));
}

void TiledObjectReader::readTileObject(const Source& source, ArtLayer& layer,
                                       ForeignObject& object) {
    const TiledNode& gidOwner = source.getOwnerOf("gid");
    const TileRef tile = tilesets_.resolveGid(
        static_cast<std::uint32_t>(
            gidOwner.getInt64("gid", 0, std::numeric_limits<std::uint32_t>::max())),
        source.instance.has("gid") ? numbering_ : *source.baseNumbering, gidOwner);
    if (tile == TileRef::None) {
        gidOwner.fail("gid", FormatTr::tr("no tileset has the tile \"%1\"").arg(0));
    }
    const Art& art = map_.level.art;
    const Tileset& tileset = art.tilesets[getTilesetKey(tile)];
    object.shape = ObjectShape::Sprite;
    object.sprite = tileset.imageOf(getTileId(tile));
    const auto readSize = [&](const char* name, int defaultSize) {
        const double declared = source.getOwnerOf(name).number(name);
        return roundPixels(declared == 0 ? defaultSize : declared);
    };
    const Vec size{readSize("width", object.sprite ? object.sprite->width : tileset.tileWidth),
                   readSize("height", object.sprite ? object.sprite->height : tileset.tileHeight)};
    const double degrees = source.getOwnerOf("rotation").number("rotation");
    const Vec anchor = tilesets_.getAnchor(getTilesetKey(tile));
    const Vec bottomLeft =
        space_.toArt({source.instance.number("x"), source.instance.number("y")}) +
        rotateVector({-anchor.x * size.x, (1 - anchor.y) * size.y}, degrees);
    // Only the bottom cell height of a sprite determines its cell.
    const double footprintHeight = std::min<double>(size.y, art.grid.cellHeight);
    for (const Vec corner :
         {Vec{}, Vec{0, -footprintHeight}, Vec{size.x, -footprintHeight}, Vec{size.x, 0}}) {
        object.corners.push_back(bottomLeft + rotateVector(corner, degrees));
    }
    if (!source.instance.getBool("visible",
                                 !source.base || source.base->getBool("visible", true))) {
        map_.report.add(FormatTr::tr("Not kept"), object.label() + "/gid");
        return;
    }
    object.decalLayer = layer.key;
    object.decal = layer.decals->size();
    layer.decals.edit().push_back(
        {tile, {roundPixels(bottomLeft.x), roundPixels(bottomLeft.y)}, size.x, size.y, degrees});

    // An object inherits its tile's class and properties, unless it overrides them.
    const TileInfo* info = art.findTileInfo(tile);
    const auto* kind =
        info ? std::get_if<std::string>(findProperty(info->properties, "class")) : nullptr;
    if (object.kind.empty() && kind && !map_.original) {
        object.kind = *kind;
    }
    if (info && !(object.name.empty() && object.kind.empty() && object.properties.empty())) {
        for (const Property& property : info->properties) {
            if (property.name != "class" && !findProperty(object.properties, property.name)) {
                object.properties.push_back(property);
            }
        }
    }
}

Ring TiledObjectReader::readCorners(const Source& source, ForeignObject& object) {
    for (const auto& [name, shape] :
         {std::pair("polygon", ObjectShape::Area), {"polyline", ObjectShape::Line}}) {
        if (source.getOwnerOf(name).has(name)) {
            object.shape = shape;
            return readCornerList(source.getOwnerOf(name), name);
        }
    }
    const Vec size{source.getOwnerOf("width").number("width"),
                   source.getOwnerOf("height").number("height")};
    if (const auto text = source.getOwnerOf("text").child("text")) {
        setProperty(object.properties,
                    {"text", text->json() ? text->text("text")
                                          : sanitizeXmlText(text->xml().child_value())});
        map_.report.add(FormatTr::tr("Kept only as points"), object.label());
        return {size * 0.5};
    }
    if (source.getOwnerOf("point").has("point") || size == Vec()) {
        return {{}};
    }
    object.shape = ObjectShape::Area;
    if (!source.getOwnerOf("ellipse").has("ellipse")) {
        return {{}, {size.x, 0}, size, {0, size.y}};
    }
    Ring corners;
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const Vec radius = rotateVector({0.5, 0}, degrees);
        corners.push_back({(0.5 + radius.x) * size.x, (0.5 + radius.y) * size.y});
    }
    return corners;
}

} // namespace hedgerow
