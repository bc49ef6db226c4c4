#include "app/formats/formats.h"

#include "app/formats/terrain_atlas_image.h"
#include "app/render/art/image_store.h"
#include "app/render/picture.h"
#include "core/base/text.h"
#include "core/document/output_detectors.h"
#include "core/formats/tiled/write_tiled.h"

#include <QBuffer>

namespace hedgerow {

namespace {

QByteArray exportPng(const CompiledLevel& compiled, const ExportOptions& options, const QString&) {
    QByteArray bytes;
    QBuffer buffer(&bytes);
    // Selects zlib's level 3, which isPngOutput() expects. At the default level, a large map takes
    // most of a second.
    constexpr int quality = 60;
    if (!renderPicture(compiled, options.picture).save(&buffer, "PNG", quality)) {
        throw UserError(
            Error{ErrorCode::LimitExceeded,
                  FormatTr::tr("There is not enough memory for a picture of this size.")});
    }
    return bytes;
}

QByteArray exportSvg(const CompiledLevel& compiled, const ExportOptions& options, const QString&) {
    return renderSvg(compiled, options.picture);
}

template <TiledSyntax Syntax>
QByteArray exportTiled(const CompiledLevel& compiled, const ExportOptions&, const QString& path) {
    return writeTiled(compiled, Syntax, path, getImageSize);
}

void addImageWarnings(const Level& level, const QString&, OutputBatch& batch) {
    batch.warnings += findImageErrors(level);
}

void addTerrainAtlas(const Level& level, const QString& path, OutputBatch& batch) {
    if (const QByteArray image = renderTerrainAtlas(level); !image.isEmpty()) {
        batch.files.push_back({TerrainAtlas::getImagePath(path), image, isTerrainAtlasOutput});
    }
    addImageWarnings(level, path, batch);
}

} // namespace

void registerPaintingFormats() {
    const auto add = [](const QString& name, const QString& title, auto write,
                        OutputDetector detector, bool isPicture) {
        registerExportFormat({.name = name,
                              .extension = name,
                              .title = title,
                              .write = write,
                              .isEarlierOutput = detector,
                              .isPicture = isPicture,
                              .extendBatch = isPicture ? addImageWarnings : addTerrainAtlas},
                             "geojson");
    };
    add("tmx", FormatTr::tr("Tiled map"), exportTiled<TiledSyntax::Xml>, isTmxOutput, false);
    add("tmj", FormatTr::tr("Tiled map as JSON"), exportTiled<TiledSyntax::Json>, isTmjOutput,
        false);
    add("png", FormatTr::tr("PNG picture"), exportPng, isPngOutput, true);
    add("svg", FormatTr::tr("SVG picture"), exportSvg, isSvgOutput, true);
}

} // namespace hedgerow
