#include "core/document/occupancy_import.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

class OccupancyImportTest : public QObject {
    Q_OBJECT

private slots:
    void detectsLabels_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expectedCells");
        QTest::addColumn<int>("guessCount");
        QTest::newRow("header from 0") << "0,1,2\n0,1,0\n" << "0,1,0\n" << 1;
        QTest::newRow("header from 1") << "1 2 3 4\n0 0 2 0\n" << "0,0,2,0\n" << 1;
        QTest::newRow("index") << "0,0,0\n1,5,0\n2,0,0\n" << "0,0\n5,0\n0,0\n" << 1;
        QTest::newRow("too short for a header") << "0,1\n2,0\n" << "0,1\n2,0\n" << 1;
        QTest::newRow("only row") << "0,1,2\n" << "0,1,2\n" << 0;
        QTest::newRow("not counting") << "0,1,2,2\n0,0,0,0\n" << "0,1,2,2\n0,0,0,0\n" << 0;
        QTest::newRow("blank corner, one row") << ",0,1,2\n0,0,7,0\n" << "0,7,0\n" << 0;
        QTest::newRow("blank corner, text header") << "\"\",\"V1\",\"V2\"\n\"1\",0,3\n\"2\",0,0\n"
                                                   << "0,3\n0,0\n"
                                                   << 0;
    }

    void detectsLabels() {
        QFETCH(const QString, text);
        QFETCH(const QString, expectedCells);
        QFETCH(const int, guessCount);
        const OccupancyImport result =
            importOccupancy(readOccupancy(text.toUtf8(), "o.csv"), nullptr, {});
        QCOMPARE(QString(writeOccupancy(CompiledLevel(result.level))), expectedCells);
        QCOMPARE(result.labelGuesses.size(), guessCount);
    }

    void boardSizeDecidesLabels() {
        const Occupancy matrix = readOccupancy("0,1,2\n0,1,0\n", "o.csv");
        for (const auto& [height, expected] : {std::pair(1, "0,1,0\n"), {2, "0,1,2\n0,1,0\n"}}) {
            const CompiledLevel target(Level(GridShape{3, height}));
            const OccupancyImport result = importOccupancy(matrix, &target, {});
            QCOMPARE(writeOccupancy(CompiledLevel(result.level)), expected);
            QVERIFY(result.labelGuesses.isEmpty());
        }
    }
};

HEDGEROW_TEST(OccupancyImportTest)

} // namespace hedgerow::test

#include "occupancy_import_test.moc"
