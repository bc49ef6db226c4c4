#include "core/runtime/tactics/cover.h"
#include "app/cli/tactics_options.h"
#include "core/model/labels.h"
#include "core/runtime/range_search.h"

namespace hedgerow {

namespace {

ExitStatus runCover(const Arguments& arguments) {
    const CompiledLevel compiled = loadMap(arguments);
    const BoardUnit& unit = getLivingUnitArgument(arguments, compiled);
    std::vector<Cell> cells{unit.cell};
    RangeSearch ranges(compiled.board());
    std::ranges::transform(ranges.rangeOf(unit), std::back_inserter(cells), &Reach::cell);
    const CoverSearch search(compiled.board(), unit.alliance);
    const auto getCoverWord = [&](Cell cell) {
        const std::optional<Cover> cover = search.getCover(cell);
        return cover ? findKeyword(*cover)->word : "hidden";
    };
    const auto writeFields = [&](ResultWriter& out) {
        const auto write = [&](Cell cell) {
            out.writeObject([&] {
                out.writeKey("at");
                out.writeCell(cell);
                out.writeField("cover", getCoverWord(cell));
            });
        };
        out.writeKey("cells").writeList(cells, write, JsonLayout::Lines);
    };
    if (!printJsonIfRequested(arguments, compiled, writeFields)) {
        QList<QStringList> rows{{CommandLineTr::tr("Cell"), CommandLineTr::tr("Cover")}};
        for (const Cell cell : cells) {
            rows.append({formatCell(compiled.level(), cell), toText(getCoverWord(cell))});
        }
        printTable(rows);
    }
    return ExitStatus::Success;
}

} // namespace

Command makeCoverCommand() {
    return {
        "cover",
        CommandLineTr::tr("List the cover of a unit's cell and of each cell in its range"),
        {makeMapParameter(),
         {.name = "--unit", .value = "ID", .help = CommandLineTr::tr("The unit"), .required = true},
         makeJsonParameter()},
        runCover};
}

} // namespace hedgerow
