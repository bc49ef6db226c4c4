#include "core/operations/provinces/scatter.h"
#include "app/cli/options.h"
#include "core/operations/provinces/sea_links.h"

namespace hedgerow {

namespace {

std::vector<TerrainKey> findTerrains(const QStringList& names, const Level& level) {
    std::vector<TerrainKey> keys;
    for (const QString& name : names) {
        keys.push_back(findKeyByName(level.tables.terrains, name.toStdString()));
        if (keys.back() == TerrainKey::None) {
            throw UserError(CommandLineTr::tr("there is no terrain \"%1\"").arg(name));
        }
    }
    return keys;
}

CompiledLevel openOrCreateMap(const Arguments& arguments, QStringList& inputs) {
    const std::optional<Cost> width = arguments.getCost("--width");
    const std::optional<Cost> height = arguments.getCost("--height");
    if (arguments.has("MAP") ? width || height : !width || !height) {
        throw UserError(
            CommandLineTr::tr("Give either a MAP, or --width and --height for a new one."));
    }
    if (arguments.has("MAP")) {
        const ImportedMap map = openAndReport(arguments, arguments.getString("MAP"));
        inputs = map.files;
        return compileAndWarn(arguments.getString("MAP"), map.level);
    }
    if (std::min(*width, *height) == Cost() || std::max(*width, *height) > Cost{maxCoordinate}) {
        throw UserError(
            CommandLineTr::tr("--width and --height must be above 0, and at most 100000."));
    }
    return CompiledLevel(Level(VoronoiShape{{{}, toPosition({width->value(), height->value()})}}));
}

ExitStatus runScatter(const Arguments& arguments) {
    OutputBatch batch{.replaceMode = getReplaceMode(arguments)};
    CompiledLevel compiled = openOrCreateMap(arguments, batch.inputs);
    const ScatterRequest request{
        static_cast<std::size_t>(arguments.getInteger("--count", 0, maxPoints).value_or(0)),
        arguments.getCost("--spacing").value_or(Cost()),
        static_cast<std::uint32_t>(
            arguments.getInteger("--seed", 0, std::numeric_limits<int>::max()).value_or(1)),
        findTerrains(arguments.getStrings("--terrain"), compiled.level())};
    const int rounds = arguments.getInteger("--relax", 0, 1000).value_or(0);
    compiled.apply(getOrThrow(scatterPoints(compiled, request)));
    compiled.apply(getOrThrow(relaxPoints(compiled, rounds)));
    if (arguments.has("--sea-links")) {
        compiled.apply(getOrThrow(linkIslands(compiled)));
    }
    addMapOutput(batch, compiled.level(), arguments.getString("--output"),
                 arguments.getStrings("MAP"));
    writeOutputs(batch);
    return ExitStatus::Success;
}

} // namespace

Command makeScatterCommand() {
    Parameter map = makeMapParameter();
    map.required = false;
    return {
        "scatter",
        CommandLineTr::tr("Add random points to a map or a new board, and even out their cells"),
        {map,
         makeOutputParameter(CommandLineTr::tr("The map to write")),
         makeReplaceParameter(),
         {"--width", "W", CommandLineTr::tr("The width of a new Voronoi board, in place of MAP")},
         {"--height", "H", CommandLineTr::tr("Its height")},
         {"--count", "N", CommandLineTr::tr("How many points to add")},
         {"--spacing", "D", CommandLineTr::tr("The least distance between points")},
         {"--seed", "N", CommandLineTr::tr("The same seed gives the same points; 1 by default")},
         {.name = "--terrain",
          .value = "NAME",
          .help = CommandLineTr::tr("A terrain for the new cells; several are mixed at random"),
          .repeats = true},
         {"--relax", "ROUNDS",
          CommandLineTr::tr("Then move all points that are not pinned toward their centroids")},
         {"--sea-links", {}, CommandLineTr::tr("Then link each island to its nearest land")}},
        runScatter};
}

} // namespace hedgerow
