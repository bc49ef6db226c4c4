#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "tests/support/run_cli.h"

#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

/// Importing a place list into a map that has an earlier version of it.
class ReimportTest : public QObject {
    Q_OBJECT

    QTemporaryDir directory_;
    const QString mapPath_ = directory_.filePath("map.hedge");
    const QByteArray towns_ = "name,lat,lon,size\nA,45,7,10\nB,44,8,20\nC,43,9,30\n";

    CliRun importList(const QByteArray& text, const QStringList& options = {},
                      const QString& fileName = "list.csv") const {
        writeFile(directory_.filePath(fileName), text);
        return runCli(
            QStringList{"import", directory_.filePath(fileName), "-o", mapPath_, "--json"} +
            options);
    }

    [[nodiscard]] Level loadLevel() const { return readMap(readFile(mapPath_), mapPath_); }

    [[nodiscard]] Point getPoint(const std::string& id) const {
        const Level level = loadLevel();
        const Point* point = level.points.find(findKeyByName(level.points, id));
        return point ? *point : Point();
    }

    /// Returns -1 if the point has no such integer property.
    [[nodiscard]] std::int64_t getInteger(const std::string& id,
                                          const std::string& name = "size") const {
        const Point point = getPoint(id);
        const auto* value = std::get_if<std::int64_t>(findProperty(point.properties, name));
        return value ? *value : -1;
    }

    [[nodiscard]] QString getPlaceNames() const {
        QStringList names;
        for (const Level level = loadLevel(); const auto& [key, point] : level.points) {
            if (!point.ghost) {
                names << QString::fromStdString(point.name);
            }
        }
        return names.join(' ');
    }

    void editPoint(const std::string& id, const std::function<void(Point&)>& edit) const {
        Level level = loadLevel();
        edit(level.points.edit(findKeyByName(level.points, id)));
        writeFile(mapPath_, writeMap(level));
    }

    void setSize(const std::string& id, std::int64_t size) const {
        editPoint(
            id, [size](Point& point) { hedgerow::setProperty(point.properties, {"size", size}); });
    }

    void deletePoint(const std::string& id) const {
        Level level = loadLevel();
        level.points.exchange(findKeyByName(level.points, id), std::nullopt);
        writeFile(mapPath_, writeMap(level));
    }

    static QStringList getConflicts(const CliRun& run) {
        QStringList conflicts;
        for (const auto& each : run.json()["conflicts"].toArray()) {
            conflicts << each.toObject()["point"].toString() + ' ' +
                             each.toObject()["field"].toString();
        }
        return conflicts;
    }

private slots:
    void init() { QFile::remove(mapPath_); }

    void unchangedListChangesNoByte() {
        importList(towns_);
        setSize("a", 7);
        editPoint("b", [](Point& point) { point.properties.clear(); });
        editPoint("c", [](Point& point) { point.name = "Capital", point.at.x += 5000; });
        const QByteArray edited = readFile(mapPath_);
        const CliRun run = importList(towns_);
        QCOMPARE(run.json()["unchanged"], 3);
        QCOMPARE(run.errors, "");
        QCOMPARE(readFile(mapPath_), edited);
    }

    void changesToDifferentFieldsAreCombined() {
        importList(towns_);
        const Position dragged{getPoint("a").at.x + 5000, getPoint("a").at.y};
        editPoint("a", [&](Point& point) { point.at = dragged, point.owner = TeamKey{1}; });
        editPoint("b", [](Point& point) { point.id = "renamed"; });
        setSize("renamed", 7);
        const CliRun run = importList(
            "name,lat,lon,size,rank\nD,44.5,7.5,3,\nC,43,9,,\nB,44.01,8,20,1\nA,45,7,5,\n");
        QCOMPARE(getConflicts(run), QStringList());
        QCOMPARE(getPlaceNames(), "A B C D");
        QCOMPARE(getPoint("a").at, dragged);
        QCOMPARE(getPoint("a").owner, TeamKey{1});
        QCOMPARE(getInteger("a"), 5);
        QCOMPARE(getInteger("renamed"), 7);
        QCOMPARE(getInteger("renamed", "rank"), 1);
        QVERIFY(getPoint("c").properties.empty());
    }

    void textEditSurvives() {
        importList(towns_);
        QByteArray text = readFile(mapPath_);
        text.replace(text.indexOf("\"name\": \"B\""), 11, R"("name": "Bee")");
        writeFile(mapPath_, text);
        QCOMPARE(importList(towns_).status, 0);
        QCOMPARE(getPlaceNames(), "A Bee C");
    }

    void missingColumnAndChangedColumnTypeAreNoChanges() {
        importList(towns_);
        setSize("a", 7);
        importList("name,lat,lon\nA,45,7\nB,44,8\nC,43,9\n");
        QCOMPARE(getInteger("b"), 20);
        QCOMPARE(getConflicts(importList(towns_ + "D,42,9,0.5\n")), QStringList());
        QCOMPARE(getInteger("a"), 7);
    }

