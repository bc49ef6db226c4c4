#include "core/formats/moving_ai/moving_ai.h"
#include "tests/support/samples.h"
#include "tests/support/sketch.h"

#include <QTest>

namespace hedgerow::test {

class MovingAiTest : public QObject {
    Q_OBJECT

    const QByteArray sample_ = "type octile\nheight 2\nwidth 4\nmap\n.GSW\nT@O.\n";

private slots:
    void readsTerrainCostsAndDiagonalRule() {
        const Level level = readMovingAi(sample_, "a.map");
        const auto formatCost = [&](Cell cell) {
            const TerrainCost cost = level.tables.terrains[level.terrain[indexOf(cell)]].cost;
            return cost ? QString::number(cost->value()) : "x";
        };
        QCOMPARE(pictureOf(*level.grid(), formatCost), (QStringList{"1 1 1 x", "x x x 1"}));
        QCOMPARE(level.tables.rules.diagonals, Diagonals::Both);
    }

    void acceptsAnyLineEndingAndHeaderOrder() {
        const QByteArray windows = "\xEF\xBB\xBFtype octile\r\nwidth\t4\r\nheight 2 \r\n\r\nmap\r\n"
                                   ".GSW\r\nT@O.";
        for (const QByteArray& text : {windows, QByteArray(sample_).replace('\n', '\r')}) {
            QCOMPARE(writeMap(readMovingAi(text, "a.map")),
                     writeMap(readMovingAi(sample_, "a.map")));
        }
    }

    void reportsErrorLine() {
        const auto getErrorAfterReplacing = [&](const char* good, const char* bad) {
            return getErrorMessage(
                [&] { return readMovingAi(QByteArray(sample_).replace(good, bad), "a.map"); });
        };
        QVERIFY(getErrorAfterReplacing("type octile", "{")
                    .startsWith("a.map:1: this is not a Moving AI map"));
        QCOMPARE(getErrorAfterReplacing("width 4", "width 9000"),
                 "a.map:3: must be from 1 to 8192");
        QVERIFY(getErrorAfterReplacing("width 4\n", "")
                    .startsWith("a.map:3: \"height\" and \"width\" must"));
        QVERIFY(getErrorAfterReplacing(".GSW", ".GS").startsWith("a.map:5: must have 4 character"));
        QVERIFY(getErrorAfterReplacing("T@O.", "T@é.").startsWith("a.map:6: \"é\" (at x = 2)"));
        QCOMPARE(getErrorAfterReplacing("height 2", "height 3"),
                 "a.map:6: the map ends after 2 of its 3 rows");
        QVERIFY(getErrorAfterReplacing("height 2", "height 1")
                    .startsWith("a.map:6: there are more rows"));
    }
};

HEDGEROW_TEST(MovingAiTest)

} // namespace hedgerow::test

#include "moving_ai_test.moc"
