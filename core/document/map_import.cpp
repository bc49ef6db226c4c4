#include "core/document/map_import.h"

#include "core/document/map_io.h"

#include <QDir>
#include <QRegularExpression>

namespace hedgerow {

namespace {

QString makeLevelPath(const QString& directory, QString levelName) {
    static const QRegularExpression unsafe(R"([^\w.-])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return QDir(directory).filePath(levelName.replace(unsafe, "_") + ".hedge");
}

} // namespace

MapImport prepareMapImport(const MapImportRequest& request) {
    const QString& source = request.sourcePath;
    const QStringList allLevels = request.levelName == "all" ? listLevels(source) : QStringList();
    const bool isProject = !allLevels.isEmpty();
    const bool savesMapping = !request.savedMappingPath.isEmpty() && takesMapping(source);
    const Mapping mapping =
        request.mappingPath.isEmpty() ? Mapping() : readMapping(request.mappingPath);
    Mapping savedMapping = mapping;

    MapImport result{{.inputs = {request.mappingPath},
                      .replaceMode = request.replaceMode,
                      .createsDirectories = isProject}};
    OutputBatch& batch = result.batch;
    for (const QString& levelName : isProject ? allLevels : QStringList(request.levelName)) {
        const ImportedMap map = importMap(source, mapping, levelName);
        result.mapPaths << (isProject ? makeLevelPath(request.outputPath, levelName)
                                      : request.outputPath);
        addMapOutput(batch, map.level, result.mapPaths.back());
        batch.inputs += map.files;
        for (const QString& line : map.report) {
            batch.warnings << makeLevelLabel(source, isProject ? levelName : QString()) + ": " +
                                  line;
        }
        if (savesMapping) {
            const ForeignMap foreign = readForeignMap(source, levelName);
            savedMapping = withDefaultRules(
                savedMapping,
                listMappableSources(foreign, resolveDefinitions(foreign, savedMapping), false));
        }
    }
    if (savesMapping) {
        batch.files.push_back({.path = request.savedMappingPath,
                               .bytes = writeMapping(savedMapping, request.savedMappingPath),
                               .originals = {request.mappingPath}});
    }
    return result;
}

} // namespace hedgerow
