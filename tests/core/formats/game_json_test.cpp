#include "core/formats/game_json/game_json.h"
#include "core/model/compile/board_geometry.h"
#include "tests/core/formats/schema/game_schema.h"
#include "tests/core/formats/schema/schema_generator.h"
#include "tests/support/random_level.h"
#include "tests/support/samples.h"
#include "tests/support/seeds.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hedgerow::test {

class GameJsonTest : public QObject {
    Q_OBJECT

    static QJsonValue exportGame(const Level& level, GameAnalyses analyses = {}) {
        return QJsonDocument::fromJson(writeGameJson(CompiledLevel(level), analyses)).object();
    }

private slots:
    void schemaMatchesFieldDescriptors() {
        const QString path = sourcePath("resources/schema/game.schema.json");
        const QByteArray expected = regenerateGameSchema(readFile(path));
        if (qEnvironmentVariableIsSet("HEDGEROW_UPDATE_SCHEMA")) {
            writeFile(path, expected);
        }
        QVERIFY2(readFile(path) == expected, "Run this test with HEDGEROW_UPDATE_SCHEMA=1.");
    }

    void exportOfFirstReleaseMatchesSchema() {
        const QByteArray game = readFile(sourcePath("tests/data/exports-1/grid.json"));
        QCOMPARE(getSchemaErrors(QJsonDocument::fromJson(game).object()), "");
    }

    void exportMatchesSchema() {
        for (const char* name : {"grid.hedge", "voronoi.hedge", "art.hedge"}) {
            QCOMPARE(
                getSchemaErrors(exportGame(readSampleLevel(name), {.balance = true}).toObject()),
                "");
        }
        forEachSeed(12, [](std::uint64_t seed) {
            QCOMPARE(getSchemaErrors(exportGame(randomLevel(seed), {.balance = true}).toObject()),
                     "");
        });
    }

    void schemaRejectsInvalidData() {
        QJsonObject game = exportGame(Level()).toObject();
        game["fences"] = QJsonArray{QJsonObject{{"from", 1.5}, {"to", "a"}, {"type", "wall"}}};
        QVERIFY(getSchemaErrors(game).contains("[fences][0][from]"));
    }

    void eachAnalysisCanBeOmitted() {
        const Level level = readSampleLevel("grid.hedge");
        for (const auto& [key, included] : {std::pair("nearest", &GameAnalyses::nearest),
                                            std::pair("ranges", &GameAnalyses::ranges),
                                            std::pair("attacks", &GameAnalyses::attacks),
                                            std::pair("threats", &GameAnalyses::threats),
                                            std::pair("enclosures", &GameAnalyses::enclosures),
                                            std::pair("cells", &GameAnalyses::cells)}) {
            GameAnalyses analyses;
            analyses.*included = false;
            QVERIFY(!exportGame(level)[key].isUndefined());
            QVERIFY(exportGame(level, analyses)[key].isUndefined());
            QCOMPARE(getSchemaErrors(exportGame(level, analyses).toObject()), "");
        }
    }

    void exportsResolvedAbilities() {
        const QJsonValue scout = exportGame(readSampleLevel("grid.hedge"))["units"][0];
        QCOMPARE(scout["move"], 8);
        QVERIFY(scout["jump"].isNull());
        QCOMPARE(scout["attack"].toArray(), (QJsonArray{1, 1}));
    }

    void enclosureHasNameAndPropertiesOfPen() {
        const QJsonValue game = exportGame(readSampleLevel("grid.hedge"));
        const QJsonValue coop = game["enclosures"][0];
        QCOMPARE(coop["name"], "coop");
        QCOMPARE(coop["properties"]["animal"], "hen");
        QCOMPARE(coop["units"].toArray(), QJsonArray{"scout"});
        QCOMPARE(coop["perimeter"], 4);
        QCOMPARE(game["pens"][0]["enclosure"], 1);
        QVERIFY(game["pens"][1]["enclosure"].isNull());
        QCOMPARE(game["fences"][1]["inside"], "from");
        QCOMPARE(game["fences"][2]["inside"], "to");
    }

    void omitsObjectsWithoutCell() {
        const QJsonValue game = exportGame(readSampleLevel("voronoi.hedge"));
        QCOMPARE(game["board"]["cells"].toArray().size(), 3);
        QCOMPARE(game["units"].toArray().size(), 2);
        QCOMPARE(game["fences"].toArray().size(), 2);
        QCOMPARE(game["zones"][0]["cells"].toArray(), QJsonArray{"b"});
    }

    void patternGivesCentreAndNeighboursOfEveryCell() {
        forEachSeed(5, [](std::uint64_t layout) {
            const GridShape grid{5, 5, static_cast<GridLayout>(layout)};
            const CompiledLevel compiled{Level(grid)};
            const QJsonValue board = exportGame(compiled.level())["board"];
            compiled.board().forEachCell([&](Cell cell) {
                const auto [x, y] = grid.coordOf(cell);
                const QJsonValue patternEntry = board["pattern"][(x % 2) + (2 * (y % 2))];
                const auto along = [&](int axis, int repeats) {
                    return patternEntry["center"][axis].toDouble() +
                           (board["period"][axis].toDouble() * repeats);
                };
                const Vec centre{along(0, x / 2), along(1, y / 2)};
                QVERIFY((Segment{centre, BoardGeometry(compiled).getCentre(cell)}.length() < 1e-6));

                std::set<Cell> listed;
                std::set<Cell> touching;
                for (const QJsonValue step : patternEntry["neighbors"].toArray()) {
                    listed.insert(grid.cellAt({x + step[0].toInt(), y + step[1].toInt()}));
                }
                compiled.board().forEachSide(cell,
                                             [&](Side side) { touching.insert(side.neighbour); });
                QCOMPARE(listed, touching);
            });
        });
    }
};

HEDGEROW_TEST(GameJsonTest)

} // namespace hedgerow::test

#include "game_json_test.moc"
