#include "app/cli/commands/import.h"

#include "core/document/map_import.h"
#include "core/document/occupancy_import.h"

#include <QFileInfo>

namespace hedgerow {

namespace {

OutputBatch makeImportBatch(const Arguments& arguments) {
    return {.inputs = {arguments.getString("SOURCE"), arguments.getString("--outline")},
            .replaceMode = getReplaceMode(arguments)};
}

ExitStatus runOccupancyImport(const Arguments& arguments) {
    const QString path = arguments.getString("SOURCE");
    const Occupancy matrix = readOccupancy(readFile(path), path, getEncodingArgument(arguments));
    const auto layout = parseKeyword<GridLayout>(arguments.getString("--hex").toStdString());
    const std::optional<Level> level = openTargetMap(arguments);
    if (level && layout && (!level->grid() || level->grid()->layout != layout)) {
        throw UserError(
            CommandLineTr::tr("%1: has another kind of board; give --replace to write over it")
                .arg(arguments.getString("--output")));
    }
    OccupancyOptions options{.layout = layout.value_or(GridLayout::Square)};
    if (const QString labels = arguments.getString("--labels"); !labels.isEmpty()) {
        options.labels = {labels == "row" || labels == "both",
                          labels == "column" || labels == "both"};
    }
    const std::optional<CompiledLevel> target(level);
    const OccupancyImport result = importOccupancy(matrix, target ? &*target : nullptr, options);
    saveImportedMap(arguments, result.level, level.has_value());
    std::ranges::for_each(result.labelGuesses + result.removedUnits, printWarning);
    if (!result.labelGuesses.isEmpty()) {
        printWarning(CommandLineTr::tr("--labels says which edges of the matrix are not cells."));
    }
    const int unitCount = result.unitCount;
    if (!printJsonIfRequested(arguments, CompiledLevel(),
                              [&](ResultWriter& out) { out.writeField("units", unitCount); })) {
        printLine(CommandLineTr::tr("%n unit(s)", nullptr, unitCount));
    }
    return ExitStatus::Success;
}

ExitStatus runMapImport(const Arguments& arguments) {
    const MapImport result =
        prepareMapImport({arguments.getString("SOURCE"), arguments.getString("--level"),
                          arguments.getString("--mapping"), arguments.getString("--output"),
                          arguments.getString("--save-mapping"), getReplaceMode(arguments)});
    writeAndWarn(result.batch);
    printJsonIfRequested(arguments, CompiledLevel(), [&](ResultWriter& out) {
        out.writeKey("maps").writeList(
            result.mapPaths, [&out](const QString& path) { out.writeValue(path.toStdString()); });
    });
    return ExitStatus::Success;
}

ExitStatus runImport(const Arguments& arguments) {
    const QString path = arguments.getString("SOURCE");
    if (arguments.has("--save-mapping") && !takesMapping(path)) {
        printWarning(
            CommandLineTr::tr("%1: has no mapping, so --save-mapping writes nothing").arg(path));
    }
    if (arguments.getString("--as") == "occupancy") {
        return runOccupancyImport(arguments);
    }
    for (const char* option : {"--hex", "--labels"}) {
        if (arguments.has(option)) {
            throw UserError(CommandLineTr::tr("%1 needs --as occupancy.").arg(option));
        }
    }
    if (isForeignMap(path) || path.endsWith(".hedge", Qt::CaseInsensitive)) {
        return runMapImport(arguments);
    }
    return runPlaceImport(arguments);
}

} // namespace

std::optional<Level> openTargetMap(const Arguments& arguments) {
    const QString path = arguments.getString("--output");
    OutputBatch probe = makeImportBatch(arguments);
    probe.files = {{path}};
    probe.replaceMode = ReplaceMode::Confirmed;
    if (checkOutputs(probe).front() == TargetState::Vacant || arguments.has("--replace")) {
        return std::nullopt;
    }
    try {
        return openMap(path);
    } catch (const UserError& error) {
        printError(error.message());
        throw UserError(
            Error{ErrorCode::OverwriteRefused,
                  CommandLineTr::tr("To write a new map over that file, give --replace.")});
    }
}

void saveImportedMap(const Arguments& arguments, const Level& level, bool isUpdate) {
    const QString path = arguments.getString("--output");
    OutputBatch batch = makeImportBatch(arguments);
    addMapOutput(batch, level, path, isUpdate ? QStringList(path) : QStringList());
    writeOutputs(batch);
}

QString getEncodingArgument(const Arguments& arguments) {
    return arguments.has("--encoding") ? arguments.getString("--encoding") : "UTF-8";
}

Command makeImportCommand() {
    return {
        "import",
        CommandLineTr::tr("Make a map of a list of places, or add them to a map"),
        {{.name = "SOURCE",
          .help =
              CommandLineTr::tr("CSV, TSV, GeoJSON, JSON, GPX, KML, a GeoNames dump, records from "
                                "source code, or another program's map"),
          .required = true},
         makeOutputParameter(
             CommandLineTr::tr("The map to write; if it exists, the places go into it")),
         makeReplaceParameter(),
         {"--save-mapping", "FILE",
          CommandLineTr::tr("Also write the mapping that a Tiled or LDtk map was read with")},
         {"--as",
          "KIND",
          CommandLineTr::tr("What a table holds; occupancy is a matrix of team numbers"),
          {"places", "occupancy"}},
         {"--hex", "LAYOUT", CommandLineTr::tr("Lay an occupancy matrix on hexes"),
          listKeywordChoices<GridLayout>()},
         {"--labels",
          "EDGES",
          CommandLineTr::tr("Which edges of an occupancy matrix number its columns and rows"),
          {"none", "row", "column", "both"}},
         {"--lat", "COL",
          CommandLineTr::tr("The column of latitudes: a header, or a number from 1")},
         {"--lon", "COL", CommandLineTr::tr("The column of longitudes")},
         {"--name", "COL", CommandLineTr::tr("The column of names")},
         {"--key", "COL", CommandLineTr::tr("The column by which a later import knows each place")},
         {"--decimal-mark",
          "MARK",
          CommandLineTr::tr("The decimal mark of ambiguous numbers such as 2.873"),
          {"point", "comma"}},
         {"--letter-o",
          "SIDE",
          CommandLineTr::tr("The hemisphere that the letter O stands for"),
          {"east", "west"}},
         {"--encoding", "NAME", CommandLineTr::tr("The text encoding, if it is not Unicode")},
         {"--skip-bad-rows",
          {},
          CommandLineTr::tr("List rows that are no place, and go on without them")},
         {.name = "--where",
          .value = "COL=VALUE",
          .help = CommandLineTr::tr(
              "Keep only rows with this value; repeat it for more values or columns"),
          .repeats = true},
         {"--largest", "N", CommandLineTr::tr("Keep only this many places, the largest by --by")},
         {"--spacing", "KM",
          CommandLineTr::tr("Keep places this far apart; the larger by --by stays")},
         {"--by", "COL", CommandLineTr::tr("The column that ranks the places")},
         {"--no-filters",
          {},
          CommandLineTr::tr("Drop the filters that the map remembers for this list")},
         {"--prefer",
          "SIDE",
          CommandLineTr::tr("Whose value wins where the map and the list changed the same field"),
          {"map", "source"}},
         {"--restore-deleted",
          {},
          CommandLineTr::tr("Add the places that were deleted from the map, too")},
         {"--projection", "NAME", CommandLineTr::tr("How the globe is flattened"),
          listKeywordChoices<ProjectionKind>()},
         {"--outline", "FILE", CommandLineTr::tr("GeoJSON polygons to clip the cells to")},
         {.name = "--feature",
          .value = "NAME",
          .help = CommandLineTr::tr("Use only this feature of the outline; may be repeated"),
          .repeats = true},
         {"--no-ghosts", {}, CommandLineTr::tr("With no outline, let the cells fill the bounds")},
         {"--sea-links", {}, CommandLineTr::tr("Link each island to its nearest land")},
         makeJsonParameter()},
        runImport};
}

} // namespace hedgerow
