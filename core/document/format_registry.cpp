#include "core/document/format_registry.h"

#include "core/base/text.h"
#include "core/document/output_detectors.h"
#include "core/formats/baked/bake.h"
#include "core/formats/geo/geojson_export.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/occupancy/occupancy.h"

#include <QFileInfo>

namespace hedgerow {

namespace {

std::list<ExportFormat> makeBuiltInFormats() {
    using enum MapContent;
    return {
        {"json",
         "json",
         DocumentTr::tr("Game data"),
         [](const CompiledLevel& compiled, const ExportOptions& options, const QString& path) {
             return writeGameJson(compiled, options.analyses, path);
         },
         isGameJsonOutput,
         {ReferenceLayers, CheckSettings}},
        {"hbin",
         "hbin",
         DocumentTr::tr("Baked level for the runtime"),
         [](const CompiledLevel& compiled, const ExportOptions&, const QString& path) {
             return bakeLevel(compiled, path);
         },
         isBakedOutput,
         {LinkAttributes, Geography, Art, ReferenceLayers, CheckSettings}},
        {"geojson",
         "geojson",
         DocumentTr::tr("GeoJSON"),
         [](const CompiledLevel& compiled, const ExportOptions&, const QString& path) {
             return writeGeoJson(compiled, path);
         },
         isGeoJsonOutput,
         {GridTerrain, Units, Fences, Pens, Switches, CellProperties, MapProperties, Art,
          ReferenceLayers, CheckSettings}},
        {"hedge", "hedge", DocumentTr::tr("Hedgerow map"),
         [](const CompiledLevel& compiled, const ExportOptions&, const QString& path) {
             return writeMap(compiled.level(), path);
         }},
        {"csv",
         "csv",
         DocumentTr::tr("Occupancy grid"),
         [](const CompiledLevel& compiled, const ExportOptions&, const QString&) {
             return writeOccupancy(compiled);
         },
         isOccupancyOutput,
         {GridTerrain, DeadUnits, UnitAttributes, Fences, Links, Points, Zones, Pens, Switches,
          CellProperties, MapProperties, Geography, Art, ReferenceLayers, CheckSettings}},
    };
}

std::list<ExportFormat>& getMutableExportFormats() {
    static std::list<ExportFormat> formats = makeBuiltInFormats();
    return formats;
}

const ExportFormat* findExportFormatBy(QString ExportFormat::* field, const QString& value) {
    const auto found = std::ranges::find(getExportFormats(), value, field);
    return found == getExportFormats().end() ? nullptr : &*found;
}

} // namespace

const std::vector<ExportPart>& getExportParts() {
    static const std::vector<ExportPart> parts{
        {"nearest", DocumentTr::tr("Nearest enemies"), &GameAnalyses::nearest},
        {"ranges", DocumentTr::tr("Move ranges"), &GameAnalyses::ranges},
        {"attacks", DocumentTr::tr("Attack cells"), &GameAnalyses::attacks},
        {"threats", DocumentTr::tr("Threat maps"), &GameAnalyses::threats},
        {"enclosures", DocumentTr::tr("Enclosures"), &GameAnalyses::enclosures},
        {"cells", DocumentTr::tr("Voronoi cells"), &GameAnalyses::cells},
        {"balance", DocumentTr::tr("Balance and territory"), &GameAnalyses::balance},
    };
    return parts;
}

const std::list<ExportFormat>& getExportFormats() {
    return getMutableExportFormats();
}

void registerExportFormat(ExportFormat format, const QString& successorName) {
    if (std::list<ExportFormat>& formats = getMutableExportFormats();
        !findExportFormat(format.name)) {
        formats.insert(std::ranges::find(formats, successorName, &ExportFormat::name),
                       std::move(format));
    }
}

const ExportFormat* findExportFormat(const QString& name) {
    return findExportFormatBy(&ExportFormat::name, name);
}

const ExportFormat* findExportFormatForPath(const QString& path) {
    return findExportFormatBy(&ExportFormat::extension, QFileInfo(path).suffix().toLower());
}

const ExportFormat& getPictureFormat(const QString& path) {
    const ExportFormat* format = findExportFormatForPath(path);
    if (!format || !format->isPicture) {
        throw UserError(Error{ErrorCode::InvalidArgument,
                              DocumentTr::tr("the name of a picture must end in .png or .svg"),
                              {path}});
    }
    return *format;
}

} // namespace hedgerow
