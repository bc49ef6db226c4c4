#include "core/document/occupancy_import.h"

#include "core/base/text.h"
#include "core/formats/common/json_reader.h"
#include "core/formats/hedge/map_file.h"

namespace hedgerow {

namespace {

/// Returns the labels among `candidates` without which `matrix` has the size of the board.
std::optional<OccupancyLabels> fitLabelsToBoard(const Occupancy& matrix, OccupancyLabels candidates,
                                                const CompiledLevel& target) {
    const GridShape* grid = target.level().grid();
    int cellCount = 0;
    if (!grid) {
        target.board().forEachCell([&](Cell) { ++cellCount; });
    }
    for (const OccupancyLabels labels :
         {OccupancyLabels(), OccupancyLabels{candidates.hasHeaderRow, false},
          OccupancyLabels{false, candidates.hasIndexColumn}, candidates}) {
        const int width = matrix.width - (labels.hasIndexColumn ? 1 : 0);
        const int height = matrix.height - (labels.hasHeaderRow ? 1 : 0);
        if (grid ? grid->width == width && grid->height == height : cellCount == width * height) {
            return labels;
        }
    }
    return std::nullopt;
}

OccupancyLabels detectLabels(const Occupancy& matrix, const CompiledLevel* target,
                             QStringList& guesses) {
    const OccupancyLabels candidates = findCountingEdges(matrix);
    if (target) {
        return fitLabelsToBoard(matrix, candidates, *target).value_or(OccupancyLabels());
    }
    // A shorter run, such as 0,1, is likelier to be cells.
    constexpr int minLabelCount = 3;
    const OccupancyLabels labels{candidates.hasHeaderRow && matrix.width >= minLabelCount,
                                 candidates.hasIndexColumn && matrix.height >= minLabelCount};
    if (candidates.hasHeaderRow && matrix.width > 1) {
        guesses << (labels.hasHeaderRow
                        ? DocumentTr::tr("%1: the first row counts up, and is read as a header")
                        : DocumentTr::tr("%1: the first row counts up, but is read as cells"))
                       .arg(matrix.source);
    }
    if (candidates.hasIndexColumn && matrix.height > 1) {
        guesses << (labels.hasIndexColumn
                        ? DocumentTr::tr(
                              "%1: the first column counts up, and is read as row numbers")
                        : DocumentTr::tr("%1: the first column counts up, but is read as cells"))
                       .arg(matrix.source);
    }
    return labels;
}

/// Describes each unit of `before` that `after` lacks by its entry in the map file.
QStringList describeRemovedUnits(const Level& before, const Level& after, const Patch& patch) {
    std::set<std::string_view> removedIds;
    for (const auto& [key, unit] : patch.units) {
        if (!after.units.find(key)) {
            removedIds.insert(before.units[key].id);
        }
    }
    QStringList messages;
    if (!removedIds.empty()) {
        const JsonDocument file(writeMapWithoutRows(before, {}), {});
        file.root()["units"].forEachItem([&](JsonNode unit) {
            if (const std::string_view id = unit["id"].text(); removedIds.contains(id)) {
                messages << DocumentTr::tr("Removed unit \"%1\": %2")
                                .arg(toText(id), toText(unit.json()));
            }
        });
    }
    return messages;
}

} // namespace

OccupancyImport importOccupancy(const Occupancy& matrix, const CompiledLevel* target,
                                const OccupancyOptions& options) {
    OccupancyImport result;
    const Occupancy cells =
        removeLabels(matrix, options.labels ? *options.labels
                                            : detectLabels(matrix, target, result.labelGuesses));
    result.unitCount = static_cast<int>(cells.occupied.size());
    if (!target) {
        result.level = createOccupancyLevel(cells, options.layout);
        return result;
    }
    result.patch = applyOccupancy(*target, cells);
    result.level = target->level();
    applyPatch(result.level, result.patch);
    result.removedUnits = describeRemovedUnits(target->level(), result.level, result.patch);
    return result;
}

} // namespace hedgerow
