#include "core/merge/merge.h"

#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "app/formats/formats.h"
#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/hedge/review_fields.h"
#include "core/model/labels.h"

namespace hedgerow {
namespace {

/// Returns nothing if git's merge driver cannot read the base. It must then record a conflict:
/// when git merges two common ancestors, it ignores a failure and takes ours as the merged base.
std::optional<Level> openMergeBase(const Arguments& arguments, const QString& homePath,
                                   const Level& ours) {
    const QString path = arguments.getString("BASE");
    if (readFile(path).isEmpty()) {
        return Level(ours.settings.board); // Both sides added the map.
    }
    try {
        return openRevision(arguments, path, homePath).level;
    } catch (const UserError& error) {
        if (!arguments.has("--path") ||
            arguments.getString("--output") != arguments.getString("OURS")) {
            throw;
        }
        printWarning(error.message());
        return std::nullopt;
    }
}

ExitStatus runMerge(const Arguments& arguments) {
    const QString output = arguments.getString("--output");
    const QString home = arguments.getString(arguments.has("--path") ? "--path" : "OURS");
    const QString path = arguments.has("--path") ? home : output;
    const ImportedMap ours = openRevision(arguments, arguments.getString("OURS"), home);
    const ImportedMap theirs = openRevision(arguments, arguments.getString("THEIRS"), home);
    const std::optional<Level> base = openMergeBase(arguments, home, ours.level);
    const CompiledLevel merged(base ? mergeLevels(*base, ours.level, theirs.level, path)
                                    : mergeWithoutBase(ours.level, theirs.level, path));
    OutputBatch batch{.inputs = ours.files + theirs.files,
                      .replaceMode = getReplaceMode(arguments)};
    addMapOutput(
        batch, merged.level(), output,
        {arguments.getString("BASE"), arguments.getString("OURS"), arguments.getString("THEIRS")},
        path);
    writeOutputs(batch);

    const std::vector<ConflictSummary> conflicts = summariseConflicts(merged);
    const auto writeConflicts = [&](ResultWriter& out) {
        std::size_t index = 0;
        const auto write = [&](const ConflictSummary& conflict) {
            out.writeObject([&] {
                out.writeField("message", conflict.message().toStdString());
                out.writeKey("cells");
                out.writeCells(conflict.location.cells);
                writeConflictParts(out, merged.level().review->conflicts[index++]);
            });
        };
        out.writeKey("conflicts").writeList(conflicts, write, JsonLayout::Lines);
    };
    if (!printJsonIfRequested(arguments, merged, writeConflicts)) {
        for (const ConflictSummary& conflict : conflicts) {
            const Cell cell = conflict.location.cell;
            printLine(
                path + ": " +
                (cell == Cell::Outside ? QString() : formatCell(merged.level(), cell) + ": ") +
                conflict.message());
        }
        if (!conflicts.empty()) {
            printLine(describeUnresolvedConflicts(merged.level()));
        }
    }
    return conflicts.empty() ? ExitStatus::Success : ExitStatus::Found;
}

} // namespace

Command makeMergeCommand() {
    return {"merge",
            CommandLineTr::tr("Combine the changes that two people made to a map"),
            {{.name = "BASE",
              .help = CommandLineTr::tr("The version that both started from"),
              .required = true},
             {.name = "OURS", .help = CommandLineTr::tr("Our version"), .required = true},
             {.name = "THEIRS", .help = CommandLineTr::tr("Their version"), .required = true},
             makeOutputParameter(CommandLineTr::tr("The map to write, which may be one of these")),
             makeJsonParameter(),
             makePathParameter(),
             makeReplaceParameter()},
            runMerge};
}

} // namespace hedgerow
