#include "app/cli/batch.h"
#include "app/cli/options.h"
#include "app/formats/check_report.h"
#include "core/base/catch_error.h"
#include "core/document/output_detectors.h"

#include <QFileInfo>

namespace hedgerow {
namespace {

void printFindings(const std::vector<CheckedMap>& maps) {
    for (const CheckedMap& map : maps) {
        for (const ReportedFinding& finding : map.findings) {
            if (finding.waiverReason.isEmpty()) {
                printLine(formatFinding(map, finding));
            }
        }
    }
    printLine(CommandLineTr::tr("%n map(s)", nullptr, static_cast<int>(maps.size())) + ": " +
              sumFindingCounts(maps).text());
}

/// One map, or one level of a project.
struct CheckTarget {
    QString path;
    QString levelName;
};

/// A project that cannot be read gives one target, which fails later.
std::vector<CheckTarget> listCheckTargets(const Arguments& arguments, const QStringList& paths) {
    std::vector<CheckTarget> targets;
    for (const QString& path : paths) {
        QStringList levelNames;
        if (!arguments.has("--level")) {
            std::ignore = catchError([&] { levelNames = listLevels(path); });
        }
        for (const QString& name : levelNames.size() > 1 ? levelNames : QStringList(QString())) {
            targets.push_back({path, name});
        }
    }
    return targets;
}

ExitStatus runCheck(const Arguments& arguments) {
    QStringList paths;
    std::vector<Error> searchErrors;
    for (const QString& path : arguments.getStrings("PATH")) {
        const MapSearchResult found =
            QFileInfo(path).isDir() ? findMapsAndWarn(arguments, path) : MapSearchResult{{path}};
        paths += found.paths;
        searchErrors.append_range(found.errors);
    }
    paths.removeDuplicates();

    const std::vector<CheckTarget> targets = listCheckTargets(arguments, paths);
    std::vector<CheckedMap> maps(targets.size());
    std::vector<QStringList> inputs(targets.size());
    const auto errors = runInParallel(arguments, targets.size(), [&](std::size_t index) {
        const CheckTarget& target = targets[index];
        const ImportedMap map = openAndReport(arguments, target.path, target.levelName);
        inputs[index] = map.files;
        maps[index] =
            checkMap(CompiledLevel(map.level), makeLevelLabel(target.path, target.levelName),
                     arguments.has("--html"));
    });
    OutputBatch reports{.inputs = paths};
    for (std::size_t index = 0; index < targets.size(); ++index) {
        reports.inputs += inputs[index];
        if (const std::optional<Error>& error = errors[index]) {
            maps[index] = makeUnreadableMap(
                makeLevelLabel(targets[index].path, targets[index].levelName), *error);
        }
    }
    for (const Error& error : searchErrors) {
        maps.push_back(makeUnreadableMap(error.location.file, error));
    }
    bool hasUnreadableMap = false;
    for (const CheckedMap& map : maps) {
        if (map.error) {
            printError(map.error->toString());
            hasUnreadableMap = true;
        }
    }

    const bool isStrict = arguments.has("--strict");
    if (arguments.has("--junit")) {
        reports.files.push_back(
            {arguments.getString("--junit"), writeJUnitReport(maps, isStrict), isJUnitOutput});
    }
    if (arguments.has("--html")) {
        reports.files.push_back(
            {arguments.getString("--html"), writeHtmlReport(maps), isHtmlReportOutput});
    }
    checkOutputs(reports); // A refused run must not print "No problems".
    arguments.has("--json") ? printBytes(writeJsonReport(maps)) : printFindings(maps);
    writeOutputs(reports);
    if (hasUnreadableMap) {
        return ExitStatus::Failed;
    }
    const FindingCounts counts = sumFindingCounts(maps);
    return counts.errors > 0 || (isStrict && counts.warnings > 0) ? ExitStatus::Found
                                                                  : ExitStatus::Success;
}

} // namespace

Command makeCheckCommand() {
    return {"check",
            CommandLineTr::tr("Look for problems in maps"),
            {{.name = "PATH",
              .help = CommandLineTr::tr("Maps, or folders of them"),
              .required = true,
              .repeats = true},
             {"--strict", {}, CommandLineTr::tr("Fail on warnings too")},
             makeJsonParameter(),
             {"--junit", "FILE", CommandLineTr::tr("Also write a JUnit XML report")},
             {"--html", "FILE", CommandLineTr::tr("Also write a web page with pictures")},
             makeJobsParameter()},
            runCheck};
}

} // namespace hedgerow
