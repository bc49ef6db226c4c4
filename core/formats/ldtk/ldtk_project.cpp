#include "core/formats/ldtk/ldtk_project.h"

#include "core/base/files.h"
#include "core/formats/common/paths.h"
#include "core/formats/hedge/values.h"

namespace hedgerow {

std::optional<JsonNode> findNonNull(JsonNode object, std::string_view key) {
    const auto member = object.find(key);
    return member && !member->isNull() ? member : std::nullopt;
}

LdtkProject::LdtkProject(const QString& path) : path_(path), document_(readFile(path), path) {
    const JsonNode version = root()["jsonVersion"];
    if (!version.text().starts_with("1.")) {
        version.fail(FormatTr::tr("only projects of LDtk 1.x can be read"));
    }
}

std::vector<std::pair<QString, JsonNode>> LdtkProject::getLevels() const {
    std::vector<std::pair<QString, JsonNode>> all;
    const auto addFrom = [&all](JsonNode world, const QString& prefix) {
        world["levels"].forEachItem([&](JsonNode level) {
            all.emplace_back(prefix + toText(level["identifier"].text()), level);
        });
    };
    addFrom(root(), {});
    if (const auto worlds = findNonNull(root(), "worlds")) {
        worlds->forEachItem([&](JsonNode world) {
            addFrom(world,
                    worlds->size() > 1 ? toText(world["identifier"].text()) + '.' : QString());
        });
    }
    if (all.empty()) {
        root().fail(FormatTr::tr("this project has no level"));
    }
    return all;
}

JsonNode LdtkProject::getDefinition(std::string_view list, JsonNode uid) const {
    std::optional<JsonNode> found;
    root()["defs"][list].forEachItem(
        [&](JsonNode each) { found = each["uid"].integer() == uid.integer() ? each : found; });
    if (!found) {
        uid.fail(FormatTr::tr("there is no object \"%1\"").arg(uid.integer()));
    }
    return *found;
}

FilePath LdtkProject::resolveProjectPath(JsonNode relative) const {
    return resolvePath(path_, relative.text());
}

Tileset LdtkProject::tileset(JsonNode uid) const {
    const JsonNode node = getDefinition("tilesets", uid);
    const int size = node["tileGridSize"].integer(1, maxImageSide);
    const auto image = findNonNull(node, "relPath");
    const ImageFile file{image ? resolveProjectPath(*image) : FilePath()};
    Tileset tileset{std::string(node["identifier"].text()), file, size, size};
    tileset.count =
        std::min(node["__cWid"].integer(0, maxImageSide) * node["__cHei"].integer(0, maxImageSide),
                 maxTilesInSet);
    if (!tileset.isCollection()) {
        tileset.margin = node["padding"].integer(0, maxImageSide);
        tileset.spacing = node["spacing"].integer(0, maxImageSide);
        tileset.columns = std::max(node["__cWid"].integer(0, maxImageSide), 1);
    }
    const auto addProperty = [&tileset](JsonNode id, Property property) {
        const int tile = id.integer(0, maxTilesInSet - 1);
        tileset.count = std::max(tileset.count, tile + 1);
        setProperty(tileset.tiles[tile].properties, std::move(property));
    };
    node["customData"].forEachItem([&](JsonNode each) {
        addProperty(each["tileId"], {"data", std::string(each["data"].text())});
    });
    node["enumTags"].forEachItem([&](JsonNode tag) {
        tag["tileIds"].forEachItem(
            [&](JsonNode id) { addProperty(id, {std::string(tag["enumValueId"].text()), true}); });
    });
    return tileset;
}

Properties LdtkProject::readFields(JsonNode owner, ImportReport& report) const {
    Properties properties;
    owner["fieldInstances"].forEachItem([&](JsonNode field) {
        addField(properties, std::string(field["__identifier"].text()), field["__type"].text(),
                 field["__value"], report);
    });
    return properties;
}

void LdtkProject::addField(Properties& properties, const std::string& name, std::string_view type,
                           JsonNode value, ImportReport& report) const {
    constexpr std::string_view array = "Array<";
    const auto add = [&](PropertyValue typed) {
        setProperty(properties, {name, std::move(typed)});
    };
    if (value.isNull()) {
        return;
    }
    if (type.starts_with(array) && type.ends_with('>')) {
        int index = 0;
        value.forEachItem([&](JsonNode item) {
            addField(properties, name + '.' + std::to_string(index++),
                     type.substr(array.size(), type.size() - array.size() - 1), item, report);
        });
    } else if (type == "Int") {
        add(value.integer());
    } else if (type == "Float") {
        add(value.number());
    } else if (type == "Bool") {
        add(value.boolean());
    } else if (type == "Color") {
        add(readAlphaColour(value));
    } else if (type == "FilePath") {
        add(resolveProjectPath(value));
    } else if (type == "EntityRef") {
        add(makeForeignReference(value["entityIid"].text()));
    } else if (type == "Point") {
        add(std::to_string(value["cx"].integer()) + ',' + std::to_string(value["cy"].integer()));
    } else if (type.contains("Enum.")) {
        add(readChoice(type.substr(type.find('.') + 1), value));
    } else if (value.isText()) {
        add(std::string(value.text()));
    } else {
        add(value.json());
        report.add(FormatTr::tr("Fields that are kept as JSON text"), name);
    }
}

Choice LdtkProject::readChoice(std::string_view enumName, JsonNode value) const {
    Choice choice{std::string(value.text())};
    for (const char* list : {"enums", "externalEnums"}) {
        root()["defs"][list].forEachItem([&](JsonNode each) {
            if (each["identifier"].text() == enumName) {
                each["values"].forEachItem(
                    [&](JsonNode option) { choice.options.emplace_back(option["id"].text()); });
            }
        });
    }
    if (std::ranges::count(choice.options, choice.value) == 0) {
        choice.options.push_back(choice.value);
    }
    return choice;
}

} // namespace hedgerow
