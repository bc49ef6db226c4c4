#include "core/formats/moving_ai/moving_ai.h"

#include "core/base/executor.h"
#include "core/base/files.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

GameDefinitions makeMovingAiDefinitions() {
    GameDefinitions tables = makeDefaultDefinitions();
    tables.rules.diagonals = Diagonals::Both;
    tables.terrains = {};
    tables.terrains.add({U'.', "ground", Cost::whole(1), false, Colour{0xe4dfc8}});
    tables.terrains.add({U'S', "swamp", Cost::whole(1)});
    tables.terrains.add({U'W', "water", std::nullopt});
    tables.terrains.add({U'T', "trees", std::nullopt, true, Colour{0x4f7a52}});
    tables.terrains.add({U'@', "out of bounds", std::nullopt, true, Colour{0x4a4f55}});
    return tables;
}

class MovingAiReader {
public:
    MovingAiReader(const QByteArray& bytes, const QString& source)
        : source_(source), text_(decodeText(bytes, source)), remaining_(text_) {}

    Level read() {
        const GridShape grid = readHeader();
        Level level(grid, makeMovingAiDefinitions());
        for (const auto& [key, terrain] : level.tables.terrains) {
            terrains_[terrain.symbol] = key;
        }
        terrains_['G'] = terrains_['.'];
        terrains_['O'] = terrains_['@'];
        for (int y = 0; y < grid.height; ++y) {
            reportProgress({y, grid.height});
            const QStringView row = readLine();
            if (row.isEmpty()) {
                fail(FormatTr::tr("the map ends after %1 of its %2 rows").arg(y).arg(grid.height));
            }
            if (row.size() != grid.width) {
                fail(FormatTr::tr("must have %n character(s), not %1", nullptr, grid.width)
                         .arg(row.size()));
            }
            readRow(row, level.terrain, indexOf(grid.cellAt({0, y})));
        }
        if (!readLine().isEmpty()) {
            fail(FormatTr::tr("there are more rows than the height of %1").arg(grid.height));
        }
        return level;
    }

private:
    /// Returns the next non-blank line, trimmed, or an empty view at the end.
    QStringView readLine() {
        QStringView line;
        while (line.isEmpty() && !remaining_.isEmpty()) {
            const auto* end = std::ranges::find_if(
                remaining_, [](QChar each) { return each == u'\n' || each == u'\r'; });
            line = QStringView(remaining_.begin(), end).trimmed();
            remaining_ = QStringView(end, remaining_.end());
            remaining_ = remaining_.mid(remaining_.startsWith(u"\r\n") ? 2 : 1);
            ++lineNumber_;
        }
        return line;
    }

    GridShape readHeader() {
        if (!readLine().startsWith(u"type")) {
            fail(FormatTr::tr("this is not a Moving AI map: it must start with \"type octile\""));
        }
        GridShape grid{0, 0};
        for (QStringView line = readLine(); line != u"map"; line = readLine()) {
            const QStringList words = line.left(100).toString().simplified().split(' ');
            if (words.size() != 2 || (words[0] != "width" && words[0] != "height")) {
                fail(FormatTr::tr("expected \"height\" or \"width\" with a number, or \"map\""));
            }
            int& side = words[0] == "width" ? grid.width : grid.height;
            side = words[1].toInt();
            if (side < 1 || side > maxBoardSide) {
                fail(FormatTr::tr("must be from %1 to %2").arg(1).arg(maxBoardSide));
            }
        }
        if (grid.width == 0 || grid.height == 0) {
            fail(FormatTr::tr("\"height\" and \"width\" must come before \"map\""));
        }
        return grid;
    }

    void readRow(QStringView row, SharedArray<TerrainKey>& cells, std::size_t first) const {
        const auto width = static_cast<std::size_t>(row.size());
        for (std::size_t x = 0; x < width;) {
            for (TerrainKey& cell : cells.editContiguous(first + x, width - x)) {
                const char16_t symbol = row.utf16()[x];
                cell = symbol < terrains_.size() ? terrains_[symbol] : TerrainKey::None;
                if (cell == TerrainKey::None) {
                    fail(FormatTr::tr("\"%1\" (at x = %2) is not one of . G S W T @ O")
                             .arg(QChar(symbol), QString::number(x)));
                }
                ++x;
            }
        }
    }

    [[noreturn]] void fail(const QString& reason) const {
        throw UserError(reason, {source_, std::max(lineNumber_, 1)});
    }

    QString source_;
    QString text_;
    QStringView remaining_;
    int lineNumber_ = 0;
    std::array<TerrainKey, 128> terrains_{}; ///< By symbol.
};

} // namespace

Level readMovingAi(const QByteArray& bytes, const QString& source) {
    return MovingAiReader(bytes, source).read();
}

} // namespace hedgerow
