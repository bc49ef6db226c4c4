#include "app/cli/commands/import.h"
#include "core/document/place_list_import.h"

namespace hedgerow {

namespace {

PlaceSource readPlaceSource(const QString& path) {
    return {path, readFile(path)};
}

Column getColumnArgument(const Arguments& arguments, const PlaceTable& table,
                         const QString& option) {
    return arguments.has(option) ? findColumn(table, arguments.getString(option)) : noColumn;
}

PlaceColumns getColumnArguments(const Arguments& arguments, const PlaceTable& table) {
    const auto column = [&](const char* option) {
        return getColumnArgument(arguments, table, option);
    };
    PlaceColumns chosen{column("--lat"), column("--lon"), column("--name"), column("--key")};
    chosen.decimalMark = parseDecimalMark(arguments.getString("--decimal-mark").toStdString());
    chosen.letterO = parseHemisphere(arguments.getString("--letter-o"));
    return chosen;
}

void requirePositionColumns(const PlaceTable& table, const DetectedColumns& found) {
    if (found.columns.hasPosition()) {
        if (!found.explanation.isEmpty()) {
            printWarning(table.source + ": " + found.explanation);
        }
        return;
    }
    QString advice =
        CommandLineTr::tr("Give --lat and --lon, each with a header or a column number.");
    if (found.candidates.size() >= 2) {
        advice += ' ' + CommandLineTr::tr("For example: --lat %1 --lon %2, or --lat %2 --lon %1.")
                            .arg(found.candidates[0] + 1)
                            .arg(found.candidates[1] + 1);
    }
    throw UserError(
        Error{ErrorCode::AmbiguousInput, found.explanation + ' ' + advice, {table.source}});
}

PlaceFilter getFilterArguments(const Arguments& arguments, const PlaceTable& table) {
    PlaceFilter filter{.rankColumn = getColumnArgument(arguments, table, "--by"),
                       .count = static_cast<std::size_t>(
                           arguments.getInteger("--largest", 1, maxPoints).value_or(0)),
                       .spacing = arguments.getCost("--spacing").value_or(Cost()).value()};
    if (filter.count > 0 && filter.rankColumn == noColumn) {
        throw UserError(
            CommandLineTr::tr("--largest needs --by, the column to rank the places by."));
    }
    for (const QString& condition : arguments.getStrings("--where")) {
        if (!condition.contains('=')) {
            throw UserError(
                CommandLineTr::tr("--where takes COLUMN=VALUE, not \"%1\".").arg(condition));
        }
        const Column column = findColumn(table, condition.section('=', 0, 0));
        const auto known = std::ranges::find(filter.where, column, &ValueFilter::column);
        (known == filter.where.end() ? filter.where.emplace_back(ValueFilter{column}) : *known)
                .values
            << condition.section('=', 1).trimmed();
    }
    return filter;
}

/// Options override the filters that the map stores for this list.
SourceSettings getSourceSettings(const Arguments& arguments, const PlaceTable& table,
                                 const StoredSettings& stored) {
    auto [settings, missingColumns] = stored;
    if (PlaceFilter filter = getFilterArguments(arguments, table);
        !isFilterEmpty(filter) || arguments.has("--no-filters")) {
        settings.filter = std::move(filter);
        settings.isFilterStored = false;
    } else if (!missingColumns.empty()) {
        throw UserError(
            CommandLineTr::tr("The filters of the last import need the column \"%1\". Give other "
                              "filters, or --no-filters.")
                .arg(missingColumns.front()),
            {table.source});
    } else if (settings.isFilterStored) {
        printWarning(
            CommandLineTr::tr("%1: the filters of the last import apply (%2); --no-filters drops "
                              "them.")
                .arg(table.source, describeFilter(table, settings.filter)));
    }
    return settings;
}

ConflictPolicy getConflictPolicyArgument(const Arguments& arguments) {
    if (!arguments.has("--prefer")) {
        return ConflictPolicy::Report;
    }
    return arguments.getString("--prefer") == "map" ? ConflictPolicy::PreferMap
                                                    : ConflictPolicy::PreferSource;
}

std::vector<Region> getOutlineArguments(const Arguments& arguments) {
    if (!arguments.has("--outline")) {
        if (arguments.has("--feature")) {
            throw UserError(CommandLineTr::tr("--feature needs --outline."));
        }
        return {};
    }
    const QString path = arguments.getString("--outline");
    std::vector<Region> all = readRegions(readPlaceSource(path));
    if (!arguments.has("--feature")) {
        if (all.size() > 1) {
            printWarning(CommandLineTr::tr(
                             "%1: all %2 features make the outline; --feature picks among them.")
                             .arg(path, QString::number(all.size())));
        }
        return all;
    }
    std::vector<Region> chosen;
    for (const QString& name : arguments.getStrings("--feature")) {
        const std::vector<Region> found = findRegions(all, name);
        if (found.empty()) {
            throw UserError(
                CommandLineTr::tr("has no feature \"%1\". Its features are: %2.")
                    .arg(name,
                         formatList(all, [](const Region& each) { return '"' + each.name + '"'; })),
                {path});
        }
        chosen.insert(chosen.end(), found.begin(), found.end());
    }
    return chosen;
}

} // namespace

ExitStatus runPlaceImport(const Arguments& arguments) {
    const QString path = arguments.getString("SOURCE");
    const std::optional<Level> existing = openTargetMap(arguments);
    const auto [table, stored, recognised] = openPlaceList(
        readPlaceSource(path), getEncodingArgument(arguments),
        CommandLineTr::tr(
            "Name the file's encoding with --encoding, such as --encoding windows-1252."),
        *existing.value_or(Level()).imports,
        std::bind_front(getColumnArguments, std::cref(arguments)));
    requirePositionColumns(table, recognised);
    PlaceListImport outcome =
        importPlaceList(table,
                        {.source = getSourceSettings(arguments, table, stored),
                         .projection = parseKeyword<ProjectionKind>(
                             arguments.getString("--projection").toStdString()),
                         .outline = getOutlineArguments(arguments),
                         .addsGhosts = !arguments.has("--no-ghosts"),
                         .addsSeaLinks = arguments.has("--sea-links"),
                         .restoresDeleted = arguments.has("--restore-deleted"),
                         .conflictPolicy = getConflictPolicyArgument(arguments)},
                        existing ? &*existing : nullptr);

    for (const QString& note : table.notes) {
        printWarning(path + ": " + note);
    }
    const std::vector<RejectedRow>& rejectedRows = outcome.getRejectedRows();
    const bool isRefused = !rejectedRows.empty() && !arguments.has("--skip-bad-rows");
    for (const auto& [row, reason] : rejectedRows) {
        (isRefused ? printError : printWarning)(table.formatRowLocation(row) + ": " + reason);
    }
    if (isRefused) {
        throw UserError(CommandLineTr::tr(
            "%n row(s) cannot be imported. Correct them, or give --skip-bad-rows to "
            "leave them out.",
            nullptr, static_cast<int>(rejectedRows.size())));
    }
    const PlaceImport import = getOrThrow(std::move(outcome.result));
    std::ranges::for_each(import.warnings, printWarning);
    for (const ImportConflict& conflict : import.conflicts) {
        printWarning(table.formatRowLocation(conflict.row) + ": " + conflict.message);
    }
    if (!import.conflicts.empty() && !arguments.has("--prefer")) {
        printWarning(CommandLineTr::tr(
            "To resolve the conflicts, import again with --prefer map or --prefer "
            "source."));
    }
    saveImportedMap(arguments, import.result.level(), existing.has_value());
    const auto writeFields = [&](ResultWriter& out) {
        out.writeField("added", import.added);
        out.writeField("updated", import.updated);
        out.writeField("unchanged", import.unchanged);
        out.writeField("deleted", import.deleted);
        out.writeField("filteredOut", import.filteredOut);
        out.writeKey("conflicts").writeList(import.conflicts, [&](const ImportConflict& conflict) {
            out.writeObject([&] {
                out.writeField("point", conflict.pointId);
                out.writeField("field", conflict.field);
                out.writeField("map", conflict.mapValue);
                out.writeField("source", conflict.sourceValue);
            });
        });
        out.writeKey("rejected").writeList(import.rejected, [&](const RejectedRow& each) {
            out.writeObject([&] {
                out.writeField(table.isNumberedByRecord ? "record" : "line",
                               table.rows[each.row].number);
                out.writeField("reason", each.reason.toStdString());
            });
        });
    };
    if (!printJsonIfRequested(arguments, import.result, writeFields)) {
        printLine(summarizeImport(import));
    }
    return ExitStatus::Success;
}

} // namespace hedgerow
