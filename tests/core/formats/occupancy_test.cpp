#include "core/formats/occupancy/occupancy.h"
#include "tests/support/random_level.h"
#include "tests/support/review_maps.h"
#include "tests/support/samples.h"
#include "tests/support/seeds.h"

namespace hedgerow::test {

class OccupancyTest : public QObject {
    Q_OBJECT

    static Level imported(const QByteArray& text) {
        return createOccupancyLevel(readOccupancy(text, "o.csv"), GridLayout::Square);
    }
    static QByteArray roundTrip(const QByteArray& text) {
        return writeOccupancy(CompiledLevel(imported(text)));
    }

private slots:
    void numbersBecomeTeams() {
        const Level level = imported("0,7,0\n-1,0,7\n");
        QCOMPARE(*level.grid(), (GridShape{3, 2}));
        QCOMPARE(level.tables.teams.size(), 2U);
        QCOMPARE(level.units.size(), 3U);
        const Unit& last = level.units[UnitKey{3}];
        QCOMPARE(level.tables.teams[last.team].id, "7");
        QCOMPARE(last.cell, level.grid()->cellAt({2, 1}));
        QCOMPARE(writeMap(readMap(writeMap(level), "saved")), writeMap(imported("0,7,0\n-1,0,7")));
    }

    void equivalentFilesGiveEqualMatrices() {
        for (const char* text : {
                 "0,1,0\n0,0,0\n12,0,2\n",
                 "\uFEFF0,1,0\r\n0,0,0\r\n12,0,2",
                 "0,1,0\r0,0,0\r\r12,0,2\r\r",
                 "sep=;\n0;1,0;0\n0;0;0\n12;0;2\n",
                 "0\t1\t0\n0\t0\t0\n12\t0\t2\n",
                 " 0  1 0\n 0  0 0\n12  0 2\n",
                 "\"0\", \"1\", \"0\"\n0, 0, 0\n12, 0, 2\n",
                 "# by numpy\n0.0e+00,1.0e+00,0.0\n0,0,0\n1.2e+01,0,2.0\n",
                 "Level 2 deployment\n\nA,B,C\n0,1,0,\n0,0,0,\n12,0,2,\n,,,\n",
                 ",,,\n,0,1,0\n,0,0,0\n,12,0,2\n",
                 ",1,\n,,\n12,,2\n",
                 ",0,1,2\n0,0,1,0\n1,0,0,0\n2,12,0,2\n",
                 ",1,2,3\n1,0,1,0\n2,0,0,0\n3,12,0,2\n",
             }) {
            QByteArray result;
            QCOMPARE(getErrorMessage([&] { result = roundTrip(text); }), "");
            QVERIFY2(result == "0,1,0\n0,0,0\n12,0,2\n", text);
        }
        QCOMPARE(roundTrip("0\n3\n"), "0\n3\n");
    }

    void errorHasLocationAndCause() {
        const auto getError = [](const QByteArray& text) {
            return getErrorMessage([&] { return imported(text); });
        };
        QVERIFY(getError("0,1\n\n0,x\n").startsWith("o.csv:3: \"x\" in column 2 is not a whole"));
        QVERIFY(getError("O,1\n0,0\n").startsWith("o.csv:1: \"O\" in column 1"));
        QVERIFY(getError("#DIV/0!,1\n0,0\n").startsWith("o.csv:1: \"#DIV/0!\" in column 1"));
        QVERIFY(getError("#N/A\n1\n").startsWith("o.csv:1: \"#N/A\" in column 1"));
        QVERIFY(getError("0,0.5\n").startsWith("o.csv:1: \"0.5\" in column 2"));
        QVERIFY(getError("0,nan\n").startsWith("o.csv:1: \"nan\" in column 2"));
        QCOMPARE(getError("0,1\n0,1,2\n"), "o.csv:2: this row has 3 columns, but the first has 2");
        QCOMPARE(getError("0,1,0\n0,1\n"), "o.csv:2: this row has 2 columns, but the first has 3");
        QCOMPARE(getError("name,city\n"), "o.csv: holds no numbers");
        QCOMPARE(getError(""), "o.csv: holds no numbers");
        QVERIFY(getError(QByteArray("0,").repeated(8193)).contains("limit of 8192"));
        QVERIFY(getError(QByteArray("0\n").repeated(20'000)).contains("limit of 8192"));
        QByteArray teams;
        for (int team = 1; team <= 65; ++team) {
            teams += QByteArray::number(team) + '\n';
        }
        QVERIFY(getError(teams).contains("limit of 64"));
    }

    void numbersNamedTeamsAndSkipsDeadUnits() {
        QCOMPARE(writeOccupancy(CompiledLevel(readSampleLevel("grid.hedge"))),
                 "1,0,0,2\n0,0,0,0\n0,0,0,0\n");
        QCOMPARE(writeOccupancy(CompiledLevel(readSampleLevel("voronoi.hedge"))), "1\n0\n2\n");
    }

    void importChangesOnlyDifferingUnits() {
        CompiledLevel compiled(readSampleLevel("grid.hedge"));
        const QByteArray text = "1,0,0,0\n0,2,0,0\n0,0,0,9\n";
        compiled.apply(applyOccupancy(compiled, readOccupancy(text, "o.csv")));
        QCOMPARE(writeOccupancy(compiled), text);
        QStringList ids;
        for (const auto& [key, unit] : compiled.level().units) {
            ids << QString::fromStdString(unit.id + ' ' +
                                          compiled.level().tables.teams[unit.team].id);
        }
        QCOMPARE(ids, (QStringList{"scout red", "fallen blue", "unit-1-1 blue", "unit-3-2 9"}));
        QCOMPARE(getErrorMessage(
                     [&] { return applyOccupancy(compiled, readOccupancy("1,0", "o.csv")); }),
                 "o.csv: is 2 by 1, but the board is 4 by 3");
    }

    void keepsLargeUnitsAndArrivals() {
        const CompiledLevel compiled(parseMap(makeGridJson(
            "... ...", "'units': [{'id': 'boss', 'team': 'red', 'at': [0, 0], 'size': 2}, "
                       "{'id': 'late', 'team': 'blue', 'at': [2, 0], 'arrivalTurn': 3}]")));
        QCOMPARE(writeOccupancy(compiled), "1,1,0\n1,1,0\n");
        QVERIFY(applyOccupancy(compiled, readOccupancy("1,1,0\n1,1,0\n", "o.csv")).empty());
    }

    void roundTripsOnEveryBoard() {
        forEachSeed(36, [](std::uint64_t seed) {
            CompiledLevel compiled(randomLevel(seed));
            const QByteArray text = writeOccupancy(compiled);
            const Occupancy matrix = readOccupancy(text, "o.csv");
            QVERIFY(applyOccupancy(compiled, matrix).empty());
            Level bare = compiled.level();
            bare.units = {};
            compiled = CompiledLevel(bare);
            compiled.apply(applyOccupancy(compiled, matrix));
            QCOMPARE(writeOccupancy(compiled), text);
        });
    }
};

HEDGEROW_TEST(OccupancyTest)

} // namespace hedgerow::test

#include "occupancy_test.moc"
