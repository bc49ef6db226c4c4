#include "core/document/map_io.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/moving_ai/moving_ai.h"
#include "core/operations/art/used_images.h"

#include <QDir>
#include <QImageReader>

namespace hedgerow {

namespace {

ForeignMap readTiledMap(const QString& path, const QString&) {
    return readTiled(path, [](const FilePath& image) {
        QImageReader reader(toText(image.absolute));
        return QFileInfo(reader.fileName()).isFile() ? reader.size() : QSize();
    });
}

bool containsTiledJson(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() <= maxFileSize &&
           file.open(QIODevice::ReadOnly) && isTiledJson(file.readAll());
}

const MapFormat& detectMapFormat(const QString& path) {
    const std::vector<MapFormat>& formats = getMapFormats();
    const auto format =
        std::ranges::find(formats, QFileInfo(path).suffix().toLower(), &MapFormat::extension);
    // Place lists and game data end in .json too.
    return format == formats.end() || (format->extension == "json" && !containsTiledJson(path))
               ? formats.front()
               : *format;
}

} // namespace

const std::vector<MapFormat>& getMapFormats() {
    static const std::vector<MapFormat> formats{
        {"hedge", DocumentTr::tr("Hedgerow map"), readMap},
        {"tmx", DocumentTr::tr("Tiled map"), nullptr, readTiledMap},
        {"tmj", DocumentTr::tr("Tiled map as JSON"), nullptr, readTiledMap},
        {"json", DocumentTr::tr("Tiled map as JSON"), nullptr, readTiledMap},
        {"ldtk", DocumentTr::tr("LDtk project"), nullptr, readLdtk},
        {"ldtkl", DocumentTr::tr("LDtk level"), nullptr, readLdtk},
        {"map", DocumentTr::tr("Moving AI map"), readMovingAi},
    };
    return formats;
}

bool isForeignMap(const QString& path) {
    return &detectMapFormat(path) != &getMapFormats().front();
}

bool takesMapping(const QString& path) {
    return detectMapFormat(path).readForeign != nullptr;
}

QStringList listLevels(const QString& path) {
    return detectMapFormat(path).readForeign == readLdtk ? listLdtkLevels(path) : QStringList();
}

ForeignMap readForeignMap(const QString& path, const QString& levelName) {
    return detectMapFormat(path).readForeign(path, levelName);
}

ImportedMap importMap(const QString& path, const Mapping& mapping, const QString& levelName) {
    const MapFormat& format = detectMapFormat(path);
    if (!levelName.isEmpty() && format.readForeign != readLdtk) {
        throw UserError(Error{ErrorCode::Unsupported,
                              DocumentTr::tr("only a project of LDtk has levels to choose from"),
                              {path}});
    }
    ImportedMap map = format.read ? ImportedMap{format.read(readFile(path), path)}
                                  : applyMapping(format.readForeign(path, levelName), mapping);
    map.files = QStringList(path) + map.files + listDependencies(map.level);
    map.files.removeDuplicates();
    return map;
}

Level openMap(const QString& path) {
    return importMap(path, {}, {}).level;
}

ImportedMap openMapRevision(const QString& copyPath, const QString& homePath) {
    const QFileInfo copy(copyPath);
    const QDir home = QFileInfo(homePath).absoluteDir();
    const Level level = readMap(
        readFile(copyPath), home == copy.absoluteDir() ? copyPath : home.filePath(copy.fileName()));
    return {level, {}, QStringList(copyPath) + listDependencies(level)};
}

QStringList listDependencies(const Level& level) {
    QStringList paths;
    if (level.tables.ruleset) {
        paths << toText(level.tables.ruleset->path.absolute);
    }
    for (const auto& [image, user] : getUsedImages(level)) {
        paths << toText(image);
    }
    return paths;
}

void addMapOutput(OutputBatch& batch, const Level& level, const QString& path,
                  const QStringList& originals, const QString& homePath) {
    if (isForeignMap(path)) {
        throw UserError(Error{
            ErrorCode::Unsupported,
            DocumentTr::tr("Hedgerow does not save in this format; use a name that ends in .hedge"),
            {path}});
    }
    batch.inputs += listDependencies(level);
    batch.files.push_back(
        {path, writeMap(level, homePath.isEmpty() ? path : homePath), nullptr, originals});
}

void saveMap(const Level& level, const QString& path) {
    OutputBatch batch;
    addMapOutput(batch, level, path, {path});
    writeOutputs(batch);
}

} // namespace hedgerow
