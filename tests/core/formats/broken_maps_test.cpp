#include "core/formats/game_json/game_json.h"
#include "core/model/compile/compiled_level.h"
#include "tests/support/random.h"
#include "tests/support/samples.h"
#include "tests/support/seeds.h"

#include <QRegularExpression>

namespace hedgerow::test {

class BrokenMapsTest : public QObject {
    Q_OBJECT

    static QString getReadError(const QByteArray& bytes) {
        return getErrorMessage([&] { return readMap(bytes, "m.hedge"); });
    }

private slots:
    void errorHasLocationAndCause_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("message");
        QString sample = "grid.hedge";
        const auto row = [&](QByteArray good, QByteArray bad, const char* message) {
            QTest::newRow(message) << sample << good.replace('\'', '"') << bad.replace('\'', '"')
                                   << QString(message).replace('\'', '"');
        };
        row("'hedgerow'", "'tiled'", "format: this is not a Hedgerow map");
        row("'version': 2", "'new': 0, 'version': 3", "version: this map needs a newer Hedgerow");
        row("'version': 2", "'version': 2, 'strata': 2", "strata: this key is not known here");
        row("'width': 4", "'width': 8193", "board.width: must be from 1 to 8192");
        row("'width': 4", "'width': 4.5", "board.width: must be a whole number");
        row("'width': 4", "'width': '4'", "board.width: must be a number");
        row("'width': 4", "'width': 4, 'width': 5", "board.width: this key is given twice");
        row("'width': 4, ", "", "board: 'width' is missing");
        row("'both', 'diag", "'all', 'diag", "rules.diagonals: must be one of 'never', 'both'");
        row("2.125", "2.1255", "terrains[1].cost: must have at most 3 decimal place");
        row("2.125", "0", "terrains[1].cost: must be from 0.1 to 100");
        row("'symbol': '🌲'", "'symbol': '.'", "terrains[1].symbol: '.' is used twice");
        row("'#00a040'", "'green'", "terrains[1].color: must be a colour");
        row("'rock': 1", "'lava': 1", "unitTypes[0].costs.lava: there is no terrain 'lava'");
        row("'.🌲..'", "'.🌲.'", "terrain[1]: must have 4 character");
        row("'.🌲..'", "'.🌲?.'", "terrain[1]: no terrain has the symbol '?' (at x = 2)");
        row("'000z'", "'000-'", "heights[1]: '-' (at x = 3) is not a height");
        row("'to': [0, 1]", "'to': [1, 1]", "fences[3].to: 1,1 is not a neighbour of 0,0");
        row("'to': [0, 1]", "'to': [1, 0]", "fences[3]: there is already a fence on this edge");
        row("'guard'", "'scout'", "units[1].id: 'scout' is used twice");
        row("'guard'", "''", "units[1].id: must not be empty");
        row("'at': [3, 0]", "'at': [4, 0]", "units[1].at[0]: must be from 0 to 3");
        row("'at': [3, 0]", "'at': [0, 0]", "units[1].at: unit 'scout' already stands");
        row("'type': 'hawk'", "'type': 'owl'", "units[0].type: there is no unit type 'owl'");
        row("[2, 4]", "[4, 2]", "units[1].attack[1]: must be from 4 to 8192");
        row("{'hp': 0}", "{'hp': [0]}", "units[2].properties.hp: must be true, false");
        row("100000]", "100000.001]", "points[1].at[1]: must be from -100000 to 100000");
        row("[3, 1, 1]", "[3, 1, 2]", "zones[0].cells[1][2]: must be from 1 to 1");
        row("'field'", "'coop'", "pens[1].name: 'coop' is used twice");
        row("'turns': 12", "'turns': 12,", "this is not valid JSON");
        row("'night': true", "'night': true,", "no comma may come before this bracket");
        row("'turns': 12", "// 'turns': 12", "it cannot hold comments");
        row("  'rules'", "<<<<<<< HEAD\n  'rules'", "git has left a merge conflict here");
        row("'turns': 12", "'turns': NaN", "invalid literal 'NaN'");
        row("'turns': 12", "'turns': none", "invalid literal 'none'");
        row("'turns': 12", "“turns”: 12", "invalid literal '“turns”'");
        row("'turns': 12", "'turns': 99999999999999999999",
            "turns: must be a whole number that fits in 64 bits");
        row("'turns': 12", "'turns': " + QByteArray(100'000, '['), "limit of 64 levels");
        row("Old well", "Old w\xe9ll", "this line is not valid UTF-8");
        sample = "voronoi.hedge";
        row("30.5, 10]", "30.5, 0]", "board.bounds: must be [minX, minY, maxX, maxY]");
        row("'nearest': 'path'", "'nearest': 'manhattan'",
            "rules.nearest: this needs a square board");
        row("'to': 'c'", "'to': 'sea'", "fences[2].to: point 'sea' is a ghost");
        row("'at': 'twin'", "'at': 'atlantis'", "units[2].at: there is no point 'atlantis'");
    }
    void errorHasLocationAndCause() {
        QFETCH(const QString, sample);
        QFETCH(const QByteArray, good);
        QFETCH(const QByteArray, bad);
        QFETCH(const QString, message);
        QByteArray bytes = readSampleBytes(sample);
        const qsizetype at = bytes.indexOf(good);
        QVERIFY(at >= 0);
        const QString error = getReadError(bytes.replace(at, good.size(), bad));
        const QString location = QString("m.hedge:%1:").arg(bytes.left(at).count('\n') + 1);
        QVERIFY2(error.startsWith(location) && error.contains(message), qPrintable(error));
    }

    void columnCountsCharacters() {
        QVERIFY(getReadError("\n{\"é\": 1, \"format\": 5}").startsWith("m.hedge:2:20: format: "));
    }

    void rejectsOtherFileTypes() {
        QVERIFY(getReadError("\n").endsWith("the file is empty"));
        for (const char* text : {"", " \n", "[]", "7", "null", "{}", "name,lat,lon", "\x89PNG"}) {
            QVERIFY2(getReadError(text).startsWith("m.hedge:"), text);
        }
    }

    void reportsTableSizeLimit() {
        const QByteArray teams = "\"teams\": [" + QByteArray("{},").repeated(63);
        QVERIFY(getReadError(readSampleBytes("grid.hedge").replace("\"teams\": [", teams))
                    .endsWith("teams: has more entries than the limit of 64"));
    }

    void corruptFileLoadsOrReportsLocation() {
        const std::vector<QByteArray> replacements{"",   "0",  "-1",    "1e9", "null",
                                                   "[]", "{}", "\"a\"", "7"};
        const QRegularExpression token("\"[^\"]*\"|[-.0-9]+|\\[[^][]*]|[,{}]");
        const QRegularExpression location(R"(^m\.hedge:\d+:\d+: \S)");
        forEachSeed(1000, [&](std::uint64_t seed) {
            Random random(seed);
            QString text = readSampleBytes(random.oneOf({"grid.hedge", "voronoi.hedge"}));
            const auto found =
                token.match(text, text.indexOf(' ', random.between(0, int(text.size()) - 10)));
            text.replace(found.capturedStart(), found.capturedLength(), random.pick(replacements));
            if (const QString error = getReadError(text.toUtf8()); !error.isEmpty()) {
                QVERIFY2(error.contains(location), qPrintable(error));
                return;
            }
            const Level level = readMap(text.toUtf8(), "damaged");
            QCOMPARE(writeGameJson(CompiledLevel(readMap(writeMap(level), "saved")), {}),
                     writeGameJson(CompiledLevel(level), {}));
        });
    }
};

HEDGEROW_TEST(BrokenMapsTest)

} // namespace hedgerow::test

#include "broken_maps_test.moc"
