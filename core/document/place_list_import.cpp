#include "core/document/place_list_import.h"

#include "core/base/catch_error.h"

namespace hedgerow {

OpenedPlaceList openPlaceList(const PlaceSource& source, const QString& encoding,
                              const QString& encodingAdvice, const ImportHistory& history,
                              const ColumnChooser& chooseColumns) {
    OpenedPlaceList opened{readPlaceTable(source, encoding, encodingAdvice)};
    opened.stored = findStoredSettings(
        history, opened.table, chooseColumns ? chooseColumns(opened.table) : PlaceColumns());
    opened.recognised = detectColumns(opened.table, opened.stored.settings.chosenColumns);
    opened.stored.settings.columns = opened.recognised.columns;
    return opened;
}

PlaceListImport importPlaceList(const PlaceTable& table, const ImportOptions& options,
                                const Level* target) {
    PlaceListImport outcome;
    const std::optional<Error> error = catchError([&] {
        outcome.list = readPlaces(table, options.source.columns, options.source.filter);
        PlaceImport imported = importPlaces(table, outcome.list, options, target);
        if (!table.source.isEmpty() &&
            imported.added + imported.updated + imported.unchanged + imported.deleted == 0) {
            outcome.list.rejected = imported.rejected;
            throw UserError(Error{
                ErrorCode::NotFound,
                DocumentTr::tr("no place is left to import (%1).").arg(summarizeImport(imported)),
                {table.source}});
        }
        outcome.result = std::move(imported);
    });
    if (error) {
        outcome.result = std::unexpected(*error);
    }
    return outcome;
}

} // namespace hedgerow
