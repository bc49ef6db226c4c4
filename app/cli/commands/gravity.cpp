#include "core/analysis/gravity/gravity_puzzle.h"

#include "app/cli/options.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

void playClicks(const QStringList& ids, const Level& level, GravityPuzzle& puzzle) {
    for (const QString& id : ids) {
        const PointKey point = findKeyByName(level.points, id.toStdString());
        if (point == PointKey::None) {
            throw UserError(CommandLineTr::tr("there is no point \"%1\"").arg(id));
        }
        if (!puzzle.click(cellOf(point))) {
            throw UserError((puzzle.clicks() == puzzle.clickLimit()
                                 ? CommandLineTr::tr("Click %1, on \"%2\", is past the limit.")
                                 : CommandLineTr::tr("Click %1, on \"%2\", finds no piece."))
                                .arg(QString::number(puzzle.clicks() + 1), id));
        }
        puzzle.runUntilStable();
    }
}

ExitStatus runGravity(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const Level& level = compiled.level();
    if (level.grid()) {
        throw UserError(Error{ErrorCode::Unsupported,
                              CommandLineTr::tr("the gravity puzzle needs a Voronoi board"),
                              {arguments.getString("MAP")}});
    }
    GravityPuzzle puzzle(compiled, arguments.getInteger("--limit", 1, maxClickLimit)
                                       .value_or(GravityPuzzle::getClickLimit(level)));
    playClicks(arguments.getStrings("--click"), level, puzzle);

    const CellAnalysis survey(compiled);
    std::vector<Cell> filled;
    std::vector<Cell> starved;
    for (const PointKey point : survey.points()) {
        if (puzzle.getPiece(cellOf(point)) != TerrainKey::None) {
            filled.push_back(cellOf(point));
        }
        if (hasNoInflow(survey, point)) {
            starved.push_back(cellOf(point));
        }
    }
    const auto writeFields = [&](ResultWriter& out) {
        const auto writePiece = [&](Cell cell) {
            out.writeObject([&] {
                out.writeKey("at");
                out.writeCell(cell);
                out.writeField("terrain", level.tables.terrains[puzzle.getPiece(cell)].name);
            });
        };
        out.writeField("clicks", puzzle.clicks());
        out.writeField("limit", puzzle.clickLimit());
        out.writeKey("pieces").writeList(filled, writePiece, JsonLayout::Lines);
        out.writeKey("starved").writeList(starved, [&](Cell cell) { out.writeCell(cell); });
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        printTable({{CommandLineTr::tr("Clicks"),
                     CommandLineTr::tr("%1 of %2").arg(puzzle.clicks()).arg(puzzle.clickLimit())},
                    {CommandLineTr::tr("Pieces left"), QString::number(filled.size())},
                    {CommandLineTr::tr("Nothing flows into"),
                     formatList(starved, [&](Cell cell) { return formatCell(level, cell); })}});
    }
    return ExitStatus::Success;
}

} // namespace

Command makeGravityCommand() {
    return {
        "gravity",
        CommandLineTr::tr("Play the gravity puzzle on a Voronoi board"),
        {makeMapParameter(),
         {.name = "--click",
          .value = "CELL",
          .help = CommandLineTr::tr(
              "Clear the group on this cell and let the rest settle; may be repeated"),
          .repeats = true},
         {"--limit", "N", CommandLineTr::tr("The most clicks, in place of the map's clickLimit")},
         makeJsonParameter()},
        runGravity};
}

} // namespace hedgerow