    void conflictIsReportedUntilResolved_data() {
        QTest::addColumn<QString>("side");
        QTest::newRow("map") << "map";
        QTest::newRow("source") << "source";
    }

    void conflictIsReportedUntilResolved() {
        QFETCH(const QString, side);
        importList("code,name,lat,lon,size\nx,A,45,7,10\ny,B,44,8,20\n", {"--key", "code"});
        editPoint("a", [](Point& point) { point.name = "Mine", point.at.x += 5000; });
        setSize("a", 7);
        const Point edited = getPoint("a");
        const QByteArray changed = "code,name,lat,lon,size\nx,Theirs,45.1,7,11\ny,B,44,8,20\n";
        for (int repeat = 0; repeat < 2; ++repeat) {
            const CliRun run = importList(changed);
            QCOMPARE(getConflicts(run), QStringList({"a name", "a position", "a properties.size"}));
            QVERIFY2(run.errors.contains(R"(line 2: conflict in "size" of "Mine": the map keeps )"
                                         R"("7", and the list has "11")"),
                     qPrintable(run.errors));
            QCOMPARE(getInteger("a"), 7);
        }
        QCOMPARE(getConflicts(importList(changed, {"--prefer", side})).size(), 3);
        QCOMPARE(getConflicts(importList(changed)), QStringList());
        QCOMPARE(getInteger("a"), side == "map" ? 7 : 11);
        QCOMPARE(getPoint("a").name, side == "map" ? "Mine" : "Theirs");
        QCOMPARE(getPoint("a").at == edited.at, side == "map");
    }

    void version1MapKeepsItsEdits() {
        writeFile(mapPath_, readFile(sourcePath("tests/data/reimport/version-1-edited.hedge")));
        editPoint("osaka", [](Point& point) { point.properties.clear(); });
        const QByteArray list =
            "Name,Latitude,Longitude,Population,Rank\nTokyo,35.69,139.69,900,1\n"
            "Osaka,34.69,135.5,270,2\nSapporo,43.07,141.35,190,3\n";
        QCOMPARE(getConflicts(importList(list)),
                 QStringList({"tokyo properties.Population", "osaka properties.Population"}));
        QCOMPARE(getInteger("tokyo", "Population"), 7);
        QCOMPARE(getInteger("osaka", "Population"), -1);
        QCOMPARE(getInteger("tokyo", "Rank"), 1);
        importList(QByteArray(list).replace("190", "195"));
        QCOMPARE(getInteger("sapporo", "Population"), 195);
    }

    void deletedPlaceStaysDeletedUntilRestored() {
        importList(towns_);
        deletePoint("b");
        const QByteArray moved = QByteArray(towns_).replace("B,44,8,20", "B,44.1,8,21");
        QCOMPARE(importList(moved, {}, "renamed.csv").json()["deleted"], 1);
        QCOMPARE(importList(moved).json()["deleted"], 1);
        QCOMPARE(getPlaceNames(), "A C");
        importList(moved, {"--restore-deleted"});
        QCOMPARE(getInteger("b"), 21);
    }

    void placeThatLeftTheListIsKeptAndNamed() {
        importList(towns_);
        QVERIFY(importList("name,lat,lon\nA,45,7\nC,43,9\n").errors.contains("has: \"B\""));
        QCOMPARE(getPlaceNames(), "A B C");
    }

