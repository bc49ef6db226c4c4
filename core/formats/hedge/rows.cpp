#include "core/formats/hedge/rows.h"

#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/formats/common/json_reader.h"
#include "core/formats/common/json_writer.h"
#include "core/formats/hedge/format.h"

namespace hedgerow {

namespace {

std::u32string decodeCodePoints(std::string_view utf8) {
    if (std::ranges::all_of(utf8, [](unsigned char byte) { return byte < 0x80; })) {
        return {utf8.begin(), utf8.end()};
    }
    return toText(utf8).toStdU32String();
}

/// `unknown` is the message for a stray symbol (%1) in a column (%2).
template <class T>
void readRows(JsonNode rows, GridShape grid, const std::map<char32_t, T>& valueBySymbol,
              const QString& unknown, SharedArray<T>& cells) {
    std::vector<std::optional<T>> bySymbol(valueBySymbol.rbegin()->first + 1);
    for (const auto& [symbol, value] : valueBySymbol) {
        bySymbol[symbol] = value;
    }
    int y = 0;
    rows.withSize(static_cast<std::size_t>(grid.height)).forEachItem([&](JsonNode row) {
        throwIfCancelled();
        const std::u32string symbols = decodeCodePoints(row.text());
        if (std::cmp_not_equal(symbols.size(), grid.width)) {
            row.fail(FormatTr::tr("must have %n character(s), not %1", nullptr, grid.width)
                         .arg(symbols.size()));
        }
        const std::size_t first = indexOf(grid.cellAt({0, y++}));
        for (std::size_t x = 0; x < symbols.size();) {
            for (T& cell : cells.editContiguous(first + x, symbols.size() - x)) {
                const char32_t symbol = symbols[x];
                if (symbol >= bySymbol.size() || !bySymbol[symbol]) {
                    row.fail(unknown.arg(toText(formatSymbol(symbol)), QString::number(x)));
                }
                cell = *bySymbol[symbol];
                ++x;
            }
        }
    });
}

/// `symbols` is indexed by the cells' values.
template <class T>
void writeRows(JsonWriter& out, GridShape grid, const std::vector<std::string>& symbols,
               const SharedArray<T>& cells) {
    const auto values = cells.view();
    const auto writeAll = [&] {
        std::string row;
        for (int y = 0; y < grid.height; ++y) {
            throwIfCancelled();
            row.clear();
            for (int x = 0; x < grid.width; ++x) {
                for (const char byte : symbols[indexOf(values[indexOf(grid.cellAt({x, y}))])]) {
                    row += byte;
                }
            }
            out.writeValue(row);
        }
    };
    out.writeArray(writeAll, JsonLayout::Lines);
}

} // namespace

void readTerrainRows(JsonNode rows, Level& level) {
    std::map<char32_t, TerrainKey> terrains;
    for (const auto& [key, terrain] : level.tables.terrains) {
        terrains[terrain.symbol] = key;
    }
    readRows(rows, *level.grid(), terrains,
             FormatTr::tr("no terrain has the symbol \"%1\" (at x = %2)"), level.terrain);
}

void readHeightRows(JsonNode rows, Level& level) {
    std::map<char32_t, Height> heights;
    for (std::size_t i = 0; i < heightDigits.size(); ++i) {
        const auto digit = static_cast<char32_t>(heightDigits[i]);
        heights[digit] = heights[QChar::toUpper(digit)] = static_cast<Height>(i);
    }
    readRows(rows, *level.grid(), heights,
             FormatTr::tr("\"%1\" (at x = %2) is not a height: use 0 to 9 and a to z"),
             level.heights);
}

void writeTerrainRows(JsonWriter& out, const Level& level) {
    std::vector<std::string> symbols(level.tables.terrains.keyLimit());
    for (const auto& [key, terrain] : level.tables.terrains) {
        symbols[indexOf(key)] = formatSymbol(terrain.symbol);
    }
    writeRows(out, *level.grid(), symbols, level.terrain);
}

void writeHeightRows(JsonWriter& out, const Level& level) {
    std::vector<std::string> digits;
    for (const char digit : heightDigits) {
        digits.emplace_back(1, digit);
    }
    writeRows(out, *level.grid(), digits, level.heights);
}

std::string formatSymbol(char32_t symbol) {
    return QStringView(QChar::fromUcs4(symbol)).toUtf8().toStdString();
}

} // namespace hedgerow
