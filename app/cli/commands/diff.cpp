#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "app/formats/formats.h"
#include "app/formats/location_marks.h"
#include "core/base/files.h"
#include <QFileInfo>

namespace hedgerow {
namespace {

void writeDiff(ResultWriter& out, const MapDiff& diff) {
    const auto common = [&out](const auto& item) {
        out.writeField("message", item.message.toStdString());
        out.writeKey("cells");
        out.writeCells(item.location.cells);
    };
    const auto writeChange = [&](const MapChange& change) {
        out.writeObject([&] {
            out.writeField("kind", std::string_view(std::array{"added", "removed", "changed"}.at(
                                       indexOf(change.kind))));
            out.writeField("section", change.section);
            out.writeKey("key").writeRaw(change.key);
            out.writeKey("old").writeRaw(change.before);
            out.writeKey("new").writeRaw(change.after);
            common(change);
        });
    };
    const auto writeEffect = [&](const Effect& effect) {
        out.writeObject([&] {
            out.writeField("kind", effect.kind);
            common(effect);
        });
    };
    out.writeKey("changes").writeList(diff.changes, writeChange, JsonLayout::Lines);
    out.writeKey("effects").writeList(diff.effects, writeEffect, JsonLayout::Lines);
}

void printMessages(const QString& heading, const auto& items) {
    if (!items.empty()) {
        printLine(heading);
    }
    for (const auto& item : items) {
        printLine("  " + item.message);
    }
}

/// Git passes the null device for the missing side of an added or deleted file.
bool isNullDevice(const QString& path) {
    return path == "/dev/null" ||
           (path.compare("nul", Qt::CaseInsensitive) == 0 && !QFileInfo(path).isFile());
}

ExitStatus runDiff(const Arguments& arguments) {
    const bool isAdded = isNullDevice(arguments.getString("OLD"));
    const bool isDeleted = !isAdded && isNullDevice(arguments.getString("NEW"));
    QStringList inputs = arguments.getStrings("--path");
    const auto open = [&](const QString& parameter) {
        const QString path = arguments.getString(arguments.has("--path") ? "--path" : parameter);
        // The ruleset of a deleted map may be gone too, so it is read only to be drawn.
        if (isDeleted && !arguments.has("--picture")) {
            return MapVersion{CompiledLevel(), path};
        }
        const ImportedMap map = openRevision(arguments, arguments.getString(parameter), path);
        inputs += map.files;
        return MapVersion{CompiledLevel(map.level), path};
    };
    const MapVersion before = open(isAdded ? "NEW" : "OLD");
    const MapVersion after = isAdded || isDeleted ? before : open("NEW");
    MapDiff diff;
    if (isAdded || isDeleted) {
        diff.changes.push_back(
            {isAdded ? ChangeKind::Added : ChangeKind::Removed, "file", "null", "null", "null",
             (isAdded ? CommandLineTr::tr("map %1 added") : CommandLineTr::tr("map %1 removed"))
                 .arg(after.path)});
    } else {
        diff = diffMaps(before, after);
    }
    if (arguments.has("--picture")) {
        const QString path = arguments.getString("--picture");
        ExportRequest request{path, &getPictureFormat(path)};
        request.options.picture.marks = drawMarks(after.compiled, makeDiffMarks(diff));
        writeAndWarn(prepareExport(after.compiled, request, inputs));
    }
    if (!printJsonIfRequested(arguments, after.compiled,
                              [&](ResultWriter& out) { writeDiff(out, diff); })) {
        printMessages(CommandLineTr::tr("Changes"), diff.changes);
        printMessages(CommandLineTr::tr("Effects on play"), diff.effects);
    }
    return diff.changes.empty() ? ExitStatus::Success : ExitStatus::Found;
}

} // namespace

Command makeDiffCommand() {
    return {"diff",
            CommandLineTr::tr("Say what changed between two maps, and what that does to play"),
            {{.name = "OLD", .help = CommandLineTr::tr("The older version"), .required = true},
             {.name = "NEW", .help = CommandLineTr::tr("The newer version"), .required = true},
             makeJsonParameter(),
             {"--picture", "FILE", CommandLineTr::tr("The PNG or SVG file to write")},
             makePathParameter()},
            runDiff};
}

} // namespace hedgerow