    void filtersAreRememberedForTheirListOnly() {
        importList(towns_, {"--largest", "2", "--by", "size"});
        const QByteArray grown = "size,name,lat,lon\n10,A,45,7\n21,B,44,8\n30,C,43,9\n99,D,42,9\n";
        QVERIFY(importList(grown, {}, "renamed.csv").errors.contains("the largest 2 by size"));
        QCOMPARE(getPlaceNames(), "B C D");
        QCOMPARE(getInteger("b"), 21);
        importList("name,lat,lon,size\nX,41,9,1\nY,41,8,2\nZ,41,7,3\n");
        QCOMPARE(getPlaceNames(), "B C D X Y Z");
        const CliRun refused = importList("name,lat,lon\nA,45,7\nB,44,8\n");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("\"size\""));
        importList(grown, {"--no-filters"});
        QCOMPARE(getPlaceNames(), "B C D X Y Z A");
        QCOMPARE(importList(grown).json()["filteredOut"], 0);
    }

    void chosenColumnsAreRemembered() {
        const QByteArray list = "name,x,y\nA,45,7\nB,44,8\n";
        QCOMPARE(importList(list, {"--lat", "x", "--lon", "y"}).status, 0);
        QCOMPARE(importList(list).json()["unchanged"], 2);
    }

    void rowsMatchOnlyTheirOwnPlaces_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expectedNames");
        QTest::newRow("distant namesake")
            << "name,lat,lon\nPortland,45.52,-122.68\nSeattle,47.61,-122.33\n"
            << "name,lat,lon\nSeattle,47.61,-122.33\nPortland,43.66,-70.26\n"
            << "Portland Seattle Portland";
        const QString italy = "id,name,lat,lon\n1,Rome,41.9,12.48\n2,Naples,40.85,14.27\n";
        const QString rome = "id,name,lat,lon\n1,Rome,41.9,12.48\n";
        QTest::newRow("row number") << italy << rome + "2,Paris,48.85,2.35\n"
                                    << "Rome Naples Paris";
        QTest::newRow("row number nearby") << italy << rome + "2,Portici,40.82,14.34\n"
                                           << "Rome Naples Portici";
        QTest::newRow("row number and name") << italy << rome + "2,Naples,26.14,-81.79\n"
                                             << "Rome Naples Naples";
        QTest::newRow("inserted row")
            << italy << rome + "2,Bari,41.12,16.87\n3,Naples,40.85,14.27\n"
            << "Rome Naples Bari";
        QTest::newRow("renamed") << italy << rome + "2,Napoli,40.85,14.27\n" << "Rome Napoli";
        QTest::newRow("stable id and corrected sign")
            << "id,name,lat,lon\n3451190,Rio,22.9,43.2\n"
            << "id,name,lat,lon\n3451190,Rio,-22.9,-43.2\n"
            << "Rio";
    }

    void rowsMatchOnlyTheirOwnPlaces() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        importList(before.toUtf8());
        QCOMPARE(importList(after.toUtf8()).status, 0);
        QTEST(getPlaceNames(), "expectedNames");
    }

    void chosenKeyMatchesAtAnyDistanceWithAWarning() {
        importList("id,name,lat,lon\n1,Rome,41.9,12.48\n2,Naples,40.85,14.27\n");
        const CliRun run =
            importList("id,name,lat,lon\n1,Rome,41.9,12.48\n2,Paris,48.85,2.35\n", {"--key", "id"});
        QVERIFY(run.errors.contains(R"("Paris" replaces the distant "Naples")"));
        QCOMPARE(getPlaceNames(), "Rome Paris");
    }

    void coincidentRowsMatchInOrder() {
        QByteArray list = "name,lat,lon,size\n";
        for (int row = 0; row < 4000; ++row) {
            list += "a,1.5,2.5," + QByteArray::number(row) + '\n';
        }
        importList(list);
        QCOMPARE(importList(list).json()["unchanged"], 4000);
        QCOMPARE(importList(list.replace("1.5", "1.6")).json()["updated"], 4000);
        QCOMPARE(getInteger("a"), 0);
    }

    void diffAndMergeCarryTheHistory() {
        const auto saveVersion = [this](const QString& name) {
            writeFile(directory_.filePath(name), readFile(mapPath_));
            return directory_.filePath(name);
        };
        importList(towns_);
        const QString base = saveVersion("base.hedge");
        const QByteArray changed = QByteArray(towns_).replace("10", "11") + "D,42,9,5\n";
        importList(changed, {"--spacing", "1"});
        const QString theirs = saveVersion("theirs.hedge");
        const QString diff = runCli({"diff", base, theirs}).output;
        QVERIFY2(diff.contains("last imported values of 2 place") &&
                     diff.contains("import settings of list.csv"),
                 qPrintable(diff));
        writeFile(mapPath_, readFile(base));
        setSize("b", 7);
        deletePoint("c");
        QCOMPARE(runCli({"merge", base, mapPath_, theirs, "-o", mapPath_}).status, 0);
        QVERIFY(*loadLevel().imports == *readMap(readFile(theirs), theirs).imports);
        QCOMPARE(getConflicts(importList(changed)), QStringList());
        QCOMPARE(getPlaceNames(), "A B D");
        QCOMPARE(getInteger("b"), 7);
    }

    void generatedSeaDoesNotPartNeighbours() {
        const auto getNeighbourCounts = [this] {
            QList<qsizetype> counts;
            for (const auto& cell :
                 runCli({"cells", mapPath_, "--json"}).json()["cells"].toArray()) {
                counts << cell.toObject()["neighbors"].toArray().size();
            }
            return counts;
        };
        importList("name,lat,lon\nA,50,10\nB,51,10\nC,50,11\n");
        QCOMPARE(getNeighbourCounts().at(0), 2);
        importList("name,lat,lon\nA,45,90\nB,45,-90\nC,-45,90\nD,-45,-90\n", {"--replace"});
        QCOMPARE(getNeighbourCounts(), QList<qsizetype>({2, 2, 2, 2}));
    }
};

HEDGEROW_TEST(ReimportTest)

} // namespace hedgerow::test

#include "reimport_test.moc"
