#include "app/cli/options.h"

#include "core/analysis/warnings/warnings.h"

namespace hedgerow {

Parameter makeMapParameter() {
    return {.name = "MAP",
            .help =
                CommandLineTr::tr("A .hedge file, or a map in another format that Hedgerow reads"),
            .required = true};
}

Parameter makeJsonParameter() {
    return {.name = "--json", .help = CommandLineTr::tr("Print one JSON object instead of text")};
}

Parameter makeUnitParameter(const QString& help) {
    return {.name = "--unit", .value = "ID", .help = help};
}

Parameter makeOutputParameter(const QString& help) {
    return {.name = "--output", .value = "FILE", .help = help, .letter = 'o', .required = true};
}

Parameter makeReplaceParameter() {
    return {"--replace", {}, CommandLineTr::tr("Overwrite an existing map, mapping or Tiled map")};
}

Parameter makePathParameter() {
    return {"--path", "FILE",
            CommandLineTr::tr("Where the map belongs, if these files are copies; in git, %P")};
}

ReplaceMode getReplaceMode(const Arguments& arguments) {
    return arguments.has("--replace") ? ReplaceMode::Confirmed : ReplaceMode::Unconfirmed;
}

void writeAndWarn(const OutputBatch& batch) {
    writeOutputs(batch);
    std::ranges::for_each(batch.warnings, printWarning);
}

std::vector<Parameter> makeImportParameters() {
    return {{"--mapping", "FILE", CommandLineTr::tr("What the parts of a Tiled or LDtk map mean")},
            {"--level", "NAME", CommandLineTr::tr("The level of an LDtk project")}};
}

Mapping getMappingArgument(const Arguments& arguments) {
    return arguments.has("--mapping") ? readMapping(arguments.getString("--mapping")) : Mapping();
}

ImportedMap openAndReport(const Arguments& arguments, const QString& path, const QString& level) {
    ImportedMap imported = importMap(path, getMappingArgument(arguments),
                                     level.isEmpty() ? arguments.getString("--level") : level);
    for (const QString& line : std::as_const(imported.report)) {
        printWarning(makeLevelLabel(path, level) + ": " + line);
    }
    imported.files += arguments.getStrings("--mapping");
    return imported;
}

ImportedMap openRevision(const Arguments& arguments, const QString& copyPath,
                         const QString& homePath) {
    return isForeignMap(copyPath) ? openAndReport(arguments, copyPath)
                                  : openMapRevision(copyPath, homePath);
}

CompiledLevel compileAndWarn(const QString& path, const Level& level) {
    CompiledLevel compiled(level);
    for (const MapWarning& warning : findWarnings(compiled)) {
        printWarning(path + ": " + warning.message);
    }
    return compiled;
}

std::vector<Parameter> makeStateParameters() {
    return {{"--turn", "NUMBER",
             CommandLineTr::tr("Put the units that arrive by this turn on the board")},
            {.name = "--switch",
             .value = "NAME",
             .help = CommandLineTr::tr("Turn a switch on; give it once for each"),
             .repeats = true}};
}

CompiledLevel applyStateArguments(const Arguments& arguments, const CompiledLevel& compiled) {
    GameState state{arguments.getInteger("--turn", 0, maxArrivalTurn).value_or(0)};
    for (const QString& name : arguments.getStrings("--switch")) {
        const SwitchKey key = findKeyByName(compiled.level().switches, name.toStdString());
        if (key == SwitchKey::None) {
            throw UserError(Error{ErrorCode::NotFound,
                                  CommandLineTr::tr("there is no switch \"%1\"").arg(name),
                                  {arguments.getString("MAP")}});
        }
        state.switchesOn.insert(key);
    }
    return compiled.withState(state);
}

CompiledLevel loadMap(const Arguments& arguments) {
    Level level = openAndReport(arguments, arguments.getString("MAP")).level;
    if (arguments.has("--sight")) {
        level.tables.rules.lineOfSight = arguments.getString("--sight") == "yes";
    }
    return applyStateArguments(arguments, compileAndWarn(arguments.getString("MAP"), level));
}

UnitKey getUnitArgument(const Arguments& arguments, const CompiledLevel& compiled) {
    if (!arguments.has("--unit")) {
        return UnitKey::None;
    }
    const QString id = arguments.getString("--unit");
    const UnitKey unit = findKeyByName(compiled.level().units, id.toStdString());
    if (unit == UnitKey::None) {
        throw UserError(Error{ErrorCode::NotFound,
                              CommandLineTr::tr("there is no unit \"%1\"").arg(id),
                              {arguments.getString("MAP")}});
    }
    if (compiled.level().units[unit].dead) {
        printWarning(CommandLineTr::tr("Unit \"%1\" is dead.").arg(id));
    } else if (const PendingArrival* arrival = compiled.board().arrivals().find(unit)) {
        printWarning(
            arrival->turn > compiled.board().getTurn()
                ? CommandLineTr::tr("Unit \"%1\" arrives in turn %2. Give --turn to include it.")
                      .arg(id, QString::number(arrival->turn))
                : CommandLineTr::tr("Unit \"%1\" cannot arrive: its cell is taken.").arg(id));
    }
    return unit;
}

bool printJsonIfRequested(const Arguments& arguments, const CompiledLevel& compiled,
                          const std::function<void(ResultWriter&)>& writeFields) {
    if (!arguments.has("--json")) {
        return false;
    }
    ResultWriter out(compiled);
    out.writeObject([&] { writeFields(out); }, JsonLayout::Lines);
    printBytes(out.finish());
    return true;
}

} // namespace hedgerow
