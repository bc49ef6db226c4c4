#include "app/cli/batch.h"
#include "app/cli/options.h"
#include "core/base/output_spool.h"
#include "core/document/depfile.h"

#include <QDir>

#include <mutex>

namespace hedgerow {

namespace {

QStringList listNames(const auto& entries) {
    QStringList names;
    for (const auto& entry : entries) {
        names.append(entry.name);
    }
    return names;
}

const ExportFormat& getFormatArgument(const Arguments& arguments) {
    const QString path = arguments.getString("--output");
    const ExportFormat* format = arguments.has("--format")
                                     ? findExportFormat(arguments.getString("--format"))
                                     : findExportFormatForPath(path);
    if (!format) {
        throw UserError(
            CommandLineTr::tr("no format has this extension; give --format with one of: %1")
                .arg(listNames(getExportFormats()).join(", ")),
            {path});
    }
    return *format;
}

OutputBatch exportOneMap(const Arguments& arguments, const QString& mapPath,
                         const QString& outputPath) {
    ExportRequest request{.path = outputPath,
                          .format = &getFormatArgument(arguments),
                          .replaceMode = getReplaceMode(arguments),
                          .sourcePath = mapPath};
    for (const ExportPart& part : getExportParts()) {
        bool& isIncluded = request.options.analyses.*part.included;
        isIncluded = (isIncluded || arguments.getStrings("--with").contains(part.name)) &&
                     !arguments.getStrings("--without").contains(part.name);
    }
    const ImportedMap map = openAndReport(arguments, mapPath);
    OutputBatch batch = prepareExport(compileAndWarn(mapPath, map.level), request, map.files);
    if (arguments.has("--depfile")) {
        batch.files.push_back(makeDepfile(arguments.getString("--depfile"), outputPath, map.files));
    }
    return batch;
}

/// Writes nothing until every map has been exported.
ExitStatus exportDirectory(const Arguments& arguments) {
    if (!arguments.has("--format") || arguments.has("--depfile")) {
        throw UserError(CommandLineTr::tr("A folder needs --format, and takes no --depfile."));
    }
    const QDir source(arguments.getString("MAP"));
    const MapSearchResult found = findMapsAndWarn(arguments, source.path());
    const auto mapCount = static_cast<std::size_t>(found.paths.size());
    OutputSpool spool;
    std::mutex mutex;
    int doneCount = 0;
    auto errors = runInParallel(arguments, mapCount, [&](std::size_t index) {
        const QString& mapPath = found.paths[static_cast<qsizetype>(index)];
        const QString name = source.relativeFilePath(QFileInfo(mapPath).absoluteFilePath());
        const QString outputPath = QDir(arguments.getString("--output"))
                                       .filePath(name.left(name.lastIndexOf('.') + 1) +
                                                 getFormatArgument(arguments).extension);
        OutputBatch batch = exportOneMap(arguments, mapPath, outputPath);
        const std::scoped_lock lock(mutex);
        spool.append(std::move(batch));
        printProgress(QString("[%1/%2] ").arg(++doneCount).arg(mapCount) + mapPath);
    });
    errors.append_range(found.errors);
    ExitStatus status = ExitStatus::Success;
    for (const std::optional<Error>& error : errors) {
        if (error) {
            printError(error->toString());
            status = ExitStatus::Failed;
        }
    }
    if (status == ExitStatus::Success) {
        OutputBatch& batch = spool.finish();
        batch.replaceMode = getReplaceMode(arguments);
        batch.createsDirectories = true;
        batch.warnings.sort();
        batch.warnings.removeDuplicates();
        writeAndWarn(batch);
    }
    return status;
}

ExitStatus runExport(const Arguments& arguments) {
    if (QFileInfo(arguments.getString("MAP")).isDir()) {
        return exportDirectory(arguments);
    }
    writeAndWarn(
        exportOneMap(arguments, arguments.getString("MAP"), arguments.getString("--output")));
    return ExitStatus::Success;
}

} // namespace

Command makeExportCommand() {
    return {
        "export",
        CommandLineTr::tr("Write a map, or a folder of maps, as game data or in another format"),
        {makeMapParameter(),
         makeOutputParameter(
             CommandLineTr::tr("The file to write; its extension chooses the format")),
         {.name = "--format",
          .value = "FORMAT",
          .help = CommandLineTr::tr("The format, whatever the extension"),
          .choices = listNames(getExportFormats())},
         {.name = "--with",
          .value = "PART",
          .help = CommandLineTr::tr("Add an analysis that game data lacks by default"),
          .choices = listNames(getExportParts()),
          .repeats = true},
         {.name = "--without",
          .value = "PART",
          .help = CommandLineTr::tr("Leave an analysis out of game data"),
          .choices = listNames(getExportParts()),
          .repeats = true},
         {"--depfile", "FILE",
          CommandLineTr::tr("Also list the files that the map uses, for a build tool")},
         makeReplaceParameter(),
         makeJobsParameter()},
        runExport};
}

} // namespace hedgerow
