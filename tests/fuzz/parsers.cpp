#include "tests/fuzz/parsers.h"

#include "app/formats/formats.h"
#include "core/formats/geo/place_import.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/occupancy/occupancy.h"
#include "core/runtime/game/game_level.h"

#include <QFile>
#include <QTemporaryDir>

namespace hedgerow::test {

namespace {

/// A few bytes can ask for a huge board, which would only slow the search.
constexpr std::size_t mostCellsUsed = 20'000;

/// Nothing where the input is refused with a message.
template <class Read> auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const UserError&) {
        return std::nullopt;
    }
}

bool survivesSaving(const std::optional<Level>& level) {
    if (level && level->terrain.size() <= mostCellsUsed) {
        const QByteArray saved = writeMap(*level);
        const CompiledLevel compiled(readMap(saved, {}));
        if (writeMap(compiled.level()) != saved) {
            throw std::logic_error("a map changed when it was saved again");
        }
    }
    return level.has_value();
}

bool feedPlaces(const QByteArray& bytes) {
    const PlaceSource source{"input", bytes};
    const bool isMatrix =
        unlessRefused([&] { return readOccupancy(bytes, source.name); }).has_value();
    const bool isOutline = survivesSaving(unlessRefused(
        [&] { return importPlaces({}, {}, {.outline = readRegions(source)}).result.level(); }));
    const bool isList = survivesSaving(unlessRefused([&] {
        const PlaceTable table = readPlaceTable(source);
        const PlaceColumns columns = detectColumns(table).columns;
        if (!columns.hasPosition()) {
            throw UserError("no position");
        }
        return importPlaces(table, readPlaces(table, columns), {}).result.level();
    }));
    return isMatrix || isOutline || isList;
}

bool feedBaked(QByteArray bytes) {
    try {
        const auto raw =
            std::as_writable_bytes(std::span(bytes.data(), static_cast<std::size_t>(bytes.size())));
        sealLevel(raw);
        if (const auto grid = decodeLevel(raw).grid;
            grid && std::int64_t{grid->width} * grid->height > std::int64_t{mostCellsUsed}) {
            return false;
        }
        GameLevel game(std::as_bytes(raw));
        for (const auto& [key, unit] : game.board().units()) {
            std::ignore = game.rangeOf(key);
            std::ignore = game.path(
                unit.cell, game.board().units()[game.board().units().firstKey()].cell, key);
        }
        return true;
    } catch (const BadLevel&) {
        return false;
    }
}

} // namespace

bool feedParser(const QString& kind, const QByteArray& bytes) {
    if (kind == "places" || kind == "hbin") {
        return kind == "hbin" ? feedBaked(bytes) : feedPlaces(bytes);
    }
    static const QTemporaryDir directory;
    QFile file(directory.filePath("input." + kind));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        throw std::runtime_error("the scratch file cannot be written");
    }
    return survivesSaving(unlessRefused([&] { return openMap(file.fileName()); }));
}

} // namespace hedgerow::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const QString kind = qEnvironmentVariable("HEDGEROW_FUZZ_KIND", "hedge");
    hedgerow::test::feedParser(kind, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
